"""Tells whether a file is still as uml-bridge wrote it on this machine."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from uml_bridge.saving.disk import content_of, private_folder, write_new

_FORMAT = b"1 "


def note_written(path: Path, content: bytes) -> None:
    """Without a receipt a later run only asks more of the user, so failing to write one is no error."""
    with suppress(OSError):
        private_folder(path.resolve().parent, make=True)
        write_new(_receipt(path), _digest(content))


def is_as_written(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return content_of(_receipt(path)) == _digest(content)
    return False


def _receipt(path: Path) -> Path:
    return private_folder(path.resolve().parent) / f"{path.resolve().name}.written"


def _digest(content: bytes) -> bytes:
    return _FORMAT + sha256(content.replace(b"\r\n", b"\n")).hexdigest().encode()  # git may change line ends
