"""Works out a record for the activities of release 0.1.0, which has none, from their derived ids."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.contents import FOUND_SO, Entry, Seen, Source
from uml_bridge.merging.record.shelves import own_shelf
from uml_bridge.merging.sides import digests
from uml_bridge.steps.merging.graph import FlowGraph, is_action
from uml_bridge.uml.ids import derived_id

_RELEASE = "0.1.0"  # as an extractor, it is not today's, so unchanged sentences change nothing
_UNKNOWN = "?"  # as a recorded value, it makes the model's count as an edit
_DELETED = 9  # namesakes that may be gone from before an element, whose id holds its number among them


def adopt(source: Source, text: Inventory, project: Project) -> None:
    """Gives `source` the entries of the activities that 0.1.0 made of this text, as far as they can be told."""
    model, notation = project.inventory, project.notation
    read = {trace.digest for key in text.items for trace in text.traces(key)}
    for activity in (item for item in model.items.values() if item.kind == "Activity"):
        traces = (trace for part in model.members(activity.id) for trace in model.traces(part.id))
        quoted = {trace.digest: trace.sentence for trace in traces if trace.sentence}
        is_of_text = activity.id in text.items or 2 * len(quoted.keys() & read) >= len(quoted)
        if quoted and is_of_text and not any(project.record.entries(activity.id)):
            shelf, dropped = own_shelf(activity.id), " ".join(quoted[key] for key in quoted.keys() - read)
            written = list(_written(activity, model, text, dropped))
            for item in (*written, *_deleted(activity, written, model, text)):
                drawn = FOUND_SO + notation.fingerprint(item.id) if notation and notation.views(item.id) else ""
                source.entries[item.id] = Entry(item, shelf, drawn=drawn)
            source.sentences |= dict.fromkeys(quoted, Seen(shelf, ""))
            source.extractor = _RELEASE


def _written(activity: Item, model: Inventory, text: Inventory, dropped: str) -> Iterator[Item]:
    """The items that we wrote, with the values that we gave them. `dropped` has the sentences that have gone."""
    parts = model.members(activity.id)
    yield replace(text.items.get(activity.id, activity), owner=activity.owner)
    ids = {
        derived_id(activity.id, *place, str(number))
        for place, count in Counter(map(_place, parts)).items()
        for number in range(1, count + _DELETED)
    }
    for part in parts:
        stated = text.items.get(part.id)
        if part.id in ids or stated or model.traces(part.id):
            # An id in common means the same name and ends. Who changed a guard or a lane cannot be told.
            values = {feature: stated[feature] for feature in ("name", "source", "target")} if stated else {}
            if not stated and part.id not in ids:
                values["name"] = _UNKNOWN
            if stated and is_action(part) and stated["inPartition"] != part["inPartition"]:
                values["inPartition"] = _UNKNOWN
            if part["guard"] != "else" and not (part["guard"] and part["guard"] in dropped):
                values["guard"] = _UNKNOWN if part["guard"] else ""
            yield part.with_values(values)


def _place(part: Item) -> tuple[str, ...]:
    return (part.kind, part["source"], part["target"]) if part.is_flow else (part.kind, part.name)


def _deleted(activity: Item, written: list[Item], model: Inventory, text: Inventory) -> Iterator[Item]:
    """The text's actions that the user deleted, with their flows. Had they been new, ours would pass their place."""
    new, ours = FlowGraph(text.members(activity.id)), FlowGraph(written)
    missing = {item.id for item in text.members(activity.id) if is_action(item) and item.id not in model.items}
    known = digests(trace for item in written for trace in model.traces(item.id))
    for flow in new.flows.values():
        source, action = flow["source"], flow["target"]
        if action in missing and source in model.items and known:
            after = new.past(action, missing)
            is_open = not any(one["target"] == after or one["guard"] == flow["guard"] for one in ours.leaving(source))
            is_led_on = any(
                one["source"] == source and one["target"] != after
                for one in model.users(source)
                if one.is_flow and one.id not in ours.flows
            )
            while is_open and not is_led_on and action in missing:
                missing.remove(action)
                yield from (text.items[action], *new.entering(action), *new.leaving(action))
                (action,) = new.after(action)
