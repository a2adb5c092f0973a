"""Writes a run's files all or not at all: each through a temporary file and a rename."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from uml_bridge.errors import OutputError


def refuse_to_replace(outputs: Iterable[Path], *, inputs: Iterable[Path] = ()) -> None:
    """Raises if any of `outputs` exists."""
    sources = {path.resolve() for path in inputs}
    for path in outputs:
        if path.is_file():
            what = "is an input of this run" if path.resolve() in sources else "already exists"
            raise OutputError(f"{path} {what}.", hint="Choose another name, or pass --overwrite to replace it.")


def save(files: Mapping[Path, bytes]) -> None:
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            target = path.resolve()  # through a link, which stays one
            staged[target] = target.with_name(f".{target.name}.{os.getpid()}.tmp")
            _stage(target, staged[target], content)
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        for temporary in staged.values():
            if os.path.lexists(temporary):
                temporary.unlink()


def _stage(target: Path, temporary: Path, content: bytes) -> None:
    if target.exists():
        target.open("ab").close()  # a rename would get past a read-only file, and fail late on a folder
    with temporary.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, temporary)
