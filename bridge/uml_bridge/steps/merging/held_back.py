"""Takes out of an activity's revision what its unchanged sentences are not to change.

`SteadyTagger` holds the tagger's part. What is left to hold here comes from another release's rules, or from release
0.1.0, which recorded no taggings.
"""

from collections.abc import Iterable

from uml_bridge.groups import grouped
from uml_bridge.merging.items import Item
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.steps.merging.graph import is_action
from uml_bridge.steps.merging.held_steps import hold_steps
from uml_bridge.steps.merging.identity import recorded_parts


def hold_activities(statement: Stated, sides: Sides) -> None:
    recorded = recorded_parts(sides)
    _hold_unchanged(statement, sides, recorded)
    _hold_names(statement, sides)
    if sides.coverage.is_stale:
        stated = grouped(statement.items.values(), lambda item: item.owner)
        for activity in [item for item in statement.items.values() if item.kind == "Activity" and recorded[item.id]]:
            hold_steps(statement, sides, activity.id, recorded[activity.id], stated.get(activity.id, []))


def _hold_unchanged(statement: Stated, sides: Sides, recorded: dict[str, list[Item]]) -> None:
    """Puts back each activity whose text is unchanged or was not all read."""
    held = {}
    for key, entry in sides.source.entries.items():
        if entry.item.kind == "Activity" and not entry.has_left:
            is_same = sides.coverage.is_held and bool(entry.reading) and entry.reading == statement.readings.get(key)
            if is_same or any(sides.is_unread(item.id) for item in recorded[key]):
                held[key] = entry
    old = [item for key in held for item in recorded[key]]
    new = [item for item in statement.items.values() if item.owner in held]
    statement.held += len({item.id for item in _differing(old, new)}) if sides.coverage.is_held and new else 0
    for item in new:
        del statement.items[item.id]
    statement.items |= {item.id: item for item in (*(entry.item for entry in held.values()), *old)}
    statement.readings |= {key: entry.reading for key, entry in held.items()}


def _differing(old: list[Item], new: list[Item]) -> Iterable[Item]:
    owners = {item.owner for item in new}
    before, after = ({item.id: item for item in side if item.owner in owners} for side in (old, new))
    return (item for key, item in (before | after).items() if before.get(key) != after.get(key))


def _hold_names(statement: Stated, sides: Sides) -> None:
    for new in [item for item in statement.items.values() if is_action(item)]:
        old = sides.source.entries.get(new.id)
        is_fresh = not sides.coverage.fresh.keys().isdisjoint(digests(statement.traces[new.id]))
        if old and not old.has_left and old.item.name != new.name and sides.is_still_stated(new.id) and not is_fresh:
            statement.items[new.id] = new.with_values({"name": old.item.name})
            statement.held += 1
