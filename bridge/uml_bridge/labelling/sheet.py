"""A document's sentences with the labels that are known so far."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from uml_bridge.corpus.markup import Label, LabelledText, markup_of
from uml_bridge.english.segmentation import Text
from uml_bridge.groups import grouped

_ALIKE = {char: f"[{group}]" for group in ("'‘’`", '"“”', "-‐‑–—") for char in group} | {" ": r"\s*"}


def pattern_of(words: str) -> re.Pattern[str]:
    """Finds `words` whatever their case, spacing, quotes and dashes."""
    return re.compile("".join(_ALIKE.get(char) or re.escape(char) for char in " ".join(words.split())), re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """`labels` has an entry, perhaps an empty one, for each sentence that was labelled. Offsets are those of `text`."""

    name: str
    text: Text
    labels: Mapping[int, list[Label]] = field(default_factory=dict)

    @property
    def unlabelled(self) -> list[int]:
        return [at for at in range(len(self.text.sentences)) if at not in self.labels]

    @cached_property
    def labelled(self) -> LabelledText:
        """Each label's `line` is the number of its sentence, from 1."""
        labels = [replace(label, line=at + 1) for at in sorted(self.labels) for label in self.labels[at]]
        return LabelledText(self.name, self.text.string, labels)

    @cached_property
    def paragraphs(self) -> list[list[int]]:
        found: list[list[int]] = []
        for at, sentence in enumerate(self.text.sentences):
            if not found or self.text.words[sentence.words[0]].gap == "\n":
                found.append([])
            found[-1].append(at)
        return found

    def updated(self, labels: Mapping[int, list[Label]]) -> "Sheet":
        return replace(self, labels={**self.labels, **labels})

    def by_sentence(self, labels: Iterable[Label]) -> dict[int, list[Label]]:
        sentences = self.text.sentences
        return grouped(labels, lambda label: bisect_right(sentences, label.start, key=lambda one: one.start) - 1)

    def on_whole_words(self, label: Label) -> Label | None:
        """`label` out to the ends of its words, or None if the markup cannot hold those."""
        words = self.text.words
        first = bisect_right(words, label.start, key=lambda word: word.end)
        last = bisect_left(words, label.end, key=lambda word: word.start) - 1
        if first > last or words[first].sentence != words[last].sentence or {*"[]"} & {*self.text.span(first, last)}:
            return None
        return replace(label, start=words[first].start, end=words[last].end)

    def markup(self) -> str:
        """The labelled sentences, a paragraph a line."""
        lines = []
        for paragraph in self.paragraphs:
            if done := [self._sentence_markup(at) for at in paragraph if at in self.labels]:
                lines.append(" ".join(done) + "\n")
        return "".join(lines)

    def _sentence_markup(self, at: int) -> str:
        sentence = self.text.sentences[at]
        start = sentence.start
        labels = [replace(label, start=label.start - start, end=label.end - start) for label in self.labels[at]]
        return markup_of(LabelledText(self.name, sentence.text, labels)).rstrip("\n")
