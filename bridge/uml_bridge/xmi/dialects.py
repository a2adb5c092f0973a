"""Rewrites the XMI of other vendors, in memory, into what UML 2 prescribes.

They are Enterprise Architect, Visual Paradigm, MagicDraw, StarUML and Umbrello.
"""

import re

from lxml import etree

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.files import ModelFile, children, local_name, namespace
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.writing import NAMESPACES, TYPE_LIBRARY

_VENDORS = re.compile(r"enterprise architect|visual paradigm|magicdraw|staruml|umbrello", re.IGNORECASE)
_SOURCE_FIRST = ("visual paradigm", "staruml", "umbrello")  # they list an association's ends in its reading direction
_PACKAGES = ("Model", "Package")
_REALIZATIONS = ("Realization", "Abstraction", "InterfaceRealization")
_UNDECLARED_TYPE = re.compile(r"EA(?!ID_|PK_)[^_]+_+(.+)")  # such as EAJava_int
_DRAWINGS = ("Boundary", "Note", "ProxyConnector", "Text")  # Enterprise Architect exports these as classes
# A vendor's setting and value, with the standard's.
_SETTINGS = {
    **{("kind", direction): ("direction", direction) for direction in ("in", "inout", "out", "return")},
    ("aggregation", "aggregate"): ("aggregation", "shared"),
    ("changeability", "frozen"): ("isReadOnly", "true"),
    ("ownerScope", "classifier"): ("isStatic", "true"),
}
_OWN_SETTINGS = ("changeability", "isNavigable", "kind", "multiplicity", "namespace", "ownerScope", "initialValue")


def vendor_of(file: ModelFile) -> str:
    """The name of the tool whose dialect the file is in. It is "" for Papyrus's dialect, whoever wrote the file."""
    if file.is_ecore or namespace(file.roots[0]) == NAMESPACES["uml"]:
        return ""
    signs = file.root.xpath("*[local-name()='Documentation'] | //*[local-name()='Extension']/@extender")
    names = (sign if isinstance(sign, str) else " ".join([*sign.values(), *sign.itertext()]) for sign in signs)
    return next((found[0].lower() for name in names if (found := _VENDORS.search(name))), "")


def standardise(file: ModelFile) -> bool:
    """Rewrites another vendor's file in memory, and returns whether it is one."""
    if vendor := vendor_of(file):
        _Dialect(file, vendor).standardise()
    return bool(vendor)


class _Dialect:
    def __init__(self, file: ModelFile, vendor: str) -> None:
        self.file, self.vendor = file, vendor
        file.roots = [root for root in file.roots if file.kind(root) in _PACKAGES] or file.roots
        self._declared: dict[str, str] = {}  # the ids of the primitive types that we add, by name

    def standardise(self) -> None:
        self._drop_drawings()
        self._lift_stereotypes()
        self._drop_repeats()
        nodes = [node for root in self.file.roots for node in self._model_nodes(root)]
        type_names = self._take_type_names(nodes)
        classifiers = {node.get("name", ""): node for node in nodes if self._is_classifier(node, type_names)}
        for node in nodes:
            self._rename_settings(node)
            if local_name(node) in ("ownedAttribute", "ownedEnd", "ownedParameter"):
                self._state_bounds(node)
                self._state_type(node, type_names, classifiers)
        for node in nodes:
            self._put_in_place(node)
            if self.file.kind(node) in ("Association", "AssociationClass"):
                self._state_ends(node)
        for node in nodes:
            for setting in _OWN_SETTINGS:
                node.attrib.pop(setting, "")
            for extension in [] if node.get("href") else node.findall("{*}Extension"):  # a pointer's names its target
                node.remove(extension)
                self.file.tops.append(extension)

    def _model_nodes(self, node: Xml) -> list[Xml]:
        """`node` and all below it, without the vendor's extensions. MagicDraw's bounds are moved out of those."""
        node.extend(node.findall("{*}Extension/modelExtension/*"))
        inner = (child for child in children(node) if local_name(child) != "Extension")
        return [node, *(found for child in inner for found in self._model_nodes(child))]

    def _drop_drawings(self) -> None:
        for entry in self.file.root.iterfind("{*}Extension/elements/element"):
            node = self.file.by_id.get(entry.get(f"{self.file.xmi}idref", ""))
            if node is not None and self.file.kind(entry) in _DRAWINGS and self.file.kind(node) == "Class":
                node.set(f"{self.file.xmi}type", f"uml:{self.file.kind(entry)}")

    def _drop_repeats(self) -> None:
        """Removes the first copy of an attribute that Enterprise Architect wrote twice. The second is complete."""
        ambiguous = []
        for node in self.file.duplicates:
            first = self.file.by_id[self.file.id(node)]
            if first.getparent() is node.getparent() and (first.tag, first.get("name")) == (node.tag, node.get("name")):
                _remove(first)
                self.file.by_id[self.file.id(node)] = node
            else:
                ambiguous.append(node)
        self.file.duplicates = ambiguous

    def _lift_stereotypes(self) -> None:
        """Moves applied stereotypes from inside the model, where Enterprise Architect has them, to beside it."""
        for root in self.file.roots:
            for node in children(root):
                if namespace(node) not in ("", namespace(root)):
                    root.remove(node)
                    self.file.tops.append(node)

    def _take_type_names(self, nodes: list[Xml]) -> dict[str, str]:
        """Removes the types that only hold a name that someone typed, and returns those names by id."""
        beside = dict.fromkeys(self.file.root.iterfind("{*}Extension/primitivetypes//packagedElement"))
        ends = {end.get("type") for end in nodes if local_name(end) == "ownedEnd"}
        names = {}
        for node in (*nodes, *beside):
            key, name = self.file.id(node), node.get("name", "")
            is_name = node in beside or self.vendor == "umbrello" or key.endswith("_id")
            is_bare = node.find("ownedAttribute") is None and key not in ends
            if is_name and is_bare and self.file.kind(node) in ("DataType", "PrimitiveType"):
                names[key] = name
                _remove(node)
        return names

    def _is_classifier(self, node: Xml, type_names: dict[str, str]) -> bool:
        is_type = self.file.kind(node) in ("Class", "DataType", "Enumeration", "Interface", "PrimitiveType")
        return is_type and bool(self.file.id(node)) and self.file.id(node) not in type_names

    def _rename_settings(self, node: Xml) -> None:
        for setting in node.items():
            if setting in _SETTINGS:
                node.set(*_SETTINGS[setting])
        if self.file.stated_kind(node) == "AssociationEnd":
            node.set(f"{self.file.xmi}type", "uml:Property")
        if self.vendor == "staruml":
            node.attrib.pop("isUnique", "")  # its default is false, which its users do not mean
        if (default := node.get("initialValue")) and local_name(node) == "ownedAttribute":
            etree.SubElement(node, "defaultValue", value=default)

    def _state_bounds(self, node: Xml) -> None:
        """Sets standard bounds. Visual Paradigm writes "*" or "2" as a lower value alone, and Umbrello a text."""
        lower, text = node.find("lowerValue"), node.get("multiplicity", "")
        if lower is not None and node.find("upperValue") is None and self.vendor == "visual paradigm":
            text = lower.get("value", "")
        if bounds := Bounds.parse(text):
            _remove(lower)
            node.set("lower", str(bounds.lower))
            node.set("upper", "*" if bounds.upper == MANY else str(bounds.upper))
        elif node.get("multiplicity"):
            node.set("upper", text)  # so that it is listed as no number

    def _state_type(self, node: Xml, type_names: dict[str, str], classifiers: dict[str, Xml]) -> None:
        pointer = node.find("type")
        key = node.get("type") or ("" if pointer is None else pointer.get(f"{self.file.xmi}idref", ""))
        undeclared = None if key in self.file.by_id else _UNDECLARED_TYPE.fullmatch(key)
        if not (name := type_names.get(key) or (undeclared and undeclared[1])):
            return
        _remove(pointer)
        node.attrib.pop("type", "")
        if name == "void" and node.get("direction") == "return":
            _remove(node)
        elif name in classifiers:
            node.set("type", self.file.id(classifiers[name]))
        elif name in uml.LIBRARY_TYPES:
            etree.SubElement(node, "type", href=f"{TYPE_LIBRARY}#{name}")
        else:
            node.set("type", self._primitive(name))

    def _primitive(self, name: str) -> str:
        if name not in self._declared:
            self._declared[name] = key = derived_id("primitive", name)
            stated = {f"{self.file.xmi}type": "uml:PrimitiveType", f"{self.file.xmi}id": key, "name": name}
            self.file.by_id[key] = etree.SubElement(self.file.roots[0], "packagedElement", stated)
        return self._declared[name]

    def _put_in_place(self, node: Xml) -> None:
        kind, owner = self.file.kind(node), node.getparent()
        if owner is None or node in self.file.roots:
            return
        if namespace(node):  # Umbrello names an element after its metaclass
            node.set(f"{self.file.xmi}type", f"uml:{kind}")
            node.tag = "packagedElement"
        is_in_enumeration = self.file.kind(owner) == "Enumeration" and node.tag == "ownedAttribute"
        if is_in_enumeration and not self.file.references(node, "type"):
            literal = {f"{self.file.xmi}id": self.file.id(node), "name": node.get("name", "")}
            owner.replace(node, etree.Element("ownedLiteral", literal))  # Enterprise Architect's older way
        elif kind == "Association" and self.file.kind(owner) not in _PACKAGES:  # StarUML keeps it in its first class
            packages = (found for found in node.iterancestors() if self.file.kind(found) in _PACKAGES)
            next(packages, owner).append(node)
        elif kind == "Generalization" and local_name(node) != "generalization":
            self._move_link(node, "generalization", ("specific", "child"), ("general", "parent"))
        elif kind in _REALIZATIONS and local_name(node) != "interfaceRealization":
            self._move_link(node, "interfaceRealization", ("client",), ("contract", "supplier"))

    def _move_link(self, node: Xml, feature: str, sources: tuple[str, ...], targets: tuple[str, ...]) -> None:
        """Moves a generalization or a realization into the classifier that it starts at."""
        source, target = (
            next((found for name in names for found in self.file.local(node, name)), None)
            for names in (sources, targets)
        )
        if source is None or target is None or node in (source, *source.iterancestors()):
            return
        is_realization = feature == "interfaceRealization"
        if is_realization and (self.file.kind(source), self.file.kind(target)) != ("Class", "Interface"):
            return
        _remove(node)
        if all(target not in self.file.local(link, targets[0]) for link in source.iterfind(feature)):
            etree.SubElement(source, feature, {targets[0]: self.file.id(target)})

    def _state_ends(self, association: Xml) -> None:
        ends = self.file.local(association, "memberEnd") or association.findall("ownedEnd")
        if len(ends) != 2 or self.vendor not in _SOURCE_FIRST:
            return
        for pointer in association.findall("memberEnd"):
            _remove(pointer)
        association.set("memberEnd", " ".join(map(self.file.id, reversed(ends))))
        navigable = [end for end in ends if end.get("isNavigable") == "true"]
        if len(navigable) == 1 and navigable[0].getparent() is association:
            association.set("navigableOwnedEnd", self.file.id(navigable[0]))
        if self.vendor == "umbrello":  # as in UML 1, at the end that has the diamond
            kinds = [end.get("aggregation", "none") for end in ends]
            for end, kind in zip(ends, reversed(kinds), strict=True):
                end.set("aggregation", kind)


def _remove(node: Xml | None) -> None:
    if node is not None and (owner := node.getparent()) is not None:
        owner.remove(node)
