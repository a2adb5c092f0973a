"""Finds the students' models in a folder: a file each, or a subfolder each, as course platforms export them."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from uml_bridge.errors import InputError

MODEL_SUFFIXES = (".uml", ".xmi", ".ecore")
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")


@dataclass(frozen=True)
class Submission:
    student: str
    path: Path | None
    problem: str = ""  # why there is no path


def submissions(folder: Path, *, passed_over: list[Path]) -> list[Submission]:
    """Nobody goes missing: a subfolder without a model, or an archive, is a submission with a problem."""
    if not folder.is_dir():
        return [Submission(folder.stem, folder)]
    skipped = {path.resolve() for path in passed_over}
    try:
        entries = sorted(path for path in folder.iterdir() if not _is_hidden(path.name))
        found = [one for entry in entries if entry.resolve() not in skipped for one in _of_entry(entry, skipped)]
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if not any(one.path for one in found):
        hint = f"Put a {', '.join(MODEL_SUFFIXES)} file or a subfolder there for each student, and unpack any archives."
        raise InputError(f"{folder} holds no model to mark.", hint=hint)
    return _distinct(found, folder)


def _of_entry(entry: Path, skipped: set[Path]) -> list[Submission]:
    if entry.is_dir():
        inside = (path for path in entry.rglob("*") if not any(map(_is_hidden, path.relative_to(entry).parts)))
        models = sorted(path for path in inside if _is_model(path) and path.resolve() not in skipped)
        missing = Submission(entry.name, None, f"There is no {' or '.join(MODEL_SUFFIXES)} file in this folder.")
        return [Submission(entry.name, model) for model in models] or [missing]
    if entry.suffix.lower() in _ARCHIVES and not entry.with_suffix("").is_dir():
        return [Submission(entry.stem, None, f"{entry.name} is an archive. Unpack it into a folder.")]
    return [Submission(entry.stem, entry)] * _is_model(entry)


def _is_model(path: Path) -> bool:
    return path.suffix.lower() in MODEL_SUFFIXES and not path.name.lower().endswith(".profile.uml") and path.is_file()


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _distinct(found: list[Submission], folder: Path) -> list[Submission]:
    """Where one name has several models, each is marked under its own path."""
    uses = Counter(one.student.casefold() for one in found)
    return [
        Submission(one.path.relative_to(folder).as_posix(), one.path)
        if one.path and uses[one.student.casefold()] > 1
        else one
        for one in found
    ]
