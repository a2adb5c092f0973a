"""Splits text into sentences and words. A line break always ends a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from sentencex import segment

from uml_bridge.english.lexicon import Lexicon

_WORD = re.compile(r"\d+\s?\.\.\s?(?:\d+|[*nN])|\d+(?:[.,]\d+)+|['’]s\b|n['’]t\b|\w+?(?=n['’]t\b)|\w+|\S")


class Word(msgspec.Struct, frozen=True, gc=False):  # ten times as quick to make as a frozen dataclass
    text: str
    start: int
    gap: str  # what precedes it: nothing, a space or a line break
    sentence: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    start: int
    words: range


@dataclass(frozen=True)
class Text:
    string: str
    words: list[Word]
    sentences: list[Sentence]

    def span(self, first: int, last: int) -> str:
        return self.string[self.words[first].start : self.words[last].end]


def segmented(string: str, lexicon: Lexicon) -> Text:
    words: list[Word] = []
    sentences: list[Sentence] = []
    read_to = 0
    for start, end in _sentence_spans(string, lexicon):
        first = len(words)
        for found in _WORD.finditer(string, start, end):
            gap, read_to = string[read_to : found.start()] if words else " ", found.end()
            words.append(Word(found[0], found.start(), "\n" if "\n" in gap else gap and " ", len(sentences)))
        if len(words) > first:
            start = words[first].start
            sentences.append(Sentence(string[start:read_to], start, range(first, len(words))))
    return Text(string, words, sentences)


def sentence_texts(string: str, lexicon: Lexicon) -> list[str]:
    """As `segmented` gives them, without the cost of their words."""
    return [text for start, end in _sentence_spans(string, lexicon) if (text := string[start:end].strip())]


def _sentence_spans(string: str, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    string = string.replace("`", "*")  # sentencex takes the text between two pieces of `code` for a quotation
    for line in re.finditer(r".+", string):
        start = end = line.start()
        for piece in map(str.strip, segment("en", line[0])):
            end = max(string.find(piece, end, line.end()), end) + len(piece)
            if _ends_sentence(piece, string[end : end + 2], lexicon):
                yield start, end
                start = end
        yield start, line.end()


def _ends_sentence(piece: str, following: str, lexicon: Lexicon) -> bool:
    """Whether a cut by sentencex is a sentence's end. It also cuts inside "0..*" and after "max."."""
    last_word = piece.rpartition(" ")[2].lstrip("(").lower()
    inside_bounds = piece.endswith("..") and not following.strip()[:1].isupper()
    return following[:1] == " " and not inside_bounds and last_word not in lexicon["abbreviations"]
