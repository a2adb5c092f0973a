"""An activity diagram as a standalone picture, in the manner of the class diagrams."""

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Diagram, Point, Shape
from uml_bridge.diagrams.flow_routing import LANE_HEAD, is_bar, is_diamond
from uml_bridge.diagrams.measuring import FONT_SIZE
from uml_bridge.diagrams.svg import (
    _CLASS_FILL,
    _INK,
    _LINE,
    _PAPER,
    _REFERENCE_FILL,
    FONTS,
    _edge,
    _group,
    _listed,
    _node,
    _rectangle,
    _text,
)
from uml_bridge.xmi.nodes import Node


def activity_svg(diagram: Diagram) -> str:
    lanes = [shape for shape in diagram.shapes if isinstance(shape.element, uml.ActivityPartition)]
    nodes = [_group("shape", shape.element, *_figure(shape)) for shape in diagram.shapes[len(lanes) :]]
    parts = [*map(_lane, lanes), *map(_edge, diagram.edges), *nodes]
    size = {"width": diagram.width, "height": diagram.height}
    picture = _node(
        "svg",
        _node("rect", fill=_PAPER, width=diagram.width, height=diagram.height),
        _node("g", *parts, class_="diagram", transform="translate(0.5 0.5)"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {diagram.width} {diagram.height}",
        font_family=FONTS,
        font_size=FONT_SIZE,
        fill=_INK,
        **size,
    )
    return "\n".join([*picture.lines(), ""])


def _lane(shape: Shape) -> Node:
    box = shape.box
    head = _rectangle(box, box.y, LANE_HEAD, fill=_REFERENCE_FILL)
    title = _text(shape.name, box.centre.x, box.y, LANE_HEAD, text_anchor="middle", font_weight="bold")
    return _group("lane", shape.element, head, title, _rectangle(box, box.y, box.height, fill="none", stroke="#cbd2d9"))


def _figure(shape: Shape) -> list[Node]:
    box, (x, y) = shape.box, shape.box.centre
    if isinstance(shape.element, uml.OpaqueAction):
        outline = _rectangle(box, box.y, box.height, rx=10, fill=_CLASS_FILL, stroke=_LINE)
        return [outline, _text(shape.name, x, box.y, box.height, text_anchor="middle")]
    if is_diamond(shape):
        corners = [Point(x, box.y), Point(box.right, y), Point(x, box.bottom), Point(box.x, y)]
        return [_node("polygon", points=_listed(corners), fill=_PAPER, stroke=_LINE)]
    if is_bar(shape):
        return [_rectangle(box, box.y, box.height)]
    radius = box.width // 2
    if isinstance(shape.element, uml.InitialNode):
        return [_node("circle", cx=x, cy=y, r=radius)]
    return [_node("circle", cx=x, cy=y, r=radius, fill=_PAPER, stroke=_INK), _node("circle", cx=x, cy=y, r=radius - 4)]
