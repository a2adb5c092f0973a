"""Activity diagrams as a standalone picture, in the manner of the class diagrams."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Diagram, Shape
from uml_bridge.diagrams.layout.arranging import MARGIN
from uml_bridge.diagrams.measuring import ROW_HEIGHT, text_width
from uml_bridge.diagrams.pictures.svg import picture
from uml_bridge.diagrams.pictures.svg_parts import (
    CLASS_FILL,
    FRAME,
    INK,
    LINE,
    PAPER,
    REFERENCE_FILL,
    diamond_in,
    edge_picture,
    element_group,
    rectangle_of,
    svg_node,
    text_node,
)
from uml_bridge.steps.activity import conditions_of, is_use_case
from uml_bridge.steps.output.routing import LANE_HEAD, is_bar, is_diamond
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.nodes import Node

_LONGEST_LINE = 100  # characters


def activity_svg(model: uml.Element, diagrams: Sequence[Diagram]) -> str:
    """The picture of a model's activities. `diagrams` has one for each."""
    parts: dict[int, list[Node]] = {}
    sheets = []
    for activity, diagram in zip(packaged(model, uml.Activity), diagrams, strict=True):
        is_titled = len(diagrams) == 1 and is_use_case(activity)  # several get their titles with frames
        lines = [diagram.name] if is_titled else []
        for kind, constraint in conditions_of(activity):
            lines += wrap(f"«{kind}» {constraint.specificationText}", _LONGEST_LINE)
        top = ROW_HEIGHT * len(lines)
        width = max([diagram.width, *(text_width(line) + 2 * MARGIN for line in lines)])
        sheets.append(replace(diagram, width=width, height=diagram.height + top))
        flow = [svg_node("g", *_flow(diagram), transform=f"translate(0 {top})")] if lines else _flow(diagram)
        parts[id(sheets[-1])] = [*_heading(lines, is_titled=is_titled), *flow]
    return picture(sheets, lambda sheet: parts[id(sheet)])


def _heading(lines: list[str], *, is_titled: bool) -> Iterator[Node]:
    for at, line in enumerate(lines):
        weight = "bold" if is_titled and not at else None
        yield text_node(line, MARGIN, MARGIN // 2 + at * ROW_HEIGHT, ROW_HEIGHT, font_weight=weight)


def _flow(diagram: Diagram) -> list[Node]:
    lanes = [shape for shape in diagram.shapes if isinstance(shape.element, uml.ActivityPartition)]
    nodes = [element_group("shape", shape.element, *_figure(shape)) for shape in diagram.shapes[len(lanes) :]]
    return [*map(_lane, lanes), *map(edge_picture, diagram.edges), *nodes]


def _lane(shape: Shape) -> Node:
    box = shape.box
    head = rectangle_of(box, box.y, LANE_HEAD, fill=REFERENCE_FILL)
    title = text_node(shape.name, box.centre.x, box.y, LANE_HEAD, text_anchor="middle", font_weight="bold")
    return element_group(
        "lane", shape.element, head, title, rectangle_of(box, box.y, box.height, fill="none", stroke=FRAME)
    )


def _figure(shape: Shape) -> list[Node]:
    box, (x, y) = shape.box, shape.box.centre
    if isinstance(shape.element, uml.OpaqueAction):
        outline = rectangle_of(box, box.y, box.height, rx=10, fill=CLASS_FILL, stroke=LINE)
        return [outline, text_node(shape.name, x, box.y, box.height, text_anchor="middle")]
    if is_diamond(shape):
        return [diamond_in(box)]
    if is_bar(shape):
        return [rectangle_of(box, box.y, box.height)]
    radius = box.width // 2
    if isinstance(shape.element, uml.InitialNode):
        return [svg_node("circle", cx=x, cy=y, r=radius)]
    ring = svg_node("circle", cx=x, cy=y, r=radius, fill=PAPER, stroke=INK)
    if isinstance(shape.element, uml.FlowFinalNode):
        return [ring, svg_node("path", d=f"M{x - 7} {y - 7}l14 14m0 -14l-14 14", stroke=INK)]
    return [ring, svg_node("circle", cx=x, cy=y, r=radius - 4)]
