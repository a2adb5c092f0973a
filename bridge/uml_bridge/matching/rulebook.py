"""Loads and checks the shipped rules, then a user's additions, overrides and disabled ids."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from uml_bridge.english.lexicon import WORDS_FILE, Lexicon, WordFile, shipped_lexicon
from uml_bridge.errors import RuleError, nearest
from uml_bridge.files.shipped import is_shipped, shipped
from uml_bridge.files.yaml import Keys, YamlFile
from uml_bridge.matching.grammar import SENTENCE, Grammar, Parsed, ParsedGrammar, Production
from uml_bridge.matching.grammar_patterns import PatternParser
from uml_bridge.matching.patterns import CLASS_RULES, OPERATORS, STATEMENTS, Atom, Dialect, PatternError, parse_pattern
from uml_bridge.tagging.scheme import TYPES, WHOLES
from uml_bridge.uml.bounds import Bounds

FORMAT_VERSIONS = (1, 2)  # the second adds `patterns` and `statements`
STEPS_FILE = "steps.yaml"
USER_PRIORITY = 100  # above every shipped rule

_LINK = re.compile(r"\$(\w+) +(\w+) +\$(\w+)(\?)?(?: *> *(\d?\.?\d+))?")
_CHOICES = {"type": TYPES, "kind": WHOLES}


class Example(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    gives: str | list[str]


class _RuleEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    match: str
    emit: Literal["nothing"] | dict[str, dict[str, str | int]]
    links: list[str] = []
    about: str = ""
    priority: int = USER_PRIORITY
    confidence: float | None = None
    examples: list[Example] = []


class _StatementEntry(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    match: str
    emit: dict[str, dict[str, str | int]] = {}
    alternative_of: str = msgspec.field(name="as", default=SENTENCE)
    about: str = ""
    examples: list[Example] = []


class _RuleFile(WordFile, forbid_unknown_fields=True):
    rules: list[_RuleEntry] = []  # noqa: RUF012 - msgspec copies defaults
    operators: list[_RuleEntry] = []  # noqa: RUF012
    patterns: dict[str, str] = {}  # noqa: RUF012
    statements: list[_StatementEntry] = []  # noqa: RUF012
    disable: list[str] = []  # noqa: RUF012
    command: Literal["convert", "usecases"] = msgspec.field(name="for", default="convert")

    def entries(self) -> Iterator[tuple[_RuleEntry, Dialect, Keys]]:
        for dialect, entries in ((CLASS_RULES, self.rules), (OPERATORS, self.operators)):
            yield from ((entry, dialect, (dialect.section, at)) for at, entry in enumerate(entries))


class LinkTest(msgspec.Struct, frozen=True):
    """Tests the tagger's score from `source` to `target`, or finds `target` where the pattern did not capture it."""

    source: str
    link: str
    target: str
    optional: bool
    least: float


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    about: str
    pattern: str
    atoms: list[Atom]
    links: list[LinkTest]
    emits: dict[str, dict[str, str]]  # empty for a rule that only keeps others from its words
    priority: int
    confidence: float | None
    examples: list[Example]
    file: Path
    dialect: Dialect = CLASS_RULES

    @property
    def is_shipped(self) -> bool:
        return is_shipped(self.file)


@dataclass(frozen=True)
class Rulebook:
    rules: list[Rule]
    lexicon: Lexicon
    operators: list[Rule] = field(default_factory=list)
    statements: list[Rule] = field(default_factory=list)  # those of `grammar`, to list and to test
    grammar: Grammar = field(default_factory=Grammar)


def load_rulebook(paths: Iterable[Path] = (), *, with_operators: bool = False) -> Rulebook:
    """The shipped operators are read only where they are asked for, or where a user's file may refer to them."""
    theirs = [file for path in paths for file in _yaml_files(path)]
    unread = [WORDS_FILE] if with_operators or theirs else [WORDS_FILE, "descriptions.yaml", STEPS_FILE]
    ours = [path for path in _yaml_files(shipped("rules")) if path.name not in unread]
    files = [YamlFile(path, RuleError) for path in (*ours, *theirs)]
    contents = {file: content for file in files if (content := file.load(_RuleFile)).command == "convert"}
    lexicon = _lexicon(contents, shipped_lexicon())
    rules: dict[str, Rule] = {}
    for file, content in contents.items():
        for entry, dialect, keys in content.entries():
            if entry.id in rules and rules[entry.id].dialect is not dialect:
                cause = f"the id '{entry.id}' is taken under '{rules[entry.id].dialect.section}'."
                raise file.error([*keys, "id"], cause, hint="Choose another.")
            rules[entry.id] = _rule(entry, dialect, file, keys, lexicon)
    _check_word_lists(contents, shipped_lexicon())
    ids = {*rules, *(entry.id for content in contents.values() for entry in content.statements)}
    ids |= lexicon["former_rules"]
    disabled = {name for file, content in contents.items() for name in _disabled(file, content, ids)}
    enabled = [rule for rule in rules.values() if rule.id not in disabled]
    operators = [rule for rule in enabled if rule.dialect is OPERATORS]
    class_rules = [rule for rule in enabled if rule.dialect is CLASS_RULES]
    return Rulebook(class_rules, lexicon, operators, *_grammar(contents, disabled, lexicon, STATEMENTS))


def load_grammar(command: str, dialect: Dialect, paths: Iterable[Path], lexicon: Lexicon) -> Rulebook:
    """The statements of a command that has its own: those in `rules/COMMAND`, and in the files `for` it."""
    files = [YamlFile(file, RuleError) for path in (shipped("rules") / command, *paths) for file in _yaml_files(path)]
    contents = {file: content for file in files if (content := file.load(_RuleFile)).command == command}
    for file, content in contents.items():
        for _, other, keys in content.entries():
            raise file.error(keys, f"{command} reads no {other.section}.", hint="Write them as statements.")
    extended = _lexicon(contents, lexicon)
    _check_word_lists(contents, lexicon)
    ids = {entry.id for content in contents.values() for entry in content.statements}
    disabled = {name for file, content in contents.items() for name in _disabled(file, content, ids)}
    return Rulebook([], extended, [], *_grammar(contents, disabled, extended, dialect))


def _lexicon(contents: dict[YamlFile, _RuleFile], lexicon: Lexicon) -> Lexicon:
    for file, content in contents.items():
        _check_head(file, content, lexicon)
        lexicon = lexicon.extended(content.words, content.tables) if content.words or content.tables else lexicon
    return lexicon


def _grammar(
    contents: dict[YamlFile, _RuleFile], disabled: set[str], lexicon: Lexicon, dialect: Dialect
) -> tuple[list[Rule], Grammar]:
    """A user's statements are tried before ours. One with the id of ours takes its place."""
    entries: dict[str, tuple[_StatementEntry, YamlFile, Keys]] = {
        entry.id: (entry, file, (STATEMENTS.section, at))
        for file, content in contents.items()
        for at, entry in enumerate(content.statements)
    }
    ours = {entry.id for file in contents if is_shipped(file.path) for entry in contents[file].statements}
    enabled = [entries[name] for name in sorted(entries, key=ours.__contains__) if name not in disabled]
    rules = [
        Rule(
            entry.id, entry.about, entry.match, [], [], _emits(entry.emit), 0, None, entry.examples, file.path, dialect
        )
        for entry, file, _ in enabled
    ]
    grammar = Grammar(partial(_parsed_grammar, contents, entries, rules, lexicon, dialect), lexicon)
    if not all(is_shipped(file.path) for file in contents):
        grammar.parsed()  # a user's fault is reported before any work is done
    return rules, grammar


def _parsed_grammar(
    contents: dict[YamlFile, _RuleFile],
    entries: dict[str, tuple[_StatementEntry, YamlFile, Keys]],
    rules: list[Rule],
    lexicon: Lexicon,
    dialect: Dialect,
) -> ParsedGrammar:
    names = {SENTENCE, *(entry.alternative_of for entry, _, _ in entries.values())}
    names.update(name for content in contents.values() for name in content.patterns)

    def parsed(pattern: str, file: YamlFile, keys: Keys) -> Parsed:
        try:
            return Parsed.by(PatternParser(pattern, names, lexicon))
        except PatternError as error:
            raise file.error(keys, str(error), hint=error.hint, offset=error.offset) from None

    patterns = {
        name: parsed(pattern, file, ["patterns", name])
        for file, content in contents.items()
        for name, pattern in content.patterns.items()
    }
    matches = {name: parsed(entry.match, file, [*keys, "match"]) for name, (entry, file, keys) in entries.items()}
    captures = {name for found in (*patterns.values(), *matches.values()) for name in found.captures}
    productions = []
    for rule in rules:
        entry, file, keys = entries[rule.id]
        _check_emits(rule.emits, captures, dialect, file, keys)
        productions.append(Production(rule.id, entry.alternative_of, matches[rule.id], rule.emits))
    return ParsedGrammar(names, patterns, productions, dialect.slots)


def _yaml_files(path: Path) -> list[Path]:
    files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if os.path.isdir(path) else [path]  # noqa: PTH112 - it never raises
    if not files:
        raise RuleError(f"{path} holds no rule file (*.yaml).")
    return files


def _check_head(file: YamlFile, content: _RuleFile, lexicon: Lexicon) -> None:
    if content.version not in FORMAT_VERSIONS:
        raise file.error(["version"], f"this release reads rule formats 1 and 2, not {content.version}.")
    for name in () if is_shipped(file.path) else content.tables.keys() - lexicon.tables.keys():
        raise file.error(["tables", name], f"there is no table '{name}'.", hint=nearest(name, lexicon.tables))
    for phrase, value in content.tables.get("types", {}).items():
        if value not in TYPES:
            raise file.error(["tables", "types", phrase], f"'{value}' is no type.", hint=nearest(str(value), TYPES))
    seen = set()
    statements = [(entry.id, (STATEMENTS.section, at)) for at, entry in enumerate(content.statements)]
    for name, keys in [*((entry.id, keys) for entry, _, keys in content.entries()), *statements]:
        if name in seen:
            raise file.error([*keys, "id"], f"the id '{name}' is used twice in this file.")
        seen.add(name)


def _check_word_lists(contents: dict[YamlFile, _RuleFile], lexicon: Lexicon) -> None:
    """A user's list that nothing reads is most likely a misspelling of one of ours."""
    ours = [content.words for file, content in contents.items() if is_shipped(file.path)]
    known = set(lexicon.words).union(*ours)
    patterns = [entry.match for content in contents.values() for entry, _, _ in content.entries()]
    for content in contents.values():
        patterns += [*content.patterns.values(), *(entry.match for entry in content.statements)]
    used = {name for pattern in patterns for name in re.findall(r"@(\w+)", pattern)}
    for file, content in contents.items():
        for name in content.words.keys() - known - used:
            raise file.error(["words", name], f"no rule uses the word list '{name}'.", hint=nearest(name, known))


def _disabled(file: YamlFile, content: _RuleFile, rules: set[str]) -> Iterator[str]:
    for at, name in enumerate(content.disable):
        if name not in rules:
            raise file.error(["disable", at], f"there is no rule '{name}'.", hint=nearest(name, rules))
        yield name


def _rule(entry: _RuleEntry, dialect: Dialect, file: YamlFile, keys: Keys, lexicon: Lexicon) -> Rule:
    try:
        atoms = parse_pattern(entry.match, lexicon, dialect)
    except PatternError as error:
        raise file.error([*keys, "match"], str(error), hint=error.hint, offset=error.offset) from None
    if entry.confidence is not None and not 0 < entry.confidence <= 1:
        raise file.error([*keys, "confidence"], "a confidence is above 0 and at most 1.")
    names = {atom.name for atom in atoms if atom.name}
    if entry.links and not dialect.links:
        raise file.error([*keys, "links"], f"{dialect.section} have no links.")
    links = [_link_test(text, names, dialect.links, file, [*keys, "links", at]) for at, text in enumerate(entry.links)]
    emits = _emits({} if entry.emit == "nothing" else entry.emit)
    _check_emits(emits, names, dialect, file, keys)
    return Rule(
        entry.id,
        entry.about,
        entry.match,
        atoms,
        links,
        emits,
        entry.priority,
        entry.confidence,
        entry.examples,
        file.path,
        dialect,
    )


def _emits(given: dict[str, dict[str, str | int]]) -> dict[str, dict[str, str]]:
    return {kind: {slot: str(value) for slot, value in slots.items()} for kind, slots in given.items()}


def _check_emits(
    emits: dict[str, dict[str, str]], names: set[str], dialect: Dialect, file: YamlFile, keys: Keys
) -> None:
    for kind, slots in emits.items():
        _check_emit(kind, slots, names, dialect, file, [*keys, "emit", kind])


def _link_test(text: str, names: set[str], links: tuple[str, ...], file: YamlFile, keys: Keys) -> LinkTest:
    """Adds the link's target to `names`."""
    if not (found := _LINK.fullmatch(text.strip())):
        raise file.error(keys, f"cannot read the link '{text}'.", hint="Write '$source link $target > 0.5'.")
    source, link, target, optional, least = found.groups()
    if source not in names:
        raise file.error(keys, f"nothing captures ${source}.", hint=nearest(source, names))
    if link not in links:
        raise file.error(keys, f"'{link}' is not a link.", hint=nearest(link, links), offset=found.start(2))
    names.add(target)
    return LinkTest(source, link, target, bool(optional), float(least or 0.5))


def _check_emit(
    kind: str, slots: dict[str, str], names: set[str], dialect: Dialect, file: YamlFile, keys: Keys
) -> None:
    kinds = dialect.slots
    if kind not in kinds:
        raise file.error(keys, f"a rule cannot emit '{kind}'.", hint=nearest(kind, kinds))
    needed, allowed = kinds[kind]
    for slot, value in slots.items():
        here = [*keys, slot]
        if slot not in (*needed, *allowed):
            raise file.error(here, f"{kind} has no '{slot}'.", hint=nearest(slot, (*needed, *allowed)))
        if value.startswith("$"):
            captures = value.split() if dialect.section == STATEMENTS.section else [value]
            if not names.issuperset(name[1:] for name in captures):
                raise file.error(here, f"nothing captures {value}.", hint=nearest(value, (f"${n}" for n in names)))
        elif slot in _CHOICES and value not in _CHOICES[slot]:
            raise file.error(here, f"'{value}' is not a {slot}.", hint=nearest(value, _CHOICES[slot]))
        elif slot.endswith("count") and not Bounds.parse(value):
            raise file.error(here, f"'{value}' is not a multiplicity.", hint="Write 1, 0..1, 2..5 or 1..*.")
    for slot in needed:
        if slot not in slots:
            raise file.error(keys, f"{kind} needs '{slot}'.")
