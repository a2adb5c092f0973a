"""Decides when two names mean the same: whatever their case, number and spelling, or as listed synonyms."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from pathlib import Path

import msgspec

from uml_bridge.english.inflection import parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon, shipped_lexicon
from uml_bridge.english.names import words_of
from uml_bridge.errors import InputError, RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.text import read_text
from uml_bridge.files.yaml import YamlFile

LETTERS_PER_SLIP = 4  # a shorter word has to be exact
MOST_SLIPS = 2
_INDEXED = 16  # letters of a name

Words = tuple[str, ...]
_SEPARATOR = re.compile(r"[,;\t=:|/]")
_HINT = "Write the names of one thing on one line, such as: customer, client. Start a remark with #."


class _Spellings(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    spellings: dict[str, str]


@cache
def _spellings() -> _Spellings:
    return YamlFile(shipped("rules") / "wording" / "comparing.yaml", RuleError).load(_Spellings)


class Tolerance:
    """Compares names. `synonyms` are groups of names, which also hold in longer names, such as clientNumber."""

    def __init__(self, synonyms: Iterable[Sequence[str]] = (), lexicon: Lexicon | None = None) -> None:
        self._lexicon = lexicon or shipped_lexicon()
        self._plain = cache(self._plain_words)
        self._groups = self._joined([*self._lexicon.tables["synonyms"].items(), *synonyms])
        self._synonyms = {name: min(group) for name, group in self._groups.items()}

    def key(self, name: str, owner: str = "") -> str:
        """A key that is equal for names that surely mean the same. It drops a leading `owner`: orderDate is date."""
        words, repeated = (self._with_synonyms(self._plain(phrase)) for phrase in (name, owner))
        if words[: len(repeated)] == repeated:
            words = words[len(repeated) :] or words
        return "".join(words) or name

    def slips(self, ours: str, theirs: str) -> int | None:
        """The number of typing errors between two names, or None if they are different names."""
        firsts, seconds = (self._groups.get(words, [words]) for words in (self._plain(ours), self._plain(theirs)))
        counts = (
            sum(_slips(*pair) for pair in zip(first, second, strict=True) if pair[0] != pair[1])
            for first, second in product(firsts, seconds)
            if len(first) == len(second) > 0
        )
        return min((count for count in counts if count <= MOST_SLIPS), default=None)

    def slip_keys(self, name: str) -> list[str]:
        """Index keys: two names that differ only by typing errors share one, so few pairs need comparing."""
        words = self._plain(name)
        keys = {"".join(spelling)[:_INDEXED] for spelling in self._groups.get(words, [words])}
        for _ in range(MOST_SLIPS):
            keys |= {key[:at] + key[at + 1 :] for key in keys for at in range(len(key))}
        return sorted(keys)

    def _plain_words(self, name: str) -> Words:
        """A name's words in the singular and in one spelling. "Date of birth" becomes "birth date"."""
        words = [word.lower() for word in words_of(name)]
        if len(words) > 1 and words[0] in self._lexicon["be"]:
            del words[0]
        for at in range(1, len(words) - 1):
            if words[at] in self._lexicon["after_head"]:
                words = words[at + 1 :] + words[:at]
                break
        return tuple(_respelt(singular(word, self._lexicon)) for word in words)

    def _joined(self, groups: list[Sequence[str]]) -> dict[Words, set[Words]]:
        """Each synonym's group. Groups that share a name are one."""
        joined: dict[Words, set[Words]] = {}
        for group in groups:
            names = {self._plain(name) for name in group} - {()}
            names = names.union(*(joined.get(name, ()) for name in names))
            joined.update(dict.fromkeys(names, names))
        return joined

    def _with_synonyms(self, words: Words) -> Words:
        replaced: Words = ()
        while words:
            length = next((end for end in range(len(words), 0, -1) if words[:end] in self._synonyms), 1)
            replaced += self._synonyms.get(words[:length], words[:length])
            words = words[length:]
        return replaced


def _respelt(word: str) -> str:
    for pattern, replacement in _spellings().spellings.items():
        word = re.sub(pattern, replacement, word)
    return word


@cache
def _slips(first: str, second: str) -> int:
    """Counts the typing errors between two words. Two numbers, or two real words (employee, employer), never match."""
    allowed = min(max(len(first), len(second)) // LETTERS_PER_SLIP, MOST_SLIPS)
    count = next((count for count in range(1, allowed + 1) if _within(first, second, count)), None)
    if count is None or not (first + second).isalpha() or (parts_of_speech(first) and parts_of_speech(second)):
        return MOST_SLIPS + 1
    return count if count == 1 or first[0] == second[0] else MOST_SLIPS + 1


def _within(first: str, second: str, slips: int) -> bool:
    """Whether at most `slips` errors separate two words: a letter added, dropped or changed, or two swapped."""
    if first == second or not slips or abs(len(first) - len(second)) > slips:
        return first == second
    same = next((at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if same is None:
        return True
    first, second = first[same:], second[same:]
    mended = [(first[1:], second), (first, second[1:]), (first[1:], second[1:]), (first[1::-1] + first[2:], second)]
    return any(_within(*pair, slips - 1) for pair in mended)


def read_synonyms(path: Path) -> list[list[str]]:
    """Reads a teacher's synonyms, with the names of one thing on each line. A spreadsheet's CSV works too."""
    groups = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = _SEPARATOR.split(line.partition("#")[0])
        names = [name for cell in cells if (name := " ".join(words_of(cell)))]
        if len(names) == 1 and not line.startswith("sep="):
            raise InputError(f"{path}:{number}: '{names[0]}' stands alone.", hint=_HINT)
        groups += [names] if len(names) > 1 else []
    if not groups:
        raise InputError(f"{path} lists no synonyms.", hint=_HINT)
    return groups
