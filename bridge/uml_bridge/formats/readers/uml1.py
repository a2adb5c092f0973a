"""Reads UML 1.3 and 1.4 in XMI 1.x, as ArgoUML, Umbrello and Enterprise Architect write it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uml_bridge import uml
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.uml.bounds import Bounds
from uml_bridge.xmi.files import children, local_name
from uml_bridge.xmi.parsing import Xml, parse_xml
from uml_bridge.xmi.writing import CHOICES

_CLASSIFIERS = {"Class": "Class", "AssociationClass": "Class", "Interface": "Interface", "Enumeration": "Enumeration"}
_TYPES = ("DataType", "Primitive")
_LINKS = ("Association", "AssociationClass", "Generalization", "Abstraction", "Dependency")
_DIAMONDS = {"aggregate": "shared", "shared": "shared", "composite": "composite"}
# The types of ArgoUML's own UML profile, by the end of their ids.
_ARGO_TYPES = {"000000000000087C": "Integer", "000000000000087E": "String", "0000000000000880": "Boolean"}
# They define what other elements use, and say nothing themselves.
_DEFINITIONS = ("Stereotype", "TagDefinition", "TaggedValue", "Multiplicity")


def read(path: Path, data: bytes) -> Sketch:
    return _File(parse_xml(data, path)).sketch


def _kind(node: Xml) -> str:
    """An element's metaclass. XMI 1.0 writes Foundation.Core.Class for UML:Class."""
    return local_name(node).rpartition(".")[2]


def _holders(node: Xml, *features: str) -> Iterator[Xml]:
    return (child for child in children(node) if "." in local_name(child) and _kind(child) in features)


def _contents(node: Xml, *features: str) -> list[Xml]:
    return [element for holder in _holders(node, *features) for element in children(holder)]


def _value(node: Xml, feature: str) -> str:
    """The value of a feature, which XMI writes as an attribute or as a child element."""
    stated = (holder.get("xmi.value") or holder.text for holder in _holders(node, feature))
    return (node.get(feature) or next(stated, None) or "").strip()


def _tagged(node: Xml, tag: str) -> str:
    """A tagged value. Enterprise Architect uses them for what UML 1 cannot express."""
    return next((value.get("value", "") for value in _contents(node, "taggedValue") if value.get("tag") == tag), "")


class _File:
    def __init__(self, root: Xml) -> None:
        self.sketch = Sketch()
        self._by_id: dict[str, Xml] = {}
        for node in root.iterfind(".//*[@xmi.id]"):
            self._by_id.setdefault(node.get("xmi.id", ""), node)
        self._boxes: dict[Xml, SketchBox] = {}
        self._links: list[Xml] = []
        for top in _contents(root, "content"):
            for node in _contents(top, "ownedElement") if _kind(top) == "Model" else [top]:
                self._collect(node, ())
        for node, box in self._boxes.items():
            self._fill(box, node)
        for node in self._links:
            if not self._link(node):
                self.sketch.omissions.add(f"{_kind(node)} that is not carried over", _value(node, "name"))

    def _collect(self, node: Xml, package: tuple[str, ...]) -> None:
        kind, name = _kind(node), _value(node, "name")
        if node.get("xmi.idref") or kind in _DEFINITIONS or name == "EARootClass":
            return
        if kind in _LINKS:
            self._links.append(node)
        if kind in _CLASSIFIERS or (kind in _TYPES and _contents(node, "feature")):
            self._boxes[node] = self.sketch.add_box(name, package, _CLASSIFIERS.get(kind, "DataType"))
        elif kind in ("Model", "Package", "Subsystem"):
            package = package if node.get("xmi.id", "").endswith((" View", "_View")) else (*package, name)  # Umbrello's
        elif kind not in (*_LINKS, *_TYPES):
            self.sketch.omissions.add(kind, name)
        for child in _contents(node, "ownedElement"):
            self._collect(child, package)

    def _targets(self, node: Xml, *features: str) -> list[Xml]:
        """The elements that `features` refer to. For an element in another file, it is the pointer."""
        listed = [key for feature in features if (value := node.get(feature)) for key in (value, *value.split())]
        found = [self._by_id[key] for key in dict.fromkeys(listed) if key in self._by_id]
        return found + [self._by_id.get(inner.get("xmi.idref", ""), inner) for inner in _contents(node, *features)]

    def _box(self, node: Xml, *features: str) -> SketchBox | None:
        return next((self._boxes[target] for target in self._targets(node, *features) if target in self._boxes), None)

    def _fill(self, box: SketchBox, node: Xml) -> None:
        box.is_abstract = _value(node, "isAbstract") == "true"
        for stereotype in self._targets(node, "stereotype"):
            self.sketch.apply_stereotype(box, _value(stereotype, "name"))
        for member in (*_contents(node, "literal", "feature"), *children(node)):
            kind = _kind(member)
            if kind == "EnumerationLiteral" or (kind == "Attribute" and box.kind == "Enumeration"):
                box.members.append(uml.EnumerationLiteral(name=_value(member, "name")))
            elif kind == "Attribute":
                box.members.append(self._attribute(member))
            elif kind == "Operation":
                box.members.append(self._operation(member))

    def _attribute(self, node: Xml) -> uml.Element:
        bodies = (_value(expression, "body") for expression in _contents(node, "initialValue"))
        default = _value(node, "initialValue") or next(bodies, "")
        attribute = self._typed(uml.Property(default=default or None, **_settings(node)), node)
        attribute.isReadOnly = _value(node, "changeability") == "frozen"
        return attribute

    def _operation(self, node: Xml) -> uml.Element:
        is_abstract = _value(node, "isAbstract") == "true"
        operation = uml.Operation(name=_value(node, "name"), isAbstract=is_abstract, **_settings(node))
        for found in _contents(node, "parameter"):
            direction = _value(found, "kind") if _value(found, "kind") in CHOICES["direction"] else "in"
            parameter = self._typed(uml.Parameter(direction=direction), found)
            if direction != "return" or self.sketch.types[parameter]:
                operation.ownedParameter.append(parameter)
        return operation

    def _typed(self, typed: uml.Element, node: Xml) -> uml.Element:
        typed.name = _value(node, "name") or None
        if bounds := self._bounds(node):
            typed.lower, typed.upper = bounds.lower, bounds.upper
        self.sketch.types[typed] = self._box(node, "type") or self._type_name(node)
        return typed

    def _type_name(self, node: Xml) -> str:
        for target in self._targets(node, "type"):
            if name := _value(target, "name") or _ARGO_TYPES.get(target.get("href", "").rpartition(":")[2]):
                return name
            self.sketch.omissions.add("Type that lies in another file", _value(node, "name"))
        return _tagged(node, "type")

    def _bounds(self, node: Xml) -> Bounds | None:
        for multiplicity in self._targets(node, "multiplicity"):
            if ranges := _contents(multiplicity, "range"):
                return self._range(_value(ranges[0], "lower"), _value(ranges[-1], "upper"))
        if lower := _tagged(node, "lowerBound"):
            return self._range(lower, _tagged(node, "upperBound"))
        return self.sketch.bounds(_value(node, "multiplicity"))

    def _range(self, lower: str, upper: str) -> Bounds | None:
        lower = "0" if lower in ("", "*", "-1") else lower
        return self.sketch.bounds(f"{lower}..{'*' if upper == '-1' else upper or lower}")

    def _link(self, node: Xml) -> bool:
        if _kind(node).startswith("Association"):
            ends = [self._end(end) for end in _contents(node, "connection")]
            if len(ends) != 2 or ends[0] is None or ends[1] is None:
                return False
            tagged = self._by_id.get(_tagged(node, "associationclass"))
            box = self._boxes.get(node if tagged is None else tagged)
            self.sketch.lines.append(SketchLine(ends[0], ends[1], _value(node, "name"), box))
            return True
        child = self._box(node, "child", "subtype", "client")
        parent = self._box(node, "parent", "supertype", "supplier")
        is_realization = _kind(node) == "Abstraction" or _tagged(node, "ea_type").startswith("Reali")
        if child is None or parent is None or not (is_realization or _kind(node) == "Generalization"):
            return False
        (self.sketch.realizations if is_realization else self.sketch.generalizations).append((child, parent))
        return True

    def _end(self, node: Xml) -> SketchEnd | None:
        """Reads an association's end. UML 1 keeps `aggregation` at the end that has the diamond."""
        if (box := self._box(node, "type", "participant")) is None:
            return None
        diamond = _DIAMONDS.get(_value(node, "aggregation"), "none")
        settings = _settings(node) | {"isOrdered": _value(node, "ordering") == "ordered"}
        is_navigable = _value(node, "isNavigable") != "false"
        return SketchEnd(box, _value(node, "name"), self._bounds(node), diamond, is_navigable, settings)


def _settings(node: Xml) -> dict[str, Any]:
    visibility = _value(node, "visibility")
    return {
        "visibility": visibility if visibility in CHOICES["visibility"] else "public",
        "isStatic": _value(node, "ownerScope") == "classifier",
    }
