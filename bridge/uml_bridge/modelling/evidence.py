"""A text's facts, ordered for the steps that build the model, and what those steps have to tell the user."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.concepts.verdicts import Verdicts
from uml_bridge.documents.blocks import Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Sentence
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.tagging.tagged import Tagged
from uml_bridge.xmi.traces import trace_of

LONGEST_QUOTE = 600  # characters


@dataclass(frozen=True)
class NearMiss:
    """A concept that the text suggests and the model leaves out."""

    name: str
    confidence: float
    facts: list[Fact]
    is_beyond_limit: bool = False  # a class of the full model, for which the brief one has no room


class Evidence:
    def __init__(
        self,
        document: Document,
        tagged: Tagged,
        facts: list[Fact],
        verdicts: Verdicts,
        lexicon: Lexicon,
        *,
        is_plain: bool = False,
    ) -> None:
        self.is_plain = is_plain  # most of the text is in the grammar, so the model adds nothing to what it says
        self.document, self.tagged, self.verdicts, self.lexicon = document, tagged, verdicts, lexicon
        self.forced_classes: set[str] = set()  # by a rule or a word list
        denied = (fact for fact in facts if fact.negated and fact.kind in ("association", "denial"))
        self.stated_classes = {fact.concept("name") for fact in facts if fact.stated and fact.kind == "class"}
        self.denials = grouped(denied, ends_of)
        self.warnings: list[str] = []
        self._by_kind = grouped((fact for fact in facts if not fact.negated), lambda fact: fact.kind)

    def facts(self, kind: str) -> list[Fact]:
        return self._by_kind.get(kind, [])

    def chance(self, question: str, source: str | ConceptNode, target: str, facts: list[Fact]) -> float:
        """The concept network's answer on a pair, which a rule that consults no link score overrules.

        A string is the key of a class. Where the network was not asked, the facts' own confidence holds.
        """
        node = source if isinstance(source, ConceptNode) else ConceptNode("class", source)
        learned = self.verdicts.of_pair(question, node, ConceptNode("class", target))
        return max([learned or 0.0, *(fact.confidence for fact in facts if fact.declared or learned is None)])

    def default(self, name: str) -> str:
        return self.lexicon.tables["defaults"][name]

    def traces(self, facts: Iterable[Fact], confidence: float) -> list[uml.Element]:
        """One for each place in the text, in the text's order."""
        by_place = grouped(facts, lambda fact: fact.anchor.first)
        return [self._trace(surest(by_place[place]), confidence) for place in sorted(by_place)]

    def class_fact(self, key: str, trace: uml.Element) -> Fact:
        """For a class that no mention names, at the words that it was traced to."""
        words = self.tagged.text.words
        at = bisect_left(words, trace.start, key=lambda word: word.start)
        phrase = Phrase(at, at, words[at].text, concept=key)
        return Fact("class", {"name": phrase}, trace.rule, trace.confidence, words[at].sentence)

    def contradiction(self, about: str, kept: Fact, dropped: Fact) -> None:
        self.warnings.append(
            f"The text contradicts itself on {about}. Kept: {self._cited(kept)} Ignored: {self._cited(dropped)}"
        )

    def _trace(self, fact: Fact, confidence: float) -> uml.Element:
        words = self.tagged.text.words
        start, end = words[fact.anchor.first].start, words[fact.anchor.last].end
        place = self.document.place_at(start)
        return trace_of(self._sentence(fact), place, fact.rule, confidence, start=start, end=end)

    def _cited(self, fact: Fact) -> str:
        return f'"{self._sentence(fact)}" ({self.document.place_at(self.tagged.text.words[fact.anchor.first].start)}).'

    def _sentence(self, fact: Fact) -> str:
        text = self.tagged.text
        return quote_of(text.sentences[fact.sentence], text.words[fact.anchor.first].start)


def quote_of(sentence: Sentence, offset: int) -> str:
    """The sentence to quote in a trace. Of an endless one, only the part around `offset` in the text."""
    if len(sentence.text) <= LONGEST_QUOTE:
        return sentence.text
    start = max(offset - sentence.start - LONGEST_QUOTE // 2, 0)
    return ("…" if start else "") + sentence.text[start : start + LONGEST_QUOTE] + "…"


def ends_of(fact: Fact) -> frozenset[str]:
    return frozenset((fact.concept("from"), fact.concept("to")))


def surest(facts: Iterable[Fact]) -> Fact:
    return max(facts, key=lambda fact: fact.confidence)
