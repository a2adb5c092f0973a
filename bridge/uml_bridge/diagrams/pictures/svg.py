"""Class diagrams as one standalone picture. Each shape, row, edge and association end is a group with a `data-id`."""

from collections.abc import Callable, Iterator, Sequence

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Diagram, Point, Shape
from uml_bridge.diagrams.layout.arranging import MARGIN
from uml_bridge.diagrams.layout.packing import GAP, in_rows
from uml_bridge.diagrams.measuring import (
    FONT_SIZE,
    PADDING,
    ROW_HEIGHT,
    compartment_height,
    heading_height,
    text_width,
)
from uml_bridge.diagrams.pictures.svg_parts import (
    CLASS_FILL,
    FRAME,
    LINE,
    PAPER,
    REFERENCE_FILL,
    diagram_group,
    edge_picture,
    element_group,
    rectangle_of,
    sheet,
    svg_node,
    text_node,
)
from uml_bridge.xmi.nodes import Node

_FAINT = "#616e7c"
_TYPE_FILL = "#e2f0dc"
_TITLE_HEIGHT = 28


def svg(diagrams: Sequence[Diagram]) -> str:
    return picture(diagrams, lambda diagram: [*map(edge_picture, diagram.edges), *map(_shape, diagram.shapes)])


def picture(diagrams: Sequence[Diagram], draw: Callable[[Diagram], list[Node]]) -> str:
    """Diagrams of any kind as one SVG picture. If there are several, each gets a frame and a title."""
    is_framed = len(diagrams) > 1
    sizes = [_framed_size(diagram) if is_framed else (diagram.width, diagram.height) for diagram in diagrams]
    border = GAP if is_framed else 0
    corners = [Point(x + border, y + border) for x, y in in_rows(sizes)]
    boxes = [Box(*corner, *size) for corner, size in zip(corners, sizes, strict=True)]
    width, height = max(box.right for box in boxes) + border, max(box.bottom for box in boxes) + border
    parts = (_diagram(diagram, draw(diagram), box, is_framed) for diagram, box in zip(diagrams, boxes, strict=True))
    return sheet(width, height, *parts)


def _framed_size(diagram: Diagram) -> tuple[int, int]:
    return max(diagram.width, 2 * text_width(diagram.name) + MARGIN), diagram.height + _TITLE_HEIGHT


def _diagram(diagram: Diagram, parts: list[Node], box: Box, is_framed: bool) -> Node:
    if is_framed:
        frame = svg_node("rect", y=-_TITLE_HEIGHT, width=box.width, height=box.height, fill="none", stroke=FRAME)
        title = text_node(
            diagram.name, MARGIN // 2, -_TITLE_HEIGHT, _TITLE_HEIGHT + 8, font_size=16, font_weight="bold"
        )
        parts = [frame, title, *parts]
    return diagram_group(box.x, box.y + (_TITLE_HEIGHT if is_framed else 0), *parts)


def _shape(shape: Shape) -> Node:
    box = shape.box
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
