"""Joins the lines of a hard-wrapped paragraph, and leaves alone a text with a paragraph or sentence on each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from uml_bridge.documents.blocks import NEXT_LINE, NEXT_PAGE
from uml_bridge.documents.labels import starts_with_label
from uml_bridge.documents.parts import Paragraph, Part, Table
from uml_bridge.documents.typography import SOFT_HYPHEN, Hyphenation, plain
from uml_bridge.documents.vocabulary import STOP, Vocabulary

NARROWEST, WIDEST = 24, 160  # characters
RAGGED = 0.85  # of the width: where a person may think a line full
OVERHANG = 20  # characters

_INNER_STOP = re.compile(r"[a-z)][.!?] +[A-Z]")
_ENTRY = re.compile(r"[A-Z][\w ()/-]{0,40}(?::| -|\t)(?:\s|$)")


def unwrapped(parts: Sequence[Part], vocabulary: Vocabulary) -> list[Part]:
    parts = _cleaned(parts)
    wrapping = _Wrapping(list(_lines(parts)), vocabulary)
    result: list[Part] = []
    for is_text, run in groupby(parts, lambda part: isinstance(part, Paragraph)):
        if is_text:
            result += wrapping.paragraphs([part for part in run if isinstance(part, Paragraph)])
        else:
            result += [wrapping.table(part) if isinstance(part, Table) else part for part in run]
    return result


def _cleaned(parts: Sequence[Part]) -> list[Part]:
    """Normalises the characters, and moves unread parts to the front so that they do not split a paragraph."""
    unread: list[Part] = [part for part in parts if not isinstance(part, Paragraph | Table)]
    read: list[Part] = []
    for part in parts:
        if isinstance(part, Table):
            read.append(replace(part, rows=[[cell and _plain_lines(cell) for cell in row] for row in part.rows]))
        elif isinstance(part, Paragraph):
            read += _plain_lines([part])
    return unread + read


def _plain_lines(lines: list[Paragraph]) -> list[Paragraph]:
    return [
        replace(line, text=text, indent=len(line.text) - len(line.text.lstrip()))
        for line in lines
        if (text := plain(line.text)) or line.table
    ]


def _lines(parts: Sequence[Part]) -> Iterator[Paragraph]:
    for part in parts:
        if isinstance(part, Table):
            yield from (line for row in part.rows for cell in row for line in cell if line.text)
        elif isinstance(part, Paragraph):
            yield part


class _Wrapping:
    def __init__(self, lines: list[Paragraph], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._hyphenation = Hyphenation((line.text for line in lines), vocabulary)
        self._punctuated = any(STOP.search(line.text) for line in lines)
        broken = [(line, next_) for line, next_ in pairwise(lines) if next_.after == "line" and line.role == "text"]
        cuts = [(line, following) for line, following in broken if self._cuts_sentence(line.text, following.text)]
        self._width = _width_of([line for line, _ in cuts], [line for line, _ in broken])
        by_editor = sum(_reach(*cut) > self._width for cut in cuts) > 0.9 * len(cuts)
        self._full = self._width * (1 if by_editor else RAGGED)
        # In a text with one sentence on each line, a full line does not mean that the paragraph continues.
        inner = sum(len(_INNER_STOP.findall(line.text)) for line in lines)
        self._flowing = inner > sum(bool(STOP.search(line.text)) for line, _ in broken) / 4

    def table(self, table: Table) -> Table:
        return replace(table, rows=[[cell and self.paragraphs(cell) for cell in row] for row in table.rows])

    def paragraphs(self, lines: list[Paragraph]) -> list[Paragraph]:
        groups = [[line] for line in lines[:1]]
        for following in lines[1:]:
            if following.after == "wrap" or (following.after == "line" and self._goes_on(groups[-1], following)):
                groups[-1].append(following)
            else:
                groups.append([following])
        return [self._joined(group) for group in groups]

    def _cuts_sentence(self, line: str, following: str) -> bool:
        if line[-1] in ".!?:" or starts_with_label(following):
            return False
        return self._is_open(line) or (self._punctuated and following[0].islower())

    def _is_open(self, line: str) -> bool:
        """Whether a line must continue, because it ends in an article, a modal verb, "and" or a hyphen."""
        last = line.rpartition(" ")[2]
        closed_class = any(last in self._vocabulary.lexicon[name] for name in ("articles", "modals", "list_joints"))
        return closed_class or line[-1] == SOFT_HYPHEN or (line[-1] == "-" and line[-2:-1].isalnum())

    def _goes_on(self, lines: list[Paragraph], following: Paragraph) -> bool:
        line, text, more = lines[-1], lines[-1].text, following.text
        if line.role == "code" or {line.role, following.role} & {"heading", "contents"}:
            return line.role == following.role == "code"
        reach = _reach(line, following)
        full = 0 < self._full < reach and len(text) <= self._width + OVERHANG
        if starts_with_label(more):  # unless a sentence ends in a number: "between 1 and / 10. The"
            listed = starts_with_label(lines[0].text) or lines[0].mark
            return full and more[0].isdigit() and text[-1].islower() and not listed
        first = more.split()[0]
        starts_anew = (
            first.istitle() and first.isalpha() and self._vocabulary.lists(first, "articles", "fillers", "prepositions")
        )
        if starts_anew and not STOP.search(text) and text.startswith(f"{first} "):  # stories without full stops
            return False
        if self._cuts_sentence(text, more):
            if self._is_open(text):
                return full or not more[0].isupper() or text[-1] in ("-", SOFT_HYPHEN) or len(text) > 2 * NARROWEST
            return 0 < self._width < 2 * reach
        if STOP.search(text) and not more[0].islower():
            return full and self._flowing and not _ENTRY.match(more)
        hangs = text[-1] in ":," or self._vocabulary.is_small(text.rpartition(" ")[2])
        return full and line.role == following.role and (hangs or not (starts_anew or _ENTRY.match(more)))

    def _joined(self, lines: list[Paragraph]) -> Paragraph:
        pieces, owed = [], ""
        for line, following in pairwise([*lines, lines[-1]]):
            last = line is following
            closed = None if last else self._hyphenation.closed(line.text, following.text)
            text = line.text.removesuffix(SOFT_HYPHEN) if closed is None else closed
            if owed and " " in text:  # a break inside a word moves to the word's end
                text, owed = text.replace(" ", owed, 1), ""
            owed += NEXT_LINE * (following.place.line - line.place.line)
            owed += NEXT_PAGE * (following.place.page - line.place.page)
            pieces.append(text)
            if closed is None and not last:
                pieces.append(owed or " ")
                owed = ""
        all_alike = all(line.role == lines[0].role for line in lines) or lines[0].role not in ("stressed", "contents")
        return replace(lines[0], text="".join(pieces), role=lines[0].role if all_alike else "text")


def _width_of(cut: list[Paragraph], broken: list[Paragraph]) -> int:
    """Estimates the width at which the text was wrapped. Returns 0 if it was not wrapped."""
    width = max((len(line.text) for line in cut if NARROWEST <= len(line.text) <= WIDEST), default=0)
    longer = sum(len(line.text) > width + OVERHANG for line in broken)
    chance = len(cut) < 3 and width < 1.5 * NARROWEST
    return 0 if chance or longer > len(broken) / 10 else width


def _reach(line: Paragraph, following: Paragraph) -> int:
    """How long the line would be with the next word, and with the indent of a list."""
    return len(line.text) + 1 + len(following.text.split()[0]) + len(line.mark) + line.indent
