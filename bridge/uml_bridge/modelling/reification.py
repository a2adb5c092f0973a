"""Association classes: links that have attributes of their own, whether a noun or only a verb names them."""

from uml_bridge import uml
from uml_bridge.english.names import class_name
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.associations import Statement
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, surest
from uml_bridge.modelling.verbs import verb_noun

RIVAL = 0.75  # a class this likely to own an attribute, next to a verb, is the simpler reading


def reify(
    built: list[tuple[Statement, uml.Element]],
    classes: Classes,
    evidence: Evidence,
) -> tuple[list[uml.Element], dict[int, uml.Element]]:
    """Returns the plain associations that remain, and the association classes by the mentions of their verbs.

    The association classes join `classes`, in place of the classes that name them.
    """
    owning = _owning_verbs(evidence)
    by_verb: dict[int, uml.Element] = {}
    plain = []
    for statement, association in built:
        verbs = [fact.anchor.mention for fact in statement.facts if fact.anchor.mention is not None]
        key = _named_class(statement, classes) or (
            _verb_class(statement, classes, evidence) if owning & set(verbs) - by_verb.keys() else ""
        )
        if key and not isinstance(classes.get(key), uml.AssociationClass | uml.Interface):
            classes[key] = _association_class(association, classes.get(key), class_name(key, evidence.lexicon))
            by_verb.update(dict.fromkeys(verbs, classes[key]))
        else:
            plain.append(association)
    return _repointed(plain, classes), by_verb


def _owning_verbs(evidence: Evidence) -> set[int]:
    """The verb mentions that are clearly the likeliest owner of some attribute."""
    facts = grouped(evidence.facts("attribute"), lambda fact: fact.anchor.first)
    owners = [surest(found).slots["owner"] for found in facts.values() if _is_undisputed(found)]
    return {owner.mention for owner in owners if owner.kind == "association" and owner.mention is not None}


def _is_undisputed(facts: list[Fact]) -> bool:
    of_classes = [fact.confidence for fact in facts if fact.slots["owner"].kind != "association"]
    return surest(facts).confidence >= max(thresholds.ASSOCIATION_CLASS, max(of_classes, default=0) / RIVAL)


def _named_class(statement: Statement, classes: Classes) -> str:
    ends = [statement.facts[0].concept(slot) for slot in ("from", "to")]
    named = (fact.concept("class") for fact in statement.facts)
    return next((key for key in named if key in classes and key not in ends), "")


def _verb_class(statement: Statement, classes: Classes, evidence: Evidence) -> str:
    """The verb's noun; or where that is missing or names something else, both ends' names."""
    first = statement.facts[0]
    ends = [first.concept(slot) for slot in ("from", "to")]
    noun = verb_noun(first.text("name"), evidence.lexicon)
    usable = noun and noun not in ends and not isinstance(classes.get(noun), uml.AssociationClass)
    return noun if usable else " ".join([*ends, noun]).strip()


def _association_class(association: uml.Element, named: uml.Element | None, name: str) -> uml.Element:
    ends = list(association.memberEnd)
    made = uml.AssociationClass(name=name if named is None else named.name)
    made.traces.extend([*(named.traces if named else ()), *association.traces])
    made.generalization.extend(list(named.generalization) if named else [])
    made.interfaceRealization.extend(list(named.interfaceRealization) if named else [])
    made.isAbstract = bool(named and named.isAbstract)
    made.ownedEnd.extend(ends)
    made.memberEnd.extend(ends)
    return made


def _repointed(plain: list[uml.Element], classes: Classes) -> list[uml.Element]:
    """Leads references from replaced classes to their association classes, which need no further link to their ends."""
    by_name = {found.name: found for found in classes.values()}
    reified = [found for found in classes.values() if isinstance(found, uml.AssociationClass)]
    for end in (end for association in (*plain, *reified) for end in association.memberEnd):
        end.type = by_name[end.type.name]
    for link in (link for child in classes.values() for link in child.generalization):
        link.general = by_name[link.general.name]
    implied = {frozenset((middle, end.type)) for middle in reified for end in middle.memberEnd}
    return [association for association in plain if frozenset(end.type for end in association.memberEnd) not in implied]
