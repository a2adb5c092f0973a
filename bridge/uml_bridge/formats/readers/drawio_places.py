"""Finds by position what a draw.io page does not join: loose ends of lines, and floating labels."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Generic, TypeVar

from uml_bridge.formats.readers.drawio_cells import Cell, Point, number

T = TypeVar("T")
Area = tuple[float, float, float, float]  # left, top, right, bottom

_SQUARE = 256  # pixels
_WIDEST = 40  # squares; of a larger area, only this much is indexed


class Places(Generic[T]):
    """Things by their place, on a grid, so that a look-up does not grow with the page."""

    def __init__(self, reach: float) -> None:
        self._reach = reach
        self._squares: dict[tuple[int, int], list[tuple[Area, T]]] = defaultdict(list)

    def add(self, area: Area, thing: T) -> None:
        spans = (
            range(int((low - self._reach) // _SQUARE), int((high + self._reach) // _SQUARE) + 1)[:_WIDEST]
            for low, high in (area[::2], area[1::2])
        )
        for column, row in product(*spans):
            self._squares[column, row].append((area, thing))

    def near(self, point: Point) -> Iterator[T]:
        """The things within reach of `point`, the nearest first. Of those that contain it, the narrowest is first."""
        found = self._squares.get((int(point[0] // _SQUARE), int(point[1] // _SQUARE)), [])
        ranked = sorted(
            (math.dist(point, nearest_in(area, point)), area[2] - area[0], at) for at, (area, _) in enumerate(found)
        )
        return (found[at][1] for distance, _, at in ranked if distance <= self._reach)


def nearest_in(area: Area, point: Point) -> Point:
    return min(max(point[0], area[0]), area[2]), min(max(point[1], area[1]), area[3])


def centre(cell: Cell) -> Point:
    left, top, right, bottom = cell.area()
    return (left + right) / 2, (top + bottom) / 2


def loose_point(edge: Cell, side: str) -> Point | None:
    """Where the "source" or "target" of an edge lies, if it is joined to nothing."""
    return next(iter(edge.points(f"mxPoint[@as='{side}Point']")), None)


def joint(edge: Cell, side: str, terminal: Cell, far: Point) -> Point:
    """About where an edge that comes from `far` meets the cell at its "source" or "target"."""
    area = left, top, right, bottom = terminal.area()
    prefix = "exit" if side == "source" else "entry"
    if f"{prefix}X" in edge.style:
        across, down = (number(edge.style.get(f"{prefix}{axis}")) for axis in "XY")
        return left + across * (right - left), top + down * (bottom - top)
    bends = edge.points("Array/mxPoint") or [far]
    return nearest_in(area, bends[0 if side == "source" else -1])
