"""One existing diagram, as room for new shapes and edges."""

from collections.abc import Callable, Mapping
from functools import cached_property

from uml_bridge.diagrams.drawing import Box, Point
from uml_bridge.diagrams.layout.free_space import FreeSpace
from uml_bridge.diagrams.papyrus.drawn_edges import label_boxes, line_of
from uml_bridge.diagrams.papyrus.existing import Notation, box_of, is_shape, is_stereotype_holder
from uml_bridge.xmi.parsing import Xml

LabelTexts = Callable[[str], Mapping[str, str]]  # from an association's id to what `label_boxes` takes


class Canvas(FreeSpace):
    def __init__(
        self,
        notation: Notation,
        diagram: Xml,
        erased: set[Xml],
        texts: LabelTexts,
        insets: Mapping[str, Point] | None = None,
    ) -> None:
        self.diagram, self._notation, self._erased, self._texts = diagram, notation, erased, texts
        views = [view for view in diagram.iter("children") if is_shape(view) and view not in erased]
        self.views = {notation.shown(view): view for view in reversed(views) if notation.shown(view)}
        self.box_of = {view: box_of(view, insets) for view in views}
        tops = (
            view for view in diagram.iterchildren("children") if view not in erased and not is_stereotype_holder(view)
        )
        self.boxes = [self.box_of.get(view) or box_of(view) for view in tops]

    def line(self, edge: Xml) -> list[Point]:
        return line_of(edge, self._boxes_by_id)

    @cached_property
    def _boxes_by_id(self) -> dict[str, Box]:
        return {self._notation.id(view): box for view, box in self.box_of.items()}

    @cached_property
    def _drawn(self) -> dict[Xml, list[Point]]:
        """The line of each existing edge. It is read at first use, after the boxes have grown for new rows."""
        return {edge: self.line(edge) for edge in self.diagram.iterchildren("edges") if edge not in self._erased}

    @cached_property
    def lines(self) -> list[Box]:  # type: ignore[override]  # a cached property can be set
        """A box around each segment of each existing line."""
        return [box for line in self._drawn.values() for box in Box.along(line)]

    @cached_property
    def labels(self) -> list[Box]:  # type: ignore[override]
        shown = ((edge, line, self._texts(self._notation.shown(edge))) for edge, line in self._drawn.items())
        return [box for edge, line, texts in shown for box in label_boxes(edge, line, texts)]
