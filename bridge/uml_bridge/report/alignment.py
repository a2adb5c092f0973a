"""Finds the text that was read in the passages as they were written, from which labels and asides were cut."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

_TOKEN = re.compile(r"\w+(?:\.\d+)*|\S")  # the dots of "3.2.1" end no sentence
_ROUNDS = 2  # the cells of a row may have been read in another order


@dataclass(frozen=True, order=True, slots=True)
class Run:
    """Characters that stand at `written` in a passage, and at `read` in the document's text."""

    written: int
    read: int
    length: int


def runs_of(written: str, blocks: Sequence[tuple[int, str]]) -> list[Run]:
    """In the order of `written`, whose lines all end in a line feed. `blocks` are offsets and texts."""
    runs, changed, cursor = [], [], 0
    for start, text in blocks:
        bare = text.removeprefix("- ")
        if (at := written.find(f"{bare}\n", cursor)) >= 0:
            runs.append(Run(at, start + len(text) - len(bare), len(bare)))
            cursor = at + len(bare)
        else:
            changed.append((start, text))
    return sorted([*runs, *_joined(sorted(_matched(written, runs, changed)), written)] if changed else runs)


def _matched(written: str, known: list[Run], blocks: list[tuple[int, str]]) -> Iterator[Run]:
    """A run for each word of `blocks` that is found outside the `known` runs."""
    taken = {at for run in known for at in range(run.written, run.written + run.length)}
    ours = [(found.start(), found[0]) for found in _TOKEN.finditer(written) if found.start() not in taken]
    theirs = [(start + found.start(), found[0]) for start, text in blocks for found in _TOKEN.finditer(text)]
    for _ in range(_ROUNDS):
        matches = SequenceMatcher(None, [word for _, word in ours], [word for _, word in theirs]).get_matching_blocks()
        pairs = {a + step: b + step for a, b, size in matches for step in range(size)}
        yield from (Run(ours[a][0], theirs[b][0], len(ours[a][1])) for a, b in pairs.items())
        used = set(pairs.values())
        ours = [token for at, token in enumerate(ours) if at not in pairs]
        theirs = [token for at, token in enumerate(theirs) if at not in used and token[1].isalnum()]


def _joined(words: list[Run], written: str) -> list[Run]:
    runs = words[:1]
    for word in words[1:]:
        last = runs[-1]
        gap = written[last.written + last.length : word.written]
        if gap in ("", " ") and word.read - last.read == word.written - last.written:
            runs[-1] = Run(last.written, last.read, word.written + word.length - last.written)
        else:
            runs.append(word)
    return runs
