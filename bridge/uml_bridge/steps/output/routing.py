"""Turns an activity's grid into places: lanes, shapes, right-angled lines and guards."""

from collections import defaultdict
from dataclasses import dataclass, field

from uml_bridge import uml
from uml_bridge.diagrams.drawing import LINE_HEIGHT, Box, Edge, Point, Shape
from uml_bridge.diagrams.layout.arranging import MARGIN
from uml_bridge.diagrams.layout.layers import CLEARANCE, LABEL_GAP, Pin, Vertex
from uml_bridge.diagrams.layout.routing import without_straight_bends
from uml_bridge.diagrams.layout.tracks import SLANTED, tracks
from uml_bridge.groups import grouped
from uml_bridge.steps.output.grid import ActivityGrid, Column

PORT_GAP = 14
LANE_HEAD = 30

_STUB, _TRACK_GAP, _ARROW = 10, 10, 14


def is_diamond(shape: Shape) -> bool:
    return isinstance(shape.element, uml.DecisionNode | uml.MergeNode)


def is_bar(shape: Shape) -> bool:
    return isinstance(shape.element, uml.ForkNode | uml.JoinNode)


@dataclass
class _Channel:
    """The room below a row, where lines change columns."""

    turns: dict[tuple[Edge, int], Pin] = field(default_factory=dict)  # by the edge and its x above
    tracks: dict[Pin, int] = field(default_factory=dict)
    returns: list[Edge] = field(default_factory=list)  # ways back, which turn above the others
    guard_above: int = 0  # the height of its highest guard
    guard_below: int = 0
    guard_beside: int = 0  # of a way back, which stands above the next row's middle
    top: int = 0
    bottom: int = 0

    def add(self, edge: Edge, upper: int, lower: int) -> None:
        if upper != lower:
            self.turns[edge, upper] = Pin(Vertex(0), 0, upper, down=[Pin(Vertex(1), 0, lower)])

    def points(self, edge: Edge, upper: int) -> list[Point]:
        if (pin := self.turns.get((edge, upper))) is None:
            return []
        if self.tracks[pin] == SLANTED:
            return [Point(upper, self.top), Point(pin.down[0].x, self.bottom)]
        return [Point(x, self.top + _TRACK_GAP * self.tracks[pin]) for x in (upper, pin.down[0].x)]


def draw(grid: ActivityGrid, lanes: dict[uml.Element, Shape]) -> tuple[int, int]:
    """Places the shapes and routes the edges. Returns the diagram's width and height."""
    xs, width = _columns(grid, lanes)
    for shape in grid.shapes:
        shape.box.x = xs[grid.column[shape]] - shape.box.width // 2
    router = _Router(grid, xs)
    bottom = router.place_rows(MARGIN + (LANE_HEAD + CLEARANCE if lanes else 0))
    for edge in grid.edges:
        router.draw(edge)
    for lane in lanes.values():
        lane.box.y, lane.box.height = MARGIN, bottom - MARGIN
    return width, bottom + (MARGIN if lanes else 0)


def _columns(grid: ActivityGrid, lanes: dict[uml.Element, Shape]) -> tuple[dict[Column, int], int]:
    """The x of each column's centre line, and the whole width. Guards stand to the right of their lines."""
    left: dict[Column, int] = dict.fromkeys([*grid.column.values(), *grid.via.values()], 0)
    for shape, column in grid.column.items():
        left[column] = max(left[column], shape.box.width // 2)
    for edge, column in grid.via.items():  # a bar may stretch to any of its lines
        left[column] = max([left[column], *(end.shape.box.width // 2 for end in edge.ends if is_bar(end.shape))])
    right = dict(left)
    for edge in grid.edges:
        if edge.name:
            column = grid.via[edge] if _is_decided(edge) else grid.column[edge.target.shape]
            right[column] = max(right[column], LABEL_GAP + edge.name.box.width)
    by_lane = grouped(left, lambda column: column.lane)
    xs, x = {}, MARGIN
    for lane, columns in by_lane.items():
        needed = sum(left[column] + right[column] + CLEARANCE for column in columns) + CLEARANCE
        width = max(needed, lanes[lane].box.width if lane else 0)
        if lane:
            lanes[lane].box.x, lanes[lane].box.width = x, width
        edge_x = x + (width - needed) // 2
        for column in sorted(columns, key=lambda column: column.number):
            xs[column] = edge_x + CLEARANCE + left[column]
            edge_x = xs[column] + right[column]
        x += width
    return xs, x + MARGIN


def _is_decided(edge: Edge) -> bool:
    return isinstance(edge.source.shape.element, uml.DecisionNode)


def _guard_height(edge: Edge) -> int:
    return edge.name.box.height if edge.name else 0


class _Router:
    """Routes the edges. A line has three x values: where it leaves, runs between the rows, and arrives."""

    def __init__(self, grid: ActivityGrid, xs: dict[Column, int]) -> None:
        self._grid, self._via = grid, {edge: xs[column] for edge, column in grid.via.items()}
        self._loop_starts = {edge.target.shape for edge in grid.edges if grid.goes_back(edge)}
        self._channels: dict[int, _Channel] = defaultdict(_Channel)
        self._leaves = {edge: self._port(edge, edge.source.shape, _is_decided(edge)) for edge in grid.edges}
        self._arrives = {edge: self._port(edge, edge.target.shape, self._is_merged(edge)) for edge in grid.edges}
        self._spread_over_bars()
        for edge in grid.edges:
            if grid.goes_back(edge):
                self._channels_of(edge)[0].returns.append(edge)
                above = self._channels[grid.row[edge.source.shape] - 1]
                above.guard_beside = max(above.guard_beside, _guard_height(edge) - LINE_HEIGHT)
            else:
                self._plan(edge)

    def _is_merged(self, edge: Edge) -> bool:
        """Whether it may come in by a merge's side, which a loop's merge keeps for the way back."""
        target = edge.target.shape
        if target in self._loop_starts:
            return self._grid.goes_back(edge)
        return isinstance(target.element, uml.MergeNode) and (not edge.name or _is_decided(edge))

    def _port(self, edge: Edge, shape: Shape, is_sideways: bool) -> int:
        return self._via[edge] if is_sideways else shape.box.centre.x

    def _spread_over_bars(self) -> None:
        """Stretches each fork and join over the lines in its lane. Lines of other lanes leave from its ends."""
        strands: dict[Shape, list[Edge]] = defaultdict(list)
        for edge in self._grid.edges:
            for end, kind in ((edge.source, uml.ForkNode), (edge.target, uml.JoinNode)):
                if isinstance(end.shape.element, kind):
                    strands[end.shape].append(edge)
        for bar, edges in strands.items():
            ports = self._leaves if isinstance(bar.element, uml.ForkNode) else self._arrives
            centre, lane = bar.box.centre.x, self._grid.column[bar].lane
            own = {edge: self._via[edge] for edge in edges if self._grid.via[edge].lane is lane}
            ends = {-1: min([centre, *own.values()]), 1: max([centre, *own.values()])}
            for edge in sorted((e for e in edges if e not in own), key=lambda e: abs(self._via[e] - centre)):
                side = 1 if self._via[edge] > centre else -1
                own[edge] = ends[side] = ends[side] + side * PORT_GAP
            ports.update(own)
            bar.box.x, bar.box.width = ends[-1] - PORT_GAP, ends[1] - ends[-1] + 2 * PORT_GAP

    def _plan(self, edge: Edge) -> None:
        below, above = self._channels_of(edge)
        if below is above and not _is_decided(edge):  # no row lies between, so one turn will do
            self._via[edge] = self._arrives[edge]
        below.add(edge, self._leaves[edge], self._via[edge])
        above.add(edge, self._via[edge], self._arrives[edge])
        if _is_decided(edge):
            below.guard_above = max(below.guard_above, _guard_height(edge))
        else:
            above.guard_below = max(above.guard_below, _guard_height(edge))

    def _channels_of(self, edge: Edge) -> tuple[_Channel, _Channel]:
        rows = self._grid.row
        return self._channels[rows[edge.source.shape]], self._channels[rows[edge.target.shape] - 1]

    def place_rows(self, y: int) -> int:
        rows = grouped(self._grid.row, lambda shape: self._grid.row[shape])
        for row, shapes in sorted(rows.items()):
            for shape in shapes:
                shape.box.y = y
            channel = self._channels[row]
            channel.tracks = tracks([(pin, pin.down[0]) for pin in channel.turns.values()])
            extra = max(channel.guard_above, _TRACK_GAP * len(channel.returns))
            channel.top = y + max(shape.box.height for shape in shapes) + _STUB + extra
            spread = max(max(channel.tracks.values(), default=0), 2 if SLANTED in channel.tracks.values() else 0)
            channel.bottom = channel.top + _TRACK_GAP * spread
            y = channel.bottom + _ARROW + max(channel.guard_below, channel.guard_beside)
        return y

    def draw(self, edge: Edge) -> None:
        source, target, via = edge.source.shape.box, edge.target.shape.box, self._via[edge]
        leaves, arrives = self._leaves[edge], self._arrives[edge]
        start = _from_side(source, leaves) if _is_decided(edge) else []
        start = start or [Point(leaves, source.bottom)]
        end = _from_side(target, arrives)[::-1] if self._is_merged(edge) else []
        end = end or [Point(arrives, target.y)]
        below, above = self._channels_of(edge)
        if self._grid.goes_back(edge):
            y = source.bottom + _STUB + _TRACK_GAP * below.returns.index(edge)
            turns = [] if len(start) > 1 else [Point(leaves, y), Point(via, y)]
        else:
            turns = [*below.points(edge, leaves), *above.points(edge, via)]
        edge.points = without_straight_bends(list(dict.fromkeys([*start, *turns, *end])))
        height = _guard_height(edge)
        if edge.name and _is_decided(edge):
            edge.name.box.x = via + LABEL_GAP
            edge.name.box.y = source.centre.y - height - 2 if self._grid.goes_back(edge) else source.bottom + 2
        elif edge.name:
            edge.name.box.x, edge.name.box.y = arrives + LABEL_GAP, target.y - _STUB - height


def _from_side(diamond: Box, x: int) -> list[Point]:
    """The points by which a line meets a diamond's side; none if it is straight above or below it."""
    centre = diamond.centre
    return [Point(diamond.right if x > centre.x else diamond.x, centre.y), Point(x, centre.y)] if x != centre.x else []
