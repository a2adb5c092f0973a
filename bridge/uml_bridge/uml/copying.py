"""Copies model elements. pyecore has no copier of its own."""

from functools import cache
from typing import Any

from uml_bridge import uml
from uml_bridge.uml.queries import CONTAINMENTS, elements
from uml_bridge.uml.traces import copied

_REFERENCES = ("type", "general", "contract")
_END_LISTS = ("memberEnd", "navigableOwnedEnd")


def bare_copy(element: uml.Element, metaclass: Any = None) -> uml.Element:
    """An element with the same plain values, such as name, id and bounds, and with no parts or references."""
    made = (metaclass or type(element))()
    for feature in _plain_features(element.eClass):
        if element.eIsSet(feature) and hasattr(made, feature.name):
            setattr(made, feature.name, getattr(element, feature.name))
    return made


def copied_model(model: uml.Element) -> uml.Element:
    """A copy of an extracted model that shares nothing with it."""
    copies = {element: bare_copy(element) for element in elements(model)}
    for element, made in copies.items():
        made.traces.extend(copied(element.traces))
        for feature in (*CONTAINMENTS, *_END_LISTS):
            for part in getattr(element, feature, ()):
                getattr(made, feature).append(copies[part])
        for feature in _REFERENCES:
            if (target := getattr(element, feature, None)) is not None:
                setattr(made, feature, copies[target] if target in copies else bare_copy(target))
    return copies[model]


@cache
def _plain_features(eclass: Any) -> list[Any]:
    return sorted(eclass.eAllAttributes(), key=lambda feature: feature.name)
