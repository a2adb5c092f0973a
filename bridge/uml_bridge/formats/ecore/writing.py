"""Writes a class model as an `.ecore` file."""

import html
import re
from collections.abc import Iterator
from urllib.parse import quote

from uml_bridge import uml
from uml_bridge.english.names import upper_camel
from uml_bridge.formats.ecore.features import EcoreFeature, Structure
from uml_bridge.formats.ecore.names import OBJECT_METHODS, NameScopes, key, legal
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.queries import is_result
from uml_bridge.xmi.ecore_files import BUILT_IN, DATA_TYPES, GENMODEL_ANNOTATION, UML_ANNOTATION, UNTYPED
from uml_bridge.xmi.files import ECORE, XSI
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.traces import citations_of, quotation
from uml_bridge.xmi.values import default_literal, literal_kind

Attributes = dict[str, str | None]

# By lower-case name, which also covers the primitive types of Java, XML and Modelio.
_ECORE_TYPES = {
    **{spelling.lower(): name for name in DATA_TYPES for spelling in (name, name[1:])},
    **{name.lower(): ecore for name, ecore in BUILT_IN.items()},
    **{"unlimitednatural": "EInt", "datetime": "EDate", "decimal": "EBigDecimal"},
}
_DEFAULTS = {"EBoolean": "Boolean", "EInt": "Integer", "ELong": "Integer", "EDouble": "Real", "EFloat": "Real"}
_ACCESSOR = re.compile(r"(?:get|is|set|isSet|unset)([A-Z].*)")


def ecore_file(model: uml.Element) -> bytes:
    root = _EcoreWriter(model).package(model)
    namespaces = {"xmlns:xmi": "http://www.omg.org/XMI", "xmlns:xsi": XSI.strip("{}"), "xmlns:ecore": ECORE}
    root.tag, root.attributes = "ecore:EPackage", {"xmi:version": "2.0", **namespaces, **root.attributes}
    return root.document().encode()


class _EcoreWriter:
    """Writes an Ecore file. It names all elements first, since a reference is a path of names."""

    def __init__(self, model: uml.Element) -> None:
        self.structure = Structure(model)
        self.scopes = NameScopes()
        self.names: dict[uml.Element, str] = {model: _package_name(model)}
        self.paths: dict[uml.Element, str] = {model: "#/"}
        self.model = model
        self._name_contents(model)
        # Parents choose first, so that it is a subclass's feature that yields.
        for owner in sorted(self.structure.features, key=lambda found: len(self.structure.lineage(found))):
            heirs = self.structure.offspring(owner)
            for feature in self.structure.features[owner]:
                feature.name = self.scopes.claim(feature.names, heirs)

    def _name_contents(self, package: uml.Element) -> None:
        for generated in ("Package", "Factory"):
            self.scopes.claim([self.names[package] + generated], [package])
        for element in filter(self._is_written, package.packagedElement):
            wanted = _package_name(element) if isinstance(element, uml.Package) else element.name
            self.names[element] = self.scopes.claim([wanted], [package])
            self.paths[element] = f"{self.paths[package]}/{self.names[element]}"
            if isinstance(element, uml.Package):
                self._name_contents(element)
            for literal in getattr(element, "ownedLiteral", ()):
                self.names[literal] = self.scopes.claim([literal.name], [element])

    def _is_written(self, element: uml.Element) -> bool:
        if isinstance(element, uml.Package):
            return any(map(self._is_written, element.packagedElement))
        return element in self.structure.features or (isinstance(element, uml.DataType) and not _built_in(element))

    def package(self, package: uml.Element) -> Node:
        written = [element for element in package.packagedElement if element in self.paths]
        classifiers = [self._classifier(found) for found in written if not isinstance(found, uml.Package)]
        inner = [self.package(found) for found in written if isinstance(found, uml.Package)]
        place = self.names[self.model] + self.paths[package][2:]
        prefix = re.sub(r"[^\w.]|^(?=xml)", "_", place.replace("/", "."), flags=re.ASCII)
        attributes: Attributes = {"nsURI": f"http:///{quote(place)}.ecore", "nsPrefix": prefix}
        return _node("eSubpackages", package, self.names[package], attributes, [*classifiers, *inner])

    def _classifier(self, classifier: uml.Element) -> Node:
        attributes: Attributes
        if classifier in self.structure.features:
            is_interface = isinstance(classifier, uml.Interface)
            attributes = {
                "xsi:type": "ecore:EClass",
                "abstract": _flag(is_interface or classifier.isAbstract),
                "interface": _flag(is_interface),
                "eSuperTypes": " ".join(self.paths[parent] for parent in self.structure.parents(classifier)) or None,
            }
            members = [*self._operations(classifier), *map(self._feature, self.structure.features[classifier])]
        elif isinstance(classifier, uml.Enumeration):
            attributes = {"xsi:type": "ecore:EEnum"}
            members = [
                _node("eLiterals", literal, self.names[literal], {"value": str(value) if value else None})
                for value, literal in enumerate(classifier.ownedLiteral)
            ]
        else:
            attributes, members = {"xsi:type": "ecore:EDataType", "instanceClassName": "java.lang.String"}, []
        return _node("eClassifiers", classifier, self.names[classifier], attributes, members)

    def _feature(self, feature: EcoreFeature) -> Node:
        origin, opposite = feature.origin, feature.opposite
        is_reference = feature.type in self.structure.features
        attributes: Attributes = {
            "xsi:type": "ecore:EReference" if is_reference else "ecore:EAttribute",
            "ordered": _ordered(feature.upper, origin),
            "unique": None if is_reference or origin.isUnique else "false",
            **self._type_and_bounds(feature),
            "defaultValueLiteral": None if is_reference or feature.upper != 1 else self._default(origin),
            "containment": _flag(feature.is_containment),
            "eOpposite": f"{self.paths[opposite.owner]}/{opposite.name}" if opposite else None,
        }
        is_own = feature.type is origin.type
        details = {
            "association": getattr(feature.association, "name", None),
            "aggregation": "shared" if is_own and str(origin.aggregation) == "shared" else None,
            "bounds": "assumed" if feature.is_assumed else None,
        }
        about = [origin, feature.association] if feature.association else [origin]
        annotations = _annotations(about, feature.name if is_own else None, details)
        return Node("eStructuralFeatures", {"xsi:type": None, "name": feature.name, **attributes}, annotations)

    def _default(self, attribute: uml.Element) -> str | None:
        """The attribute's default value, if EMF can read it as the attribute's type."""
        if (literal := default_literal(attribute)) is not None:
            return self.names[literal]
        text, kind = attribute.default, _built_in(attribute.type)
        is_valid = text is not None and (
            kind == "EString" or literal_kind(_DEFAULTS.get(kind), text) != "LiteralString"
        )
        return text if is_valid else None

    def _operations(self, owner: uml.Element) -> Iterator[Node]:
        for operation in owner.ownedOperation:
            given = [found for found in operation.ownedParameter if not is_result(found)]
            results = [found for found in operation.ownedParameter if found not in given and found.type is not None]
            parameters = [
                _node("eParameters", found, self.scopes.claim([found.name], [operation]), self._parameter(found))
                for found in given
            ]
            # In Java every list has one type, whatever it holds.
            signature = tuple(self._type(found.type) if found.upper == 1 else "list" for found in given)
            name = self.scopes.claim([self._operation_name(owner, operation)], [(owner, signature)])
            yield _node("eOperations", operation, name, self._parameter(results[0]) if results else {}, parameters)

    def _parameter(self, parameter: uml.Element) -> Attributes:
        return {"ordered": _ordered(parameter.upper, parameter), **self._type_and_bounds(parameter)}

    def _operation_name(self, owner: uml.Element, operation: uml.Element) -> str:
        """The operation's name, with "do" before it if it would clash with a feature or a generated method."""
        name, heirs = legal(operation.name), self.structure.offspring(owner)
        accessor = _ACCESSOR.fullmatch(name)
        features = {feature.name for feature in self.structure.features[owner]}
        if name in OBJECT_METHODS or name in features or (accessor and self.scopes.is_taken(accessor[1], heirs)):
            return f"do{upper_camel([name])}"
        return name

    def _type_and_bounds(self, typed: uml.Element | EcoreFeature) -> Attributes:
        upper = MANY if typed.upper < 0 else max(typed.upper, typed.lower, 1)
        return {
            "lowerBound": str(typed.lower) if typed.lower else None,
            "upperBound": None if upper == 1 else str(upper),
            "eType": self._type(typed.type),
        }

    def _type(self, classifier: uml.Element | None) -> str:
        return self.paths.get(classifier) or f"ecore:EDataType {ECORE}#//{_built_in(classifier) or UNTYPED}"


def _built_in(classifier: uml.Element | None) -> str:
    is_plain = isinstance(classifier, uml.DataType) and not isinstance(classifier, uml.Enumeration)
    return _ECORE_TYPES.get((classifier.name or "").lower(), "") if classifier and is_plain else ""


def _package_name(package: uml.Element) -> str:
    return legal(legal(package.name).lower())


def _ordered(upper: int, origin: uml.Element) -> str | None:
    """The value of `ordered`. Unlike in UML, a list in Ecore is ordered by default."""
    return "false" if upper != 1 and not origin.isOrdered else None


def _flag(is_set: bool) -> str | None:
    return "true" if is_set else None


def _node(tag: str, element: uml.Element, name: str, attributes: Attributes, members: list[Node] | None = None) -> Node:
    children = [*_annotations([element], name, {}), *(members or ())]
    return Node(tag, {"xsi:type": None, "name": name, **attributes}, children)


def _annotations(about: list[uml.Element], name: str | None, details: Attributes) -> list[Node]:
    """An element's annotations. They keep the original name if it was changed only to be valid in Java."""
    given = about[0].name
    is_respelt = given and name and name != given and key(name) == key(legal(given))
    texts = [
        text
        for found in about
        for text in (quotation(citations_of(found)), *(note.body for note in found.ownedComment))
    ]
    sources: dict[str, Attributes] = {
        GENMODEL_ANNOTATION: {"documentation": _javadoc("\n".join(filter(None, texts)))},
        UML_ANNOTATION: {"name": given if is_respelt else None, **details},
    }
    return [
        Node("eAnnotations", {"source": source}, entries)
        for source, found in sources.items()
        if (entries := [Node("details", {"key": label, "value": value}) for label, value in found.items() if value])
    ]


def _javadoc(text: str) -> str:
    """Escapes documentation, which the generator copies into a Java comment."""
    return html.escape(text, quote=False).replace("*/", "*&#47;").replace("\\", "&#92;").replace("@", "&#64;")
