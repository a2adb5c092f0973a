"""The grammar of plain statements: named patterns, and the rules that are their alternatives."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property

import msgspec

from uml_bridge.english.lexicon import Lexicon, shipped_lexicon
from uml_bridge.matching.chart import PatternChoice, PatternPart, Scoped
from uml_bridge.matching.cues import Cues
from uml_bridge.matching.facts import Slots
from uml_bridge.matching.grammar_patterns import PatternParser
from uml_bridge.uml.hierarchy import reachable

SENTENCE = "sentence"


class Parsed(msgspec.Struct, frozen=True):
    part: PatternPart
    captures: set[str]
    references: set[str]

    @classmethod
    def by(cls, parser: PatternParser) -> "Parsed":
        return cls(parser.parse(), parser.captures, parser.references)


class Production(msgspec.Struct, frozen=True):
    id: str
    alternative_of: str
    pattern: Parsed
    emits: Mapping[str, Mapping[str, str]]


class ParsedGrammar(msgspec.Struct, frozen=True):
    names: Collection[str] = (SENTENCE,)
    patterns: Mapping[str, Parsed] = {}
    productions: list[Production] = []  # as they are tried, which is before a pattern of the same name
    slots: Slots = {}


class Grammar:
    """It is parsed when it is first used, so that the tagger can start before. `lexicon` has its word lists."""

    def __init__(self, parse: Callable[[], ParsedGrammar] = ParsedGrammar, lexicon: Lexicon | None = None) -> None:
        self.parsed, self.lexicon = cache(parse), lexicon or shipped_lexicon()

    @cached_property
    def named(self) -> dict[str, PatternPart]:
        choices = {name: PatternChoice([]) for name in self.parsed().names}
        for rule in self.parsed().productions:
            choices[rule.alternative_of].parts.append(Scoped(rule.id, rule.pattern.part))
        for name, pattern in self.parsed().patterns.items():
            choices[name].parts.append(pattern.part)
        cues = Cues(choices)
        for choice in choices.values():
            cues.note(choice)
        return {name: choice.parts[0] if len(choice.parts) == 1 else choice for name, choice in choices.items()}

    @property
    def slots(self) -> Slots:
        """Of the facts that it emits."""
        return self.parsed().slots

    @cached_property
    def emits(self) -> dict[str, Mapping[str, Mapping[str, str]]]:
        """By rule id."""
        return {rule.id: rule.emits for rule in self.parsed().productions}

    @cached_property
    def own_captures(self) -> dict[str, set[str]]:
        """By rule id. These hide an enclosing rule's, matched or not."""
        return {rule.id: _captures(rule.pattern, self.parsed().patterns) for rule in self.parsed().productions}


def _captures(pattern: Parsed, named: Mapping[str, Parsed]) -> set[str]:
    def used(name: str) -> set[str]:
        return (named[name] if name else pattern).references & named.keys()

    return pattern.captures.union(*(named[name].captures for name in reachable("", used)[1:]))
