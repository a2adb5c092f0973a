"""Reads an added sentence by the grammar of plain statements, and tells what it states from what is only a default."""

import re
from collections.abc import Iterator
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
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.queries import bounds

_ODD_NAME = re.compile(r"\w[+#&@%$/]|[#&@$]\w")


class SentenceModel:
    """The small model that a sentence gives on its own."""

    def __init__(self, extraction: Extraction, lexicon: Lexicon) -> None:
        self.model, self._facts, self._words = extraction.model, extraction.facts, extraction.tagged.text.words
        lower = [word.text.lower() for word in self._words]
        counts = [(" ".join(lower[first : last + 1]), found) for first, last, found in quantities(lower, lexicon)]
        self._has_number = bool(counts)
        self._open = {found for words, found in counts if words.startswith(tuple(lexicon["open_quantities"]))}

    def bounds(self, said: uml.Element, ours: uml.Element) -> Bounds | None:
        """What the sentence makes of our attribute's or end's bounds, if anything. "Need not" leaves the upper one."""
        if said.isAssumed or not (is_end(said) or any("count" in fact.slots for fact in self._about(said))):
            return None
        is_only_optional = bounds(said) == Bounds(0, 1) and not (self._has_number or ours.isAssumed)
        if is_only_optional:
            return Bounds(0, ours.upper)
        return _completed(bounds(said), ours) if bounds(said) in self._open else bounds(said)

    def types(self, attribute: uml.Element) -> bool:
        is_listed = isinstance(attribute.type, uml.Enumeration)
        return is_listed or any("type" in fact.slots for fact in self._about(attribute))

    def names(self, enumeration: uml.Element) -> bool:
        return any(key_of(fact.concept("enumeration")) == key_of(enumeration.name) for fact in self._facts)

    def _about(self, attribute: uml.Element) -> list[Fact]:
        places = {trace.start for trace in attribute.traces}
        stated = (fact for fact in self._facts if fact.kind == "attribute")
        return [fact for fact in stated if self._words[fact.anchor.first].start in places]


def _completed(said: Bounds, ours: uml.Element) -> Bounds:
    """ "At most ten" makes a stated 1..* into 1..10. A guess gives way whole, as do bounds that are contradicted."""
    if ours.isAssumed or not (said.is_many and bounds(ours).is_many):
        return said
    own = Bounds(ours.lower if said.lower == 0 else 0, ours.upper if said.upper == MANY else MANY)
    return said.intersection(own) or said


class NotUnderstood(NotApplied):
    """The grammar cannot read a sentence, though it may read one of `SentenceReader.rewordings`."""


class SentenceReader:
    """Remembers what it has read, since a file's sentences are applied again after each change to it."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._understand = lru_cache(maxsize=2000)(self._understanding)

    def read(self, sentence: str, names: list[str]) -> SentenceModel:
        """`names` are those of the model's classes and enumerations."""
        found = self._understand(sentence, self._mentioned(sentence, names))
        if not found.is_understood:
            for cue, kind in self._rulebook.lexicon.tables["decision_cues"].items():
                if cue in f"^{sentence.lower()}":
                    raise NotApplied(f"a sentence cannot do this; use '{kind}'")
            hint = "; 'class' and 'attribute' take names with signs" if _ODD_NAME.search(sentence) else ""
            raise NotUnderstood(f"this wording is not understood{hint}")
        if reason := _objection(found.extraction):
            raise NotApplied(reason)
        return SentenceModel(found.extraction, self._rulebook.lexicon)

    def rewordings(self, text: str, names: list[str]) -> Iterator[str]:
        """`text` with its first unread sentence in other words, and without any further unread one."""
        unread = self._understand(text, self._mentioned(text, names)).not_understood
        before, first, after = text.partition(unread[0]) if unread else ("", text, "")
        for other in unread[1:]:
            after = after.replace(other, "")
        for one in rewordings(first, names, self._rulebook.lexicon):
            yield " ".join(f"{before} {one} {after}".split())

    def _mentioned(self, sentence: str, names: list[str]) -> tuple[str, ...]:
        lexicon = self._rulebook.lexicon
        words = key_of(" ".join(name_key(word, lexicon) for word in sentence.split())) + key_of(sentence)
        return tuple(name for name in names if key_of(name_key(name, lexicon)) in words)

    def _understanding(self, sentence: str, classes: tuple[str, ...]) -> Understanding:
        return understand(sentence, self._rulebook, classes=classes, in_doubt="attribute")


def _objection(read: Extraction) -> str:
    if any(fact.negated for fact in read.facts):
        return "it denies something, which 'add' cannot; use 'reject'"
    if read.warnings:
        return "its numbers cannot hold, or contradict each other"
    return "" if read.model.packagedElement else "it says nothing about a class"
