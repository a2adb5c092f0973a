"""What a diagram is made of, whatever its kind. Sizes are in pixels, and y grows downwards."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from uml_bridge import uml

Vector = tuple[float, float]
Mark = Literal["", "arrow", "triangle", "shared", "composite"]

LINE_HEIGHT = 15  # of a label


class Point(NamedTuple):
    x: int
    y: int


def length_of(line: list[Point]) -> float:
    return sum(dist(*segment) for segment in pairwise(line))


def point_along(line: list[Point], distance: float) -> tuple[Vector, Vector]:
    """The place at `distance` from a line's start, and the line's direction there."""
    segments = list(pairwise(line))
    while len(segments) > 1 and distance > dist(*segments[0]):
        distance -= dist(*segments.pop(0))
    start, stop = segments[0]
    ux, uy = ((b - a) / (dist(start, stop) or 1) for a, b in zip(start, stop, strict=True))
    return (start.x + ux * distance, start.y + uy * distance), (ux, uy)


@dataclass(slots=True)
class Box:
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @classmethod
    def around(cls, points: list[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def along(cls, line: list[Point]) -> "list[Box]":
        """A box around each segment of a line."""
        return [cls.around([start, stop]) for start, stop in pairwise(line)]

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def corners(self) -> list[Point]:
        """The top left and the bottom right."""
        return [Point(self.x, self.y), Point(self.right, self.bottom)]

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)


@dataclass(eq=False, slots=True)
class EdgeLabel:
    """Text beside an edge. `box` holds its size until the layout gives it a place."""

    text: str
    box: Box
    is_flush_right: bool = False  # a narrow font leaves room in the box, which should not lie towards the shape


@dataclass(eq=False, slots=True)
class Row:
    element: uml.Element
    text: str


@dataclass(eq=False, slots=True)
class Shape:
    """A box in a diagram. `box` holds its least size until the layout places it and adds room for edges."""

    element: uml.Element
    name: str
    box: Box
    keyword: str = ""  # above the name
    note: str = ""  # below the name
    compartments: list[list[Row]] = field(default_factory=list)
    is_reference: bool = False  # drawn in full on another diagram, or defined in another file
    is_outside: bool = False  # not in the model, so that only pictures can show it
    user: "Shape | None" = None  # one that mentions it without an edge, and that it should stand near


@dataclass(eq=False, slots=True)
class End:
    shape: Shape
    element: uml.Element = None
    mark: Mark = ""
    multiplicity: EdgeLabel | None = None
    role: EdgeLabel | None = None

    @property
    def labels(self) -> list[EdgeLabel]:
        """The labels at this end, the nearest to the shape first."""
        return [label for label in (self.multiplicity, self.role) if label]

    @property
    def label_width(self) -> int:
        return max((label.box.width for label in self.labels), default=0)


@dataclass(eq=False, slots=True)
class Edge:
    """A line between two shapes. `points` run from the source's border to the target's."""

    element: uml.Element
    source: End
    target: End
    name: EdgeLabel | None = None
    is_dashed: bool = False
    is_upward: bool = False  # its target must lie higher, where no cycle forbids it
    trunk: str = ""  # edges with the same trunk and target reach it on one line
    tether: "Tether | None" = None
    points: list[Point] = field(default_factory=list)

    @property
    def ends(self) -> list[End]:
        return [self.source, self.target, *([self.tether.end] if self.tether else [])]

    @property
    def labels(self) -> list[EdgeLabel]:
        return [*self.source.labels, *([self.name] if self.name else []), *self.target.labels]


@dataclass(eq=False, slots=True)
class Tether:
    """The dashed line from an edge to a shape that describes it."""

    end: End
    points: list[Point] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Diagram:
    name: str
    shapes: list[Shape]
    edges: list[Edge]
    width: int = 0
    height: int = 0

    @property
    def boxes(self) -> list[Box]:
        """The boxes of all shapes and labels."""
        return [shape.box for shape in self.shapes] + [label.box for edge in self.edges for label in edge.labels]

    @property
    def lines(self) -> list[list[Point]]:
        return [edge.points for edge in self.edges] + [edge.tether.points for edge in self.edges if edge.tether]

    def move(self, right: int, down: int) -> None:
        for box in self.boxes:
            box.x, box.y = box.x + right, box.y + down
        for line in self.lines:
            line[:] = [Point(x + right, y + down) for x, y in line]
