"""Turns the lines under "Extensions" or "Alternative flows" into extensions, each with its condition and steps."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from uml_bridge.documents.use_cases.anchors import Anchors, steps_of
from uml_bridge.documents.use_cases.description import Extension, FlowStep, PlacedText
from uml_bridge.documents.use_cases.flows import FlowReader, ends, subject_of
from uml_bridge.documents.use_cases.labels import EXCEPTION, LETTERED, NUMBER, FormLabels, label_key
from uml_bridge.documents.use_cases.lines import FormLine
from uml_bridge.documents.vocabulary import STOP, Vocabulary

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
        self._wording = vocabulary.lexicon.tables["description_wording"]
        self._main = {step.label: step for step in reversed(main_flow)}
        self._subjects = {subject_of(step.text, vocabulary) for step in main_flow}
        self._extensions: list[Extension] = []
        self._by_key: dict[str, Extension] = {}
        self._open: Extension | None = None
        self._head: FormLine | None = None  # the line that opened it
        self._has_own_letters = False  # its steps are 2a, 2b and 2c
        self._last_number = 0  # of the open extension's own steps, where it counts them from 1
        self._around: list[tuple[Extension, FormLine | None, int]] = []  # the same three of each outer extension
        self._has_indents = False
        self.unread: list[PlacedText] = []

    def of(self, lines: Sequence[tuple[str, FormLine]]) -> list[Extension]:
        keys = {label_key(line.label).rpartition(".")[0] for _, line in lines}
        self._has_indents = len({line.indent for _, line in lines if line.label}) > 1
        for kind, line in self._with_outcomes(lines):
            if line.field:
                self._add_field(line, kind)
            elif line.label or not self._labels.is_nothing(line.text):
                for case in self._cases(self._with_step_numbers(line)):
                    self._add(case, kind, keys)
        for extension in self._extensions:
            if extension.replaces and extension.condition and not extension.steps:  # "3. The clerk cancels"
                extension.steps.append(FlowStep(extension.condition, extension.place))
            self._settle_repeat(extension)
            self._flows.mark_controls(extension.steps)
        return [one for one in self._extensions if one.steps or one.condition or one.title]

    def _with_outcomes(self, lines: Sequence[tuple[str, FormLine]]) -> list[tuple[str, FormLine]]:
        """Makes one case of "2a. The clerk cancels." and "2b. The use case ends."."""
        joined: list[tuple[str, FormLine]] = []
        for kind, line in lines:
            case = joined[-1][1] if joined else line
            if re.fullmatch(r"\d+a", case.label) and line.label == f"{case.label[:-1]}b" and self._only_jumps(line):
                opener = "" if self._flows.jumps.condition_in(case.text)[0] else self._wording["if"]
                joined[-1] = kind, replace(case, text=f"{opener}{case.text.rstrip('.:')}, {line.text}")
            else:
                joined.append((kind, line))
        return joined

    def _only_jumps(self, line: FormLine) -> bool:
        text, jump = self._flows.jumps.split(line.text)
        return bool(jump and not (text or jump.condition or self._vocabulary.finds(line.text, "other_case_words")))

    def _cases(self, line: FormLine) -> list[FormLine]:
        """Splits a paragraph under no label before each sentence that opens with "If"."""
        head = self._head if self._open else None
        if line.label or (head and (head.label or head.is_heading or head.is_stressed)):
            return [line]
        cases: list[str] = []
        for sentence in self._flows.sentences(line.text):
            is_new = not cases or all(self._flows.jumps.condition_in(text)[0] for text in (cases[0], sentence))
            cases.append(sentence if is_new else f"{cases.pop()} {sentence}")
        return [replace(line, text=text) for text in cases]

    def _settle_repeat(self, extension: Extension) -> None:
        """Makes a "Repeat step 2" that closes an extension an unconditional jump. Within a flow it is optional."""
        jump = extension.steps[-1].jump if extension.steps else None
        if jump and jump.condition == self._wording["again"] and jump.target in self._main:
            extension.steps[-1].jump = replace(jump, condition="")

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
        self._leave_nested(line)
        if owner := self._owner(key):
            self._open = owner
            self._continue(owner, line)
        elif self._open and self._is_nested(self._open, line):
            self._start_nested(self._open, line, kind)
        elif self._open and key not in parents and self._is_own_case(self._open, line):
            self._flows.add(self._open.steps, replace(line, label=f"{self._open.label}.{line.label}"))
        elif self._open and self._is_renumbered(self._open, line, has_steps=is_lettered and key in parents):
            self._renumber(self._open, line)
        elif is_lettered and not _HEAD.fullmatch(line.label):  # "3a1" with no "3a" above it
            self._start(replace(line, label=line.label.rstrip("0123456789").rstrip(".")), kind)
        elif is_lettered or (line.label and not re.fullmatch(NUMBER, line.label)) or self._is_head(line):
            self._start(line, kind, is_named=not is_lettered)
        elif self._open and (line.label or not ends(self._open.steps)):
            self._continue(self._open, line)
        elif self._anchors.occurs_in(line.text):
            self._start(line, kind)
        else:
            self.unread.append(PlacedText(line.text, line.place))

    def _is_nested(self, extension: Extension, line: FormLine) -> bool:
        """Whether a "1a" belongs to the extension's own step 1: it is set in, or is out of the extensions' order."""
        if not (self._head and re.fullmatch(rf"{self._last_number}[a-z]", line.label)):
            return False
        is_past = bool(extension.at) and extension.at[0].isdecimal() and int(extension.at[0]) > self._last_number
        if self._has_indents:
            return line.indent > self._head.indent
        return is_past and bool(re.fullmatch(LETTERED, extension.label))

    def _start_nested(self, outer: Extension, line: FormLine, kind: str) -> None:
        around = [*self._around, (outer, self._head, self._last_number)]
        step = f"{outer.label}.{self._last_number}"
        self._start(replace(line, label=f"{outer.label}.{line.label}"), kind)
        self._extensions[-1].at, self._extensions[-1].at_any_step, self._around = [step], False, around

    def _leave_nested(self, line: FormLine) -> None:
        """Goes back to the outer extension where a line has its next number, or the next letter of its step."""
        if not (self._around and self._open and self._head):
            return
        number = self._around[-1][2]
        is_over = ends(self._open.steps) or number != self._last_number
        is_over = line.indent <= self._head.indent if self._has_indents else is_over
        is_sibling = re.fullmatch(rf"{number}[b-z]", line.label)
        if is_sibling or (line.label == str(number + 1) and is_over):
            self._open, self._head, self._last_number = self._around.pop()

    def _is_own_case(self, extension: Extension, line: FormLine) -> bool:
        """Whether it is a "2a. If ..." that follows step 1 of a named extension, and so is a case of its step 2."""
        case = re.search(r"\.(\d+)a$", extension.steps[-1].label) if extension.steps else None
        numbers = [number + 1 for number in (self._last_number, int(case[1]) if case else 0) if number]
        is_next = any(re.fullmatch(rf"{number}[a-z]", line.label) for number in numbers)
        is_named = not re.fullmatch(LETTERED, extension.label)
        is_case = self._vocabulary.pattern("{}", ("condition_openers", "other_case_words")).match(line.text)
        return bool(is_next and is_named and is_case)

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
        is_exception = kind == EXCEPTION or (
            prefix[:1].isupper() and self._vocabulary.lists(prefix, "exception_prefixes")
        )
        extension = Extension(line.place, line.label, is_exception=is_exception)
        self._extensions.append(extension)
        self._open, self._head, self._has_own_letters, self._last_number = extension, line, False, 0
        self._around = []
        if line.label:
            self._by_key[label_key(line.label)] = extension
        if re.fullmatch(LETTERED, line.label) and (head := _HEAD.fullmatch(line.label)):
            extension.at_any_step = head[1] == "*"
            is_nested = re.search(r"[a-z]", head[1])
            extension.at = [head[1]] if is_nested else steps_of(head[1], self._vocabulary)
        elif line.names_step:
            extension.at = [line.label]
        elif re.fullmatch(r"\d+\.\d+", line.label) and not line.is_heading and line.label.split(".")[0] in self._main:
            extension.at = [line.label] if line.label in self._main else line.label.split(".")[:1]
            extension.is_loosely_placed = True
        text = self._take_title(extension, line) if is_named else line.text
        self._read_opening(extension, replace(line, text=text, label=""))

    def _take_title(self, extension: Extension, line: FormLine) -> str:
        """Takes the title off "(Room taken): ...", "Room taken - ..." or a heading. Returns the rest."""
        first, *others = self._flows.sentences(line.text) or [""]
        if others and not self._flows.jumps.split(first)[1] and self._is_run_in_title(first, others[0]):
            extension.title = self._anchors.taken_from(first, extension).strip(" .")
            return " ".join(others)
        text = " ".join([self._without_anchor(first, extension), *others])
        if found := _BRACKETED_TITLE.match(text):
            extension.title, text = found[1], text[found.end() :]
        elif not self._flows.jumps.condition_in(text)[0]:
            title, rest = (*_CONDITION_END.split(text, maxsplit=1), "")[:2]
            is_short = len(title.split()) <= _LONGEST_TITLE and not STOP.search(title) and ". " not in title
            is_short = is_short and not self._flows.jumps.split(title)[1]
            if is_short or line.is_heading:
                extension.title, text = title, rest
        return text

    def _is_run_in_title(self, sentence: str, following: str) -> bool:
        """Whether it only names what the next sentence sets out: "No signal. At step 3, if ..."."""
        is_short = len(sentence.split()) <= _LONGEST_TITLE and not self._flows.jumps.condition_in(sentence)[0]
        return is_short and not _CONDITION_END.search(sentence) and self._anchors.opens(following)

    def _continue(self, extension: Extension, line: FormLine) -> None:
        coded = re.fullmatch(r"[A-Z]+\d+-(\d+)[A-Z]?|(\d+)\.\d+", line.label)  # A1-3B and 3.1 are at step 3
        if coded and not extension.at and coded[2] != extension.label:
            extension.at, extension.is_loosely_placed = [coded[1] or coded[2]], True
        if line.label.isdecimal():
            self._last_number = int(line.label)
            line = replace(line, label=f"{extension.label}.{line.label}")
        if extension.steps or extension.condition:
            self._flows.add(extension.steps, line)
        else:
            self._read_opening(extension, line)

    def _read_opening(self, extension: Extension, line: FormLine) -> None:
        """Reads an extension's first words, which may hold its step, its condition and what is done."""
        first, *others = self._flows.sentences(line.text) or [""]
        opening, jump = self._flows.jumps.split(first)
        first = self._without_anchor(first, extension)
        condition, rest = self._flows.jumps.condition_in(first)
        is_step = extension.title and (self._is_step(first, line) or self._vocabulary.has_verb(extension.title))
        is_step = is_step and not self._vocabulary.finds(" ".join(first.split()[:4]), "inability_words")
        if not (condition or is_step or (jump and not opening)):
            condition, rest = self._condition_before(first)
        extension.condition = condition.strip(" .:,")
        self._flows.add(extension.steps, replace(line, text=" ".join([rest[:1].upper() + rest[1:], *others])))

    def _without_anchor(self, sentence: str, extension: Extension) -> str:
        """Gives the extension the step that a sentence names before its jump, and returns the other words."""
        jump = self._flows.jumps.split(sentence)[1]
        cut = sentence.find(jump.words) if jump else len(sentence)
        text = self._anchors.taken_from(sentence[:cut], extension)
        return f"{text} {sentence[cut:]}".strip()

    def _with_step_numbers(self, line: FormLine) -> FormLine:
        """Makes "step 2" of "step 2, Log On", "the Log On step" and "BF LOG ON"."""
        text = line.text
        for step in (step for step in self._main.values() if step.title and step.title.lower() in line.text.lower()):
            title = rf'"?(?i:{re.escape(step.title)})"?'
            named = rf"(?:{{}}\s+)?{title}\s+{{}}|{{}}\s+(?:{step.label}\W+)?{title}\)?"
            named += rf"|(?<=[a-z] ){re.escape(step.title)}(?=[,.])"
            pattern = self._vocabulary.pattern(named, "articles", "step_words", ("step_words", "main_prefixes"))
            text = pattern.sub(f"{self._wording['step']} {step.label}", text)
        return replace(line, text=text)

    def _condition_before(self, sentence: str) -> tuple[str, str]:
        """Splits "The card is declined: the kiosk ..." and "The list is empty, use case ends"."""
        lead_in = self._vocabulary.pattern(
            r",\s+(?:{}\s+|(?=(?:{}\s+)?{}\s+[a-z]+s\b))", "lead_in_words", "articles", "system_names"
        )
        if found := _CONDITION_END.search(sentence) or lead_in.search(sentence):
            return sentence[: found.start()], sentence[found.end() :]
        before, jump = self._flows.jumps.split(sentence)
        return (before, jump.words) if jump else (sentence, "")

    def _is_step(self, text: str, line: FormLine | None = None) -> bool:
        """Whether it tells what someone does, as the main flow's steps do, and not what is the case."""
        subject = subject_of(text, self._vocabulary)
        acts = subject in self._subjects or self._vocabulary.lists(subject, "system_names", "user_names")
        states = self._vocabulary.has_verb(" ".join(text.split()[:4]))
        return bool(line and (line.label or line.actor)) or (acts and not states)
