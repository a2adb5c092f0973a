"""The elements of a model that a comparison counts, by kind."""

from uml_bridge import uml
from uml_bridge.formats.value_types import value_type_named
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.queries import attributes, has_attributes, packaged

Inventory = dict[str, list[uml.Element]]

# What a domain model is scored on. An association class counts as a class and as an association.
SCORED_KINDS = ("class", "attribute", "operation", "generalization", "association", "enumeration", "literal")
KINDS = ("package", *SCORED_KINDS, "primitive type")
CLASSIFIER_KINDS = ("class", "enumeration", "primitive type")


def inventory(model: uml.Element) -> Inventory:
    """A model's elements by kind, without the stand-ins for elements of other files."""
    found: Inventory = {kind: [] for kind in KINDS}
    found["package"] = [package for package in packaged(model, uml.Package) if not package.href]
    for classifier in packaged(model, uml.Classifier):
        if classifier.href:
            continue
        found["generalization"] += parent_links(classifier)
        if isinstance(classifier, uml.Association):
            found["association"].append(classifier)
        if has_attributes(classifier):
            found[_kind(classifier)].append(classifier)
            found["attribute"] += attributes(classifier)
            found["operation"] += classifier.ownedOperation
            found["literal"] += getattr(classifier, "ownedLiteral", ())
    return found


def type_names(model: uml.Element) -> set[uml.Element]:
    """The classes and data types that only stand for a type such as `int`: empty, unlinked, and used as a type."""
    found = inventory(model)
    parameters = (parameter for operation in found["operation"] for parameter in operation.ownedParameter)
    used = {typed.type for typed in (*found["attribute"], *parameters)}
    linked = {end.type for association in found["association"] for end in association.memberEnd}
    linked |= {side for link in found["generalization"] for side in (link.eContainer(), supertype_of(link))}
    return {
        classifier
        for classifier in found["class"]
        if value_type_named(classifier.name or "")
        and classifier in used
        and classifier not in linked
        and not (classifier.ownedAttribute or classifier.ownedOperation)
    }


def package_path(element: uml.Element) -> tuple[str, ...]:
    """The names of the packages around an element. The root is left out, since it is named after the file."""
    names = []
    while (element := element.eContainer()) is not None:
        names.append(element.name or "")
    return tuple(reversed(names[:-1]))


def _kind(classifier: uml.Element) -> str:
    if isinstance(classifier, uml.Enumeration):
        return "enumeration"
    return "primitive type" if isinstance(classifier, uml.PrimitiveType) else "class"
