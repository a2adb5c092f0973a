"""What a merge has to say besides its changes."""

from collections.abc import Iterator

from uml_bridge.merging.record.contents import CLASS_MODEL
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated

_MOST_NAMED = 20
_LONGEST_QUOTE = 160  # characters


def notes_on(sides: Sides, statement: Stated) -> Iterator[str]:
    name, coverage = sides.source.name, sides.coverage
    yield from _fruitless(sides, statement)
    if statement.held and coverage.is_stale:
        yield (
            f"{name} was imported by another version of the extractor, so its unchanged sentences changed nothing. "
            f"This version reads them otherwise in {statement.held} of its elements; --refresh applies that."
        )
    elif statement.held and (coverage.fresh or coverage.withdrawn):
        yield (
            f"In their new context, unchanged sentences read otherwise in {statement.held} of the elements of {name}. "
            "These stay as they were; --refresh changes them too."
        )
    moved = (item for key, item in sides.model.items.items() if key in sides.moved and item.kind == "Activity")
    yield from (f"The activity {item.name} has moved here from another text, and now follows {name}." for item in moved)
    if coverage.is_doubtful:
        yield (
            f"More of {name} was left out than last time, so its missing sentences removed nothing. "
            "If they are really gone, pass --refresh."
        )
    elif coverage.unread:
        yield f"{len(coverage.unread)} of the sentences of {name} were not read this time, and what they state stays."


def _fruitless(sides: Sides, statement: Stated) -> Iterator[str]:
    """The new sentences of a revision that at most mention a known class, except those that introduce a list."""
    if not sides.source.sentences or sides.source.kind != CLASS_MODEL:
        return
    telling = (key for key, item in statement.items.items() if not item.is_concept or key not in sides.source.entries)
    fruitful = statement.causes.union(*(digests(statement.traces[key]) for key in telling))
    found = [one for key, one in sides.coverage.fresh.items() if key not in fruitful and not one.sentence.endswith(":")]
    for one in found[:_MOST_NAMED]:
        quote = one.sentence if len(one.sentence) <= _LONGEST_QUOTE else f"{one.sentence[:_LONGEST_QUOTE]}..."
        yield f"This new sentence gave nothing: {one.place}: {quote}"
    if len(found) > _MOST_NAMED:
        yield f"{len(found) - _MOST_NAMED} more new sentences gave nothing."
