"""Gives each node of an activity a row, and a column in its partition's lane.

The class layout orders each layer freely, and so cannot keep nodes in lanes. Here every line also holds the cells
that it passes, so none meets a shape. Control nodes have rows to themselves, which leaves their sides free for lines.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Edge, Shape

_SHARING_ROWS = (uml.OpaqueAction, uml.ActivityFinalNode, uml.FlowFinalNode)  # no line meets their sides


class Column(NamedTuple):
    lane: uml.Element  # a partition, or None
    number: int


class ActivityGrid:
    """The row and column of each shape. `shapes` are in the order of the flow.

    The edges of `spine`, a use case's main flow, have the first column of each lane to themselves.
    """

    def __init__(self, shapes: list[Shape], edges: list[Edge], spine: Sequence[Edge] = ()) -> None:
        self.shapes, self.edges = shapes, edges
        self._order = {shape: at for at, shape in enumerate(shapes)}
        self._incoming: dict[Shape, list[Edge]] = defaultdict(list)
        self._returning: dict[Shape, list[Edge]] = defaultdict(list)
        self._reach = list(range(len(shapes)))  # the furthest node that each leads to
        for edge in edges:
            source, target = edge.source.shape, edge.target.shape
            (self._returning[source] if self.goes_back(edge) else self._incoming[target]).append(edge)
            self._reach[self._order[source]] = max(self._reach[self._order[source]], self._order[target])
        self.row = self._rows()
        self.column: dict[Shape, Column] = {}
        self.via: dict[Edge, Column] = {}  # where a line runs between its ends' rows
        self._taken: dict[Column, set[int]] = defaultdict(set)
        self._left_by: dict[Shape, set[Column]] = defaultdict(set)  # the columns of each decision's branches
        self._spine = {end.shape for edge in spine for end in edge.ends}
        self._place_spine(spine)
        reach = 0
        for at, shape in enumerate(shapes):
            self._place(shape, is_trunk=reach <= at)
            reach = max(reach, self._reach[at])

    def goes_back(self, edge: Edge) -> bool:
        return self._order[edge.target.shape] < self._order[edge.source.shape]

    def _rows(self) -> dict[Shape, int]:
        levels: dict[Shape, int] = {}
        floors: dict[Shape, int] = {}  # what follows a loop lies below all of it
        for at, shape in enumerate(self.shapes):
            above = [floors[edge.source.shape] for edge in self._incoming[shape]]
            above += [levels[edge.target.shape] for edge in self._returning[shape]]  # it may be in another branch
            levels[shape] = floors[shape] = 1 + max(above or levels.values(), default=0)  # a second start: below all
            for edge in self._returning[shape]:
                loop = self.shapes[self._order[edge.target.shape] : at + 1]
                floors.update(dict.fromkeys(loop, max(levels[member] for member in loop)))
        keys = {
            shape: (level, -1 if isinstance(shape.element, _SHARING_ROWS) else self._order[shape])
            for shape, level in levels.items()
        }
        rows = {key: row for row, key in enumerate(sorted(set(keys.values())))}
        return {shape: rows[key] for shape, key in keys.items()}

    def _place_spine(self, spine: Sequence[Edge]) -> None:
        for shape in (end.shape for edge in spine for end in edge.ends):
            self.column[shape] = Column(_lane_of(shape), 0)
            self._taken[self.column[shape]].add(self.row[shape])
        for edge in spine:
            self._run(edge, [self.column[edge.source.shape]])

    def _place(self, shape: Shape, *, is_trunk: bool) -> None:
        """Gives a shape its column, and then the lines that lead down to it or up from it."""
        if shape not in self._spine:
            self._find_column(shape, is_trunk=is_trunk and not self._spine)
        column = self.column[shape]
        for edge in self._incoming[shape]:
            source = self.column[edge.source.shape]
            ends = [column, source] if _branches(edge.source.shape) else [source, column]
            if edge not in self.via:
                self._run(edge, chain((end for end in ends if end.number or not self._spine), _from(*source)))
        for edge in self._returning[shape]:
            start = column if self._spine else self.column[edge.target.shape]
            on_the_left = (Column(start.lane, number) for number in count(start.number - 1, -1))
            is_extension = self._spine and shape not in self._spine
            self._run(edge, _from(column.lane, column.number + 1) if is_extension else on_the_left)

    def _find_column(self, shape: Shape, *, is_trunk: bool) -> None:
        """Chooses the first column of a shape's lane that suits the flow into it and has no other line."""
        lane, incoming, row = _lane_of(shape), self._incoming[shape], self.row[shape]
        sources = [self.column[edge.source.shape] for edge in incoming]
        wanted = 0 if is_trunk else min((source.number for source in sources if source.lane is lane), default=0)
        starts_branch = len(incoming) == 1 and _branches(incoming[0].source.shape) and not is_trunk
        for column in _from(lane, max(wanted, 1 if self._spine else 0)):
            self.column[shape] = column
            if self._taken[column].isdisjoint([row, *(self._passed(incoming[0], column) if starts_branch else ())]):
                break
        self._taken[column].add(row)

    def _run(self, edge: Edge, choices: Iterable[Column]) -> None:
        beside = self._left_by[edge.source.shape]  # a short branch passes no row, but its guard needs the column
        free = (column for column in choices if column not in beside)
        column = next(column for column in free if self._taken[column].isdisjoint(self._passed(edge, column)))
        self.via[edge] = column
        if isinstance(edge.source.shape.element, uml.DecisionNode):
            beside.add(column)
        self._taken[column].update(self._passed(edge, column))

    def _passed(self, edge: Edge, column: Column) -> range:
        """The rows between a line's ends, and their own rows where it meets a diamond from the side."""
        source, target = edge.source.shape, edge.target.shape
        if self.goes_back(edge):
            return range(self.row[target], self.row[source] + 1)
        leaves_sideways = isinstance(source.element, uml.DecisionNode) and column != self.column[source]
        arrives_sideways = isinstance(target.element, uml.MergeNode) and column != self.column[target]
        return range(self.row[source] + 1 - leaves_sideways, self.row[target] + arrives_sideways)


def _lane_of(shape: Shape) -> uml.Element:
    return next(iter(shape.element.inPartition), None)


def _from(lane: uml.Element, number: int) -> Iterable[Column]:
    return (Column(lane, later) for later in count(number))


def _branches(shape: Shape) -> bool:
    return isinstance(shape.element, uml.DecisionNode | uml.ForkNode)
