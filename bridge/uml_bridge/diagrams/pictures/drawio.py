"""Class diagrams as a draw.io file: a page each, in the editable shapes of its UML library."""

from collections.abc import Iterator, Sequence
from itertools import count

from uml_bridge.diagrams.drawing import Box, Diagram, Edge, EdgeLabel, Point, Row, Shape, length_of, point_along
from uml_bridge.diagrams.measuring import FONT_SIZE, PADDING, ROW_HEIGHT, heading_height
from uml_bridge.uml.members import member_text
from uml_bridge.xmi.nodes import Node

# No style says html=1, so a label is plain text whatever it holds.
_CLASS = (
    "swimlane;align=center;verticalAlign=top;childLayout=stackLayout;horizontal=1;horizontalStack=0;resizeParent=1;"
    "resizeParentMax=1;resizeLast=0;collapsible=1;marginBottom=0;swimlaneFillColor=default;"
)
_ROW = (
    "text;strokeColor=none;fillColor=none;align=left;verticalAlign=middle;spacingLeft=4;spacingRight=4;overflow=hidden;"
    "rotatable=0;points=[[0,0.5],[1,0.5]];portConstraint=eastwest;"
)
_DIVIDER = "line;strokeWidth=1;fillColor=none;rotatable=0;points=[];portConstraint=eastwest;strokeColor=inherit;"
_LABEL = f"edgeLabel;resizable=0;align=center;verticalAlign=middle;labelBackgroundColor=none;fontSize={FONT_SIZE};"
_ARROWS = {  # the shape, and whether it is filled
    "": ("none", 0),
    "arrow": ("open", 0),
    "triangle": ("block", 0),
    "shared": ("diamondThin", 0),
    "composite": ("diamondThin", 1),
}
_BOLD, _ITALIC, _UNDERLINED = 1, 2, 4


def drawio(diagrams: Sequence[Diagram]) -> str:
    pages = [_Page(diagram).node(f"page-{number}") for number, diagram in enumerate(diagrams, 1)]
    return Node("mxfile", {"host": "uml-bridge"}, pages).document()


def _node(tag: str, *children: Node, role: str | None = None, **attributes: object) -> Node:
    return Node(tag, {**{name: str(value) for name, value in attributes.items()}, "as": role}, list(children))


def _point(point: Point, role: str | None = None) -> Node:
    return _node("mxPoint", x=point.x, y=point.y, role=role)


class _Page:
    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram
        self._numbers = count(2)
        self._ids = {shape: next(self._numbers) for shape in diagram.shapes}

    def node(self, identifier: str) -> Node:
        diagram = self._diagram
        cells = [_node("mxCell", id=0), _node("mxCell", id=1, parent=0)]
        cells += [cell for shape in diagram.shapes for cell in self._shape(shape)]
        cells += [cell for edge in diagram.edges for cell in self._edge(edge)]
        page = _node("mxGraphModel", _node("root", *cells), grid=1, gridSize=10, page=0)
        return _node("diagram", page, id=identifier, name=diagram.name)

    def _shape(self, shape: Shape) -> Iterator[Node]:
        key, width = self._ids[shape], shape.box.width
        y = heading_height(shape.keyword, shape.note)
        heading = "\n".join(filter(None, (shape.keyword, shape.name, shape.note)))
        emphasis = _BOLD | (_ITALIC if shape.element.isAbstract else 0)
        yield _vertex(key, 1, heading, f"{_CLASS}startSize={y};fontStyle={emphasis};", shape.box)
        for at, rows in enumerate(shape.compartments):
            if at:
                yield _vertex(next(self._numbers), key, "", _DIVIDER, Box(0, y, width, 2 * PADDING))
                y += 2 * PADDING
            for row in rows:
                text = " ".join(member_text(row.element, after_visibility=" ").split())  # a picture's row may be cut
                style = f"{_ROW}fontStyle={_emphasis(row)};"
                yield _vertex(next(self._numbers), key, text, style, Box(0, y, width, ROW_HEIGHT))
                y += ROW_HEIGHT

    def _edge(self, edge: Edge) -> Iterator[Node]:
        key, points = next(self._numbers), edge.points
        style = f"edgeStyle=orthogonalEdgeStyle;rounded=0;dashed={int(edge.is_dashed)};"
        for side, joint, end, point in (
            ("start", "exit", edge.source, points[0]),
            ("end", "entry", edge.target, points[-1]),
        ):
            arrow, is_filled = _ARROWS[end.mark]
            style += f"{side}Arrow={arrow};{side}Fill={is_filled};{side}Size=14;{_joint(joint, end.shape.box, point)}"
        yield _line(key, self._ids[edge.source.shape], self._ids[edge.target.shape], style, points[1:-1])
        for place, anchor, labels in (
            (-1, points[0], edge.source.labels),
            (0, _middle(points), [edge.name] if edge.name else []),
            (1, points[-1], edge.target.labels),
        ):
            yield from (self._label(key, label, place, anchor) for label in labels)
        if edge.tether:  # draw.io joins a line to the middle of another
            style = "dashed=1;startArrow=none;endArrow=none;rounded=0;"
            yield _line(next(self._numbers), self._ids[edge.tether.end.shape], key, style, [])

    def _label(self, edge: int, label: EdgeLabel, place: int, anchor: Point) -> Node:
        offset = Point(label.box.centre.x - anchor.x, label.box.centre.y - anchor.y)
        geometry = _node("mxGeometry", _point(offset, "offset"), x=place, relative=1, role="geometry")
        key = next(self._numbers)
        return _node("mxCell", geometry, id=key, value=label.text, style=_LABEL, vertex=1, connectable=0, parent=edge)


def _vertex(key: int, parent: int, text: str, style: str, box: Box) -> Node:
    geometry = _node("mxGeometry", x=box.x, y=box.y, width=box.width, height=box.height, role="geometry")
    return _node("mxCell", geometry, id=key, value=text, style=style, vertex=1, parent=parent)


def _line(key: int, source: int, target: int, style: str, bends: list[Point]) -> Node:
    geometry = _node("mxGeometry", _node("Array", *map(_point, bends), role="points"), relative=1, role="geometry")
    return _node("mxCell", geometry, id=key, style=style, edge=1, parent=1, source=source, target=target)


def _joint(prefix: str, box: Box, point: Point) -> str:
    across, down = (point.x - box.x) / box.width, (point.y - box.y) / box.height
    return f"{prefix}X={across:.4f};{prefix}Y={down:.4f};{prefix}Perimeter=0;"


def _emphasis(row: Row) -> int:
    is_abstract, is_static = (getattr(row.element, flag, False) for flag in ("isAbstract", "isStatic"))
    return (_ITALIC if is_abstract else 0) | (_UNDERLINED if is_static else 0)


def _middle(points: list[Point]) -> Point:
    """Half-way along the line, where draw.io anchors a label."""
    (x, y), _ = point_along(points, length_of(points) / 2)
    return Point(round(x), round(y))
