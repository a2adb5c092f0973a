"""Gathers what the text says about each pair of classes, and keeps the pairs that are associated."""

import msgspec

from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, ends_of


class ClassPair(msgspec.Struct):
    named: list[Fact]  # stated by a verb or a preposition
    unnamed: list[Fact]
    chance: float


def associated_pairs(classes: Classes, evidence: Evidence) -> list[ClassPair]:
    facts = (fact for fact in evidence.facts("association") if _joins_classes(fact, classes))
    pairs = []
    for ends, found in grouped(facts, ends_of).items():
        first, last = min(ends), max(ends)
        chance = (evidence.chance("linked", first, last, found) + evidence.chance("linked", last, first, found)) / 2
        if chance >= thresholds.ASSOCIATION:
            by_name = grouped(found, lambda fact: "name" in fact.slots)
            pairs.append(ClassPair(by_name.get(True, []), by_name.get(False, []), chance))
    return pairs


def _joins_classes(fact: Fact, classes: Classes) -> bool:
    return ends_of(fact) <= classes.keys() and (fact.stated or fact.slots["from"] != fact.slots["to"])
