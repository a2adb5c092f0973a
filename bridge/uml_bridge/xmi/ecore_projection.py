"""An `.ecore` file as the pyecore model: a pair of opposite references, or a lone one, is an association."""

import html

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.hierarchy import add_supertype, may_specialize
from uml_bridge.uml.ids import assign_ids
from uml_bridge.xmi.ecore_files import (
    BUILT_IN,
    GENMODEL_ANNOTATION,
    UML_ANNOTATION,
    UNTYPED,
    Paths,
    is_built_in,
    typed_references,
)
from uml_bridge.xmi.files import ModelFile, Reference, annotations
from uml_bridge.xmi.omissions import SkippedElements
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.standins import StandIns

_KINDS = {"EClass": uml.Class, "EEnum": uml.Enumeration, "EDataType": uml.PrimitiveType}
_UML_NAMES = {
    **{ecore: name for name, ecore in BUILT_IN.items()},
    **{"EIntegerObject": "Integer", "EDoubleObject": "Real", "EBooleanObject": "Boolean"},
}
_UNREAD = {
    "eTypeParameters": "Type parameter",
    "eTypeArguments": "Type argument",
    "eGenericExceptions": "Exception",
    "eExceptions": "Exception",
    "eKeys": "Key of a reference",
}
_GENERATOR_SETTINGS = ("instanceClassName", "instanceTypeName", "resolveProxies", "transient", "unsettable", "volatile")


class EcoreProjection:
    def __init__(self, file: ModelFile) -> None:
        self.file = file
        self.paths = Paths(file)
        self.omissions = SkippedElements()
        self.stand_ins = StandIns(file, self.omissions)
        self.classifiers: dict[Xml | None, uml.Element] = {}
        self.references: dict[Xml, uml.Element] = {}
        self.date = uml.PrimitiveType(name="Date")
        self.root = uml.Model(name=file.path.stem)

    def model(self) -> uml.Element:
        if len(self.file.roots) == 1:
            self._package(self.file.roots[0], self.root)
        else:
            self.root.packagedElement.extend([self._package(node, uml.Package()) for node in self.file.roots])
        for node, classifier in self.classifiers.items():
            if node is not None and isinstance(classifier, uml.Class | uml.Interface):
                self._members(node, classifier)
        for node, end in self.references.items():
            if end.association is None and end.type is not None:
                self._associate(node, end)
        self._note_unread()
        self.stand_ins.add_to(self.root)
        assign_ids(self.root)
        return self.root

    def _named(self, node: Xml, element: uml.Element) -> uml.Element:
        found = annotations(node)
        element.name = found.pop(UML_ANNOTATION, {}).get("name", node.get("name"))
        if documentation := found.get(GENMODEL_ANNOTATION, {}).pop("documentation", ""):
            element.ownedComment.append(uml.Comment(body=html.unescape(documentation)))
        for source, details in found.items():
            if details or source != GENMODEL_ANNOTATION:
                self.omissions.add("Annotation", source)
        return element

    def _package(self, node: Xml, package: uml.Element) -> uml.Element:
        for child in node.iterchildren("eClassifiers"):
            metaclass = uml.Interface if child.get("interface") == "true" else _KINDS.get(self.file.kind(child))
            if metaclass is None:
                self.omissions.add("Classifier of an unknown kind", child.get("name"))
                continue
            classifier = self.classifiers[child] = self._named(child, metaclass())
            classifier.isAbstract = metaclass is uml.Class and child.get("abstract") == "true"
            if metaclass is uml.Enumeration:
                literals = child.iterchildren("eLiterals")
                classifier.ownedLiteral.extend([self._named(found, uml.EnumerationLiteral()) for found in literals])
            package.packagedElement.append(classifier)
        for child in node.iterchildren("eSubpackages"):
            package.packagedElement.append(self._package(child, uml.Package()))
        return self._named(node, package)

    def _members(self, node: Xml, owner: uml.Element) -> None:
        for reference in typed_references(self.file, node, "eSuperTypes", "eGenericSuperTypes"):
            parent = self._type(reference)
            if parent is None or not may_specialize(owner, parent):
                self.omissions.add("Supertype that is circular or of another kind", owner.name)
            else:
                add_supertype(owner, parent)
        owner.ownedAttribute.extend([self._property(child) for child in node.iterchildren("eStructuralFeatures")])
        owner.ownedOperation.extend([self._operation(child) for child in node.iterchildren("eOperations")])

    def _property(self, node: Xml) -> uml.Element:
        made = self._typed(node, self._named(node, uml.Property()))
        made.isDerived, made.isID = node.get("derived") == "true", node.get("iD") == "true"
        made.isReadOnly = node.get("changeable") == "false"
        made.default = node.get("defaultValueLiteral")
        details = annotations(node).get(UML_ANNOTATION, {})
        made.isAssumed = details.get("bounds") == "assumed"
        if self.file.kind(node) == "EReference":
            self.references[node] = made
            is_shared = details.get("aggregation") == "shared"
            made.aggregation = "composite" if node.get("containment") == "true" else "shared" if is_shared else "none"
        return made

    def _operation(self, node: Xml) -> uml.Element:
        operation = self._named(node, uml.Operation())
        for child in node.iterchildren("eParameters"):
            operation.ownedParameter.append(self._typed(child, self._named(child, uml.Parameter())))
        if typed_references(self.file, node, "eType", "eGenericType"):
            operation.ownedParameter.append(self._typed(node, uml.Parameter(direction="return")))
        return operation

    def _typed(self, node: Xml, element: uml.Element) -> uml.Element:
        for reference in typed_references(self.file, node, "eType", "eGenericType")[:1]:
            element.type = self._type(reference)
        lower, upper = node.get("lowerBound", "0"), node.get("upperBound", "1")
        element.lower = int(lower) if lower.isdecimal() and len(lower) <= 10 else 0
        element.upper = int(upper) if upper.isdecimal() and len(upper) <= 10 else MANY
        element.isOrdered = element.upper != 1 and node.get("ordered") != "false"
        element.isUnique = node.get("unique") != "false"
        return element

    def _type(self, reference: Reference) -> uml.Element | None:
        node = self.paths.find(reference)
        if node in self.classifiers:
            return self.classifiers[node]
        name = reference.id.rpartition("/")[2] if node is None else node.get("name", "")
        if is_built_in(reference):
            name = _UML_NAMES.get(name, name)
        if name == UNTYPED:
            return None
        if name == "Date" and is_built_in(reference):
            if self.date.eContainer() is None:
                self.root.packagedElement.append(self.date)
            return self.date
        kind = _KINDS.get(reference.kind if node is None else self.file.kind(node), uml.Class)
        if name in uml.LIBRARY_TYPES and kind is uml.PrimitiveType:
            return uml.library_type(name)
        return self.stand_ins.named(reference, name, kind.eClass.name)

    def _associate(self, node: Xml, target: uml.Element) -> None:
        owner = target.eContainer()
        name = annotations(node).get(UML_ANNOTATION, {}).get("association")
        opposite = next((self.paths.find(found) for found in self.file.references(node, "eOpposite")), None)
        source = None if opposite is None or opposite is node else self.references.get(opposite)
        association = uml.Association(name=name)
        if opposite is None or source is None or source.association is not None or source.type is None:
            source = uml.Property(type=owner, lower=0, upper=1 if target.aggregation == "composite" else MANY)
            association.ownedEnd.append(source)
        elif reverse := annotations(opposite).get(UML_ANNOTATION, {}).get("association"):
            association.name, target, source = reverse, source, target
        association.memberEnd.extend([target, source])
        owner.eContainer().packagedElement.append(association)

    def _note_unread(self) -> None:
        for node in self.file.root.iter("*"):
            for feature in (str(node.tag), *node.keys()):
                if feature in _UNREAD:
                    self.omissions.add(_UNREAD[feature], node.get("name"))
                elif feature in _GENERATOR_SETTINGS:
                    self.omissions.add("Setting", feature)
            # A literal's value says nothing where it only counts the literals.
            if any(found.get("value", str(at)) != str(at) for at, found in enumerate(node.iterchildren("eLiterals"))):
                self.omissions.add("Setting", "value")
