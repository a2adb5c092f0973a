"""Reads a StarUML project (`.mdj`) or fragment (`.mfj`), in which a value that is the default is not written."""

from pathlib import Path
from typing import Any

import msgspec

from uml_bridge import uml
from uml_bridge.errors import InputError
from uml_bridge.files.text import decode
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, SketchLine
from uml_bridge.xmi.parsing import DEEPEST
from uml_bridge.xmi.writing import CHOICES

_PACKAGES = ("UMLModel", "UMLPackage", "UMLSubsystem")
_CLASSIFIERS = ("UMLClass", "UMLInterface", "UMLEnumeration", "UMLDataType", "UMLPrimitiveType")
_LINKS = ("UMLAssociation", "UMLAssociationClassLink", "UMLGeneralization", "UMLInterfaceRealization", "UMLRealization")
# isUnique is left aside: StarUML's default is false, which its users do not mean.
_FLAGS = ("isAbstract", "isDerived", "isID", "isOrdered", "isReadOnly", "isStatic")


class _StarElement(msgspec.Struct):
    """Any element, or a reference to one. What we do not read, such as a diagram's views, is not decoded."""

    kind: str = msgspec.field(default="", name="_type")
    id: str = msgspec.field(default="", name="_id")
    ref: str = msgspec.field(default="", name="$ref")
    name: str = ""
    documentation: str = ""
    ownedElements: "list[_StarElement]" = []
    attributes: "list[_StarElement]" = []
    operations: "list[_StarElement]" = []
    literals: "list[_StarElement]" = []
    parameters: "list[_StarElement]" = []
    templateParameters: "list[_StarElement]" = []
    qualifiers: "list[_StarElement]" = []
    type: "_StarElement | str | None" = None
    stereotype: "_StarElement | str | None" = None
    source: "_StarElement | None" = None
    target: "_StarElement | None" = None
    end1: "_StarElement | None" = None
    end2: "_StarElement | None" = None
    reference: "_StarElement | None" = None
    classSide: "_StarElement | None" = None
    associationSide: "_StarElement | None" = None
    multiplicity: str = ""
    defaultValue: Any = ""
    visibility: str = "public"
    aggregation: str = "none"
    direction: str = "in"
    navigable: bool | str | None = None  # a flag until StarUML 3, whose default was true
    isAbstract: bool = False
    isDerived: bool = False
    isID: bool = False
    isOrdered: bool = False
    isReadOnly: bool = False
    isStatic: bool = False


def read(path: Path, data: bytes) -> Sketch:
    try:
        project = msgspec.json.decode(decode(data, str(path)), type=_StarElement)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path} is no whole StarUML project: {error}.", hint="Save it again in StarUML.") from None
    return _Project(project, str(path)).sketch


class _Project:
    def __init__(self, project: _StarElement, name: str) -> None:
        self.sketch, self._name = Sketch(), name
        self._names: dict[str, str] = {}
        self._boxes: dict[str, SketchBox] = {}
        self._classifiers: list[tuple[_StarElement, SketchBox]] = []
        self._links: list[_StarElement] = []
        self._lines: dict[str, SketchLine] = {}
        tops = project.ownedElements if project.kind == "Project" else [project]
        models = [top for top in tops if top.kind == "UMLModel"]
        for top in tops:  # a project's only model is the root, and no package
            for element in top.ownedElements if len(models) == 1 and top is models[0] else [top]:
                self._collect(element, (), 0)
        for element, box in self._classifiers:
            self._fill(box, element)
        for link in sorted(self._links, key=lambda link: _LINKS.index(link.kind)):
            if not self._link(link):
                self.sketch.omissions.add(f"{link.kind.removeprefix('UML')} that does not join classes", link.name)

    def _collect(self, element: _StarElement, package: tuple[str, ...], depth: int) -> None:
        if depth > DEEPEST:
            raise InputError(f"{self._name} is nested more than {DEEPEST} deep.")
        self._names[element.id] = element.name
        if element.kind in _PACKAGES:
            package = (*package, element.name)
        elif element.kind in _CLASSIFIERS:
            self._boxes[element.id] = self.sketch.add_box(element.name.strip(), package, element.kind[3:])
            self._classifiers.append((element, self._boxes[element.id]))
        elif element.kind in _LINKS:
            self._links.append(element)
        else:
            self.sketch.omissions.add(element.kind.removeprefix("UML") or "Element", element.name)
        if element.documentation:
            self.sketch.omissions.add("Documentation", element.name)
        if element.kind == "UMLProfile":
            self._names.update({child.id: child.name for child in element.ownedElements})
            return
        for child in element.ownedElements:  # a class that was drawn beside a use case or an activity lies below it
            self._collect(child, package, depth + 1)

    def _fill(self, box: SketchBox, element: _StarElement) -> None:
        box.is_abstract = element.isAbstract
        self.sketch.apply_stereotype(box, self._name_of(element.stereotype))
        if element.templateParameters:
            self.sketch.omissions.add("Type parameter", box.name)
        for member in (*element.literals, *element.attributes):
            is_literal = box.kind == "Enumeration" and not member.type
            made = uml.EnumerationLiteral(name=member.name.strip()) if is_literal else self._typed(uml.Property, member)
            box.members.append(made)
        for member in element.operations:
            operation = _configured(uml.Operation(), member)
            operation.ownedParameter.extend([self._typed(uml.Parameter, found) for found in member.parameters])
            box.members.append(operation)

    def _typed(self, metaclass: Any, element: _StarElement) -> uml.Element:
        typed = _configured(metaclass(), element)
        if bounds := self.sketch.bounds(element.multiplicity):
            typed.lower, typed.upper = bounds.lower, bounds.upper
        if metaclass is uml.Property:
            typed.default = str(element.defaultValue or "") or None
        self.sketch.types[typed] = self._box(element.type) or self._name_of(element.type)
        return typed

    def _link(self, link: _StarElement) -> bool:
        if link.kind == "UMLAssociation":
            return self._association(link)
        if link.kind == "UMLAssociationClassLink":
            line = self._lines.get(link.associationSide.ref) if link.associationSide else None
            if line:
                line.box = self._box(link.classSide)
            return bool(line and line.box)
        child, parent = self._box(link.source), self._box(link.target)
        if child and parent:
            links = self.sketch.generalizations if link.kind == "UMLGeneralization" else self.sketch.realizations
            links.append((child, parent))
        return bool(child and parent)

    def _association(self, link: _StarElement) -> bool:
        source, target = self._end(link.end1), self._end(link.end2)
        if source and target and link.end1 and link.end2:
            source.has_arrow |= link.end2.navigable in (False, "notNavigable")
            target.has_arrow |= link.end1.navigable in (False, "notNavigable")
            self._lines[link.id] = SketchLine(source, target, link.name.strip())
            self.sketch.lines.append(self._lines[link.id])
        return bool(source and target)

    def _end(self, end: _StarElement | None) -> SketchEnd | None:
        """Reads an association's end. StarUML keeps `aggregation` at the end that has the diamond."""
        if end is None or (box := self._box(end.reference)) is None:
            return None
        if end.qualifiers:
            self.sketch.omissions.add("Qualifier", end.qualifiers[0].name)
        diamond = end.aggregation if end.aggregation in CHOICES["aggregation"] else "none"
        bounds, has_arrow = self.sketch.bounds(end.multiplicity), end.navigable == "navigable"
        return SketchEnd(box, end.name.strip(), bounds, diamond, has_arrow, _settings(end, uml.Property))

    def _box(self, reference: _StarElement | str | None) -> SketchBox | None:
        return self._boxes.get(reference.ref) if isinstance(reference, _StarElement) else None

    def _name_of(self, value: _StarElement | str | None) -> str:
        return self._names.get(value.ref, "") if isinstance(value, _StarElement) else (value or "").strip()


def _configured(made: uml.Element, element: _StarElement) -> uml.Element:
    made.name = element.name.strip() or None
    for feature, value in _settings(element, made).items():
        setattr(made, feature, value)
    return made


def _settings(element: _StarElement, holder: Any) -> dict[str, object]:
    flags = {flag: True for flag in _FLAGS if getattr(element, flag)}
    choices = {
        name: value for name in ("visibility", "direction") if (value := getattr(element, name)) in CHOICES[name]
    }
    return {
        feature: value for feature, value in (flags | choices).items() if holder.eClass.findEStructuralFeature(feature)
    }
