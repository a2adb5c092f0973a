"""Reads and writes files. Once a write has returned, a power cut cannot undo it."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def write_new(path: Path, content: bytes, *, like: Path | None = None) -> None:
    """Writes a file and flushes it to disk. It gets the permissions of `like` before it has any content."""
    path.unlink(missing_ok=True)  # so that a link of this name is not followed
    with path.open("xb") as file:
        if like and like.exists():
            with suppress(PermissionError):  # some network and removable drives have no permissions
                path.chmod(stat.S_IMODE(like.stat().st_mode))
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def settle(folder: Path) -> None:
    """Flushes `folder` to disk, so that its renames last. Windows and some network drives cannot do that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def private_folder(beside: Path, *, make: bool = False) -> Path:
    """The `.uml-bridge` folder, for files that belong to this checkout alone. Git ignores it."""
    folder = beside / ".uml-bridge"
    if make:
        folder.mkdir(exist_ok=True)
        if not content_of(folder / ".gitignore"):
            write_new(folder / ".gitignore", b"*\n")
    return folder
