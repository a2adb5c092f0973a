"""Reads documents by the grammar of stories and requirements."""

from dataclasses import dataclass
from functools import cached_property

from uml_bridge import uml
from uml_bridge.documents.blocks import Document, Place
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.matching.statements import Reading, read_statements
from uml_bridge.usecases.spelling import corrected, corrections


@dataclass(frozen=True)
class Backlog:
    """A text, and what the grammar finds in it."""

    document: Document
    text: Text
    readings: dict[int, Reading]  # by sentence
    corrections: dict[str, str]
    lexicon: Lexicon

    @cached_property
    def facts(self) -> list[Fact]:
        return [fact for reading in self.readings.values() for fact in reading.facts]

    def of_kind(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind in kinds]

    def is_explicit(self, fact: Fact) -> bool:
        return "explicit" in self.readings[fact.sentence].wordings

    def sentence(self, number: int) -> str:
        return self.text.sentences[number].text.removeprefix("- ")

    def place(self, sentence: int) -> Place:
        return self.document.place_at(self.text.sentences[sentence].start)

    def trace(self, fact: Fact) -> uml.Element:
        return trace_of(self.sentence(fact.sentence), self.place(fact.sentence), fact.rule)


def read_backlog(document: Document, text: Text, rulebook: Rulebook) -> Backlog:
    spellings = corrections(text, rulebook.lexicon)
    readings = read_statements(corrected(text, spellings), rulebook.grammar, rulebook.lexicon)
    return Backlog(document, text, readings, spellings, rulebook.lexicon)


def trace_of(sentence: str, place: Place, rule: str) -> uml.Element:
    where = {"source": place.source, "line": place.line, "page": place.page, "requirement": place.requirement}
    return uml.Trace(sentence=sentence, rule=rule, confidence=1.0, **where)
