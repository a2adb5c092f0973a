"""Use-case diagrams as a standalone picture, in the manner of the class diagrams."""

from collections.abc import Sequence

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Diagram, Shape
from uml_bridge.diagrams.pictures.svg import picture
from uml_bridge.diagrams.pictures.svg_parts import (
    CLASS_FILL,
    INK,
    LINE,
    PAPER,
    edge_picture,
    element_group,
    rectangle_of,
    svg_node,
    text_node,
)
from uml_bridge.usecases.output.layout import HEAD, name_box, name_lines
from uml_bridge.xmi.nodes import Node

_STICK_FIGURE = "M15 14V33M0 21H30M2 50L15 33L28 50"


def use_case_svg(diagrams: Sequence[Diagram]) -> str:
    return picture(diagrams, _parts)


def _parts(diagram: Diagram) -> list[Node]:
    boundary, *shapes = diagram.shapes
    figures = [_actor(one, boundary.box) if isinstance(one.element, uml.Actor) else _ellipse(one) for one in shapes]
    return [_boundary(boundary), *figures, *map(edge_picture, diagram.edges)]


def _boundary(shape: Shape) -> Node:
    box = shape.box
    title = text_node(shape.name, box.centre.x, box.y, HEAD, text_anchor="middle", font_weight="bold")
    return element_group("boundary", shape.element, rectangle_of(box, box.y, box.height, fill=PAPER, stroke=INK), title)


def _ellipse(shape: Shape) -> Node:
    (x, y), lines = shape.box.centre, name_lines(shape.name)
    radii = {"rx": shape.box.width // 2, "ry": shape.box.height // 2}
    top = y - LINE_HEIGHT * len(lines) // 2
    texts = [
        text_node(line, x, top + at * LINE_HEIGHT, LINE_HEIGHT, text_anchor="middle") for at, line in enumerate(lines)
    ]
    outline = svg_node("ellipse", cx=x, cy=y, **radii, fill=CLASS_FILL, stroke=LINE)
    return element_group("shape", shape.element, outline, *texts)


def _actor(shape: Shape, boundary: Box) -> Node:
    name = name_box(shape, boundary)
    strokes = svg_node("circle", cx=15, cy=7, r=7), svg_node("path", d=_STICK_FIGURE)
    figure = svg_node("g", *strokes, fill="none", stroke=INK, transform=f"translate({shape.box.x} {shape.box.y})")
    title = text_node(shape.name, name.centre.x, name.y, name.height, text_anchor="middle")
    return element_group("shape", shape.element, figure, title)
