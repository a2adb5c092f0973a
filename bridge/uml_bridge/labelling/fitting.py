"""Moves labels from the text that they were written on to a document, which may be spelt differently or revised.

Texts are compared by their letters and digits alone, so quotes, spacing, case and line breaks do not matter.
"""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice, pairwise

from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Sentence, Text, Word, segmented
from uml_bridge.labelling.sheet import Sheet, pattern_of
from uml_bridge.tagging.scheme import CLASS_KINDS

# A sentence of fewer letters, such as a list item, can stand in many places, so it is placed after the others.
_DISTINCTIVE = 24
_LEAST_LIKENESS = 0.6  # of a changed sentence to its earlier wording
_MOST_CANDIDATES = 50  # places that are compared with one sentence
_MANY = re.compile(r"(?<=\.\.)\*|(?<=\.\. )\*")  # the one sign that counts, since "1..*" is not "1"
_BREAK = re.compile(r"[.!?:;)\]\n\t|•#]")  # where a document's reader may have begun or ended a sentence


@dataclass(frozen=True)
class Fit:
    sheet: Sheet  # the unchanged sentences, with their labels
    kept: dict[int, list[Label]]  # the labels that still hold in changed sentences
    lost: list[Label]  # at their places in the labelled text


def fitted(labelled: LabelledText, sheet: Sheet, lexicon: Lexicon) -> Fit:
    """Moves the labels of `labelled` to the text of `sheet`."""
    return _Fitter(labelled, sheet, lexicon).fit()


class _Letters:
    """A text without spacing and punctuation, and where each of its letters stands."""

    def __init__(self, text: str) -> None:
        text = _MANY.sub("n", text)
        plain = {char: _plain(char) for char in set(text)}
        self.string = "".join(map(plain.__getitem__, text))
        self.offsets = [at for at, char in enumerate(text) for _ in plain[char]]

    def within(self, start: int, end: int) -> range:
        return range(bisect_left(self.offsets, start), bisect_left(self.offsets, end))

    def of(self, part: Sentence | Word) -> range:
        return self.within(part.start, part.start + len(part.text))


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", _MANY.sub("n", text)).casefold()))


class _Fitter:
    def __init__(self, labelled: LabelledText, sheet: Sheet, lexicon: Lexicon) -> None:
        self._labelled, self._sheet, self._lexicon = labelled, Sheet(sheet.name, sheet.text), lexicon
        self._old, self._new = _Letters(labelled.text), _Letters(sheet.text.string)
        self._moved: dict[int, int] = {}  # from a letter of the labelled text to one of the document
        gaps = enumerate(pairwise(self._old.offsets), 1)
        self._breaks = {0, len(self._old.string)}
        self._breaks |= {at for at, (left, right) in gaps if _BREAK.search(labelled.text, left, right)}
        self._sorted_breaks = sorted(self._breaks, key=lambda at: (self._opening(at), at))

    def fit(self) -> Fit:
        unchanged = self._match_unchanged()
        changed = self._match_changed(unchanged)
        placed = {label.start: moved for label in self._labelled.labels if (moved := self._placed(label))}
        for old, new in changed:
            for label in self._outdated(old, new, placed):
                placed.pop(label.start, None)
        by_sentence = self._sheet.by_sentence(sorted(placed.values(), key=lambda label: label.start))
        return Fit(
            self._sheet.updated({at: by_sentence.pop(at, []) for at in unchanged}),
            by_sentence,
            [label for label in self._labelled.labels if label.start not in placed],
        )

    def _opening(self, at: int) -> str:
        return self._old.string[at : at + 2 * _DISTINCTIVE]

    def _match_unchanged(self) -> set[int]:
        """Finds the unchanged sentences. Each is first looked for right after the one before it."""
        found: set[int] = set()
        for least in (_DISTINCTIVE, 0):
            cursor, ends = 0, {new + 1: old + 1 for old, new in self._moved.items()}
            for at, sentence in enumerate(self._sheet.text.sentences):
                letters = self._new.of(sentence)
                wanted = self._new.string[letters.start : letters.stop]
                if at in found:
                    cursor = ends.get(letters.stop, cursor)
                elif (start := self._find(wanted, cursor, anywhere=len(wanted) >= least)) is not None:
                    self._moved.update(enumerate(letters, start))
                    cursor = start + len(wanted)
                    found.add(at)
        return found

    def _find(self, wanted: str, cursor: int, *, anywhere: bool) -> int | None:
        def is_at(start: int) -> bool:
            end = start + len(wanted)
            is_whole = end in self._breaks and self._old.string.startswith(wanted, start)
            return is_whole and start not in self._moved and end - 1 not in self._moved

        if not wanted or is_at(cursor):
            return cursor
        first = bisect_left(self._sorted_breaks, wanted[: 2 * _DISTINCTIVE], key=self._opening)
        candidates = self._sorted_breaks[first : first + _MOST_CANDIDATES] if anywhere else []
        return min(filter(is_at, candidates), key=lambda start: (start < cursor, abs(start - cursor)), default=None)

    def _match_changed(self, unchanged: set[int]) -> list[tuple[list[Word], list[Word]]]:
        """Pairs each other sentence with the unused one that is most like it, and returns the words of both."""
        if len(unchanged) == len(self._sheet.text.sentences):
            return []
        earlier = [
            unused
            for words in _words_by_sentence(segmented(self._labelled.text, self._lexicon))
            if (unused := [word for word in words if self._old.of(word).start not in self._moved])
        ]
        holders: dict[str, list[int]] = defaultdict(list)
        for at, words in enumerate(earlier):
            for key in set(_keys(words)):
                holders[key].append(at)
        pairs = []
        for number, words in enumerate(_words_by_sentence(self._sheet.text)):
            keys = () if number in unchanged else dict.fromkeys(_keys(words))
            votes = Counter(at for key in keys for at in islice(holders[key], _MOST_CANDIDATES) if earlier[at])
            matchers = {at: _matcher(earlier[at], words) for at, _ in votes.most_common(5)}
            best = max(matchers, key=lambda at: matchers[at].ratio(), default=None)
            if best is not None and matchers[best].ratio() >= _LEAST_LIKENESS:
                self._move_words(earlier[best], words, matchers[best])
                pairs.append((earlier[best], words))
                earlier[best] = []
        return pairs

    def _move_words(self, old: list[Word], new: list[Word], matcher: SequenceMatcher[str]) -> None:
        for first, other, size in matcher.get_matching_blocks():
            for before, after in zip(old[first : first + size], new[other : other + size], strict=True):
                self._moved.update(zip(self._old.of(before), self._new.of(after), strict=True))

    def _placed(self, label: Label) -> Label | None:
        letters = self._old.within(label.start, label.end)
        if not letters:
            return self._placed_sign(label, letters.start)
        moved = [self._moved.get(at, -1) for at in letters]
        if moved[0] < 0 or moved != list(range(moved[0], moved[0] + len(moved))):
            return None
        words = self._labelled.text[label.start : label.end]
        start, end = self._new.offsets[moved[0]], self._new.offsets[moved[-1]] + 1
        if self._sheet.text.string.startswith(words, start):  # with the signs that it ends in, as in "1..*"
            end = start + len(words)
        return self._sheet.on_whole_words(replace(label, start=start, end=end))

    def _placed_sign(self, label: Label, following: int) -> Label | None:
        """Moves a label that is only on signs, such as "*" or ":", to the same sign after the same letter."""
        if (before := self._moved.get(following - 1)) is None:
            return None
        sign, text = self._labelled.text[label.start : label.end], self._sheet.text.string
        after = self._new.offsets[before + 1] if before + 1 < len(self._new.offsets) else len(text)
        found = pattern_of(sign).search(text, self._new.offsets[before], after)
        return found and self._sheet.on_whole_words(replace(label, start=found.start(), end=found.end()))

    def _outdated(self, old: list[Word], new: list[Word], placed: dict[int, Label]) -> Iterator[Label]:
        """Yields the labels of a changed sentence that may now be wrong, although their own words are unchanged."""
        all_labels = self._labelled.labels
        first, stop = (bisect_left(all_labels, at, key=lambda label: label.start) for at in (old[0].start, old[-1].end))
        labels = all_labels[first:stop]
        lost = [label for label in labels if label.start not in placed]
        gone = {name for label in lost if label.kind in CLASS_KINDS for name in label.concepts}
        before, after = (Counter(word.text.lower().replace("’", "'") for word in words) for words in (old, new))
        edited = {*(before - after), *(after - before)}
        is_denied = not edited.isdisjoint(self._lexicon["negations"])
        is_recounted = any(label.kind == "quantity" for label in lost) or any(map(self._counts, edited))
        for label in labels:
            is_plain_mention = label.kind in CLASS_KINDS and not label.parents
            if not is_plain_mention and (is_denied or gone & label.classes or (label.links and is_recounted)):
                yield label

    def _counts(self, word: str) -> bool:
        lists = (self._lexicon[name] for name in ("excess", "optional", "permissions"))
        return word[0].isdigit() or word in self._lexicon.tables["numbers"] or any(word in known for known in lists)


def _words_by_sentence(text: Text) -> Iterator[list[Word]]:
    for sentence in text.sentences:
        yield [text.words[at] for at in sentence.words if _plain(text.words[at].text)]


def _keys(words: Iterable[Word]) -> list[str]:
    return [_plain(word.text) for word in words]


def _matcher(old: list[Word], new: list[Word]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _keys(old), _keys(new))
