"""Use cases as lines for the terminal."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten

from uml_bridge import uml
from uml_bridge.groups import grouped
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import associations, dependencies, keyword
from uml_bridge.usecases.model import Skipped
from uml_bridge.xmi.traces import citations_of

MOST_SKIPPED = 10  # for each reason
_MOST_PLACES, _SENTENCE_WIDTH = 3, 110


def listing(model: uml.Element) -> Iterator[str]:
    """Each actor with its use cases and where they are asked for, then the includes and extends."""
    own, unclaimed = defaultdict(list), dict.fromkeys(packaged(model, uml.UseCase))
    for association, actor, use_case in associations(model):
        own[actor].append(_entry(use_case.name, association))
        unclaimed.pop(use_case, None)
    for actor in packaged(model, uml.Actor):
        yield actor.name + "".join(f", a kind of {link.general.name}" for link in actor.generalization)
        yield from own[actor]
    if unclaimed:
        yield from ("Without an actor", *(_entry(use_case.name, use_case) for use_case in unclaimed))
    yield from (f"{source.name} «{keyword(link)}» {target.name}" for link, source, target in dependencies(model))


def skipped_lines(skipped: list[Skipped]) -> Iterator[str]:
    by_reason = grouped(skipped, lambda one: one.reason)
    for reason, listed in by_reason.items():
        yield f"No use case, as it {reason}:"
        yield from (f"  {one.place}: {shorten(one.sentence, _SENTENCE_WIDTH)}" for one in listed[:MOST_SKIPPED])
        if len(listed) > MOST_SKIPPED:
            yield f"  and {len(listed) - MOST_SKIPPED} more, which --json lists"


def _entry(name: str, element: uml.Element) -> str:
    places = list(dict.fromkeys(str(citation.place) for citation in citations_of(element)))
    return f"  {name}  [{', '.join(places[:_MOST_PLACES])}{', ...' if places[_MOST_PLACES:] else ''}]"
