"""Finds reasons to keep an element that has left the text, such as a user's edit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from uml_bridge.diagrams.papyrus.existing import Notation
from uml_bridge.merging.items import (
    BEHAVIOUR_LINKS,
    CONDITIONS,
    DEFAULTS,
    OPPOSITES,
    Inventory,
    Item,
    is_item,
    parameter_nodes,
)
from uml_bridge.merging.record.contents import FOUND_SO
from uml_bridge.merging.referring_files import outside_references
from uml_bridge.merging.sides import Sides
from uml_bridge.xmi.files import annotations, children, local_name
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.traces import TRACE_ANNOTATION, foreign_details, is_quotation, quotation_id

_FOLLOWED = {"type", "general", "contract", "supplier", "client", "association", "memberEnd"}  # as an item's links
_OF_BEHAVIOUR = {*BEHAVIOUR_LINKS, *OPPOSITES.values(), *CONDITIONS, "group", "partition"}  # links, and `listings`
_WRITTEN = {"name", *_FOLLOWED, *_OF_BEHAVIOUR, *DEFAULTS}
_PARTS = {
    "type": "type",
    "general": "general",
    "lowerValue": "bounds",
    "upperValue": "bounds",
    "defaultValue": "default",
    "guard": "guard",
    "specification": "specification",
}
_OF_A_PART = ("href", "value", "instance")
_OF_A_PARAMETER = ("name", "direction", "type")
_PLAIN_KINDS = ("", "Property", "Parameter", "Association", "AssociationClass")


class Protection:
    def __init__(self, sides: Sides, notation: Notation | None) -> None:
        self._sides, self._notation, self._file = sides, notation, sides.model.file

    def reason(self, item: Item) -> str:
        """Why an element must stay. What other items hold or refer to does not count, as they may go too."""
        entries = list(self._sides.record.entries(item.id))
        if supporters := [source.name for source, entry in entries if not entry.has_left]:
            return f"{supporters[0]} still states it"
        own = self._sides.source.entries[item.id]
        if own.is_borrowed:
            return "you made it"
        if self.is_edited(item):
            return "you edited it"
        ids = [self._file.id(node) for node in self._own_nodes(self._file.by_id[item.id])]
        # Flows bend as their actions are moved, which does not make them the user's.
        if self.is_arranged(item) and not item.is_wiring:
            return "you arranged it on a diagram"
        if self._notation and not self._notation.held_by(item.id) <= self._sides.entries.keys():
            return "you drew inside it on a diagram"
        if self._notation and any(self._notation.relies_on(found, is_shown=found != item.id) for found in ids):
            return "a diagram refers to it"
        return next((f"{self._outside[found]} refers to it" for found in ids if found in self._outside), "")

    def is_arranged(self, item: Item) -> bool:
        drawn = self._sides.entries[item.id].drawn.removeprefix(FOUND_SO)
        return self._notation is not None and self._notation.fingerprint(item.id) not in ("", drawn)

    def referrers(self, identifier: str) -> list[Xml]:
        """What refers to an element in the model's file, apart from items: stereotypes, dependencies, comments."""
        ids = (self._file.id(node) for node in self._own_nodes(self._file.by_id[identifier]))
        return [node for found in ids for node in self._inside.get(found, ())]

    def holder(self, node: Xml) -> str:
        """The item that contains `node`."""
        ids = map(self._file.id, (node, *node.iterancestors()))
        return next((found for found in ids if found in self._sides.model.original), "")

    def is_edited(self, item: Item) -> bool:
        stated = [self._sides.source.entries[item.id].item]
        stated += [entry.item for _, entry in self._sides.record.entries(item.id)]
        return bool(edited_features(item, stated)) or any(True for _ in foreign_parts(self._sides.model, item))

    def holds_more(self, item: Item, feature: str) -> bool:
        """Whether the XML of this feature's value has additions by the user, which a new value would lose."""
        node = self._file.by_id.get(item.id)
        parts = [] if node is None else [part for part in children(node) if _PARTS.get(local_name(part)) == feature]
        return any(not _is_bare(part, item) or self._file.id(part) in self._inside for part in parts)

    def guarded_parameters(self, operation: Item) -> set[int]:
        """The positions of the parameters that the user has added to, or that something refers to."""
        nodes = enumerate(parameter_nodes(self._file.by_id[operation.id]))
        return {at for at, node in nodes if not _is_bare_parameter(node, operation) or self._is_referred_to(node)}

    def _is_referred_to(self, node: Xml) -> bool:
        ids = map(self._file.id, self._own_nodes(node))
        is_shown = self._notation is not None and bool(self._notation.pointers(self._file.id(node)))
        return is_shown or any(found in self._inside or found in self._outside for found in ids)

    def _own_nodes(self, node: Xml) -> Iterator[Xml]:
        yield node
        for child in node.iterchildren("*"):
            if not is_item(self._file, child) and self._file.id(child):
                yield from self._own_nodes(child)

    @cached_property
    def _inside(self) -> dict[str, list[Xml]]:
        found: dict[str, list[Xml]] = defaultdict(list)
        for node in self._file.root.iter("*"):
            owner = node.getparent() if node.tag == "ownedParameter" else None  # an operation's item has its types
            is_known = self._file.id(node if owner is None else owner) in self._sides.model.original
            for name, value in node.items() if node.tag != "details" else ():
                if name != f"{self._file.xmi}id" and not (is_known and _is_followed(node, name)):
                    for token in value.split():
                        found[token.rpartition("#")[2]].append(node)
        return found

    @cached_property
    def _outside(self) -> dict[str, str]:
        return outside_references(self._file.path, self._notation.path if self._notation else None)


def edited_features(item: Item, stated: list[Item]) -> list[str]:
    """The features whose values no source has stated. "owner" and "kind" count as features."""
    features = sorted({*item.values, *stated[0].values} - {"assumed"})
    edited = [feature for feature in features if all(item[feature] != old[feature] for old in stated)]
    return edited + [
        name for name in ("owner", "kind") if all(getattr(item, name) != getattr(old, name) for old in stated)
    ]


def foreign_parts(model: Inventory, item: Item) -> Iterator[Xml | str]:
    """The children and attributes of an item's XML that uml-bridge never writes."""
    node = model.file.by_id[item.id]
    yield from (f"{name}={value}" for name, value in node.items() if name not in _WRITTEN and not name.startswith("{"))
    for child in node:
        if not isinstance(child.tag, str):
            yield "an XML comment"
        elif not _is_ours(child, item, model):
            yield child


def _is_ours(child: Xml, item: Item, model: Inventory) -> bool:
    if child.tag == "ownedComment" and model.file.id(child) == quotation_id(item.id):
        return is_quotation(child, model.traces(item.id))
    if child.get("source") == TRACE_ANNOTATION:
        details = annotations(model.file.by_id[item.id])[TRACE_ANNOTATION]
        return not foreign_details(details) and all(part.tag == "details" for part in child)
    if is_item(model.file, child):
        return model.file.id(child) in model.original  # else it points into another file
    if child.tag == "ownedParameter":
        return _is_bare_parameter(child, item)
    return child.tag in _PARTS and _is_bare(child, item)


def _is_bare_parameter(node: Xml, operation: Item) -> bool:
    """Whether a parameter holds only what its operation's signature has too."""
    has_more = any(name not in _OF_A_PARAMETER and not str(name).startswith("{") for name in node.attrib)
    return not has_more and all(part.tag in _PARTS and _is_bare(part, operation) for part in node)


def _is_bare(part: Xml, item: Item) -> bool:
    """Whether a part holds only a value that `item` has too."""
    has_more = any(child.tag not in ("language", "body") for child in part) or len(part.findall("body")) > 1
    has_more = has_more or any(
        name not in _OF_A_PART and value and not name.startswith("{") for name, value in part.items()
    )
    return not has_more and (part.tag != "defaultValue" or bool(item["default"]))


def _is_followed(node: Xml, feature: str) -> bool:
    """Whether an item's links cover this reference. A dependency's supplier or a port's type they do not."""
    if feature not in _FOLLOWED:
        return feature in _OF_BEHAVIOUR and (feature not in CONDITIONS or node.tag != "ownedOperation")
    if feature in ("supplier", "client"):
        return node.tag == "interfaceRealization"
    kind = next((value for name, value in node.items() if str(name).endswith("}type")), "").rpartition(":")[2]
    return local_name(node) in ("generalization", "interfaceRealization") or kind in _PLAIN_KINDS
