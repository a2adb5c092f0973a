"""An association end's bounds and aggregation: what the text states, or else the tagger's estimate."""

import numpy as np

from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.modelling.evidence import Evidence
from uml_bridge.tagging.mentions import Floats
from uml_bridge.tagging.scheme import WHOLES
from uml_bridge.uml.bounds import MANY, Bounds

Side = tuple[Fact, str]  # a fact, and which of its slots ("from" or "to") is the end in question

_OTHER = {"from": "to", "to": "from"}
_VAGUE = Bounds(0, MANY)
_BOUNDS_PRIOR = np.array([0.35, 0.1, 0.45, 0.1], dtype=np.float32)  # in the order of scheme.BOUNDS


def stated_bounds(sides: list[Side], about: str, evidence: Evidence) -> Bounds | None:
    """All that the text states of one end: "at least two" and "at most five" give 2..5."""
    bounds: Bounds | None = None
    first: Fact | None = None
    for fact, slot in sides:
        count = fact.slots.get(f"{slot}_count", fact.slots[slot]).count
        if count is None or (slot == "from" and not count.is_many and bounds):
            continue
        if bounds is None or first is None:
            bounds, first = count, fact
        elif both := _both(bounds, count):
            bounds = both
        elif fact.sentence != first.sentence:
            evidence.contradiction(f"the number of {about}", first, fact)
    return bounds


def _both(first: Bounds, second: Bounds) -> Bounds | None:
    several_and_one = _VAGUE in (first, second) and first.is_many != second.is_many
    return None if several_and_one else first.intersection(second)


def estimated_bounds(sides: list[Side], evidence: Evidence) -> Bounds:
    one, optional, many, some = _estimate(sides, 0, _BOUNDS_PRIOR, evidence)
    if one + optional > many + some:
        return Bounds(int(one >= optional), 1)
    return Bounds(int(some > many), MANY)


def whole_kind(sides: list[Side], evidence: Evidence) -> str:
    """Which of WHOLES this end is."""
    if given := [(fact.text("kind"), slot) for fact, slot in sides if fact.text("kind")]:
        return given[0][0] if given[0][1] == "from" else WHOLES[0]
    return WHOLES[int(_estimate(sides, 1, np.eye(len(WHOLES), dtype=np.float32)[0], evidence).argmax())]


def _estimate(sides: list[Side], output: int, prior: Floats, evidence: Evidence) -> Floats:
    total = prior * np.float32(0.001)
    for fact, slot in sides:
        for start in (fact.slots.get("name"), fact.slots[_OTHER[slot]]):
            if scores := _end_scores(start, fact.slots[slot], evidence):
                total = total + scores[output] * np.float32(fact.confidence)
    return total


def _end_scores(start: Phrase | None, end: Phrase, evidence: Evidence) -> tuple[Floats, Floats] | None:
    if start is None or start.mention is None or end.mention is None:
        return None
    return evidence.tagged.end_scores(start.mention, end.mention)
