"""Where the lines and labels of an existing diagram lie. Roughly, as Papyrus bends a line when its shapes move."""

import re
from collections.abc import Iterator, Mapping

from uml_bridge.diagrams.drawing import Box, Point
from uml_bridge.diagrams.measuring import label
from uml_bridge.diagrams.papyrus.class_views import LABEL_ANCHORS
from uml_bridge.diagrams.papyrus.existing import offset_of
from uml_bridge.diagrams.papyrus.views import SOURCE, label_centre
from uml_bridge.xmi.parsing import Xml

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:[eE]-?\d+)?")
_ABSOLUTE = -643984  # Papyrus's mark, in place of the second pair, for a bendpoint that is not relative to an anchor
_INSET = 0.15  # of the line's length, from its end to the anchor of a label that was never dragged


def line_of(edge: Xml, boxes: Mapping[str, Box]) -> list[Point]:
    """The points of an existing edge. `boxes` are those of the diagram's shapes, by view id."""
    start, stop = (_anchor(edge.find(f"{end}Anchor"), boxes.get(edge.get(end, ""))) for end in ("source", "target"))
    if start is None or stop is None:
        return []
    bendpoints = edge.find("bendpoints")
    listed = [] if bendpoints is None else bendpoints.get("points", "").split("$")
    points = [start]
    for x, y, mark, _ in (numbers for numbers in map(_numbers, listed[1:-1]) if len(numbers) == 4):
        origin = Point(0, 0) if mark == _ABSOLUTE else start
        points.append(Point(origin.x + round(x), origin.y + round(y)))
    return list(dict.fromkeys([*points, stop]))


def label_boxes(edge: Xml, line: list[Point], texts: Mapping[str, str]) -> Iterator[Box]:
    """The boxes of an existing edge's labels. `texts` holds their texts, by the keys of LABEL_ANCHORS."""
    for view in edge.iterchildren("children") if len(line) > 1 else ():
        name = view.get("type", "").partition("_")[2].removesuffix("Label")
        if view.get("visible") != "false" and (text := label(texts.get(name))):
            along, box = LABEL_ANCHORS.get(name, SOURCE), text.box  # as for a guard
            if view.find("styles[@name='IS_UPDATED_POSITION']") is None:
                along = min(max(along, _INSET), 1 - _INSET)
            x, y = label_centre(line, along, offset_of(view))
            yield Box(x - box.width // 2, y - box.height // 2, box.width, box.height)


def _anchor(anchor: Xml | None, box: Box | None) -> Point | None:
    x, y = (*_numbers("" if anchor is None else anchor.get("id", "")), 0.5, 0.5)[:2]
    return Point(box.x + round(x * box.width), box.y + round(y * box.height)) if box else None


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text) if abs(float(number)) < 1e9]
