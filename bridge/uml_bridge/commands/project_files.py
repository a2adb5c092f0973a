"""A model on disk: reading it for a merge, saving the result, its sources and its backups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from uml_bridge.commands.outputs import FileName, sidecars
from uml_bridge.files.saving import recover, save
from uml_bridge.files.saving.disk import content_of
from uml_bridge.files.text import read_bytes
from uml_bridge.merging.changes import Change
from uml_bridge.merging.overwrite_check import Confirm, ask, restoring
from uml_bridge.merging.project import Merged, Project

if TYPE_CHECKING:
    from uml_bridge.files.saving.backups import Backup
    from uml_bridge.merging.kinds import ModelKind


@dataclass(frozen=True)
class SourceSummary:
    name: str
    files: list[str]
    elements: int
    sentences: int
    extractor: str
    options: dict[str, list[str]]
    quotes: bool  # the model holds its sentences


def read_project(path: Path) -> Project:
    notation = sidecars(path)["notation"]
    has_diagrams = path.suffix == ".uml" and notation.exists()
    project = Project(path, read_bytes(path), read_bytes(notation) if has_diagrams else None)
    _ = project.record, project.notation  # refuses what is unsafe before any work is done
    return project


def files_of_project(project: Project) -> dict[Path, bytes | None]:
    """The files in the order of saving. The model is first, as a diagram newer than its model cannot open."""
    diagrams = {sidecars(project.path)["notation"]: project.diagrams} if project.path.suffix == ".uml" else {}
    return {project.path: project.data, **diagrams}


def changed_files(before: Project, after: Project) -> dict[Path, bytes | None]:
    old = files_of_project(before)
    files = {path: content for path, content in files_of_project(after).items() if content != old[path]}
    if before.diagrams is None and after.diagrams is not None and not sidecars(after.path)["di"].exists():
        from uml_bridge.diagrams.papyrus.notation import di_file

        files[sidecars(after.path)["di"]] = di_file()
    return files


def require_consent(merges: Sequence[Merged], confirm: Confirm) -> None:
    for merged in (merged for merged in merges if merged.is_large_removal):
        question = f"This would remove {merged.removals} of the {merged.stated} elements that {merged.source} gave."
        ask(question, confirm, hint="See them with --dry-run, and pass --yes to go ahead.", changes=merged.changes)


def sources(model: FileName) -> list[SourceSummary]:
    """The texts that a model has come from."""
    recover(Path(model))
    project = read_project(Path(model))
    return [
        SourceSummary(
            source.name,
            sorted(filter(None, source.files.values())),
            len(source.stated()),
            len(source.sentences),
            source.extractor,
            _readable(source.options, project),
            project.has_quotes,
        )
        for source in project.record.active()
    ]


def retire(model: FileName, source: str, *, dry_run: bool = False, confirm: Confirm = False) -> list[Change]:
    """Takes a source out of a model, with those of its elements that nothing else keeps."""
    from uml_bridge.merging import merge

    recover(Path(model))
    project = read_project(Path(model))
    merged = merge.retire(project, source, _kind(project.record.named(source).kind))
    if not dry_run:
        require_consent([merged], confirm)
        save(changed_files(project, merged.project), expected=files_of_project(project))
    return merged.changes


def _kind(name: str) -> "ModelKind":
    from uml_bridge.merging.kinds import CLASSES_OF_A_TEXT
    from uml_bridge.steps.merging.kind import ActivityKind
    from uml_bridge.usecases.merging import UseCaseKind

    return next(kind for kind in (CLASSES_OF_A_TEXT, ActivityKind(), UseCaseKind()) if kind.name == name)


def backups(file: FileName) -> "list[Backup]":
    """The backups of a file, the oldest first."""
    from uml_bridge.files.saving.backups import backups_of

    return backups_of(Path(file))


def restore(file: FileName, *, backup: int | None = None, confirm: Confirm = False) -> list[Path]:
    """Brings back what the last change replaced, or an earlier backup. What is there now becomes a backup too."""
    from uml_bridge.files.saving.backups import files_in

    recover(Path(file))
    files = files_in(Path(file), backup)
    present = {path: content_of(path) for path in files}
    is_latest = backup in (None, *(last.number for last in backups(file)[-1:]))
    ask(restoring(files, is_latest=is_latest), confirm, hint="Pass --yes to go ahead. What is there now is backed up.")
    return [Path(file).with_name(path.name) for path in save(files, expected=present)]


def _readable(options: Mapping[str, list[str]], project: Project) -> dict[str, list[str]]:
    from uml_bridge.merging.target_package import qualified_name

    model = project.inventory
    packages = [qualified_name(model.items[key], model) for key in options.get("package", ()) if key in model.items]
    return {name: values for name, values in {**options, "package": [], "into": packages}.items() if values}
