"""The document as HTML, as it was written: with its headings and tables, and with what was not read in grey."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate, groupby, pairwise

from uml_bridge.documents.blocks import Document, Passage, Place
from uml_bridge.documents.omissions import UNCHOSEN
from uml_bridge.english.segmentation import Text
from uml_bridge.groups import grouped
from uml_bridge.report.alignment import Run, runs_of

Span = tuple[int, int]

_WORDY = re.compile(r"\w")
_DEEPEST_HEADING = 5
_WIDE = 4  # columns, from which those that were not read are left out


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    read: int | None = None  # its offset in the document's text
    sentence: int | None = None


@dataclass(frozen=True, slots=True)
class _ShownPassage:
    passage: Passage
    cells: list[list[_Piece]]
    place: Place  # with the requirement's id, if it was read

    @property
    def is_read(self) -> bool:
        return any(map(_is_read, self.cells))


class WrittenText:
    """Made once for a document. The marks change with the model."""

    def __init__(self, document: Document, text: Text) -> None:
        self._starts = [sentence.start for sentence in text.sentences]
        self._shown = [self._cut(*found) for found in _with_blocks(document) if found[0].reason != UNCHOSEN]

    def sentence_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def html(self, marks: Sequence[Span]) -> str:
        """A `mark` has its position in `marks` as data-m, and a sentence its number as data-s."""
        sources = grouped(self._shown, lambda shown: shown.place.source)
        lines = []
        for source, passages in sources.items():
            lines += [f'<h2 class="file">{escape(source)}</h2>'] if len(sources) > 1 else []
            for table, run in groupby(pairwise([None, *passages]), lambda pair: pair[1] and pair[1].passage.table):
                rows = [(shown, _attributes(shown, before)) for before, shown in run if shown]
                lines += _table(rows, marks) if table else (_paragraph(*row, marks) for row in rows)
        return "\n".join(lines)

    def _cut(self, passage: Passage, blocks: list[tuple[int, str]], place: Place) -> _ShownPassage:
        written = "".join(f"{cell}\n" for cell in passage.cells)
        runs = [part for run in runs_of(written, blocks) for part in self._by_sentence(run)]
        starts = list(accumulate((len(cell) + 1 for cell in passage.cells), initial=0))
        by_cell = grouped(runs, lambda run: bisect_right(starts, run.written) - 1)
        cells = [
            list(self._pieces(written, by_cell.get(at, []), start, end - 1))
            for at, (start, end) in enumerate(pairwise(starts))
        ]
        return _ShownPassage(passage, cells, place)

    def _by_sentence(self, run: Run) -> Iterator[Run]:
        end = run.read + run.length
        inner = self._starts[bisect_right(self._starts, run.read) : bisect_right(self._starts, end - 1)]
        for start, stop in pairwise([run.read, *inner, end]):
            yield Run(run.written + start - run.read, start, stop - start)

    def _pieces(self, written: str, runs: list[Run], done: int, end: int) -> Iterator[_Piece]:
        last = None
        for run in runs:
            sentence = self.sentence_at(run.read)
            if run.written > done:  # words that were cut from the middle of a sentence stay in it
                yield _Piece(written[done : run.written], sentence=sentence if sentence == last else None)
            done, last = run.written + run.length, sentence
            yield _Piece(written[run.written : done], run.read, sentence)
        if end > done:
            yield _Piece(written[done:end])


def _with_blocks(document: Document) -> Iterator[tuple[Passage, list[tuple[int, str]], Place]]:
    """A document that came from no file has only its blocks."""
    placed = list(zip(document.starts, document.blocks, strict=False))
    if not document.passages:
        yield from ((Passage((block.text,), block.place), [(at, block.text)], block.place) for at, block in placed)
    by_passage = grouped(placed, lambda pair: (pair[1].place.source, pair[1].place.passage))
    for passage in document.passages:
        own = by_passage.get((passage.place.source, passage.place.passage), [])
        yield passage, [(at, block.text) for at, block in own], own[0][1].place if own else passage.place


def _is_read(cell: list[_Piece]) -> bool:
    return any(piece.read is not None for piece in cell)


def _attributes(shown: _ShownPassage, before: _ShownPassage | None) -> str:
    """Where a passage stands, and why it is grey. What the passage before it has said is not shown again."""
    found = {"data-place": str(shown.place)}
    if before is None or _margin(before.place) != _margin(shown.place):
        found["data-margin"] = _margin(shown.place)
    if reason := _reason(shown):
        found["data-reason"], found["title"] = reason, f"Not read: {reason}"
        is_said = shown.passage.level or (before is not None and _reason(before) == reason)
        found["class"] = "" if is_said else "explained"
    return "".join(f' {name}="{escape(value)}"' for name, value in found.items() if value)


def _reason(shown: _ShownPassage) -> str:
    if shown.is_read:
        return "" if shown.passage.level else shown.passage.reason
    if shown.passage.table and shown.passage.table == shown.passage.place.passage:
        return shown.passage.reason or "table header"
    return shown.passage.reason or ("heading" if shown.passage.level else "label or layout")


def _margin(place: Place) -> str:
    return str(place.line) if place.line else (f"p. {place.page}" if place.page else "")


def _paragraph(shown: _ShownPassage, attributes: str, marks: Sequence[Span]) -> str:
    tag = f"h{min(shown.passage.level + 1, _DEEPEST_HEADING)}" if shown.passage.level else "p"
    return f"<{tag}{attributes}>{_cell(shown.cells[0], marks)}</{tag}>"


def _table(rows: list[tuple[_ShownPassage, str]], marks: Sequence[Span]) -> Iterator[str]:
    """Of a wide table only the columns that were read, and the ids: a tracker's export has dozens of others."""
    is_wide = max(len(shown.cells) for shown, _ in rows) >= _WIDE
    used = Counter(
        at
        for shown, _ in rows
        for at, cell in enumerate(shown.cells)
        if _is_read(cell) or shown.passage.cells[at] == (shown.place.requirement or None)
    )
    yield "<table>"
    for shown, attributes in rows:
        cells = [cell for at, cell in enumerate(shown.cells) if used[at] or not is_wide or not (used or at)]
        yield f"<tr{attributes}>{_row(cells, _reason(shown), marks)}</tr>"
    yield "</table>"


def _row(cells: list[list[_Piece]], reason: str, marks: Sequence[Span]) -> str:
    """The last cell with words takes the rest of the row, and holds the reason for the page to show."""
    contents = [_cell(cell, marks) for cell in cells] or [""]
    while len(contents) > 1 and not contents[-1].strip():
        contents.pop()
    span = f' colspan="{len(cells) - len(contents) + 1}"' if len(cells) > len(contents) else ""
    title = f' title="Not read: {escape(reason)}"' if reason else ""
    return "".join([*(f"<td>{content}</td>" for content in contents[:-1]), f"<td{span}{title}>{contents[-1]}</td>"])


def _cell(pieces: list[_Piece], marks: Sequence[Span]) -> str:
    parts = []
    for sentence, run in groupby(pieces, lambda piece: piece.sentence):
        html = "".join(_piece(piece, marks) for piece in run)
        parts.append(html if sentence is None else f'<span data-s="{sentence}">{html}</span>')
    return "".join(parts)


def _piece(piece: _Piece, marks: Sequence[Span]) -> str:
    if piece.read is None:
        return f'<span class="unread">{escape(piece.text)}</span>' if _WORDY.search(piece.text) else escape(piece.text)
    parts, done = [], 0
    at = bisect_right(marks, piece.read, key=lambda mark: mark[1])
    while at < len(marks) and marks[at][0] < piece.read + len(piece.text):
        start, end = max(marks[at][0] - piece.read, 0), marks[at][1] - piece.read
        parts += [escape(piece.text[done:start]), f'<mark data-m="{at}">{escape(piece.text[start:end])}</mark>']
        done, at = end, at + 1
    return "".join([*parts, escape(piece.text[done:])])
