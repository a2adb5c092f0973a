"""Reads a chat model's answer: lines of labels by sentence number, or the whole text in the corpus markup.

An answer is data. All that can come of it is labels on words that the text has.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from uml_bridge.corpus.checker import cuts_word
from uml_bridge.corpus.markup import Label, parse_label, parse_labelled
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import LabelError
from uml_bridge.labelling.fitting import fitted
from uml_bridge.labelling.sheet import Sheet, pattern_of
from uml_bridge.tagging.scheme import STEP_KINDS

Fault = tuple[int, str]  # a sentence's number from 1, or 0 for none, and what is wrong
Span = tuple[int, int]

_THINKING = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)
_ESCAPED = re.compile(r"\\([\[\]|*_#<.-])")  # as a chat window's copy button leaves Markdown
_ITEM = re.compile(r"(?:(?<!\S)([^\s\[\]]+)_)?\[([^\[\]|\n]+)\|([^\[\]|\n]*)\](?:_([^\s\[\]]+))?")
_NUMBERED = re.compile(r"^[ \t>*`-]*(\d{1,7})[.:)*]*(?:[ \t]+|(?=\[)|$)(.*)", re.MULTILINE)
_PLAN = re.compile(r"^[ \t>`]*#", re.MULTILINE)
_CUES = ("association", "quantity", "generalization")


@dataclass
class Answer:
    labels: dict[int, list[Label]] = field(default_factory=dict)  # for each sentence that it speaks of
    faults: list[Fault] = field(default_factory=list)  # one for each label that was dropped
    is_numbered: bool = True
    has_plan: bool = False  # it has the lines that settle the model

    @property
    def count(self) -> int:
        return sum(map(len, self.labels.values()))


def cleaned(answer: str) -> str:
    return _ESCAPED.sub(r"\1", _THINKING.sub("", answer))


def is_numbered(answer: str) -> bool:
    """Whether most of its labels stand on lines of a number and nothing but labels."""
    lines = (found[2] for found in _NUMBERED.finditer(answer))
    bare = sum(len(_ITEM.findall(line)) for line in lines if not re.search(r"\w", _ITEM.sub("", line)))
    return 2 * bare > len(_ITEM.findall(answer))


def read_answer(answer: str, sheet: Sheet, asked: Collection[int], lexicon: Lexicon) -> Answer:
    """Reads an answer in either form, and keeps only the labels of the `asked` sentences."""
    answer = cleaned(answer)
    read = _by_number(answer, sheet, asked)
    if not is_numbered(answer):
        read = max(_in_markup(answer, sheet, asked, lexicon), read, key=lambda reading: reading.count)
    return replace(read, has_plan=bool(_PLAN.search(answer)))


def _in_markup(answer: str, sheet: Sheet, asked: Collection[int], lexicon: Lexicon) -> Answer:
    skipped: list[str] = []
    labelled = parse_labelled(re.sub(r"(?m)^[ \t]*\d+ ", r"\g<0>\t", answer), sheet.name, skipped)
    labelled.labels = [label for label in labelled.labels if label.kind not in STEP_KINDS]
    fit = fitted(labelled, sheet, lexicon)
    skipped += [f"'{labelled.text[label.start : label.end]}' has no place in the text." for label in fit.lost]
    labels = {at: found for at, found in {**fit.kept, **fit.sheet.labels}.items() if at in asked}
    return Answer(labels, [(0, fault) for fault in skipped], is_numbered=False)


def _by_number(answer: str, sheet: Sheet, asked: Collection[int]) -> Answer:
    """Reads numbered lines. A later line replaces one with the same number, and a number alone means no labels."""
    read = Answer()
    lines = {int(number): line for number, line in _NUMBERED.findall(answer) if _ITEM.search(line) or not line.strip()}
    for number, line in lines.items():
        if number - 1 in asked:
            read.labels[number - 1] = _Line(sheet, number, read.faults).labels(line)
        elif number - 1 not in sheet.labels:
            read.faults += [(0, f"{item[0]}: no sentence {number} was asked for.") for item in _ITEM.finditer(line)]
    return read


class _Line:
    """Places one line's labels in its sentence."""

    def __init__(self, sheet: Sheet, number: int, faults: list[Fault]) -> None:
        self._sheet, self._number, self._faults = sheet, number, faults
        sentence = sheet.text.sentences[number - 1]
        self._start, self._end = sentence.start, sentence.start + len(sentence.text)

    def labels(self, line: str) -> list[Label]:
        items = list(self._parsed(line))
        labels, choices = [label for _, label in items], [self._places(item, label) for item, label in items]
        spans = _chosen(choices, [label.kind in _CUES for label in labels])
        for (item, _), span, places in zip(items, spans, choices, strict=True):
            if span is None:
                cause = "another label has these words" if places else "the sentence does not have these words"
                self._faults.append((self._number, f"{item[0]}: {cause}."))
        placed = (replace(label, start=span[0], end=span[1]) for label, span in zip(labels, spans, strict=True) if span)
        return sorted(placed, key=lambda label: label.start)

    def _parsed(self, line: str) -> Iterator[tuple[re.Match[str], Label]]:
        for item in _ITEM.finditer(line):
            try:
                label = parse_label(item[2].strip(), item[3], self._start, self._number)
                if label.kind in STEP_KINDS or not item[2].strip():
                    raise LabelError("this is no label of a class model.")
            except LabelError as error:
                self._faults.append((self._number, f"{item[0]}: {error}"))
            else:
                yield item, label

    def _places(self, item: re.Match[str], label: Label) -> list[Span]:
        """Finds a label's words in the sentence, if possible between the neighbours that it names."""
        text = self._sheet.text.string
        found = (one.span() for one in pattern_of(item[2]).finditer(text, self._start, self._end))
        whole = (
            self._sheet.on_whole_words(replace(label, start=start, end=end))
            for start, end in found
            if not (cuts_word(text, start) or cuts_word(text, end))
        )
        spans = [(one.start, one.end) for one in whole if one]
        before, after = (_letters(item[group] or "") for group in (1, 4))
        beside = [
            (start, end)
            for start, end in spans
            if _letters(text[self._start : start]).endswith(before)
            and _letters(text[end : self._end]).startswith(after)
        ]
        return beside or spans


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _chosen(choices: list[list[Span]], are_cues: list[bool]) -> list[Span | None]:
    """Chooses a place for each label, in the text's order. A cue such as "of" takes the last before the next label."""
    spans: list[Span | None] = [None] * len(choices)

    def is_free(span: Span) -> bool:
        return all(other is None or other[1] <= span[0] or span[1] <= other[0] for other in spans)

    done = 0
    for at, places in enumerate(choices):
        if span := next((span for span in places if span[0] >= done), None):
            spans[at], done = span, span[1]
    for at, places in enumerate(choices):
        spans[at] = spans[at] or next(filter(is_free, places), None)
    for at in reversed(range(len(spans) - 1)):
        if are_cues[at] and (own := spans[at]) and (following := spans[at + 1]):
            spans[at] = max([own, *(span for span in choices[at] if span[1] <= following[0] and is_free(span))])
    return spans
