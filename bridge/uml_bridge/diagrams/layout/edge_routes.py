"""The ways in which a new edge could run between two shapes that have their places, and where its labels could go."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist

from uml_bridge.diagrams.drawing import Box, Edge, EdgeLabel, Point
from uml_bridge.diagrams.layout.packing import GAP
from uml_bridge.diagrams.layout.routing import without_straight_bends

ROOM = 3 * GAP  # between a new shape and the others, for the labels of the edge that joins them
CLEARANCE = 12

_SHARES = (0.5, 0.25, 0.75, 0.12, 0.88)  # where on a side an edge may end, or on a line a name may stand
_LOOP = 40
_STUB = 36
_NEAREST = 6  # boxes that a detour may go round, which bounds the search on a diagram of any size
_BESIDE = 4  # from a line to its label


def routes(a: Box, b: Box, others: Sequence[Box]) -> list[list[Point]]:
    """Lines between two boxes with up to two bends, first leaving `a` sideways and then up or down."""
    upright = _sideways(_mirrored(a), _mirrored(b), [_mirrored(box) for box in others])
    return [*_sideways(a, b, others), *([Point(y, x) for x, y in points] for points in upright)]


def detours(a: Box, b: Box, others: Sequence[Box]) -> list[list[Point]]:
    """Lines of up to four bends: a stub from a side of each box, joined through a lane beside one of the nearest."""
    middle = Box.around([a.centre, b.centre]).centre
    nearest = [a, b, *sorted(others, key=lambda box: dist(box.centre, middle))[:_NEAREST]]
    xs = sorted({x for box in nearest for x in (box.x - GAP // 2, box.right + GAP // 2)})
    ys = sorted({y for box in nearest for y in (box.y - GAP // 2, box.bottom + GAP // 2)})
    found = []
    for (start, p), (stop, q) in product(_stubs(a), _stubs(b)):
        lanes = [*([Point(x, p.y), Point(x, q.y)] for x in xs), *([Point(p.x, y), Point(q.x, y)] for y in ys)]
        found += [list(dict.fromkeys([start, p, *lane, q, stop])) for lane in lanes]
    return [without_straight_bends(points) for points in found if _is_square_and_onward(points)]


def _stubs(box: Box) -> Iterator[tuple[Point, Point]]:
    for share in (0.2, 0.8):
        x, y = box.x + round(share * box.width), box.y + round(share * box.height)
        yield from ((Point(x, top), Point(x, top + way)) for top, way in ((box.y, -_STUB), (box.bottom, _STUB)))
        yield from ((Point(side, y), Point(side + way, y)) for side, way in ((box.x, -_STUB), (box.right, _STUB)))


def _is_square_and_onward(points: list[Point]) -> bool:
    """Whether no segment is slanted, or runs back along the one before."""
    steps = [(b.x - a.x, b.y - a.y) for a, b in pairwise(points)]
    return all(0 in step for step in steps) and all(x * u + y * v >= 0 for (x, y), (u, v) in pairwise(steps))


def _mirrored(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _sideways(a: Box, b: Box, others: Sequence[Box]) -> Iterator[list[Point]]:
    is_rightwards = b.centre.x > a.centre.x
    start, stop = (a.right, b.x) if is_rightwards else (a.x, b.right)
    is_apart = stop > start if is_rightwards else stop < start
    top, bottom = max(a.y, b.y), min(a.bottom, b.bottom)
    between = [box for box in others if box.y < max(a.bottom, b.bottom) and min(a.y, b.y) < box.bottom]
    for share in _SHARES:
        y, other_y, x = a.y + round(share * a.height), b.y + round(share * b.height), b.x + round(share * b.width)
        if is_apart and bottom - top > CLEARANCE:
            level = top + round(share * (bottom - top))
            yield [Point(start, level), Point(stop, level)]
        if not b.y <= y <= b.bottom and (x > start if is_rightwards else x < start):
            yield [Point(start, y), Point(x, y), Point(x, b.y if y < b.y else b.bottom)]
        if y != other_y:
            middle = start + round(share * (stop - start))
            if is_apart and start != middle != stop:
                yield [Point(start, y), Point(middle, y), Point(middle, other_y), Point(stop, other_y)]
            for passed in ([a, b], [a, b, *between]):
                yield from _round_about(a, b, (y, other_y), passed, GAP // 2 + round(share * ROOM))


def _round_about(a: Box, b: Box, levels: tuple[int, int], passed: list[Box], reach: int) -> Iterator[list[Point]]:
    """Lines that leave and enter on the same side, to the right or the left of the boxes `passed`."""
    right, left = max(box.right for box in passed) + reach, min(box.x for box in passed) - reach
    for near, far, beyond in ((a.right, b.right, right), (a.x, b.x, left)):
        yield [Point(near, levels[0]), Point(beyond, levels[0]), Point(beyond, levels[1]), Point(far, levels[1])]


def loops(box: Box) -> Iterator[list[Point]]:
    for x, outwards in ((box.right, 1), (box.x, -1)):
        for y, down in ((box.y, -1), (box.bottom, 1)):
            side, top = y - down * min(_LOOP, box.height) // 2, x - outwards * _LOOP // 2
            far_x, far_y = x + outwards * _LOOP, y + down * _LOOP
            yield [Point(x, side), Point(far_x, side), Point(far_x, far_y), Point(top, far_y), Point(top, y)]


def label_places(edge: Edge, points: list[Point]) -> Iterator[tuple[EdgeLabel, list[Box]]]:
    """Each label with the places where it could stand on the line `points`, the best first."""
    for end, (at, towards) in ((edge.source, points[:2]), (edge.target, points[:-3:-1])):
        yield from ((label, list(_end_places(label.box, at, towards))) for label in end.labels)
    if edge.name:
        stretches = sorted(pairwise(points), key=lambda segment: -dist(*segment))
        yield (
            edge.name,
            [box for stretch in stretches for box in _name_places(edge.name.box, Box.around(list(stretch)))],
        )


def _end_places(size: Box, at: Point, towards: Point) -> Iterator[Box]:
    for away in (CLEARANCE, _BESIDE, CLEARANCE + size.height):
        if at.y == towards.y:
            yield from _above_and_below(size, at.x + away if towards.x > at.x else at.x - away - size.width, at.y)
        else:
            yield from _right_and_left(size, at.x, at.y + away if towards.y > at.y else at.y - away - size.height)


def _name_places(size: Box, line: Box) -> Iterator[Box]:
    for share in _SHARES:
        if line.width:
            yield from _above_and_below(size, line.x + round(share * line.width) - size.width // 2, line.y)
        else:
            yield from _right_and_left(size, line.x, line.y + round(share * line.height) - size.height // 2)


def _above_and_below(size: Box, x: int, y: int) -> list[Box]:
    return [Box(x, top, size.width, size.height) for top in (y - _BESIDE - size.height, y + _BESIDE)]


def _right_and_left(size: Box, x: int, y: int) -> list[Box]:
    return [Box(left, y, size.width, size.height) for left in (x + _BESIDE, x - _BESIDE - size.width)]
