"""The one model type: pyecore classes loaded from `metamodel/uml.ecore`.

An association's `memberEnd` is (target, source), as Papyrus orders it, and its name reads from source to target.
The end with an `aggregation` is the part's end. An upper bound of -1 is "*".
An element with an `href` only stands in for one that a user's file refers to (see `xmi.standins`).
"""

from typing import Any, TypeAlias

from uml_bridge import uml


def __getattr__(name: str) -> Any:
    """A metaclass. The metamodel loads on first use, so that a conversion can start its tagger before."""
    if name[:1].isupper():
        from uml_bridge.uml.metaclasses import METACLASSES

        if name in METACLASSES:
            return globals().setdefault(name, METACLASSES[name])
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


Element: TypeAlias = Any  # pyecore makes its classes at run time

LIBRARY_TYPES = ("Boolean", "Integer", "Real", "String", "UnlimitedNatural")


def library_type(name: str) -> Element:
    """A type of UML's own library. No package contains it, and files refer to it by name."""
    return uml.PrimitiveType(name=name)


def is_library_type(element: Element) -> bool:
    return isinstance(element, uml.PrimitiveType) and element.eContainer() is None and element.name in LIBRARY_TYPES
