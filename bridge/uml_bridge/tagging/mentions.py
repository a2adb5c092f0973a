"""Mentions, and how they are read off the tagger's word-by-word probabilities."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text
from uml_bridge.tagging.scheme import KINDS

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

# Doubtful mentions are kept, since the whole text decides later what is in the model.
LEAST_PROBABILITY = 0.2


@dataclass(frozen=True, slots=True)
class Mention:
    first: int  # word positions, inclusive
    last: int
    kind: str
    text: str
    key: str
    sentence: int
    confidence: float


def mention_at(text: Text, first: int, last: int, kind: str, confidence: float, lexicon: Lexicon) -> Mention:
    words = text.span(first, last)
    return Mention(first, last, kind, words, name_key(words, lexicon), text.words[first].sentence, confidence)


def kind_probabilities(tags: Floats) -> Floats:
    """Words by kinds, from words by IOB2 tags."""
    return tags[:, 1::2] + tags[:, 2::2]


def decode(text: Text, tags: Floats, lexicon: Lexicon) -> list[Mention]:
    kinds = kind_probabilities(tags)
    mentions = [
        mention_at(text, first, last, KINDS[kind], float(kinds[first : last + 1, kind].mean()), lexicon)
        for first, last, kind in _spans(text, tags, kinds)
    ]
    return [mention for mention in mentions if mention.key or mention.kind in ("quantity", "association")]


def _spans(text: Text, tags: Floats, kinds: Floats) -> Iterator[tuple[int, int, int]]:
    """The likeliest valid IOB2 path, with "outside" handicapped so that doubtful mentions show."""
    for sentence in text.sentences:
        offset = sentence.words.start
        scores = np.log(tags[offset : sentence.words.stop] + 1e-9)
        scores[:, 0] += np.log(LEAST_PROBABILITY / (1 - LEAST_PROBABILITY))
        path = [*_viterbi(scores), 0]
        for at, tag in enumerate(path):
            if tag % 2:
                last = next(end for end in range(at + 1, len(path)) if path[end] != tag + 1) - 1
                yield (*_trimmed(offset + at, offset + last, kinds[:, tag // 2]), tag // 2)


def _trimmed(first: int, last: int, probabilities: Floats) -> tuple[int, int]:
    """The handicap must not lengthen a sure mention by a doubtful word."""
    least = probabilities[first : last + 1].max() / 2
    while probabilities[first] < least:
        first += 1
    while probabilities[last] < least:
        last -= 1
    return first, last


def _transitions() -> Floats:
    size = 2 * len(KINDS) + 1
    allowed = [[to == 0 or to % 2 == 1 or start in (to - 1, to) for to in range(size)] for start in range(size)]
    return np.where(allowed, 0, -1e9).astype(np.float32)


_TRANSITIONS = _transitions()


def _viterbi(scores: Floats) -> list[int]:
    best, origins = scores[0] + _TRANSITIONS[0], []
    for row in scores[1:]:
        steps = best[:, None] + _TRANSITIONS
        origins.append(steps.argmax(0))
        best = steps.max(0) + row
    path = [int(best.argmax())]
    for origin in reversed(origins):
        path.append(int(origin[path[-1]]))
    return path[::-1]
