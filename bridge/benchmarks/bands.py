"""Counts how often elements of each confidence are in the reference models, for the colours of the review page.

Prints the rates beside those that `report/bands.py` holds, and exits with 1 if they have drifted apart.
Needs the folder ../shared, whose scorer pairs the names.
"""

import sys
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.extract import extract_documents
from uml_bridge.commands.settings import Settings
from uml_bridge.report.bands import EXERCISES, SPECIFICATIONS, STEPS, chance_of, classes_of, measured_kind, step_of
from uml_bridge.uml.queries import attributes, is_link, packaged

SHARED = Path(__file__).resolve().parents[3] / "shared"
sys.path.append(str(SHARED / "yardstick"))

import score  # noqa: E402

MOST_DRIFT = 7  # percentage points


def judged(model: uml.Element, reference: dict) -> Iterator[tuple[uml.Element, bool]]:
    """Each class, attribute and link of the draft, and whether the reference has it."""
    ours, theirs = list(packaged(model, uml.ClassOrInterface)), reference["classes"]
    pairs = score.align([found.name for found in ours], [found["name"] for found in theirs])
    same = {ours[own]: theirs[other]["name"] for own, other in pairs.items()}
    links = Counter(frozenset((one, other)) for (one, _), (other, _) in score.links(reference))
    parents = {(link["child"], link["parent"]) for link in reference["generalizations"]}
    for at, found in enumerate(ours):
        yield found, at in pairs
        wanted = [one["name"] for one in theirs[pairs[at]]["attributes"]] if at in pairs else []
        right = score.align([one.name for one in attributes(found)], wanted)
        yield from ((one, number in right) for number, one in enumerate(attributes(found)))
        yield from ((up, (same.get(found), same.get(up.general)) in parents) for up in found.generalization)
    for link in filter(is_link, packaged(model, uml.Association)):
        links[ends := frozenset(same.get(end.type) for end in link.memberEnd)] -= 1
        yield link, links[ends] >= 0


def outcomes(case: Path) -> Iterator[tuple[str, int, bool]]:
    """Kind, step and verdict: in the draft, and again after a review that kept just the reference's classes."""
    model = extract_documents([score.spec_of(case)], Settings()).extraction.model
    verdicts = dict(judged(model, score.load(case / "reference.json")))
    for element, is_right in verdicts.items():
        classes = classes_of(element)
        states: list[Collection[uml.Element]] = [(), classes] if classes and all(map(verdicts.get, classes)) else [()]
        yield from ((measured_kind(element, kept), step_of(chance_of(element, kept)), is_right) for kept in states)


def rising(counts: list[tuple[int, int]]) -> list[int]:
    """The rates in per cent. A step that scores below the one under it is pooled with that one."""
    pools: list[tuple[int, int, int]] = []
    for right, made in counts:
        steps = 1
        while pools and pools[-1][0] * made >= right * pools[-1][1]:
            right, made, steps = (a + b for a, b in zip(pools.pop(), (right, made, steps), strict=True))
        pools.append((right, made, steps))
    return [round(100 * right / made) for right, made, steps in pools for _ in range(steps)]


def drift_of(title: str, folder: str, held: dict[str, tuple[int, ...]]) -> int:
    """Prints the rows for one folder of cases."""
    counted = Counter(found for case in sorted((SHARED / "cases" / folder).iterdir()) for found in outcomes(case))
    drift = 0
    for kind, rates in held.items():
        counts = [(counted[kind, at, True], counted[kind, at, True] + counted[kind, at, False]) for at in range(3)]
        cells = " | ".join(f"{right} of {made}" for right, made in counts)
        print(f"| {title} | {kind} | {cells} | {tuple(rising(counts))} | {rates} |")
        drift = max(drift, *(abs(new - old) for new, old in zip(rising(counts), rates, strict=True)))
    return drift


if __name__ == "__main__":
    print(f"| texts | kind | under {STEPS[0]} | from {STEPS[0]} | from {STEPS[1]} | rates | held |")
    print("|---|---|--:|--:|--:|---|---|")
    drifts = drift_of("exercises", "golden", EXERCISES), drift_of("specifications", "specifications", SPECIFICATIONS)
    sys.exit(max(drifts) > MOST_DRIFT)
