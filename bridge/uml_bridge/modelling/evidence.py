"""A text's facts, ordered for the steps that build the model, and what those steps have to tell the user."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from math import prod
from typing import TypeVar

from uml_bridge import uml
from uml_bridge.documents.blocks import Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.matching.facts import Fact
from uml_bridge.tagging.selector import Features, shipped_selectors
from uml_bridge.tagging.tagged import Tagged

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

LONGEST_QUOTE = 600  # characters
FEW_WORDS, LEAST_SHARE = 50, 0.35


@dataclass(frozen=True)
class NearMiss:
    """A concept that the text suggests and the model leaves out."""

    name: str
    confidence: float
    facts: list[Fact]


class Evidence:
    def __init__(self, document: Document, tagged: Tagged, facts: list[Fact], lexicon: Lexicon) -> None:
        self.document, self.tagged, self.lexicon = document, tagged, lexicon
        self.weighed: dict[str, list[tuple[Features, list[Fact]]]] = defaultdict(list)  # what the selectors learn from
        denied = (fact for fact in facts if fact.negated and fact.kind in ("association", "denial"))
        self.denials = grouped(denied, ends_of)
        self.warnings: list[str] = []
        self._by_kind = grouped((fact for fact in facts if not fact.negated), lambda fact: fact.kind)

    def facts(self, kind: str) -> list[Fact]:
        return self._by_kind.get(kind, [])

    def weigh(self, kind: str, features: Features, facts: list[Fact]) -> float:
        """How likely a candidate belongs in the model. A rule that is taken at its word needs no more evidence."""
        self.weighed[kind].append((features, facts))
        return max(
            [shipped_selectors()[kind].probability(features), *(fact.confidence for fact in facts if fact.declared)]
        )

    def threshold(self, kind: str) -> float:
        """Who writes only a sentence or two means all of it, so less evidence will do."""
        share = min(max(len(self.tagged.text.words) / FEW_WORDS, LEAST_SHARE), 1)
        return shipped_selectors()[kind].threshold * share

    def default(self, name: str) -> str:
        return self.lexicon.tables["defaults"][name]

    def traces(self, facts: Iterable[Fact], confidence: float) -> list[uml.Element]:
        """One for each place in the text, in the text's order."""
        by_place = grouped(facts, lambda fact: fact.anchor.first)
        return [self._trace(surest(by_place[place]), confidence) for place in sorted(by_place)]

    def contradiction(self, about: str, kept: Fact, dropped: Fact) -> None:
        self.warnings.append(
            f"The text contradicts itself on {about}. Kept: {self._cited(kept)} Ignored: {self._cited(dropped)}"
        )

    def _trace(self, fact: Fact, confidence: float) -> uml.Element:
        words = self.tagged.text.words
        start, end = words[fact.anchor.first].start, words[fact.anchor.last].end
        place = self.document.place_at(start)
        return uml.Trace(
            sentence=self._sentence(fact),
            rule=fact.rule,
            confidence=float(confidence),
            start=start,
            end=end,
            source=place.source,
            line=place.line,
            page=place.page,
            requirement=place.requirement,
        )

    def _cited(self, fact: Fact) -> str:
        return f'"{self._sentence(fact)}" ({self.document.place_at(self.tagged.text.words[fact.anchor.first].start)}).'

    def _sentence(self, fact: Fact) -> str:
        """Of an endless sentence, only the part around the fact."""
        sentence = self.tagged.text.sentences[fact.sentence]
        if len(sentence.text) <= LONGEST_QUOTE:
            return sentence.text
        start = max(self.tagged.text.words[fact.anchor.first].start - sentence.start - LONGEST_QUOTE // 2, 0)
        return "…" * bool(start) + sentence.text[start : start + LONGEST_QUOTE] + "…"


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def ends_of(fact: Fact) -> frozenset[str]:
    return frozenset((fact.concept("from"), fact.concept("to")))


def surest(facts: Iterable[Fact]) -> Fact:
    return max(facts, key=lambda fact: fact.confidence)


def any_of(chances: Iterable[float]) -> float:
    """The probability that at least one of independent things holds."""
    return 1 - prod(1 - chance for chance in chances)
