"""A model with its diagrams and its record, as bytes that are known to be safe to merge into."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from uml_bridge.diagrams.papyrus.existing import Notation
from uml_bridge.diagrams.papyrus.view_edits import own_diagrams
from uml_bridge.errors import InputError
from uml_bridge.merging.changes import Change
from uml_bridge.merging.items import PACKAGES, Inventory
from uml_bridge.merging.record.annotation import read_record
from uml_bridge.merging.record.contents import Record
from uml_bridge.xmi.files import ModelFile, namespace

LARGE = 0.2  # the share of a source's elements that may go without confirmation

_ECLIPSE = "http://www.eclipse.org/uml2/"


@dataclass(frozen=True)
class Project:
    path: Path
    data: bytes
    diagrams: bytes | None = None  # the .notation, if there is one

    @cached_property
    def file(self) -> ModelFile:
        file = ModelFile(self.path, self.data)
        root = file.roots[0]
        is_eclipse = namespace(root).startswith(_ECLIPSE) and root.prefix == "uml" and "xmi" in root.nsmap
        if not (is_eclipse and file.kind(root) in PACKAGES and file.id(root)):
            raise InputError(
                f"{self.path} is no Papyrus model, so a text cannot be merged into it.",
                hint="Choose another name, or pass --overwrite to replace it.",
            )
        if file.duplicates:
            raise file.duplicate_error(file.duplicates[0], "a merge could change the wrong element")
        return file

    @cached_property
    def record(self) -> Record:
        return read_record(self.file)

    @cached_property
    def has_quotes(self) -> bool:
        """Whether the model holds sentences of its texts."""
        if sources := self.record.active():
            return all(source.quotes for source in sources)
        return any(trace.sentence for key in self.inventory.items for trace in self.inventory.traces(key))

    @cached_property
    def inventory(self) -> Inventory:
        """The model's items, for reading only. A merge makes its own, which it changes."""
        return Inventory(self.file)

    @cached_property
    def notation(self) -> Notation | None:
        if self.diagrams is None:
            return None
        return own_diagrams(
            Notation(self.path.with_suffix(".notation"), self.diagrams, self.path.name), self.file.by_id
        )


@dataclass(frozen=True)
class Merged:
    project: Project
    source: str
    changes: list[Change]
    notes: list[str]
    stated: int  # how many elements the source had before, without flows and control nodes
    moved: int = 0  # how many it has just taken over from another

    @property
    def removals(self) -> int:
        """Without flows and control nodes, which only follow the steps and so have no id to decline them by."""
        return sum(change.action == "remove" and bool(change.id) for change in self.changes)

    @property
    def is_large_removal(self) -> bool:
        return self.removals > LARGE * self.stated
