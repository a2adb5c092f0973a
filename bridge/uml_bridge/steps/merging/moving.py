"""Follows a use case's description that comes back into its text, or that was moved there from another."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.record.contents import Record, Seen, Source
from uml_bridge.steps.merging.identity import have_most_steps_in_common
from uml_bridge.uml.names import model_name_key

Describes = Callable[[Source, str], bool]  # whether a source's file, as it is now, has a use case of this name


def with_moved_activities(record: Record, name: str, text: Inventory, model: Inventory, describes: Describes) -> Record:
    """The record in which the source `name` has the entries of each activity that has come into its `text`."""
    sources = {
        key: replace(one, entries=dict(one.entries), sentences=dict(one.sentences))
        for key, one in record.sources.items()
    }
    own = sources[name]
    known = {model_name_key(item.name) for item in own.stated() if item.kind == "Activity"}
    for new in (item for item in text.items.values() if item.kind == "Activity"):
        if model_name_key(new.name) not in known:
            for giver, old in _alike(new, text, [own, *(one for one in sources.values() if one is not own)]):
                if giver.entries[old].has_left or not describes(giver, new.name):
                    _hand_over(old, giver, own, model)
                    break
    return Record(sources)


def _alike(new: Item, text: Inventory, sources: list[Source]) -> Iterator[tuple[Source, str]]:
    for source in sources:
        items = [entry.item for entry in source.entries.values()]
        for old in (item for item in items if item.kind == "Activity"):
            parts = (item for item in items if item.owner == old.id)
            is_namesake = model_name_key(old.name) == model_name_key(new.name)
            if is_namesake and have_most_steps_in_common(text.members(new.id), parts):
                yield source, old.id


def _hand_over(activity: str, giver: Source, taker: Source, model: Inventory) -> None:
    had_left = giver.entries[activity].has_left  # and all its parts with it
    for key in [key for key, entry in giver.entries.items() if activity in (key, entry.item.owner)]:
        entry = giver.entries.pop(key)
        taker.entries[key] = replace(entry, has_left=entry.has_left and not had_left)
        for trace in model.traces(key):
            taker.sentences.setdefault(trace.digest, Seen(entry.shelf, ""))
    taker.extractor = taker.extractor or giver.extractor
