"""A common parent for the kinds of people whose personal data the text lists twice."""

from collections.abc import Sequence
from itertools import combinations

from uml_bridge import uml
from uml_bridge.english.names import listed_keys, name_key, upper_camel
from uml_bridge.modelling.attributes import signature
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.traces import copied

LEAST_SHARED = 2  # attributes
MOST_KINDS = 12  # that are compared pair by pair
CONFIDENCE = 0.5  # the text does not name the parent, so a review should look at it
RULE = "shared-personal-data"


def add_common_parent(classes: Classes, evidence: Evidence) -> None:
    """The shared attributes move up afterwards, as in any family."""
    key = evidence.default("parent of people")
    kinds = _alike([found for found in classes.values() if _is_person(found, evidence)][:MOST_KINDS])
    if not kinds or key in classes or key in listed_keys("never_classes", evidence.lexicon):
        return
    classes[key] = parent = uml.Class(name=upper_camel([key]), traces=[_trace(kinds[0], kinds)])
    for kind in kinds:
        kind.generalization.append(uml.Generalization(general=parent, traces=[_trace(kind, kinds)]))


def _is_person(found: uml.Element, evidence: Evidence) -> bool:
    names = (name_key(attribute.name, evidence.lexicon) for attribute in found.ownedAttribute)
    is_free = not found.generalization and not isinstance(found, uml.AssociationClass)
    return is_free and not evidence.lexicon["personal_data"].isdisjoint(names)


def _alike(people: list[uml.Element]) -> list[uml.Element]:
    """The largest group that has enough attributes in common."""
    shared = (common for pair in combinations(people, 2) if len(common := _common(pair)) >= LEAST_SHARED)
    return max(([one for one in people if common <= _common([one])] for common in shared), key=len, default=[])


def _common(classes: Sequence[uml.Element]) -> set[tuple[str, str, Bounds]]:
    return set.intersection(*(set(map(signature, found.ownedAttribute)) for found in classes))


def _trace(kind: uml.Element, kinds: list[uml.Element]) -> uml.Element:
    """To where the text gives `kind` one of the shared attributes."""
    common = _common(kinds)
    trace: uml.Element = copied(next(own for own in kind.ownedAttribute if signature(own) in common).traces)[0]
    trace.rule, trace.confidence = RULE, CONFIDENCE
    return trace
