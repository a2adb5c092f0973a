"""Works out what a source now states: the new extraction, less what this run may not change."""

from collections.abc import Callable, Mapping

from uml_bridge.english.names import upper_camel
from uml_bridge.merging.items import Item, name_key
from uml_bridge.merging.pairing import pair, translated
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.statement import Statement
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.uml.queries import elements


def statement_of(revision: Revision, sides: Sides, *, refresh: bool) -> Statement:
    statement = _extracted(revision, sides)
    _free_names(statement, sides)
    if sides.frozen:
        _hold(statement, sides, lambda item: name_key(item.name) in revision.decided)
    if not refresh:
        _keep_guesses(statement, sides)
    return statement


def _extracted(revision: Revision, sides: Sides) -> Statement:
    ids, statement = pair(sides), Statement()
    leaders: dict[str, str] = {}
    twins: set[str] = set()
    for extracted, target in ids.items():
        leaders.setdefault(target, extracted)
    traces = {element.id: list(element.traces) for element in elements(revision.model)}
    for item in (item for item in sides.text.items.values() if item.id != sides.text.root):
        target, head = ids[item.id], item["association"] or item.id
        statement.traces[target] += traces.get(item.id, [])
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


def _free_names(statement: Statement, sides: Sides) -> None:
    """A verb that another association of the package has gains the names of its ends, as in a first conversion."""
    taken = {item.name for item in statement.items.values() if item.kind == "Association"}

    def is_used(name: str, item: Item) -> bool:
        owner = sides.model.items.get(item.id, item).owner
        rivals = (found for found in sides.model.named(owner, name) if found.kind == item.kind and found.id != item.id)
        # One of ours gives the name up in this run, if the text says so.
        return any(
            statement.items.get(found.id, found).name == name or not _is_as_stated(found, sides) for found in rivals
        )

    for item in [item for item in statement.items.values() if item.kind == "Association" and item.name]:
        old = sides.source.entries.get(item.id)
        target, source = (upper_camel([statement.items[end].name]) for end in item.ends)
        longer = [item.name + target, source[:1].lower() + source[1:] + upper_camel([item.name]) + target]
        if old and old.item.name in longer and old.item.name not in taken:
            name = old.item.name  # it was made longer for a rival that may be gone, which is no reason to rename it
        elif is_used(item.name, item):
            name = next((name for name in longer if name not in taken and not is_used(name, item)), item.name)
        else:
            continue
        taken.add(name)
        statement.items[item.id] = item.with_values({"name": name})


def _is_as_stated(item: Item, sides: Sides) -> bool:
    return item.id in sides.source.entries and sides.source.entries[item.id].item.name == item.name


def _hold(statement: Statement, sides: Sides, is_decided: Callable[[Item], bool]) -> None:
    old = {key: entry.item for key, entry in sides.source.entries.items() if not entry.has_left}
    extracted = dict(statement.items)
    for item in statement.heads():
        if item.id not in old or not (sides.coverage.is_stale or sides.is_frozen(item.id)):
            continue
        if _is_undisturbed(item.id, statement, sides) and not is_decided(item):
            _take(statement, item, old)
        elif not sides.coverage.unread.isdisjoint(digests(sides.old_traces(item.id))):
            _fill_in(statement, item, old)
    if sides.coverage.is_stale:
        _drop_unasked(statement, sides, old, is_decided)
    for item in old.values():
        is_traceless = not item.is_end and sides.is_deleted(item.id)
        is_held = sides.is_frozen(item.id) or (is_traceless and not sides.coverage.lost)
        if item.id not in statement.items and is_held and not is_decided(item):
            statement.items[item.id] = item
    _close(statement, extracted | old)
    if sides.coverage.is_stale:
        changed = (
            key for key in extracted.keys() | statement.items.keys() if extracted.get(key) != statement.items.get(key)
        )
        differing = (extracted.get(key) or statement.items[key] for key in changed)
        statement.held = len({item["association"] or item.id for item in differing})


def _is_undisturbed(identifier: str, statement: Statement, sides: Sides) -> bool:
    """No sentence about it has come or gone."""
    has_new = not sides.coverage.fresh.isdisjoint(digests(statement.traces[identifier]))
    return not has_new and sides.coverage.lost.isdisjoint(digests(sides.old_traces(identifier)))


def _take(statement: Statement, item: Item, old: Mapping[str, Item]) -> None:
    for end in item.ends:
        statement.items.pop(end, None)
    statement.items |= {key: old[key] for key in (item.id, *old[item.id].ends) if key in old}


def _fill_in(statement: Statement, item: Item, old: Mapping[str, Item]) -> None:
    """Where the text that was read is silent, the text that was not may still speak."""
    for new in (new for new in statement.unit(item) if new.id in old and new.kind == old[new.id].kind):
        before = old[new.id]
        values = {feature: value for feature, value in before.values.items() if feature not in ("bounds", "assumed")}
        values |= new.values
        if new["assumed"]:
            values |= {"bounds": before["bounds"], "assumed": before["assumed"]}
        statement.items[new.id] = new.with_values(values)


def _drop_unasked(
    statement: Statement, sides: Sides, old: Mapping[str, Item], is_decided: Callable[[Item], bool]
) -> None:
    """What only the new extractor finds in old sentences. A class that is new brings all its members."""
    new = [item for item in statement.heads() if item.id not in old]
    asked = {item.id for item in new if not _is_undisturbed(item.id, statement, sides) or is_decided(item)}
    for item in (item for item in new if item.id not in asked and item.owner not in asked):
        for part in statement.unit(item):
            del statement.items[part.id]


def _close(statement: Statement, pool: Mapping[str, Item]) -> None:
    """Whatever stays keeps all that it needs."""

    def needs(identifier: str | None) -> list[str | None]:
        if identifier is None:
            return list(statement.items)
        item = statement.items.get(identifier) or pool[identifier]
        return [other for other in (item.owner, *item.links) if other in pool]

    for identifier in filter(None, reachable(None, needs)):
        statement.items.setdefault(identifier, pool[identifier])


def _keep_guesses(statement: Statement, sides: Sides) -> None:
    """An assumed multiplicity sways with the sentences around it, which is no reason to change the model."""
    for item in statement.heads():
        unit = statement.unit(item)
        before = [sides.source.entries[new.id].item for new in unit if new.id in sides.source.entries]
        if len(before) == len(unit) and before != unit and _is_undisturbed(item.id, statement, sides):
            guessed = [
                new.with_values({"bounds": old["bounds"]}) if new["assumed"] and old["assumed"] else new
                for new, old in zip(unit, before, strict=True)
            ]
            if guessed == before:
                statement.items |= {old.id: old for old in before}
