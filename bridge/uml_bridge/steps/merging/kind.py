"""Activities as a kind of model that a merge can take."""

import re
from dataclasses import asdict
from functools import partial
from itertools import filterfalse

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Point
from uml_bridge.diagrams.papyrus.placing import DiagramManner, Padding
from uml_bridge.merging.changes import Change
from uml_bridge.merging.items import Inventory
from uml_bridge.merging.kinds import ModelKind
from uml_bridge.merging.plan import DraftPlan
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.contents import Record, digest
from uml_bridge.merging.restate import extracted
from uml_bridge.merging.revision import Revision
from uml_bridge.merging.sides import Sides
from uml_bridge.merging.stated import Stated
from uml_bridge.steps.merging.adopting import adopt
from uml_bridge.steps.merging.amending import amend_flows
from uml_bridge.steps.merging.held_back import hold_activities
from uml_bridge.steps.merging.identity import pair_activities
from uml_bridge.steps.merging.moving import Describes, with_moved_activities
from uml_bridge.steps.output.layout import activity_layout
from uml_bridge.steps.output.views import activity_notation
from uml_bridge.steps.output.xmi import activity_file
from uml_bridge.steps.procedure import Procedure
from uml_bridge.uml.names import first_free_name
from uml_bridge.uml.queries import packaged

_PADDINGS = {
    "Activity_Shape": Padding(inset=Point(0, 0), margin=Point(60, 60)),
    "ActivityPartition_Shape": Padding(inset=Point(6, 25), margin=Point(16, 40)),
}
_MANNER = DiagramManner(_PADDINGS, has_square_lines=True)


class ActivityKind(ModelKind):
    name = "steps"

    def __init__(self, describes: Describes = lambda source, name: True) -> None:
        self._describes = describes

    def file(self, model: uml.Element) -> bytes:
        return activity_file(model)

    def diagrams(self, model: uml.Element, uml_name: str) -> tuple[bytes, DiagramManner]:
        diagrams = list(map(activity_layout, packaged(model, uml.Activity)))
        return activity_notation(model, diagrams, uml_name), _MANNER

    def record_for(self, source: str, text: Inventory, project: Project) -> Record:
        record = super().record_for(source, text, project)
        if source not in project.record.sources:
            adopt(record.sources[source], text, project)
        return with_moved_activities(record, source, text, project.inventory, self._describes)

    def statement(self, revision: Revision, sides: Sides) -> Stated:
        statement = extracted(revision, sides, pair_activities(sides))
        statement.held = revision.held
        hold_activities(statement, sides)
        _settle_names(statement, sides)
        return statement

    def amend(self, draft: DraftPlan) -> None:
        amend_flows(draft)

    def listed(self, changes: list[Change], model: Inventory) -> list[Change]:
        """Flows and control nodes come last. What only comes, goes or stays with something else is left out."""
        found = (model.items.get(change.element) or model.original.get(change.element) for change in changes)
        items = {item.id: item for item in found if item}
        wiring = {key for key, item in items.items() if item.is_wiring}
        whole = {one.element: one.action for one in changes if one.kind == "activity" and not one.feature}
        keeping = {items[one.element].owner for one in changes if (one.action, one.kind) == ("keep", "action")}

        def goes_along(change: Change) -> bool:
            activity = items[change.element].owner if change.element in items else ""
            if change.element in wiring:
                return activity in whole or (change.action == "keep" and activity in keeping)
            return change.action == whole.get(activity) == "keep"

        return sorted(filterfalse(goes_along, changes), key=lambda change: change.element in wiring)


def reading_of(procedure: Procedure) -> str:
    """A digest of the words and the numbers that a procedure is read from, wherever in the file they stand."""
    if procedure.use_case is None:
        return digest(*(f"{one.place.requirement} {one.text}" for one in procedure.document.blocks))
    fields = asdict(procedure.use_case, dict_factory=lambda pairs: [value for name, value in pairs if name != "place"])
    return digest(repr(fields))


def _settle_names(statement: Stated, sides: Sides) -> None:
    """Keeps a name that came from a file, whatever that is called now, and numbers a new activity's if it is taken."""
    for activity in [item for item in statement.items.values() if item.kind == "Activity"]:
        old, name = sides.recorded(activity.id), activity.name
        if old and (not statement.traces[activity.id] or re.fullmatch(rf"{re.escape(name)} \(\d+\)", old.name)):
            name = old.name
        elif activity.id not in sides.model.items and not old:
            name = first_free_name(name, partial(_is_taken, activity.owner, statement, sides))
        statement.items[activity.id] = activity.with_values({"name": name})


def _is_taken(package: str, statement: Stated, sides: Sides, name: str) -> bool:
    rivals = (item for item in sides.model.named(package, name) if item.kind == "Activity")
    return any(statement.items.get(item.id, item).name == name for item in rivals)
