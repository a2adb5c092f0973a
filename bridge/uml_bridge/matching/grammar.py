"""The grammar of plain statements: named patterns, and the rules that are their alternatives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from uml_bridge.matching.chart import PatternChoice, PatternPart, Scoped
from uml_bridge.matching.cues import Cues
from uml_bridge.matching.facts import Slots
from uml_bridge.matching.grammar_patterns import PatternParser
from uml_bridge.uml.hierarchy import reachable

SENTENCE = "sentence"


@dataclass(frozen=True)
class Parsed:
    part: PatternPart
    captures: set[str]
    references: set[str]

    @classmethod
    def by(cls, parser: PatternParser) -> "Parsed":
        return cls(parser.parse(), parser.captures, parser.references)


@dataclass(frozen=True)
class Production:
    id: str
    alternative_of: str
    pattern: Parsed
    emits: Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Grammar:
    named: dict[str, PatternPart] = field(default_factory=lambda: {SENTENCE: PatternChoice([])})
    emits: dict[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)  # by rule id
    own_captures: dict[str, set[str]] = field(default_factory=dict)  # these hide an enclosing rule's, matched or not
    slots: Slots = field(default_factory=dict)  # of the facts that it emits


def grammar_of(
    patterns: Mapping[str, Parsed], productions: list[Production], names: Iterable[str], slots: Slots
) -> Grammar:
    """`productions` are in the order in which they are tried, and before a pattern of the same name."""
    choices = {name: PatternChoice([]) for name in names}
    for rule in productions:
        choices[rule.alternative_of].parts.append(Scoped(rule.id, rule.pattern.part))
    for name, pattern in patterns.items():
        choices[name].parts.append(pattern.part)
    cues = Cues(choices)
    for choice in choices.values():
        cues.note(choice)

    def captures(rule: Production) -> set[str]:
        def used(name: str) -> set[str]:
            return (patterns[name] if name else rule.pattern).references & patterns.keys()

        return rule.pattern.captures.union(*(patterns[name].captures for name in reachable("", used)[1:]))

    return Grammar(
        {name: choice.parts[0] if len(choice.parts) == 1 else choice for name, choice in choices.items()},
        {rule.id: rule.emits for rule in productions},
        {rule.id: captures(rule) for rule in productions},
        slots,
    )
