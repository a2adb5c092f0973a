"""Cuts a text's subwords into overlapping windows that fit the encoder, so that nothing is truncated."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from tokenizers import Tokenizer

from uml_bridge.english.segmentation import Word
from uml_bridge.tagging.mentions import Ints

WINDOW = 510
CONTEXT = 48  # subwords that a window reads on each side of the words that it answers for
LONGEST_WORD = 12  # subwords; a checksum or a URL says nothing more after these

_PLAIN = str.maketrans("‘’“”–—•", "''\"\"---")


@dataclass(frozen=True)
class Window:
    ids: Ints
    firsts: Ints  # for each word that this window answers for, the position of its first subword


def windows_of(words: list[Word], tokenizer: Tokenizer) -> list[Window]:
    ids, firsts = _subwords(words, tokenizer)
    opening, *_, closing = tokenizer.encode("").ids
    count = 1 + max(0, ceil((len(ids) - WINDOW) / (WINDOW - 2 * CONTEXT)))
    margin = CONTEXT if count > 1 else 0
    cuts = np.linspace(margin, len(ids) - margin, count + 1).astype(np.int64)
    borders = [0, *np.searchsorted(firsts, cuts[1:-1]), len(words)]
    windows = []
    for index in range(count):
        start, end = cuts[index] - margin, cuts[index + 1] + margin
        own = firsts[borders[index] : borders[index + 1]]
        windows.append(Window(np.array([opening, *ids[start:end], closing], dtype=np.int64), own - start + 1))
    return windows


def spellings_of(words: list[Word]) -> set[str]:
    """All that the tokenizer is asked to encode."""
    return {*map(_spelling, words), "\n", "?"}


def _spelling(word: Word) -> str:
    return (" " if word.gap == " " else "") + (word.text if word.text.isascii() else word.text.translate(_PLAIN))[:100]


def _subwords(words: list[Word], tokenizer: Tokenizer) -> tuple[list[int], Ints]:
    pieces = {
        spelling: tokenizer.encode(spelling, add_special_tokens=False).ids[:LONGEST_WORD]
        for spelling in spellings_of(words)
    }
    ids: list[int] = []
    firsts = []
    for word in words:
        if word.gap == "\n":
            ids += pieces["\n"]
        firsts.append(len(ids))
        ids += pieces[_spelling(word)] or pieces["?"]
    return ids, np.array(firsts, dtype=np.int64)
