"""`label`: brings a document's labels file up to date, from a chat server or from an answer that was pasted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from uml_bridge.commands.outputs import check_files
from uml_bridge.commands.settings import Settings
from uml_bridge.commands.source_documents import SourceReader
from uml_bridge.corpus.checker import faults_by_line
from uml_bridge.corpus.markup import LabelledText, has_labels
from uml_bridge.documents.files import with_their_documents
from uml_bridge.english.segmentation import segmented
from uml_bridge.errors import LabelError, OutputError
from uml_bridge.files import saving
from uml_bridge.files.text import read_text
from uml_bridge.labelling.asking import labelled_parts
from uml_bridge.labelling.file import answered, dropped_lines, pasted_answer, read_labels
from uml_bridge.labelling.fitting import fitted
from uml_bridge.labelling.mending import mended
from uml_bridge.labelling.prompts import parts_of, prompt_for
from uml_bridge.labelling.server import ChatServer, ServerError
from uml_bridge.labelling.sheet import Sheet
from uml_bridge.modelling.extraction import english_text

_REPLACING = "--overwrite replaces the file."


class Labelling:
    """One run of `label`. It asks only for the sentences that `out` lacks, and saves each part when it is done."""

    def __init__(self, paths: Sequence[Path], settings: Settings, out: Path | None, *, overwrite: bool = False) -> None:
        if out:
            check_files([out], inputs=[*with_their_documents(paths), *settings.rules], overwrite=True)
        text = SourceReader(paths, settings, Path()).new_text(None)
        self._out, self._lexicon = out, text.rulebook.lexicon
        self._saved = out.read_bytes() if out and out.exists() else None
        self.sheet = Sheet(text.document.name, english_text(text.document, self._lexicon, text.rulebook.grammar))
        self.warnings: list[str] = []
        self.written: list[Path] = []
        if out and self._saved and not overwrite:
            self._resume(out, "\n".join(block.text for block in text.document.unselected))

    def prompt(self, part_words: int) -> tuple[str, int]:
        """The prompt for the next part, and the number of parts that are left. It is empty if none is left."""
        parts = parts_of(self.sheet, part_words)
        return prompt_for(self.sheet, parts[0]) if parts else "", len(parts)

    def take_answer(self, path: Path, part_words: int) -> None:
        content = read_text(path)
        answer = pasted_answer(content, path, self.sheet, self._lexicon)
        self.warnings += dropped_lines(answer.faults)
        self.sheet = self.sheet.updated(answered(answer, parts_of(self.sheet, part_words)))
        self._save()

    def ask(self, server: ChatServer, part_words: int, progress: Callable[[int, int], None]) -> None:
        """Has the server label the rest. `progress` gets the number of finished sentences, and their total."""
        total = len(self.sheet.unlabelled)
        try:
            for finished in labelled_parts(self.sheet, parts_of(self.sheet, part_words), server, self._lexicon):
                self.sheet = finished.sheet
                self.warnings += dropped_lines(finished.dropped)
                self._save()
                progress(total - len(self.sheet.unlabelled), total)
        except ServerError as error:
            kept = f" {self._out} has the finished parts; run this again to go on." if self.written else ""
            raise ServerError(error.cause, hint=f"{error.hint}{kept}".strip()) from None
        if not total:
            self._save()

    def _resume(self, out: Path, unselected: str) -> None:
        """Takes over the labels in `out`. Raises if saving would lose more than those of changed sentences."""
        content = read_text(out)
        if not has_labels(content):  # ours, if the parts so far had nothing to label
            self.sheet = fitted(LabelledText(out.name, content), self.sheet, self._lexicon).sheet
            if self.sheet.markup() != content or not self.sheet.unlabelled:
                raise OutputError(f"{out} exists, and holds no labels.", hint=_REPLACING)
            return
        try:
            labels = read_labels(out, self.sheet, self._lexicon)
        except LabelError as error:
            raise OutputError(error.cause, hint=f"{error.hint} {_REPLACING}".strip()) from None
        self.sheet, self.warnings = labels.fit.sheet, labels.warnings
        if lost := labels.fit.lost:
            rest = Sheet(out.name, segmented(unselected, self._lexicon))
            if unselected and len(fitted(replace(labels.labelled, labels=lost), rest, self._lexicon).lost) < len(lost):
                raise OutputError(f"{out} also has the labels of other sections.", hint=f"Name those too. {_REPLACING}")
            self._reopen_faulty()

    def _reopen_faulty(self) -> None:
        """Marks the sentences with faults as unlabelled, since a deleted sentence may have held a link's bounds."""
        faulty = {number - 1 for number, _ in faults_by_line(self.sheet.labelled)}
        self.sheet = replace(self.sheet, labels={at: on for at, on in self.sheet.labels.items() if at not in faulty})

    def _save(self) -> None:
        """Saves the labels. Faulty ones are removed only at the end, as a later part may name a missing class."""
        assert self._out is not None
        if not self.sheet.unlabelled:
            self.sheet, faults = mended(self.sheet)
            self.warnings += dropped_lines(faults)
            self.warnings += [f"Sentence {number}: {fault}" for number, fault in faults_by_line(self.sheet.labelled)]
            if not any(self.sheet.labels.values()):
                raise LabelError(f"No label for {self.sheet.name} is usable.", hint="Try a stronger chat model.")
        content = self.sheet.markup().encode()
        saving.make_folders([self._out])
        self.written = saving.save({self._out: content}, expected={self._out: self._saved}) or self.written
        self._saved = content
