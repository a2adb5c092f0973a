"""Tells from its content which source a text is a revision of. In doubt it is a new one, which only adds."""

from collections import Counter
from collections.abc import Sequence

from uml_bridge.english.names import words_of
from uml_bridge.merging.items import Inventory
from uml_bridge.merging.record import Record, Source, digest, sentence_digest
from uml_bridge.merging.revision import Part

NEARLY_ALL, MOST, SOME = 0.8, 0.5, 0.2


def recognise(part: Part, record: Record, model: Inventory) -> tuple[Source, str] | None:
    """The source, and which of its files `part` takes the place of."""
    text = _Text(part)
    found = [
        (likeness, source, label)
        for source in record.active()
        for label in source.files
        if (likeness := text.likeness(source, label, model))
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


class _Text:
    def __init__(self, part: Part) -> None:
        self.path, self.digests = part.path, part.digests()
        self.sentences = [*part.sentences, *part.unread]
        self._phrases: set[tuple[str, ...]] | None = None

    def likeness(self, source: Source, label: str, model: Inventory) -> float:
        """Zero unless it is a revision. What counts is how much of the old text it has, so an excerpt is none."""
        old = {key for key, seen in source.sentences.items() if seen.file == label}
        kept = len(old & self.digests) / max(len(old), 1)
        is_same_file = bool(self.path) and self.path == source.files[label]
        if kept < NEARLY_ALL:
            wording, names = self._shares(source, old, model)
            if is_same_file and max(wording, names) < MOST and kept < SOME:
                return 0
            if not is_same_file and (max(kept, wording) < MOST or names < MOST):
                return 0
            kept = max(kept, wording * NEARLY_ALL)
        return kept + is_same_file + len(old & self.digests) / max(len(self.digests), 1) / 2

    def _shares(self, source: Source, old: set[str], model: Inventory) -> tuple[float, float]:
        """Of the old text's three-word phrases and of its class names. Only traces tell its words."""
        if self._phrases is None:
            self._phrases = {
                phrase for sentence in self.sentences for size in (1, 3) for phrase in _phrases(sentence, size)
            }
        quoted: set[str] = set()
        names: Counter[bool] = Counter()
        for item in source.stated():
            own = [trace.sentence for trace in model.traces(item.id) if sentence_digest(trace.sentence) in old]
            quoted.update(own)
            if own and item.kind == "Class":
                names[self._phrases.issuperset(_phrases(item.name, 1))] += 1
        phrases = {phrase for sentence in quoted for phrase in _phrases(sentence, 3)}
        return len(phrases & self._phrases) / max(len(phrases), 1), names[True] / max(names.total(), 1)


def stem(word: str) -> str:
    """Enough to make a plural its singular."""
    return word.casefold().rstrip("seiy")


def _phrases(text: str, size: int) -> list[tuple[str, ...]]:
    stems = [stem(word) for word in words_of(text)]
    return [tuple(stems[at : at + size]) for at in range(len(stems) - size + 1)]
