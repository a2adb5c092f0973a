"""Reads a model from a file in any format that has a reader."""

import re
from pathlib import Path
from pkgutil import resolve_name

from uml_bridge import uml
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally
from uml_bridge.errors import InputError
from uml_bridge.files.text import read_bytes
from uml_bridge.formats.readers.building import built
from uml_bridge.formats.readers.sketch import Sketch
from uml_bridge.formats.table import FORMATS, READABLE, Format, formats_named_like
from uml_bridge.formats.unread import refuse_unread

# How the name of an archive's model ends, the surest first. MagicDraw before 17 has one entry, named after the project.
_ENTRIES = ("magicdraw.uml_model.model", ".xmi", ".mdxml", ".xml")


def read_model(path: Path) -> tuple[uml.Element, list[str]]:
    """The model, and one line for each kind of thing that it has no place for."""
    data = read_bytes(path)
    return read_with(format_of(path, data), path, data)


def read_with(row: Format, path: Path, data: bytes) -> tuple[uml.Element, list[str]]:
    found = resolve_name(row.reader)(path, data)
    return built(found, path.stem) if isinstance(found, Sketch) else found


def format_of(path: Path, data: bytes) -> Format:
    """A file's format, by its content or else its suffix. Raises for a kind that we know and do not read.

    Any other file goes to the XMI reader, which says what is wrong.
    """
    if not data.strip():
        raise InputError(f"{path} is empty.")
    if row := format_in(data):
        return row
    row = next((row for row in formats_named_like(path) if row.reader), FORMATS["xmi"])
    if row.name != "archive":
        refuse_unread(path, data)
    return row


def format_in(data: bytes) -> Format | None:
    """The format that the content shows."""
    if data.startswith(b"PK\x03\x04"):  # an archive may hold any of them unpacked
        return None
    narrowed = data.replace(b"\0", b"")  # so that UTF-16 shows too
    return next((row for row in READABLE if row.sign and re.search(row.sign, narrowed)), None)


def read_archive(path: Path, data: bytes) -> tuple[uml.Element, list[str]]:
    """Reads the model in a MagicDraw `.mdzip` or an ArgoUML `.zargo`."""
    with File(str(path), data=data).archive() as archive:
        names = (name for ending in _ENTRIES for name in archive.namelist() if name.endswith(ending))
        markup = archive.read(name) if (name := next(names, None)) else b""
    Tally(str(path)).add_markup(markup)
    row = format_of(Path("model.xmi"), markup) if markup.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<") else None
    if row is None:
        raise InputError(f"{path} is an archive without a model.", hint="Export the model from its tool as XMI.")
    return read_with(row, path, markup)
