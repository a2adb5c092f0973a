"""The guided pass: what is worth a look, in the order in which one answer spares the most others."""

from collections.abc import Sequence
from math import inf

import msgspec

from uml_bridge.report.bands import STEPS
from uml_bridge.report.items import NEAR_MISS, PageItem

_WORTH_ASKING = 0.25  # the confidence of a near miss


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
    GuideChoice("1", "one", "multiplicity", "1"),
    GuideChoice("2", "0 or 1", "multiplicity", "0..1"),
    GuideChoice("3", "any number", "multiplicity", "0..*"),
    GuideChoice("4", "1 or more", "multiplicity", "1..*"),
)
_REMOVE = GuideChoice("n", "Remove", "reject")
_YES_NO = (GuideChoice("y", "Keep", "confirm"), _REMOVE)
_OF_CLASS = (*_YES_NO, GuideChoice("m", "Merge into", "merge"), GuideChoice("a", "Attribute of", "to_attribute"))
_OF_MISS = (
    GuideChoice("y", "Add", "accept"),
    GuideChoice("n", "No", "dismiss"),
    GuideChoice("a", "Attribute of", "attribute_of"),
)
_OF_MEMBER = (*_YES_NO, GuideChoice("m", "Move to", "move"))
_CLASSES = ("class", "interface")
_MEMBERS = ("attribute", "operation")
_LINKS = ("association", "generalization", "realization")


def stages_of(items: Sequence[PageItem]) -> list[GuideStage]:
    """A wrong class costs its members and links too, so classes come first, and are asked about sooner."""
    unsure = sorted((item for item in items if item.band not in ("settled", "likely")), key=lambda item: item.chance)

    def ids(kinds: Sequence[str], low: float = 0, high: float = inf) -> list[str]:
        return [item.id for item in unsure if item.kind in kinds and low <= item.chance < high]

    doubt = STEPS[0]
    members = ids(_MEMBERS, high=doubt) + ids(["enumeration"], high=doubt)  # which go with their attributes
    return [
        GuideStage("Classes", "Does it belong in the model?", _OF_CLASS, ids(_CLASSES)),
        GuideStage("Near misses", "Is it a class?", _OF_MISS, ids([NEAR_MISS], _WORTH_ASKING)[::-1]),
        GuideStage("Links", "Is this link right?", _YES_NO, ids(_LINKS, high=doubt)),
        GuideStage("Members", "Does it belong there?", _OF_MEMBER, members),
        GuideStage("Questions", "", (*BOUNDS, _REMOVE), [item.id for item in items if item.is_open]),
        GuideStage("The rest", "Is this right?", _YES_NO, ids([*_LINKS, "attribute"], doubt), is_optional=True),
    ]
