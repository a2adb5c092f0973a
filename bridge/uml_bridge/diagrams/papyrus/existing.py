"""A `.notation` file that exists already, indexed by the model elements that its views show."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from urllib.parse import unquote

from uml_bridge.diagrams.drawing import Box, Point
from uml_bridge.errors import InputError
from uml_bridge.groups import grouped
from uml_bridge.xmi.files import XSI, local_name
from uml_bridge.xmi.parsing import Xml, parse_xml
from uml_bridge.xmi.splicing import parent_of

CLASS_DIAGRAM = "PapyrusUMLClassDiagram"

_ACTIVITY_DIAGRAM = "PapyrusUMLActivityDiagram"
_TETHER = "AssociationClass_TetherEdge"
_GEOMETRY = ("layoutConstraint", "bendpoints", "sourceAnchor", "targetAnchor")
_LEAST_SIZE = {"width": 100, "height": 100}  # of a shape that Papyrus sizes by its content
_ROW_HEIGHT = 18
_ROW_WIDTH = 300


class Notation:
    def __init__(self, path: Path, data: bytes, uml_name: str) -> None:
        self.path, self.data, self.uml_name = path, data, uml_name
        self._folder = f"/{path.resolve().parent.name}"
        self.root = parse_xml(data, path)
        if local_name(self.root) not in ("XMI", "Diagram") or "xmi" not in self.root.nsmap:
            raise InputError(f"{path} is no Papyrus diagram file.", hint="Restore it, or move it out of the way.")
        self._xmi = "{" + self.root.nsmap["xmi"] + "}"
        ids = self.root.xpath("//@xmi:id", namespaces={"xmi": self.root.nsmap["xmi"]}, smart_strings=False)
        self.ids: set[str] = set()
        for identifier in ids:
            if identifier in self.ids:
                raise InputError(f"{path} uses the id {identifier} twice.", hint="Delete the copy.")
            self.ids.add(identifier)

    def id(self, view: Xml) -> str:
        return view.get(f"{self._xmi}id", "")

    def kind(self, part: Xml) -> str:
        """The class of a part in the notation metamodel, such as FontStyle."""
        return (part.get(f"{self._xmi}type") or part.get(f"{XSI}type", "")).rpartition(":")[2]

    def shown(self, view: Xml) -> str:
        """The id of the element that a view shows, if that is in our model."""
        pointer = view.find("element")
        return "" if pointer is None else self._target(pointer)

    def diagrams(self) -> list[Xml]:
        return list(self.root.iterchildren("*")) if local_name(self.root) == "XMI" else [self.root]

    def diagram(self, identifier: str) -> Xml:
        return self._diagrams[identifier]

    def class_diagrams(self) -> list[Xml]:
        return [diagram for diagram in self.diagrams() if diagram.get("type") == CLASS_DIAGRAM]

    def pointers(self, identifier: str) -> list[Xml]:
        return self._pointers.get(identifier, [])

    def views(self, identifier: str) -> list[Xml]:
        """The shapes, rows and edges that show an element."""
        owners = (pointer.getparent() for pointer in self.pointers(identifier) if pointer.tag == "element")
        return [view for view in owners if view is not None and view.tag in ("children", "edges")]

    def edges(self, identifier: str) -> list[Xml]:
        return [view for view in self.views(identifier) if view.tag == "edges"]

    def stereotype_holders(self, identifier: str) -> list[Xml]:
        views = (next(pointer.iterancestors("children", "edges"), None) for pointer in self.pointers(identifier))
        return [view for view in views if view is not None and is_stereotype_holder(view)]

    def edges_at(self, view: Xml) -> list[Xml]:
        return self._edges.get(self.id(view), [])

    def relies_on(self, identifier: str, *, is_shown: bool) -> bool:
        """Whether the file needs an element: it owns a diagram or has a note. With `is_shown`, any view counts."""
        views = self.views(identifier)
        notes = (edge for view in views for edge in self.edges_at(view) if not self.shown(edge))
        has_note = any(edge.get("type") != _TETHER and not is_stereotype_holder(edge) for edge in notes)
        pointers = [pointer for pointer in self.pointers(identifier) if not self._is_own_diagram(pointer, identifier)]
        uses = len(pointers) - len(self.stereotype_holders(identifier))
        return has_note or uses > (0 if is_shown else len(views))

    def held_by(self, identifier: str) -> set[str]:
        """The elements whose shapes lie inside an element's. A note, which shows none, counts as ""."""
        inner = (view for outer in self.views(identifier) for view in outer.iterdescendants("children"))
        return {self.shown(view) for view in inner if is_shape(view) or view.get("type") in ("Note", "Text")}

    def _is_own_diagram(self, pointer: Xml, identifier: str) -> bool:
        """Whether it only ties an activity to a diagram that shows nothing else, and so can go with it."""
        holder = parent_of(pointer)
        diagram = parent_of(holder) if pointer.tag == "owner" else holder
        tops = (view for view in diagram.iterchildren("children") if not is_stereotype_holder(view))
        return diagram.get("type") == _ACTIVITY_DIAGRAM and all(self.shown(view) == identifier for view in tops)

    def fingerprint(self, identifier: str) -> str:
        """A digest of an element's shapes and edges, which changes when one is edited. Empty if it has none."""
        views = [view for view in self.views(identifier) if view.tag == "edges" or is_shape(view)]
        facts = sorted(fact for view in views for fact in self._appearance(view))
        return blake2b("\0".join(facts).encode(), digest_size=4).hexdigest() if facts else ""

    def _appearance(self, view: Xml) -> Iterator[str]:
        labels = (child for child in view.iterchildren("children") if child.get("type", "").endswith("Label"))
        parts = [view, *(part for holder in (view, *labels) for part in holder.iterchildren(*_GEOMETRY))]
        yield self.id(view)
        for at, part in enumerate(parts):
            # Eclipse leaves out a zero when it saves.
            stated = ((name, value) for name, value in part.items() if "{" not in name and value != "0")
            yield from (f"{self.id(view)} {self.id(part) or at} {name} {value}" for name, value in stated)

    def _target(self, pointer: Xml) -> str:
        location, _, identifier = pointer.get("href", "").rpartition("#")
        folder, _, name = unquote(location).rpartition("/")
        is_here = folder in ("", ".") or (folder.startswith("platform:/resource/") and folder.endswith(self._folder))
        return identifier.partition("?")[0] if is_here and name == self.uml_name else ""

    @cached_property
    def _diagrams(self) -> dict[str, Xml]:
        return {self.id(diagram): diagram for diagram in self.diagrams()}

    @cached_property
    def _pointers(self) -> dict[str, list[Xml]]:
        found = grouped(self.root.iterfind(".//*[@href]"), self._target)
        found.pop("", None)
        return found

    @cached_property
    def _edges(self) -> dict[str, list[Xml]]:
        found: dict[str, list[Xml]] = defaultdict(list)
        for edge in self.root.iter("edges"):
            for end in {edge.get("source", ""), edge.get("target", "")} - {""}:
                found[end].append(edge)
        return found


def is_shape(view: Xml) -> bool:
    """Whether a view is a shape, and not a row or a label."""
    kind = view.get("type", "")
    return view.tag == "children" and ("_Shape" in kind or kind.endswith("_SubjectShape"))


def is_compartment(view_type: str | None) -> bool:
    return "Compartment" in (view_type or "")


def compartments(shape: Xml) -> dict[str, Xml]:
    """A shape's compartments, by their view types."""
    return {view.get("type", ""): view for view in shape.iterchildren("children") if is_compartment(view.get("type"))}


def is_stereotype_holder(view: Xml) -> bool:
    """Whether it is the invisible shape that Papyrus adds by itself, even without a stereotype."""
    return view.get("type") in ("StereotypeComment", "StereotypeCommentLink")


def box_of(view: Xml, insets: Mapping[str, Point] | None = None) -> Box:
    """A shape's box in the diagram's coordinates. `insets` tell, by view type, where a shape's content starts."""
    box = own_box(view)
    for outer in filter(is_shape, view.iterancestors()):
        corner, inset = offset_of(outer), (insets or {}).get(outer.get("type", ""), Point(0, 0))
        box.x, box.y = box.x + corner.x + inset.x, box.y + corner.y + inset.y
    return box


def own_box(view: Xml) -> Box:
    """A shape's box within what holds it. Where Papyrus decides the size, it is a generous guess."""
    bounds = view.find("layoutConstraint")
    given = {name: _number(bounds, name) for name in ("x", "y", "width", "height")}
    rows = sum(not is_shape(row) for row in view.iterfind("children/children"))
    width = given["width"] if given["width"] > 0 else _ROW_WIDTH if rows else 2 * _LEAST_SIZE["width"]
    height = given["height"] if given["height"] > 0 else _LEAST_SIZE["height"] + rows * _ROW_HEIGHT
    return Box(given["x"], given["y"], width, height)


def offset_of(label: Xml) -> Point:
    location = label.find("layoutConstraint")
    return Point(_number(location, "x"), _number(location, "y"))


def _number(bounds: Xml | None, name: str) -> int:
    text = "" if bounds is None else bounds.get(name, "")
    return int(text) if text.removeprefix("-").isdecimal() else 0
