"""The pattern language of a rule's `match`, and its parser.

pattern = atom+        atom = "..." | ["$name:"] test ["?"]
test    = word | "@list" | "(" phrase "|" phrase ")" | after "$name:" also a mention kind or "word"
"""

import re
from dataclasses import dataclass

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import nearest
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import OPERATOR_SLOTS, SLOTS, STATEMENT_SLOTS, Slots
from uml_bridge.tagging.scheme import KINDS, LINKS, STEP_KINDS

ANY_WORD, GAP = "word", "..."
MOST_ATOMS = 40

_ATOM = re.compile(r"(?:\$(?P<name>\w+):)?(?P<test>@\w+|\([^()\s][^()]*\)|[^\s$@?|]+)(?P<optional>\?)?|(?P<stray>\S+)")
_PART = re.compile(r"'s|n't|\w+|\S")


class PatternError(ValueError):
    def __init__(self, cause: str, offset: int, hint: str = "") -> None:
        super().__init__(cause)
        self.offset, self.hint = offset, hint


@dataclass(frozen=True, eq=False)
class Dialect:
    """What the rules of one section of a rule file can match and emit."""

    section: str
    kinds: tuple[str, ...]
    links: tuple[str, ...]
    slots: Slots
    skipped: tuple[str, ...]  # the word lists that a pattern need not spell out

    def skipped_words(self, lexicon: Lexicon) -> frozenset[str]:
        return frozenset().union(*(lexicon[name] for name in self.skipped))


CLASS_RULES = Dialect("rules", KINDS, tuple(LINKS), SLOTS, ("articles", "modals", "fillers"))
# "Then" and "may" are noise in a statement about classes, and the very point in a procedure.
OPERATORS = Dialect("operators", STEP_KINDS, (), OPERATOR_SLOTS, ("articles",))
STATEMENTS = Dialect("statements", (), (), STATEMENT_SLOTS, ())  # `grammar_patterns` has their language


@dataclass(frozen=True)
class Atom:
    name: str | None
    kind: str | None  # a mention kind, ANY_WORD or GAP; None where `phrases` is the test
    phrases: dict[str, list[tuple[str, ...]]]  # by first word, longest first
    optional: bool


def parse_pattern(pattern: str, lexicon: Lexicon, dialect: Dialect = CLASS_RULES) -> list[Atom]:
    atoms: list[Atom] = []
    for found in _ATOM.finditer(pattern):
        if found["stray"]:
            raise PatternError(
                f"cannot read '{found[0]}' in the pattern.",
                found.start(),
                "Write word, (one|other), @list, $name:kind or ...",
            )
        atom = _atom(found, lexicon, dialect)
        if atom.name and any(atom.name == earlier.name for earlier in atoms):
            raise PatternError(f"${atom.name} is captured twice.", found.start())
        atoms += [atom] if atom.kind or atom.phrases or atom.name else []
    if len(atoms) > MOST_ATOMS or all(atom.optional or atom.kind == GAP for atom in atoms):
        raise PatternError(f"a pattern needs 1 to {MOST_ATOMS} parts, and one that is not optional.", 0)
    return atoms


def _atom(found: re.Match[str], lexicon: Lexicon, dialect: Dialect) -> Atom:
    name, test, optional, offset = found["name"], found["test"], bool(found["optional"]), found.start("test")
    skipped, kinds = dialect.skipped_words(lexicon), (*dialect.kinds, ANY_WORD)
    if test == GAP and not name:
        return Atom(None, GAP, {}, False)
    if test.startswith("@"):
        if test[1:] not in lexicon.words:
            raise PatternError(f"there is no word list '{test[1:]}'.", offset, nearest(test[1:], lexicon.words))
        return Atom(name, None, _by_first_word(lexicon[test[1:]], skipped), optional)
    if test.startswith("(") and len(test) > 1:
        if not test.endswith(")"):
            raise PatternError("this bracket is not closed.", offset)
        return Atom(name, None, _by_first_word(frozenset(test[1:-1].lower().split("|")), skipped), optional)
    if not name:
        return Atom(None, None, _by_first_word(frozenset([test.lower()]), skipped), optional)
    if test not in kinds:
        raise PatternError(f"'{test}' is not a kind of mention.", offset, nearest(test, kinds))
    return Atom(name, test, {}, optional)


def _by_first_word(phrases: frozenset[str], skipped: frozenset[str]) -> dict[str, list[tuple[str, ...]]]:
    """Matching steps over the `skipped` words, so a phrase need not have them where a pattern does."""
    kept = {tuple(word for word in _PART.findall(phrase) if word not in skipped) for phrase in phrases} - {()}
    return grouped(sorted(kept, key=lambda words: (-len(words), words)), lambda words: words[0])


def skipped_words(lexicon: Lexicon) -> frozenset[str]:
    """The words that class rules step over."""
    return CLASS_RULES.skipped_words(lexicon) | lexicon["negations"]
