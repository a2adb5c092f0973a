"""Gathers what the text says about each pair of classes, and decides which pairs are associated."""

from dataclasses import dataclass, field
from math import log, log1p

from uml_bridge import uml
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, any_of, ends_of, grouped, surest
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.tagging.selector import Features


@dataclass
class Pair:
    ends: frozenset[str]  # concept keys; one for a reflexive association
    named: list[Fact]  # stated by a verb or a preposition
    unnamed: list[Fact]
    features: Features = field(default_factory=dict)
    chance: float = 0.0


def associated_pairs(classes: Classes, evidence: Evidence) -> list[Pair]:
    pairs = _candidates(classes, evidence)
    for pair in pairs:
        pair.chance = evidence.weigh("association", pair.features, [*pair.named, *pair.unnamed])
    return [pair for pair in pairs if pair.chance >= evidence.threshold("association")]


def _candidates(classes: Classes, evidence: Evidence) -> list[Pair]:
    facts = (fact for fact in evidence.facts("association") if _joins_classes(fact, classes))
    pairs = [
        Pair(
            ends, [fact for fact in found if "name" in fact.slots], [fact for fact in found if "name" not in fact.slots]
        )
        for ends, found in grouped(facts, ends_of).items()
    ]
    best_of_verb = {
        verb: surest(found).confidence for verb, found in grouped((f for p in pairs for f in p.named), _verb).items()
    }
    for pair in pairs:
        pair.features = _own_features(pair, best_of_verb, classes)
    _add_graph_features(pairs, classes)
    return pairs


def _verb(fact: Fact) -> int:
    return fact.anchor.first


def _joins_classes(fact: Fact, classes: Classes) -> bool:
    return ends_of(fact) <= classes.keys() and fact.slots["from"] != fact.slots["to"]


def _own_features(pair: Pair, best_of_verb: dict[int, float], classes: Classes) -> Features:
    stated = [fact.confidence for fact in pair.named]
    odds = sum(fact.confidence / (1.0001 - fact.confidence) for fact in pair.unnamed)
    first, last = classes[min(pair.ends)], classes[max(pair.ends)]
    return {
        "surest_verb": max(stated, default=0.0),
        "any_verb": any_of(stated),
        "verb_odds": log(max(stated, default=0.0) + 0.01),
        "best_for_verb": float(any(fact.confidence >= best_of_verb[_verb(fact)] for fact in pair.named)),
        "direct": odds / (1 + odds),
        "direct_odds": log(min(odds, 200) + 0.01),
        "counted": float(any(fact.slots["to"].count for fact in pair.named if fact.confidence > 0.3)),
        "reflexive": float(first is last),
        "kin": float(first in ancestors(last) or last in ancestors(first)),
        "weaker_end": min(end.traces[0].confidence for end in (first, last)),
    }


def _add_graph_features(pairs: list[Pair], classes: Classes) -> None:
    """How a pair stands among the others: a shortcut for a path, a repeat of a parent's link, a class's only link."""
    strength: dict[uml.Element, dict[uml.Element, float]] = {end: {} for end in classes.values()}
    ends = [(classes[min(pair.ends)], classes[max(pair.ends)]) for pair in pairs]
    for pair, (first, last) in zip(pairs, ends, strict=True):
        strength[first][last] = strength[last][first] = (pair.features["any_verb"] + pair.features["direct"]) / 2
    for pair, (first, last) in zip(pairs, ends, strict=True):
        own = strength[first][last]
        between = (strength[first].keys() & strength[last].keys()) - {first, last}
        path = max((min(strength[first][middle], strength[last][middle]) for middle in between), default=0.0)
        inherited = [
            strength[end].get(up, 0.0) for end, other in ((first, last), (last, first)) for up in ancestors(other)
        ]
        pair.features.update(
            {
                "path": path,
                "stronger_path": float(path > own),
                "inherited": max(inherited, default=0.0),
                "rank": min(log1p(sum(other > own for other in strength[end].values())) for end in (first, last)),
            }
        )
