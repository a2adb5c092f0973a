"""The files that a review was started with: reading them as `convert` does, noticing changes, and saving the model."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from uml_bridge.commands.convert import Conversion, Job, Request
from uml_bridge.commands.extract import Extractor
from uml_bridge.commands.outputs import STANDARD_OUTPUT, Outputs
from uml_bridge.commands.settings import Settings
from uml_bridge.commands.source_documents import SourceDocuments
from uml_bridge.documents.files import FORMATS, is_folder, is_stream, without_lock_files
from uml_bridge.errors import InputError, OutputError
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.tagging.tagger import Progress

_Stamps = dict[Path, tuple[int, int]]


class ReviewedFiles:
    def __init__(
        self,
        specs: list[Path],
        xmi: Path | None,
        settings: Settings,
        *,
        into: str | None = None,
        source: str | None = None,
        forget: Collection[str] = (),
        progress: Progress | None = None,
    ) -> None:
        if any(map(is_stream, specs)) or xmi == STANDARD_OUTPUT:
            raise InputError("A review follows its files on disk, so it cannot use a pipe.", hint="Name a file.")
        self._specs, self._outputs = specs, Outputs(xmi=xmi or _default_model(specs))
        # The page shows what a merge would ask about before it saves.
        self._request = Request(
            settings, into, source, refresh=False, forget=forget, dry_run=False, confirm=True, overwrite=False
        )
        self._extractor, self._rulebooks = Extractor(progress), cache(load_rulebook)
        self.model = self._outputs.model_file
        text = self._text(Job(specs, self._outputs, self._request, self._rulebooks))
        self.decisions = text.settings.decisions or self._outputs.default_decisions
        if not self.decisions.parent.is_dir():
            raise OutputError(f"There is no folder {self.decisions.parent} for the decisions.", hint="Create it first.")
        self._settings_files = [path for path in text.setting_files() if path != self.decisions]
        self._stamps = self._stamped()
        self.draft = self._extractor.extract(_undecided(text))

    def has_changed(self) -> bool:
        """Whether a document, a rule file, the labels or the model have changed since they were read."""
        return self._stamped() != self._stamps

    def is_model_older(self) -> bool:
        """Than the decisions file, which must exist."""
        return not self.model.exists() or self.model.stat().st_mtime_ns < self.decisions.stat().st_mtime_ns

    def read_again(self) -> None:
        """Renews `draft`. The tagger runs only if the words or the rules have changed."""
        before, self._stamps = self._stamps, self._stamped()
        has_new_rules = any(before.get(path) != self._stamps.get(path) for path in self._settings_files)
        if has_new_rules:
            self._rulebooks.cache_clear()
        text = _undecided(self._text(self._job()))
        is_tagged = not has_new_rules and self._is_tagged(text)
        self._settings_files = text.setting_files()
        self.draft = self._extractor.extract(text, self.draft.tags if is_tagged else None)

    def convert(self, *, expect: str | None) -> Conversion:
        """A dry run, or with the token of one, the conversion that it showed."""
        job = self._job(dry_run=expect is None, expect=expect)
        text = self._text(job)
        result = job.finish([self._extractor.extract(text, self.draft.tags if self._is_tagged(text) else None)])
        self._stamps |= {path: stamp for path, stamp in self._stamped().items() if path == self.model}
        return result

    def _job(self, *, dry_run: bool = False, expect: str | None = None) -> Job:
        """The decisions file is the review's own, whatever the model has come to remember."""
        settings = replace(self._request.settings, decisions=self.decisions if self.decisions.exists() else None)
        forget = [*self._request.forget, "decisions"]
        request = replace(self._request, settings=settings, forget=forget, dry_run=dry_run, expect=expect)
        return Job(self._specs, self._outputs, request, self._rulebooks)

    def _text(self, job: Job) -> SourceDocuments:
        if len(job.texts) > 1:
            names = " and ".join(text.source for text in job.texts)
            raise InputError(
                f"These documents are several sources of the model: {names}.", hint="Review one at a time."
            )
        return job.texts[0]

    def _is_tagged(self, text: SourceDocuments) -> bool:
        return _tagging_inputs(text) == _tagging_inputs(self.draft.text)

    def _stamped(self) -> _Stamps:
        stamps = {}
        for path in (*self._documents(), *self._settings_files, self.model):
            with suppress(OSError):  # a missing file has no stamp, which is a change too
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps

    def _documents(self) -> Iterator[Path]:
        for spec in self._specs:
            yield from (
                (path for path in spec.rglob("*") if path.suffix.lower() in FORMATS) if is_folder(spec) else [spec]
            )


def _default_model(specs: list[Path]) -> Path:
    """Beside the first document, under another name: Papyrus deletes a model's namesakes with it."""
    first = without_lock_files(specs)[0]
    first = first.resolve() if is_folder(first) else first
    return first.parent / f"{first.stem}-model.uml"


def _undecided(text: SourceDocuments) -> SourceDocuments:
    return replace(text, settings=replace(text.settings, decisions=None))


def _tagging_inputs(text: SourceDocuments) -> tuple[object, ...]:
    return text.document.text, text.settings.rules, text.settings.model, text.settings.labels
