"""The free space of a diagram whose boxes have their places: room for a new shape, and a way for a new edge."""

from collections.abc import Iterator
from math import dist, inf

from uml_bridge.diagrams.drawing import Box, Edge, EdgeLabel, Point, length_of
from uml_bridge.diagrams.layout.edge_routes import CLEARANCE, ROOM, detours, label_places, loops, routes
from uml_bridge.diagrams.layout.packing import GAP

_THROUGH_A_BOX, _OVER_A_LABEL, _ALONG_A_LINE, _BEND = 20000, 2500, 1000, 60  # as bad as this many pixels of line


class FreeSpace:
    boxes: list[Box]
    lines: list[Box]  # around each segment
    labels: list[Box]

    def place(self, size: Box, near: list[Box], label_width: int) -> Point:
        """The free top left corner that is closest to the boxes `near`; without any, below the rest."""
        whole = Box.around([corner for box in self.boxes for corner in box.corners] or [Point(GAP, GAP - ROOM)])
        below = Point(max(whole.x, 0), whole.bottom + ROOM)
        anchors, beside = near or [Box(below.x, below.y)], max(ROOM, label_width)
        reserved = [Box(box.x - beside, box.y - ROOM, box.width + 2 * beside, box.height + 2 * ROOM) for box in near]

        def distance(corner: Point) -> float:
            centre = (corner.x + size.width / 2, corner.y + size.height / 2)
            return sum(dist(centre, box.centre) for box in anchors)

        def is_free(corner: Point) -> bool:
            is_on_sheet = corner.x >= min(whole.x, 0) and corner.y >= min(whole.y, 0)
            return is_on_sheet and self._is_free(Box(*corner, size.width, size.height), reserved)

        corners = {corner for box in (*self.boxes, *near, whole) for corner in _around(box, size, anchors[0], beside)}
        return next(filter(is_free, sorted(sorted(corners), key=distance)), below)

    def is_clear(self, box: Box, own: Box) -> bool:
        return not any(overlap(box, other, CLEARANCE) for other in self.boxes if other is not own)

    def connect(self, edge: Edge) -> None:
        """Gives an edge between two placed shapes the shortest square line that keeps clear of boxes and labels."""
        source, target = edge.source.shape, edge.target.shape
        found = [] if source is target else routes(source.box, target.box, self.boxes)
        price, points, places = self._best(edge, found or list(loops(source.box)))  # as for two boxes at one place
        if found and price > _length_price(points):
            _, points, places = self._best(edge, [points, *detours(source.box, target.box, self.boxes)])
        edge.points = points
        for label, box in places.items():
            label.box = box
        self.lines += Box.along(edge.points)
        self.labels += places.values()
        if edge.tether:
            middle, box = Box.around(edge.points).centre, edge.tether.end.shape.box
            nearest = Point(min(max(middle.x, box.x), box.right), min(max(middle.y, box.y), box.bottom))
            edge.tether.points = [middle, nearest if nearest != middle else Point(box.x - 1, box.y)]

    def _best(self, edge: Edge, lines: list[list[Point]]) -> tuple[float, list[Point], dict[EdgeLabel, Box]]:
        """The line that costs least with its labels. The search ends at one whose bare length costs more."""
        least, best = inf, (lines[0], dict[EdgeLabel, Box]())
        for points in sorted(lines, key=_length_price):
            if _length_price(points) >= least:
                break
            if (price := self._price(edge, points, least)) < least:
                clashes, places = self._labelled(edge, points)
                if (price := price + _OVER_A_LABEL * clashes) < least:
                    least, best = price, (points, places)
        return least, *best

    def _labelled(self, edge: Edge, points: list[Point]) -> tuple[int, dict[EdgeLabel, Box]]:
        """A place for each label, and how many of them found none that is free."""
        taken, places, clashes = [*self.boxes, *self.labels, *self.lines, *Box.along(points)], {}, 0
        for label, boxes in label_places(edge, points):
            free = next((box for box in boxes if not any(overlap(box, other, 0) for other in taken)), None)
            clashes += free is None
            places[label] = free or boxes[0]
            taken.append(places[label])
        return clashes, places

    def _is_free(self, box: Box, reserved: list[Box]) -> bool:
        obstacles = ((reserved, 0), (self.boxes, GAP), (self.lines, CLEARANCE), (self.labels, CLEARANCE))
        return not any(overlap(box, other, margin) for others, margin in obstacles for other in others)

    def _price(self, edge: Edge, points: list[Point], limit: float) -> float:
        """How bad a route is. Counting stops at `limit`, which most routes reach at the first check."""
        segments, source, target = Box.along(points), edge.source.shape.box, edge.target.shape.box
        margins = [(box, 0 if box is source or box is target else CLEARANCE // 2) for box in self.boxes]
        crossed = sum(overlap(line, box, margin) for line in segments for box, margin in margins)
        price = _length_price(points) + _THROUGH_A_BOX * crossed
        for line in segments:
            if price >= limit:
                break
            price += _OVER_A_LABEL * sum(overlap(line, box, 0) for box in self.labels)
            alongside = (other for other in self.lines if (other.width == 0) == (line.width == 0))
            price += _ALONG_A_LINE if any(overlap(line, other, CLEARANCE) for other in alongside) else 0
        return price


def _length_price(points: list[Point]) -> float:
    return _BEND * len(points) + length_of(points)


def _around(box: Box, size: Box, anchor: Box, beside: int) -> Iterator[Point]:
    for y in (box.y, anchor.y):
        yield from (Point(box.right + beside, y), Point(box.x - beside - size.width, y))
    for x in (box.x, anchor.x):
        yield from (Point(x, box.bottom + ROOM), Point(x, box.y - ROOM - size.height))


def overlap(a: Box, b: Box, margin: int) -> bool:
    return a.x < b.right + margin and b.x < a.right + margin and a.y < b.bottom + margin and b.y < a.bottom + margin
