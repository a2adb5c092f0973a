"""`convert`: documents in, files out. A model that exists already is merged into."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from uml_bridge import uml
from uml_bridge.commands.extract import Extracted, Extractor, rejecting
from uml_bridge.commands.outputs import AGREEING, STANDARD_OUTPUT, FileName, Outputs, Result, sidecars
from uml_bridge.commands.project_files import read_project, require_consent
from uml_bridge.commands.settings import Detail, Settings, check_forgettable, given_settings, paths_of
from uml_bridge.commands.source_documents import Rulebooks, SourceReader, TextReader
from uml_bridge.commands.target import ClassTarget, Outcome, Target
from uml_bridge.documents.files import with_their_documents
from uml_bridge.errors import InputError, OutputError
from uml_bridge.files.saving import make_folders, recover
from uml_bridge.files.saving.disk import private_folder
from uml_bridge.merging.changes import Change
from uml_bridge.merging.overwrite_check import Confirm, ask
from uml_bridge.modelling.extraction import Extraction, require_classes
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.tagger import Progress
from uml_bridge.tagging.window_cache import WindowCache

_MERGING = "Without --overwrite the text is merged in, which keeps your edits and renews the other outputs too."


@dataclass(frozen=True, kw_only=True)
class Imported(Result):
    """The result of an import. `model` is what the text states, even if that was merged into a larger model."""

    is_merge: bool = False
    sources: list[str] = field(default_factory=list)  # the names that the model knows the documents by
    changes: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    needs_confirmation: bool = False
    question: str = ""  # what replacing a file would discard
    token: str = ""  # of a dry run, for `expect`
    decisions_files: list[Path] = field(default_factory=list)  # named or remembered
    has_quotes: bool = False  # the model holds sentences of its texts

    @property
    def differs(self) -> bool:
        """Whether the text has changes that the model lacked."""
        return any(change.edits_model or change.action == "conflict" for change in self.changes)


@dataclass(frozen=True)
class Conversion(Imported):
    """The result of `convert`."""

    extraction: Extraction


def convert(
    specs: FileName | Sequence[FileName],
    *,
    outputs: Outputs | None = None,
    rules: Sequence[FileName] = (),
    decisions: FileName | None = None,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    detail: Detail | None = None,
    model: FileName | None = None,
    labels: FileName | None = None,
    into: str | None = None,
    source: str | None = None,
    refresh: bool = False,
    forget: Collection[str] = (),
    dry_run: bool = False,
    expect: str | None = None,
    decline: Collection[str] = (),
    confirm: Confirm = False,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Conversion:
    """Reads `specs` as one text and writes `outputs`. Raises BridgeError on bad input, leaving every file as it was.

    `docs/round-trip.md` explains the options from `into` to `confirm`.
    """
    given = given_settings(rules, decisions, sections, id_column, text_column, detail, model, labels)
    request = Request(given, into, source, refresh, forget, dry_run, confirm, overwrite, expect, decline)
    job = Job(paths_of(specs), outputs or Outputs(), request)
    extractor = Extractor(progress, is_single=len(job.texts) == 1)
    return job.finish([extractor.extract(text, meanwhile=job.import_ahead) for text in job.texts])


@dataclass(frozen=True)
class Request:
    """The options of a conversion, apart from its documents and its outputs."""

    settings: Settings
    into: str | None
    source: str | None
    refresh: bool
    forget: Collection[str]
    dry_run: bool
    confirm: Confirm
    overwrite: bool
    expect: str | None = None
    decline: Collection[str] = ()
    makes_folders: bool = False  # those of the outputs, where they are missing

    def __post_init__(self) -> None:
        check_forgettable(self.forget)
        if self.source is not None and not self.source.strip():
            raise InputError("The name after --source is empty.")
        if self.into is not None and not self.into.isprintable():
            raise InputError("The name after --into holds a character that cannot be printed.", hint="Type it again.")


class Job:
    """One import. Making it reads and checks the inputs; `finish` or `conclude` writes the outputs."""

    def __init__(
        self,
        paths: list[Path],
        outputs: Outputs,
        request: Request,
        rulebooks: Rulebooks | None = None,
        *,
        reader: TextReader | None = None,
        target: type[Target[Any]] = ClassTarget,
    ) -> None:
        outputs, given = _followed(outputs), request.settings
        check = partial(outputs.check, needs_folders=not request.makes_folders)
        file = outputs.mergeable if outputs.mergeable != STANDARD_OUTPUT else None
        inputs = [*with_their_documents(paths), *given.rules, *paths_of(given.decisions or ())]
        self._inputs = inputs
        check(inputs=inputs, overwrite=True)
        if given.model:
            ModelFolder(given.model).read_manifest()
        self._request, self._notes = request, recover(file) if file else []
        project = read_project(file) if file and not request.overwrite and file.exists() else None
        if project is None:
            check(inputs=inputs, overwrite=request.overwrite)
        sources = SourceReader(paths, given, Path(outputs.xmi or "").parent, rulebooks, reader)
        source = request.source
        self.texts = sources.texts(project, source, request.forget) if project else [sources.new_text(source)]
        for text in self.texts:
            text.record = project.record if project else text.record
        check(inputs=[file for text in self.texts for file in text.setting_files()], overwrite=True)
        if file and (not request.dry_run or private_folder(file.parent).is_dir()):
            for text in self.texts:
                text.window_cache = WindowCache(file, text.source)
        wants_changes = request.dry_run or bool(request.decline)
        self.target = target(outputs, project, request.into, request.refresh, request.overwrite, wants_changes)
        self._token = self.target.token(self.texts) if request.dry_run or request.expect is not None else ""
        if request.expect not in (None, self._token):
            raise OutputError("A file has changed since the preview, so nothing was written.", hint="Preview it again.")

    def import_ahead(self) -> None:
        """Imports the slower modules that `finish` will need, for a caller that has time to spare before it."""
        files = self.target.outputs.files()
        wanted = {
            "filelock": bool(files) and not self._request.dry_run,
            "uml_bridge.uml.metaclasses": True,
            "pygraphviz": "notation" in files,
            "uml_bridge.diagrams.layout.class_diagrams": "notation" in files,
            "uml_bridge.diagrams.papyrus.notation": "notation" in files,
            "uml_bridge.merging.merge": self.target.project is not None,
        }
        for module in filter(wanted.get, wanted):
            import_module(module)

    def finish(self, done: list[Extracted]) -> Conversion:
        """Merges and saves. `done` has an extraction for each of `texts`."""
        for one in done:
            require_classes(one.extraction)
        done, outcome = _declining(self.target, done, set(filter(None, self._request.decline)))
        warnings = [line for one in done for line in one.extraction.warnings]
        imported = self.conclude(outcome, done[0].extraction.model, warnings)
        return Conversion(**vars(imported), extraction=done[0].extraction)

    def conclude(self, outcome: Outcome, model: uml.Element, warnings: list[str]) -> Imported:
        """Saves the files, unless this is a dry run."""
        run, request = self.target, self._request
        piped = outcome.files.pop(STANDARD_OUTPUT, None)
        written = [] if request.dry_run else self._save(outcome)
        return Imported(
            model,
            written,
            None if request.dry_run else piped,
            [line for text in self.texts for line in text.document.left_out],
            warnings if run.project else [*warnings, *run.outputs.warnings(self._inputs)],
            is_merge=run.project is not None,
            sources=[merged.source for merged in outcome.merges],
            changes=[change for merged in outcome.merges for change in merged.changes],
            notes=[
                *self._notes,
                *run.introductions(self.texts, request.source, outcome),
                *(note for merged in outcome.merges for note in merged.notes),
            ],
            needs_confirmation=bool(outcome.question) or any(merged.is_large_removal for merged in outcome.merges),
            question=outcome.question,
            token=self._token if request.dry_run else "",
            decisions_files=[text.settings.decisions for text in self.texts if text.settings.decisions],
            has_quotes=outcome.merges[-1].project.has_quotes if outcome.merges else bool(run.outputs.quotes),
        )

    def _save(self, outcome: Outcome) -> list[Path]:
        require_consent(outcome.merges, self._request.confirm)
        could_merge = self._request.overwrite and self.target.outputs.mergeable
        hint = f"{_MERGING} {AGREEING}" if could_merge else AGREEING
        ask(outcome.question, self._request.confirm, hint=hint)
        if self._request.makes_folders:
            make_folders(outcome.files)
        return self.target.save(outcome)


def _declining(run: Target[Extracted], done: list[Extracted], declined: set[str]) -> tuple[list[Extracted], Outcome]:
    """Applies --decline: additions go into the decisions file, and other changes into the model's record."""
    outcome = run.outcome(done, ())
    if not declined:
        return done, outcome
    from uml_bridge.decisions.recording import with_rejections

    require_known(declined, outcome)
    rejected: dict[Path, list[str]] = {}
    for at, merged in enumerate(outcome.merges):
        if references := [change.reject for change in merged.changes if change.reject and change.id in declined]:
            file = done[at].text.settings.decisions or run.outputs.default_decisions
            done[at] = rejecting(done[at], references, file)
            rejected.setdefault(file, []).extend(references)
    outcome = run.outcome(done, declined)
    outcome.files.update({file: with_rejections(file, references) for file, references in rejected.items()})
    return done, outcome


def require_known(declined: set[str], outcome: Outcome) -> None:
    if unknown := declined - {change.id for merged in outcome.merges for change in merged.changes}:
        raise InputError(f"There is no change {min(unknown)} to decline.", hint="--dry-run lists each with its id.")


def _followed(outputs: Outputs) -> Outputs:
    """Follows a link to the model, so that its diagrams and remembered files are found beside the real file."""
    model = outputs.mergeable
    if model and os.path.islink(model) and model.exists() and not sidecars(model)["notation"].exists():  # noqa: PTH114
        return replace(outputs, xmi=model.resolve())
    return outputs
