"""Finds the labelled texts in files and folders, and keeps a corpus's validation texts apart."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from uml_bridge.corpus.coverage import EVERYTHING, joint
from uml_bridge.corpus.gate import parse_gate
from uml_bridge.corpus.iob import looks_like_iob, parse_iob
from uml_bridge.corpus.markup import LabelledText, has_labels, parse_labelled
from uml_bridge.corpus.prodigy import parse_prodigy
from uml_bridge.errors import InputError
from uml_bridge.files.text import read_text

VALIDATION_LIST = "validation.txt"


def _parse_text(content: str, name: str) -> list[LabelledText]:
    """Parses a `.txt` file as markup or as IOB, since IOB files are often called train.txt."""
    is_iob = not has_labels(content) and looks_like_iob(content)
    return parse_iob(content, name) if is_iob else [parse_labelled(content, name)]


_PARSERS: dict[str, Callable[[str, str], list[LabelledText]]] = {
    ".txt": _parse_text,
    ".labels": _parse_text,
    ".jsonl": parse_prodigy,
    ".xml": parse_gate,
    **dict.fromkeys((".iob", ".iob2", ".bio", ".conll", ".tsv"), parse_iob),
}


@dataclass
class Split:
    training: list[LabelledText] = field(default_factory=list)
    validation: list[LabelledText] = field(default_factory=list)


def read_split(paths: Iterable[Path]) -> Split:
    """Reads labelled texts. A folder's `validation.txt` names, one on each line, the files not to train on."""
    split = Split()
    data_sets: dict[tuple[Path, str], list[LabelledText]] = defaultdict(list)
    for path in paths:
        listing = path / VALIDATION_LIST
        held_out = set(map(str.strip, read_text(listing).splitlines())) if listing.is_file() else set()
        for file in _files(path):
            texts = _read(file)
            (split.validation if file.name in held_out else split.training).extend(texts)
            data_sets[file.parent, file.suffix.lower()] += (text for text in texts if text.coverage != EVERYTHING)
    for texts in data_sets.values():
        # A text without a single attribute says that it has none, if the texts beside it label theirs.
        coverage = joint([text.coverage for text in texts])
        for text in texts:
            text.coverage = coverage
    return split


def folds(texts: list[LabelledText], count: int, seed: int) -> list[Split]:
    """Splits the texts for cross-validation. Each text is in the validation part of exactly one fold."""
    if len(texts) < count:
        raise InputError(f"{count} folds need at least {count} texts, and there are {len(texts)}.")
    order = list(enumerate(random.Random(seed).sample(texts, len(texts))))
    return [
        Split([text for at, text in order if at % count != fold], [text for _, text in order[fold::count]])
        for fold in range(count)
    ]


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = {file for file in path.rglob("[!.]*") if file.suffix.lower() in _PARSERS} - {path / VALIDATION_LIST}
    if not found:
        raise InputError(f"{path} holds no labelled text ({', '.join(f'*{suffix}' for suffix in _PARSERS)}).")
    return sorted(found)


def _read(file: Path) -> list[LabelledText]:
    texts = _PARSERS.get(file.suffix.lower(), _parse_text)(read_text(file), str(file))
    if not texts:
        wanted = "text that was accepted" if file.suffix.lower() == ".jsonl" else "text"
        raise InputError(f"{file} holds no {wanted}.")
    return texts
