"""Questions that several stages ask of a model."""

from collections.abc import Iterator
from typing import Any

from uml_bridge import uml
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.names import association_label, generalization_label, member_label, realization_label


def packaged(package: uml.Element, metaclass: Any) -> Iterator[uml.Element]:
    """The elements of a metaclass in `package` and the packages below it, in the model's order."""
    for element in package.packagedElement:
        if isinstance(element, metaclass):
            yield element
        if isinstance(element, uml.Package):
            yield from packaged(element, metaclass)


def attributes(classifier: uml.Element) -> list[uml.Element]:
    """A classifier's attributes, without the association ends that it owns."""
    return [attribute for attribute in classifier.ownedAttribute if attribute.association is None]


def has_attributes(element: uml.Element) -> bool:
    """Whether an element is of a kind that can own attributes."""
    return hasattr(element, "ownedAttribute")


def is_link(element: uml.Element) -> bool:
    """Whether it is an association, and no association class."""
    return isinstance(element, uml.Association) and not isinstance(element, uml.Class)


def is_result(parameter: uml.Element) -> bool:
    return str(parameter.direction) == "return"


def bounds(element: uml.Element) -> Bounds:
    return Bounds(element.lower, element.upper)


def is_ordered(counted: uml.Element) -> bool:
    """Whether its values are ordered. A single value never is, whatever its flag says."""
    return bool(counted.isOrdered and counted.upper != 1)


def role(end: uml.Element) -> str | None:
    """An end's name, unless that only repeats the name of its class."""
    repeats = end.type is not None and (end.name or "").lower() == (end.type.name or "").lower()
    return None if repeats else end.name or None


def confidence(element: uml.Element) -> float | None:
    return max((trace.confidence for trace in element.traces), default=None)


def elements(element: uml.Element) -> Iterator[uml.Element]:
    """`element` and all that it contains, traces and comments aside, in a repeatable order (pyecore's is not)."""
    yield element
    for feature in CONTAINMENTS:
        for child in getattr(element, feature, ()):
            yield from elements(child)


# In the order in which Eclipse saves them.
CONTAINMENTS = (
    "packagedElement",
    "generalization",
    "ownedAttribute",
    "interfaceRealization",
    "ownedOperation",
    "ownedParameter",
    "ownedLiteral",
    "ownedEnd",
)


def label(element: uml.Element) -> str:
    """How messages name an element: "Order", "Order.total", "Order.cancel()", "Vet is a kind of Employee"."""
    if isinstance(element, uml.Generalization):
        return generalization_label(element.specific.name, element.general.name)
    if isinstance(element, uml.InterfaceRealization):
        return realization_label(element.eContainer().name, element.contract.name)
    if is_link(element):
        ends = [getattr(end.type, "name", None) or "?" for end in reversed(element.memberEnd)]
        return association_label(element.name, ends)
    owner = element.eContainer()
    if owner is None or isinstance(owner, uml.Package):
        return str(element.name)
    return member_label(label(owner), element.name, is_operation=isinstance(element, uml.Operation))
