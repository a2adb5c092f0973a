"""Gives every shape, edge and label of a class diagram its place."""

from collections import Counter
from collections.abc import Iterator

from uml_bridge.diagrams.drawing import Box, Diagram, Point, Shape
from uml_bridge.diagrams.grouping import Groups
from uml_bridge.diagrams.layout.layers import Layers
from uml_bridge.diagrams.layout.levels import levels_from
from uml_bridge.diagrams.layout.packing import free_place
from uml_bridge.diagrams.layout.routing import route

MARGIN = 24

_TRIES = 5
_CROSSING = 500  # is as bad as this many pixels of line
_LAYER_HEIGHT = 90


def arrange(diagram: Diagram) -> None:
    """Lays out a diagram. For each connected part, it keeps the best of several layouts."""
    parts = sorted(_connected(diagram), key=lambda part: (-len(part.edges), bool(part.shapes[0].user)))
    placed: set[Shape] = set()
    boxes: list[Box] = []
    lines: list[Box] = []
    for part in parts:
        if part.edges:
            route(min(_candidates(part), key=_ugliness))
        extent, user = _extent(part), part.shapes[0].user
        corner = free_place(extent, beside=boxes, lines=lines, near=user.box.centre if user in placed else None)
        part.move(corner.x - extent.x, corner.y - extent.y)
        placed.update(part.shapes)
        boxes += [shape.box for shape in part.shapes]
        lines += [label.box for edge in part.edges for label in edge.labels]
        lines += [box for line in part.lines for box in Box.along(line)]
    whole = _extent(diagram)
    diagram.move(MARGIN - whole.x, MARGIN - whole.y)
    diagram.width, diagram.height = whole.width + 2 * MARGIN, whole.height + 2 * MARGIN


def _connected(diagram: Diagram) -> list[Diagram]:
    groups = Groups(diagram.shapes)
    for edge in diagram.edges:
        for end in edge.ends:
            groups.join(edge.source.shape, end.shape)
    parts = {leader: Diagram("", shapes, []) for leader, shapes in groups.members().items()}
    for edge in diagram.edges:
        parts[groups.leader(edge.source.shape)].edges.append(edge)
    return list(parts.values())


def _candidates(part: Diagram) -> Iterator[Layers]:
    degrees = Counter(end.shape for edge in part.edges for end in edge.ends)
    tried: list[dict[Shape, int]] = []
    for first, _ in degrees.most_common(_TRIES):
        if (levels := levels_from(first, part.shapes, part.edges)) not in tried:
            tried.append(levels)
            yield Layers(levels, part.edges)


def _ugliness(layers: Layers) -> float:
    spans = [(upper.vertex, lower.vertex) for layer in layers.rows for upper, lower in layers.spans(layer)]
    length = sum(max(0, a.x - b.x - b.width, b.x - a.x - a.width) + _LAYER_HEIGHT for a, b in spans)
    width = max(v.x + v.width for v in layers.vertices) - min(v.x for v in layers.vertices)
    detours = sum(legs[0].goes_down == legs[1].goes_down for legs in layers.legs.values())
    return (
        _CROSSING * (layers.crossings() + detours / 2) + length + 2 * max(width, 1.4 * _LAYER_HEIGHT * len(layers.rows))
    )


def _extent(diagram: Diagram) -> Box:
    points = [point for line in diagram.lines for point in line]
    points += [corner for box in diagram.boxes for corner in box.corners]
    return Box.around(points or [Point(0, 0)])
