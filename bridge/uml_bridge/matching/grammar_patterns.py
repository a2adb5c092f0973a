"""The pattern language of `patterns` and `statements`, and its parser.

choice = series ("|" series)*        series = part+
part   = "$name=value" | ["~" | "~~" | "$name:"] test ["?" | "*" | "+"]
test   = word | "'signs'" | "@list" | "<pattern>" | WORD_CLASS | "..." | "(" choice ")"
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import nearest
from uml_bridge.groups import grouped
from uml_bridge.matching import chart
from uml_bridge.matching.chart import PatternPart
from uml_bridge.matching.patterns import PatternError
from uml_bridge.matching.word_classes import WORD_CLASSES

DEEPEST = 20  # brackets

_TOKEN = re.compile(r"\$\w+=[^\s()|]+|\$\w+:|'[^'\s]+'|<[\w-]+>|\.\.\.|@?\w+(?:'t)?|\S")
_WORD = re.compile(r"'s\b|n't\b|\w+?(?=n't\b)|\w+|\S")
_CAPTURE = re.compile(r"\$(\w+)[:=](.*)")
_SIGNS = ")|?*+~$@<>'"


class PatternParser:
    """After `parse`, `captures` and `references` hold the names that the pattern uses."""

    def __init__(self, pattern: str, named: Collection[str], lexicon: Lexicon) -> None:
        self._named, self._lexicon = named, lexicon
        self._tokens = [(found[0], found.start()) for found in _TOKEN.finditer(pattern)]
        self._tokens = [("", len(pattern)), *reversed(self._tokens)]
        self.captures: set[str] = set()
        self.references: set[str] = set()

    def parse(self) -> PatternPart:
        part = self._choice(0)
        if self._next:
            raise PatternError("this bracket was not opened.", self._tokens[-1][1], "Write ')' for the sign itself.")
        return part

    @property
    def _next(self) -> str:
        return self._tokens[-1][0]

    def _takes(self, token: str) -> bool:
        return self._next == token and bool(self._tokens.pop())

    def _choice(self, depth: int) -> PatternPart:
        parts = [self._series(depth)]
        while self._takes("|"):
            parts.append(self._series(depth))
        parts = _with_words_joined(parts)
        return parts[0] if len(parts) == 1 else chart.PatternChoice(parts)

    def _series(self, depth: int) -> PatternPart:
        parts = [self._part(depth)]
        while self._next not in ("", "|", ")"):
            parts.append(self._part(depth))
        return parts[0] if len(parts) == 1 else chart.Series(parts[0], parts[1:])

    def _part(self, depth: int) -> PatternPart:
        if self._takes("~"):
            return chart.Unless(chart.Unless(self._test(depth)) if self._takes("~") else self._test(depth))
        if not (found := _CAPTURE.fullmatch(self._next)):
            return self._repeated(self._test(depth))
        self._tokens.pop()
        name, value = found.groups()
        self.captures.add(name)
        return chart.Given(name, value) if value else chart.Captured(name, self._repeated(self._test(depth)))

    def _repeated(self, part: PatternPart) -> PatternPart:
        if self._takes("?"):
            return chart.Maybe(part)
        if self._takes("+"):
            return chart.Series(part, [chart.Repeat(part)])
        return chart.Repeat(part) if self._takes("*") else part

    def _test(self, depth: int) -> PatternPart:
        token, offset = self._tokens.pop()
        if token in _SIGNS:
            hint = "Write word, 'sign', @list, <pattern>, NOUN or (one | other)."
            raise PatternError(f"cannot read '{token}' here." if token else "the pattern ends too soon.", offset, hint)
        if token == "(":
            return self._bracket(depth + 1, offset)
        if token == chart.UNREAD:
            return chart.Gap()
        if token.startswith("<"):
            self.references.add(name := _known(token[1:-1], self._named, "pattern", offset))
            return chart.Named(name)
        if token.startswith("@"):
            return _listed(_known(token[1:], _list_names(self._lexicon), "word list", offset), self._lexicon)
        if token.isupper() and token.isalpha() and len(token) > 1:
            return chart.WordClass(_known(token, WORD_CLASSES, "word class", offset))
        return _word(token.strip("'").lower())

    def _bracket(self, depth: int, offset: int) -> PatternPart:
        if depth > DEEPEST:
            raise PatternError(f"brackets are nested more than {DEEPEST} deep.", offset)
        part = self._choice(depth)
        if not self._takes(")"):
            raise PatternError("this bracket is not closed.", offset, "Write '(' for the sign itself.")
        return part


def _with_words_joined(alternatives: list[PatternPart]) -> list[PatternPart]:
    """Neighbours that are mere words take one look-up together."""
    joined = alternatives[:1]
    for part in alternatives[1:]:
        last = joined[-1]
        if (
            isinstance(part, chart.Words)
            and isinstance(last, chart.Words)
            and last.phrases.keys().isdisjoint(part.phrases)
        ):
            joined[-1] = chart.Words(last.phrases | part.phrases)
        else:
            joined.append(part)
    return joined


def _known(name: str, names: Collection[str], what: str, offset: int) -> str:
    if name not in names:
        raise PatternError(f"there is no {what} '{name}'.", offset, nearest(name, names))
    return name


@lru_cache(maxsize=1)
def _list_names(lexicon: Lexicon) -> frozenset[str]:
    return frozenset([*lexicon.words, *lexicon.tables])


@lru_cache(maxsize=256)
def _listed(name: str, lexicon: Lexicon) -> PatternPart:
    """A table stands for its keys."""
    return _words(lexicon.words[name] if name in lexicon.words else lexicon.tables[name])


@lru_cache(maxsize=2048)
def _word(word: str) -> PatternPart:
    return _words([word])


def _words(phrases: Iterable[str]) -> PatternPart:
    longest_first = sorted(filter(None, map(_WORD.findall, phrases)), key=lambda words: (-len(words), words))
    return chart.Words(grouped(longest_first, lambda words: words[0]))
