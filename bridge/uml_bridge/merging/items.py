"""A file's elements as flat values, the one form in which the extractions and the user's model are compared."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from uml_bridge.merging.signatures import Parameter, decoded, encoded
from uml_bridge.uml.bounds import Bounds
from uml_bridge.xmi.files import ModelFile, annotations, text_of
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import parent_of
from uml_bridge.xmi.standins import is_type_library
from uml_bridge.xmi.traces import TRACE_ANNOTATION, Citation, read_citations
from uml_bridge.xmi.values import bound, value_text
from uml_bridge.xmi.writing import CHOICES, FLAGS

CLASSES = ("Class", "AssociationClass", "Interface", "DataType")
PACKAGES = ("Model", "Package", "Profile")
PARENT_LINKS = {"Generalization": "general", "InterfaceRealization": "contract"}
USE_CASE_LINKS = {"Include": "addition", "Extend": "extendedCase"}
CONTROL_NODES = (
    "InitialNode",
    "ActivityFinalNode",
    "FlowFinalNode",
    "DecisionNode",
    "MergeNode",
    "ForkNode",
    "JoinNode",
)
MEMBER_TAGS = {
    "Property": "ownedAttribute",
    "Operation": "ownedOperation",
    "EnumerationLiteral": "ownedLiteral",
    "Generalization": "generalization",
    "InterfaceRealization": "interfaceRealization",
    "Include": "include",
    "Extend": "extend",
    "ExtensionPoint": "extensionPoint",
    "Constraint": "ownedRule",
    "ControlFlow": "edge",
    "ActivityPartition": "group",
    **dict.fromkeys(("OpaqueAction", *CONTROL_NODES), "node"),
}
DEFAULTS = {
    **{flag: str(default).lower() for flag, default in FLAGS.items()},
    **{feature: choices[0] for feature, choices in CHOICES.items()},
    "bounds": "1",
}
# The references that UML also keeps the other way round, each with the list in which its target does that.
OPPOSITES = {"source": "outgoing", "target": "incoming", "inPartition": "node", "subject": "useCase"}
BEHAVIOUR_LINKS = (*OPPOSITES, *USE_CASE_LINKS.values(), "extensionLocation")
LINK_FEATURES = ("type", "general", "association", "memberEnd", *BEHAVIOUR_LINKS)
CONDITIONS = ("precondition", "postcondition")
LIBRARY = "#"  # before the name of one of UML's own types

# The tags under which we write elements, and those under which a user may move them.
_ITEM_TAGS = {"packagedElement", "ownedEnd", *MEMBER_TAGS.values()}
_ITEM_TAGS |= {"nestedClassifier", "ownedBehavior", "ownedUseCase", "structuredNode", "subpartition"}
_CONCEPTS = (*CLASSES, "Enumeration", "Actor", "UseCase", "Component")
_OWNERS_LISTS = {"node": ("node",), "group": ("group", "partition")}


@dataclass(frozen=True, slots=True)
class Item:
    """One element as flat values, without defaults. An association end's `owner` is the element that holds it."""

    id: str
    kind: str  # the metaclass
    owner: str
    values: Mapping[str, str]

    def __getitem__(self, feature: str) -> str:
        return self.values.get(feature, "")

    @property
    def name(self) -> str:
        return self["name"]

    @property
    def ends(self) -> list[str]:
        """An association's ends: the target, then the source."""
        return self["memberEnd"].split()

    @property
    def is_end(self) -> bool:
        return "association" in self.values

    @property
    def is_member(self) -> bool:
        return self.kind in MEMBER_TAGS

    @property
    def is_concept(self) -> bool:
        return self.kind in _CONCEPTS

    @property
    def is_flow(self) -> bool:
        return "source" in self.values

    @property
    def is_wiring(self) -> bool:
        """Whether it only joins an activity's actions, and so comes and goes with them."""
        return self.is_flow or self.kind in CONTROL_NODES

    @property
    def aim(self) -> str:
        """What a generalization, a realization, an include or an extend points at."""
        return self[USE_CASE_LINKS.get(self.kind, "general")]

    @property
    def listings(self) -> list[tuple[str, str]]:
        """The lists that must name this item, each as an element's id and a feature."""
        own = (*_OWNERS_LISTS.get(MEMBER_TAGS.get(self.kind, ""), ()), *self["role"].split())
        others = ((target, name) for feature, name in OPPOSITES.items() for target in self[feature].split())
        return [*((self.owner, name) for name in own), *others]

    @property
    def links(self) -> list[str]:
        """The elements of its own file that it points at."""
        targets = [target for feature in LINK_FEATURES if feature in self.values for target in self[feature].split()]
        targets += [parameter.type for parameter in decoded(self["signature"])]
        return [target for target in targets if target and "#" not in target]

    def with_values(self, values: Mapping[str, str]) -> "Item":
        """A copy with these values. An empty value removes the feature."""
        return replace(self, values={feature: value for feature, value in {**self.values, **values}.items() if value})


class Inventory:
    """The items of a file. `put` and `drop` try changes out, and leave the file as it is."""

    def __init__(self, file: ModelFile) -> None:
        self.file = file
        self.root = file.id(file.roots[0])
        self.items: dict[str, Item] = {}
        self._members: dict[str, dict[str, None]] = defaultdict(dict)
        self._users: dict[str, dict[str, None]] = defaultdict(dict)
        self._named: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self._traces: dict[str, list[Citation]] = {}
        for identifier, node in file.by_id.items():
            if is_item(file, node) or node in file.roots:
                owner = "" if node is file.root else file.id(parent_of(node))
                self.put(Item(identifier, file.kind(node), owner, _values(file, node)))
        self.original = dict(self.items)

    def put(self, item: Item) -> None:
        if item.id in self.items:
            self.drop(item.id)
        self.items[item.id] = item
        for index in self._indexes(item):
            index[item.id] = None

    def drop(self, identifier: str) -> None:
        for index in self._indexes(self.items.pop(identifier)):
            index.pop(identifier, None)

    def members(self, owner: str) -> list[Item]:
        return [self.items[found] for found in self._members.get(owner, ())]

    def users(self, target: str) -> list[Item]:
        return [self.items[found] for found in self._users.get(target, ())]

    def named(self, owner: str, name: str) -> list[Item]:
        return [self.items[found] for found in self._named.get((owner, name), ())]

    def parents(self, classifier: str) -> list[str]:
        return [link["general"] for link in self.members(classifier) if link.kind == "Generalization"]

    def supertypes(self, classifier: str) -> list[str]:
        """Its parents, and the interfaces that it realizes."""
        return [link["general"] for link in self.members(classifier) if link.kind in PARENT_LINKS]

    def heirs(self, classifier: str) -> list[str]:
        return [link.owner for link in self.users(classifier) if link.kind == "Generalization"]

    def traces(self, identifier: str) -> list[Citation]:
        """An element's traces as the file has them."""
        if identifier not in self._traces:
            node = self.file.by_id.get(identifier)
            details = {} if node is None else annotations(node).get(TRACE_ANNOTATION, {})
            self._traces[identifier] = read_citations(details)
        return self._traces[identifier]

    def _indexes(self, item: Item) -> Iterator[dict[str, None]]:
        yield self._members[item.owner]
        yield self._named[item.owner, item.name]
        yield from (self._users[target] for target in item.links)


def is_item(file: ModelFile, node: Xml) -> bool:
    return node.tag in _ITEM_TAGS and (node.tag != "ownedRule" or file.kind(parent_of(node)) == "Activity")


def _values(file: ModelFile, node: Xml) -> dict[str, str]:
    values = {feature: value for feature, value in node.items() if DEFAULTS.get(feature, value) != value}
    values["name"] = text_of(node, "name") or ""
    kind = file.kind(node)
    if kind == "Property":
        values["type"], values["association"] = _targets(file, node, "type"), _targets(file, node, "association")
        values["bounds"], values["default"] = _bounds(file, node), value_text(file, node, "defaultValue") or ""
        if node.tag == "ownedEnd":
            values["association"] = file.id(parent_of(node))
        if annotations(node).get(TRACE_ANNOTATION, {}).get("bounds") == "assumed":
            values["assumed"] = "true"
    elif kind == "Operation":
        values["signature"] = encoded(_parameter(file, found) for found in parameter_nodes(node))
    elif kind in PARENT_LINKS:
        values["general"] = _targets(file, node, PARENT_LINKS[kind])
    elif kind.startswith("Association"):
        values |= {feature: _targets(file, node, feature) for feature in ("memberEnd", "navigableOwnedEnd")}
    elif kind not in CLASSES:
        values |= _behaviour_values(file, node)
    return {feature: value for feature, value in values.items() if value}


def _behaviour_values(file: ModelFile, node: Xml) -> dict[str, str]:
    values = {feature: _targets(file, node, feature) for feature in BEHAVIOUR_LINKS}
    if node.tag == "edge":
        values["guard"] = value_text(file, node, "guard") or ""
    elif node.tag == "ownedRule":
        roles = (role for role in CONDITIONS if node in file.local(parent_of(node), role))
        values |= {"specification": value_text(file, node, "specification") or "", "role": " ".join(roles)}
    return values


def parameter_nodes(operation: Xml) -> list[Xml]:
    """In the order of the operation's signature."""
    return sorted(operation.iterchildren("ownedParameter"), key=lambda node: node.get("direction") == "return")


def _parameter(file: ModelFile, node: Xml) -> Parameter:
    direction = "" if node.get("direction") == DEFAULTS["direction"] else node.get("direction", "")
    return Parameter(text_of(node, "name") or "", direction, _targets(file, node, "type"), _bounds(file, node))


def _targets(file: ModelFile, node: Xml, feature: str) -> str:
    references = file.references(node, feature)
    return " ".join(LIBRARY + found.id if is_type_library(found.location) else str(found) for found in references)


def _bounds(file: ModelFile, node: Xml) -> str:
    lower, upper = bound(file, node, "lower"), bound(file, node, "upper")
    if lower is None or upper is None:
        return "..".join(value_text(file, node, side) or "1" for side in ("lowerValue", "upperValue"))
    return "" if lower == upper == 1 else str(Bounds(lower, upper))
