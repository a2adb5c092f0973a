"""Copies the shapes and rows of new elements from a fresh diagram onto an existing one."""

from collections import defaultdict
from dataclasses import asdict, replace

from uml_bridge.diagrams.drawing import Box, Point
from uml_bridge.diagrams.papyrus.canvas import Canvas
from uml_bridge.diagrams.papyrus.existing import (
    box_of,
    compartments,
    is_compartment,
    is_shape,
    is_stereotype_holder,
    own_box,
)
from uml_bridge.diagrams.papyrus.patterns import DiagramPair, ModelChanges, Patterns, compartment_of
from uml_bridge.diagrams.papyrus.placing import DiagramManner, Slot, can_grow, grow, place
from uml_bridge.diagrams.papyrus.view_edits import Amendment
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import last_child

_ROW_HEIGHT = 20


class ShapeCopier:
    def __init__(
        self, amendment: Amendment, pair: DiagramPair, patterns: Patterns, changes: ModelChanges, manner: DiagramManner
    ) -> None:
        self._amendment, self._notation, self._pair = amendment, amendment.notation, pair
        self._patterns, self._changes, self._manner = patterns, changes, manner
        self._diagram = amendment.notation.diagram(pair.diagram_id)
        self._fresh = {key: view for key, view in patterns.views(pair.fresh).items() if view.tag == "children"}
        self._present = {self._notation.shown(view): view for view in self._diagram.iter("children")}
        self._sheet = Slot(Box())
        self._slots: dict[Xml, Slot] = {}  # of the existing shapes
        self._placed: dict[str, Slot] = {}  # of all, by element
        self._written: dict[Slot, Xml | Node] = {self._sheet: self._diagram}
        self._neighbours: dict[str, list[str]] = defaultdict(list)

    def copy(self) -> set[str]:
        """Adds the new shapes and rows. Returns the elements whose shapes are new or have moved."""
        self._read(self._diagram, self._sheet)
        before = {key: slot.corner for key, slot in self._placed.items()}
        if self._pair.is_redrawn:
            for key in self._placed.keys() & self._fresh.keys():
                self._placed[key].box = own_box(self._fresh[key])
        if wanted := self._wanted():
            lines = Canvas(self._notation, self._diagram, set(), lambda _: {}, self._manner.insets).lines
            for key in wanted:
                (self._add_shape if is_shape(self._fresh[key]) else self._add_row)(key, lines)
        self._write_boxes()
        return {key for key, slot in self._placed.items() if slot.corner != before.get(key)}

    def _read(self, parent: Xml, holder: Slot) -> None:
        for view in parent.iterchildren("children"):
            key, padding = self._notation.shown(view), self._manner.paddings.get(view.get("type", ""))
            if is_compartment(view.get("type")):
                self._read(view, holder)
            elif _takes_room(view) and not is_stereotype_holder(view):
                slot = Slot(own_box(view), holder, padding, may_give_way=key in self._changes.untouched)
                self._slots[view], self._written[slot] = slot, view
                self._placed.setdefault(key, slot)
                if key not in self._changes.gone or padding:
                    holder.held.append(slot)
                self._read(view, slot)

    def _wanted(self) -> list[str]:
        """The elements to draw: new ones, the ends of new edges, those with another holder, and their holders."""
        changes, keys = self._changes, set(self._changes.new)
        for key in (key for key in self._patterns.views(self._pair.fresh) if key in changes.ends):
            source, target = changes.ends[key]
            self._neighbours[target].insert(0, source)
            self._neighbours[source].append(target)
            if key in changes.new or key in changes.reconnected:
                keys |= {source, target}
        keys = set(self._fresh) if self._pair.is_redrawn else keys & self._fresh.keys()
        keys = (keys - self._present.keys()) | (changes.rehoused & self._placed.keys() & self._fresh.keys())
        holders = {self._patterns.shown(above) for key in keys for above in self._fresh[key].iterancestors("children")}
        keys |= holders - self._present.keys()
        return sorted((key for key in self._fresh if key in keys and key not in changes.hidden), key=self._turn)

    def _turn(self, key: str) -> tuple[int, int]:
        """The sort key for drawing: holders first, then other shapes from the top down, and rows last."""
        view = self._fresh[key]
        if view.get("type") in self._manner.paddings:
            return 0, 0
        return (1, box_of(view, self._manner.insets).y) if is_shape(view) else (2, 0)

    def _holder(self, key: str) -> Slot:
        """The nearest of a view's holders that this diagram has."""
        above = map(self._patterns.shown, self._fresh[key].iterancestors("children"))
        slots = (self._placed[other] for other in above if other and other in self._placed)
        return next((slot for slot in slots if slot.padding), self._sheet)

    def _add_shape(self, key: str, lines: list[Box]) -> None:
        fresh, holder = self._fresh[key], self._holder(key)
        if (slot := self._placed.get(key)) is None:
            slot = Slot(own_box(fresh), None, self._manner.paddings.get(fresh.get("type", "")), may_give_way=True)
            wanted, node = self._wanted_corner(key), self._patterns.copy(fresh)
            self._amendment.make_ids_new([node])
            self._placed[key], self._written[slot] = slot, node
        else:
            wanted = self._wanted_corner(key) if key in self._changes.untouched else slot.corner_in(holder)
            node = self._amendment.splicer.cut(self._view(slot))
            slot.holder.held.remove(slot)  # type: ignore[union-attr]
        if self._pair.is_redrawn:
            corner = box_of(fresh, self._manner.insets)
            slot.box = replace(slot.box, x=corner.x - holder.origin.x, y=corner.y - holder.origin.y)
            slot.holder = holder
        else:
            place(slot, holder, wanted, lines)
        self._insert(node, slot.holder or self._sheet, compartment_of(fresh))

    def _view(self, slot: Slot) -> Xml:
        return next(view for view, known in self._slots.items() if known is slot)

    def _wanted_corner(self, key: str) -> Point:
        """The place that is as far from a neighbour, or else from its holder, as on the fresh diagram."""
        holders = map(self._patterns.shown, self._fresh[key].iterancestors("children"))
        known = [other for other in (*self._neighbours[key], *holders) if other in self._fresh]
        own = box_of(self._fresh[key], self._manner.insets)

        def corner_by(other: str) -> Point:
            corner, was = self._placed[other].corner, box_of(self._fresh[other], self._manner.insets)
            return Point(corner.x + own.x - was.x, corner.y + own.y - was.y)

        return next((corner_by(other) for other in known if other in self._placed), Point(own.x, own.y))

    def _add_row(self, key: str, _: list[Box]) -> None:
        holder, node = self._holder(key), self._patterns.copy(self._fresh[key])
        size = holder.box.width, holder.box.height + _ROW_HEIGHT
        if holder is not self._sheet:
            if not self._pair.is_redrawn and can_grow(holder, *size):
                grow(holder, *size)
            self._amendment.make_ids_new([node])
            self._insert(node, holder, compartment_of(self._fresh[key]))

    def _insert(self, node: Node, holder: Slot, compartment: str) -> None:
        """Writes a view into the holder's compartment of this type, or else into the one for shapes, its last."""
        outer = self._written[holder]
        if isinstance(outer, Node):
            typed = {part.attributes.get("type"): part for part in outer.children}
            inner = {kind: part for kind, part in typed.items() if is_compartment(kind)}
            parts = inner.get(compartment, list(inner.values())[-1]).children
            parts.insert(sum(part.tag == "children" for part in parts), node)
            return
        found = compartments(outer)
        parent = outer if holder is self._sheet or not found else found.get(compartment, list(found.values())[-1])
        self._amendment.add(parent, node, after=last_child(parent, "eAnnotations", "children"))

    def _write_boxes(self) -> None:
        for slot, view in self._written.items():
            if isinstance(view, Node):
                (at,) = (at for at, part in enumerate(view.children) if part.tag == "layoutConstraint")
                view.children[at].attributes |= _bounds(slot.box)
            elif slot is not self._sheet and (bounds := view.find("layoutConstraint")) is not None:
                old = _bounds(own_box(view))
                for name, value in _bounds(slot.box).items():
                    if value != old[name]:
                        self._amendment.splicer.set(bounds, name, value)


def _takes_room(view: Xml) -> bool:
    """Whether it is a shape or a note, and no label or row."""
    return is_shape(view) or (view.find("layoutConstraint[@x]") is not None and "Label" not in view.get("type", ""))


def _bounds(box: Box) -> dict[str, str | None]:
    return {name: str(value) if value else None for name, value in asdict(box).items()}
