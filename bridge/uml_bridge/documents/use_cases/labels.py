"""Recognises the labels in a description: of the use case, of its fields, and of its steps and extensions."""

import re
from typing import NamedTuple

from uml_bridge.documents.vocabulary import Vocabulary, key_of

FIELDS = (
    *("name", "id", "actor", "primary_actor", "secondary_actor", "scope", "include", "extend", "extended_by"),
    *("precondition", "postcondition", "failure", "trigger", "summary", "other"),
)
# The kinds of flow. "steps" is a label such as "Steps" or "Flow", which other texts have too.
MAIN, STEPS, ALTERNATIVE, EXCEPTION = "main", "steps", "alternative", "exception"
LONGEST_LABEL = 80  # characters

# Cockburn's labels: 3a, 3a1, 3a1a, 3.a.1, *a, 2-4a, 3A.
LETTERED = r"(?:\*|\d{1,3}(?: ?[-,] ?\d{1,3})*)(?:\.?[a-z]|[A-Z](?=[.:)\d]|$))(?:\.?\d{1,2}(?:\.?[a-z])?)*"
NUMBER = r"\d{1,3}(?:\.\d{1,3})*"

_FLOW_QUALIFIERS = ("main_flow_words", "alternative_flow_words", "exception_flow_words")
_SEPARATOR = re.compile(r"\s*(?::|\t| -+ )\s*")
_VALUE_START = re.compile(r"(?<=[a-z]) (?=1[.)] \w|[A-Z][a-z]* [a-z])")
_ASIDE = re.compile(r"\s+\([^()]*\)")
_LABEL_END = r"""(?:[.:)\]]+(?:\s+-+)?(?:\s+|$|(?=[A-Z][a-z]|[A-Z]{2,} ))|\s*-+\s+|\s*\t\s*|\s+(?=[A-Z(\["])|$)"""
_CODE = r"[A-Z]{1,5}(?:[-_.][A-Z]+\d*)*[-_. #]?\d+(?:[-._]\d+)*[a-z]?"


class FieldLabel(NamedTuple):
    kind: str
    value: str
    number: str = ""  # of a single flow: "Alternative flow 2"
    names_use_case: bool = False


def label_key(label: str) -> str:
    """The same for each spelling of a step's label: "3.a.1" and "3a1", "AF-01" and "af1"."""
    return ".".join(piece.lstrip("0") or "0" for piece in re.findall(r"\d+|[a-z]+|\*", label.lower()))


def _in_small_letters(label: str) -> str:
    """Makes "3A" the usual "3a". A code such as "A3" stays as it is."""
    return label.lower() if re.fullmatch(LETTERED, label) else label


def step_pattern(vocabulary: Vocabulary) -> str:
    """What stands before a step's number: "step", the "B" of "B3", or both."""
    step = vocabulary.one_of("step_words")
    code = vocabulary.pattern(r"(?=[A-Z]){}[-.]?(?=\d)", "main_prefixes").pattern
    return rf"(?:{step}(?:\s+{code})?|{code})"


class FormLabels:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        pattern = vocabulary.pattern
        prefix = pattern("{}", ("alternative_prefixes", "exception_prefixes")).pattern
        self.named = (
            rf"(?:(?:UC-?)?\d[\d.]*[-.])?(?=[A-Z]){prefix}[-. ]?\d{{1,3}}(?:-[A-Z]\d)?(?:[-.]\d{{1,2}}[A-Za-z]?|[a-z])?"
        )
        self.step = re.compile(rf"(?:{prefix}[-. ]{{1,2}})?{step_pattern(vocabulary)}")  # also "Alt-Step 3"
        self._leading = re.compile(
            rf"(?:{self.step.pattern} ?)?[(\[.]?(?P<label>{LETTERED}|{self.named}|{NUMBER}){_LABEL_END}"
        )
        self._use_case = pattern(r"{}\s*", "use_case_words")
        self._worded_title = pattern(
            r"{}\s+{}\s*[:-]\s*(.+)|((?:[A-Z][\w/-]* ){2,6})(?=[A-Z]){}",
            "use_case_words",
            "title_nouns",
            "use_case_words",
        )
        self._dialogue = pattern(r"{}\s+{}", "step_actor_columns", "step_system_columns")  # columns set with spaces
        self._id = pattern(r"{}(?:[-_.][A-Z]+\d*)*[-_. #]*\d+(?:[-._]\d+)*[a-z]?\b", "use_case_prefixes")
        words = (*_FLOW_QUALIFIERS, "flow_nouns", "flow_fillers")
        self._flow = pattern(
            rf"(?P<words>(?:{{}}[\s/&,]*){{1,8}})#?(?P<number>{LETTERED}|{self.named}|{NUMBER}|[A-Z])?\.?", words
        )

    def leading(self, text: str) -> tuple[str, str]:
        """The number or code that opens a line, and the rest of the line."""
        found = self._leading.match(text)
        is_pointer = found and text[0] in "([" and found["label"][0].isalpha() and not text[found.end() :]  # "(A1)."
        if not found or is_pointer:
            return "", text
        return _in_small_letters(found["label"]), text[found.end() :]

    def field(self, text: str) -> FieldLabel | None:
        """The field that a line opens, as "Preconditions" and "Primary actor: Clerk" do."""
        if self._dialogue.fullmatch(text):
            return FieldLabel(STEPS, "")
        label, value = (*_SEPARATOR.split(text, maxsplit=1), "")[:2]
        return self._field(label, value) or self._run_on_field(text)

    def _run_on_field(self, text: str) -> FieldLabel | None:
        """A label that only a space parts from its value, as in a table that was copied or printed to PDF."""
        for found in reversed(list(_VALUE_START.finditer(text, 0, LONGEST_LABEL // 2))):
            value = text[found.end() :]
            field = self._field(text[: found.start()], value) if value[0] == "1" or value.endswith(".") else None
            if field and not field.number and field.kind in (MAIN, STEPS, "precondition", "postcondition"):
                return field if field.kind != STEPS or value[0] == "1" else None
        return None

    def _field(self, label: str, value: str) -> FieldLabel | None:
        if len(label) > LONGEST_LABEL:
            return None
        bare = _ASIDE.sub("", label).strip(" .")
        prefix = self._use_case.match(bare)
        if prefix and not bare[prefix.end() :]:
            return FieldLabel("name", value, names_use_case=True)
        for spelling in (bare, bare[prefix.end() :]) if prefix else (bare,):
            if kind := next((kind for kind in FIELDS if self._vocabulary.lists(spelling, f"{kind}_fields")), ""):
                is_failure = kind == "postcondition" and self._vocabulary.finds(label, "exception_flow_words")
                return FieldLabel("failure" if is_failure else kind, value, names_use_case=bool(prefix))
            if (flow := self._flow.fullmatch(spelling)) and (kind := self._flow_kind(flow["words"], flow["number"])):
                aside = "".join(_ASIDE.findall(label)).strip() if flow["number"] else ""
                return FieldLabel(kind, f"{aside} {value}".strip(), _in_small_letters(flow["number"] or ""))
        return None

    def _flow_kind(self, words: str, number: str | None) -> str:
        finds = self._vocabulary.finds
        if not (number or finds(words, "flow_nouns")):
            return ""
        for kind in (ALTERNATIVE, EXCEPTION, MAIN):
            if finds(words, f"{kind}_flow_words"):
                return kind
        return STEPS if finds(words, "flow_nouns") else ""

    def title(self, text: str) -> tuple[str, str] | None:
        """The id and name in a line that says it is a use case's title: "UC-3 Pay", "Use case 3: Pay"."""
        if worded := self._worded_title.fullmatch(text):
            return self.id_and_name(worded[1] or worded[2])
        if prefix := self._use_case.match(text):
            if quoted := re.fullmatch(r'"([^"]+)"', text[prefix.end() :]):
                return self.id_and_name(quoted[1])
            found = re.match(rf"#?({_CODE}|{NUMBER})(?:\s*[:.-]+\s*|\s+(?=[A-Z])|$)", text[prefix.end() :])
            return (found[1], text[prefix.end() + found.end() :].strip(" .")) if found else None
        id_, name = self.id_and_name(text) if self._id.match(text.lstrip("[(")) else ("", "")
        return (id_, name) if id_ and not (name[:1].islower() and text[len(id_) :].strip() == name) else None

    def id_and_name(self, text: str) -> tuple[str, str]:
        """Splits "UC1 - Add a client" or "Add a client (UC1)"."""
        found = re.match(rf"[(\[]?({self._id.pattern}|{_CODE}(?=[:.)\]]|\s+-|$))[\])]?[\s:.-]*", text)
        if found:
            return found[1], text[found.end() :].strip(" .")
        found = re.search(rf"\s[(\[]({self._id.pattern})[\])]\.?$", text)
        return (found[1], text[: found.start()].strip()) if found else ("", text.strip(" .:"))

    def is_nothing(self, text: str) -> bool:
        return not key_of(text) or self._vocabulary.lists(text, "nothing_words")
