"""One existing class diagram, as room for new shapes and edges."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from uml_bridge.diagrams.drawing import Box, Edge, Point
from uml_bridge.diagrams.existing import Notation, box_of, is_shape, is_stereotype_holder
from uml_bridge.diagrams.packing import GAP
from uml_bridge.xmi.parsing import Xml

ROOM = 3 * GAP  # between a new shape and the others, for the labels of the edge that joins them

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:[eE]-?\d+)?")
_CLEARANCE = 12
_SHARES = (0.5, 0.25, 0.75, 0.12, 0.88)  # where on a side an edge may end
_THROUGH_A_BOX, _ALONG_A_LINE, _BEND = 5000, 1000, 60  # as bad as this many pixels of line
_LOOP = 40


class Canvas:
    def __init__(self, notation: Notation, diagram: Xml, erased: set[Xml]) -> None:
        self.diagram = diagram
        views = [view for view in diagram.iter("children") if is_shape(view) and view not in erased]
        self.views = {notation.shown(view): view for view in reversed(views) if notation.shown(view)}
        self.box_of = {view: box_of(view) for view in views}
        tops = (
            view for view in diagram.iterchildren("children") if view not in erased and not is_stereotype_holder(view)
        )
        self.boxes = [self.box_of.get(view) or box_of(view) for view in tops]
        by_id = {notation.id(view): box for view, box in self.box_of.items()}
        edges = (edge for edge in diagram.iterchildren("edges") if edge not in erased)
        self.lines = [box for edge in edges for box in Box.along(_points(edge, by_id))]

    def place(self, size: Box, near: list[Box]) -> Point:
        """The free top left corner that is closest to the boxes `near`; without any, below the rest."""
        whole = Box.around([corner for box in self.boxes for corner in box.corners] or [Point(GAP, GAP - ROOM)])
        below = Point(max(whole.x, 0), whole.bottom + ROOM)
        anchors = near or [Box(below.x, below.y)]

        def distance(corner: Point) -> float:
            centre = (corner.x + size.width / 2, corner.y + size.height / 2)
            return sum(dist(centre, box.centre) for box in anchors)

        corners = {corner for box in (*self.boxes, *near, whole) for corner in _around(box, size, anchors[0])}
        free = (corner for corner in sorted(sorted(corners), key=distance) if self._is_free(corner, size, whole))
        return next(free, below)

    def is_clear(self, box: Box, own: Box) -> bool:
        return not any(_overlap(box, other, _CLEARANCE) for other in self.boxes if other is not own)

    def connect(self, edge: Edge) -> None:
        """Gives an edge between two placed shapes the shortest square line that passes through no box."""
        source, target = edge.source.shape, edge.target.shape
        routes = [] if source is target else list(_routes(source.box, target.box))
        edge.points = min(routes or _loops(source.box), key=self._price)  # two boxes at one place have no other
        self.lines += Box.along(edge.points)
        _place_labels(edge)
        if edge.tether:
            middle, box = Box.around(edge.points).centre, edge.tether.end.shape.box
            nearest = Point(min(max(middle.x, box.x), box.right), min(max(middle.y, box.y), box.bottom))
            edge.tether.points = [middle, nearest if nearest != middle else Point(box.x - 1, box.y)]

    def _is_free(self, corner: Point, size: Box, whole: Box) -> bool:
        box = Box(*corner, size.width, size.height)
        if corner.x < min(whole.x, 0) or corner.y < min(whole.y, 0):
            return False
        crowded = any(_overlap(box, other, GAP) for other in self.boxes)
        return not crowded and not any(_overlap(box, line, _CLEARANCE) for line in self.lines)

    def _price(self, points: list[Point]) -> float:
        price = float(_BEND * len(points))
        for segment in pairwise(points):
            line = Box.around(list(segment))
            price += dist(*segment) + _THROUGH_A_BOX * sum(_overlap(line, box, -1) for box in self.boxes)
            alongside = (other for other in self.lines if (other.width == 0) == (line.width == 0))
            price += _ALONG_A_LINE * any(_overlap(line, other, _CLEARANCE) for other in alongside)
        return price


def _points(edge: Xml, boxes: dict[str, Box]) -> list[Point]:
    """Roughly: Papyrus bends the stored points to wherever the shapes are now."""
    ends = [_anchor(edge.find(f"{end}Anchor"), boxes.get(edge.get(end, ""))) for end in ("source", "target")]
    if ends[0] is None or ends[1] is None:
        return []
    bendpoints = edge.find("bendpoints")
    listed = [] if bendpoints is None else bendpoints.get("points", "").split("$")
    offsets = [numbers for numbers in map(_numbers, listed[1:-1]) if len(numbers) == 4]
    bends = [Point(ends[0].x + round(x), ends[0].y + round(y)) for x, y, _, _ in offsets]
    return [ends[0], *bends, ends[1]]


def _anchor(anchor: Xml | None, box: Box | None) -> Point | None:
    x, y = (*_numbers("" if anchor is None else anchor.get("id", "")), 0.5, 0.5)[:2]
    return Point(box.x + round(x * box.width), box.y + round(y * box.height)) if box else None


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text) if abs(float(number)) < 1e9]


def _around(box: Box, size: Box, anchor: Box) -> Iterator[Point]:
    for y in (box.y, anchor.y):
        yield from (Point(box.right + ROOM, y), Point(box.x - ROOM - size.width, y))
    for x in (box.x, anchor.x):
        yield from (Point(x, box.bottom + ROOM), Point(x, box.y - ROOM - size.height))


def _overlap(a: Box, b: Box, margin: int) -> bool:
    return a.x < b.right + margin and b.x < a.right + margin and a.y < b.bottom + margin and b.y < a.bottom + margin


def _routes(a: Box, b: Box) -> Iterator[list[Point]]:
    """Straight, with one bend and with two, leaving `a` sideways; then the same with the axes swapped."""
    yield from _sideways(a, b)
    for points in _sideways(Box(a.y, a.x, a.height, a.width), Box(b.y, b.x, b.height, b.width)):
        yield [Point(y, x) for x, y in points]


def _sideways(a: Box, b: Box) -> Iterator[list[Point]]:
    is_rightwards = b.centre.x > a.centre.x
    start, stop = (a.right, b.x) if is_rightwards else (a.x, b.right)
    is_apart = stop > start if is_rightwards else stop < start
    top, bottom = max(a.y, b.y), min(a.bottom, b.bottom)
    for share in _SHARES:
        y, other_y, x = a.y + round(share * a.height), b.y + round(share * b.height), b.x + round(share * b.width)
        if is_apart and bottom - top > _CLEARANCE:
            level = top + round(share * (bottom - top))
            yield [Point(start, level), Point(stop, level)]
        if not b.y <= y <= b.bottom and (x > start if is_rightwards else x < start):
            yield [Point(start, y), Point(x, y), Point(x, b.y if y < b.y else b.bottom)]
        if y != other_y:
            middle = start + round(share * (stop - start))
            if is_apart and start != middle != stop:
                yield [Point(start, y), Point(middle, y), Point(middle, other_y), Point(stop, other_y)]
            reach = GAP // 2 + round(share * ROOM)
            for near, far, beyond in (
                (a.right, b.right, max(a.right, b.right) + reach),
                (a.x, b.x, min(a.x, b.x) - reach),
            ):
                yield [Point(near, y), Point(beyond, y), Point(beyond, other_y), Point(far, other_y)]


def _loops(box: Box) -> Iterator[list[Point]]:
    for x, outwards in ((box.right, 1), (box.x, -1)):
        for y, down in ((box.y, -1), (box.bottom, 1)):
            side, top = y - down * min(_LOOP, box.height) // 2, x - outwards * _LOOP // 2
            far_x, far_y = x + outwards * _LOOP, y + down * _LOOP
            yield [Point(x, side), Point(far_x, side), Point(far_x, far_y), Point(top, far_y), Point(top, y)]


def _place_labels(edge: Edge) -> None:
    """An end's multiplicity and role on either side of the line, and the name beside its longest stretch."""
    for end, (at, towards) in ((edge.source, edge.points[:2]), (edge.target, edge.points[:-3:-1])):
        for side, label in enumerate(end.labels):
            box = label.box
            if at.y == towards.y:
                box.x = at.x + _CLEARANCE if towards.x > at.x else at.x - _CLEARANCE - box.width
                box.y = at.y + 2 if side else at.y - 2 - box.height
            else:
                box.x = at.x - 4 - box.width if side else at.x + 4
                box.y = at.y + _CLEARANCE if towards.y > at.y else at.y - _CLEARANCE - box.height
    if edge.name:
        line, box = Box.around(list(max(pairwise(edge.points), key=lambda segment: dist(*segment)))), edge.name.box
        box.x = line.centre.x - box.width // 2 if line.width else line.x + 4
        box.y = line.y + 2 if line.width else line.centre.y - box.height // 2
