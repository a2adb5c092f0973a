"""A model as the objects of Modelio's metamodel."""

from collections.abc import Iterator, Mapping

from uml_bridge import uml
from uml_bridge.plugins.modelio.snapshot import Object, key_of
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.queries import elements, is_result
from uml_bridge.xmi.modelio import PREDEFINED

OUTSIDE = "pathmap://MODELIO/project.uml#"  # before the UUID of a type that the package does not hold

# Modelio's attributes by our features, and its enumeration constants by our values.
FLAGS = {"isAbstract": "IsAbstract", "isDerived": "IsDerived", "isOrdered": "IsOrdered", "isStatic": "IsClass"}
CHOICES = {"visibility": "Visibility", "aggregation": "Aggregation"}
CONSTANTS = {
    "public": "PUBLIC",
    "protected": "PROTECTED",
    "private": "PRIVATE",
    "package": "PACKAGEVISIBILITY",
    "none": "KINDISASSOCIATION",
    "shared": "KINDISAGGREGATION",
    "composite": "KINDISCOMPOSITION",
}
_CLASSIFIER = ("visibility", "isAbstract")
_PROPERTY = ("visibility", "isDerived", "isOrdered", "isStatic")
SETTINGS = {
    **dict.fromkeys(("Class", "Interface", "DataType", "Enumeration"), _CLASSIFIER),
    "Attribute": _PROPERTY,
    "AssociationEnd": (*_PROPERTY, "aggregation"),
    "Operation": ("visibility", "isAbstract", "isStatic"),
}
# The links to the owner and to the parent, by metaclass.
OWNERS = {
    **dict.fromkeys(("Package", "Class", "Interface", "DataType", "Enumeration", "Attribute", "Operation"), "Owner"),
    "Parameter": "Composed",
    "EnumerationLiteral": "Valuated",
    "Generalization": "SubType",
    "InterfaceRealization": "Implementer",
}
RESULT_OWNER = "Returned"  # takes the place of Composed in a result
PARENTS = {"Generalization": ("general", "SuperType"), "InterfaceRealization": ("contract", "Implemented")}

_METACLASSES = {"Model": "Package", "AssociationClass": "Class", "PrimitiveType": "DataType", "Property": "Attribute"}


def objects_of(model: uml.Element, types: Mapping[str, str]) -> dict[str, Object]:
    """A model as Modelio's objects by key, owners first. `types` has the UUIDs of Modelio's own types."""
    return dict(pair for element in filter(_is_own, elements(model)) for pair in _objects(element, types))


def _is_own(element: uml.Element) -> bool:
    """Whether an element becomes an object. Library types do not."""
    return not (getattr(element, "href", None) or is_predefined(element))


def is_predefined(element: uml.Element) -> bool:
    return isinstance(element, uml.PrimitiveType) and element.name in PREDEFINED


def main_key(element: uml.Element) -> str:
    """The key of an element's object; for an association class, that of its class."""
    return key_of(_metaclass(element), element.id)


def _metaclass(element: uml.Element) -> str:
    if getattr(element, "association", None) is not None:
        return "AssociationEnd"
    name: str = element.eClass.name
    return _METACLASSES.get(name, name)


def _objects(element: uml.Element, types: Mapping[str, str]) -> Iterator[tuple[str, Object]]:
    metaclass = _metaclass(element)
    links = {name: [target] if target else [] for name, target in _links(element, metaclass, types).items()}
    yield main_key(element), Object(metaclass, _values(element, metaclass), links)
    if isinstance(element, uml.AssociationClass):
        association = key_of("Association", element.id)
        parts = {"AssociationPart": [association], "ClassPart": [main_key(element)]}
        yield association, Object("Association", {"Name": ""})
        yield key_of("ClassAssociation", element.id), Object("ClassAssociation", links=parts)


def _values(element: uml.Element, metaclass: str) -> dict[str, str]:
    values = {} if metaclass in PARENTS else {"Name": element.name or ""}
    for feature in SETTINGS.get(metaclass, ()):
        value = str(getattr(element, feature)).lower()
        values |= {FLAGS[feature]: value} if feature in FLAGS else {CHOICES[feature]: CONSTANTS[value]}
    if metaclass == "Parameter":
        values["ParameterPassing"] = "OUT" if is_result(element) else str(element.direction).upper()
    if isinstance(element, uml.Property | uml.Parameter):
        values["MultiplicityMin"] = str(element.lower)
        values["MultiplicityMax"] = "*" if element.upper == MANY else str(element.upper)
    if metaclass == "Attribute":
        values["Value"] = element.default or ""
    if metaclass == "DataType":
        values["IsElementary"] = str(isinstance(element, uml.PrimitiveType)).lower()
    return values


def _links(element: uml.Element, metaclass: str, types: Mapping[str, str]) -> dict[str, str]:
    if metaclass == "AssociationEnd":
        return _links_of_end(element, types)
    owner = element.eContainer()
    links = {OWNERS[metaclass]: main_key(owner)} if metaclass in OWNERS and owner is not None else {}
    if metaclass == "Parameter" and is_result(element):
        links = {RESULT_OWNER: main_key(owner)}
    if metaclass in ("Attribute", "Parameter"):
        links["Type"] = _type(element.type, types)
    if metaclass in PARENTS:
        feature, link = PARENTS[metaclass]
        links[link] = _type(getattr(element, feature), types)
    return links


def _links_of_end(end: uml.Element, types: Mapping[str, str]) -> dict[str, str]:
    """An end's links. It has a target if it is navigable, and a source unless only the other end is."""
    association = end.association
    (other,) = (found for found in association.memberEnd if found is not end)
    navigable = association.navigableOwnedEnd
    return {
        "Source": _type(other.type, types) if end in navigable or other not in navigable else "",
        "Target": _type(end.type, types) if end in navigable else "",
        "Opposite": main_key(other),
        "Association": key_of("Association", association.id),
    }


def _type(classifier: uml.Element, types: Mapping[str, str]) -> str:
    if classifier is None:
        return types["undefined"]
    if classifier.href:
        return str(classifier.href).removeprefix(OUTSIDE)
    return types[PREDEFINED[classifier.name]] if is_predefined(classifier) else main_key(classifier)
