"""Turns the lines under "Extensions" or "Alternative flows" into extensions, each with its condition and steps."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from uml_bridge.documents.use_cases.anchors import Anchors, steps_of
from uml_bridge.documents.use_cases.description import Extension, FlowStep
from uml_bridge.documents.use_cases.flows import FlowReader, ends
from uml_bridge.documents.use_cases.labels import EXCEPTION, LETTERED, NUMBER, FormLabels, label_key
from uml_bridge.documents.use_cases.lines import FormLine
from uml_bridge.documents.vocabulary import STOP, Vocabulary
from uml_bridge.english.names import words_of

_BRACKETED_TITLE = re.compile(r"[(\[]([^()\[\]]+)[)\]][\s:.-]*")
_CONDITION_END = re.compile(r"""(?::(?=\s|$)|;|\s-+\s|\s?(?:-+>|=>|→))(?=(?:[^"]*"[^"]*")*[^"]*$)\s*""")
_HEAD = re.compile(r"(.*[\d*])\.?[a-z]")
_LONGEST_TITLE = 8  # words


class ExtensionReader:
    """Reads the extensions of one description."""

    def __init__(
        self, vocabulary: Vocabulary, labels: FormLabels, flows: FlowReader, anchors: Anchors, main_flow: list[FlowStep]
    ) -> None:
        self._vocabulary, self._labels, self._flows, self._anchors = vocabulary, labels, flows, anchors
        self._main = {step.label: step for step in reversed(main_flow)}
        self._subjects = {subject_of(step.text, vocabulary) for step in main_flow}
        self._extensions: list[Extension] = []
        self._by_key: dict[str, Extension] = {}
        self._open: Extension | None = None
        self._head: FormLine | None = None  # the line that opened it
        self._has_own_letters = False  # its steps are 2a, 2b and 2c

    def of(self, lines: Sequence[tuple[str, FormLine]]) -> list[Extension]:
        keys = {label_key(line.label).rpartition(".")[0] for _, line in lines}
        for kind, line in lines:
            if line.field:
                self._add_field(line, kind)
            elif line.label or not self._labels.is_nothing(line.text):
                self._add(line, kind, keys)
        for extension in self._extensions:
            if extension.replaces and extension.condition and not extension.steps:  # "3. The clerk cancels"
                extension.steps.append(FlowStep(extension.condition, extension.place))
        return [one for one in self._extensions if one.steps or one.condition or one.title]

    def _add_field(self, line: FormLine, kind: str) -> None:
        assert line.field is not None
        value = "" if self._labels.is_nothing(line.field.value) else line.field.value
        content = replace(line, text=value, field=None, label="")
        if line.field.kind == kind:
            self._open = None
            if line.field.number or value:
                self._start(replace(content, label=line.field.number, is_stressed=True), kind, is_named=True)
        elif self._open and value and line.field.kind in ("trigger", "precondition"):
            text = self._anchors.taken_from(value, self._open)
            self._open.condition = self._flows.jumps.condition_in(text)[0] or text
        elif self._open and value and line.field.kind != "postcondition":
            self._continue(self._open, content)

    def _add(self, line: FormLine, kind: str, parents: Collection[str]) -> None:
        key = label_key(line.label)
        is_lettered = bool(re.fullmatch(LETTERED, line.label))
        if owner := self._owner(key):
            self._open = owner
            self._continue(owner, line)
        elif self._open and self._is_renumbered(self._open, line, has_steps=is_lettered and key in parents):
            self._renumber(self._open, line)
        elif is_lettered and not _HEAD.fullmatch(line.label):  # "3a1" with no "3a" above it
            self._start(replace(line, label=line.label.rstrip("0123456789").rstrip(".")), kind)
        elif is_lettered or (line.label and not re.fullmatch(NUMBER, line.label)) or self._is_head(line):
            self._start(line, kind, is_named=not is_lettered)
        elif self._open and (line.label or not ends(self._open.steps)):
            self._continue(self._open, line)

    def _owner(self, key: str) -> Extension | None:
        """The extension of which this is a step: 3a for 3a1, A1 for A1.2, and ALT 1 for A1-2B."""
        if key[-1:].isdigit() and (owner := self._by_key.get(key.rpartition(".")[0])):
            return owner
        coded = re.fullmatch(r"([a-z])[a-z]*\.(\d+)(?:\..+)?", key)
        if not (coded and self._open) or key == label_key(self._open.label):
            return None
        return self._open if re.fullmatch(rf"{coded[1]}[a-z]*\.{coded[2]}", label_key(self._open.label)) else None

    def _is_renumbered(self, extension: Extension, line: FormLine, *, has_steps: bool) -> bool:
        """Whether a line under a flow's heading has the number of the main step that it stands for."""
        if not re.fullmatch(r"\d+[a-z]?", line.label) or has_steps:
            return False
        if self._has_own_letters:
            return True
        is_empty = not (extension.steps or extension.condition or re.fullmatch(LETTERED, extension.label))
        return is_empty and line.label != "1" and (not extension.at or not line.label.isdecimal())

    def _renumber(self, extension: Extension, line: FormLine) -> None:
        if self._has_own_letters:
            self._flows.add(extension.steps, replace(line, label=f"{extension.label}.{line.label}"))
            extension.runs_to_end |= line.label.isdecimal()
            return
        self._has_own_letters = True
        number = line.label.rstrip("abcdefghijklmnopqrstuvwxyz")
        replaced = self._main.get(number)
        subjects = [subject_of(text, self._vocabulary) for text in (line.text, replaced.text if replaced else "")]
        extension.at, extension.runs_to_end = extension.at or [number], line.label.isdecimal()
        extension.replaces = line.label.isdecimal() or subjects[0].rstrip("s") == subjects[1].rstrip("s")
        extension.is_before = extension.replaces
        if extension.title:
            self._flows.add(extension.steps, replace(line, label=f"{extension.label}.{line.label}"))
        else:
            self._read_opening(extension, line)

    def _is_head(self, line: FormLine) -> bool:
        """Whether a line with a plain number, or with none, starts an extension."""
        extension, head, text = self._open, self._head, line.text
        if extension is None or head is None or line.is_heading:
            return True
        is_started = bool(extension.steps or extension.condition)
        jump = self._flows.jumps.split(text)[1]
        if jump and text.startswith(jump.words):
            return False
        if line.is_stressed or (is_started and self._anchors.opens(text)) or (line.names_step and head.names_step):
            return True
        if line.label:
            is_plain = bool(re.fullmatch(NUMBER, head.label)) and not (head.is_heading or head.is_stressed)
            return line.label.count(".") == head.label.count(".") if is_plain else line.label.count(".") > 1
        is_titled = bool(_CONDITION_END.search(text)) and not self._is_step(text)
        is_conditional = bool(self._flows.jumps.condition_in(text)[0])
        if ends(extension.steps):
            return is_titled or is_conditional or self._is_title(text)
        is_loose = not (head.label or head.is_heading or head.is_stressed) and line.is_item == head.is_item
        return bool(extension.steps) and is_loose and (is_titled or is_conditional or self._is_title(text))

    def _is_title(self, text: str) -> bool:
        return bool(text) and self._vocabulary.is_title(text) and not self._is_step(text)

    def _start(self, line: FormLine, kind: str, *, is_named: bool = False) -> None:
        prefix = re.sub(r"^UC|[\W\d]", "", line.label)
        is_exception = kind == EXCEPTION or (prefix.isupper() and self._vocabulary.lists(prefix, "exception_prefixes"))
        extension = Extension(line.place, line.label, is_exception=is_exception)
        self._extensions.append(extension)
        self._open, self._head, self._has_own_letters = extension, line, False
        if line.label:
            self._by_key[label_key(line.label)] = extension
        if re.fullmatch(LETTERED, line.label) and (head := _HEAD.fullmatch(line.label)):
            extension.at_any_step = head[1] == "*"
            is_nested = re.search(r"[a-z]", head[1])
            extension.at = [head[1]] if is_nested else steps_of(head[1], self._vocabulary)
        elif line.names_step:
            extension.at = [line.label]
        elif re.fullmatch(r"\d+\.\d+", line.label) and not line.is_heading and line.label.split(".")[0] in self._main:
            extension.at, extension.is_loosely_placed = line.label.split(".")[:1], True
        text = self._take_title(extension, line) if is_named else line.text
        self._read_opening(extension, replace(line, text=text, label=""))

    def _take_title(self, extension: Extension, line: FormLine) -> str:
        """Takes the title off "(Room taken): ...", "Room taken - ..." or a heading. Returns the rest."""
        first, *others = self._flows.sentences(line.text) or [""]
        opening, jump = self._flows.jumps.split(first)
        text = line.text if jump else " ".join([self._anchors.taken_from(opening, extension), *others])
        if found := _BRACKETED_TITLE.match(text):
            extension.title, text = found[1], text[found.end() :]
        elif not self._flows.jumps.condition_in(text)[0]:
            title, rest = (*_CONDITION_END.split(text, maxsplit=1), "")[:2]
            is_short = len(title.split()) <= _LONGEST_TITLE and not STOP.search(title) and ". " not in title
            if is_short or line.is_heading:
                extension.title, text = title, rest
        return text

    def _continue(self, extension: Extension, line: FormLine) -> None:
        coded = re.fullmatch(r"[A-Z]+\d+-(\d+)[A-Z]?", line.label)  # A1-3B is a step of A1 at step 3
        if coded and not extension.at:
            extension.at, extension.is_loosely_placed = [coded[1]], True
        if line.label.isdecimal():
            line = replace(line, label=f"{extension.label}.{line.label}")
        if extension.steps or extension.condition:
            self._flows.add(extension.steps, line)
        else:
            self._read_opening(extension, line)

    def _read_opening(self, extension: Extension, line: FormLine) -> None:
        """Reads an extension's first words, which may hold its step, its condition and what is done."""
        first, *others = self._flows.sentences(line.text) or [""]
        opening, jump = self._flows.jumps.split(first)
        cut = first.find(jump.words) if jump else len(first)
        first = f"{self._anchors.taken_from(first[:cut], extension)} {first[cut:]}".strip()
        condition, rest = self._flows.jumps.condition_in(first)
        if not condition and not (jump and not opening) and not (extension.title and self._is_step(first, line)):
            condition, rest = self._condition_before(first)
        extension.condition = condition.strip(" .:,")
        self._flows.add(extension.steps, replace(line, text=" ".join([rest[:1].upper() + rest[1:], *others])))

    def _condition_before(self, sentence: str) -> tuple[str, str]:
        """Splits "The card is declined: the kiosk ..." and "The list is empty, use case ends"."""
        if found := _CONDITION_END.search(sentence):
            return sentence[: found.start()], sentence[found.end() :]
        before, jump = self._flows.jumps.split(sentence)
        return (before, jump.words) if jump else (sentence, "")

    def _is_step(self, text: str, line: FormLine | None = None) -> bool:
        """Whether it tells what someone does, as the main flow's steps do, and not what is the case."""
        subject = subject_of(text, self._vocabulary)
        acts = subject in self._subjects or self._vocabulary.lists(subject, "system_names", "user_names")
        states = self._vocabulary.has_verb(" ".join(text.split()[:4]))
        return bool(line and (line.label or line.actor)) or (acts and not states)


def subject_of(text: str, vocabulary: Vocabulary) -> str:
    """The first word that is no article."""
    return next((word.lower() for word in words_of(text[:80]) if not vocabulary.lists(word, "articles")), "")
