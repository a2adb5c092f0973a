"""Draws new elements on the diagrams of an existing `.notation`: beside their neighbours, or on a new diagram."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from uml_bridge import uml
from uml_bridge.diagrams.classes import class_shape, edges_of, has_box
from uml_bridge.diagrams.drawing import Box, Diagram, Edge, Shape
from uml_bridge.diagrams.grouping import Groups
from uml_bridge.diagrams.layout.arranging import MARGIN, arrange
from uml_bridge.diagrams.layout.flanks import flank_width
from uml_bridge.diagrams.measuring import PADDING, one_line
from uml_bridge.diagrams.papyrus.canvas import Canvas, LabelTexts
from uml_bridge.diagrams.papyrus.class_views import compartment_type, edge_views, row_view, shape_view
from uml_bridge.diagrams.papyrus.existing import compartments, is_shape
from uml_bridge.diagrams.papyrus.notation import class_diagram_view
from uml_bridge.diagrams.papyrus.view_edits import Amendment
from uml_bridge.diagrams.papyrus.views import id_of
from uml_bridge.diagrams.splitting import MOST_SHAPES, split
from uml_bridge.groups import grouped
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import last_child

_FEW = 5  # new shapes that even a full diagram, or one of the user's own, takes in
_SLACK = 2 * PADDING  # a box is drawn with this much more height than Papyrus needs


@dataclass(frozen=True)
class Additions:
    elements: list[uml.Element]
    package: uml.Element  # owns a new diagram
    name: str  # of a new diagram
    kin: set[str]  # ids of the elements that came from the same text
    hidden: set[str]  # ids of the elements that the user has taken off the diagrams
    untouched: set[str]  # ids of the elements whose views are as we drew them
    label_texts: LabelTexts


def extend(amendment: Amendment, additions: Additions) -> None:
    _Extension(amendment, additions).draw()


class _Extension:
    def __init__(self, amendment: Amendment, additions: Additions) -> None:
        self.amendment, self.additions, self.notation = amendment, additions, amendment.notation
        self.new = set(additions.elements)
        self.shapes: dict[uml.Element, Shape] = {}
        self.canvases: dict[Xml, Canvas] = {}
        self.added: dict[Xml, dict[uml.Element, tuple[str, Box]]] = defaultdict(dict)  # the new shapes of each diagram

    def draw(self) -> None:
        rows = grouped(filter(_is_row, self.additions.elements), lambda row: row.eContainer())
        for owner in rows:
            self._add_rows(owner, rows[owner])
        unplaced: list[Diagram] = []
        for group in self._groups():
            if (canvas := self._canvas_for(group)) is None:
                unplaced.append(group)
            else:
                self._add_group(canvas, group)
        if unplaced:
            self._add_diagrams(unplaced)

    def _add_rows(self, owner: uml.Element, rows: list[uml.Element]) -> None:
        for shape in filter(is_shape, self.notation.views(owner.id)):
            # Found by its end, as a shape inside a package, or one that is just being recast, has another type.
            found = {kind.removesuffix("_CN").partition("_")[2]: view for kind, view in compartments(shape).items()}
            for row in rows:
                compartment = found.get(compartment_type(row).partition("_")[2])
                if compartment is not None and (
                    compartment.get("visible") != "false" or len(compartment.findall("children"))
                ):
                    view = row_view(row, self.notation.id(shape), self.notation.uml_name)
                    self.amendment.add_new(compartment, view, after=last_child(compartment, "eAnnotations", "children"))
            self._make_room(owner, shape)

    def _make_room(self, owner: uml.Element, shape: Xml) -> None:
        """Grows a box for its new rows, unless someone has arranged it or its edges. Papyrus hides what overflows."""
        bounds, diagram = shape.find("layoutConstraint"), shape.getparent()
        links = filter(None, map(self.notation.shown, self.notation.edges_at(shape)))
        if bounds is None or diagram is None or not self.additions.untouched.issuperset([owner.id, *links]):
            return
        canvas = self._canvas(diagram)
        box, needed = canvas.box_of[shape], class_shape(owner).box.height
        is_full = any(view.get("visible") != "false" for view in compartments(shape).values())
        if is_full and needed > box.height + _SLACK and canvas.is_clear(replace(box, height=needed), box):
            box.height = needed
            self.amendment.splicer.set(bounds, "height", str(needed))

    def _shape(self, classifier: uml.Element) -> Shape:
        if classifier not in self.shapes:
            self.shapes[classifier] = class_shape(classifier)
        return self.shapes[classifier]

    def _is_fresh(self, shape: Shape) -> bool:
        return shape.element in self.new and not any(map(is_shape, self.notation.views(shape.element.id)))

    def _groups(self) -> list[Diagram]:
        """New shapes that are tied to each other, each group with its edges. An edge alone is a group too."""
        elements = self.additions.elements
        boxed = [
            self._shape(found) for found in elements if has_box(found) and not isinstance(found, uml.PrimitiveType)
        ]
        fresh = list(filter(self._is_fresh, boxed))
        owners = dict.fromkeys(found if isinstance(found, uml.Classifier) else found.eContainer() for found in elements)
        drawn = (edge for owner in owners if isinstance(owner, uml.Classifier) for edge in edges_of(owner, self._shape))
        edges = [
            edge for edge in drawn if edge.element in self.new and all(self._may_show(end.shape) for end in edge.ends)
        ]
        groups, is_fresh = Groups(fresh), set(fresh)
        for row in (found for found in elements if isinstance(getattr(found, "type", None), uml.DataType)):
            if (used := self.shapes.get(row.type)) in is_fresh and has_box(row.eContainer()) and used.user is None:
                used.user = self._shape(row.eContainer())
        ties = [[end.shape for end in edge.ends] for edge in edges] + [[shape, shape.user or shape] for shape in fresh]
        for tie in ties:
            for one, other in pairwise(shape for shape in tie if shape in is_fresh):
                groups.join(one, other)
        found = {leader: Diagram("", shapes, []) for leader, shapes in groups.members().items()}
        alone = []
        for edge in edges:
            if inside := [end.shape for end in edge.ends if end.shape in is_fresh]:
                found[groups.leader(inside[0])].edges.append(edge)
            else:
                alone.append(Diagram("", [], [edge]))
        return [*found.values(), *alone]

    def _may_show(self, shape: Shape) -> bool:
        return shape.element.id not in self.additions.hidden and not shape.element.href

    def _canvas(self, diagram: Xml) -> Canvas:
        if diagram not in self.canvases:
            self.canvases[diagram] = Canvas(self.notation, diagram, self.amendment.erased, self.additions.label_texts)
        return self.canvases[diagram]

    @cached_property
    def _contents(self) -> dict[Xml, set[str]]:
        return {
            diagram: {self.notation.shown(view) for view in diagram.iter("children") if is_shape(view)}
            for diagram in self.notation.class_diagrams()
        }

    def _canvas_for(self, group: Diagram) -> Canvas | None:
        """The diagram with the most neighbours of the group, and then with the most of its text."""
        neighbours = {shape.element.id for shape in _neighbours(group)}
        ranked = []
        for diagram, shown in self._contents.items():
            near, kin = len(neighbours & shown), len(self.additions.kin & shown)
            count = len(self.canvases[diagram].boxes) if diagram in self.canvases else len(shown)
            has_room = len(group.shapes) <= _FEW or (kin and count + len(group.shapes) <= MOST_SHAPES)
            if has_room and (near or (kin and count < MOST_SHAPES)):
                ranked.append(((near, kin), diagram))
        return self._canvas(max(ranked, key=lambda entry: entry[0])[1]) if ranked else None

    def _add_group(self, canvas: Canvas, group: Diagram) -> None:
        view_ids = self._stand_ins(canvas, group)
        inner = [edge for edge in group.edges if all(end.shape not in view_ids for end in edge.ends)]
        anchors = [canvas.views[shape.element.id] for shape in _neighbours(group) if shape.element.id in canvas.views]
        outer = [edge for edge in group.edges if edge not in inner]
        if group.shapes:
            _settle(Diagram("", group.shapes, inner), canvas, [canvas.box_of[view] for view in anchors], outer)
        for edge in outer:
            canvas.connect(edge)
        shapes = [shape_view(shape, self.notation.id(canvas.diagram), self.notation.uml_name) for shape in group.shapes]
        view_ids |= dict(zip(group.shapes, map(id_of, shapes), strict=True))
        edges = [view for edge in group.edges for view in edge_views(edge, view_ids, self.notation.uml_name)]
        self.amendment.make_ids_new([*shapes, *edges])
        for shape, view in zip(group.shapes, shapes, strict=True):
            self.added[canvas.diagram][shape.element] = id_of(view), shape.box
        self._insert(canvas.diagram, shapes, edges, anchors)

    def _stand_ins(self, canvas: Canvas, group: Diagram) -> dict[Shape, str]:
        """Points the edges at the shapes that the diagram has. A class that it lacks joins the group."""
        view_ids: dict[Shape, str] = {}
        local: dict[uml.Element, Shape] = {shape.element: shape for shape in group.shapes}
        for end in (end for edge in group.edges for end in edge.ends):
            element = end.shape.element
            if element not in local:
                local[element] = class_shape(element)
                if (view := canvas.views.get(element.id)) is not None:
                    view_ids[local[element]], local[element].box = self.notation.id(view), canvas.box_of[view]
                elif element in self.added[canvas.diagram]:
                    view_ids[local[element]], local[element].box = self.added[canvas.diagram][element]
                else:
                    group.shapes.append(local[element])
            end.shape = local[element]
        return view_ids

    def _insert(self, diagram: Xml, shapes: list[Node], edges: list[Node], anchors: list[Xml]) -> None:
        """Writes the new views beside a neighbour's, so that two git branches write at different places."""
        tops, lines = list(diagram.iterchildren("children")), list(diagram.iterchildren("edges"))
        salt = int.from_bytes(derived_id(*map(id_of, (*shapes, *edges))).encode())
        anchor = next((view for view in anchors if view in tops), tops[salt % len(tops)])
        own = [edge for edge in self.notation.edges_at(anchor) if edge.get("source") == self.notation.id(anchor)]
        for shape in shapes:
            self.amendment.add(diagram, shape, after=anchor)
        for edge in edges:
            # With no edge of its own to follow, beside the shape: a loader takes a view's children in any order.
            self.amendment.add(diagram, edge, after=next((line for line in own if line in lines), anchor))

    def _add_diagrams(self, groups: list[Diagram]) -> None:
        edges = [edge for group in groups for edge in group.edges]
        own = [shape for group in groups for shape in group.shapes]
        shapes = dict.fromkeys(own + [end.shape for edge in edges for end in edge.ends])
        nodes = []
        for diagram in split(one_line(self.additions.name), list(shapes), edges):
            diagram.name = self.amendment.diagram_name(diagram.name)
            arrange(diagram)
            nodes.append(class_diagram_view(self.additions.package, diagram, self.notation.uml_name))
        self.amendment.add_diagrams(nodes)


def _is_row(element: uml.Element) -> bool:
    is_attribute = isinstance(element, uml.Property) and element.association is None
    return is_attribute or isinstance(element, uml.Operation | uml.EnumerationLiteral)


def _neighbours(group: Diagram) -> list[Shape]:
    linked = [*(end.shape for edge in group.edges for end in edge.ends), *(shape.user for shape in group.shapes)]
    members = set(group.shapes)
    return [shape for shape in dict.fromkeys(linked) if shape and shape not in members]


def _settle(block: Diagram, canvas: Canvas, near: list[Box], outer: list[Edge]) -> None:
    """Lays the new shapes out among themselves, and moves them as one into space that leaves room for `outer`."""
    arrange(block)
    size = Box(width=block.width - 2 * MARGIN, height=block.height - 2 * MARGIN)
    corner = canvas.place(size, near, flank_width(outer))
    block.move(corner.x - MARGIN, corner.y - MARGIN)
    canvas.lines += [box for line in block.lines for box in Box.along(line)]
    canvas.labels += [label.box for edge in block.edges for label in edge.labels]
    canvas.boxes += [shape.box for shape in block.shapes]
