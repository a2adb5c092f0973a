"""The reasons why an element that has left the text is not ours to remove."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from uml_bridge.diagrams.existing import Notation
from uml_bridge.merging.items import DEFAULTS, ITEM_TAGS, Item
from uml_bridge.merging.neighbours import outside_references
from uml_bridge.merging.sides import Sides
from uml_bridge.xmi.files import local_name
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.traces import TRACE_ANNOTATION, is_quotation, quotation_id

_FOLLOWED = {"type", "general", "contract", "supplier", "client", "association", "memberEnd"}  # as an item's links
_WRITTEN = {"name", *_FOLLOWED, *DEFAULTS}
_PARTS = {"type", "general", "lowerValue", "upperValue", "defaultValue", *ITEM_TAGS}
_PLAIN_KINDS = ("", "Property", "Association", "AssociationClass")


class Protection:
    def __init__(self, sides: Sides, notation: Notation | None) -> None:
        self._sides, self._notation, self._file = sides, notation, sides.model.file

    def reason(self, item: Item) -> str:
        """Leaves out what other items hold or refer to, as they may be going too."""
        entries = list(self._sides.record.entries(item.id))
        if supporters := [source.name for source, entry in entries if not entry.has_left]:
            return f"{supporters[0]} still states it"
        own = self._sides.source.entries[item.id]
        if own.is_borrowed:
            return "you made it"
        if self._is_edited(item, [own.item, *(entry.item for _, entry in entries)]):
            return "you edited it"
        ids = [self._file.id(node) for node in self._own_nodes(self._file.by_id[item.id])]
        if self._notation and self._notation.fingerprint(item.id) not in ("", own.drawn):
            return "you arranged it on a diagram"
        if self._notation and any(self._notation.relies_on(found, is_shown=found != item.id) for found in ids):
            return "a diagram refers to it"
        return next((f"{self._outside[found]} refers to it" for found in ids if found in self._outside), "")

    def referrers(self, identifier: str) -> list[Xml]:
        """In the model's own file, by any feature that items do not follow: stereotypes, dependencies, comments."""
        ids = (self._file.id(node) for node in self._own_nodes(self._file.by_id[identifier]))
        return [node for found in ids for node in self._inside.get(found, ())]

    def holder(self, node: Xml) -> str:
        """The item that `node` goes with."""
        ids = map(self._file.id, (node, *node.iterancestors()))
        return next((found for found in ids if found in self._sides.model.original), "")

    def _is_edited(self, item: Item, stated: list[Item]) -> bool:
        features = {*item.values, *stated[0].values} - {"assumed"}
        if any(all(item[feature] != old[feature] for old in stated) for feature in features):
            return True
        if all((item.owner, item.kind) != (old.owner, old.kind) for old in stated):
            return True
        node = self._file.by_id[item.id]
        has_more = any(name not in _WRITTEN and not name.startswith("{") for name in map(str, node.attrib))
        return has_more or not all(self._is_ours(child, item) for child in node)

    def _is_ours(self, child: Xml, item: Item) -> bool:
        if child.tag == "ownedComment" and self._file.id(child) == quotation_id(item.id):
            return is_quotation(child, self._sides.model.traces(item.id))
        is_pointer = child.tag in ITEM_TAGS and self._file.id(child) not in self._sides.model.original
        return not is_pointer and (child.tag in _PARTS or child.get("source") == TRACE_ANNOTATION)

    def _own_nodes(self, node: Xml) -> Iterator[Xml]:
        yield node
        for child in node.iterchildren("*"):
            if child.tag not in ITEM_TAGS and self._file.id(child):
                yield from self._own_nodes(child)

    @cached_property
    def _inside(self) -> dict[str, list[Xml]]:
        found: dict[str, list[Xml]] = defaultdict(list)
        for node in self._file.root.iter("*"):
            is_item = self._file.id(node) in self._sides.model.original
            for name, value in node.items() if node.tag != "details" else ():
                if name != f"{self._file.xmi}id" and not (is_item and name in _FOLLOWED and _is_plain(node, name)):
                    for token in value.split():
                        found[token.rpartition("#")[2]].append(node)
        return found

    @cached_property
    def _outside(self) -> dict[str, str]:
        return outside_references(self._file.path, self._notation.path if self._notation else None)


def _is_plain(node: Xml, feature: str) -> bool:
    """A dependency has a supplier and a component's port a type, and neither is among an item's links."""
    if feature in ("supplier", "client"):
        return node.tag == "interfaceRealization"
    kind = next((value for name, value in node.items() if str(name).endswith("}type")), "").rpartition(":")[2]
    return local_name(node) in ("generalization", "interfaceRealization") or kind in _PLAIN_KINDS
