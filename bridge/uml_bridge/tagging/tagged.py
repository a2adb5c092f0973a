"""A text with everything that the tagger has to say about it."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from uml_bridge.english.segmentation import Text
from uml_bridge.tagging.mentions import Floats, Ints, Mention
from uml_bridge.tagging.scheme import BOUNDS, LINKS, WHOLES

PAIR_OUTPUTS = len(LINKS) + len(BOUNDS) + len(WHOLES)
NO_LINK = -30.0
LEAST_LOGIT = -9.0  # below this, a link is not worth following


class LikelyPairs(msgspec.Struct, frozen=True):
    """The pairs of mentions that one link may join."""

    rows: Ints  # of the scores
    starts: list[int]  # where each source's pairs begin
    targets: Ints
    odds: Floats


@dataclass(frozen=True, eq=False)
class Tagged:
    text: Text
    kinds: Floats  # words by kinds: probabilities, also where no mention was found
    mentions: list[Mention]
    types: Floats  # mentions by attribute types: probabilities
    sources: Ints  # the scored pairs of mentions, sorted by source
    targets: Ints
    scores: Floats  # pairs by links, bounds and wholes: logits

    def odds(self, source: int, link: str) -> list[tuple[int, float]]:
        """The mentions that `link` may lead to from `source`. Odds add up over the mentions of one concept."""
        likely = self.likely[link]
        rows = slice(likely.starts[source], likely.starts[source + 1])
        return list(zip(likely.targets[rows].tolist(), likely.odds[rows].tolist(), strict=True))

    def end_scores(self, source: int, target: int) -> tuple[Floats, Floats] | None:
        """The probabilities of BOUNDS and of WHOLES at `target`'s end, if the pair was scored."""
        start, end = self._starts[source], self._starts[source + 1]
        row = start + int(np.searchsorted(self.targets[start:end], target))
        if row == end or self.targets[row] != target:
            return None
        return self.ends(row)

    def ends(self, rows: int | Ints) -> tuple[Floats, Floats]:
        """The probabilities of BOUNDS and of WHOLES in these rows of the scores."""
        logits = self.scores[rows, len(LINKS) :]
        return softmax(logits[..., : len(BOUNDS)]), softmax(logits[..., len(BOUNDS) :])

    @cached_property
    def likely(self) -> dict[str, LikelyPairs]:
        """For each link, the pairs of mentions that it may join."""
        likely = {}
        for link, logits in zip(LINKS, self.scores.T, strict=False):
            rows = np.flatnonzero(logits > LEAST_LOGIT)
            starts = np.searchsorted(rows, self._starts).tolist()
            likely[link] = LikelyPairs(rows, starts, self.targets[rows], np.exp(logits[rows].clip(max=20)))
        return likely

    @cached_property
    def _starts(self) -> list[int]:
        starts: list[int] = np.searchsorted(self.sources, np.arange(len(self.mentions) + 1)).tolist()
        return starts


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    probabilities: Floats = powers / powers.sum(-1, keepdims=True)
    return probabilities
