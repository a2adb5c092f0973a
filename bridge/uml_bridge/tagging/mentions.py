"""Mentions, and how they are read off the tagger's word-by-word probabilities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text, Word

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

# Doubtful mentions are kept, since the whole text decides later what is in the model.
LEAST_PROBABILITY = 0.15
# A word belongs to its neighbour's mention when it has this share of that word's probability.
LEAST_SHARE = 0.4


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


def decode(text: Text, tags: Floats, kinds: Sequence[str], lexicon: Lexicon) -> list[Mention]:
    chances = kind_probabilities(tags)
    mentions = []
    for first, last in _spans(text, tags):
        mean = chances[first] if first == last else chances[first : last + 1].mean(0)
        kind = int(mean.argmax())
        mentions.append(mention_at(text, first, last, kinds[kind], float(mean[kind]), lexicon))
    return [mention for mention in mentions if mention.key or mention.kind in ("quantity", "association")]


def _spans(text: Text, tags: Floats) -> Iterator[tuple[int, int]]:
    """The first and last word of each mention. Kinds are ignored, so a name of mixed tags stays whole."""
    begins, continues = tags[:, 1::2].sum(1), tags[:, 2::2].sum(1)
    inside, goes_on = (begins + continues).tolist(), (continues > begins).tolist()
    for sentence in text.sentences:
        first = None
        for at in sentence.words:
            if (
                first is not None
                and not _is_hyphenated(text.words, at)
                and not (goes_on[at] and inside[at] > LEAST_PROBABILITY)
            ):
                yield _trimmed(first, at - 1, inside, text.words)
                first = None
            if first is None and inside[at] > LEAST_PROBABILITY:
                first = _compound_start(text.words, at)
        if first is not None:
            yield _trimmed(first, sentence.words[-1], inside, text.words)


def _is_hyphenated(words: list[Word], at: int) -> bool:
    """Whether the word at `at` continues a compound such as "drop-off"."""
    hyphen = at if words[at].text == "-" else at - 1
    if not 0 < hyphen < len(words) - 1 or words[hyphen].text != "-" or words[hyphen].gap or words[hyphen + 1].gap:
        return False
    return words[hyphen - 1].text.isalpha() and words[hyphen + 1].text.isalpha()


def _compound_start(words: list[Word], at: int) -> int:
    while _is_hyphenated(words, at):
        at -= 1
    return at


def _trimmed(first: int, last: int, inside: list[float], words: list[Word]) -> tuple[int, int]:
    least = max(inside[first : last + 1]) * LEAST_SHARE
    likely = [at for at in range(first, last + 1) if inside[at] >= least]
    end = likely[-1]
    while end < last and _is_hyphenated(words, end + 1):
        end += 1
    return _compound_start(words, likely[0]), end
