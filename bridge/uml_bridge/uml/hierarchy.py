"""Walks a generalization hierarchy."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from uml_bridge import uml
from uml_bridge.uml.queries import is_link

T = TypeVar("T")


def parent_links(classifier: uml.Element) -> list[uml.Element]:
    """Its generalizations and its realizations."""
    return [*classifier.generalization, *getattr(classifier, "interfaceRealization", ())]


def is_parent_link(element: uml.Element) -> bool:
    return isinstance(element, uml.Generalization | uml.InterfaceRealization)


def supertype_of(link: uml.Element) -> uml.Element:
    return link.general if isinstance(link, uml.Generalization) else link.contract


def add_supertype(child: uml.Element, parent: uml.Element, traces: Iterable[uml.Element] = ()) -> None:
    """Adds a realization from a class to an interface, or a generalization for any other pair."""
    if isinstance(parent, uml.Interface) and isinstance(child, uml.Class):
        child.interfaceRealization.append(uml.InterfaceRealization(contract=parent, traces=list(traces)))
    else:
        child.generalization.append(uml.Generalization(general=parent, traces=list(traces)))


def supertypes(classifier: uml.Element) -> list[uml.Element]:
    """Its parents, and the interfaces that it realizes."""
    return [supertype_of(link) for link in parent_links(classifier)]


def reachable(start: T, step: Callable[[T], Iterable[T]]) -> list[T]:
    """`start` and all that `step` leads to from it, nearest first. Safe on a cycle."""
    found, seen = [start], {start}
    for current in found:
        for following in step(current):
            if following not in seen:
                seen.add(following)
                found.append(following)
    return found


def may_specialize(child: uml.Element, parent: uml.Element) -> bool:
    """Whether `child` may inherit from `parent`. A class may extend an interface, as in real models."""
    is_same_kind = isinstance(child, uml.Enumeration) == isinstance(parent, uml.Enumeration)
    return is_same_kind and not is_link(child) and child not in reachable(parent, supertypes)
