"""Matches the grammar's patterns against one sentence.

A part gives every place where it can end, with the first way of getting there. Named patterns are remembered by
place, so matching never takes exponential time. A part is tried only at a word that it can start with.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

import msgspec

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Word
from uml_bridge.matching.quantities import quantity_at
from uml_bridge.matching.word_classes import classes_in_sentence
from uml_bridge.uml.bounds import Bounds

EARLIER = "^"  # before the name of a capture of the previous sentence
FIRST_CLAUSE = 6  # words, after which a sentence may refer to its own captures
UNREAD = "..."


class Capture(NamedTuple):
    name: str
    first: int  # within the sentence
    stop: int
    value: str = ""  # given by the pattern, in place of words


class PatternBranch(NamedTuple):
    """What one rule matched."""

    rule: str
    first: int
    stop: int
    found: "Found"


Found = tuple[Capture | PatternBranch, ...]
Ends = Mapping[int, Found]  # the preferred reading comes first

_NONE: Ends = {}

# A set of words and word classes is an integer with a bit for each, since those are quick to unite and to intersect.
ANYWHERE = -1
_bits = {"": 1}  # of all that a pattern names, and of the sentence's end


def bits_of(names: Iterable[str]) -> int:
    bits = 0
    for name in names:
        bits |= _bits.setdefault(name, 1 << len(_bits))
    return bits


@cache
def _class_bits(classes: frozenset[str], is_word: bool, is_quantity: bool) -> int:
    return bits_of([*classes, "ANY", *(["WORD"] if is_word else []), *(["QUANTITY"] if is_quantity else [])])


class PatternPart(msgspec.Struct, kw_only=True):
    opening: int = ANYWHERE  # the words and word classes that it can start with; `cues` narrows them down

    def ends(self, chart: "Chart", at: int) -> Ends:
        raise NotImplementedError


class Chart:
    """`earlier` names what the previous sentence captured."""

    def __init__(
        self, words: list[Word], named: Mapping[str, PatternPart], earlier: Container[str], lexicon: Lexicon
    ) -> None:
        self.named, self.earlier, self._lexicon, self.spelt = named, earlier, lexicon, words
        self.words = [word.text.lower().replace("’", "'") for word in words]
        self.length = len(words)
        self.known: dict[tuple[str, int], Ends] = {}
        self._quantities = [quantity_at(self.words, at, lexicon) for at in range(self.length)]
        self.compounds = self._compounds()
        self.bits = [*map(self._bits_at, range(self.length)), _bits[""]]  # for each place, all that stands there
        self.present = reduce(or_, self.bits)

    def _bits_at(self, at: int) -> int:
        word, (_, classes), (length, _) = self.words[at], self.compounds[at], self._quantities[at]
        return _bits.get(word, 0) | _class_bits(classes, word[0].isalnum(), length > 0)

    def _compounds(self) -> list[tuple[int, frozenset[str]]]:
        """For each word, where the hyphenated word that starts there ends, and its word classes."""
        stops = list(range(1, self.length + 1))
        for at in range(self.length - 3, -1, -1):
            left, hyphen, right = self.spelt[at : at + 3]
            if hyphen.text == "-" and not (hyphen.gap or right.gap) and left.text.isalnum() and right.text.isalpha():
                stops[at] = stops[at + 2]
        texts = [word.text for word in self.spelt]
        spelt = ["".join(texts[at:stop]) for at, stop in enumerate(stops)]
        return list(zip(stops, classes_in_sentence(spelt, self._lexicon), strict=True))

    def quantity(self, at: int) -> tuple[int, Bounds | None]:
        """How many words it has, and its bounds unless they are impossible."""
        return self._quantities[at]


class Words(PatternPart):
    phrases: dict[str, list[list[str]]]  # by first word, longest first

    def ends(self, chart: Chart, at: int) -> Ends:
        if at >= chart.length or chart.words[at] not in self.phrases:
            return _NONE
        phrases = self.phrases[chart.words[at]]
        return {at + len(phrase): () for phrase in phrases if chart.words[at : at + len(phrase)] == phrase}


class WordClass(PatternPart):
    name: str

    def ends(self, chart: Chart, at: int) -> Ends:
        if at >= chart.length:
            return _NONE
        stop, classes = chart.compounds[at]
        if self.name in classes:
            return {stop: ()}
        if self.name == "JOINED" and not chart.spelt[at].gap:
            return {at: ()}
        if self.name == "QUANTITY" and (length := chart.quantity(at)[0]):
            return {at + length: ()}
        return {at + 1: ()} if self.name == "ANY" or (self.name == "WORD" and chart.words[at][0].isalnum()) else _NONE


class Gap(PatternPart):
    """As few words as will do. They are left to the tagger."""

    def ends(self, chart: Chart, at: int) -> Ends:
        return {stop: (Capture(UNREAD, at, stop, UNREAD),) for stop in range(at, chart.length + 1)}


class Series(PatternPart):
    first: PatternPart
    rest: list[PatternPart]

    def ends(self, chart: Chart, at: int) -> Ends:
        reached, bits = self.first.ends(chart, at), chart.bits
        for part in self.rest:
            if not reached:
                break
            further: dict[int, Found] = {}
            for start, found in reached.items():
                if part.opening & bits[start]:
                    for stop, more in part.ends(chart, start).items():
                        if stop not in further:
                            further[stop] = found + more
            reached = further
        return reached


class PatternChoice(PatternPart):
    parts: list[PatternPart]

    def ends(self, chart: Chart, at: int) -> Ends:
        reached: dict[int, Found] = {}
        here = chart.bits[at]
        for part in self.parts:
            if part.opening & here and (ends := part.ends(chart, at)):
                for stop, found in ends.items():
                    reached.setdefault(stop, found)
        return reached


class Maybe(PatternPart):
    part: PatternPart

    def ends(self, chart: Chart, at: int) -> Ends:
        if not (self.part.opening & chart.bits[at] and (reached := self.part.ends(chart, at))):
            return {at: ()}
        return reached if at in reached else {**reached, at: ()}


class Repeat(PatternPart):
    """Any number of times, and rather more than fewer."""

    part: PatternPart

    def ends(self, chart: Chart, at: int) -> Ends:
        return self._go_on(chart, at, (), {})

    def _go_on(self, chart: Chart, start: int, found: Found, reached: dict[int, Found]) -> Ends:
        if self.part.opening & chart.bits[start]:
            for stop, more in self.part.ends(chart, start).items():
                if stop > start and stop not in reached:
                    self._go_on(chart, stop, found + more, reached)
        reached[start] = found
        return reached


class Unless(PatternPart):
    part: PatternPart

    def ends(self, chart: Chart, at: int) -> Ends:
        return _NONE if self.part.opening & chart.bits[at] and self.part.ends(chart, at) else {at: ()}


class Captured(PatternPart):
    name: str
    part: PatternPart

    def ends(self, chart: Chart, at: int) -> Ends:
        if not (reached := self.part.ends(chart, at)):
            return _NONE
        return {stop: (Capture(self.name, at, stop), *found) if stop > at else found for stop, found in reached.items()}


class Given(PatternPart):
    name: str
    value: str

    def ends(self, chart: Chart, at: int) -> Ends:
        if self.value.startswith(EARLIER) and self.value[1:] not in chart.earlier and at < FIRST_CLAUSE:
            return _NONE
        return {at: (Capture(self.name, at, at, self.value),)}


class Named(PatternPart):
    name: str

    def ends(self, chart: Chart, at: int) -> Ends:
        key = self.name, at
        if (reached := chart.known.get(key)) is None:
            chart.known[key] = _NONE  # a pattern that starts with itself must not recur for ever
            reached = chart.known[key] = chart.named[self.name].ends(chart, at)
        return reached


class Scoped(PatternPart):
    """A rule's pattern, whose captures are its own."""

    rule: str
    part: PatternPart
    cues: Sequence[int] = ()  # the sentence needs a word of each

    def ends(self, chart: Chart, at: int) -> Ends:
        if not all(map(chart.present.__and__, self.cues)) or not (reached := self.part.ends(chart, at)):
            return _NONE
        return {stop: (PatternBranch(self.rule, at, stop, found),) for stop, found in reached.items()}
