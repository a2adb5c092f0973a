"""Finds the files to read, tells their formats, and refuses what is too large before it is loaded."""

import io
import os
import re
import sys
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from uml_bridge.decoding import decode
from uml_bridge.documents.limits import MOST_BYTES, check_size, check_words_in
from uml_bridge.errors import InputError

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
)
_MODEL = re.compile(rb"(?:<[?!][^>]*>\s*)*<[^>]*\sxmlns:xmi=")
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
            check_words_in(stream, self.name, markup=markup)
            stream.seek(0)
            return decode(stream.read(), self.name)

    @contextmanager
    def archive(self) -> Iterator[zipfile.ZipFile]:
        """Reading an entry never gives more than its declared size, so that is what the limit is held against."""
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
    """In the order given, and by name within a folder. No file comes twice, and no two have one name."""
    found: dict[str, Found] = {}
    for path in without_lock_files(paths):
        for one in _in_folder(path) if str(path) != STANDARD_INPUT and os.path.isdir(path) else [_named(path)]:  # noqa: PTH112
            found.setdefault(os.path.realpath(one.file.path or path), one)
    uses = Counter(one.file.name for one in found.values())
    return [
        Found(File(one.file.path.as_posix(), one.file.path), one.named)
        if uses[one.file.name] > 1 and one.file.path
        else one
        for one in found.values()
    ]


def without_lock_files(paths: Sequence[Path]) -> list[Path]:
    """Word and Excel keep one beside each open file, and a pattern such as *.docx names it too."""
    kept = [path for path in paths if not path.name.startswith(_LOCK_FILE)]
    if paths and not kept:
        raise InputError(
            f"{paths[0]} is the lock file of a document that is open in Office.", hint="Name the document itself."
        )
    return kept


def is_stream(path: Path) -> bool:
    """Standard input or a pipe, which can be read only once."""
    return str(path) == STANDARD_INPUT or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110 - it never raises


def is_our_output(file: File) -> bool:
    if file.suffix not in FORMATS:
        return file.suffix in _OUR_SUFFIXES
    try:
        return bool(_OUR_TEXT.search(file.head()))
    except InputError:  # reading it will say why
        return False


def format_of(file: File) -> str:
    """By its first bytes, which a renamed file keeps, and then by its suffix."""
    head = file.head()
    if not head:
        return "plain"
    if head.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"PK\x03\x04"):
        return _archive_format(file)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        raise _old_office(file)
    if head.startswith(b"{\\rtf"):
        raise _unsupported(file, "in Rich Text Format", ".docx")
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if start.startswith(b"<") and (b"<req-if" in start or b"<html" in start or b"<!doctype html" in start):
        return "reqif" if b"<req-if" in start else "html"
    if _MODEL.match(start):
        raise InputError(
            f"{file.name} is a model or its diagram, not a document.",
            hint="Use 'uml-bridge export' to convert a model, or name it after --xmi to merge a text into it.",
        )
    if file.suffix in SAVE_AS:
        raise _unsupported(file, f"a {file.suffix} file", SAVE_AS[file.suffix])
    return FORMATS.get(file.suffix) or ("markdown" if re.search(rb"(?m)^(?:#+ |```)", start) else "plain")


def _named(path: Path) -> Found:
    if str(path) == STANDARD_INPUT:
        return Found(File("text", data=sys.stdin.buffer.read(MOST_BYTES + 1)), named=True)
    if is_stream(path):
        with path.open("rb") as stream:
            return Found(File(path.name, data=stream.read(MOST_BYTES + 1)), named=True)
    return Found(File(path.name, path), named=True)


def _in_folder(folder: Path) -> Iterator[Found]:
    """A folder that cannot be listed counts as named, so that reading it gives the error."""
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


def _archive_format(file: File) -> str:
    with file.archive() as archive:
        names = [name.lower() for name in archive.namelist()]
    for pattern, name in (
        (r"word/document\d*\.xml", "word"),
        (r"xl/workbook\.xml", "workbook"),
        (r".*\.reqif", "reqif"),
    ):
        if any(re.fullmatch(pattern, entry) for entry in names):
            return name
    if file.suffix in SAVE_AS:
        raise _unsupported(file, f"a {file.suffix} file", SAVE_AS[file.suffix])
    raise InputError(
        f"{file.name} is an archive without a Word document, a workbook or a ReqIF file.",
        hint="Unpack it and name the folder.",
    )


def _old_office(file: File) -> InputError:
    """Office also uses its old container for new files that have a password."""
    if FORMATS.get(file.suffix) in ("word", "workbook"):
        return InputError(
            f"{file.name} is encrypted, or in the Office 97-2003 format under a new name.",
            hint=f"Open it and save a copy as {file.suffix}, without a password.",
        )
    return _unsupported(file, "in the old Office 97-2003 format", SAVE_AS.get(file.suffix, ".docx or .xlsx"))


def _unsupported(file: File, what: str, suffix: str) -> InputError:
    return InputError(f"{file.name} is {what}, which cannot be read.", hint=f"Open it and save it as {suffix}.")
