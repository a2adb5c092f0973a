"""Sorts the lines of a PDF's table into cells: by its borders, or without any by where the words stand."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby, pairwise
from math import inf

from uml_bridge.documents.readers.pdf_lines import NEAR, Line, PdfWord, distinct

HEADER_GAP, CELL_GAP = 0.45, 1.0  # ems


@dataclass
class RuledCell:
    right: float  # its border
    lines: list[Line] = field(default_factory=list)
    is_continued: bool = False  # merged with the cell above


def ruled_end(lines: Sequence[Line], start: int) -> int:
    """Returns the index after the last line that stands between the same vertical borders as the one at `start`."""
    walls = _walls(lines[start])
    edges = [wall for wall in walls if wall <= lines[start].left + 1]
    if len(walls) < 3 or not edges:
        return start
    for at in range(start + 1, len(lines)):
        own = _walls(lines[at])
        if not (_is_among(edges[-1], own) and all(_is_among(wall, walls) for wall in own)):
            return at
    return len(lines)


def ruled_rows(lines: Sequence[Line]) -> Iterator[tuple[bool, list[RuledCell]]]:
    """Each row, and whether it is the first on its page."""
    walls = _walls(lines[0])
    for _, on_page in groupby(lines, lambda line: line.place):
        for at, row in enumerate(_rows_on_page(list(on_page), walls)):
            yield not at, row


def _rows_on_page(lines: list[Line], walls: list[float]) -> Iterator[list[RuledCell]]:
    @cache
    def floors(column: int) -> list[float]:
        # Look close to the border, where there are no underlines or strike-through lines.
        return [-inf, *lines[0].rules.floors(walls[column] + 1.5), inf]

    cells: dict[tuple[int, int], list[Line]] = defaultdict(list)  # by column and the number of floors above
    for line in lines:
        own = _walls(line)

        def cell_of(word: PdfWord, own: list[float] = own) -> tuple[int, int]:
            wall = own[max(bisect(own, word.left + 1) - 1, 0)]
            column = min(max(bisect(walls, wall + NEAR) - 1, 0), len(walls) - 2)
            return column, bisect(floors(column), word.middle)

        for key, words in groupby(line.words, cell_of):
            cells[key].append(line.with_words(list(words)))
    for top in distinct(max(floors(column)[under - 1], -1) for column, under in cells):
        row = []
        for column, right in enumerate(walls[1:]):
            under = bisect(floors(column), top + NEAR)
            is_continued = max(floors(column)[under - 1], -1) < top - NEAR
            row.append(RuledCell(right, cells.get((column, under), []), is_continued))
        yield row


def _walls(line: Line) -> list[float]:
    return line.rules.walls(line.words[0].middle)


def _is_among(wall: float, walls: list[float]) -> bool:
    return any(abs(wall - other) <= NEAR for other in walls)


class Grid:
    """The rows and columns under the header of a table without borders."""

    def __init__(self, header: Line) -> None:
        self.names = header.stretches(HEADER_GAP)
        self.rows: list[list[list[Line]]] = []
        self._size = header.size
        self._lefts: dict[int, float] = {}  # where each column's text starts, which under a centred name is elsewhere
        self._last_column = len(self.names)

    def cells(self, line: Line) -> list[PdfWord]:
        return line.stretches(CELL_GAP, (*(name.left for name in self.names[1:]), *self._lefts.values()))

    def column(self, cell: PdfWord) -> int:
        borders = ((name.right + following.left) / 2 for name, following in pairwise(self.names))
        column = min(sum(cell.left > name.right for name in self.names[:-1]), sum(cell.right > at for at in borders))
        while column and cell.right < self._lefts.get(column, 0):
            column -= 1
        return column

    def spills(self, cell: PdfWord) -> bool:
        """Whether a cell runs from the first column into the second, as text outside the table does."""
        return self.column(cell) == 0 and cell.right > self._lefts.get(1, self.names[1].left) + self._size / 2

    def add(self, line: Line) -> None:
        cells = self.cells(line)
        columns = [self.column(cell) for cell in cells]
        if not self.rows or self._starts_row(line, columns[0]):
            self.rows.append([[] for _ in self.names])
        for cell, column in zip(cells, columns, strict=True):
            words = [word for word in line.words if cell.left <= word.left < cell.right] or [cell]
            self.rows[-1][column].append(replace(line, words=words))
            self._lefts[column] = min(self._lefts.get(column, cell.left), cell.left)
        self._last_column = columns[-1]

    def _starts_row(self, line: Line, column: int) -> bool:
        """Whether a line starts a new row: it is lower and further left than the cell before."""
        if column >= self._last_column:
            return False
        last = self.rows[-1][self._last_column][-1]
        return column == 0 or line.place != last.place or line.top > last.top + line.size / 2
