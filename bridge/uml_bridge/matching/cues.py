"""Finds the words that a pattern can start with, and those without which it cannot match.

With these, most parts of the grammar are never tried on most words.
"""

from collections.abc import Mapping

import msgspec

from uml_bridge.matching import chart
from uml_bridge.matching.chart import ANYWHERE, PatternPart, bits_of


class Cue(msgspec.Struct):
    """A sentence must have one of these words."""

    words: int  # as bits
    shortest: int  # letters; long words are rare, so they rule out most


class Needs(msgspec.Struct):
    first: int  # the words and word classes that a match of at least one word can start with, as bits
    may_be_empty: bool
    cues: list[Cue]


_NO_WORDS, _UNKNOWN = Needs(0, True, []), Needs(ANYWHERE, True, [])


class Cues:
    def __init__(self, named: Mapping[str, PatternPart]) -> None:
        self._named = named
        self._known: dict[int, Needs] = {}  # by the id of a part, as patterns share their words

    def note(self, part: PatternPart) -> Needs:
        """Sets the `opening` of `part` and of all within it, and the `cues` of rules."""
        if (needs := self._known.get(id(part))) is None:
            self._known[id(part)] = _UNKNOWN  # for a pattern that refers to itself
            needs = self._known[id(part)] = self._needs(part)
            part.opening = ANYWHERE if needs.may_be_empty else needs.first
        return needs

    def _needs(self, part: PatternPart) -> Needs:
        if isinstance(part, chart.Series):
            return _in_a_row([self.note(part.first), *map(self.note, part.rest)])
        if isinstance(part, chart.Named):
            return self.note(self._named[part.name])
        if isinstance(part, chart.PatternChoice):
            return _any_of(list(map(self.note, part.parts)))
        if isinstance(part, (chart.Maybe, chart.Repeat)):
            return Needs(self.note(part.part).first, True, [])
        if isinstance(part, chart.Words):
            words = bits_of(part.phrases)
            return Needs(words, False, [Cue(words, min(map(len, part.phrases), default=0))])
        if isinstance(part, chart.Captured):
            return self.note(part.part)
        if isinstance(part, chart.WordClass):
            return _NO_WORDS if part.name == "JOINED" else Needs(bits_of([part.name]), False, [])
        if isinstance(part, chart.Unless):
            self.note(part.part)
            return Needs(0, True, self.note(part.part.part).cues) if isinstance(part.part, chart.Unless) else _NO_WORDS
        if isinstance(part, chart.Scoped):
            needs = self.note(part.part)
            part.cues = [cue.words for cue in needs.cues]
            return needs
        return _NO_WORDS if isinstance(part, chart.Given) else _UNKNOWN


def _in_a_row(parts: list[Needs]) -> Needs:
    row = Needs(0, True, [])
    for part in parts:
        if row.may_be_empty:
            row.first |= part.first
            row.may_be_empty = part.may_be_empty
        row.cues += part.cues
    return row


def _any_of(alternatives: list[Needs]) -> Needs:
    """Its one cue joins the rarest of each alternative."""
    first, words, shortest = 0, 0, []
    for one in alternatives:
        first |= one.first
        if one.cues:
            rarest = max(one.cues, key=_length)
            words |= rarest.words
            shortest.append(rarest.shortest)
    cues = [Cue(words, min(shortest, default=0))] if len(shortest) == len(alternatives) else []
    return Needs(first, any(one.may_be_empty for one in alternatives), cues)


def _length(cue: Cue) -> int:
    return cue.shortest
