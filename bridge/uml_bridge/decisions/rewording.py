"""Proposes plain sentences in place of one that the grammar does not understand. The caller checks each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive, is_plural, parts_of_speech, third_person
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key, noun_words
from uml_bridge.formats.english.words import amount, listed, phrase, sentence, spoken, with_article, wording
from uml_bridge.matching.quantities import quantities
from uml_bridge.uml.bounds import MANY, Bounds

MOST_WORDS = 30  # of a longer sentence, only the start is used
LONGEST_NAME = 4  # words

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+|\.\.[\d*]+)*|,")
_CLOSED = ("articles", "prepositions", "pronouns", "possessives", "modals", "be", "have", "function_words", "adverbs")


@dataclass(frozen=True)
class _Noun:
    first: int
    last: int
    text: str  # in the singular
    is_class: bool


def rewordings(text: str, names: list[str], lexicon: Lexicon) -> Iterator[str]:
    """The closest first, and the last only shows a sentence's shape. `names` are those of the model's classes."""
    words = _WORD.findall(text)[:MOST_WORDS]
    parts = _Parts(words, names, lexicon)
    if lexicon["negations"].isdisjoint(word.lower() for word in words):  # whatever is left of a denial misleads
        yield from parts.shortened()
        yield from parts.rebuilt()
    subject = parts.nouns[0].text if parts.nouns and parts.nouns[0].is_class else spoken(names[0]) if names else ""
    example = wording().examples
    yield sentence("attributes", name=subject or example["class"], items=with_article(example["attribute"]))


class _Parts:
    """The nouns, verbs and quantities of a sentence, found by the dictionary alone."""

    def __init__(self, words: list[str], names: list[str], lexicon: Lexicon) -> None:
        self._words, self._lexicon, self._lower = words, lexicon, [word.lower() for word in words]
        self._classes = {name_key(name, lexicon) for name in names}
        self._counts = list(quantities(self._lower, lexicon))
        self._counting = {at for first, last, _ in self._counts for at in range(first, last + 1)}
        self.nouns = list(self._nouns())

    def shortened(self) -> Iterator[str]:
        """Without its first or last words, or one word within. Its classes and numbers stay."""
        size, words = len(self._words), self._words
        classes = [noun for noun in self.nouns if noun.is_class]
        needed = self._counting | {
            at for noun in classes[:2] or self.nouns[:2] for at in range(noun.first, noun.last + 1)
        }
        edges = {0, size} | {noun.last + 1 for noun in self.nouns}
        starts = [at for at in range(size) if not at or self._opens_phrase(at)]
        spans = [range(start, end) for start in starts for end in edges if end - start > 2]
        adverbs = {at for at, word in enumerate(self._lower) if parts_of_speech(word) == {"ADV"}} - needed
        for span in sorted((span for span in spans if needed <= set(span)), key=lambda span: -len(span)):
            said = " ".join(words[at] for at in span if at not in adverbs).replace(" ,", ",")
            yield f"{said[:1].upper()}{said[1:]}."

    def rebuilt(self) -> Iterator[str]:
        """As `describe` would put it: a link between its two classes, or else what its class has."""
        classes = [noun for noun in self.nouns if noun.is_class]
        if len(classes) > 1:
            yield from self._links(*classes[:2])
        elif len(self.nouns) > 1:
            owner = (classes or self.nouns)[0]
            others = [noun for noun in self.nouns if noun is not owner]
            if self._bounds(others[0]).is_many and others[0].first > owner.first:
                yield from self._links(owner, others[0])
            for some in (others, others[:1]):
                yield sentence("attributes", name=owner.text, items=listed([with_article(one.text) for one in some]))

    def _links(self, source: _Noun, target: _Noun) -> Iterator[str]:
        bounds = self._bounds(target)
        counted = amount(uml.Property(lower=bounds.lower, upper=bounds.upper), target.text)
        verbs = [phrase("verb link", verb=verb, target=counted) for verb in self._verbs(source.last + 1, target.first)]
        for forward in (*verbs, phrase("unnamed link", target=counted)):
            yield sentence("one-way link", name=source.text, forward=forward)

    def _verbs(self, start: int, stop: int) -> Iterator[str]:
        """The last verb first, with the prepositions that follow it."""
        for at in reversed(range(start, stop)):
            if "VERB" in parts_of_speech(word := self._lower[at]) and not self._is_closed(at):
                rest = [one for one in self._lower[at + 1 : at + 3] if one in self._lexicon["prepositions"]]
                rest = [] if at + 1 in self._counting else rest
                is_passive = self._lower[at - 1] in self._lexicon["be"] and word != infinitive(word)
                passive = self._lexicon.tables["defaults"]["passive"]
                yield " ".join([passive, word, *rest] if is_passive else [third_person(infinitive(word)), *rest])

    def _bounds(self, noun: _Noun) -> Bounds:
        stated = (bounds for _, last, bounds in self._counts if 0 < noun.first - last <= 2)
        return next(stated, Bounds(0, MANY) if is_plural(self._lower[noun.last], self._lexicon) else Bounds(1, 1))

    def _nouns(self) -> Iterator[_Noun]:
        at = 0
        while at < len(self._words):
            stops = range(min(at + LONGEST_NAME, len(self._words)), at, -1)
            known = next((stop for stop in stops if self._is_class(at, stop)), 0)
            stop = known or self._end_of_noun(at)
            if stop > at:
                yield _Noun(
                    at, stop - 1, " ".join(noun_words(" ".join(self._lower[at:stop]), self._lexicon)), bool(known)
                )
            at = max(stop, at + 1)

    def _is_class(self, start: int, stop: int) -> bool:
        is_bare = not self._is_closed(start) and self._words[stop - 1] != ","
        return is_bare and name_key(" ".join(self._words[start:stop]), self._lexicon) in self._classes

    def _end_of_noun(self, start: int) -> int:
        """A noun that is no class counts after an article, a number or a comma, and takes no verb in."""
        before = self._lower[start - 1] if start else ","
        is_opened = before == "," or start - 1 in self._counting or self._opens_phrase(start - 1)
        stop = start
        while stop < len(self._words) and not self._is_closed(stop):
            kinds = parts_of_speech(self._lower[stop]) or {"NOUN"}
            is_verb = "VERB" in kinds and (
                self._lower[stop] != infinitive(self._lower[stop]) if stop > start else not is_opened
            )
            if "NOUN" not in kinds or is_verb or (stop > start and is_plural(self._lower[stop - 1], self._lexicon)):
                break
            stop += 1
        return stop

    def _opens_phrase(self, at: int) -> bool:
        return any(self._lower[at] in self._lexicon[name] for name in ("articles", "possessives"))

    def _is_closed(self, at: int) -> bool:
        word = self._lower[at]
        return word == "," or at in self._counting or any(word in self._lexicon[name] for name in _CLOSED)
