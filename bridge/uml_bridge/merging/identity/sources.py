"""Tells from its content which source a text is a revision of. In doubt it is a new one, which only adds."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import PurePosixPath

from uml_bridge.merging.items import Inventory
from uml_bridge.merging.record.contents import Record, Source, digest
from uml_bridge.merging.revision import Part
from uml_bridge.merging.sentences.unquoted import stems

NEARLY_ALL, MOST, SOME = 0.8, 0.5, 0.2

_LETTERS = re.compile(r"[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\d_A-Z]+")  # a word of two or more


def recognise(
    part: Part, record: Record, model: Inventory, is_another_text: Callable[[str], bool] = lambda path: False
) -> tuple[Source, str] | None:
    """The source that `part` revises, and which of its files it replaces. Another text matches only as a copy."""
    text = _Text(part)
    found = [
        (likeness, source, label)
        for source in record.active()
        for label, path in source.files.items()
        if (likeness := text.likeness(source, label, model))
        and (_sentences_in(source, label) == text.digests or not is_another_text(path))
    ]
    return max(found, key=lambda candidate: candidate[0])[1:] if found else None


def file_labels(parts: Sequence[Part], source: Source, model: Inventory) -> list[str]:
    """For each part, the file of `source` that it takes the place of, or a new one."""
    if len(parts) == len(source.files) == 1:
        return list(source.files)
    by_path = {path: label for label, path in source.files.items() if path}
    labels: list[str] = []
    for part in parts:
        label = by_path.get(part.path)
        if label is None:
            found = recognise(part, Record({source.name: source}), model)
            label = found[1] if found else digest(part.path, size=4)
        labels.append(label)
    return labels


def are_versions(path: str, other: str, version_words: Collection[str]) -> bool:
    """Whether two names are versions of one file: spec.txt, spec-b.txt, "Spec v2 (final).docx"."""
    paths = [PurePosixPath(path), PurePosixPath(other)]
    has_folders = all(len(found.parts) > 1 for found in paths)
    names = (f"{found.parent} {found.stem}" if has_folders else found.stem for found in paths)
    first, second = ({word.casefold() for word in _LETTERS.findall(name)} for name in names)
    return first ^ second <= set(version_words)


def _sentences_in(source: Source, label: str) -> set[str]:
    return {key for key, seen in source.sentences.items() if seen.file == label}


class _Text:
    def __init__(self, part: Part) -> None:
        self.part, self.digests = part, part.digests()

    def likeness(self, source: Source, label: str, model: Inventory) -> float:
        """How much of a source's old text this one has; zero if it is no revision, as an excerpt is not."""
        old = _sentences_in(source, label)
        kept = len(old & self.digests) / max(len(old), 1)
        is_same_file = bool(self.part.path) and self.part.path == source.files[label]
        if kept < NEARLY_ALL:
            classes, members = self._shares(source, old, model)
            if is_same_file and max(classes, members) < MOST and kept < SOME:
                return 0
            if not is_same_file and (classes < MOST or (kept < MOST and members < NEARLY_ALL)):
                return 0
            kept = max(kept, members * MOST)
        return kept + is_same_file + len(old & self.digests) / max(len(self.digests), 1) / 2

    def _shares(self, source: Source, old: set[str], model: Inventory) -> tuple[float, float]:
        """How many of the classes or use cases that the old text gave it names, and how many of their members.

        Actions count as both, since an activity is named after its file.
        """
        given = [item for item in source.stated() if any(trace.digest in old for trace in model.traces(item.id))]
        classes = [item.name for item in given if item.kind in ("Class", "UseCase", "OpaqueAction")]
        members = [item.name for item in given if item.name and (item.is_member or item.kind == "UseCase")]
        return self._share(classes), self._share(members)

    def _share(self, names: list[str]) -> float:
        return sum(stems(name) <= self._words for name in names) / max(len(names), 1)

    @cached_property
    def _words(self) -> frozenset[str]:
        return stems(" ".join((*self.part.sentences, *self.part.unread)))
