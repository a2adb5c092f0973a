"""Carries the steps of a merge out on the model's items, each only once it leaves the model valid."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from uml_bridge.merging.changes import Action, Change, ChangeWording
from uml_bridge.merging.compare import Comparison, MergeStep
from uml_bridge.merging.identity.inherited import stranded
from uml_bridge.merging.interfaces import unreplaced
from uml_bridge.merging.items import PARENT_LINKS, Inventory, Item
from uml_bridge.merging.protection import Protection
from uml_bridge.merging.record.contents import Entry
from uml_bridge.merging.record.shelves import shelves
from uml_bridge.merging.removals import reasons_to_keep
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.merging.validity import problems


@dataclass(frozen=True)
class Plan:
    """The result of planning. The edits are the difference between the model's items and its original ones."""

    changes: list[Change]
    blocked: list[Change]
    entries: dict[str, Entry]  # the source's, from now on


@dataclass(frozen=True)
class DraftPlan:
    """A plan of which nothing is carried out yet, for a kind of model to amend in place."""

    comparison: Comparison
    steps: list[MergeStep]
    leaving: dict[str, str]  # what the text has dropped, each with its reason to stay, if it has one
    postponed: dict[str, str]  # those of them whose removal each run is to try again
    forbidden: Mapping[str, str]


def plan(
    sides: Sides,
    statement: Stated,
    protection: Protection,
    declined: Collection[str],
    forbidden: Mapping[str, str],
    amend: Callable[[DraftPlan], None],
) -> Plan:
    """Plans a merge. `forbidden` has the elements that must stay as they are, each with the reason."""
    return _Planner(sides, statement, protection, declined, forbidden).plan(amend)


class _Planner:
    def __init__(
        self,
        sides: Sides,
        statement: Stated,
        protection: Protection,
        declined: Collection[str],
        forbidden: Mapping[str, str],
    ) -> None:
        self.sides, self.statement, self.protection, self.declined = sides, statement, protection, declined
        self.wording = ChangeWording(self._look_up)
        self.forbidden = dict(forbidden)
        self.blocked: dict[str, str] = {}
        self.stranded: dict[str, str] = {}  # what stays because its successor could not be added, and why

    def plan(self, amend: Callable[[DraftPlan], None]) -> Plan:
        comparison = Comparison(self.sides, self.statement, self.protection, self.wording, self.declined)
        steps = list(comparison.steps())
        leaving = {item.id: self._own_reason(item) for item in self._leaving()}
        amend(DraftPlan(comparison, steps, leaving, self.stranded, self.forbidden))
        reasons = self._settle(steps, leaving)
        for identifier in self.blocked:
            self.statement.open |= digests(self.statement.traces.get(identifier, ()))
        done = [change for step in steps if step.unit[0].id not in self.blocked for change in step.changes]
        departures = self._departures((key for key in leaving if key not in self.stranded), reasons, "keep")
        blocked = [*self._refusals(steps), *self._departures(self.stranded, reasons, "skip")]
        return Plan([*done, *departures], blocked, self._entries(steps))

    def _settle(self, steps: list[MergeStep], leaving: Mapping[str, str]) -> dict[str, str]:
        """Carries out the steps, and again with any attribute kept whose parent did not get it after all."""
        model = self.sides.model
        before = dict(model.items)
        while True:
            reasons = self._carry_out(steps, {**leaving, **self.stranded})
            removed = [before[key] for key in leaving if key not in reasons]
            moved = (item for key, item in before.items() if model.items.get(key, item).owner != item.owner)
            stated = self.statement.items.values()
            if not (found := stranded((*removed, *moved), stated, model) | unreplaced(removed, stated, model)):
                return reasons
            for key, successor in found.items():
                (self.stranded if key in leaving else self.forbidden)[key] = self._not_succeeded(before[key], successor)
            touched = (key for key in (*before, *model.items) if before.get(key) is not model.items.get(key))
            _apply(model, {key: before.get(key) for key in touched})

    def _carry_out(self, steps: list[MergeStep], leaving: Mapping[str, str]) -> dict[str, str]:
        """Carries out the steps and removals. Returns those of `leaving` that stay, each with its reason."""
        waiting, reasons = [step for step in steps if step.edits or step.obstacle], dict(leaving)
        # A removal can free a name for a step, and a step can take away the last reference to what should go.
        while True:
            still = [step for step in waiting if not self._try(step)]
            staying = reasons_to_keep({key: leaving[key] for key in reasons}, self.sides, self.protection, self.wording)
            going, reasons = reasons.keys() - staying.keys(), staying
            for identifier in going:
                self.sides.model.drop(identifier)
            if not still or (len(still) == len(waiting) and not going):
                return reasons
            waiting = still

    def _not_succeeded(self, item: Item, successor: Item) -> str:
        if item.kind in PARENT_LINKS:
            return f"'{self.wording.label(successor)}' cannot take its place"
        return f"{self.wording.name(item.owner)} would not inherit it from {self.wording.name(successor.owner)}"

    def _look_up(self, identifier: str) -> Item | None:
        model = self.sides.model
        present = model.items.get(identifier) or model.original.get(identifier)
        return present or self.statement.items.get(identifier) or self.sides.recorded(identifier)

    def _leaving(self) -> list[Item]:
        model, entries = self.sides.model, self.sides.source.entries
        gone = (key for key, entry in entries.items() if not entry.has_left and key not in self.statement.items)
        items = [model.items[key] for key in gone if key in model.items]
        order = {identifier: at for at, identifier in enumerate(model.items)} if items else {}
        return sorted(
            (item for item in items if item["association"] not in self.statement.items), key=lambda item: order[item.id]
        )

    def _own_reason(self, item: Item) -> str:
        is_declined = self.declined and self._removal(item).id in self.declined
        return "you chose to keep it" if is_declined else self.forbidden.get(item.id) or self.protection.reason(item)

    def _try(self, step: MergeStep) -> bool:
        model = self.sides.model
        ids = [item.id for item in step.unit]
        if reason := next((self.forbidden[key] for key in ids if key in self.forbidden), step.obstacle):
            self.blocked[ids[0]] = reason
            return False
        before, known = {key: model.items.get(key) for key in step.edits}, problems(model, ids)
        _apply(model, step.edits)
        if problem := next((problem for problem in problems(model, ids) if problem not in known), ""):
            _apply(model, before)
            self.blocked[ids[0]] = problem
        else:
            self.blocked.pop(ids[0], None)
        return not problem

    def _refusals(self, steps: list[MergeStep]) -> list[Change]:
        reasons = ((step, self.blocked.get(step.unit[0].id)) for step in steps)
        return [change.withheld("skip", reason) for step, reason in reasons if reason for change in step.changes]

    def _departures(self, leaving: Iterable[str], reasons: Mapping[str, str], instead: Action) -> list[Change]:
        changes = []
        for item in (self.sides.model.original[key] for key in leaving):
            if not item.is_end:
                change = self._removal(item)
                reason = reasons.get(item.id)
                changes.append(change.withheld(instead, reason) if reason else change)
        return changes

    def _removal(self, item: Item) -> Change:
        lost = self.sides.coverage.withdrawn
        traces = sorted(self.sides.old_traces(item.id), key=lambda trace: trace.digest not in lost)
        return replace(self.wording.change("remove", item, traces), line=0, page=0)

    def _entries(self, steps: list[MergeStep]) -> dict[str, Entry]:
        """The source's new entries. A blocked step or move is not recorded as done, so each run tries it again."""
        old, model = self.sides.source.entries, self.sides.model
        shelf = shelves(self.statement.items, {key: entry.shelf for key, entry in old.items()})
        dropped = model.original.keys() - model.items.keys()
        entries = {
            key: replace(entry, has_left=key not in self.stranded) for key, entry in old.items() if key not in dropped
        }
        for step in (step for step in steps if step.is_stated):
            head = step.unit[0]
            if head.id in self.blocked:
                ends = old[head.id].item.ends if head.id in old else []
                entries |= {key: replace(old[key], has_left=False) for key in (head.id, *ends) if key in old}
                continue
            for item in step.unit:
                known = self.sides.entries.get(item.id)
                # Where it was put stays on record, so that a move by the user shows and a new --into does not.
                stated = replace(item, owner=known.item.owner) if known and not item.is_member else item
                aliases = tuple(sorted(self.statement.aliases[item.id]))
                drawn, reading = known.drawn if known else "", self.statement.readings.get(item.id, "")
                entries[item.id] = Entry(
                    stated, shelf[item.id], aliases, step.is_borrowed, drawn=drawn, reading=reading
                )
        return entries


def _apply(model: Inventory, edits: Mapping[str, Item | None]) -> None:
    for identifier, item in edits.items():
        if item is not None:
            model.put(item)
        elif identifier in model.items:
            model.drop(identifier)
