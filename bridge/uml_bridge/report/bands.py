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
_EXERCISES = {"class": (42, 61, 82), "attribute": (26, 48, 68), "link": (18, 48, 53)}
_SPECIFICATIONS = {"class": (29, 66, 66), "attribute": (15, 22, 22), "link": (20, 27, 27)}


def chance_of(element: uml.Element, settled: Collection[uml.Element] = ()) -> float:
    """Its confidence times that of its classes, which its own takes for granted. A `settled` one is certain."""
    doubted = (one for one in dict.fromkeys([element, *classes_of(element)]) if one not in settled)
    return float(prod(sure for sure in map(confidence, doubted) if sure is not None))


def step_of(chance: float) -> int:
    return bisect_right(STEPS, chance)


def rate_of(element: uml.Element, chance: float, *, is_long: bool) -> int | None:
    """None for the kinds that the reference models do not show."""
    rates = (_SPECIFICATIONS if is_long else _EXERCISES).get(measured_kind(element))
    return rates[step_of(chance)] if rates else None


def band_of(rate: int) -> Band:
    return "likely" if rate >= LIKELY else "check" if rate >= CHECK else "doubtful"


def measured_kind(element: uml.Element) -> str:
    if isinstance(element, uml.ClassOrInterface):
        return "class"
    if is_link(element) or is_parent_link(element):
        return "link"
    return "attribute" if is_attribute(element) else ""


def classes_of(element: uml.Element) -> list[uml.Element]:
    """The classes that a link joins, or the owner of a member."""
    if is_link(element):
        return [end.type for end in reversed(element.memberEnd)]
    if is_parent_link(element):
        return [element.eContainer(), supertype_of(element)]
    return [] if isinstance(element, uml.Classifier) else [element.eContainer()]
