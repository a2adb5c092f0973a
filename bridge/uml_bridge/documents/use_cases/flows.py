"""Turns the lines of a flow into its steps."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from uml_bridge.documents.use_cases.description import Control, FlowStep, Jump
from uml_bridge.documents.use_cases.jumps import JumpPhrases
from uml_bridge.documents.use_cases.labels import NUMBER, FormLabels, label_key
from uml_bridge.documents.use_cases.lines import FormLine
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import infinitive, parts_of_speech
from uml_bridge.english.names import words_of
from uml_bridge.english.segmentation import sentence_texts

_BRACKETS = re.compile(r"\s?[(\[]([^()\[\]]{1,120})[)\]]")
_NO_ACTION = re.compile(r"(?<= )\([a-h]\) |\([^()]*\?\)")  # "(a) " within a step, or an open question
_LONGEST_STEP_TITLE = 5  # words


class FlowReader:
    def __init__(self, vocabulary: Vocabulary, labels: FormLabels) -> None:
        self._vocabulary, self.jumps = vocabulary, JumpPhrases(vocabulary, labels)
        flows = vocabulary.pattern(r"{}(?:\s+{})?", ("alternative_flow_words", "exception_flow_words"), "flow_nouns")
        see = vocabulary.pattern(r"(?<=[(\[]){}(?= \d+(?:\.\d|[a-z]))", "pointer_words").pattern
        self._reference = re.compile(
            rf"(?<![\w-])({labels.named})(?!\w)|(?:{flows.pattern}|{see})\s+({NUMBER}[a-z]?|[A-Z](?=[)\]]|$))(?!\.?\w)"
        )
        self._pointer = vocabulary.pattern(r"{}\s", ("pointer_words", "use_case_words", "use_case_prefixes"))
        self._goes_on = vocabulary.pattern(r"{}(?:\s+\w+)?\s+{}\s+{}", "resume_verbs", "main_flow_words", "flow_nouns")
        self._otherwise = vocabulary.pattern("{}", "other_case_words")
        self._opening = vocabulary.pattern(r"(?:\w+\s+)?{}\s+{}\s+", "use_case_words", "start_phrases")

    def main_flow(self, lines: Sequence[FormLine]) -> list[FlowStep]:
        """Reads the main flow. Steps without numbers are counted; among numbered ones, they join the step above."""
        if not any(line.label for line in lines):
            texts = [
                (line, text) for line in lines for text in ([line.text] if line.is_item else self.sentences(line.text))
            ]
            lines = [replace(line, text=text, label=str(at)) for at, (line, text) in enumerate(texts, 1)]
        if len(lines) > 1 and "." in lines[0].label and lines[1].label == "1":  # the flow's own number and title
            lines = lines[1:]
        lines, titles = self._without_titles(lines)
        steps: list[FlowStep] = []
        label, has_ended = "", False
        for line in lines:
            label = line.label or label
            is_introduction = not label and not self._opening.match(line.text)
            is_remark = not line.label and (has_ended or self._is_detail(line))
            if not (is_introduction or is_remark):
                self.add(steps, replace(line, label=label))
                has_ended = ends(steps)
        for step in steps:
            step.title = titles.get(step.label, "")
        self.mark_controls(steps)
        return steps

    def _without_titles(self, lines: Sequence[FormLine]) -> tuple[Sequence[FormLine], dict[str, str]]:
        """Takes the titles off, where each step has one: "1. Log on. The clerk enters a password."."""
        titles, kept = {}, []
        for line, below in pairwise([*lines, None]):
            assert line is not None
            title, text = (*re.split(r"(?:[.:]|\s-+)(?:\s+|$)", line.text, maxsplit=1), "")[:2]
            if line.label and not (self._is_step_title(title) and (text or (below and not below.label))):
                return lines, {}
            titles[line.label] = title
            kept.append(replace(line, text=text) if line.label else line)
        subjects = {subject_of(line.text, self._vocabulary) for line in kept if line.text}
        return (kept, titles) if len(subjects) > 1 else (lines, {})  # unlike "Enter code. The system checks it."

    def _is_step_title(self, text: str) -> bool:
        first, *rest = text.split() or [""]
        is_order = "VERB" in parts_of_speech(first) and infinitive(first.lower()) == first.lower()
        is_name = bool(rest) and all(word[0].isupper() or self._vocabulary.is_small(word) for word in rest)
        is_actor = self._vocabulary.lists(first, "system_names", "user_names")
        return len(rest) < _LONGEST_STEP_TITLE and (is_order or is_name) and not is_actor

    def mark_controls(self, steps: list[FlowStep]) -> None:
        """Marks each "If ...", "Else" or "For each ..." that has steps below it."""
        for step, below in pairwise(steps):
            if not step.jump and is_below(below, step) and (control := self._control(step.text.strip(" .:,"))):
                step.text, step.control = "", control

    def _control(self, text: str) -> Control | None:
        text = self._vocabulary.pattern(r",?\s+{}$", "consequence_words").sub("", text)
        condition, rest = self.jumps.condition_in(text)
        if self._otherwise.fullmatch(text):
            return Control("else")
        if condition and not rest:
            return Control("else" if self._otherwise.match(text) else "if", condition)
        is_loop = self._vocabulary.pattern(r"{}\s[^,.]+", "loop_openers").fullmatch(text)
        return Control("loop", text) if is_loop else None

    def _is_detail(self, line: FormLine) -> bool:
        """Whether it is a subheading, or an item such as "Date of birth" below a step."""
        is_fragment = line.is_item and not line.actor and not self._vocabulary.is_statement(line.text)
        if not self.without_pointers(line.text).strip("."):
            return False
        return line.is_heading or (is_fragment and not self.jumps.split(line.text)[1])

    def add(self, steps: list[FlowStep], line: FormLine) -> None:
        """Adds the steps of a line."""
        references = tuple(found[1] or found[2] for found in self._reference.finditer(line.text))
        text = _NO_ACTION.sub("", self.without_pointers(line.text))
        if opening := self._opening.match(text):
            text = text[opening.end() :][:1].upper() + text[opening.end() + 1 :]
        found = list(self._steps(replace(line, text=text)))
        is_other_case = self._otherwise.match(text) and not self._control(text.strip(" .:,"))
        if steps and found and not steps[-1].jump and is_other_case:
            other = found.pop(0)  # it is the other branch of the step above
            steps[-1].text, steps[-1].jump = f"{steps[-1].text} {other.text}".strip(), other.jump
        steps += found
        if steps and references:
            last = next((step for step in reversed(found) if step.text), steps[-1])
            last.refers_to += references

    def _steps(self, line: FormLine) -> Iterator[FlowStep]:
        waiting: list[str] = []
        for sentence in self.sentences(line.text):
            text, jump = self.jumps.split(sentence)
            if jump and waiting and self._otherwise.match(sentence) and not jump.condition:
                text, waiting = " ".join([*waiting, text]).strip(), []
            if jump and waiting:
                yield FlowStep(" ".join(waiting), line.place, line.label, line.actor)
                waiting = []
            if jump:
                yield FlowStep(text, line.place, line.label, line.actor, jump)
                if self.jumps.ends_otherwise(jump):
                    yield FlowStep("", line.place, line.label, line.actor, Jump("end", jump.until))
            elif re.search(r"[^\W\d]", text):
                waiting.append(text)
        if waiting:
            yield FlowStep(" ".join(waiting), line.place, line.label, line.actor)

    def sentences(self, text: str) -> list[str]:
        # The segmenter takes the stop in "at step 3. The" for that of a list's number.
        pieces = re.split(r"(?<=\d\.)\s+(?=[A-Z])", " ".join(text.split()))
        return [sentence for piece in pieces for sentence in sentence_texts(piece, self._vocabulary.lexicon)]

    def without_pointers(self, text: str) -> str:
        """The text without asides such as "(see A1)" and "(UC-4)"."""
        return _BRACKETS.sub(self._unless_pointer, text).strip()

    def _unless_pointer(self, brackets: re.Match[str]) -> str:
        is_pointer = self._reference.search(brackets[1]) or self._pointer.match(brackets[1])
        return "" if is_pointer or self._goes_on.fullmatch(brackets[1]) else brackets[0]


def subject_of(text: str, vocabulary: Vocabulary) -> str:
    """The first word that is no article."""
    return next((word.lower() for word in words_of(text[:80]) if not vocabulary.lists(word, "articles")), "")


def is_below(step: FlowStep, outer: FlowStep) -> bool:
    """Whether it is a sub-step, as 4.1 is of 4, or a further line of the same step."""
    return bool(outer.label) and f"{label_key(step.label)}.".startswith(f"{label_key(outer.label)}.")


def ends(steps: Sequence[FlowStep]) -> bool:
    """Whether a flow's last step always leaves it."""
    jump = steps[-1].jump if steps else None
    return bool(jump and not (jump.condition or jump.until))
