"""The guided pass: what is worth a look, in the order in which one answer spares the most others."""

from collections import Counter
from collections.abc import Sequence
from math import inf

import msgspec

from uml_bridge.report.bands import STEPS
from uml_bridge.report.items import NEAR_MISS, PageItem

ROUND = 25  # questions, after which the pass says whether to go on

_WORTH_ASKING, _EVEN = 0.25, 0.5  # confidences of a near miss
_SURE = ("settled", "likely")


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
    is_essential: bool = False  # nobody is advised to stop before its end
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
    ranked = _Ranking(items).ranked()

    def ids(kinds: Sequence[str], low: float = 0, high: float = inf) -> list[str]:
        unsure = (item for item in ranked if item.band not in _SURE)
        return [item.id for item in unsure if item.kind in kinds and low <= item.chance < high]

    doubt = STEPS[0]
    members = ids(_MEMBERS, high=doubt) + ids(["enumeration"], high=doubt)  # which go with their attributes
    return [
        GuideStage("Classes", "Does it belong in the model?", _OF_CLASS, ids(_CLASSES), is_essential=True),
        GuideStage("Near misses", "Is it a class?", _OF_MISS, _near_misses(items), is_essential=True),
        GuideStage("Links", "Is this link right?", _YES_NO, ids(_LINKS, high=doubt)),
        GuideStage("Members", "Does it belong there?", _OF_MEMBER, members),
        GuideStage("Bounds", "", (*BOUNDS, _REMOVE), [item.id for item in ranked if item.is_open]),
        GuideStage("The rest", "Is this right?", _YES_NO, ids([*_LINKS, "attribute"], doubt), is_optional=True),
    ]


def _near_misses(items: Sequence[PageItem]) -> list[str]:
    """Those that the text names most. An unlikely one that it hardly names is only listed."""
    misses = (item for item in items if item.kind == NEAR_MISS and item.chance >= _WORTH_ASKING)
    worth = {item.id: item.chance * len(item.marks) for item in misses if item.chance >= _EVEN or len(item.marks) > 2}
    return sorted(worth, key=worth.__getitem__, reverse=True)


class _Ranking:
    """Orders items by how much their answers are likely to put right."""

    def __init__(self, items: Sequence[PageItem]) -> None:
        self._items = {item.id: item for item in items}
        self._dependants = Counter(key for item in items if item.kind != "end" for key in set(item.classes))

    def ranked(self) -> list[PageItem]:
        return sorted(self._items.values(), key=self._worth, reverse=True)

    def _worth(self, item: PageItem) -> tuple[bool, float]:
        if item.kind == "end":  # both ends of a link together, and those of a link that may go last
            link = self._items[item.classes[0]]
            return link.band in _SURE, link.chance * self._prominence(link)
        if item.kind in _CLASSES:
            return True, (1 - item.chance) * (1 + self._dependants[item.id])
        has_sure_classes = all(self._items[key].band in _SURE for key in item.classes)
        return has_sure_classes, (1 - item.chance) * self._prominence(item)

    def _prominence(self, item: PageItem) -> int:
        """How often the text names the less prominent of its classes."""
        return 1 + min((len(self._items[key].marks) for key in item.classes), default=0)
