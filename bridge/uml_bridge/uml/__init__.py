"""The one model type: pyecore classes loaded from `metamodel/uml.ecore`.

An association's `memberEnd` is (target, source), as Papyrus orders it, and its name reads from source to target.
The end with an `aggregation` is the part's end. An upper bound of -1 is "*".
An element with an `href` only stands in for one that a user's file refers to (see `xmi.standins`).
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

from uml_bridge import uml

if TYPE_CHECKING:
    from uml_bridge.uml.metaclasses import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        """Loads pyecore and the metamodel on first use, so that a conversion can start its tagger before."""
        if not name[:1].isupper():
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return globals().setdefault(name, getattr(import_module("uml_bridge.uml.metaclasses"), name))


Element: TypeAlias = Any  # pyecore makes its classes at run time

LIBRARY_TYPES = ("Boolean", "Integer", "Real", "String", "UnlimitedNatural")


def library_type(name: str) -> Element:
    """A type of UML's own library. No package contains it, and files refer to it by name."""
    return uml.PrimitiveType(name=name)


def is_library_type(element: Element) -> bool:
    return isinstance(element, uml.PrimitiveType) and element.eContainer() is None and element.name in LIBRARY_TYPES
