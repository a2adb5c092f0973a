"""Proposes plain sentences in place of one that the grammar does not understand. The caller checks each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise, takewhile

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive, is_plural, parts_of_speech, third_person
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key, noun_words
from uml_bridge.formats.english.words import (
    amount,
    is_participle,
    listed,
    phrase,
    sentence,
    spoken,
    with_article,
    wording,
)
from uml_bridge.matching.quantities import quantities
from uml_bridge.uml.bounds import MANY, Bounds

MOST_WORDS = 30  # of a longer sentence, only the start is used
LONGEST_NAME = 4  # words

_WORD = re.compile(r"[^\W_]+(?:['&/-][^\W_]+|\.\.[\d*]+)*[+#]*|,")
_MEMBER = re.compile(r"(?P<owner>\w+)\.(?P<name>\w+)\s*(?::\s*(?P<type>\w+))?\.?")  # Order.total: Real
_CLOSED = (
    "articles",
    "prepositions",
    "pronouns",
    "possessives",
    "modals",
    "be",
    "have",
    "function_words",
    "adverbs",
    "universal",
    "no_names",
    "fillers",
)


@dataclass(frozen=True)
class _Noun:
    first: int
    last: int
    text: str  # in the singular
    is_class: bool


def rewordings(text: str, names: list[str], lexicon: Lexicon) -> Iterator[str]:
    """The closest first; there may be none. `names` are those of the model's classes."""
    words = _WORD.findall(text.replace("’", "'"))[:MOST_WORDS]
    parts = _Parts(words, names, lexicon)
    if member := _MEMBER.fullmatch(text.strip()):
        owner, attribute = spoken(member["owner"]), with_article(spoken(member["name"]))
        if member["type"]:
            yield wording().examples["typed"].format(name=owner, attribute=attribute, type=member["type"])
        yield sentence("attributes", name=owner, items=attribute)
    is_denial = any(word.lower() in lexicon["negations"] or word[-3:] in lexicon["negations"] for word in words)
    if not is_denial:  # whatever is left of a denial misleads
        yield from chain(parts.as_link(), parts.shortened(), parts.as_flag(), parts.as_attributes())


def example_sentence() -> str:
    """One that only shows a plain statement's shape."""
    example = wording().examples
    return sentence("attributes", name=example["class"], items=with_article(example["attribute"]))


class _Parts:
    """The nouns, verbs and quantities of a sentence, found by the dictionary alone."""

    def __init__(self, words: list[str], names: list[str], lexicon: Lexicon) -> None:
        self._words, self._lexicon, self._lower = words, lexicon, [word.lower() for word in words]
        self._classes = {name_key(name, lexicon) for name in names}
        self._counts = list(quantities(self._lower, lexicon))
        self._counting = {at for first, last, _ in self._counts for at in range(first, last + 1)}
        self.nouns = list(self._nouns())

    def shortened(self) -> Iterator[str]:
        """Without its first or last words, or its adverbs. Its classes and numbers stay."""
        size, words = len(self._words), self._words
        classes = [noun for noun in self.nouns if noun.is_class]
        needed = self._counting | {
            at for noun in classes[:2] or self.nouns[:2] for at in range(noun.first, noun.last + 1)
        }
        edges = {size} | {
            noun.last + 1 for noun in self.nouns if noun.last + 1 < size and self._is_closed(noun.last + 1)
        }
        starts = [at for at in range(size) if not at or (self._opens_phrase(at) and not self._is_preposition(at - 1))]
        spans = [range(start, end) for start in starts for end in edges if end - start > 2]
        adverbs = {at for at, word in enumerate(self._lower) if parts_of_speech(word) == {"ADV"}} - needed
        for span in sorted((span for span in spans if needed <= set(span)), key=lambda span: -len(span)):
            said = " ".join(words[at] for at in span if at not in adverbs).replace(" ,", ",").strip(" ,")
            yield f"{said[:1].upper()}{said[1:]}."

    def as_link(self) -> Iterator[str]:
        """As `describe` would put it, where it names two classes, or counts something."""
        classes = [noun for noun in self.nouns if noun.is_class]
        counted = [noun for noun in self.nouns[1:] if self._stated_bounds(noun) or self._is_plural_object(noun)]
        if len(ends := classes if len(classes) > 1 else [*self.nouns[:1], *counted]) < 2:
            return
        source, target = ends[:2]
        verbs, bounds = list(self._verbs(source.last + 1, target.first)), self._bounds(target)
        if self._lower[source.last + 1] in self._lexicon["be"] and not any(" " in verb for verb in verbs):
            yield sentence("kind of", a_name=with_article(source.text), parent=target.text)
        many = amount(uml.Property(lower=bounds.lower, upper=bounds.upper), target.text)
        for forward in (
            *(phrase("verb link", verb=verb, target=many) for verb in verbs),
            phrase("unnamed link", target=many),
        ):
            yield sentence("one-way link", name=source.text, forward=forward)

    def as_flag(self) -> Iterator[str]:
        """Where a class is said to be something, and no more."""
        if len(self._lower) < 3 or not (self.nouns and self.nouns[0].is_class):
            return
        *_, verb, state = self._lower
        is_state = "ADJ" in parts_of_speech(state) or is_participle(state)
        if is_state and verb in self._lexicon["be"]:
            yield wording().examples["flag"].format(name=self.nouns[0].text, state=state)

    def as_attributes(self) -> Iterator[str]:
        """The first other noun, and those listed with it, as what its class has. A lone new noun is a class."""
        owner = next((noun for noun in self.nouns if noun.is_class), next(iter(self.nouns), None))
        others = [noun for noun in self.nouns if noun is not owner and self._may_be_attribute(noun)]
        if owner and others and (owner.is_class or self._is_english(owner)):
            listed_too = takewhile(lambda pair: self._are_listed(*pair), pairwise(others))
            items = [with_article(noun.text) for noun in (others[0], *(second for _, second in listed_too))]
            yield sentence("attributes", name=owner.text, items=listed(items))
        elif owner and not owner.is_class and len(self.nouns) == 1:
            yield wording().examples["new class"].format(name=owner.text.capitalize())

    def _is_english(self, noun: _Noun) -> bool:
        return all(parts_of_speech(word) for word in self._lower[noun.first : noun.last + 1])

    def _may_be_attribute(self, noun: _Noun) -> bool:
        """An unknown word needs an article, and "30 minutes" is an attribute's value."""
        is_value = self._lower[noun.last] in self._lexicon["units"] and self._stated_bounds(noun)
        return not is_value and (self._is_english(noun) or self._opens_phrase(noun.first - 1))

    def _is_plural_object(self, noun: _Noun) -> bool:
        """As in "are treated with drugs"."""
        is_after_verb = self._is_preposition(noun.first - 1) and is_participle(self._lower[noun.first - 2])
        return is_after_verb and is_plural(self._lower[noun.last], self._lexicon)

    def _are_listed(self, first: _Noun, second: _Noun) -> bool:
        between = range(first.last + 1, second.first)
        return all(self._is_closed(at) and not self._is_preposition(at) for at in between)

    def _verbs(self, start: int, stop: int) -> Iterator[str]:
        """Each with the preposition that follows it. Those of an aside between commas do not count."""
        for at in range(start, stop):
            if at + 2 < stop and self._is_preposition(at + 1) and self._is_infinitive(at + 2):
                continue  # "wants to hire"
            word, is_aside = self._lower[at], "," in self._lower[start:at] and "," in self._lower[at:stop]
            kinds = parts_of_speech(word)
            if "VERB" in kinds and "ADV" not in kinds and not (self._is_closed(at) or is_aside):
                after = takewhile(lambda on: self._is_preposition(on) and on not in self._counting, range(at + 1, stop))
                rest = [self._lower[on] for on in after][-1:]  # "signed off by" is read only as "signed by"
                if rest and is_participle(word):
                    yield " ".join([self._lexicon.tables["defaults"]["passive"], word, *rest])
                elif self._lower[at - 1] not in self._lexicon["be"]:
                    yield " ".join([third_person(infinitive(word)), *rest])

    def _is_infinitive(self, at: int) -> bool:
        word = self._lower[at]
        return "VERB" in parts_of_speech(word) and word == infinitive(word) and not self._is_closed(at)

    def _stated_bounds(self, noun: _Noun) -> Bounds | None:
        return next((bounds for _, last, bounds in self._counts if 0 < noun.first - last <= 2), None)

    def _is_preposition(self, at: int) -> bool:
        return any(self._lower[at] in self._lexicon[name] for name in ("prepositions", "particles"))

    def _bounds(self, noun: _Noun) -> Bounds:
        is_many = is_plural(self._lower[noun.last], self._lexicon)
        return self._stated_bounds(noun) or (Bounds(0, MANY) if is_many else Bounds(1, 1))

    def _nouns(self) -> Iterator[_Noun]:
        at = 0
        while at < len(self._words):
            stops = range(min(at + LONGEST_NAME, len(self._words)), at, -1)
            known = next((stop for stop in stops if self._is_class(at, stop)), 0)
            stop = known or self._end_of_noun(at)
            if stop > at:
                singular = noun_words(" ".join(self._words[at:stop]), self._lexicon)
                yield _Noun(at, stop - 1, " ".join(singular).lower(), bool(known))
            at = max(stop, at + 1)

    def _is_class(self, start: int, stop: int) -> bool:
        is_bare = not self._is_closed(start) and self._words[stop - 1] != ","
        return is_bare and name_key(" ".join(self._words[start:stop]), self._lexicon) in self._classes

    def _end_of_noun(self, start: int) -> int:
        """A word that could be a verb counts after an article, a number or a comma, in a compound, and at the end."""
        stop, size = start, len(self._words)
        is_opened = not start or self._words[start - 1] == "," or start - 1 in self._counting
        is_opened = is_opened or self._opens_phrase(start - 1) or start == size - 1
        while stop < size and not self._is_closed(stop):
            kinds = parts_of_speech(word := self._lower[stop]) or {"NOUN"}
            if not start and stop and self._is_class(stop, stop + 1):
                return start  # an order: "Link Driver to Van"
            is_verb = "VERB" in kinds and (word != infinitive(word) if stop > start else not is_opened)
            if "NOUN" not in kinds or is_verb or (stop > start and is_plural(self._lower[stop - 1], self._lexicon)):
                break
            stop += 1
        return stop

    def _opens_phrase(self, at: int) -> bool:
        return any(self._lower[at] in self._lexicon[name] for name in ("articles", "possessives", "universal"))

    def _is_closed(self, at: int) -> bool:
        word = self._lower[at]
        return word == "," or at in self._counting or any(word in self._lexicon[name] for name in _CLOSED)
