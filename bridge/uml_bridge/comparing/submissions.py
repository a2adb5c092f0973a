"""Finds the students' models in a folder: a file each, or a subfolder each, as course platforms export them."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from uml_bridge.errors import InputError
from uml_bridge.formats.reading import format_in
from uml_bridge.formats.table import formats_named_like
from uml_bridge.formats.unread import TOOLS, kind_named_like

MODEL_SUFFIXES = (".uml", ".xmi", ".ecore")
_MAY_HOLD_MODELS = (".xml", ".mdxml", ".md", ".markdown", ".txt", ".json", ".png", ".svg")
_HEAD = 2**20  # bytes
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")


@dataclass(frozen=True)
class Submission:
    student: str
    path: Path | None
    problem: str = ""  # why there is no path


def submissions(folder: Path, *, passed_over: list[Path]) -> list[Submission]:
    """Lists what each student handed in. An archive, or a subfolder without a model, is listed with its problem."""
    if not folder.is_dir():
        return [Submission(folder.stem, folder)]
    skipped = {path.resolve() for path in passed_over}
    try:
        entries = sorted(path for path in folder.iterdir() if not _is_hidden(path.name))
        found = [one for entry in entries if entry.resolve() not in skipped for one in _of_entry(entry, skipped)]
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if not any(one.path for one in found):
        hint = "Put a model file or a subfolder there for each student, and unpack any archives."
        raise InputError(f"{folder} holds no model to mark.", hint=hint)
    return _distinct(found, folder)


def _of_entry(entry: Path, skipped: set[Path]) -> list[Submission]:
    if entry.is_dir():
        inside = (path for path in entry.rglob("*") if not any(map(_is_hidden, path.relative_to(entry).parts)))
        files = sorted(path for path in inside if path.is_file() and path.resolve() not in skipped)
        models = [*filter(_is_xmi, files)] or [*filter(_is_other_model, files)]
        return [Submission(entry.name, model) for model in models] or [Submission(entry.name, None, _no_model(files))]
    if entry.suffix.lower() in _ARCHIVES and not entry.with_suffix("").is_dir():
        return [Submission(entry.stem, None, f"{entry.name} is an archive. Unpack it into a folder.")]
    is_export = not _is_xmi(entry) and any(_is_xmi(entry.with_suffix(suffix)) for suffix in MODEL_SUFFIXES)
    is_handed_in = _is_xmi(entry) or _is_other_model(entry) or entry.suffix.lower() in TOOLS
    return [Submission(entry.stem, entry)] if is_handed_in and not is_export else []


def _is_xmi(path: Path) -> bool:
    return path.suffix.lower() in MODEL_SUFFIXES and not path.name.lower().endswith(".profile.uml") and path.is_file()


def _is_other_model(path: Path) -> bool:
    """Whether a file is a model in another format than XMI. Beside an XMI file it counts as an export of that."""
    if path.suffix.lower() in MODEL_SUFFIXES or not path.is_file():
        return False
    if path.suffix.lower() in _MAY_HOLD_MODELS:
        with suppress(OSError), path.open("rb") as stream:
            return format_in(stream.read(_HEAD)) is not None
    return any(row.reader for row in formats_named_like(path))


def _no_model(files: list[Path]) -> str:
    """Names what the student handed in instead, a tool's project first."""
    for path in sorted(files, key=lambda path: path.suffix.lower() not in TOOLS):
        if kind := kind_named_like(path):
            return f"There is no model in this folder: {path.name} is {kind[0]}. {kind[1]}"
    return "There is no model in this folder."


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _distinct(found: list[Submission], folder: Path) -> list[Submission]:
    """Names the submissions by their paths where one student has several models."""
    uses = Counter(one.student.casefold() for one in found)
    return [
        Submission(one.path.relative_to(folder).as_posix(), one.path)
        if one.path and uses[one.student.casefold()] > 1
        else one
        for one in found
    ]
