"""Counts how often elements of each confidence are in the reference models, for the colours of the review page.

Prints the rates that `report/bands.py` holds. Needs the folder ../shared, whose scorer pairs the names.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.extract import extract_documents
from uml_bridge.commands.settings import Settings
from uml_bridge.report.bands import STEPS, chance_of, step_of
from uml_bridge.uml.queries import attributes, is_link, packaged

SHARED = Path(__file__).resolve().parents[3] / "shared"
sys.path.append(str(SHARED / "yardstick"))

import score  # noqa: E402


def judged(case: Path) -> Iterator[tuple[str, uml.Element, bool]]:
    """Each class, attribute and link of the draft, and whether the reference has it."""
    reference = score.load(case / "reference.json")
    model = extract_documents([score.spec_of(case)], Settings()).extraction.model
    ours, theirs = list(packaged(model, uml.ClassOrInterface)), reference["classes"]
    pairs = score.align([found.name for found in ours], [found["name"] for found in theirs])
    same = {ours[own]: theirs[other]["name"] for own, other in pairs.items()}
    links = Counter(frozenset((one, other)) for (one, _), (other, _) in score.links(reference))
    parents = {(link["child"], link["parent"]) for link in reference["generalizations"]}
    for at, found in enumerate(ours):
        yield "class", found, at in pairs
        wanted = [one["name"] for one in theirs[pairs[at]]["attributes"]] if at in pairs else []
        right = score.align([one.name for one in attributes(found)], wanted)
        yield from (("attribute", one, number in right) for number, one in enumerate(attributes(found)))
        yield from (("link", up, (same.get(found), same.get(up.general)) in parents) for up in found.generalization)
    for link in filter(is_link, packaged(model, uml.Association)):
        links[ends := frozenset(same.get(end.type) for end in link.memberEnd)] -= 1
        yield "link", link, links[ends] >= 0


def rising(counts: list[tuple[int, int]]) -> list[int]:
    """The rates in per cent. A step that scores below the one under it is pooled with that one."""
    pools: list[tuple[int, int, int]] = []
    for right, made in counts:
        steps = 1
        while pools and pools[-1][0] * made >= right * pools[-1][1]:
            right, made, steps = (a + b for a, b in zip(pools.pop(), (right, made, steps), strict=True))
        pools.append((right, made, steps))
    return [round(100 * right / made) for right, made, steps in pools for _ in range(steps)]


def print_rows(title: str, cases: list[Path]) -> None:
    counted = Counter((kind, step_of(chance_of(one)), right) for case in cases for kind, one, right in judged(case))
    for kind in ("class", "attribute", "link"):
        counts = [(counted[kind, at, True], counted[kind, at, True] + counted[kind, at, False]) for at in range(3)]
        print(f"| {title} | {kind} | {' | '.join(f'{right} of {made}' for right, made in counts)} | {rising(counts)} |")


if __name__ == "__main__":
    print(f"| texts | kind | under {STEPS[0]} | from {STEPS[0]} | from {STEPS[1]} | rates |\n|---|---|--:|--:|--:|---|")
    print_rows("exercises", sorted((SHARED / "cases" / "golden").iterdir()))
    print_rows("specifications", sorted((SHARED / "cases" / "specifications").iterdir()))
