"""Mends slips of the pen before the grammar reads a text, so that they reach neither a name nor a second actor."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from uml_bridge.english.inflection import parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text, Word

_SHORTEST, _LONGEST = 6, 30  # letters; a shorter word that the dictionary lacks is too often right


def corrections(text: Text, lexicon: Lexicon) -> dict[str, str]:
    """For each word that the dictionary lacks, what it must stand for, if that is plain."""
    words = [word.text.lower() for word in text.words]
    listed = {word for phrases in (*lexicon.words.values(), *lexicon.tables.values()) for word in phrases}
    counts = Counter(word for word in words if word.isascii() and word.isalpha() and len(word) <= _LONGEST)
    known = {word for word in counts if _is_known(word, listed, lexicon)}
    near = defaultdict(set)
    for word in known | lexicon["template_words"] | lexicon["actions"]:
        for shorter in (word, *_without_a_letter(word)):
            near[shorter].add(word)
    pairs = {left + right: f"{left} {right}" for left, right in pairwise(words) if {left, right} <= known}
    found = {}
    for word in dict.fromkeys(word.text for word in text.words if word.text in counts and word.text not in known):
        close = {other for shorter in (word, *_without_a_letter(word)) for other in near.get(shorter, ())}
        meant = {other for other in close if _is_slip(word, other, lexicon) and counts[word] <= max(counts[other], 1)}
        meant = meant or set(filter(parts_of_speech, _retyped(word) if len(word) >= _SHORTEST else ()))
        if len(meant) == 1 or (word in pairs and len(word) >= 2 * _SHORTEST):
            found[word] = pairs.get(word) or meant.pop()
    return found


def corrected(text: Text, spellings: dict[str, str]) -> Text:
    """Its sentences stay as they were written, for traces to quote."""
    if not spellings:
        return text
    words, pieces, start = [], [], 0
    for word in text.words:
        spelt = spellings.get(word.text, word.text)
        words.append(Word(spelt, start + len(word.gap), word.gap, word.sentence))
        pieces.append(word.gap + spelt)
        start = words[-1].end
    return Text("".join(pieces), words, text.sentences)


def _is_known(word: str, listed: set[str], lexicon: Lexicon) -> bool:
    return any(form in listed or parts_of_speech(form) for form in (word, singular(word, lexicon)))


def _is_slip(word: str, other: str, lexicon: Lexicon) -> bool:
    """A word that differs at either end is more likely another word, as "renter" is beside "enter" and "rented"."""
    if other in lexicon["template_words"] and other in _retyped(word):
        return True
    is_one_step = len(word) != len(other) or sum(a != b for a, b in zip(word, other, strict=True)) == 1
    return len(word) >= _SHORTEST and (word[0], word[-1]) == (other[0], other[-1]) and is_one_step


def _without_a_letter(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(len(word)))


def _retyped(word: str) -> Iterator[str]:
    """With two letters swapped, one doubled, or a double one single."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield word[:at] + (word[at + 1 :] if word[at] == word[at + 1] else word[at] + word[at:])
