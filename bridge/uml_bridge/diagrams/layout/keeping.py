"""Lays a changed model out so that every box that was drawn before stays where it was."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import dist

from uml_bridge import uml
from uml_bridge.diagrams.classes import reference_shape, shapes_and_edges
from uml_bridge.diagrams.drawing import Box, Diagram, Edge, End, Point, Shape
from uml_bridge.diagrams.layout.edge_routes import ROOM
from uml_bridge.diagrams.layout.flanks import flank_width
from uml_bridge.diagrams.layout.free_space import FreeSpace, overlap

_EdgeKey = tuple[str, ...]

_LEAST_GAP = 12  # between a box that has grown and its neighbours
_ASIDE = 2 * _LEAST_GAP  # from a neighbour that it makes room for, so that a line can end between them
_LEAST_STUB = 8  # of a line, between a box that has grown and the first bend


def kept_layout(
    model: uml.Element, earlier: Sequence[Diagram], *, shown: int = 0, centre: Point | None = None
) -> list[Diagram]:
    """The model on the same diagrams as `earlier`. A new class without neighbours goes on `shown`, near `centre`."""
    shapes, edges = shapes_and_edges(model)
    sheets = [_KeptDiagram(diagram) for diagram in earlier]
    sheets[shown].centre = centre
    homes = _homes(shapes, edges, sheets, sheets[shown])
    for shape in shapes:
        homes[shape].shown[shape] = shape
    # Old edges come first, so that a new one can use the name boxes that they bring.
    for edge in sorted(edges, key=lambda edge: not any(sheet.had_edge(edge) for sheet in sheets)):
        _sheet_for(edge, sheets, homes).add(edge, homes)
    return [sheet.arranged() for sheet in sheets]


class _KeptDiagram(FreeSpace):
    def __init__(self, earlier: Diagram) -> None:
        self.earlier = earlier
        self.centre: Point | None = None
        self.old_shapes = {shape.element.id: shape for shape in earlier.shapes}
        self.shown: dict[Shape, Shape] = {}  # what stands for each of the model's shapes here
        self._old_edges = {_key(edge): edge for edge in earlier.edges}
        self._edges: list[Edge] = []
        self.boxes, self.lines, self.labels = [], [], []

    def had_edge(self, edge: Edge) -> bool:
        return _key(edge) in self._old_edges

    def add(self, edge: Edge, homes: "dict[Shape, _KeptDiagram]") -> None:
        for end in edge.ends:
            if end.shape not in self.shown:
                self.shown[end.shape] = reference_shape(end.shape, homes[end.shape].earlier.name)
            end.shape = self.shown[end.shape]
        self._edges.append(edge)

    def arranged(self) -> Diagram:
        shapes = list(self.shown.values())
        placed = self._keep_shapes(shapes)
        unrouted = [edge for edge in self._edges if not self._keep_edge(edge, placed)]
        for shape in (shape for shape in shapes if shape not in placed):
            self._place(shape, placed)
        for edge in unrouted:
            self.connect(edge)
        diagram = Diagram(self.earlier.name, shapes, self._edges)
        diagram.width = max((box.right for box in diagram.boxes), default=0) + ROOM
        diagram.height = max((box.bottom for box in diagram.boxes), default=0) + ROOM
        return diagram

    def _keep_shapes(self, shapes: list[Shape]) -> set[Shape]:
        """Puts shapes at their old places. One that has grown into a neighbour moves aside as little as it can."""
        old = {shape: self.old_shapes[shape.element.id].box for shape in shapes if shape.element.id in self.old_shapes}
        standing, placed = dict(old), set()
        looped = {edge.source.shape for edge in self._edges if edge.source.shape is edge.target.shape}
        for shape, was in old.items():
            width, height = max(shape.box.width, was.width), shape.box.height  # the old width has room for its edges
            height = max(height, was.height) if shape in looped else height  # and the old height for its loops
            box: Box | None = Box(was.x, was.y, width, height)
            if width > was.width or height > was.height:
                box = _grown(was, width, height, [box for other, box in standing.items() if other is not shape])
            if box:
                shape.box = standing[shape] = box
                placed.add(shape)
                self.boxes.append(box)
        return placed

    def _keep_edge(self, edge: Edge, placed: set[Shape]) -> bool:
        """Gives an edge its old line, if that still joins its boxes and runs through none."""
        old = self._old_edges.get(_key(edge))
        if old is None or not placed.issuperset(end.shape for end in edge.ends):
            return False
        start = _stretched(old.points, old.source.shape.box, edge.source.shape.box)
        points = start and _stretched(start[::-1], old.target.shape.box, edge.target.shape.box)[::-1]
        if not points or any(overlap(line, box, 0) for line in Box.along(points) for box in self.boxes):
            return False
        if edge.tether and old.tether:
            boxes = old.tether.end.shape.box, edge.tether.end.shape.box
            edge.tether.points = _stretched(old.tether.points[::-1], *boxes)[::-1]
            if not edge.tether.points:
                return False
        edge.points = points
        if not self._keep_labels(edge, old):
            for label, box in self._labelled(edge, points)[1].items():
                label.box = box
        self.lines += Box.along(points)
        self.labels += [label.box for label in edge.labels]
        return True

    def _keep_labels(self, edge: Edge, old: Edge) -> bool:
        if _label_counts(edge) != _label_counts(old):
            return False
        moves = [*_moves(edge.source, edge.points[0], old.points[0]), *([Point(0, 0)] if edge.name else [])]
        moves += _moves(edge.target, edge.points[-1], old.points[-1])
        boxes = []
        for label, was, move in zip(edge.labels, old.labels, moves, strict=True):
            width = max(label.box.width, was.box.width)
            x = was.box.right - width if was.is_flush_right else was.box.x
            boxes.append(replace(was.box, x=x + move.x, y=was.box.y + move.y, width=width))
            is_changed = boxes[-1] != was.box
            if any(overlap(boxes[-1], box, 0) for box in (*self.boxes, *(self.labels if is_changed else ()))):
                return False
        for label, was, box in zip(edge.labels, old.labels, boxes, strict=True):
            label.box, label.is_flush_right = box, was.is_flush_right
        return True

    def _place(self, shape: Shape, placed: set[Shape]) -> None:
        edges = [edge for edge in self._edges if any(end.shape is shape for end in edge.ends)]
        neighbours = dict.fromkeys([*(end.shape for edge in edges for end in edge.ends), shape.user])
        near = [other.box for other in neighbours if other in placed]
        if not near and shape.element.id in self.old_shapes:
            near = [self.old_shapes[shape.element.id].box]
        if not near and self.centre:
            near = [Box(*self.centre)]
        shape.box.x, shape.box.y = self.place(shape.box, near, flank_width(edges))
        self.boxes.append(shape.box)
        placed.add(shape)


def _grown(was: Box, width: int, height: int, others: list[Box]) -> Box | None:
    """The nearest free place for a larger box, among the neighbours of its old one."""
    reach = Box(was.x - width, was.y - height, was.width + 2 * width, was.height + 2 * height)
    near = [box for box in others if overlap(reach, box, _LEAST_GAP)]
    xs = {was.x, was.right - width, *(x for box in near for x in (box.right + _ASIDE, box.x - _ASIDE - width))}
    ys = {was.y, was.bottom - height, *(y for box in near for y in (box.bottom + _ASIDE, box.y - _ASIDE - height))}
    corners = sorted(sorted(product(xs, ys)), key=lambda corner: dist(corner, (was.x, was.y)))
    boxes = (Box(x, y, width, height) for x, y in corners)
    return next((box for box in boxes if not any(overlap(box, other, _LEAST_GAP) for other in others)), None)


def _homes(
    shapes: list[Shape], edges: list[Edge], sheets: list[_KeptDiagram], default: _KeptDiagram
) -> dict[Shape, _KeptDiagram]:
    """The diagram that draws each shape in full: the old one, or else that of a neighbour."""
    old = {key: sheet for sheet in sheets for key, shape in sheet.old_shapes.items() if not shape.is_reference}
    homes = {shape: old[shape.element.id] for shape in shapes if shape.element.id in old}
    for shape in (shape for shape in shapes if shape not in homes):
        linked = (end.shape for edge in edges if any(end.shape is shape for end in edge.ends) for end in edge.ends)
        near = [homes[other] for other in (*linked, shape.user) if other in homes]
        homes[shape] = max(near, key=near.count, default=default)
    return homes


def _sheet_for(edge: Edge, sheets: list[_KeptDiagram], homes: dict[Shape, _KeptDiagram]) -> _KeptDiagram:
    def fitness(sheet: _KeptDiagram) -> tuple[bool, int, bool]:
        present = sum(end.shape in sheet.shown or end.shape.element.id in sheet.old_shapes for end in edge.ends)
        return sheet.had_edge(edge), present, sheet is homes[edge.source.shape]

    return max(sheets, key=fitness)


def _key(edge: Edge) -> _EdgeKey:
    return edge.element.id, *(end.shape.element.id for end in edge.ends)


def _label_counts(edge: Edge) -> tuple[int, bool, int]:
    return len(edge.source.labels), edge.name is not None, len(edge.target.labels)


def _moves(end: End, now: Point, before: Point) -> list[Point]:
    return [Point(now.x - before.x, now.y - before.y)] * len(end.labels)


def _stretched(points: list[Point], old: Box, new: Box) -> list[Point]:
    """A line that started on the border of `old`, made to start on that of `new`. Empty if it cannot."""
    if new == old:
        return list(points)
    first, bend = points[:2]
    if first.x == bend.x and new.x < first.x < new.right:
        start = Point(first.x, new.bottom if bend.y > first.y else new.y)
        stub = (bend.y - start.y) * (1 if bend.y > first.y else -1)
    elif first.y == bend.y and new.y < first.y < new.bottom:
        start = Point(new.right if bend.x > first.x else new.x, first.y)
        stub = (bend.x - start.x) * (1 if bend.x > first.x else -1)
    else:
        return []
    return [start, *points[1:]] if start == first or stub >= _LEAST_STUB else []
