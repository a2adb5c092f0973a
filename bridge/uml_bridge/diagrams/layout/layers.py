"""A connected drawing as layers of vertices, which Graphviz orders and spaces.

Shapes stand in the even layers. Every edge has a middle in an odd layer, where its name goes, and a leg from there to
each end. A leg is a chain of pins, one in each layer that it meets. Pins keep room for the labels to their right, so
no label can meet a line, a shape or another label. Loops, and edges between shapes that end up side by side, go on the
shapes' flanks instead.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from uml_bridge.diagrams.drawing import Edge, EdgeLabel, End, Shape
from uml_bridge.diagrams.layout.flanks import flank_width
from uml_bridge.diagrams.layout.levels import Levels
from uml_bridge.groups import grouped

LABEL_GAP = 5  # from a line to its label
MARKED_LABEL_GAP = 9
CORNER = 14  # from a shape's corner to its first edge
CLEARANCE = 16  # from a line or label to the next thing on its right

_BEND_WIDTH = 44
_QUIET = 3
_POINTS_PER_INCH = 72


@dataclass(eq=False, slots=True)
class Pin:
    """Where a line passes a layer, or meets a shape."""

    vertex: "Vertex"
    room: int  # to the next pin
    x: int = 0
    up: list["Pin"] = field(default_factory=list)
    down: list["Pin"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Vertex:
    layer: int
    shape: Shape | None = None
    pins: list[Pin] = field(default_factory=list)
    x: int = 0  # of its left side
    width: int = 0
    flank: list[Edge] = field(default_factory=list)  # the edges on a shape's right side

    @property
    def is_joined(self) -> bool:
        """Whether a straight line leads to the shape on its right."""
        return any(edge.source.shape is not edge.target.shape for edge in self.flank)

    @property
    def gap(self) -> int:
        return max(flank_width(self.flank), CLEARANCE)

    def new_pin(self, room: int) -> Pin:
        self.pins.append(Pin(self, room))
        return self.pins[-1]

    @property
    def sides(self) -> list[list[Pin]]:
        """A shape's pins, those on its top and those on its bottom."""
        return [[pin for pin in self.pins if pin.up], [pin for pin in self.pins if pin.down]]


@dataclass(eq=False, slots=True)
class Leg:
    end: End
    pins: list[Pin]  # from the middle to the shape

    @property
    def goes_down(self) -> bool:
        return self.pins[1].vertex.layer > self.pins[0].vertex.layer


class Layers:
    def __init__(self, levels: Levels, edges: list[Edge]) -> None:
        self.of_shape = {shape: Vertex(2 * level, shape) for shape, level in levels.items()}
        self.vertices = list(self.of_shape.values())
        self.legs: dict[Edge, list[Leg]] = {}  # in the order of `Edge.ends`
        self._trunks: dict[tuple[str, Shape], Leg] = {}
        # Edges within a level go last, to take the side of their shapes that the others use least.
        for edge in sorted(edges, key=lambda edge: levels[edge.source.shape] == levels[edge.target.shape]):
            if edge.source.shape is edge.target.shape and not edge.tether:
                self.of_shape[edge.source.shape].flank.append(edge)
            else:
                self.legs[edge] = self._legs(edge)
        self._measure()
        self._run_graphviz()
        by_layer = grouped(sorted(self.vertices, key=lambda vertex: vertex.x), lambda vertex: vertex.layer)
        self.rows: dict[int, list[Vertex]] = dict(sorted(by_layer.items()))
        self._join_neighbours()
        self._measure()

    def spans(self, layer: int) -> list[tuple[Pin, Pin]]:
        """The stretches of line between this layer and the next."""
        return [(pin, below) for vertex in self.rows[layer] for pin in vertex.pins for below in pin.down]

    def crossings(self) -> int:
        return sum(
            (a.vertex.x - c.vertex.x) * (b.vertex.x - d.vertex.x) < 0
            for layer in self.rows
            for (a, b), (c, d) in combinations(self.spans(layer), 2)
        )

    def _legs(self, edge: Edge) -> list[Leg]:
        source, target = (self.of_shape[end.shape] for end in (edge.source, edge.target))
        if edge.trunk and target.layer < source.layer:
            key = (edge.trunk, edge.target.shape)
            if key not in self._trunks:
                self._trunks[key] = self._leg(self._vertex(target.layer + 1).new_pin(CLEARANCE), edge.target)
            return [self._leg(self._trunks[key].pins[0], edge.source), self._trunks[key]]
        middle = self._vertex(self._middle_layer(edge, source, target))
        if source.layer == target.layer:
            room = max(_BEND_WIDTH, _room(edge.source), _room(edge.target), _label_room(edge.name))
            pins = [middle.new_pin(room), middle.new_pin(CLEARANCE)]
        else:
            pins = [middle.new_pin(_BEND_WIDTH if edge.tether else _label_room(edge.name))] * 2
        if edge.tether:
            pins.append(middle.new_pin(CLEARANCE))
        return [self._leg(pin, end) for pin, end in zip(pins, edge.ends, strict=True)]

    def _middle_layer(self, edge: Edge, source: Vertex, target: Vertex) -> int:
        top, bottom = sorted((source.layer, target.layer))
        choices = [top + 1, top - 1] if top == bottom else list(range(top + 1, bottom, 2))
        if edge.tether:
            return min(choices, key=lambda layer: abs(layer - self.of_shape[edge.ends[2].shape].layer))
        if top == bottom:
            ups, downs = (len(a) + len(b) for a, b in zip(source.sides, target.sides, strict=True))
            return top - 1 if ups < downs else top + 1
        return choices[len(choices) // 2]

    def _vertex(self, layer: int) -> Vertex:
        self.vertices.append(Vertex(layer))
        return self.vertices[-1]

    def _leg(self, start: Pin, end: End) -> Leg:
        goal = self.of_shape[end.shape]
        step = 1 if goal.layer > start.vertex.layer else -1
        passed = range(start.vertex.layer + step, goal.layer, step)
        pins = [start, *(self._vertex(layer).new_pin(CLEARANCE) for layer in passed), goal.new_pin(_room(end))]
        for upper, lower in pairwise(pins[::step]):
            upper.down.append(lower)
            lower.up.append(upper)
        return Leg(end, pins)

    def _join_neighbours(self) -> None:
        right_of = {a: b for row in self.rows.values() for a, b in pairwise(row)}
        for edge, legs in list(self.legs.items()):
            left, right = sorted((leg.pins[-1].vertex for leg in legs[:2]), key=lambda vertex: vertex.x)
            if right_of.get(left) is right and not edge.tether:
                left.flank.append(edge)
                middle = legs[0].pins[0].vertex
                self.rows[middle.layer].remove(middle)
                self.vertices.remove(middle)
                for leg in self.legs.pop(edge):
                    leg.pins[-1].vertex.pins.remove(leg.pins[-1])
        self.rows = {layer: row for layer, row in self.rows.items() if row}

    def _measure(self) -> None:
        """Sets the width of each pin and vertex, with room for the edges' names."""
        counts = {pin: len(side) for vertex in self.of_shape.values() for side in vertex.sides for pin in side}
        named = {}
        for legs in self.legs.values():
            quieter = min(legs[:2], key=lambda leg: counts[leg.pins[-1]])
            if counts[quieter.pins[-1]] <= _QUIET:
                named[quieter.pins[-1]] = quieter.pins[0].room
        for vertex in self.vertices:
            if vertex.shape:
                vertex.width = max(vertex.shape.box.width, *(_side_width(side, named) for side in vertex.sides))
            else:
                vertex.width = sum(pin.room for pin in vertex.pins)

    def _run_graphviz(self) -> None:
        """Has dot order and space the vertices. Every edge joins neighbouring layers, so dot keeps the layers.

        It is given no text: that would make it load the machine's fonts, which is slow and differs between machines.
        """
        from pygraphviz import AGraph

        numbers = {vertex: str(number) for number, vertex in enumerate(self.vertices)}
        lines = ['digraph{splines=none;nodesep=0.02;node[shape=box,fixedsize=true,label=""]']
        lines += [f"{numbers[vertex]}[width={_outer(vertex) / _POINTS_PER_INCH:.3f}]" for vertex in self.vertices]
        spans = [(vertex, below.vertex) for vertex in self.vertices for pin in vertex.pins for below in pin.down]
        degrees = Counter(vertex for span in spans for vertex in span)
        for upper, lower in spans:
            # A line can be straight at a shape that has few edges, and has to turn at a busy one anyway.
            weight = max(1, 12 // max(degrees[upper], degrees[lower]))
            lines.append(f"{numbers[upper]}{_port(upper, 'sw')}->{numbers[lower]}{_port(lower, 'nw')}[weight={weight}]")
        graph = AGraph(string="\n".join([*lines, "}"]))
        graph.layout("dot")
        for vertex, number in numbers.items():
            centre = float(graph.get_node(number).attr["pos"].partition(",")[0])
            vertex.x = round(centre - _outer(vertex) / 2)


def label_gap(end: End) -> int:
    return MARKED_LABEL_GAP if end.mark else LABEL_GAP


def _room(end: End) -> int:
    return label_gap(end) + end.label_width + CLEARANCE


def _label_room(label: EdgeLabel | None) -> int:
    return CLEARANCE + (LABEL_GAP + label.box.width if label else 0)


def _side_width(side: list[Pin], named: dict[Pin, int]) -> int:
    # The last pin's name can overhang.
    extras = sorted(max(0, named.get(pin, 0) - pin.room) for pin in side)
    return CORNER + sum(pin.room for pin in side) + sum(extras[1:])


def _outer(vertex: Vertex) -> int:
    return vertex.width + (vertex.gap + CLEARANCE if vertex.shape else 0)


def _port(vertex: Vertex, corner: str) -> str:
    """The Graphviz port of a vertex that is a single pin, which lies at the left of its room."""
    return f":{corner}" if not vertex.shape and len(vertex.pins) == 1 else ""
