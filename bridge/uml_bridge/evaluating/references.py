"""Finds each specification's reference model, by the name of its file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from uml_bridge import uml
from uml_bridge.comparing.inventory import inventory
from uml_bridge.comparing.submissions import MODEL_SUFFIXES
from uml_bridge.documents.files import FORMATS
from uml_bridge.errors import InputError, nearest
from uml_bridge.formats.reading import read_model
from uml_bridge.groups import grouped


def with_references(paths: Iterable[Path], references: Path) -> list[tuple[Path, uml.Element]]:
    """Pairs each file with its reference. That is one model, or in a folder shop.uml for shop.docx."""
    files = [file for path in paths for file in _files(path)]
    if not references.is_dir():
        reference = _reference(references)
        return [(file, reference) for file in files]
    models = grouped(sorted(filter(is_model, references.iterdir())), lambda path: path.stem.casefold())
    return [(file, _reference(_named(file, models, references))) for file in files]


def is_model(path: Path) -> bool:
    return path.suffix.lower() in MODEL_SUFFIXES


def _files(path: Path) -> Iterator[Path]:
    """A folder's documents, or if it has none, its models."""
    if not path.is_dir():
        yield path
        return
    visible = sorted(file for file in path.glob("[!.~]*") if file.is_file())
    found = [file for file in visible if file.suffix.lower() in FORMATS] or [*filter(is_model, visible)]
    if not found:
        raise InputError(f"{path} holds no specification and no model.")
    yield from found


def _named(file: Path, models: dict[str, list[Path]], folder: Path) -> Path:
    found = models.get(file.stem.casefold(), [])
    if not found:
        hint = nearest(file.stem.casefold(), models) or f"Save it there as {file.stem}.uml."
        raise InputError(f"{folder} has no model named '{file.stem}' for {file}.", hint=hint)
    if len(found) > 1:
        raise InputError(f"{' and '.join(map(str, found))} could both be the model for {file}.", hint="Keep one there.")
    return found[0]


def _reference(path: Path) -> uml.Element:
    model, _ = read_model(path)
    if not inventory(model)["class"]:
        raise InputError(f"The reference {path} has no classes.")
    return model
