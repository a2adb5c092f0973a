"""What a merge leaves to the kind of model that a text gives. The other kinds subclass it in their own folders."""

from typing import TYPE_CHECKING

from uml_bridge.merging.record.contents import CLASS_MODEL, Record, Source

if TYPE_CHECKING:
    from uml_bridge import uml
    from uml_bridge.diagrams.papyrus.placing import DiagramManner
    from uml_bridge.merging.changes import Change
    from uml_bridge.merging.items import Inventory
    from uml_bridge.merging.plan import DraftPlan
    from uml_bridge.merging.project import Project
    from uml_bridge.merging.revision import Revision
    from uml_bridge.merging.sides import Sides
    from uml_bridge.merging.stated import Stated


class ModelKind:
    """A class model. Its methods import what they need, since a first conversion merges nothing."""

    name = CLASS_MODEL  # of the command that gives it

    def file(self, model: "uml.Element") -> bytes:
        """The model as a new .uml file."""
        from uml_bridge.xmi.writing import uml_file

        return uml_file(model)

    def diagrams(self, model: "uml.Element", uml_name: str) -> "tuple[bytes, DiagramManner]":
        """The model's own .notation, from which a merge copies views."""
        raise NotImplementedError("A merge draws classes one by one.")

    def record_for(self, source: str, text: "Inventory", project: "Project") -> Record:
        """The sources of this kind, among which `source` has all that is this text's in the model."""
        return Record({source: Source(source, kind=self.name)} | project.record.of_kind(self.name).sources)

    def statement(self, revision: "Revision", sides: "Sides") -> "Stated":
        """What the text states, under the model's ids."""
        from uml_bridge.merging.identity.elements import pair
        from uml_bridge.merging.identity.renames import pair_renamed
        from uml_bridge.merging.restate import statement_of

        return statement_of(revision, sides, pair(sides, pair_renamed))

    def amend(self, draft: "DraftPlan") -> None:
        """Changes a plan that was made element by element, where elements only make sense together."""

    def listed(self, changes: "list[Change]", model: "Inventory") -> "list[Change]":
        """The changes that are worth a line."""
        return changes


CLASSES_OF_A_TEXT = ModelKind()
