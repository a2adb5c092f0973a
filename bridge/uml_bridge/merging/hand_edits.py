"""Lists what people have done to a model by hand: all that its texts would not give again."""

from collections.abc import Iterator

from uml_bridge.diagrams.papyrus.existing import is_shape, is_stereotype_holder
from uml_bridge.merging.changes import ChangeWording, kind_of
from uml_bridge.merging.items import PACKAGES, Item
from uml_bridge.merging.project import Project
from uml_bridge.merging.protection import edited_features, foreign_parts
from uml_bridge.merging.record.annotation import RECORD_ANNOTATIONS
from uml_bridge.merging.record.contents import FOUND_SO, Entry
from uml_bridge.xmi.files import children, local_name, text_of
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.standins import is_type_library

_EXCERPT = 40  # characters


def edits_of(project: Project) -> list[str]:
    """A line for each edit by hand. The same edit gives the same line in any state of the model."""
    return list(dict.fromkeys(_Edits(project).lines()))


class _Edits:
    def __init__(self, project: Project) -> None:
        self.project, self.model = project, project.inventory
        self.entries: dict[str, list[Entry]] = {}
        for source in project.record.sources.values():
            for key, entry in source.entries.items():
                self.entries.setdefault(key, []).append(entry)
        self.wording = ChangeWording(self._look_up)

    def lines(self) -> Iterator[str]:
        packages = self._our_packages()
        for item in self.model.items.values():
            if item.id in packages:
                yield from self._on_package(item)
            elif stated := [entry.item for entry in self.entries.get(item.id, ()) if not entry.is_borrowed]:
                yield from self._on_element(item, stated)
            elif not item.is_end and (item.owner in packages or item.owner in self.entries):
                yield f"you added {self._named(item)}"
        for key, (entry, *_) in self.entries.items():
            if key not in self.model.items and not entry.item.is_end and entry.item.owner in self.model.items:
                yield f"you deleted {self._named(entry.item)}"
        file = self.model.file
        yield from (f"you added {_described(top)} beside the model" for top in file.tops if top is not file.roots[0])
        yield from self._on_diagrams()

    def _look_up(self, identifier: str) -> Item | None:
        recorded = self.entries.get(identifier)
        return self.model.items.get(identifier) or (recorded[0].item if recorded else None)

    def _named(self, item: Item) -> str:
        return f"{kind_of(item)} {self.wording.label(item)}"

    def _our_packages(self) -> set[str]:
        """The root, and those that an import has made or that lead to one."""
        found = {self.model.root}
        named = [key for source in self.project.record.active() for key in source.options.get("package", ())]
        for key in (*named, *(entry.item.owner for entry, *_ in self.entries.values() if not entry.is_borrowed)):
            while key in self.model.items and self.model.items[key].kind in PACKAGES and key not in found:
                found.add(key)
                key = self.model.items[key].owner
        return found

    def _on_package(self, package: Item) -> Iterator[str]:
        file = self.model.file
        for child in children(file.by_id[package.id]):
            is_library = any(is_type_library(found.location) for found in file.references(child, "importedPackage"))
            if not (is_library or file.id(child) in self.model.items or child.get("source") in RECORD_ANNOTATIONS):
                yield f"you added {_described(child)} to {package.name}"

    def _on_element(self, item: Item, stated: list[Item]) -> Iterator[str]:
        for feature in edited_features(item, stated):
            change = self.wording.difference("conflict", stated[0], item, feature, [])
            if feature == "owner":
                yield f"you moved {self._named(item)} into {self.wording.name(item.owner)}"
            elif feature == "name":
                yield f"you renamed {self._named(stated[0])} to {item.name}"
            else:
                yield f"you set the {change.feature} of {self._named(item)} to {change.text_value}"
        yield from (f"you gave {self._named(item)} {_described(part)}" for part in foreign_parts(self.model, item))

    def _on_diagrams(self) -> Iterator[str]:
        if (notation := self.project.notation) is None:
            return
        for key, entries in self.entries.items():
            if key in self.model.items and notation.fingerprint(key) not in (
                entry.drawn.removeprefix(FOUND_SO) for entry in entries
            ):
                yield f"you arranged {self._named(self.model.items[key])} on a diagram"
        tops = children(notation.root) if local_name(notation.root) == "XMI" else [notation.root]
        for top in tops:
            shapes = [view for view in top.iterchildren("children") if not is_stereotype_holder(view)]
            shown = {notation.shown(view) if is_shape(view) else "" for view in shapes}
            inner = {key for outer in shown for key in notation.held_by(outer)}
            is_ours = top in notation.class_diagrams() or (shown and shown <= self.entries.keys())
            if not is_ours or "" in shown | inner:
                yield f"you drew on the diagram {top.get('name', '')}".strip()


def _described(part: Xml | str) -> str:
    if isinstance(part, str):
        return part
    words = " ".join((text_of(part, "name") or text_of(part, "body") or part.get("source") or "").split())
    return f"{local_name(part)} '{words[:_EXCERPT]}'" if words else local_name(part)
