"""What can be done on the page to each kind of item, and the decisions that it comes to."""

from collections.abc import Callable
from typing import Literal

import msgspec
from msgspec.structs import replace

from uml_bridge import uml
from uml_bridge.commands.extract import Extracted
from uml_bridge.decisions.applying import Decided, Refusal
from uml_bridge.decisions.file import Decision
from uml_bridge.decisions.recording import without_decision
from uml_bridge.decisions.references import decidable
from uml_bridge.english.names import class_name, member_name, upper_camel
from uml_bridge.errors import InputError
from uml_bridge.report.items import NEAR_MISS, REMOVED, WORDS, PageItem
from uml_bridge.uml.hierarchy import supertypes


class Gesture(msgspec.Struct, forbid_unknown_fields=True):
    """What the page sends: an action, the item that it was done to, typed or selected words, and a second item."""

    do: str
    id: str = ""
    value: str = ""
    other: str = ""


class Offer(msgspec.Struct, omit_defaults=True):
    """An action as the page shows it."""

    do: str
    label: str
    menu: Literal["", "Add", "Change"] = ""
    asks: str = ""  # the prompt for words
    targets: tuple[str, ...] = ()  # the kinds of item that it needs one of; ALIKE for a sibling
    dropped: str = ""  # its label after a drag, with {} for the target


ALIKE = "alike"

_CLASSES = ("class", "interface")
_KEEP, _REMOVE = Offer("confirm", "Keep"), Offer("reject", "Remove")
_MOVE = Offer("move", "Move to", "Change", targets=_CLASSES, dropped="Move it to {}")
_MERGE = Offer("merge", "Merge into", "Change", targets=(ALIKE,), dropped="Merge it into {}")
_AS_MEMBER = (
    Offer("attribute_of", "Attribute of", targets=_CLASSES),
    Offer("operation_of", "Operation of", targets=_CLASSES),
)
_PARENT = Offer("parent", "Parent", "Add", targets=_CLASSES, dropped="It is a kind of {}")
_OF_CLASSES = (
    _KEEP,
    _REMOVE,
    Offer("attribute", "Attribute", "Add", asks="Name of the attribute, or name: Type"),
    Offer("operation", "Operation", "Add", asks="Name of the operation"),
    Offer("link", "Link to", "Add", targets=_CLASSES, dropped="Link it to {}"),
    _PARENT,
    Offer("whole", "Part of", "Add", targets=_CLASSES, dropped="It is a part of {}"),
    _MERGE,
)
_OF_CLASS = (
    *_OF_CLASSES,
    Offer(
        "to_attribute", "Turn into an attribute of", "Change", targets=("class",), dropped="Make it an attribute of {}"
    ),
)
_OF_END = (Offer("move", "Move this end to", "Change", targets=_CLASSES, dropped="Move this end to {}"),)

OFFERS: dict[str, tuple[Offer, ...]] = {
    "class": (*_OF_CLASS, Offer("abstract", "Make abstract", "Change")),
    "abstract class": (*_OF_CLASS, Offer("concrete", "Make concrete", "Change")),
    "interface": tuple(replace(one, targets=("interface",)) if one is _PARENT else one for one in _OF_CLASSES),
    "enumeration": (_KEEP, _REMOVE, Offer("value", "Value", "Add", asks="Name of the value"), _MERGE),
    "attribute": (_KEEP, _REMOVE, _MOVE, _MERGE, Offer("to_class", "Turn into a class", "Change")),
    "operation": (_KEEP, _REMOVE, _MOVE, _MERGE),
    "literal": (_KEEP, _REMOVE, replace(_MOVE, targets=("enumeration",)), _MERGE),
    "association": (
        _KEEP,
        _REMOVE,
        _MERGE,
        Offer("association_class", "Turn into an association class", "Change", asks="Name of a new or existing class"),
    ),
    "end": (Offer("part", "Make this end the part of a composition", "Change"), *_OF_END),
    "part's end": (Offer("no_part", "Make it a plain link", "Change"), *_OF_END),
    "generalization": (_KEEP, _REMOVE),
    "realization": (_KEEP, _REMOVE),
    NEAR_MISS: (Offer("accept", "Make it a class"), Offer("dismiss", "Dismiss"), _AS_MEMBER[0]),
    REMOVED: (Offer("accept", "Bring it back"), _AS_MEMBER[0]),
    WORDS: (Offer("accept", "Make it a class"), *_AS_MEMBER, Offer("value_of", "Value of", targets=("enumeration",))),
    "model": (
        Offer("class", "Class", "Add", asks="Name of the class"),
        Offer("enumeration", "Enumeration", "Add", asks="Name of the enumeration"),
        Offer("interface", "Interface", "Add", asks="Name of the interface"),
    ),
}


def offered_as(item: PageItem) -> str:
    """The item's key in OFFERS."""
    if item.kind == "class" and item.is_abstract:
        return "abstract class"
    return "part's end" if item.is_part else item.kind


class Proposal:
    """The decisions after one gesture. It raises, and so changes nothing, if any part of the gesture is refused."""

    def __init__(self, before: Extracted, gesture: Gesture) -> None:
        assert before.decisions is not None and isinstance(before.extraction, Decided)
        self._decider, self._lexicon, self._gesture = before.decider, before.text.rulebook.lexicon, gesture
        self.decisions, self.decided = before.decisions, before.extraction
        self._before, self._words = before, " ".join(gesture.value.split())
        self.made: list[uml.Element] = []  # or changed
        self.label = ""
        self._step(gesture.do)()

    def result(self) -> Extracted:
        return self._before.with_decisions(self.decisions, self.decided)

    def _step(self, action: str) -> Callable[[], None]:
        decide, words = self._decide, self._words
        steps: dict[str, Callable[[], None]] = {
            "add": lambda: decide("add", words),
            "withdraw": self._withdraw,
            "accept": self._accept,
            "dismiss": lambda: decide("reject", words),
            "rename": self._rename,
            "role": lambda: decide("role", self._own, *filter(None, [self._member_name(words)])),
            "attribute": self._attribute,
            "attribute_of": self._attribute_of,
            "operation_of": lambda: decide("operation", self._other, member_name(words)),
            "value_of": lambda: decide("value", self._other, member_name(words)),
            "abstract": lambda: decide("abstract", self._own, "yes"),
            "concrete": lambda: decide("abstract", self._own, "no"),
            "part": lambda: decide("composition", self._own, "yes"),
            "no_part": lambda: decide("composition", self._own, "no"),
            "association_class": self._association_class,
            "parent": self._parent,
            "whole": self._whole,
        }
        steps |= dict.fromkeys(("confirm", "reject", "to_class"), lambda: decide(action, self._own))
        steps |= dict.fromkeys(("multiplicity", "type"), lambda: decide(action, self._own, words))
        steps |= dict.fromkeys(
            ("merge", "move", "link", "to_attribute"), lambda: decide(action, self._own, self._other)
        )
        steps |= dict.fromkeys(("operation", "value"), lambda: decide(action, self._own, self._member_name(words)))
        steps |= dict.fromkeys(("class", "enumeration", "interface"), lambda: decide(action, self._class_name(words)))
        if action not in steps:
            raise InputError(f"There is no action '{action}'.")
        return steps[action]

    @property
    def _own(self) -> str:
        return self._reference(self._gesture.id)

    @property
    def _other(self) -> str:
        return self._reference(self._gesture.other)

    def _reference(self, key: str) -> str:
        if key not in self.decided.present_references:
            raise InputError("That element is no longer in the model.")
        return self.decided.present_references[key]

    def _element(self, key: str) -> uml.Element:
        self._reference(key)
        return next(element for element in decidable(self.decided.model) if element.id == key)

    def _decide(self, kind: str, subject: str, *values: str) -> None:
        if not (subject and all(values)):
            raise InputError("Type a name first.")
        decision = Decision(kind, subject, values)
        self.decisions, self.decided = self._decider.decide(self.decisions, decision)
        appended = [entry for entry in self.decisions.entries if entry.is_ordered][-1]
        self.made = self.made or self.decided.outcomes.get(appended, [])
        self.label = self.label or str(decision)

    def _class_name(self, words: str) -> str:
        """Several words, or one in lower case, are a phrase. Anything else is a name, and is taken as typed."""
        return class_name(words, self._lexicon) if " " in words or words.islower() else words

    def _member_name(self, words: str) -> str:
        return member_name(words) if " " in words else words.removesuffix("()")

    def _accept(self) -> None:
        try:
            self._decide("accept", class_name(self._words, self._lexicon))
        except Refusal:  # the words are no noun of the text that was read
            self._decide("class", class_name(self._words, self._lexicon))

    def _rename(self) -> None:
        is_class = isinstance(self._element(self._gesture.id), uml.ClassOrInterface | uml.Enumeration)
        spelt = upper_camel(self._words.split()) if is_class else self._member_name(self._words)
        self._decide("rename", self._own, spelt)

    def _attribute(self) -> None:
        name, _, kind = (part.strip() for part in self._words.partition(":"))
        self._decide("attribute", self._own, self._member_name(name))
        if kind:
            self._decide("type", self._reference(self.made[0].id), kind)

    def _attribute_of(self) -> None:
        self._decide("attribute", self._other, member_name(self._words))
        if self._gesture.id.startswith(NEAR_MISS):  # which answers whether it is a class
            self._decide("reject", self._words)

    def _association_class(self) -> None:
        name = self._class_name(self._words)
        if name not in self.decided.present_references.values():
            self._decide("class", name)
        self.made, self.label = [], ""  # the new class is only a step on the way
        self._decide("association_class", self._own, name)

    def _parent(self) -> None:
        parents = [self._reference(parent.id) for parent in supertypes(self._element(self._gesture.id))]
        self._decide("parent", self._own, *dict.fromkeys([*parents, self._other]))

    def _whole(self) -> None:
        self._decide("link", self._other, self._own)
        link = next(found for found in self.made if isinstance(found, uml.Association))
        self._decide("composition", self._reference(link.memberEnd[0].id), "yes")

    def _withdraw(self) -> None:
        """The page names a decision by its line and its text, either of which another tab may have changed."""
        alike = [entry for entry in self.decisions.entries if str(entry) == self._gesture.value]
        if not alike:
            raise InputError("That decision is no longer in the file.")
        entry = next((entry for entry in alike if str(entry.line) == self._gesture.id), alike[-1])
        self.decisions, self.label = without_decision(self.decisions, entry), f"withdraw {entry}"
        self.decided = self._decider.apply(self.decisions)
