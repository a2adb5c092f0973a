"""Reads an added sentence by the grammar of plain statements, and tells what it states from what is only a default."""

import re
from functools import lru_cache

from uml_bridge import uml
from uml_bridge.decisions.finder import NotApplied
from uml_bridge.decisions.references import is_end, key_of
from uml_bridge.decisions.rewording import rewordings
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.quantities import quantities
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.modelling.understanding import Understanding, understand
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.queries import bounds

_ODD_NAME = re.compile(r"\w[+#&@%$/]|[#&@$]\w")


class SentenceModel:
    """The small model that a sentence gives on its own."""

    def __init__(self, extraction: Extraction, lexicon: Lexicon) -> None:
        self.model, self._facts, self._words = extraction.model, extraction.facts, extraction.tagged.text.words
        self._has_number = any(quantities([word.text.lower() for word in self._words], lexicon))

    def bounds(self, said: uml.Element, ours: uml.Element) -> Bounds | None:
        """What the sentence makes of our attribute's or end's bounds, if anything. "Need not" leaves the upper one."""
        if said.isAssumed or not (is_end(said) or any("count" in fact.slots for fact in self._about(said))):
            return None
        is_only_optional = bounds(said) == Bounds(0, 1) and not (self._has_number or ours.isAssumed)
        return Bounds(0, ours.upper) if is_only_optional else bounds(said)

    def types(self, attribute: uml.Element) -> bool:
        is_listed = isinstance(attribute.type, uml.Enumeration)
        return is_listed or any("type" in fact.slots for fact in self._about(attribute))

    def names(self, enumeration: uml.Element) -> bool:
        return any(key_of(fact.concept("enumeration")) == key_of(enumeration.name) for fact in self._facts)

    def _about(self, attribute: uml.Element) -> list[Fact]:
        places = {trace.start for trace in attribute.traces}
        stated = (fact for fact in self._facts if fact.kind == "attribute")
        return [fact for fact in stated if self._words[fact.anchor.first].start in places]


class SentenceReader:
    """Remembers what it has read, since a file's sentences are applied again after each change to it."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._understand = lru_cache(maxsize=2000)(self._understanding)

    def read(self, sentence: str, names: list[str]) -> SentenceModel:
        """`names` are those of the model's classes and enumerations."""
        found = self._understand(sentence, self._mentioned(sentence, names))
        if not found.is_understood:
            choices = rewordings(found.not_understood[0] if found.not_understood else "", names, self._rulebook.lexicon)
            rewording = next((one for one in choices if self._is_taken(one, names)), "")
            hint = "; 'class' and 'attribute' take names with signs" if _ODD_NAME.search(sentence) else ""
            raise NotApplied(f"this wording is not understood{hint}", rewording)
        if reason := _objection(found.extraction):
            raise NotApplied(reason)
        return SentenceModel(found.extraction, self._rulebook.lexicon)

    def _is_taken(self, sentence: str, names: list[str]) -> bool:
        found = self._understand(sentence, self._mentioned(sentence, names))
        return found.is_understood and not _objection(found.extraction)

    def _mentioned(self, sentence: str, names: list[str]) -> tuple[str, ...]:
        lexicon = self._rulebook.lexicon
        words = key_of(" ".join(name_key(word, lexicon) for word in sentence.split())) + key_of(sentence)
        return tuple(name for name in names if key_of(name_key(name, lexicon)) in words)

    def _understanding(self, sentence: str, classes: tuple[str, ...]) -> Understanding:
        return understand(sentence, self._rulebook, classes=classes)


def _objection(read: Extraction) -> str:
    if any(fact.negated for fact in read.facts):
        return "it denies something, which 'add' cannot; use 'reject'"
    if read.warnings:
        return "its numbers cannot hold, or contradict each other"
    return "" if read.model.packagedElement else "it says nothing about a class"
