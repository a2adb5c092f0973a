"""Loads and checks the shipped rules, then a user's additions, overrides and disabled ids."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from uml_bridge.english.lexicon import WORDS_FILE, Lexicon, WordFile, shipped_lexicon
from uml_bridge.errors import RuleError, nearest
from uml_bridge.matching.facts import SLOTS
from uml_bridge.matching.patterns import Atom, PatternError, parse_pattern
from uml_bridge.shipped import shipped
from uml_bridge.tagging.scheme import LINKS, TYPES, WHOLES
from uml_bridge.uml.bounds import Bounds
from uml_bridge.yamlfile import Keys, YamlFile

FORMAT_VERSION = 1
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


class _RuleFile(WordFile, forbid_unknown_fields=True):
    rules: list[_RuleEntry] = []  # noqa: RUF012 - msgspec copies defaults
    disable: list[str] = []  # noqa: RUF012


@dataclass(frozen=True)
class LinkTest:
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


@dataclass(frozen=True)
class Rulebook:
    rules: list[Rule]
    lexicon: Lexicon


def load_rulebook(paths: Iterable[Path] = ()) -> Rulebook:
    ours = [path for path in _yaml_files(shipped("rules")) if path.name != WORDS_FILE]
    files = [YamlFile(path, RuleError) for path in (*ours, *(file for path in paths for file in _yaml_files(path)))]
    contents = {file: file.load(_RuleFile) for file in files}
    lexicon = shipped_lexicon()
    for file, content in contents.items():
        _check_head(file, content, lexicon)
        lexicon = lexicon.extended(content.words, content.tables) if content.words or content.tables else lexicon
    rules: dict[str, Rule] = {}
    for file, content in contents.items():
        rules.update({entry.id: _rule(entry, file, ["rules", at], lexicon) for at, entry in enumerate(content.rules)})
    _check_word_lists(contents)
    disabled = {name for file, content in contents.items() for name in _disabled(file, content, rules)}
    return Rulebook([rule for rule in rules.values() if rule.id not in disabled], lexicon)


def _yaml_files(path: Path) -> list[Path]:
    files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
    if not files:
        raise RuleError(f"{path} holds no rule file (*.yaml).")
    return files


def _check_head(file: YamlFile, content: _RuleFile, lexicon: Lexicon) -> None:
    if content.version != FORMAT_VERSION:
        raise file.error(["version"], f"this release reads rule format {FORMAT_VERSION}, not {content.version}.")
    for name in content.tables.keys() - lexicon.tables.keys():
        raise file.error(["tables", name], f"there is no table '{name}'.", hint=nearest(name, lexicon.tables))
    for phrase, value in content.tables.get("types", {}).items():
        if value not in TYPES:
            raise file.error(["tables", "types", phrase], f"'{value}' is no type.", hint=nearest(str(value), TYPES))
    seen = set()
    for at, entry in enumerate(content.rules):
        if entry.id in seen:
            raise file.error(["rules", at, "id"], f"the id '{entry.id}' is used twice in this file.")
        seen.add(entry.id)


def _check_word_lists(contents: dict[YamlFile, _RuleFile]) -> None:
    """A user's list that nothing reads is most likely a misspelling of one of ours."""
    ours = [content.words for file, content in contents.items() if file.path.parent == shipped("rules")]
    known = set(shipped_lexicon().words).union(*ours)
    used = {
        name for content in contents.values() for rule in content.rules for name in re.findall(r"@(\w+)", rule.match)
    }
    for file, content in contents.items():
        for name in content.words.keys() - known - used:
            raise file.error(["words", name], f"no rule uses the word list '{name}'.", hint=nearest(name, known))


def _disabled(file: YamlFile, content: _RuleFile, rules: dict[str, Rule]) -> Iterator[str]:
    for at, name in enumerate(content.disable):
        if name not in rules:
            raise file.error(["disable", at], f"there is no rule '{name}'.", hint=nearest(name, rules))
        yield name


def _rule(entry: _RuleEntry, file: YamlFile, keys: Keys, lexicon: Lexicon) -> Rule:
    try:
        atoms = parse_pattern(entry.match, lexicon)
    except PatternError as error:
        raise file.error([*keys, "match"], str(error), hint=error.hint, offset=error.offset) from None
    if entry.confidence is not None and not 0 < entry.confidence <= 1:
        raise file.error([*keys, "confidence"], "a confidence is above 0 and at most 1.")
    names = {atom.name for atom in atoms if atom.name}
    links = [_link_test(text, names, file, [*keys, "links", at]) for at, text in enumerate(entry.links)]
    given = {} if entry.emit == "nothing" else entry.emit
    emits = {kind: {slot: str(value) for slot, value in slots.items()} for kind, slots in given.items()}
    for kind, slots in emits.items():
        _check_emit(kind, slots, names, file, [*keys, "emit", kind])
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
    )


def _link_test(text: str, names: set[str], file: YamlFile, keys: Keys) -> LinkTest:
    """Adds the link's target to `names`."""
    if not (found := _LINK.fullmatch(text.strip())):
        raise file.error(keys, f"cannot read the link '{text}'.", hint="Write '$source link $target > 0.5'.")
    source, link, target, optional, least = found.groups()
    if source not in names:
        raise file.error(keys, f"nothing captures ${source}.", hint=nearest(source, names))
    if link not in LINKS:
        raise file.error(keys, f"'{link}' is not a link.", hint=nearest(link, LINKS), offset=found.start(2))
    names.add(target)
    return LinkTest(source, link, target, bool(optional), float(least or 0.5))


def _check_emit(kind: str, slots: dict[str, str], names: set[str], file: YamlFile, keys: Keys) -> None:
    if kind not in SLOTS:
        raise file.error(keys, f"a rule cannot emit '{kind}'.", hint=nearest(kind, SLOTS))
    needed, allowed = SLOTS[kind]
    for slot, value in slots.items():
        here = [*keys, slot]
        if slot not in (*needed, *allowed):
            raise file.error(here, f"{kind} has no '{slot}'.", hint=nearest(slot, (*needed, *allowed)))
        if value.startswith("$"):
            if value[1:] not in names:
                raise file.error(here, f"nothing captures {value}.", hint=nearest(value, (f"${n}" for n in names)))
        elif slot in _CHOICES and value not in _CHOICES[slot]:
            raise file.error(here, f"'{value}' is not a {slot}.", hint=nearest(value, _CHOICES[slot]))
        elif slot.endswith("count") and not Bounds.parse(value):
            raise file.error(here, f"'{value}' is not a multiplicity.", hint="Write 1, 0..1, 2..5 or 1..*.")
    for slot in needed:
        if slot not in slots:
            raise file.error(keys, f"{kind} needs '{slot}'.")
