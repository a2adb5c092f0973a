"""Copies the edges of new elements from a fresh diagram onto an existing one, and reroutes those that need it."""

from collections.abc import Set
from functools import cached_property
from math import dist

from uml_bridge.diagrams.drawing import Box, Edge, End, Point, Shape
from uml_bridge.diagrams.layout.free_space import overlap
from uml_bridge.diagrams.measuring import label
from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.canvas import Canvas
from uml_bridge.diagrams.papyrus.patterns import DiagramPair, ModelChanges, Patterns
from uml_bridge.diagrams.papyrus.placing import DiagramManner
from uml_bridge.diagrams.papyrus.view_edits import Amendment
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml

_ROUTE = ("bendpoints", "sourceAnchor", "targetAnchor")
_STEP = 8  # between the points at which a slanted line is checked for a box in its way


class EdgeCopier:
    def __init__(
        self, amendment: Amendment, pair: DiagramPair, patterns: Patterns, changes: ModelChanges, manner: DiagramManner
    ) -> None:
        self._amendment, self._notation, self._pair = amendment, amendment.notation, pair
        self._patterns, self._changes, self._manner = patterns, changes, manner
        self._diagram = amendment.notation.diagram(pair.diagram_id)
        self._fresh = {key: view for key, view in patterns.views(pair.fresh).items() if view.tag == "edges"}
        self._unused = {edge for key in changes.gone for edge in self._notation.edges(key)}  # lines to ignore
        self._canvas = canvas = Canvas(self._notation, self._diagram, self._unused, self._label_texts, manner.insets)
        canvas.boxes = [box for view, box in canvas.box_of.items() if self._is_solid(view)]
        self._shapes = canvas.views

    def copy(self, moved: Set[str]) -> None:
        """Adds the new edges and reroutes stale ones. `moved` has the elements whose shapes are new or moved."""
        notation, changes = self._notation, self._changes
        edges = list(self._diagram.iterchildren("edges"))
        obstacles = [self._box(key) for key in moved & self._shapes.keys() if self._is_solid(self._shapes[key])]
        stale = [edge for edge in edges if self._is_stale(edge, moved, obstacles)]
        self._unused.update(stale)
        for edge in stale:
            self._reroute(edge)
        present = set(map(notation.shown, edges)) | changes.hidden
        last = edges[-1] if edges else self._diagram[-1]
        for key, fresh in self._fresh.items():
            is_wanted = key not in present and (key in changes.new or self._pair.is_redrawn)
            if is_wanted and all(end in self._shapes for end in changes.ends[key]):
                node = self._patterns.copy(fresh)
                self._amendment.make_ids_new([node])
                self._amendment.add(self._diagram, self._routed(key, node), after=last)

    def _box(self, key: str) -> Box:
        return self._canvas.box_of[self._shapes[key]]

    def _is_solid(self, shape: Xml) -> bool:
        return shape.get("type") not in self._manner.paddings and self._notation.shown(shape) not in self._changes.gone

    def _is_stale(self, edge: Xml, moved: Set[str], obstacles: list[Box]) -> bool:
        key, changes = self._notation.shown(edge), self._changes
        if key not in changes.ends:
            return False
        if self._pair.is_redrawn or key in changes.reconnected or not changes.rehoused.isdisjoint(changes.ends[key]):
            return True
        is_off = not moved.isdisjoint(changes.ends[key]) or _crosses(self._canvas.line(edge), obstacles)
        return is_off and key in changes.untouched

    def _reroute(self, edge: Xml) -> None:
        """Gives an existing edge its ends and its line. It keeps its id and its styles."""
        key, splicer = self._notation.shown(edge), self._amendment.splicer
        if not all(end in self._shapes for end in self._changes.ends[key]):
            self._amendment.erase_view(edge)
            return
        fresh = self._fresh.get(key) if self._pair.is_redrawn else None
        node = Node("edges", {"xmi:id": self._notation.id(edge)}) if fresh is None else self._patterns.copy(fresh)
        node.children += [] if fresh is not None else [views.decoration("", "ControlFlow_GuardLabel")]
        routed = self._routed(key, node)
        for name in ("source", "target", "routing"):
            if edge.get(name) != routed.attributes.get(name):
                splicer.set(edge, name, routed.attributes.get(name))
        for part in routed.children:
            if part.tag in _ROUTE:
                self._set_part(edge, part)
            elif (shown := edge.find(f"children[@type='{part.attributes.get('type')}']")) is not None:
                for location in (inner for inner in part.children if inner.tag == "layoutConstraint"):
                    self._set_part(shown, location)

    def _set_part(self, view: Xml, part: Node) -> None:
        if (present := view.find(part.tag)) is None:
            self._amendment.add_new(view, part, after=view[-1] if len(view) else None)
            return
        for name in ("points", "id", "x", "y"):
            if present.get(name) != part.attributes.get(name):
                self._amendment.splicer.set(present, name, part.attributes.get(name))

    def _routed(self, key: str, node: Node) -> Node:
        """`node` between the shapes of its ends, on its fresh line if that still fits and else on a new one."""
        source, target = ends = self._changes.ends[key]
        drawn = tuple(self._fresh_shapes.get(node.attributes.get(end) or "") for end in ("source", "target"))
        node.attributes |= {
            "source": self._notation.id(self._shapes[source]),
            "target": self._notation.id(self._shapes[target]),
        }
        if self._pair.is_redrawn and drawn == ends:
            return node
        guard = label(self._changes.guards.get(key))
        edge = Edge(None, End(Shape(None, "", self._box(source)), role=guard), End(Shape(None, "", self._box(target))))
        self._connect(edge)
        edge_id, points = views.id_of(node), edge.points
        node.attributes["routing"] = views.connector("", "", "", "", points).attributes["routing"]
        node.children = [part for part in node.children if part.tag not in _ROUTE]
        for at, part in enumerate(node.children):
            if guard and (view_type := part.attributes.get("type") or "").endswith("GuardLabel"):
                node.children[at] = views.edge_label(edge_id, view_type, points, views.SOURCE, guard.box)
        node.children += views.route(edge_id, points, edge.source.shape.box, edge.target.shape.box)
        return node

    def _connect(self, edge: Edge) -> None:
        source, target, canvas = edge.source.shape.box, edge.target.shape.box, self._canvas
        straight = _straight(source, target)
        others = [box for box in canvas.boxes if box is not source and box is not target]
        if self._manner.has_square_lines or len(straight) < 2 or _crosses(straight, others):
            canvas.connect(edge)
        else:
            edge.points = straight

    @cached_property
    def _fresh_shapes(self) -> dict[str, str]:
        """The element of each fresh view, by the view's id."""
        fresh = {} if self._pair.fresh is None else self._patterns.shapes_by_id(self._pair.fresh)
        return {view_id: self._patterns.shown(view) for view_id, view in fresh.items()}

    def _label_texts(self, key: str) -> dict[str, str]:
        return {"Guard": self._changes.guards.get(key, "")}


def _straight(source: Box, target: Box) -> list[Point]:
    """The line between the middles of the sides that face each other."""
    if source.right < target.x or target.right < source.x:
        xs = (source.right, target.x) if source.x < target.x else (source.x, target.right)
        return [Point(xs[0], source.centre.y), Point(xs[1], target.centre.y)]
    ys = (source.bottom, target.y) if source.y < target.y else (source.y, target.bottom)
    return list(dict.fromkeys([Point(source.centre.x, ys[0]), Point(target.centre.x, ys[1])]))


def _crosses(line: list[Point], boxes: list[Box]) -> bool:
    for start, stop, around in zip(line, line[1:], Box.along(line), strict=False):
        near = [box for box in boxes if overlap(around, box, 0)]
        count = round(dist(start, stop) / _STEP) + 1 if near else 0
        for at in range(1, count):
            dot = Box(start.x + (stop.x - start.x) * at // count, start.y + (stop.y - start.y) * at // count)
            if any(overlap(dot, box, 0) for box in near):
                return True
    return False
