"""Follows and tests the tagger's link scores for a rule."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from uml_bridge.matching.facts import Phrase
from uml_bridge.matching.rulebook import LinkTest
from uml_bridge.tagging.tagged import Tagged

Binding = dict[str, Phrase]

# These links always lead somewhere, so the best of several weak candidates is still likely.
_REQUIRED = ("owner", "subject", "object")


class LinkFollower:
    def __init__(self, tagged: Tagged, phrases: list[Phrase]) -> None:
        self._tagged, self._phrases = tagged, phrases
        self._candidates = lru_cache(maxsize=512)(self._ranked)  # the rules of one sentence ask again and again

    def follow(self, tests: list[LinkTest], binding: Binding) -> Iterator[tuple[Binding, float]]:
        """Each way to meet all `tests`, with its probability."""
        if not tests:
            yield binding, 1.0
            return
        test, *rest = tests
        found = self._candidates(binding[test.source].mention, test.link) if test.source in binding else []
        if wanted := binding.get(test.target):
            found = [(wanted, chance) for phrase, chance in found if _referent(phrase) == _referent(wanted)]
        found = [(phrase, chance) for phrase, chance in found if chance > test.least]
        if test.optional and not found:
            yield from self.follow(rest, binding)
        for phrase, chance in found[:1] if test.optional else found:
            for complete, further in self.follow(rest, {**binding, test.target: phrase}):
                yield complete, further * (1 if test.optional else chance)

    def _ranked(self, source: int | None, link: str) -> list[tuple[Phrase, float]]:
        """For each concept, and each role that it plays, its likeliest mention; likeliest first."""
        odds: dict[str | int | None, float] = defaultdict(float)
        best: dict[tuple[str | int | None, str], Phrase] = {}
        scored = [] if source is None else self._tagged.odds(source, link)
        for target, value in sorted(scored, key=lambda item: -item[1]):
            phrase = self._phrases[target]
            referent = _referent(phrase)
            if referent not in odds or (phrase.kind == "role" and link == "object" and value > 1):
                best.setdefault((referent, phrase.text if phrase.kind == "role" else ""), phrase)
            odds[referent] += value
        total = sum(odds.values()) + 0.05 if link in _REQUIRED else float("inf")
        found = [(phrase, odds[referent] / min(total, 1 + odds[referent])) for (referent, _), phrase in best.items()]
        return sorted(found, key=lambda item: -item[1])


def _referent(phrase: Phrase) -> str | int | None:
    return phrase.concept or phrase.mention
