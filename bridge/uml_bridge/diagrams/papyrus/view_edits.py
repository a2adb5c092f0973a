"""Edits to the views of an existing `.notation`. None of them moves a shape or a bendpoint."""

import re
from collections.abc import Container
from functools import cached_property

from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.class_views import GUESS_GREY, mask_style
from uml_bridge.diagrams.papyrus.existing import Notation, is_shape
from uml_bridge.diagrams.papyrus.notation import NAMESPACES
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.names import first_free_name
from uml_bridge.xmi.files import local_name
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import Splicer, last_child

_POINT = re.compile(r"\[([^,\]]+),([^,\]]+), *([^,\]]+),([^,\]]+)]")
_OPPOSITES = {"Source": "Target", "Target": "Source"}
_ROLE_LABELS = {True: "_SourceRoleLabel", False: "_TargetRoleLabel"}  # Papyrus crosses them
_FORCED_COLOUR = "eAnnotations[@source='PapyrusCSSForceValue']/details[@key='fontColor']"  # a person chose black


def own_diagrams(notation: Notation, ids: Container[str]) -> Notation:
    """The diagrams of a model that was copied or renamed, pointing at its new file. `ids` are those of its elements."""
    amendment, diagrams = Amendment(notation), notation.diagrams()
    if not any(map(notation.shown, diagrams)):
        for diagram in diagrams:
            amendment.repoint(diagram, ids)
    return amendment.result()


class Amendment:
    def __init__(self, notation: Notation) -> None:
        self.notation = notation
        self.splicer = Splicer(notation.path, notation.data, notation.root)
        self.erased: set[Xml] = set()

    def result(self) -> Notation:
        old = self.notation
        return Notation(old.path, self.splicer.result(), old.uml_name) if self.splicer.is_changed else old

    def repoint(self, diagram: Xml, ids: Container[str]) -> None:
        """Points a diagram at our model file, if the diagram's owner is among `ids`."""
        owner = diagram.find("element")
        old_file, _, owner_id = ("" if owner is None else owner.get("href", "")).rpartition("#")
        for pointer in diagram.iterfind(".//*[@href]") if owner_id in ids else ():
            file, _, identifier = pointer.get("href", "").rpartition("#")
            if file == old_file and identifier.partition("?")[0] in ids:
                self.splicer.set(pointer, "href", views.href(self.notation.uml_name, identifier))

    def mark_guess(self, edge: Xml, *, has_guess: bool) -> None:
        """Greys the labels of an edge, or takes our grey away. A colour that a person chose stays."""
        fonts = (style for style in edge.iterchildren("styles") if self.notation.kind(style) == "FontStyle")
        for font in fonts if edge.find(_FORCED_COLOUR) is None else ():
            if font.get("fontColor") == (None if has_guess else GUESS_GREY):
                self.splicer.set(font, "fontColor", GUESS_GREY if has_guess else None)

    def erase(self, identifier: str) -> None:
        for view in (*self.notation.views(identifier), *self.notation.stereotype_holders(identifier)):
            self.erase_view(view)

    def erase_edges(self, identifier: str) -> None:
        for edge in self.notation.edges(identifier):
            self.erase_view(edge)

    def recast(self, identifier: str, old: str, new: str) -> None:
        """Turns the shapes of a class into those of an association class or an interface, or the other way round."""
        self.erase_edges(identifier)
        for pointer in self.notation.pointers(identifier):
            self.splicer.set(pointer, "xmi:type", f"uml:{new}")
        for shape in filter(is_shape, self.notation.views(identifier)):
            for view in (shape, *shape.iterchildren("children")):
                if view.get("type", "").startswith(f"{old}_"):
                    self.splicer.set(view, "type", new + view.get("type", "").removeprefix(old))
            for row in shape.iterfind("children/children") if "Interface" in (old, new) else ():
                if (kind := row.get("type", "")).startswith((f"Property_{old}", f"Operation_{old}")):
                    self.splicer.set(row, "type", kind.replace(old, new, 1))

    def turn(self, identifier: str) -> None:
        """Reverses the edges of an association. Their lines and labels stay where they are."""
        for edge in (view for view in self.notation.views(identifier) if view.get("type") == "Association_Edge"):
            self.splicer.set(edge, "source", edge.get("target"))
            self.splicer.set(edge, "target", edge.get("source"))
            for bendpoints in edge.iterchildren("bendpoints"):
                points = reversed(_POINT.findall(bendpoints.get("points", "")))
                self.splicer.set(bendpoints, "points", "$".join(f"[{c},{d}, {a},{b}]" for a, b, c, d in points))
            for anchor in edge.iterchildren("sourceAnchor", "targetAnchor"):
                tag = "targetAnchor" if anchor.tag == "sourceAnchor" else "sourceAnchor"
                attributes = {"xmi:type": "notation:IdentityAnchor", "xmi:id": self.notation.id(anchor) or None}
                self.splicer.replace(anchor, Node(tag, {**attributes, "id": anchor.get("id")}))
            for label in edge.iterchildren("children"):
                self._turn_label(label)

    def show_role(self, identifier: str, *, is_target: bool, is_shown: bool) -> None:
        """Shows a role's label, which was hidden while it only repeated the name of its class."""
        for label in self._role_labels(identifier, is_target=is_target) if is_shown else ():
            if label.get("visible") == "false":
                self.splicer.set(label, "visible", None)

    def mask_role(self, identifier: str, old: list[str], new: list[str], *, is_target: bool, is_shown: bool) -> None:
        """Changes what a role's label shows from `old` to `new`, unless a person has chosen something else."""
        for label in self._role_labels(identifier, is_target=is_target):
            style = label.find("styles[@name='maskLabel']")
            if old == ([] if style is None else [value.text for value in style.iterchildren("stringListValue")]):
                if style is not None:
                    self.splicer.remove(style)
                if new:
                    self.add(label, mask_style(self.notation.id(label), new), after=style)
                elif not is_shown:
                    self.splicer.set(label, "visible", "false")

    def _role_labels(self, identifier: str, *, is_target: bool) -> list[Xml]:
        labels = (label for edge in self.notation.edges(identifier) for label in edge.iterchildren("children"))
        return [label for label in labels if label.get("type", "").endswith(_ROLE_LABELS[is_target])]

    def add_new(self, parent: Xml, view: Node, *, after: Xml | None) -> None:
        self.make_ids_new([view])
        self.add(parent, view, after=after)

    def add(self, parent: Xml, view: Node, *, after: Xml | None) -> None:
        self.splicer.declare(_needed(view))
        self.splicer.insert(parent, view, after=after)

    def diagram_name(self, wanted: str) -> str:
        """Claims a name for a new diagram."""
        self._diagram_names.add(name := first_free_name(wanted, self._diagram_names.__contains__))
        return name

    @cached_property
    def _diagram_names(self) -> set[str | None]:
        return {diagram.get("name") for diagram in self.notation.diagrams()}

    def add_diagrams(self, diagrams: list[Node]) -> None:
        self.make_ids_new(diagrams)
        root = self.notation.root
        if local_name(root) == "XMI":
            for diagram in diagrams:
                self.add(root, diagram, after=last_child(root, "*"))
            return
        declared = {f"xmlns:{prefix}": uri for prefix, uri in root.nsmap.items() if prefix}
        for name in ("xmi:version", *declared):
            self.splicer.set(root, name, None)
        ours = {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()}
        self.splicer.wrap(Node("xmi:XMI", {"xmi:version": "2.0", **ours, **declared}, diagrams))

    def make_ids_new(self, nodes: list[Node]) -> None:
        """Replaces ids that are taken. An id derives from its place, and a moved view may still have it."""
        parts = [part for node in nodes for part in node.walk()]
        taken = {self.notation.id(part) for view in self.erased for part in view.iter("*")}
        renamed = {}
        for part in (part for part in parts if "xmi:id" in part.attributes):
            new = views.id_of(part)
            while new in self.notation.ids and new not in taken:
                new = derived_id(new)
            renamed[views.id_of(part)] = part.attributes["xmi:id"] = new
        for part in (part for part in parts if part.tag == "edges"):
            part.attributes |= {
                end: renamed[old] for end in ("source", "target") if (old := part.attributes[end]) in renamed
            }

    def erase_view(self, view: Xml) -> None:
        def attached(node: Xml) -> list[Xml]:
            return [edge for part in (node, *node.iterdescendants("children")) for edge in self.notation.edges_at(part)]

        for node in reachable(view, attached):
            self.erased.add(node)
            self.splicer.remove(node)

    def _turn_label(self, label: Xml) -> None:
        """Gives a label to the other end, and negates its offset, which is measured along the edge."""
        kind = label.get("type", "")
        if (turned := re.sub("Source|Target", lambda found: _OPPOSITES[found[0]], kind)) != kind:
            self.splicer.set(label, "type", turned)
        for location in label.iterchildren("layoutConstraint"):
            for axis in ("x", "y"):
                if value := location.get(axis):
                    self.splicer.set(location, axis, value[1:] if value.startswith("-") else f"-{value}")


def _needed(view: Node) -> dict[str, str]:
    names = (
        name for part in view.walk() for name in (part.tag, *part.attributes, part.attributes.get("xmi:type") or "")
    )
    prefixes = {name.partition(":")[0] for name in names}
    return {prefix: uri for prefix, uri in NAMESPACES.items() if prefix in prefixes}
