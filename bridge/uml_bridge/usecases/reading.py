"""Reads documents by the grammar of stories and requirements."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from uml_bridge import uml
from uml_bridge.documents.blocks import Document, Place
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text, segmented, sentence_texts
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.matching.statements import Reading, read_statements
from uml_bridge.usecases.spelling import corrected, corrections
from uml_bridge.xmi.traces import trace_of


@dataclass(frozen=True)
class Backlog:
    """A text, and what the grammar finds in it."""

    document: Document
    text: Text
    readings: dict[int, Reading]  # by sentence
    described: set[int]  # the sentences of use-case descriptions, which are no stories
    corrections: dict[str, str]
    lexicon: Lexicon

    @cached_property
    def facts(self) -> list[Fact]:
        return [fact for reading in self.readings.values() for fact in reading.facts]

    def of_kind(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind in kinds]

    def is_explicit(self, fact: Fact) -> bool:
        return "explicit" in self.readings[fact.sentence].wordings

    def is_loose(self, fact: Fact) -> bool:
        """Whether it is neither a story nor a requirement, but prose beside described use cases."""
        return self._has_prose_beside_descriptions and "demanded" not in self.readings[fact.sentence].wordings

    @cached_property
    def _has_prose_beside_descriptions(self) -> bool:
        """In a list of goals, most sentences have one."""
        with_goals = {fact.sentence for fact in self.of_kind("use_case")}
        return bool(self.described) and 2 * len(with_goals) < len(self.text.sentences) - len(self.described)

    def sentence(self, number: int) -> str:
        return self.text.sentences[number].text.removeprefix("- ")

    def place(self, sentence: int) -> Place:
        return self.document.place_at(self.text.sentences[sentence].start)

    def trace(self, fact: Fact) -> uml.Element:
        return trace_of(self.sentence(fact.sentence), self.place(fact.sentence), fact.rule)


def read_backlog(document: Document, rulebook: Rulebook) -> Backlog:
    text = segmented(document.text, rulebook.lexicon)
    spellings = corrections(text, rulebook.lexicon)
    readings = read_statements(corrected(text, spellings), rulebook.grammar, rulebook.lexicon)
    described = set(_described(document, text, rulebook.lexicon)) if document.descriptions else set()
    readings = {number: reading for number, reading in readings.items() if number not in described}
    return Backlog(document, text, readings, described, spellings, rulebook.lexicon)


def _described(document: Document, text: Text, lexicon: Lexicon) -> Iterator[int]:
    """A description's lines lack their labels, and in Word and PDF their numbers, so the wording must tell too."""
    lines = [line for description in document.descriptions for line in description.lines]
    wordings = {_bare(sentence) for line in lines for sentence in sentence_texts(line.text, lexicon)}
    numbered = {
        (description.place.source, line)
        for description in document.descriptions
        for line in range(description.place.line or 1, description.lines[-1].place.line + 1)
    }
    for number, sentence in enumerate(text.sentences):
        place = document.place_at(sentence.start)
        endings = map(_bare, (sentence.text, sentence.text.partition(":")[2]))
        if (place.source, place.line) in numbered or not wordings.isdisjoint(filter(None, endings)):
            yield number


def _bare(sentence: str) -> str:
    return "".join(filter(str.isalpha, sentence.lower()))
