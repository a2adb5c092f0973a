"""Finds room for a new shape inside a lane, a frame or a boundary that someone has arranged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import dist
from typing import NamedTuple

from uml_bridge.diagrams.drawing import Box, Point
from uml_bridge.diagrams.layout.free_space import overlap

_GAP = 24
_EDGE = 8  # from a holder's top and left to a shape inside it
_ON_A_LINE = 120  # as bad as this many pixels from the wanted place
_TRIED = 30  # free places, among which one off the lines is sought


class Padding(NamedTuple):
    """The room that a shape needs around those inside it."""

    inset: Point  # from its corner to where their coordinates start
    margin: Point  # beyond their coordinates, to its own width and height


@dataclass(frozen=True)
class DiagramManner:
    """How a kind of diagram is drawn."""

    paddings: Mapping[str, Padding]  # by the view type of each shape that holds others
    has_square_lines: bool

    @property
    def insets(self) -> dict[str, Point]:
        return {view_type: padding.inset for view_type, padding in self.paddings.items()}


@dataclass(eq=False)
class Slot:
    """A shape's place within its holder. The diagram itself is the slot without one."""

    box: Box
    holder: "Slot | None" = None
    padding: Padding | None = None  # only if it can hold shapes
    may_give_way: bool = False  # it is a lane that nobody has arranged
    held: list["Slot"] = field(default_factory=list)

    @property
    def corner(self) -> Point:
        """In the diagram's coordinates."""
        x, y = self.holder.origin if self.holder else (0, 0)
        return Point(x + self.box.x, y + self.box.y)

    @property
    def origin(self) -> Point:
        """Where the coordinates of the shapes inside it start."""
        x, y = self.padding.inset if self.padding else (0, 0)
        return Point(self.corner.x + x, self.corner.y + y)

    def corner_in(self, holder: "Slot") -> Point:
        """Where it would lie in another holder: at its own place in a lane beside its own, and else where it is."""
        is_beside = self.holder in holder.siblings and holder.holder is not None and holder.holder.padding
        return Point(holder.origin.x + self.box.x, self.corner.y) if is_beside else self.corner

    @property
    def siblings(self) -> list["Slot"]:
        return [other for other in (self.holder.held if self.holder else ()) if other is not self]


def place(slot: Slot, holder: Slot, wanted: Point, lines: Sequence[Box]) -> None:
    """Puts `slot` into free space near `wanted`: in `holder`, which grows if it must and can, or else outside it."""
    if lanes := _lanes_beside(slot, holder):
        slot.box = replace(slot.box, height=max(lane.height for lane in lanes))
    origin = holder.origin
    near = Point(max(wanted.x - origin.x, _EDGE), max(wanted.y - origin.y, _EDGE))

    def price(box: Box) -> float:
        width, height = _size_with(holder, box)
        return dist((box.x, box.y), near) + width - holder.box.width + (height - holder.box.height) / 2

    def price_with_lines(box: Box) -> float:
        whole = replace(box, x=box.x + origin.x, y=box.y + origin.y)
        return price(box) + (_ON_A_LINE if any(overlap(whole, line, 0) for line in lines) else 0)

    boxes = (replace(slot.box, x=x, y=y) for x, y in sorted(set(_corners(slot, holder, near))) if x >= 0 and y >= 0)
    free = (box for box in sorted(boxes, key=price) if _is_free(box, slot, holder))
    best = min(islice(free, _TRIED), key=price_with_lines, default=None)
    if best is None:
        assert holder.holder is not None  # a diagram has no end
        place(slot, holder.holder, wanted, lines)
        return
    slot.box, slot.holder = best, holder
    grow(holder, *_size_with(holder, best))
    holder.held.append(slot)


def _lanes_beside(slot: Slot, holder: Slot) -> list[Box]:
    return [other.box for other in holder.held if slot.padding and other.padding and holder.holder]


def _corners(slot: Slot, holder: Slot, near: Point) -> Iterator[Point]:
    size = slot.box
    if lanes := _lanes_beside(slot, holder):
        last = max(lanes, key=lambda box: box.right)
        if _is_free(Box(last.right, last.y, size.width, size.height), slot, holder):
            yield Point(last.right, last.y)
            return
    yield near
    for box in (other.box for other in holder.held):
        for x in (near.x, box.centre.x - size.width // 2, _EDGE):
            yield from (Point(x, box.bottom + _GAP), Point(x, box.y - _GAP - size.height))
        for y in (near.y, box.centre.y - size.height // 2, _EDGE):
            yield from (Point(box.right + _GAP, y), Point(box.x - _GAP - size.width, y))


def _is_free(box: Box, slot: Slot, holder: Slot) -> bool:
    is_apart = not any(overlap(box, other.box, _gap(slot, other)) for other in holder.held)
    return is_apart and can_grow(holder, *_size_with(holder, box))


def _gap(one: Slot, other: Slot) -> int:
    return 0 if one.padding and other.padding else _GAP  # lanes touch


def _size_with(holder: Slot, box: Box) -> tuple[int, int]:
    """The size that a holder needs to have `box` inside."""
    if holder.padding is None:
        return holder.box.width, holder.box.height
    x, y = holder.padding.margin
    return max(holder.box.width, box.right + x), max(holder.box.height, box.bottom + y)


def can_grow(slot: Slot, width: int, height: int) -> bool:
    if slot.holder is None or (width, height) == (slot.box.width, slot.box.height):
        return True
    boxes = _grown(slot, width, height)
    others = [other for other in slot.siblings if other not in boxes]
    for moved, box in boxes.items():
        margins = ((other.box, 0 if overlap(moved.box, other.box, _GAP) else _GAP) for other in others)
        if any(overlap(box, other, margin) and not overlap(moved.box, other, 0) for other, margin in margins):
            return False
    return can_grow(slot.holder, *_size_with(slot.holder, _around(boxes)))


def grow(slot: Slot, width: int, height: int) -> None:
    if slot.holder is not None and (width, height) != (slot.box.width, slot.box.height):
        boxes = _grown(slot, width, height)
        for moved, box in boxes.items():
            moved.box = box
        grow(slot.holder, *_size_with(slot.holder, _around(boxes)))


def _grown(slot: Slot, width: int, height: int) -> dict[Slot, Box]:
    """The new boxes of a growing shape and of the lanes beside it, which give way and stay as long as it is."""
    old, boxes = slot.box, {slot: replace(slot.box, width=width, height=height)}
    lanes = [other for other in slot.siblings if other.padding and other.box.y == old.y]
    for lane in lanes if all(lane.may_give_way for lane in lanes) else ():
        x = lane.box.x + (width - old.width if lane.box.x >= old.right else 0)
        boxes[lane] = replace(lane.box, x=x, height=max(lane.box.height, height))
    return boxes


def _around(boxes: Mapping[Slot, Box]) -> Box:
    return Box.around([corner for box in boxes.values() for corner in box.corners])
