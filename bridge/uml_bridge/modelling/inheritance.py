"""Generalizations, realizations and abstract classes."""

from uml_bridge import uml
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, surest
from uml_bridge.uml.hierarchy import add_supertype, reachable, supertypes


def add_generalizations(classes: Classes, evidence: Evidence) -> None:
    said = [*evidence.facts("generalization"), *evidence.facts("realization")]
    found = grouped(said, lambda fact: (fact.concept("child"), fact.concept("parent")))
    pairs = {pair: facts for pair, facts in found.items() if len(classes.keys() & pair) == 2}
    chances = {pair: evidence.chance("parent", *pair, facts) for pair, facts in pairs.items()}
    made: dict[tuple[uml.Element, uml.Element], Fact] = {}
    for pair in sorted(
        pairs, key=lambda pair: (not any(fact.stated for fact in pairs[pair]), -round(chances[pair], 2))
    ):
        child, parent = (classes[key] for key in pair)
        if chances[pair] < (thresholds.SECOND_PARENT if child.generalization else thresholds.GENERALIZATION):
            continue
        if child in ancestors(parent):
            if chances[pair] >= thresholds.SECOND_PARENT:
                kept = next(fact for (sub, _), fact in made.items() if sub is parent)
                evidence.contradiction(f"whether {child.name} is a kind of {parent.name}", kept, surest(pairs[pair]))
            continue
        stated = [fact for fact in pairs[pair] if fact.confidence >= surest(pairs[pair]).confidence / 2]
        add_supertype(child, parent, evidence.traces(stated, chances[pair]))
        made[child, parent] = surest(stated)
    for child in classes.values():
        _drop_implied(child)
    for fact in evidence.facts("abstract"):
        if isinstance(classes.get(fact.concept("name")), uml.Class):
            classes[fact.concept("name")].isAbstract = True


def _drop_implied(child: uml.Element) -> None:
    indirect = {ancestor for link in child.generalization for ancestor in ancestors(link.general)}
    for link in [link for link in child.generalization if link.general in indirect]:
        child.generalization.remove(link)


def ancestors(classifier: uml.Element) -> list[uml.Element]:
    """Nearest first."""
    return reachable(classifier, supertypes)[1:]


def children_of(classes: Classes) -> dict[uml.Element, list[uml.Element]]:
    links = grouped((link for child in classes.values() for link in child.generalization), lambda link: link.general)
    return {parent: [link.specific for link in found] for parent, found in links.items()}
