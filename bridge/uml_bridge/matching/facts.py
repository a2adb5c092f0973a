"""What rules find."""

from collections.abc import Mapping
from dataclasses import dataclass

from uml_bridge.uml.bounds import Bounds


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words that a rule captured: a mention, or plain words."""

    first: int
    last: int
    text: str
    kind: str = "word"
    mention: int | None = None
    concept: str = ""  # the class that it names or stands for, as a name key
    confidence: float = 1.0
    count: Bounds | None = None
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Fact:
    kind: str
    slots: Mapping[str, Phrase]
    rule: str
    confidence: float
    sentence: int
    negated: bool = False
    declared: bool = False  # by a rule that consults no link score, and so is taken at its word
    stated: bool = False  # by the grammar of plain statements, which wins over all that is learned

    @property
    def anchor(self) -> Phrase:
        """The words that the fact is about."""
        return self.slots.get("name") or self.slots.get("child") or self.slots["from"]

    def text(self, slot: str) -> str:
        return self.slots[slot].text if slot in self.slots else ""

    def concept(self, slot: str) -> str:
        return self.slots[slot].concept if slot in self.slots else ""


# For each kind of fact: the slots that it needs, and those that it may have.
Slots = Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]]

SLOTS: Slots = {
    "class": (("name",), ()),
    "abstract": (("name",), ()),
    "attribute": (("owner", "name"), ("type", "count")),
    "operation": (("owner", "name"), ()),
    "literal": (("owner", "name"), ("attribute",)),
    "generalization": (("child", "parent"), ()),
    "denial": (("from", "to", "name"), ()),
    "association": (("from", "to"), ("name", "from_count", "to_count", "role", "from_role", "kind", "class")),
}

_ENDS = ("from_guess", "to_guess", "ordered", "from_ordered", "from_kind", "whole", "label", "mood")

# What the grammar can state besides. A `feature` is an attribute or an association, as the whole text decides.
STATEMENT_SLOTS: Slots = {
    **SLOTS,
    "actor": (("name",), ()),
    "interface": (("name",), ()),
    "role": (("name", "class"), ()),
    "attribute": (("owner", "name"), ("type", "count", "guess", "mood", "ordered")),
    "feature": (("owner", "name"), ("verb", "type", "count", "from_count", "guess", "mood", "role", "kind", "ordered")),
    "operation": (("owner", "name"), ("type", "count", "mood")),
    "parameter": (("owner", "operation", "name"), ("type", "count")),
    "literal": (("owner", "name"), ("attribute", "enumeration")),
    "value": (("enumeration", "name"), ()),
    "generalization": (("child", "parent"), ("mood",)),
    "realization": (("child", "parent"), ("mood",)),
    "association": (("from", "to"), (*SLOTS["association"][1], *_ENDS)),
}

# The slots that hold a class.
CLASS_SLOTS = {
    **dict.fromkeys(("class", "abstract", "interface"), ("name",)),
    **dict.fromkeys(("attribute", "feature", "operation", "parameter", "literal"), ("owner",)),
    **dict.fromkeys(("generalization", "realization"), ("child", "parent")),
    "association": ("from", "to", "class"),
    "role": ("class",),
}

# The operators of a procedure. `at` is the words that say so; docs/steps.md gives the meaning of each.
OPERATOR_SLOTS: Slots = {
    **dict.fromkeys(("then", "and", "or", "either", "after", "before", "earlier", "break"), (("at",), ())),
    **dict.fromkeys(("meanwhile", "while", "otherwise", "first_case", "last_case", "stop"), (("at",), ())),
    **dict.fromkeys(("comma", "one_of", "all_of"), (("at",), ())),
    **dict.fromkeys(("if", "unless", "once", "until", "as_long_as"), (("at",), ("guard",))),
    "repeat": (("at",), ("from", "to")),
    "skip": (("at", "to"), ()),
}
