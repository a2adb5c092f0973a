"""Prints a seeded sample of stories, each with the actors and use cases that it gives, for a reader to judge.

    python bridge/benchmarks/usecases_sample.py BACKLOG... [--size 100] [--seed 1]

Each backlog is converted whole, since names and actors depend on the other stories. Sentences that give nothing are
drawn like any other, and show their reason.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

from uml_bridge import find_use_cases, uml
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import associations, dependencies, generalizations, keyword


def results(backlog: Path) -> list[str]:
    """For each sentence in the backlog's order: its place, its text and what it gives."""
    found = find_use_cases(backlog)
    model, given = found.model, defaultdict(list)
    described = [
        *((link, f"{actor.name}: {use_case.name}") for link, actor, use_case in associations(model)),
        *((link, f"{child.name} is a kind of {parent.name}") for link, child, parent in generalizations(model)),
        *((link, f"{source.name} {keyword(link)}s {target.name}") for link, source, target in dependencies(model)),
    ]
    for element, text in described:
        for trace in element.traces:
            given[trace.line or 0, trace.sentence].append(text)
    for use_case in packaged(model, uml.UseCase):
        for trace in use_case.traces:
            given.setdefault((trace.line or 0, trace.sentence), [f"(no actor): {use_case.name}"])
    for skipped in found.skipped:
        given[skipped.place.line or 0, skipped.sentence].append(f"(no use case: it {skipped.reason})")
    for actor in packaged(model, uml.Actor):
        for trace in actor.traces:
            if actor.name not in " ".join(texts := given[trace.line or 0, trace.sentence]):
                texts.append(f"(actor {actor.name})")
    return ["\n    ".join([f"{backlog}:{line} {text}", *texts]) for (line, text), texts in sorted(given.items())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("backlogs", nargs="+", type=Path)
    parser.add_argument("--size", type=int, default=100, help="how many stories to draw from all backlogs together")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    stories = [story for backlog in arguments.backlogs for story in results(backlog)]
    drawn = random.Random(arguments.seed).sample(range(len(stories)), min(arguments.size, len(stories)))
    for number, at in enumerate(sorted(drawn), 1):
        print(f"{number}. {stories[at]}")


if __name__ == "__main__":
    main()
