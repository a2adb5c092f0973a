"""Chooses the pairs of mentions that get link scores, and describes each pair to the link network."""

from collections.abc import Hashable, Iterable

import msgspec
import numpy as np
from numpy.typing import NDArray

from uml_bridge.tagging.mentions import Ints, Mention
from uml_bridge.tagging.scheme import CLASS_KINDS, KINDS, LINKS

# In mentions. A bounded reach keeps the cost linear in the text.
REACH_BACK, REACH_AHEAD = 56, 32
FEATURES, FEATURE_VALUES = 7, 96

_STEPS = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 70, 110])
_GAPS = np.arange(-_STEPS[-1], _STEPS[-1] + 1)
_BUCKETS = (len(_STEPS) + np.sign(_GAPS) * np.searchsorted(_STEPS, np.abs(_GAPS), side="right")).astype(np.uint8)
_ALLOWED = np.array([[[a in starts and b in ends for starts, ends in LINKS.values()] for b in KINDS] for a in KINDS])


class Pairs(msgspec.Struct, frozen=True):
    """Sorted by source."""

    sources: Ints
    targets: Ints
    features: NDArray[np.uint8]
    allowed: NDArray[np.bool_]  # pairs by links: whether the link can join mentions of these kinds


def kind_numbers(mentions: list[Mention]) -> Ints:
    return np.array([KINDS.index(mention.kind) for mention in mentions], dtype=np.int64)


def pairs_of(mentions: list[Mention]) -> Pairs:
    kinds = kind_numbers(mentions)
    offsets = np.array([*range(-REACH_BACK, 0), *range(1, REACH_AHEAD + 1)])
    reached = np.arange(len(mentions))[:, None] + offsets
    linkable = np.asarray(_ALLOWED.any(-1))[kinds[:, None], kinds.take(reached, mode="clip")]
    linkable &= (reached >= 0) & (reached < len(mentions))
    sources, targets = np.repeat(np.arange(len(mentions)), linkable.sum(1)), reached[linkable]
    features = _features(mentions, kinds, sources, targets)
    return Pairs(sources, targets, features, _ALLOWED[kinds[sources], kinds[targets]])


def _features(mentions: list[Mention], kinds: Ints, sources: Ints, targets: Ints) -> NDArray[np.uint8]:
    def distance(positions: Iterable[int]) -> NDArray[np.uint8]:
        at = np.fromiter(positions, dtype=np.int32)
        buckets: NDArray[np.uint8] = _BUCKETS.take(at[targets] - at[sources] - _GAPS[0], mode="clip")
        return buckets

    frequency = _frequency(mentions)
    columns = [
        distance(mention.first for mention in mentions),
        distance(mention.sentence for mention in mentions),
        distance(np.cumsum([mention.kind in CLASS_KINDS for mention in mentions])),
        distance(np.cumsum([mention.kind == "association" for mention in mentions])),
        kinds[sources] * len(KINDS) + kinds[targets],
        _shared_words(mentions, sources, targets),
        frequency[sources] * 6 + frequency[targets],
    ]
    return np.stack(columns, axis=1, dtype=np.uint8, casting="unsafe")


def _shared_words(mentions: list[Mention], sources: Ints, targets: Ints) -> Ints:
    """Bits for how the names overlap, which tells of short forms, subclasses and owners ("order number")."""
    words = [mention.key.split() or [""] for mention in mentions]
    first, last = np.split(numbered([*(w[0] for w in words), *(w[-1] for w in words)]), 2)
    length = np.array([len(w) for w in words], dtype=np.int64)
    bits = [ours[sources] == theirs[targets] for ours in (first, last) for theirs in (first, last)]
    overlap: Ints = sum((bit * 2**place for place, bit in enumerate(bits)), np.zeros_like(sources))
    longer: Ints = np.sign(length[sources] - length[targets])
    return overlap * 3 + longer + 1


def _frequency(mentions: list[Mention]) -> Ints:
    keys = numbered(mention.key for mention in mentions)
    return np.array(np.digitize(np.bincount(keys)[keys], [2, 3, 5, 8, 13]), dtype=np.int64)


def numbered(values: Iterable[Hashable]) -> Ints:
    """The same number for equal values."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], dtype=np.int64)
