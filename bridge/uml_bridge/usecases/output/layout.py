"""Use cases as laid-out diagrams: the one layout behind the Papyrus diagrams and the pictures.

The ellipses of a diagram have one size and stand in one column or in two staggered ones. Each has a height of its
own, so a level line reaches it through a gap of the other column, and no line crosses an ellipse.
"""

from math import ceil
from statistics import fmean
from textwrap import wrap

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Diagram, Shape
from uml_bridge.diagrams.measuring import one_line, text_width
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.output.arranging import LEFT, RIGHT, Arrangement
from uml_bridge.usecases.output.lines import edges_of
from uml_bridge.usecases.output.splitting import Excerpt, excerpts

HEAD = 30  # of the boundary, for the system's name

_MARGIN, _PADDING, _ROW_GAP = 24, 28, 22
_COLUMN_GAP, _ARROW_GAP = 24, 150  # between the columns, without and with includes and extends
_FIGURE_WIDTH, _FIGURE_HEIGHT, _ACTOR_PITCH = 30, 50, 104
_LEAST_REACH, _STEEPEST = 90, 1.1  # of the lines from an actor, which must pass above its name
_LINE_LENGTH = 24  # characters in an ellipse


def use_case_diagrams(package: uml.Element) -> list[Diagram]:
    """A diagram's first shape is the boundary."""
    system = next(packaged(package, uml.Component))
    return [_diagram(excerpt, system) for excerpt in excerpts(package)]


def name_lines(name: str) -> list[str]:
    """A use case's name in as few lines as will do, of about equal length."""
    fewest = len(wrap(name, _LINE_LENGTH, break_long_words=False))
    tries = (wrap(name, length, break_long_words=False) for length in range(1, _LINE_LENGTH + 1))
    return next(lines for lines in tries if len(lines) <= fewest)


def name_box(actor: Shape, boundary: Box) -> Box:
    """Where an actor's name stands: below the figure, and moved outwards where the steepest line could cross it."""
    width, figure = text_width(actor.name), actor.box
    reach = max(boundary.x - figure.right, figure.x - boundary.right) + _PADDING
    slope = min(_STEEPEST, max(1, boundary.bottom - _ROW_GAP - figure.bottom) / reach)
    shift = max(0, (width - figure.width) // 2 - min(reach - 2 * _PADDING, int(figure.height / 2 / slope)))
    left = figure.centre.x - width // 2 + (shift if figure.x > boundary.x else -shift)
    return Box(left, figure.bottom + 4, width, LINE_HEIGHT)


def _diagram(excerpt: Excerpt, system: uml.Element) -> Diagram:
    arrangement = Arrangement(excerpt)
    has_arrows = any(isinstance(link.source, uml.UseCase) for link in excerpt.links)
    shapes = _ellipses(arrangement.columns, _ARROW_GAP if has_arrows else _COLUMN_GAP)
    boundary = _boundary(system, [shape.box for shape in shapes.values()])
    for side in (LEFT, RIGHT):
        shapes |= _figures(arrangement, side, shapes, boundary.box)
    names = {shape: name_box(shape, boundary.box) for shape in map(shapes.__getitem__, arrangement.sides)}
    diagram = Diagram(one_line(excerpt.name), [boundary, *shapes.values()], edges_of(excerpt.links, shapes, names))
    corners = [corner for box in (*diagram.boxes, *names.values()) for corner in box.corners]
    whole = Box.around([*corners, *(point for line in diagram.lines for point in line)])
    diagram.move(_MARGIN - whole.x, _MARGIN - whole.y)
    diagram.width, diagram.height = whole.width + 2 * _MARGIN, whole.height + 2 * _MARGIN
    return diagram


def _ellipses(columns: dict[uml.Element, int], column_gap: int) -> dict[uml.Element, Shape]:
    texts = [name_lines(one_line(use_case.name)) for use_case in columns]
    height = 2 * ceil(11 + 0.55 * LINE_HEIGHT * max([2, *map(len, texts)]))
    width = 2 * ceil(max([70, *(0.58 * text_width(line) + 12 for lines in texts for line in lines)]))
    shapes, half = {}, (height + _ROW_GAP) // 2
    last = [-2 * half, -2 * half]  # the height of each column's latest
    for use_case, column in columns.items():
        last[column] = max(last[column] + 2 * half, last[1 - column] + half)
        box = Box(column * (width + column_gap), last[column], width, height)
        shapes[use_case] = Shape(use_case, one_line(use_case.name), box)
    return shapes


def _boundary(system: uml.Element, ellipses: list[Box]) -> Shape:
    name = one_line(system.name)
    inside = Box.around([corner for box in ellipses or [Box()] for corner in box.corners])
    width = max(inside.width, ceil(1.2 * text_width(name))) + 2 * _PADDING
    top = inside.y - HEAD - _ROW_GAP // 2
    return Shape(system, name, Box(inside.centre.x - width // 2, top, width, inside.bottom + _ROW_GAP - top))


def _figures(
    arrangement: Arrangement, side: int, ellipses: dict[uml.Element, Shape], boundary: Box
) -> dict[uml.Element, Shape]:
    """The actors of one side, each opposite its use cases."""
    actors = [actor for actor, own in arrangement.sides.items() if own == side]
    targets = [[ellipses[use_case].box.centre.y for use_case in arrangement.partners[actor]] for actor in actors]
    heights = _spread([round(fmean(ys)) if ys else None for ys in targets], boundary.centre.y)
    rises = [abs(y - height) for ys, height in zip(targets, heights, strict=True) for y in ys]
    reach = max(_LEAST_REACH, round(max(rises, default=0) / _STEEPEST))
    x = boundary.x - reach - _FIGURE_WIDTH if side == LEFT else boundary.right + reach
    return {
        actor: Shape(actor, one_line(actor.name), Box(x, y - _FIGURE_HEIGHT // 2, _FIGURE_WIDTH, _FIGURE_HEIGHT))
        for actor, y in zip(actors, heights, strict=True)
    }


def _spread(wanted: list[int | None], middle: int) -> list[int]:
    """Heights near the wanted ones, in their order and apart. One that wants none stands next to its neighbour."""
    first = next((y - at * _ACTOR_PITCH for at, y in enumerate(wanted) if y is not None), middle)
    heights: list[int] = []
    for y in wanted:
        least = heights[-1] + _ACTOR_PITCH if heights else first
        heights.append(least if y is None else max(y, least))
    pushed = round(fmean([height - y for height, y in zip(heights, wanted, strict=True) if y is not None] or [0]))
    return [height - pushed for height in heights]
