"""Which elements go where on the class diagrams of a package of Modelio."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from uml_bridge import uml
from uml_bridge.diagrams.classes import shapes_and_edges
from uml_bridge.diagrams.drawing import Box
from uml_bridge.plugins.modelio.objects import main_key
from uml_bridge.plugins.modelio.snapshot import Edit, Object, Snapshot, key_of
from uml_bridge.uml.names import model_name_key

_DIAGRAM = "ClassDiagram"
_BOXED = ("Class", "Interface", "DataType", "Enumeration")
_LINKS = ("Generalization", "InterfaceRealization", "Association", "ClassAssociation")  # the last lies on another
_FEW = 5  # new boxes that never get a diagram of their own
_GAP = 60
_ROW_WIDTH = 1200


class Drawing:
    """Gives a mostly new text its own diagrams. A revision adds below what they show, and moves nothing."""

    def __init__(
        self, snapshot: Snapshot, uuids: Mapping[str, str], before: Mapping[str, Object], after: Mapping[str, Object]
    ) -> None:
        self._package, self._before, self._after = snapshot.package, before, after
        keys = {uuid: key for key, uuid in uuids.items()}
        diagrams = {key: snapshot.objects.get(uuid) for key, uuid in uuids.items() if key.startswith(f"{_DIAGRAM}:")}
        self._ever_made = len(diagrams)
        self._shown = {
            key: {keys[uuid] for uuid in diagram.links.get("Represented", ()) if uuid in keys}
            for key, diagram in diagrams.items()
            if diagram  # the user has not deleted it
        }
        self._by_name = {
            model_name_key(one.values["Name"]): key for key, one in after.items() if one.metaclass in _BOXED
        }
        self._joined = _joined(after)

    def edits(self, stated: uml.Element) -> Iterator[Edit]:
        """The edits that draw the new elements. `stated` is the model of the text alone."""
        boxes = {self._key(shape.element): shape.box for shape in shapes_and_edges(stated)[0]}
        new = {key: box for key, box in boxes.items() if key and key not in self._before}
        earlier = set(self._shown)
        is_own = not self._ever_made or len(new) > max(len(boxes) / 2, _FEW)
        yield from self._new_diagrams(stated) if is_own else self._new_boxes(new)
        for diagram, shown in self._shown.items():
            for link, ends in self._joined.items():
                if (diagram not in earlier or link not in self._before) and ends <= shown:
                    shown.add(link)
                    yield {"action": "show", "element": link, "target": diagram}

    def _new_diagrams(self, stated: uml.Element) -> Iterator[Edit]:
        from uml_bridge.diagrams.layout.class_diagrams import layout  # Graphviz is slow to load

        for number, diagram in enumerate(layout(stated), self._ever_made):
            key = key_of(_DIAGRAM, str(number))
            boxes = {self._key(shape.element): shape.box for shape in diagram.shapes}
            boxes.pop("", None)
            if boxes:
                self._shown[key] = set()
                yield {"action": "create", "element": key, "value": _DIAGRAM}
                yield {"action": "link", "element": key, "feature": "Origin", "target": self._package}
                yield {"action": "set", "element": key, "feature": "Name", "value": diagram.name}
                yield from (self._show(element, key, box) for element, box in boxes.items())

    def _new_boxes(self, boxes: Mapping[str, Box]) -> Iterator[Edit]:
        neighbours: dict[str, set[str]] = defaultdict(set)
        for ends in self._joined.values():
            for end in ends:
                neighbours[end] |= ends
        cursors: dict[str, Box] = defaultdict(lambda: Box(_GAP, _GAP))  # the next place, and the height of its row
        for key in boxes if self._shown else ():
            ties = Counter({diagram: len(shown & neighbours[key]) for diagram, shown in self._shown.items()})
            ((diagram, _),) = ties.most_common(1)
            at = cursors[diagram] if cursors[diagram].x < _ROW_WIDTH else Box(_GAP, cursors[diagram].bottom + _GAP)
            box = replace(boxes[key], x=at.x, y=at.y)
            cursors[diagram] = Box(box.right + _GAP, at.y, height=max(at.height, box.height))
            yield self._show(key, diagram, box)

    def _key(self, classifier: uml.Element) -> str:
        """The key of a classifier after the merge, found by id or by name. Empty if there is none."""
        key = main_key(classifier)
        return key if key in self._after else self._by_name.get(model_name_key(classifier.name or ""), "")

    def _show(self, key: str, diagram: str, box: Box) -> Edit:
        self._shown[diagram].add(key)
        place = {"x": box.x, "y": box.y, "width": box.width, "height": box.height}
        return {"action": "show", "element": key, "target": diagram, **place}


def _joined(objects: Mapping[str, Object]) -> dict[str, set[str]]:
    """Each link with what it joins, in an order in which they can be drawn."""
    links = [key for metaclass in _LINKS for key in objects if objects[key].metaclass == metaclass]
    joined = {key: {target for targets in objects[key].links.values() for target in targets} for key in links}
    for end in (found for found in objects.values() if found.metaclass == "AssociationEnd"):
        joined[end.target("Association")].update(end.links["Source"], end.links["Target"])
    return joined
