"""The guided pass: what is worth a look, in the order in which one answer spares the most others."""

from collections.abc import Callable, Sequence

import msgspec

from uml_bridge.report.bands import STEPS
from uml_bridge.report.items import NEAR_MISS, PageItem

_WORTH_ASKING = 0.25  # the confidence of a near miss
_UNSURE = ("doubtful", "check")


class GuideChoice(msgspec.Struct, omit_defaults=True):
    key: str
    label: str
    do: str
    value: str = ""


class GuideStage(msgspec.Struct):
    name: str
    question: str
    choices: Sequence[GuideChoice]
    ids: list[str]
    is_optional: bool = False  # it comes after the advice to stop


BOUNDS = (
    GuideChoice("1", "exactly one", "multiplicity", "1"),
    GuideChoice("2", "at most one", "multiplicity", "0..1"),
    GuideChoice("3", "any number", "multiplicity", "0..*"),
    GuideChoice("4", "at least one", "multiplicity", "1..*"),
)
_YES_NO = (GuideChoice("y", "Keep", "confirm"), GuideChoice("n", "Remove", "reject"))
_OF_CLASS = (*_YES_NO, GuideChoice("m", "Merge into", "merge"), GuideChoice("a", "Attribute of", "to_attribute"))
_OF_MISS = (
    GuideChoice("y", "Add", "accept"),
    GuideChoice("n", "No", "dismiss"),
    GuideChoice("a", "Attribute of", "attribute_of"),
)
_OF_MEMBER = (*_YES_NO, GuideChoice("m", "Move to", "move"))
_CLASSES, _MEMBERS = ("class", "interface", "enumeration"), ("attribute", "operation")
_LINKS = ("association", "generalization", "realization")


def stages_of(items: Sequence[PageItem]) -> list[GuideStage]:
    """A wrong class costs its members and links too, so classes come first, and are asked about sooner."""
    unsure = sorted((item for item in items if item.band != "settled"), key=lambda item: item.chance)

    def ids(kinds: Sequence[str], is_due: Callable[[PageItem], bool]) -> list[str]:
        return [item.id for item in unsure if item.kind in kinds and is_due(item)]

    def is_doubtful(item: PageItem) -> bool:
        return item.band == "doubtful" or (not item.band and item.chance < STEPS[0])

    classes = ids(_CLASSES, lambda item: item.band in _UNSURE or is_doubtful(item))
    misses = ids([NEAR_MISS], lambda item: item.chance >= _WORTH_ASKING)[::-1]
    rest = ids(_LINKS + _MEMBERS, lambda item: item.band == "check")
    return [
        GuideStage("Classes", "Does it belong in the model?", _OF_CLASS, classes),
        GuideStage("Near misses", "Is it a class?", _OF_MISS, misses),
        GuideStage("Links", "Is this link right?", _YES_NO, ids(_LINKS, is_doubtful)),
        GuideStage("Members", "Is it right, and in the right class?", _OF_MEMBER, ids(_MEMBERS, is_doubtful)),
        GuideStage("Questions", "", BOUNDS, [item.id for item in items if item.is_open]),
        GuideStage("The rest", "Is this right?", _YES_NO, rest, is_optional=True),
    ]
