"""How often elements like a given one were right on real texts. `benchmarks/bands.py` measures the rates."""

from bisect import bisect_right
from collections.abc import Collection
from math import prod
from typing import Literal

from uml_bridge import uml
from uml_bridge.decisions.references import is_attribute
from uml_bridge.uml.hierarchy import is_parent_link, supertype_of
from uml_bridge.uml.queries import confidence, is_link

Band = Literal["likely", "check", "doubtful"]

STEPS = (0.8, 0.97)  # of `chance_of`
LIKELY, CHECK = 67, 45  # the rates from which an element is green, and amber

# In per cent, for each step of the chance.
EXERCISES: dict[str, tuple[int, ...]] = {
    "class": (41, 61, 83),
    "attribute": (24, 49, 68),
    "link": (19, 49, 54),
    "attribute of a kept class": (29, 64, 74),
    "link of kept classes": (26, 67, 72),
}
SPECIFICATIONS: dict[str, tuple[int, ...]] = {
    "class": (30, 66, 66),
    "attribute": (15, 26, 26),
    "link": (17, 29, 29),
    "attribute of a kept class": (23, 43, 43),
    "link of kept classes": (26, 55, 56),
}


def chance_of(element: uml.Element, settled: Collection[uml.Element] = ()) -> float:
    """Its confidence times that of its classes, which its own takes for granted. A `settled` one is certain."""
    doubted = (one for one in dict.fromkeys([element, *classes_of(element)]) if one not in settled)
    return float(prod(sure for sure in map(confidence, doubted) if sure is not None))


def step_of(chance: float) -> int:
    return bisect_right(STEPS, chance)


def rate_of(element: uml.Element, settled: Collection[uml.Element], *, is_long: bool) -> int | None:
    """None for the kinds that the reference models do not show."""
    rates = (SPECIFICATIONS if is_long else EXERCISES).get(measured_kind(element, settled))
    return rates[step_of(chance_of(element, settled))] if rates else None


def band_of(rate: int) -> Band:
    return "likely" if rate >= LIKELY else "check" if rate >= CHECK else "doubtful"


def measured_kind(element: uml.Element, settled: Collection[uml.Element]) -> str:
    if isinstance(element, uml.ClassOrInterface):
        return "class"
    is_kept = all(found in settled for found in classes_of(element))
    if is_link(element) or is_parent_link(element):
        return "link of kept classes" if is_kept else "link"
    if is_attribute(element):
        return "attribute of a kept class" if is_kept else "attribute"
    return ""


def classes_of(element: uml.Element) -> list[uml.Element]:
    """The classes that a link joins, or the owner of a member."""
    if is_link(element):
        return [end.type for end in reversed(element.memberEnd)]
    if is_parent_link(element):
        return [element.eContainer(), supertype_of(element)]
    return [] if isinstance(element, uml.Classifier) else [element.eContainer()]
