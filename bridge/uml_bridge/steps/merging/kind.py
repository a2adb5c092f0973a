"""Activities as a kind of model that a merge can take."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain, count

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Point
from uml_bridge.diagrams.papyrus.placing import DiagramManner, Padding
from uml_bridge.merging.changes import Change
from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.kinds import ModelKind
from uml_bridge.merging.plan import DraftPlan
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.contents import Source, digest
from uml_bridge.merging.restate import extracted
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.steps.merging.adopting import adopted
from uml_bridge.steps.merging.amending import amend_flows
from uml_bridge.steps.merging.graph import is_action
from uml_bridge.steps.merging.identity import pair_activities, recorded_parts
from uml_bridge.steps.output.layout import activity_layout
from uml_bridge.steps.output.views import activity_notation
from uml_bridge.steps.output.xmi import activity_file
from uml_bridge.steps.procedure import Procedure
from uml_bridge.uml.queries import packaged

_PADDINGS = {
    "Activity_Shape": Padding(inset=Point(0, 0), margin=Point(60, 60)),
    "ActivityPartition_Shape": Padding(inset=Point(6, 25), margin=Point(16, 40)),
}
_MANNER = DiagramManner(_PADDINGS, has_square_lines=True)


class ActivityKind(ModelKind):
    name = "steps"

    def file(self, model: uml.Element) -> bytes:
        return activity_file(model)

    def diagrams(self, model: uml.Element, uml_name: str) -> tuple[bytes, DiagramManner]:
        diagrams = list(map(activity_layout, packaged(model, uml.Activity)))
        return activity_notation(model, diagrams, uml_name), _MANNER

    def unrecorded(self, source: Source, text: Inventory, project: Project) -> Source:
        return adopted(source, text, project)

    def statement(self, revision: Revision, sides: Sides) -> Stated:
        statement = extracted(revision, sides, pair_activities(sides))
        _hold(statement, sides)
        _hold_names(statement, sides)
        _settle_names(statement, sides)
        return statement

    def amend(self, draft: DraftPlan) -> None:
        amend_flows(draft)

    def listed(self, changes: list[Change], model: Inventory) -> list[Change]:
        """Flows and control nodes come last, and are left out for an activity that comes or goes as a whole."""
        whole = {change.element for change in changes if change.kind == "activity" and not change.feature}
        items = (model.items.get(change.element) or model.original.get(change.element) for change in changes)
        wiring = {item.id: item.owner for item in items if item and item.is_wiring}
        shown = (change for change in changes if wiring.get(change.element) not in whole)
        return sorted(shown, key=lambda change: change.element in wiring)


def reading_of(procedure: Procedure) -> str:
    """A digest of the words and the numbers that a procedure is read from, wherever in the file they stand."""
    if procedure.use_case is None:
        return digest(*(f"{one.place.requirement} {one.text}" for one in procedure.document.blocks))
    fields = asdict(procedure.use_case, dict_factory=lambda pairs: [value for name, value in pairs if name != "place"])
    return digest(repr(fields))


def _hold(statement: Stated, sides: Sides) -> None:
    """Puts back each activity whose text is unchanged or was not all read.

    One sentence can reorder the steps of all the others, so an activity is revised as a whole or not at all.
    """
    recorded, held = recorded_parts(sides), {}
    for key, entry in sides.source.entries.items():
        if entry.item.kind == "Activity" and not entry.has_left:
            is_same = sides.coverage.is_held and bool(entry.reading) and entry.reading == statement.readings.get(key)
            if is_same or any(sides.is_unread(item.id) for item in recorded[key]):
                held[key] = entry
    old = [item for key in held for item in recorded[key]]
    new = [item for item in statement.items.values() if item.owner in held]
    statement.held = len({item.id for item in _differing(old, new)}) if sides.coverage.is_held and new else 0
    for item in new:
        del statement.items[item.id]
    statement.items |= {item.id: item for item in (*(entry.item for entry in held.values()), *old)}
    statement.readings |= {key: entry.reading for key, entry in held.items()}


def _hold_names(statement: Stated, sides: Sides) -> None:
    """Keeps the name of an action whose sentence is unchanged, as the tagger's reading sways with distant text."""
    for new in [item for item in statement.items.values() if is_action(item)]:
        old = sides.source.entries.get(new.id)
        is_fresh = not sides.coverage.fresh.keys().isdisjoint(digests(statement.traces[new.id]))
        if old and not old.has_left and old.item.name != new.name and sides.is_still_stated(new.id) and not is_fresh:
            statement.items[new.id] = new.with_values({"name": old.item.name})
            statement.held += 1


def _differing(old: list[Item], new: list[Item]) -> Iterable[Item]:
    owners = {item.owner for item in new}
    before, after = ({item.id: item for item in side if item.owner in owners} for side in (old, new))
    return (item for key, item in (before | after).items() if before.get(key) != after.get(key))


def _settle_names(statement: Stated, sides: Sides) -> None:
    """Keeps a name that came from a file, whatever that is called now, and numbers a new activity's if it is taken."""
    for activity in [item for item in statement.items.values() if item.kind == "Activity"]:
        old, name = sides.recorded(activity.id), activity.name
        if old and (not statement.traces[activity.id] or re.fullmatch(rf"{re.escape(name)} \(\d+\)", old.name)):
            name = old.name
        elif activity.id not in sides.model.items and not old:
            names = chain([name], (f"{activity.name} ({number})" for number in count(2)))
            name = next(one for one in names if not _is_taken(one, activity.owner, statement, sides))
        statement.items[activity.id] = activity.with_values({"name": name})


def _is_taken(name: str, package: str, statement: Stated, sides: Sides) -> bool:
    rivals = (item for item in sides.model.named(package, name) if item.kind == "Activity")
    return any(statement.items.get(item.id, item).name == name for item in rivals)
