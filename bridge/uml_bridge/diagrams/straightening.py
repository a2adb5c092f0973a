"""Slides pins along their layers and their shapes' sides, so that as many lines as can be run straight."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby

from uml_bridge.diagrams.layers import CLEARANCE, CORNER, Layers, Pin, Vertex

_ROUNDS = 4
_FAR = 10**7


@dataclass(slots=True)
class _Rail:
    """Pins that keep their order and their room between two walls."""

    pins: list[Pin]
    left: int
    right: int
    is_side: bool = False

    def offsets(self) -> list[int]:
        return [0, *accumulate(pin.room for pin in self.pins)]


def straighten(layers: Layers) -> None:
    rails = [rail for row in layers.rows.values() for rail in _rails(row)]
    free, sides = [rail for rail in rails if not rail.is_side], [rail for rail in rails if rail.is_side]
    for rail in sides:
        _centre(rail)
    homes = {pin: pin.x for rail in sides for pin in rail.pins}
    for _ in range(_ROUNDS):
        for rail in free:
            _settle(rail, [[other.x for other in _guides(pin)] for pin in rail.pins])
        for rail in sides:
            _settle(rail, [_port_wish(pin, rail, homes[pin]) for pin in rail.pins])
        free.reverse()


def _rails(row: list[Vertex]) -> Iterator[_Rail]:
    shapes = [vertex for vertex in row if vertex.shape]
    for vertex in shapes:
        for side in filter(None, vertex.sides):
            yield _Rail(sorted(side, key=_heading), vertex.x + CORNER, vertex.x + vertex.width, is_side=True)
    passed = 0
    for is_shape, group in groupby(row, key=lambda vertex: vertex.shape is not None):
        run = list(group)
        if is_shape:
            passed += len(run)
            continue
        left = shapes[passed - 1].x + shapes[passed - 1].width + CLEARANCE if passed else -_FAR
        right = shapes[passed].x if passed < len(shapes) else _FAR
        yield _Rail([pin for vertex in run for pin in vertex.pins], left, right)


def _heading(pin: Pin) -> int:
    return (pin.up or pin.down)[0].x


def _centre(rail: _Rail) -> None:
    offsets = rail.offsets()
    centre = (rail.left - CORNER + rail.right) // 2
    spare = rail.right - rail.left - offsets[-1]
    spread = min(spare // (len(rail.pins) + 1), 24)
    width = offsets[-2] + spread * (len(rail.pins) - 1)
    start = max(rail.left, min(centre - width // 2, rail.right - width - rail.pins[-1].room))
    for number, pin in enumerate(rail.pins):
        pin.x = start + offsets[number] + spread * number


def _guides(pin: Pin) -> list[Pin]:
    """A trunk that forks belongs in line with its stem, not with one of its branches."""
    return pin.up if len(pin.down) > 1 else [*pin.up, *pin.down]


def _port_wish(pin: Pin, rail: _Rail, home: int) -> list[int]:
    """A line that has to turn anyway looks best near the middle of its shape."""
    straight = _heading(pin)
    return [straight, straight] if rail.left <= straight <= rail.right - pin.room else [home]


def _settle(rail: _Rail, wishes: list[list[int]]) -> None:
    """Pins that get in each other's way move as a block, to a median of their wishes, which meets one exactly."""
    offsets = rail.offsets()
    blocks: list[tuple[int, list[int], int]] = []  # the first pin, the wishes and the place, each less the offsets
    for number, pin_wishes in enumerate(wishes):
        first, wished = number, [wish - offsets[number] for wish in pin_wishes]
        while True:
            place = _median(wished, near=rail.pins[first].x - offsets[first])
            if not blocks or blocks[-1][2] <= place:
                break
            first, earlier, _ = blocks.pop()
            wished += earlier
        blocks.append((first, wished, place))
    stop = len(wishes)
    for first, _, place in reversed(blocks):
        for number in range(first, stop):
            rail.pins[number].x = max(rail.left, min(place, rail.right - offsets[-1])) + offsets[number]
        stop = first


def _median(values: list[int], *, near: int) -> int:
    values.sort()
    return min(values[(len(values) - 1) // 2], values[len(values) // 2], key=lambda value: abs(value - near))
