"""Diagrams as one standalone picture. Each shape, row, edge and association end is a group with a `data-id`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees

from uml_bridge import uml
from uml_bridge.diagrams.arranging import MARGIN
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Diagram, Edge, End, Label, Point, Shape
from uml_bridge.diagrams.measuring import (
    FONT_SIZE,
    PADDING,
    ROW_HEIGHT,
    compartment_height,
    heading_height,
    text_width,
)
from uml_bridge.diagrams.packing import GAP, in_rows
from uml_bridge.xmi.nodes import Node

FONTS = "Arial, 'Liberation Sans', Helvetica, 'DejaVu Sans', 'Noto Sans', FreeSans, Cantarell, Ubuntu, sans-serif"

INK = "#1f2933"
LINE = "#52606d"
_FAINT = "#616e7c"
PAPER = "#ffffff"
CLASS_FILL, _TYPE_FILL, REFERENCE_FILL = "#dbe9f6", "#e2f0dc", "#eef0f2"
_TITLE_HEIGHT = 28
# Each points along the x axis, with its tip at the origin.
_MARKS = {
    "arrow": ("M-10 -5L0 0L-10 5", "none"),
    "triangle": ("M0 0L-13 -7V7Z", PAPER),
    "shared": ("M0 0L-8 -5L-16 0L-8 5Z", PAPER),
    "composite": ("M0 0L-8 -5L-16 0L-8 5Z", LINE),
}


def svg(diagrams: Sequence[Diagram]) -> str:
    """Without an XML declaration, so that a page can hold it as it is. Several diagrams get frames and titles."""
    is_framed = len(diagrams) > 1
    sizes = [_framed_size(diagram) if is_framed else (diagram.width, diagram.height) for diagram in diagrams]
    border = GAP * is_framed
    corners = [Point(x + border, y + border) for x, y in in_rows(sizes)]
    boxes = [Box(*corner, *size) for corner, size in zip(corners, sizes, strict=True)]
    width, height = max(box.right for box in boxes) + border, max(box.bottom for box in boxes) + border
    parts = [svg_node("rect", width=width, height=height, fill=PAPER)]
    parts += [_diagram(diagram, box, is_framed) for diagram, box in zip(diagrams, boxes, strict=True)]
    size = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    style = {"font-family": FONTS, "font-size": FONT_SIZE, "fill": INK}
    return "\n".join([*svg_node("svg", *parts, xmlns="http://www.w3.org/2000/svg", **size, **style).lines(), ""])


def svg_node(tag: str, *children: Node, **attributes: object) -> Node:
    given = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items() if value is not None}
    return Node(tag, dict(given), list(children))


def element_group(kind: str, element: uml.Element, *children: Node) -> Node:
    return svg_node("g", *children, class_=kind, data_id=getattr(element, "id", None))


def text_node(text: str, x: int, top: int, height: int, **style: object) -> Node:
    node = svg_node("text", x=x, y=top + (height + FONT_SIZE) // 2 - 2, **style)
    node.text = text
    return node


def _framed_size(diagram: Diagram) -> tuple[int, int]:
    return max(diagram.width, 2 * text_width(diagram.name) + MARGIN), diagram.height + _TITLE_HEIGHT


def _diagram(diagram: Diagram, box: Box, is_framed: bool) -> Node:
    parts = [*map(edge_picture, diagram.edges), *map(_shape, diagram.shapes)]
    if is_framed:
        frame = svg_node("rect", y=-_TITLE_HEIGHT, width=box.width, height=box.height, fill="none", stroke="#cbd2d9")
        title = text_node(
            diagram.name, MARGIN // 2, -_TITLE_HEIGHT, _TITLE_HEIGHT + 8, font_size=16, font_weight="bold"
        )
        parts = [frame, title, *parts]
    # Half a pixel puts lines of one pixel on the screen's own.
    place = f"translate({box.x + 0.5} {box.y + _TITLE_HEIGHT * is_framed + 0.5})"
    return svg_node("g", *parts, class_="diagram", transform=place)


def _shape(shape: Shape) -> Node:
    box = shape.box
    if shape.outline == "diamond":
        x, y = box.centre
        corners = [Point(x, box.y), Point(box.right, y), Point(x, box.bottom), Point(box.x, y)]
        return element_group(
            "shape", shape.element, svg_node("polygon", points=point_list(corners), fill=PAPER, stroke=LINE)
        )
    heading = heading_height(shape.keyword, shape.note)
    parts = [rectangle_of(box, box.y, box.height, fill=PAPER), rectangle_of(box, box.y, heading, fill=_fill(shape))]
    parts += _heading(shape)
    y = box.y + heading
    for rows in shape.compartments:
        parts.append(svg_node("path", d=f"M{box.x} {y}H{box.right}", stroke=LINE))
        for number, row in enumerate(rows):
            top = y + PADDING + ROW_HEIGHT * number
            area = rectangle_of(box, top, ROW_HEIGHT, fill="none", pointer_events="all")
            text = text_node(row.text, box.x + PADDING + 2, top, ROW_HEIGHT, **_emphasis(row.element))
            parts.append(element_group("row", row.element, area, text))
        y += compartment_height(rows)
    dashes = "5 3" if shape.is_outside else None
    outline = rectangle_of(box, box.y, box.height, fill="none", stroke=LINE, stroke_dasharray=dashes)
    return element_group("shape", shape.element, *parts, outline)


def rectangle_of(box: Box, top: int, height: int, **style: object) -> Node:
    return svg_node("rect", x=box.x, y=top, width=box.width, height=height, **style)


def _fill(shape: Shape) -> str:
    if shape.is_reference or shape.is_outside:
        return REFERENCE_FILL
    return _TYPE_FILL if isinstance(shape.element, uml.DataType) else CLASS_FILL


def _emphasis(element: uml.Element) -> dict[str, object]:
    return {
        "font_style": "italic" if getattr(element, "isAbstract", False) else None,
        "text_decoration": "underline" if getattr(element, "isStatic", False) else None,
    }


def _heading(shape: Shape) -> Iterator[Node]:
    remark: dict[str, object] = {"fill": _FAINT, "font_size": FONT_SIZE - 1}
    name: dict[str, object] = {"font_weight": "bold", **_emphasis(shape.element)}
    y = shape.box.y + PADDING
    for text, height, style in (
        (shape.keyword, LINE_HEIGHT, remark),
        (shape.name or " ", ROW_HEIGHT, name),
        (shape.note, LINE_HEIGHT, remark),
    ):
        if text:
            yield text_node(text, shape.box.centre.x, y, height, text_anchor="middle", **style)
            y += height


def edge_picture(edge: Edge) -> Node:
    points = [_on_outline(edge.source, edge.points[0]), *edge.points[1:-1], _on_outline(edge.target, edge.points[-1])]
    # Drawn from the target, so that the dashes of edges that share a trunk coincide.
    parts = [*_line(points[::-1], edge.is_dashed), *(_line(edge.tether.points, True) if edge.tether else ())]
    for end, tip, before in ((edge.source, points[0], points[1]), (edge.target, points[-1], points[-2])):
        if end.mark:
            path, fill = _MARKS[end.mark]
            parts.append(svg_node("path", d=path, fill=fill, stroke=LINE, transform=_pointing(before, tip, tip)))
        if end.labels:
            parts.append(element_group("end", end.element, *(_label(label) for label in end.labels)))
    if edge.name:
        parts += _name(edge, edge.name)
    return element_group("edge", edge.element, *parts)


def _on_outline(end: End, point: Point) -> Point:
    """Lines end on a shape's box, which a diamond does not fill."""
    box = end.shape.box
    if end.shape.outline == "box":
        return point
    depth = abs(point.x - box.centre.x) * box.height // box.width
    return Point(point.x, point.y + depth if point.y == box.y else point.y - depth)


def _line(points: list[Point], is_dashed: bool) -> list[Node]:
    """The line, and a broad invisible one that is easy to click."""
    listed = point_list(points)
    return [
        svg_node("polyline", points=listed, fill="none", stroke=LINE, stroke_dasharray="6 4" if is_dashed else None),
        svg_node("path", d=f"M{listed}", fill="none", stroke_width=9, pointer_events="stroke"),
    ]


def point_list(points: list[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def _pointing(start: Point, goal: Point, at: Point) -> str:
    return f"translate({at.x} {at.y}) rotate({round(degrees(atan2(goal.y - start.y, goal.x - start.x)))})"


def _label(label: Label, indent: int = 0, **style: object) -> Node:
    if label.is_flush_right:
        return text_node(label.text, label.box.right, label.box.y, LINE_HEIGHT, text_anchor="end", **style)
    return text_node(label.text, label.box.x + indent, label.box.y, LINE_HEIGHT, **style)


def _name(edge: Edge, name: Label) -> list[Node]:
    """With UML's small triangle for the direction in which to read it."""
    if edge.source.element is None:
        return [_label(name, font_style="italic")]
    mark = Point(name.box.x + 4, name.box.centre.y + 1)
    start, goal = min(pairwise(edge.points), key=lambda segment: _distance(mark, Box.around(list(segment))))
    triangle = svg_node("path", d="M3 0L-3 -3.5V3.5Z", fill=LINE, transform=_pointing(start, goal, mark))
    return [triangle, _label(name, name.box.width - text_width(name.text), font_style="italic")]


def _distance(point: Point, box: Box) -> int:
    return max(box.x - point.x, 0, point.x - box.right) + max(box.y - point.y, 0, point.y - box.bottom)
