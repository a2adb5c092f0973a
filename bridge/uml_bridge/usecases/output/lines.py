"""Routes the lines of a use-case diagram, once its shapes have their places."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import cos, dist, sin

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box, Edge, End, Point, Shape
from uml_bridge.diagrams.measuring import label
from uml_bridge.usecases.links import UseCaseLink, keyword

_TRUNK_GAP = 18
_ARROW_ANGLE = 0.45  # from an ellipse's tip, which the actors' lines take
_BEND = 50  # of an arrow between two ellipses of one column
_LABEL_PLACES = (0.5, 0.65, 0.35, 0.8, 0.2)  # along a line, the best first


def edges_of(links: list[UseCaseLink], shapes: dict[uml.Element, Shape], names: dict[Shape, Box]) -> list[Edge]:
    """`names` holds the box of each actor's name."""
    ellipses = [shape.box for shape in shapes.values() if shape not in names] or [Box()]
    columns = Box.around([corner for box in ellipses for corner in box.corners])
    edges = [Edge(link.element, End(shapes[link.source]), End(shapes[link.target])) for link in links]
    trunks = _trunks([edge for edge in edges if edge.target.shape in names], names, columns)
    for edge in edges:
        source, target = edge.source.shape.box, edge.target.shape.box
        if isinstance(edge.element, uml.Association):
            edge.points = _association(source, target, columns)
        elif isinstance(edge.element, uml.Generalization):
            edge.points, edge.target.mark = _generalization(source, target, trunks[edge.target.shape]), "triangle"
        else:
            edge.points, edge.target.mark, edge.is_dashed = _arrow(source, target, columns), "arrow", True
    _add_keywords(edges, ellipses)
    return edges


def _association(actor: Box, ellipse: Box, columns: Box) -> list[Point]:
    """Straight to the near column, and on from there to the far one."""
    y = ellipse.centre.y
    xs = (actor.right, columns.x, ellipse.x) if actor.x < columns.x else (actor.x, columns.right, ellipse.right)
    return list(dict.fromkeys([Point(xs[0], actor.centre.y), Point(xs[1], y), Point(xs[2], y)]))


def _trunks(generalizations: list[Edge], names: dict[Shape, Box], columns: Box) -> dict[Shape, int]:
    """For each parent, the x of the line on which its children reach it, beyond all the names on its side."""
    boxes = [*names.values(), *(shape.box for shape in names)] or [Box()]
    left, right = min(box.x for box in boxes), max(box.right for box in boxes)
    trunks = {}
    for parent in sorted(dict.fromkeys(edge.target.shape for edge in generalizations), key=lambda one: -one.box.y):
        if parent.box.x < columns.x:
            trunks[parent] = left = left - _TRUNK_GAP
        else:
            trunks[parent] = right = right + _TRUNK_GAP
    return trunks


def _generalization(child: Box, parent: Box, trunk: int) -> list[Point]:
    """It leaves at the head and arrives at the hip, so that an actor may be both child and parent."""
    x = child.x if trunk < child.x else child.right
    start, stop = child.y + child.height // 5, parent.y + 3 * parent.height // 5
    return [Point(x, start), Point(trunk, start), Point(trunk, stop), Point(x, stop)]


def _arrow(source: Box, target: Box, columns: Box) -> list[Point]:
    start, stop = _inner_port(source, target, columns), _inner_port(target, source, columns)
    if source.x != target.x:
        return [start, stop]
    return [start, Point(start.x + (_BEND if source.x == columns.x else -_BEND), (start.y + stop.y) // 2), stop]


def _inner_port(ellipse: Box, other: Box, columns: Box) -> Point:
    """A point of an ellipse that faces the other column, a little towards `other`."""
    right, down = (1 if ellipse.x == columns.x else -1), (1 if other.y > ellipse.y else -1)
    x, y = ellipse.width / 2 * cos(_ARROW_ANGLE), ellipse.height / 2 * sin(_ARROW_ANGLE)
    return Point(ellipse.centre.x + round(right * x), ellipse.centre.y + round(down * y))


def _add_keywords(edges: list[Edge], ellipses: list[Box]) -> None:
    """Puts each keyword beside its arrow, where it covers least."""
    arrows = [edge for edge in edges if edge.is_dashed]
    dots = [dot for edge in edges for dot in _dots(edge.points)] if arrows else []
    taken = list(ellipses)
    for edge in arrows:
        edge.name = label(f"«{keyword(edge.element)}»")
        assert edge.name is not None
        edge.name.box = min(_beside(edge.points, edge.name.box), key=lambda box: _covered(box, taken, dots))
        taken.append(edge.name.box)


def _dots(line: list[Point]) -> Iterator[Point]:
    for start, stop in pairwise(line):
        count = round(dist(start, stop) / 8) + 1
        yield from (_between(start, stop, at / count) for at in range(count))


def _between(start: Point, stop: Point, share: float) -> Point:
    return Point(round(start.x + (stop.x - start.x) * share), round(start.y + (stop.y - start.y) * share))


def _beside(line: list[Point], size: Box) -> Iterator[Box]:
    for share, (start, stop) in product(_LABEL_PLACES, pairwise(line)):
        x, y = _between(start, stop, share)
        lefts, tops = (x - size.width // 2, x + 3, x - size.width - 3), (y - size.height - 2, y + 2)
        yield from (Box(left, top, size.width, size.height) for left, top in product(lefts, tops))


def _covered(box: Box, taken: list[Box], dots: list[Point]) -> tuple[int, int]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    boxes = sum(left < other.right and other.x < right and top < other.bottom and other.y < bottom for other in taken)
    return boxes, sum(left <= x <= right and top <= y <= bottom for x, y in dots)
