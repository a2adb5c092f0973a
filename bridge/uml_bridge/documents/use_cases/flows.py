"""Turns the lines of a flow into its steps."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from uml_bridge.documents.use_cases.description import FlowStep
from uml_bridge.documents.use_cases.jumps import JumpPhrases
from uml_bridge.documents.use_cases.labels import NUMBER, FormLabels
from uml_bridge.documents.use_cases.lines import FormLine
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.segmentation import sentence_texts

_BRACKETS = re.compile(r"\s?[(\[]([^()\[\]]{1,120})[)\]]")


class FlowReader:
    def __init__(self, vocabulary: Vocabulary, labels: FormLabels) -> None:
        self._vocabulary, self.jumps = vocabulary, JumpPhrases(vocabulary, labels)
        flows = vocabulary.pattern(r"{}(?:\s+{})?", ("alternative_flow_words", "exception_flow_words"), "flow_nouns")
        see = vocabulary.pattern(r"(?<=[(\[]){}(?= \d+(?:\.\d|[a-z]))", "pointer_words").pattern
        self._reference = re.compile(
            rf"(?<![\w-])({labels.named})(?!\w)|(?:{flows.pattern}|{see})\s+({NUMBER}[a-z]?)(?!\.?\w)"
        )
        self._pointer = vocabulary.pattern(r"{}\s", ("pointer_words", "use_case_words", "use_case_prefixes"))
        self._otherwise = vocabulary.pattern("{}", "other_case_words")
        self._opening = vocabulary.pattern(r"(?:\w+\s+)?{}\s+{}\s+", "use_case_words", "start_phrases")

    def main_flow(self, lines: Sequence[FormLine]) -> list[FlowStep]:
        """Reads the main flow. Steps without numbers are counted; among numbered ones, they join the step above."""
        if not any(line.label for line in lines):
            texts = [
                (line, text)
                for line in lines
                for text in (self.sentences(line.text) if len(lines) == 1 else [line.text])
            ]
            lines = [replace(line, text=text, label=str(at)) for at, (line, text) in enumerate(texts, 1)]
        if len(lines) > 1 and "." in lines[0].label and lines[1].label == "1":  # the flow's own number and title
            lines = lines[1:]
        steps: list[FlowStep] = []
        label, has_ended = "", False
        for line in lines:
            label = line.label or label
            is_introduction = not label and not self._opening.match(line.text)
            is_remark = not line.label and (has_ended or self._is_detail(line))
            if not (is_introduction or is_remark):
                self.add(steps, replace(line, label=label))
                has_ended = ends(steps)
        return steps

    def _is_detail(self, line: FormLine) -> bool:
        """Whether it is a subheading, or an item such as "Date of birth" below a step."""
        is_fragment = line.is_item and not line.actor and not self._vocabulary.is_statement(line.text)
        if not self.without_pointers(line.text).strip("."):
            return False
        return line.is_heading or (is_fragment and not self.jumps.split(line.text)[1])

    def add(self, steps: list[FlowStep], line: FormLine) -> None:
        """Adds the steps of a line."""
        references = tuple(found[1] or found[2] for found in self._reference.finditer(line.text))
        text = self.without_pointers(line.text)
        if opening := self._opening.match(text):
            text = text[opening.end() :][:1].upper() + text[opening.end() + 1 :]
        found = list(self._steps(replace(line, text=text)))
        if steps and found and not (steps[-1].jump or found[0].jump) and self._otherwise.match(text):
            steps[-1].text += f" {found.pop(0).text}"  # it is the other branch of the step above
        steps += found
        if steps and references:
            last = next((step for step in reversed(found) if step.text), steps[-1])
            last.refers_to += references

    def _steps(self, line: FormLine) -> Iterator[FlowStep]:
        waiting: list[str] = []
        for sentence in self.sentences(line.text):
            text, jump = self.jumps.split(sentence)
            if jump and waiting:
                yield FlowStep(" ".join(waiting), line.place, line.label, line.actor)
                waiting = []
            if jump:
                yield FlowStep(text, line.place, line.label, line.actor, jump)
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
        return "" if is_pointer else brackets[0]


def ends(steps: Sequence[FlowStep]) -> bool:
    """Whether a flow's last step always leaves it."""
    jump = steps[-1].jump if steps else None
    return bool(jump and not (jump.condition or jump.until))
