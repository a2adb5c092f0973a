"""Cuts a text's subwords into overlapping windows that fit the encoder, so that nothing is truncated.

The words around a border decide where it is. An edit therefore changes its own window and seldom moves the later ones.
"""

from collections.abc import Iterator
from itertools import pairwise

import msgspec
import numpy as np
from tokenizers import Tokenizer

from uml_bridge.english.segmentation import Word
from uml_bridge.tagging.mentions import Ints

WINDOW = 510
CONTEXT = 48  # subwords that a window reads on each side of the words that it answers for
LEEWAY = 120  # subwords by which a window may fall short, to end at a better border
LONGEST_WORD = 12  # subwords; a checksum or a URL says nothing more after these

_PLAIN = str.maketrans("‘’“”–—•", "''\"\"---")
_STOPS, _CLOSERS = frozenset(".!?"), frozenset("\"')”’")
_HASHED, _PRIME = 6, 1_000_003  # subwords after a border that rank it, and the modulus of their hash


class Window(msgspec.Struct, frozen=True):
    ids: Ints
    firsts: Ints  # for each word that this window answers for, the position of its first subword


def windows_of(words: list[Word], tokenizer: Tokenizer) -> list[Window]:
    ids, firsts = _subwords(words, tokenizer)
    opening, *_, closing = tokenizer.encode("").ids
    starts = np.append(firsts, len(ids))
    windows = []
    for first, stop in pairwise(_borders(starts, _border_ranks(words, ids, firsts))):
        start, end = max(starts[first] - CONTEXT, 0), starts[stop] + CONTEXT
        windows.append(
            Window(np.array([opening, *ids[start:end], closing], dtype=np.int64), firsts[first:stop] - start + 1)
        )
    return windows


def _borders(starts: Ints, ranks: Ints) -> Iterator[int]:
    """The first word of each window, and then the number of words."""
    first = 0
    yield first
    while starts[-1] > (limit := max(starts[first] - CONTEXT, 0) + WINDOW):
        low, high = np.searchsorted(starts, [limit - CONTEXT - LEEWAY, limit - CONTEXT], side="right")
        first = int(low + ranks[low:high].argmin())
        yield first
    yield len(ranks)


def _border_ranks(words: list[Word], ids: list[int], firsts: Ints) -> Ints:
    """For each word a hash of the subwords that it begins. Those of sentence starts are the lowest."""
    padded = np.array([*ids, *[0] * _HASHED], dtype=np.int64)
    ranks = np.zeros(len(words), dtype=np.int64)
    for offset in range(_HASHED):
        ranks = (ranks * 7919 + padded[firsts + offset]) % _PRIME
    sentences = np.array([word.sentence for word in words], dtype=np.int64)
    return np.where(np.diff(sentences, prepend=-1) > 0, ranks, ranks + _PRIME)


def spellings_of(words: list[Word]) -> set[str]:
    """All that the tokenizer is asked to encode."""
    return {*map(_spelling, words, _gaps(words)), "\n", "?"}


def _gaps(words: list[Word]) -> Iterator[str]:
    """What precedes each word. A line break after a full stop is only layout, so it counts as a space."""
    has_stopped = False
    for word in words:
        yield " " if has_stopped and word.gap else word.gap
        has_stopped = word.text in _STOPS or (has_stopped and word.text in _CLOSERS)


def _spelling(word: Word, gap: str) -> str:
    return (" " if gap == " " else "") + (word.text if word.text.isascii() else word.text.translate(_PLAIN))[:100]


def _subwords(words: list[Word], tokenizer: Tokenizer) -> tuple[list[int], Ints]:
    pieces = {
        spelling: tokenizer.encode(spelling, add_special_tokens=False).ids[:LONGEST_WORD]
        for spelling in spellings_of(words)
    }
    ids: list[int] = []
    firsts = []
    for word, gap in zip(words, _gaps(words), strict=True):
        if gap == "\n":
            ids += pieces["\n"]
        firsts.append(len(ids))
        ids += pieces[_spelling(word, gap)] or pieces["?"]
    return ids, np.array(firsts, dtype=np.int64)
