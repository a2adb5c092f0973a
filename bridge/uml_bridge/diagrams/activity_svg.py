"""An activity diagram as a standalone picture, in the manner of the class diagrams."""

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Diagram, Point, Shape
from uml_bridge.diagrams.flow_routing import LANE_HEAD, is_bar, is_diamond
from uml_bridge.diagrams.measuring import FONT_SIZE
from uml_bridge.diagrams.svg import (
    CLASS_FILL,
    FONTS,
    INK,
    LINE,
    PAPER,
    REFERENCE_FILL,
    edge_picture,
    element_group,
    point_list,
    rectangle_of,
    svg_node,
    text_node,
)
from uml_bridge.xmi.nodes import Node


def activity_svg(diagram: Diagram) -> str:
    lanes = [shape for shape in diagram.shapes if isinstance(shape.element, uml.ActivityPartition)]
    nodes = [element_group("shape", shape.element, *_figure(shape)) for shape in diagram.shapes[len(lanes) :]]
    parts = [*map(_lane, lanes), *map(edge_picture, diagram.edges), *nodes]
    size = {"width": diagram.width, "height": diagram.height}
    picture = svg_node(
        "svg",
        svg_node("rect", fill=PAPER, width=diagram.width, height=diagram.height),
        svg_node("g", *parts, class_="diagram", transform="translate(0.5 0.5)"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {diagram.width} {diagram.height}",
        font_family=FONTS,
        font_size=FONT_SIZE,
        fill=INK,
        **size,
    )
    return "\n".join([*picture.lines(), ""])


def _lane(shape: Shape) -> Node:
    box = shape.box
    head = rectangle_of(box, box.y, LANE_HEAD, fill=REFERENCE_FILL)
    title = text_node(shape.name, box.centre.x, box.y, LANE_HEAD, text_anchor="middle", font_weight="bold")
    return element_group(
        "lane", shape.element, head, title, rectangle_of(box, box.y, box.height, fill="none", stroke="#cbd2d9")
    )


def _figure(shape: Shape) -> list[Node]:
    box, (x, y) = shape.box, shape.box.centre
    if isinstance(shape.element, uml.OpaqueAction):
        outline = rectangle_of(box, box.y, box.height, rx=10, fill=CLASS_FILL, stroke=LINE)
        return [outline, text_node(shape.name, x, box.y, box.height, text_anchor="middle")]
    if is_diamond(shape):
        corners = [Point(x, box.y), Point(box.right, y), Point(x, box.bottom), Point(box.x, y)]
        return [svg_node("polygon", points=point_list(corners), fill=PAPER, stroke=LINE)]
    if is_bar(shape):
        return [rectangle_of(box, box.y, box.height)]
    radius = box.width // 2
    if isinstance(shape.element, uml.InitialNode):
        return [svg_node("circle", cx=x, cy=y, r=radius)]
    return [
        svg_node("circle", cx=x, cy=y, r=radius, fill=PAPER, stroke=INK),
        svg_node("circle", cx=x, cy=y, r=radius - 4),
    ]
