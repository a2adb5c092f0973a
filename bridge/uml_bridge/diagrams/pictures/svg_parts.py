"""What the pictures of classes and of activities share: the sheet, the colours, text, figures and edges."""

from dataclasses import replace
from itertools import pairwise
from math import atan2, degrees

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Edge, EdgeLabel, Point
from uml_bridge.diagrams.measuring import FONT_SIZE, READING_MARK_WIDTH, text_width
from uml_bridge.xmi.nodes import Node

FONTS = "Arial, 'Liberation Sans', Helvetica, 'DejaVu Sans', 'Noto Sans', FreeSans, Cantarell, Ubuntu, sans-serif"

INK, LINE, FRAME, PAPER = "#1f2933", "#52606d", "#cbd2d9", "#ffffff"
CLASS_FILL, REFERENCE_FILL = "#dbe9f6", "#eef0f2"

# Each points along the x axis, with its tip at the origin.
_MARKS = {
    "arrow": ("M-10 -5L0 0L-10 5", "none"),
    "triangle": ("M0 0L-13 -7V7Z", PAPER),
    "shared": ("M0 0L-8 -5L-16 0L-8 5Z", PAPER),
    "composite": ("M0 0L-8 -5L-16 0L-8 5Z", LINE),
}


def sheet(width: int, height: int, *diagrams: Node) -> str:
    """The SVG document. It has no XML declaration, so that a page can embed it."""
    paper = svg_node("rect", width=width, height=height, fill=PAPER)
    size = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    style = {"font-family": FONTS, "font-size": FONT_SIZE, "fill": INK}
    return "\n".join(
        [*svg_node("svg", paper, *diagrams, xmlns="http://www.w3.org/2000/svg", **size, **style).lines(), ""]
    )


def diagram_group(x: int, y: int, *children: Node) -> Node:
    # Half a pixel puts lines of one pixel on the screen's own.
    return svg_node("g", *children, class_="diagram", transform=f"translate({x + 0.5} {y + 0.5})")


def svg_node(tag: str, *children: Node, **attributes: object) -> Node:
    given = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items() if value is not None}
    return Node(tag, dict(given), list(children))


def element_group(kind: str, element: uml.Element, *children: Node) -> Node:
    return svg_node("g", *children, class_=kind, data_id=getattr(element, "id", None))


def text_node(text: str, x: int, top: int, height: int, **style: object) -> Node:
    node = svg_node("text", x=x, y=top + (height + FONT_SIZE) // 2 - 2, **style)
    node.text = text
    return node


def rectangle_of(box: Box, top: int, height: int, **style: object) -> Node:
    return svg_node("rect", x=box.x, y=top, width=box.width, height=height, **style)


def diamond_in(box: Box) -> Node:
    x, y = box.centre
    corners = [Point(x, box.y), Point(box.right, y), Point(x, box.bottom), Point(box.x, y)]
    return svg_node("polygon", points=point_list(corners), fill=PAPER, stroke=LINE)


def edge_picture(edge: Edge) -> Node:
    points = edge.points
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


def _label(label: EdgeLabel, **style: object) -> Node:
    if label.is_flush_right:
        return text_node(label.text, label.box.right, label.box.y, LINE_HEIGHT, text_anchor="end", **style)
    return text_node(label.text, label.box.x, label.box.y, LINE_HEIGHT, **style)


def _name(edge: Edge, name: EdgeLabel) -> list[Node]:
    """An association's name, with UML's small triangle for the direction of reading."""
    if edge.source.element is None:
        lines = enumerate(name.text.split("\n"))  # a guard may have several
        boxes = ((line, replace(name.box, y=name.box.y + at * LINE_HEIGHT)) for at, line in lines)
        return [_label(replace(name, text=line, box=box), font_style="italic") for line, box in boxes]
    box, width = name.box, READING_MARK_WIDTH + text_width(name.text)
    start, goal = min(pairwise(edge.points), key=lambda segment: _gap(box, Box.around(list(segment))))
    # The box may have room for a longer name, which should not lie between the text and its line.
    left = max(box.x, min((start.x + goal.x - width) // 2, box.right - width))
    mark = Point(left + 4, box.centre.y + 1)
    triangle = svg_node("path", d="M3 0L-3 -3.5V3.5Z", fill=LINE, transform=_pointing(start, goal, mark))
    return [triangle, text_node(name.text, left + READING_MARK_WIDTH, box.y, LINE_HEIGHT, font_style="italic")]


def _gap(a: Box, b: Box) -> int:
    return max(a.x - b.right, 0, b.x - a.right) + max(a.y - b.bottom, 0, b.y - a.bottom)
