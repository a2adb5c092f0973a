"""Reads a labels file against a document."""

import os
from dataclasses import dataclass
from pathlib import Path

from uml_bridge.corpus.markup import Label, LabelledText, parse_labelled
from uml_bridge.documents.blocks import Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import LabelError
from uml_bridge.files.text import read_text
from uml_bridge.labelling.answers import Answer, Fault, cleaned, is_numbered, read_answer
from uml_bridge.labelling.fitting import Fit, fitted
from uml_bridge.labelling.sheet import Sheet
from uml_bridge.tagging.scheme import STEP_KINDS

SUFFIX = ".labels"

_MOST_MISPLACED = 0.2  # of an answer's labels; with more, its numbers are those of another text
_LONGEST_BARE_END = 10  # sentences
_MOST_LISTED = 5


@dataclass(frozen=True)
class LabelsFile:
    path: Path
    labelled: LabelledText
    fit: Fit
    warnings: list[str]

    def uncovered(self, document: Document) -> str:
        """The warning that the tagger has read some sentences."""
        changed, sentences = self.fit.sheet.unlabelled, self.fit.sheet.text.sentences
        return (
            f"{self.path} does not cover {len(changed)} of the {len(sentences)} sentences, the first at "
            f"{document.place_at(sentences[changed[0]].start)}. The tagger has read those."
        )


def labels_path(given: Path, document: str) -> Path:
    """The labels file for a document. In a folder, that of shop.docx is shop.docx.labels or shop.labels."""
    if not os.path.isdir(given):  # noqa: PTH112 - it never raises
        return given
    names = [document + SUFFIX, Path(document).stem + SUFFIX]
    if found := next((given / name for name in names if (given / name).is_file()), None):
        return found
    raise LabelError(f"{given} has no labels for {document}.", hint=f"Name them {names[1]}.")


def read_labels(path: Path, sheet: Sheet, lexicon: Lexicon, *, of_steps: bool = False) -> LabelsFile:
    """Reads a labels file or a pasted answer, and fits it to `sheet`. Raises if it belongs to another text."""
    content = read_text(path)
    if not of_steps and is_numbered(cleaned(content)):
        answer = pasted_answer(content, path, sheet, lexicon)
        numbered = f"{path} goes by sentence numbers, which a revision shifts. 'label --answer' makes labels that last."
        fit = Fit(sheet.updated(answered(answer, [sheet.unlabelled])), {}, [])
        return LabelsFile(path, fit.sheet.labelled, fit, [numbered, *dropped_lines(answer.faults)])
    labelled = parse_labelled(cleaned(content), str(path))
    if any((label.kind in STEP_KINDS) != of_steps for label in labelled.labels):
        kind, command = ("a class model", "convert") if of_steps else ("a procedure", "steps")
        raise LabelError(f"{path} has labels of {kind}.", hint=f"Those are for '{command}'.")
    if not labelled.labels:
        raise LabelError(f"{path} holds no labels.", hint="A label looks like [guest|C]. 'uml-bridge label' gets them.")
    fit = fitted(labelled, sheet, lexicon)
    if len(fit.lost) == len(labelled.labels):
        raise LabelError(f"No label in {path} fits {sheet.name}.", hint="Are they the labels of another text?")
    return LabelsFile(path, labelled, fit, _lost_lines(path, labelled, fit))


def pasted_answer(content: str, path: Path, sheet: Sheet, lexicon: Lexicon) -> Answer:
    answer = read_answer(content, sheet, range(len(sheet.text.sentences)), lexicon)
    if not (answer.count or answer.faults or answer.has_plan):
        raise LabelError(f"{path} holds no labels.", hint="Save the chat model's whole answer in it.")
    if len(answer.faults) > max(_MOST_MISPLACED * (answer.count + len(answer.faults)), min(answer.count, 3)):
        raise LabelError(
            f"{len(answer.faults)} labels in {path} do not fit {sheet.name}, such as {answer.faults[0][1]}",
            hint="If the text or the options have changed since the prompt was made, ask again.",
        )
    return answer


def answered(answer: Answer, parts: list[list[int]]) -> dict[int, list[Label]]:
    """The labels by sentence. A skipped sentence has none, but a long skipped end means that the answer was cut."""
    if answer.labels and not answer.is_numbered:
        return answer.labels
    labels = dict(answer.labels)
    for part in parts if answer.labels else parts[:1]:
        spoken = [at for at in part if at in answer.labels]
        if spoken or not answer.labels:
            tail = [at for at in part if spoken and at > spoken[-1]]
            is_cut = len(tail) > max(_LONGEST_BARE_END, len(part) // 3)
            labels = {at: [] for at in (part[: -len(tail)] if is_cut else part)} | labels
    return labels


def dropped_lines(faults: list[Fault]) -> list[str]:
    return [f"Left out of sentence {number}: {fault}" if number else f"Left out: {fault}" for number, fault in faults]


def _lost_lines(path: Path, labelled: LabelledText, fit: Fit) -> list[str]:
    if not fit.lost:
        return []
    listed = [f"'{labelled.text[label.start : label.end]}' (line {label.line})" for label in fit.lost[:_MOST_LISTED]]
    more = ", ..." if len(fit.lost) > _MOST_LISTED else "."
    count = f"{len(fit.lost)} of the {len(labelled.labels)} labels in {path}"
    return [f"Left out {count}, whose words have changed or are not read: {', '.join(listed)}{more}"]
