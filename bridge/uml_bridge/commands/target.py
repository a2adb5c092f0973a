"""Makes the files of an import: a new model or a merged one, and the other outputs of that model."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from uml_bridge import uml
from uml_bridge.commands.extract import Extracted, extractor_version
from uml_bridge.commands.outputs import STANDARD_OUTPUT, Outputs, about_replacing, note_models
from uml_bridge.commands.project_files import changed_files, files_of_project
from uml_bridge.commands.source_documents import SourceDocuments
from uml_bridge.commands.writers import ClassWriter, ConversionWriter
from uml_bridge.errors import OutputError
from uml_bridge.files.saving import save
from uml_bridge.files.saving.disk import content_of
from uml_bridge.files.saving.receipts import is_as_written, note_written
from uml_bridge.files.saving.seals import is_sealed
from uml_bridge.files.text import read_bytes
from uml_bridge.formats.table import FORMATS, SIDECARS
from uml_bridge.merging.project import Merged, Project
from uml_bridge.merging.record.first import found, put_into
from uml_bridge.merging.revision import Revision
from uml_bridge.uml.queries import elements
from uml_bridge.xmi.traces import citations_of
from uml_bridge.xmi.writing import uml_file

MERGED = ("xmi", *SIDECARS)
_OF_THE_TEXT = {"report", "traces"}


@dataclass(frozen=True)
class Outcome:
    files: dict[Path, bytes | None]
    merges: list[Merged]  # one for each source
    question: str = ""  # to ask first, if `files` may replace someone's work
    expected: dict[Path, bytes | None] = field(default_factory=dict)  # what that question is about


class ModelledSource(Protocol):
    @property
    def text(self) -> SourceDocuments: ...

    def revision(self, quotes: bool | None) -> Revision: ...


Done = TypeVar("Done", bound=ModelledSource)


@dataclass(frozen=True)
class Target(ABC, Generic[Done]):
    outputs: Outputs
    project: Project | None  # None where the model is new
    into: str | None
    refresh: bool
    overwrite: bool
    wants_changes: bool

    def outcome(self, done: Sequence[Done], declined: Collection[str]) -> Outcome:
        if self.project is not None:
            return self._merged(self.project, done, declined)
        new = self._new(done[0], declined)
        if not self.overwrite:
            return new
        present = {path: content_of(path) for path in new.files if path != STANDARD_OUTPUT}
        question = about_replacing(new.files, self.outputs, done[0].text.source, done[0].text.kind)
        return replace(new, question=question, expected=present)

    def save(self, outcome: Outcome) -> list[Path]:
        """Saves the files and returns those written. Raises if another run has made or changed one meanwhile."""
        named = (path for path in self.outputs.files().values() if path != STANDARD_OUTPUT and not self.overwrite)
        expected = files_of_project(self.project) if self.project else dict.fromkeys(named)
        saved = save(outcome.files, expected=expected | outcome.expected)
        if not self.outputs.mergeable:
            note_models(outcome.files, self.outputs)
        for path in set(saved) & self._editable():
            note_written(path, outcome.files[path] or b"")
        return saved if self.project else list(outcome.files)

    def token(self, texts: Sequence[SourceDocuments]) -> str:
        """A digest of all that decides the outcome."""
        files = [path for text in texts for path in (*text.places.values(), *text.setting_files())]
        replaced = [path for path in self.outputs.files().values() if self.overwrite and path.is_file()]
        options = [
            (text.source, text.settings.stored(text.folder), extractor_version(text.settings.model)) for text in texts
        ]
        hasher = blake2b(repr((options, self.into, self.refresh, self.overwrite)).encode(), digest_size=12)
        for content in (
            *(files_of_project(self.project).values() if self.project else ()),
            *map(read_bytes, (*files, *replaced)),
            *(text.document.text.encode(errors="replace") for text in texts),
        ):
            hasher.update(blake2b(content or b"").digest())
        return hasher.hexdigest()

    def introductions(self, texts: Sequence[SourceDocuments], named: str | None, outcome: Outcome) -> Iterator[str]:
        if self.project is None:
            return
        for text, merged in zip(texts, outcome.merges, strict=True):
            others = [source.name for source in self.project.record.of_kind(text.kind).active()]
            if text.is_known:
                yield f"This is a revision of the source {text.source}."
            elif merged.moved:
                yield f"This text is new to the model, as the source {text.source}."
            elif merged.stated:
                yield f"The model has this text from an earlier release, and from now on as the source {text.source}."
            elif others and named is None:
                yield (
                    f"This text is like none of the model's sources ({', '.join(others)}), so it only adds, as the "
                    f"source {text.source}. If it is a revision of one, say so with --source NAME."
                )
            else:
                yield f"This text is new to the model, so it only adds, as the source {text.source}."

    def _merged(self, before: Project, done: Sequence[Done], declined: Collection[str]) -> Outcome:
        from uml_bridge.merging.merge import merge

        project, merges = before, []
        for one in done:
            revision, refresh = one.revision(self.outputs.quotes), self.refresh or one.text.has_another_tagger
            merges.append(
                merge(project, revision, into=self.into, refresh=refresh, draw=self.outputs.diagram, declined=declined)
            )
            project = merges[-1].project
        others = self._others(project, done)
        return Outcome(changed_files(before, project) | others, merges, self._about_edited(others, before))

    def _editable(self) -> set[Path]:
        """The outputs that people may go on editing, and that cannot be merged."""
        files = self.outputs.files() if self.outputs.mergeable else {}
        return {path for name, path in files.items() if name not in MERGED and not _is_signed(name)}

    def _about_edited(self, others: dict[Path, bytes], before: Project) -> str:
        """The question to ask if a picture may hold edits. Raises if any other output may."""
        pictures = []
        for name, path in self.outputs.files().items():
            present = content_of(path) if path in others and path != STANDARD_OUTPUT else None
            if not present or present == others[path] or self._is_ours(name, path, present, others[path], before):
                continue
            if not FORMATS[name].is_picture:
                cause = "is not as uml-bridge wrote it, so it may hold edits, which cannot be merged"
                cause = f"already exists, and is not what --{name} writes" if _is_signed(name) else cause
                raise OutputError(f"{path} {cause}.", hint="Choose another name, or delete it.")
            pictures.append(f"{path} is not as uml-bridge wrote it, so replacing it may discard edits.")
        return " ".join(pictures)

    @abstractmethod
    def _new(self, done: Done, declined: Collection[str]) -> Outcome:
        """The files of a model that does not exist yet, or is replaced."""

    @abstractmethod
    def _others(self, after: Project, done: Sequence[Done]) -> dict[Path, bytes]:
        """The outputs beside a merged model."""

    @abstractmethod
    def _is_ours(self, name: str, path: Path, present: bytes, new: bytes, before: Project) -> bool:
        """Whether an output of the format `name` may be renewed, as it holds nobody's edits."""


class ClassTarget(Target[Extracted]):
    def _new(self, done: Extracted, declined: Collection[str]) -> Outcome:
        model, target = done.extraction.model, self.outputs.mergeable
        revision = done.revision(self.outputs.quotes) if target or self.wants_changes else None
        if self.into is not None and not any(isinstance(top, uml.Package) for top in model.packagedElement):
            put_into(model, self.into)
        files: dict[Path, bytes | None] = dict(self._writer(done).files())
        if revision is None:
            return Outcome(files, [])
        notation = self.outputs.files().get("notation")
        written = (target and files[target]) or uml_file(model)
        merged = found(Project(self.outputs.model_file, written, files[notation] if notation else None), revision)
        return Outcome(files | ({target: merged.project.data} if target else {}), [merged])

    def _others(self, after: Project, done: Sequence[Extracted]) -> dict[Path, bytes]:
        """The outputs beside the model. The report and the traces show what the text states, not the merged model."""
        named = {name: path for name, path in self.outputs.files().items() if name not in MERGED}
        if "report" in named and len(done) > 1:
            raise OutputError(
                "A report shows one source, and these documents are several.", hint="Convert one at a time."
            )
        files = self._writer(*done).files(only=_OF_THE_TEXT)
        if formats := named.keys() - _OF_THE_TEXT:
            files |= self._exported(after, formats, done)
        return files

    def _exported(self, project: Project, formats: set[str], done: Sequence[Extracted]) -> dict[Path, bytes]:
        from uml_bridge.xmi.reading import model_of

        model, outputs = model_of(project.file)[0], replace(self.outputs, quotes=project.has_quotes)
        files = ClassWriter(model, outputs).files(only=formats - {"json"})
        if "json" in formats:
            _complete_traces(model, project, done)
            files |= ClassWriter(model, outputs).files(only={"json"})
        return files

    def _writer(self, *done: Extracted) -> ConversionWriter:
        # A first run's report names the model file too, so a later run without changes need not rewrite it.
        report = partial(done[0].report, has_model_file=self.outputs.mergeable is not None)
        return ConversionWriter(done[0].extraction.model, self.outputs, report, [one.extraction for one in done])

    def _is_ours(self, name: str, path: Path, present: bytes, new: bytes, before: Project) -> bool:
        if _is_signed(name):
            return bool(re.search(FORMATS[name].signature, present))
        if is_as_written(path, present):
            return True
        if FORMATS[name].is_picture:
            return is_sealed(present)
        if name in _OF_THE_TEXT:  # it cannot be made again from the model alone
            return False
        return self._exported(before, {name}, ())[path] in (present, present.replace(b"\r\n", b"\n"))


def _is_signed(name: str) -> bool:
    """Whether a file of this format is known as ours by its signature. People do not edit such a file."""
    return FORMATS[name].shows_text and bool(FORMATS[name].signature)


def _complete_traces(model: uml.Element, project: Project, done: Sequence[Extracted]) -> None:
    """Gives the traces of this run's texts their sentences and present places, which the file may lack."""
    stated = {element.id: citations_of(element) for one in done for element in elements(one.extraction.model)}
    anywhere = {found.digest: found for citations in stated.values() for found in citations}
    for element in (element for element in elements(model) if element.traces):
        own = {found.digest: found for found in stated.get(element.id, ())}
        places = {found.place for found in stated.get(element.id, ())}
        for trace, stored in zip(element.traces, project.inventory.traces(element.id), strict=True):
            if known := own.get(stored.digest) or anywhere.get(stored.digest):
                place = stored.place if stored.place in places else known.place
                trace.sentence, trace.source, trace.line, trace.page = (
                    known.sentence,
                    place.source,
                    place.line,
                    place.page,
                )
