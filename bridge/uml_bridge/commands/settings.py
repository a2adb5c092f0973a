"""The options that decide what a text yields. A model remembers them for each of its sources."""

import os
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

from uml_bridge.commands.outputs import FileName
from uml_bridge.documents.columns import column_names
from uml_bridge.documents.files import is_folder
from uml_bridge.errors import InputError, nearest
from uml_bridge.modelling.extraction import MOST_CLASSES

Detail = Literal["brief", "normal", "full"]
CLASSES_BY_DETAIL = {"brief": 20, "normal": MOST_CLASSES, "full": sys.maxsize}

_PATHS = ("rules", "decisions", "model", "labels")
_LISTS = ("rules", "section", "text_column")
_ELSEWHERE = ".../"  # before the name of a file whose folder the model must not give away
_PROJECT_MARKS = (".git", ".project")


@dataclass(frozen=True)
class Settings:
    """The options, named as on the command line. None and () mean that one was not given."""

    rules: tuple[Path, ...] = ()
    decisions: Path | None = None
    section: tuple[str, ...] = ()
    id_column: str | None = None
    text_column: tuple[str, ...] = ()
    detail: str | None = None
    model: Path | None = None
    labels: Path | None = None
    system: str | None = None

    def __post_init__(self) -> None:
        if self.detail is not None and self.detail not in CLASSES_BY_DETAIL:
            raise InputError(f"There is no detail '{self.detail}'.", hint=nearest(self.detail, CLASSES_BY_DETAIL))

    @property
    def most_classes(self) -> int:
        return CLASSES_BY_DETAIL[self.detail or "normal"]

    @property
    def reading(self) -> tuple[object, ...]:
        """The options that decide which words are read."""
        return self.rules, self.section, self.id_column, self.text_column

    def files(self) -> list[Path]:
        """The rule and decisions files."""
        named = [*self.rules, *filter(None, [self.decisions])]
        return [file for path in named for file in (sorted(path.glob("*.y*ml")) if is_folder(path) else [path])]

    def stored(self, folder: Path, kept: Collection[str] = ()) -> dict[str, list[str]]:
        """The options as a model stores them, with paths relative to `folder` so that they work in any checkout.

        Of a file outside the project only the name is stored, unless its path is among `kept`.
        """

        def spelt(path: Path) -> str:
            is_shown = is_in_project(path, folder) or relative(path, folder) in kept
            return relative(path, folder) if is_shown else _ELSEWHERE + path.resolve().name

        stored = {}
        for name, option in _options():
            given = getattr(self, name)
            values = given if name in _LISTS else ([given] if given is not None else [])
            stored[option] = [spelt(value) if name in _PATHS else value for value in values]
        return stored

    def completed(
        self, stored: Mapping[str, list[str]], folder: Path, documents: Sequence[Path], *, forget: Collection[str] = ()
    ) -> "Settings":
        """Fills the options that were not given from those that the model has stored."""
        recalled: dict[str, Any] = {}
        for name, option in _options():
            if stored.get(option) and not getattr(self, name) and option not in forget:
                values = [
                    _recalled(text, option, folder, documents) if name in _PATHS else text for text in stored[option]
                ]
                recalled[name] = tuple(values) if name in _LISTS else values[0]
        return replace(self, **recalled)


def given_settings(
    rules: Sequence[FileName] = (),
    decisions: FileName | None = None,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    detail: Detail | None = None,
    model: FileName | None = None,
    labels: FileName | None = None,
    system: str | None = None,
) -> Settings:
    """The settings that the keywords of `convert` and the like stand for."""
    rule_paths, columns = tuple(paths_of(rules)), column_names(text_column)
    return Settings(
        rule_paths, _path(decisions), tuple(sections), id_column, columns, detail, _path(model), _path(labels), system
    )


def paths_of(names: FileName | Sequence[FileName]) -> list[Path]:
    return [Path(name) for name in ([names] if isinstance(names, str | os.PathLike) else names)]


def _path(name: FileName | None) -> Path | None:
    return None if name is None else Path(name)


def check_forgettable(options: Collection[str]) -> None:
    valid = [*(option for _, option in _options()), "into"]
    for option in options:
        if option not in valid:
            raise InputError(f"A model remembers no option '{option}'.", hint=nearest(option, valid))


def is_in_project(path: Path, folder: Path) -> bool:
    """Whether `path` is in `folder`, or in the git or Eclipse project around it. A home folder is no project."""
    folder, home = folder.resolve(), Path(os.path.expanduser("~")).resolve()  # noqa: PTH111 - it never raises
    around = (top for top in (folder, *folder.parents) if not home.is_relative_to(top))
    projects = [top for top in around if any(os.path.lexists(top / mark) for mark in _PROJECT_MARKS)]
    return any(path.resolve().is_relative_to(top) for top in (folder, *projects))


def relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def _options() -> Iterator[tuple[str, str]]:
    return ((field.name, field.name.replace("_", "-")) for field in fields(Settings))


def _beside(documents: Sequence[Path], name: str, option: str) -> Path:
    folders = (folder for path in documents for folder in (path, path.parent))
    if found := next((folder / name for folder in folders if os.path.exists(folder / name)), None):  # noqa: PTH110
        return found
    raise InputError(
        f"This text was last imported with --{option} {name}, from outside the model's project, so the model "
        "does not hold its path.",
        hint=f"Name it again with --{option}, keep it beside the model or the text, or pass --forget {option}.",
    )


def _recalled(text: str, option: str, folder: Path, documents: Sequence[Path]) -> Path:
    """The file that a stored path names. Raises if it is missing, or lies on a network share."""
    if text.startswith(_ELSEWHERE):
        return _beside([*documents, folder], PureWindowsPath(text).name, option)
    path = Path(os.path.normpath(folder.resolve() / text))
    if text.replace("\\", "/").startswith("//") or not os.path.exists(path):  # noqa: PTH110 - it never raises
        raise InputError(
            f"This text was last imported with --{option} {text}, which is not there (the path starts at the model).",
            hint=f"Put it back, name another with --{option}, or do without it by --forget {option}.",
        )
    return path
