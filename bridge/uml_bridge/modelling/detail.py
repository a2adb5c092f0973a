"""Cuts a large model down to its most central classes. It only removes, so the brief model is part of the full one."""

from collections import Counter
from math import log1p

from uml_bridge import uml
from uml_bridge.groups import grouped
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, NearMiss


def cut_down(classes: Classes, associations: list[uml.Element], most: int, evidence: Evidence) -> list[NearMiss]:
    """Leaves at most `most` classes, besides those that a user's rule or list insists on. Returns the others."""
    links = Counter(end for link in (*associations, *classes.values()) for end in _ends(link))
    links.update(end for child in classes.values() for link in child.generalization for end in (child, link.general))
    ranked = sorted(
        classes.keys() - evidence.forced_classes,
        key=lambda key: (key not in evidence.stated_classes, -_centrality(classes[key], links), key),
    )
    dropped = {classes[key] for key in ranked[most:]}
    if not dropped:
        return []
    dropped |= _dependent(classes, dropped)
    associations[:] = [link for link in associations if dropped.isdisjoint(_ends(link))]
    facts, misses = grouped(evidence.facts("class"), lambda fact: fact.concept("name")), []
    for key, found in list(classes.items()):
        if found in dropped:
            misses.append(
                NearMiss(
                    classes.pop(key).name,
                    found.traces[0].confidence,
                    facts.get(key) or [evidence.class_fact(key, found.traces[0])],
                    is_beyond_limit=True,
                )
            )
        for link in [link for link in found.generalization if link.general in dropped]:
            found.generalization.remove(link)
        for link in [link for link in getattr(found, "interfaceRealization", ()) if link.contract in dropped]:
            found.interfaceRealization.remove(link)
        for parameter in (one for operation in found.ownedOperation for one in operation.ownedParameter):
            parameter.type = None if parameter.type in dropped else parameter.type
    evidence.warnings.append(
        f"The model has the {len(classes)} most central classes and leaves out {len(dropped)}. --detail full keeps all."
    )
    return misses


def _ends(link: uml.Element) -> list[uml.Element]:
    return [end.type for end in getattr(link, "memberEnd", ())]


def _centrality(found: uml.Element, links: Counter[uml.Element]) -> float:
    return float(found.traces[0].confidence) * sum(
        map(log1p, (len(found.traces), len(found.ownedAttribute), links[found]))
    )


def _dependent(classes: Classes, dropped: set[uml.Element]) -> set[uml.Element]:
    """The association classes that would lose an end."""
    direct = {found for found in classes.values() if not dropped.isdisjoint(_ends(found))} - dropped
    return direct | _dependent(classes, dropped | direct) if direct else set()
