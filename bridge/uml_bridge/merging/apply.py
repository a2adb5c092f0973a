"""Writes the difference between a model's items and its original ones into the file."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache

from uml_bridge import uml
from uml_bridge.merging.items import BEHAVIOUR_LINKS, DEFAULTS, LIBRARY, MEMBER_TAGS, Inventory, Item, parameter_nodes
from uml_bridge.merging.record.contents import Entry, digest
from uml_bridge.merging.record.shelves import own_shelf
from uml_bridge.merging.signatures import Parameter, as_element, counterparts, decoded
from uml_bridge.merging.stated import Stated
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.annotating import set_text
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.traces import Citation
from uml_bridge.xmi.writing import FLAGS, NAMESPACES, element_node, guard_node, specification_node

# Of an element's children, as Eclipse saves them.
_ORDER = (
    *("eAnnotations", "ownedComment", "ownedRule", "elementImport", "packageImport", "packagedElement"),
    *("generalization", "general", "type", "lowerValue", "upperValue", "defaultValue", "ownedAttribute"),
    *("interfaceRealization", "nestedClassifier", "ownedOperation", "ownedParameter", "ownedLiteral", "ownedEnd"),
    *("extend", "extensionPoint", "include", "edge", "group", "node", "guard", "specification"),
)
_CHILDREN = {"type": ("type",), "bounds": ("lowerValue", "upperValue"), "default": ("defaultValue",)}
_TEXTS = {"guard": guard_node, "specification": specification_node}


class Patcher:
    def __init__(
        self, splicer: Splicer, model: Inventory, statement: Stated, entries: Mapping[str, Entry], *, quotes: bool
    ) -> None:
        self._quotes = quotes
        self._splicer, self._model, self._traces, self._entries = splicer, model, statement.traces, entries
        self._rank = {identifier: at for at, identifier in enumerate(statement.items)}
        self._nodes = model.file.by_id
        self._packaged = cache(lambda package: package.findall("packagedElement"))
        self._heads = {own_shelf(key): key for key in entries if key in model.original}
        self._relisted = _relisted(model, entries)

    def patch(self, salt: str) -> None:
        """Writes all changes. `salt` picks the place of new elements that have no neighbour in the file."""
        model = self._model
        for identifier, old in model.original.items():
            if (new := model.items.get(identifier)) is None:
                self._splicer.remove(self._nodes[identifier])
            elif new is not old:
                self._update(self._nodes[identifier], old, new)
        for holder in (key for key in self._relisted if key in model.original and key in model.items):
            for name, value in self._lists(holder).items():
                self._splicer.set(self._nodes[holder], name, value)
        added = self._ranked([item for item in model.items.values() if self._is_new_there(item)])
        for item in (item for item in added if item.owner in model.original):
            self._splicer.declare({"ecore": NAMESPACES["ecore"]})
            self._insert(item, self._tree(item), salt)

    def _lists(self, holder: str) -> dict[str, str | None]:
        """The new values of those of an element's lists that other items have joined or left."""
        node, lists = self._nodes.get(holder), {}
        for name, members in self._relisted.get(holder, {}).items():
            present = dict.fromkeys(() if node is None else node.get(name, "").split(), True)
            lists[name] = " ".join(key for key, is_in in (present | members).items() if is_in) or None
        return lists

    def _is_new_there(self, item: Item) -> bool:
        return item.id not in self._model.original or self._model.original[item.id].owner != item.owner

    def _ranked(self, items: list[Item]) -> list[Item]:
        return sorted(items, key=lambda item: (_ORDER.index(_tag(item)), self._rank.get(item.id, -1)))

    def _insert(self, item: Item, node: Node, salt: str) -> None:
        parent = self._nodes[item.owner]
        siblings = [] if item.is_member else self._packaged(parent)
        if not siblings:
            self._splicer.insert_in_order(parent, node, _ORDER)
            return
        if item.kind == "PrimitiveType":  # where any other branch would put it too, so that git sees one addition
            self._splicer.insert(parent, node, after=next(siblings[0].itersiblings("*", preceding=True), None))
            return
        shelf = self._entries[item.id].shelf if item.id in self._entries else ""
        head = self._nodes.get(self._heads.get(shelf, ""))
        if head is None or head.getparent() is not parent:
            head = siblings[int(digest(salt), 16) % len(siblings)]
        self._splicer.insert(parent, node, after=head)

    def _tree(self, item: Item) -> Node:
        if item.id in self._model.original:
            return self._splicer.cut(self._nodes[item.id])
        traces = self._traces.get(item.id, [])
        node = self._node(item, traces if self._quotes else [replace(trace, sentence="") for trace in traces])
        node.attributes |= self._lists(item.id)
        node.children += [self._tree(member) for member in self._ranked(self._model.members(item.id))]
        return node

    def _update(self, node: Xml, old: Item, new: Item) -> None:
        fresh = self._node(new, ())
        if new.kind != old.kind:
            self._splicer.set(node, "xmi:type", fresh.attributes["xmi:type"])
        features = sorted(feature for feature in {*old.values, *new.values} if old[feature] != new[feature])
        self._update_features(node, fresh, features)
        if "signature" in features:
            self._update_parameters(node, decoded(old["signature"]), new)

    def _update_parameters(self, node: Xml, old: list[Parameter], operation: Item) -> None:
        """Edits the parameters that stay in place, so that they keep their ids and all that the user gave them."""
        nodes, new = parameter_nodes(node), decoded(operation["signature"])
        fresh = [element_node(found, "ownedParameter") for found in self._parameters(operation)]
        was_at = {after: before for before, after in counterparts(old, new).items()}
        for at in (at for at in range(len(old)) if at not in was_at.values()):
            self._splicer.remove(nodes[at])
        last = -1  # the position of the last one that stayed where it was
        for at, parameter in enumerate(new):
            if (before := was_at.get(at)) is not None:
                changed = [name for name, value in asdict(parameter).items() if value != getattr(old[before], name)]
                self._update_features(nodes[before], fresh[at], changed)
                if before > last:
                    last = before
                    continue
            placed = fresh[at] if before is None else self._splicer.cut(nodes[before])
            if last >= 0:
                self._splicer.insert(node, placed, after=nodes[last])
            elif nodes:
                self._splicer.insert(node, placed, after=next(nodes[0].itersiblings("*", preceding=True), None))
            else:
                self._splicer.insert_in_order(node, placed, _ORDER)

    def _parameters(self, operation: Item) -> list[uml.Element]:
        """An operation's parameters as new elements, with ids that the file does not have."""
        elements = [as_element(found, self._stub(found.type)) for found in decoded(operation["signature"])]
        for element in elements:
            element.id = derived_id("Parameter", operation.id, element.name or "")
            while element.id in self._nodes:
                element.id = derived_id(element.id)
        return elements

    def _update_features(self, node: Xml, fresh: Node, features: Iterable[str]) -> None:
        for feature in features:
            if feature in fresh.attributes and fresh.attributes[feature] != node.get(feature):
                self._splicer.set(node, feature, fresh.attributes[feature])
            for tag in (feature,) if feature in _TEXTS else _CHILDREN.get(feature, ()):
                self._update_child(
                    node, node.find(tag), next((part for part in fresh.children if part.tag == tag), None)
                )

    def _update_child(self, node: Xml, present: Xml | None, fresh: Node | None) -> None:
        """Adds, removes or updates a child. One of the same kind keeps its id, and its line if it is unchanged."""
        if fresh is None:
            if present is not None:
                self._splicer.remove(present)
        elif present is None:
            self._splicer.insert_in_order(node, fresh, _ORDER)
        elif fresh.attributes["xmi:type"] != f"uml:{self._model.file.kind(present)}":
            self._splicer.replace(present, fresh)
        else:
            for name, value in fresh.attributes.items():
                if not name.startswith("xmi:") and present.get(name) != value:
                    self._splicer.set(present, name, value)
            for body in (part for part in fresh.children if part.tag == "body"):
                set_text(self._splicer, present, "body", body.text or "")

    def _node(self, item: Item, traces: Sequence[Citation]) -> Node:
        """An item as XML. It uses the writer of new files, so that each feature is written in one way."""
        element = getattr(uml, item.kind)(id=item.id)
        for feature, value in item.values.items():
            if feature in ("name", "default", *DEFAULTS) and hasattr(element, feature):
                setattr(element, feature, value == "true" if feature in FLAGS else value)
        if item.kind == "Property":
            bounds = Bounds.parse(item["bounds"]) or Bounds(1, 1)
            element.lower, element.upper, element.isAssumed = bounds.lower, bounds.upper, bool(item["assumed"])
            element.type = self._stub(item["type"])
        elif item.kind == "Operation":
            element.ownedParameter.extend(self._parameters(item))
        elif item.kind == "Generalization":
            element.general = self._stub(item["general"])
        elif item.kind == "InterfaceRealization":
            element.contract = uml.Interface(id=item["general"])
            uml.Class(id=item.owner).interfaceRealization.append(element)
        node = element_node(element, _tag(item), traces)
        node.attributes |= {
            feature: item[feature] or None for feature in ("memberEnd", "association", *BEHAVIOUR_LINKS)
        }
        node.children += [write(item.id, item[feature]) for feature, write in _TEXTS.items() if item[feature]]
        return node

    def _stub(self, target: str) -> uml.Element:
        """A stand-in for a type, with just enough to write a reference to it."""
        if target.startswith(LIBRARY):
            return uml.library_type(target.removeprefix(LIBRARY))
        if target not in self._model.items:
            return None
        literals = (item for item in self._model.members(target) if item.kind == "EnumerationLiteral")
        stub = uml.Enumeration(id=target, name=self._model.items[target].name)
        stub.ownedLiteral.extend([uml.EnumerationLiteral(id=item.id, name=item.name) for item in literals])
        return stub


def _relisted(model: Inventory, entries: Mapping[str, Entry]) -> dict[str, dict[str, dict[str, bool]]]:
    """By element and feature, the items that join a list (True) or leave it."""
    found: dict[str, dict[str, dict[str, bool]]] = defaultdict(lambda: defaultdict(dict))
    for key in model.original | model.items:
        if (old := model.original.get(key)) is not (new := model.items.get(key)):
            before, after = (item.listings if item else [] for item in (old, new))
            for holder, name in (*before, *after):
                if ((holder, name) in before) != (is_in := (holder, name) in after):
                    found[holder][name][key] = is_in
    for lane in (model.items[key] for key in entries if key in model.items):
        if _is_unlisted_lane(lane, model):
            found[lane.owner]["group"][lane.id] = True
    return found


def _is_unlisted_lane(item: Item, model: Inventory) -> bool:
    """Release 0.1.0 left its lanes out of the activity's groups, which is invalid."""
    activity = model.file.by_id.get(item.owner) if item.kind == "ActivityPartition" else None
    if activity is None or model.file.kind(activity) != "Activity":
        return False
    return item.id not in activity.get("group", "").split()


def _tag(item: Item) -> str:
    return "ownedEnd" if item.is_end else MEMBER_TAGS.get(item.kind, "packagedElement")
