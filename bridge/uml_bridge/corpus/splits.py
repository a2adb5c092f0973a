"""Finds the labelled texts in files and folders, and keeps a corpus's validation texts apart."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from uml_bridge.corpus.markup import LabelledText, read_labelled
from uml_bridge.decoding import read_text
from uml_bridge.errors import InputError

VALIDATION_LIST = "validation.txt"


@dataclass
class Split:
    training: list[LabelledText] = field(default_factory=list)
    validation: list[LabelledText] = field(default_factory=list)


def read_split(paths: Iterable[Path]) -> Split:
    """A folder's `validation.txt` lists, one name a line, the texts below it that are never trained on."""
    split = Split()
    for path in paths:
        listing = path / VALIDATION_LIST
        held_out = set(map(str.strip, read_text(listing).splitlines())) if listing.is_file() else set()
        files = sorted(set(path.rglob("*.txt")) - {listing}) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{path} holds no labelled text (*.txt).")
        for file in files:
            (split.validation if file.name in held_out else split.training).append(read_labelled(file))
    return split
