"""Works out what a source now states: the new extraction, less what this run may not change."""

from uml_bridge.merging.identity.elements import translated
from uml_bridge.merging.items import Item
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sentences.held_back import hold
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.stated import Stated
from uml_bridge.uml.verbs import lengthened


def statement_of(revision: Revision, sides: Sides, ids: dict[str, str]) -> Stated:
    """`ids` has the id in the model of each extracted element."""
    statement = extracted(revision, sides, ids)
    if sides.coverage.is_held or sides.coverage.unread:
        hold(statement, sides, revision.decided if sides.coverage.is_set_up_anew else ())
    _free_names(statement, sides)
    return statement


def extracted(revision: Revision, sides: Sides, ids: dict[str, str]) -> Stated:
    """All of the new extraction, under the model's ids."""
    statement = Stated(ids=ids, readings={ids[key]: reading for key, reading in revision.readings.items()})
    leaders: dict[str, str] = {}
    twins: set[str] = set()
    for key, target in ids.items():
        leaders.setdefault(target, key)
    for item in (item for item in sides.text.items.values() if item.id != sides.text.root):
        target, head = ids[item.id], item["association"] or item.id
        statement.traces[target] += sides.new_traces[item.id]
        if leaders[ids[head]] == head:
            statement.items[target] = translated(item, ids)
            statement.references[target] = revision.references.get(item.id, "")
        elif item.kind == "Association":
            twins.add(target)
        elif not item.is_end and item.name != sides.text.items[leaders[target]].name:
            statement.aliases[target].add(item.name)
    # The extraction has lengthened their names to tell them apart, and here they are one.
    for target in twins & sides.source.entries.keys():
        statement.items[target] = statement.items[target].with_values({"name": sides.source.entries[target].item.name})
    return statement


def _free_names(statement: Stated, sides: Sides) -> None:
    """Lengthens an association's name if another in the package has it, as a first conversion does."""
    named = [item for item in statement.items.values() if item.kind == "Association" and item.name]
    taken = {item.name for item in named}
    for item in (item for item in named if statement.items.keys() >= set(item.ends)):
        if name := _longer_name(item, taken, statement, sides):
            taken.add(name)
            statement.items[item.id] = item.with_values({"name": name})


def _longer_name(item: Item, taken: set[str], statement: Stated, sides: Sides) -> str | None:
    entry = sides.source.entries.get(item.id)
    old = entry.item.name if entry else ""
    target, source = (statement.items[end].name for end in item.ends)
    longer = lengthened(item.name, target, source)
    if old in longer and old not in taken:
        return old  # it was made longer for a rival that may be gone, which is no reason to rename it
    if old == item.name or not _is_used(item.name, item, statement, sides):
        return None
    return next((name for name in longer if name not in taken and not _is_used(name, item, statement, sides)), None)


def _is_used(name: str, item: Item, statement: Stated, sides: Sides) -> bool:
    owner = sides.model.items.get(item.id, item).owner
    rivals = (found for found in sides.model.named(owner, name) if found.kind == item.kind and found.id != item.id)
    # One of ours gives the name up in this run, if the text says so.
    return any(statement.items.get(found.id, found).name == name or not _is_as_stated(found, sides) for found in rivals)


def _is_as_stated(item: Item, sides: Sides) -> bool:
    return item.id in sides.source.entries and sides.source.entries[item.id].item.name == item.name
