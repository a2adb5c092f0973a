"""Finds the files to read, and refuses what is too large before it is loaded."""

import io
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import IO

from uml_bridge.documents.limits import MOST_BYTES, check_size, check_text_in
from uml_bridge.errors import InputError
from uml_bridge.files.text import decode
from uml_bridge.groups import grouped

STANDARD_INPUT = "-"
# By suffix, the module in `readers`.
FORMATS = {
    **dict.fromkeys((".txt", ".text"), "plain"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".docx", ".docm"), "word"),
    **dict.fromkeys((".reqif", ".reqifz"), "reqif"),
    **dict.fromkeys((".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".adoc", ".asciidoc"), "asciidoc"),
    ".rst": "rst",
    ".feature": "gherkin",
    ".jira": "jira",
    ".pdf": "pdf",
}
# Documents that are not read, and the format to save them in.
SAVE_AS = {
    **dict.fromkeys((".doc", ".rtf", ".odt", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), ".xlsx"),
    **dict.fromkeys((".ppt", ".pptx", ".odp"), ".pdf"),
}
_OUR_SUFFIXES = {".uml", ".notation", ".di", ".ecore", ".xmi", ".puml", ".plantuml", ".mmd", ".json", ".bak", ".orig"}
_OUR_TEXT = re.compile(
    rb"""<meta name=.?generator.? content=.?uml-bridge"""
    rb"""|\A\s*(?:@startuml|(?:```mermaid\s+)?(?:classDiagram|flowchart [A-Z]{2}\b))"""
    rb"""|\A\W*Requirement\W+Source\W+Line\W+Page\W+Sentence\W+Kind\W+Element\W"""  # the file of --traces
)
_LOCK_FILE = "~$"
_HEAD = 4096  # bytes


@dataclass(frozen=True)
class File:
    name: str  # as traces give it
    path: Path | None = None
    data: bytes = b""  # where there is no path

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") if self.path else io.BytesIO(self.data) as stream:
                check_size(stream.seek(0, os.SEEK_END), self.name)
                stream.seek(0)
                yield stream
        except OSError as error:
            raise InputError(f"Cannot read {self.path or self.name}: {error.strerror or error}.") from None

    def head(self) -> bytes:
        with self.opened() as stream:
            return stream.read(_HEAD)

    def text(self, *, markup: bool = False) -> str:
        with self.opened() as stream:
            check_text_in(stream, self.name, markup=markup)
            stream.seek(0)
            return decode(stream.read(), self.name)

    @contextmanager
    def archive(self) -> Iterator[zipfile.ZipFile]:
        """Opens the file as a ZIP archive. The size limit is checked against the sizes that its entries declare."""
        with self.opened() as stream:
            try:
                with zipfile.ZipFile(stream) as archive:
                    check_size(sum(entry.file_size for entry in archive.infolist()), f"{self.name}, unpacked,")
                    if any(entry.flag_bits & 1 for entry in archive.infolist()):
                        raise self.encrypted()
                    yield archive
            except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, UnicodeDecodeError):
                raise self.damaged("its archive cannot be unpacked") from None

    def damaged(self, how: str) -> InputError:
        return InputError(
            f"{self.name} is damaged: {how}.", hint="Save or export it again from the program that made it."
        )

    def encrypted(self) -> InputError:
        return InputError(f"{self.name} is encrypted.", hint="Open it with its password and save a copy without one.")


@dataclass(frozen=True)
class Found:
    file: File
    named: bool  # by the user, rather than met in a folder


def files_of(paths: Sequence[Path]) -> list[Found]:
    """Lists the files in the order given, and by name within a folder. Each comes once and has a unique name."""
    found: dict[str, Found] = {}
    for path in without_lock_files(paths):
        for one in _in_folder(path) if is_folder(path) else [_named(path)]:
            found.setdefault(os.path.realpath(one.file.path or path), one)
    namesakes = grouped(found.values(), lambda one: one.file.name)
    names = {path: name for group in namesakes.values() if len(group) > 1 for path, name in _told_apart(group).items()}
    return [
        Found(File(names[one.file.path], one.file.path), one.named) if one.file.path and one.file.path in names else one
        for one in found.values()
    ]


def _told_apart(namesakes: list[Found]) -> dict[Path, str]:
    """Names files of the same name by the folders in which they differ. Whole paths would reveal private folders."""
    parts = {path: Path(os.path.abspath(path)).parts for one in namesakes if (path := one.file.path)}  # noqa: PTH100 - links stay
    levels = zip(*(whole[:-1] for whole in parts.values()), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    return {path: "/".join(whole[shared:]) for path, whole in parts.items()}


def with_their_documents(paths: Sequence[Path]) -> list[Path]:
    """Returns `paths` and the documents inside those of them that are folders."""
    inside = (found.file for found in files_of(list(filter(is_folder, paths))))
    return [*paths, *(file.path for file in inside if file.path and file.suffix in FORMATS)]


def without_lock_files(paths: Sequence[Path]) -> list[Path]:
    """Drops the lock files that Word and Excel keep beside open files, which a pattern such as *.docx matches."""
    kept = [path for path in paths if not path.name.startswith(_LOCK_FILE)]
    if paths and not kept:
        raise InputError(
            f"{paths[0]} is the lock file of a document that is open in Office.", hint="Name the document itself."
        )
    return kept


def is_folder(path: Path) -> bool:
    return str(path) != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112 - it never raises


def is_stream(path: Path) -> bool:
    """Whether `path` is standard input or a pipe, which can be read only once."""
    return str(path) == STANDARD_INPUT or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110 - it never raises


def is_our_output(file: File) -> bool:
    if file.suffix not in FORMATS:
        return file.suffix in _OUR_SUFFIXES
    try:
        return bool(_OUR_TEXT.search(file.head()))
    except InputError:  # reading it will say why
        return False


def _named(path: Path) -> Found:
    if str(path) == STANDARD_INPUT:
        return Found(File("text", data=sys.stdin.buffer.read(MOST_BYTES + 1)), named=True)
    if is_stream(path):
        with path.open("rb") as stream:
            return Found(File(path.name, data=stream.read(MOST_BYTES + 1)), named=True)
    return Found(File(path.name, path), named=True)


def _in_folder(folder: Path) -> Iterator[Found]:
    """Yields the files in a folder. A subfolder that cannot be listed is yielded too, so that its error is shown."""
    closed: set[Path] = set()
    for path in sorted([*_visible(folder, closed), *closed]):
        file = File(path.relative_to(folder).as_posix(), path)
        if not is_our_output(file):
            yield Found(file, named=path in closed)


def _visible(folder: Path, closed: set[Path]) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, onerror=lambda error: closed.add(Path(error.filename))):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        paths = (Path(parent, name) for name in names if not name.startswith((".", _LOCK_FILE)))
        yield from filter(_may_be_file, paths)


def _may_be_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # reading it will say why
        return True
