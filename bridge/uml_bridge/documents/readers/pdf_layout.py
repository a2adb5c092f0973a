"""Finds page headers and footers, paragraphs and tables among a PDF's lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from uml_bridge.documents.columns import is_header
from uml_bridge.documents.labels import starts_with_label
from uml_bridge.documents.parts import Break, Cell, Paragraph, Part, Role, Table, Unread, continued, text_of
from uml_bridge.documents.readers.pdf_lines import Line
from uml_bridge.documents.readers.pdf_tables import HEADER_GAP, Grid, RuledCell, ruled_end, ruled_rows
from uml_bridge.documents.use_cases.tables import is_description_table
from uml_bridge.documents.vocabulary import STOP, Vocabulary
from uml_bridge.english.inflection import parts_of_speech

MARGIN = 0.14  # of the page's height: where running heads are looked for
TAB_GAP = 1.2  # ems

_BEFORE_NUMBERS = ("division_words", "caption_words", "prepositions", "articles")
_NUMBERS = re.compile(r"\d+|\b[ivx]+\b")


def parts_of_lines(lines: list[Line], vocabulary: Vocabulary) -> list[Part]:
    heads = _running_heads(lines, vocabulary)
    body = [line for line in lines if line not in heads]
    unread = [Unread("line| of a page header or footer", line.place) for line in lines if line in heads]
    return [*(_PageLayout(body, vocabulary).parts() if body else ()), *unread]


def _running_heads(lines: list[Line], vocabulary: Vocabulary) -> set[Line]:
    """Finds page headers and footers: page numbers, and lines in the margins that repeat apart from their numbers."""
    page_number = vocabulary.pattern(
        r"(?:{}\s*)?[-\s]*(?:[A-Z] ?- ?)?#(?:\s*(?:-|/|{})\s*#)?[-\s]*$", "page_words", "page_joints"
    )
    paged = vocabulary.pattern(r"{}\s*#", "page_words")
    alike, heads = defaultdict(list), set()
    for line in lines:
        if not MARGIN < line.top / line.height < 1 - MARGIN:
            shape = _NUMBERS.sub("#", line.text)
            alike[shape].append(line)
            if page_number.match(shape) or (paged.search(shape) and not vocabulary.is_prose(line.text)):
                heads.add(line)
    last_page = lines[-1].place.page
    first_body = Counter(round(line.top) for line in lines)
    for shape, group in alike.items():
        for line in group[:3]:
            level = [other for other in group if abs(other.top - line.top) < 3]
            pages = len({other.place.page for other in level})
            # At a height that nothing else shares, a chapter's own running head needs only two pages.
            alone = first_body[round(line.top)] <= 2 * len(level) or line.top < 0.07 * line.height
            recurs = pages > max(1, 0.4 * last_page) or (pages > 1 and alone and not starts_with_label(line.text))
            if recurs and not vocabulary.finds(shape, "obligations") and not is_header(_texts(line), vocabulary):
                heads.update(level)
    return heads


def _texts(line: Line) -> list[str]:
    return [cell.text for cell in line.stretches(HEADER_GAP)]


def _over_the_page(cell: Cell, rest: Cell) -> Cell:
    if cell and rest and not STOP.search(cell[-1].text):
        rest = [replace(rest[0], after="wrap"), *rest[1:]]
    return cell + rest


class _PageLayout:
    def __init__(self, lines: list[Line], vocabulary: Vocabulary) -> None:
        self._lines, self._vocabulary = lines, vocabulary
        sizes: Counter[float] = Counter()
        for line in lines:
            sizes[line.size] += len(line.words)
        self._size = sizes.most_common(1)[0][0]
        self._larger = sorted((size for size in sizes if size > self._size), reverse=True)
        self._typewritten = 2 * sum(line.fixed_pitch for line in lines) > len(lines)
        rights = sorted(line.right for line in lines)
        self._margin = rights[int(0.95 * len(rights))]
        # The distance between the lines of one paragraph, measured where a sentence plainly goes on.
        steps = [
            (below.top - line.top) / line.size
            for line, below in pairwise(lines)
            if below.top > line.top and below.text[0].islower() and line.text[-1].isalpha()
        ]
        self._leading = sorted(steps)[len(steps) // 2] if steps else 1.2

    def parts(self) -> Iterator[Part]:
        at, before, unruled_until = 0, None, 0
        while at < len(self._lines):
            line = self._lines[at]
            found = None
            if at >= unruled_until:
                unruled_until = ruled_end(self._lines, at)
                found = self._ruled_table(at, unruled_until)
            if found or (is_header(_texts(line), self._vocabulary) and (found := self._table(at))):
                table, at = found
                before = None
                yield table
                continue
            role = self._role(line)
            larger = self._larger.index(line.size) if line.size in self._larger else len(self._larger)
            text = "\t".join(stretch.text for stretch in line.stretches(TAB_GAP))
            level = min(larger + 1, 19) if role == "stressed" else 0
            yield Paragraph(text, line.place, role, self._break(before, line, self._margin), level)
            at, before = at + 1, line

    def _role(self, line: Line) -> Role:
        if line.bold or line.size > 1.1 * self._size:
            return "stressed"
        return "preformatted" if line.fixed_pitch and not self._typewritten else "text"

    def _break(self, before: Line | None, line: Line, margin: float) -> Break:
        if before is None:
            return "paragraph"
        same_column = before.place == line.place and line.top > before.top - line.size
        step = (line.top - before.top) / max(line.size, before.size)
        if same_column and abs(step) < 0.5:
            return "wrap"
        if same_column and (step > 1.15 * self._leading + 0.05 or abs(line.size - before.size) > 1):
            return "paragraph"
        if self._role(before) == "preformatted" == self._role(line):
            return "wrap"
        next_word = line.words[0].right - line.left
        full = before.right + next_word + line.size > margin
        unfinished = not STOP.search(before.text) and before.text[-1] != ":"
        if starts_with_label(line.text + " "):
            # A sentence may end in a number: "see section / 3.4. The", "has sent ships since / 1961. Much".
            cited = self._vocabulary.lists(before.words[-1].text, *_BEFORE_NUMBERS)
            flush = abs(line.left - before.left) < 1 and not starts_with_label(before.text)
            runs_on = line.text[0].isdigit() and (cited or (full and flush and before.text[-1].islower()))
            return "wrap" if runs_on and self._role(before) == self._role(line) == "text" else "paragraph"
        if unfinished and line.text[0].islower() and (full or len(before.words) > 3):
            return "wrap"
        if self._role(before) != self._role(line) or line.stretches(TAB_GAP)[0].right < line.right:
            return "paragraph"
        indented = line.left > before.left + line.size and not starts_with_label(before.text)
        return "wrap" if full and (unfinished or not indented) else "paragraph"

    def _ruled_table(self, start: int, end: int) -> tuple[Table, int] | None:
        """Reads a table with borders, and returns it with its end. Without known labels it may be a diagram."""
        rows: list[list[Cell]] = []
        has_header = False
        may_go_on = False  # the page has just turned
        for opens_page, ruled in ruled_rows(self._lines[start:end]) if end - start > 1 else ():
            row = [self._ruled_cell(cell) for cell in ruled]
            may_go_on = may_go_on or (opens_page and len(rows) > 1)
            has_header = has_header if rows else is_header([text_of(cell) for cell in row if cell], self._vocabulary)
            if rows and has_header and list(map(text_of, row)) == list(map(text_of, rows[0])):
                continue
            if may_go_on and not row[0] and rows[-1][0]:
                rows[-1] = [_over_the_page(*halves) for halves in zip(rows[-1], row, strict=True)]
            else:
                rows.append(row)
            may_go_on = False
        if not has_header:
            return (Table(rows), end) if rows and is_description_table(rows, self._vocabulary) else None
        # With no rules between the rows, all of them would be one.
        return (Table(rows), end) if len(rows) > 2 or (len(rows) == 2 and len(rows[1][0]) == 1) else None

    def _ruled_cell(self, ruled: RuledCell) -> Cell:
        lines: list[Line] = []
        for line in ruled.lines:
            if lines and self._cuts_word(lines[-1], line, ruled.right):
                start = lines.pop().words[0]
                line = line.with_words([start._replace(text=start.text + line.words[0].text), *line.words[1:]])
            lines.append(line)
        cell = self._cell(lines, ruled.right - 0.5 * self._size)
        return continued(cell) if ruled.is_continued else cell

    def _cuts_word(self, line: Line, following: Line, border: float) -> bool:
        """Whether a word was broken without a hyphen, because its column is narrower than it."""
        start, rest = line.text, following.words[0].text
        if len(line.words) > 1 or line.right + 1.5 * line.size < border or not (start + rest).isalpha():
            return False
        return rest.islower() and bool(parts_of_speech((start + rest).lower()) or not parts_of_speech(start.lower()))

    def _table(self, start: int) -> tuple[Table, int] | None:
        """Reads a table without borders, from a known header to the first line that does not fit its columns."""
        header = self._lines[start]
        grid, at = Grid(header), start + 1
        while at < len(self._lines):
            line = self._lines[at]
            if line.text != header.text:  # as on each new page
                if self._ends_table(at, grid):
                    break
                grid.add(line)
            at += 1
        if not any(sum(map(bool, row)) > 1 for row in grid.rows):
            return None
        margins = [
            max((line.right for lines in column for line in lines), default=0)
            for column in zip(*grid.rows, strict=True)
        ]
        body = [[self._cell(lines, margin) for lines, margin in zip(row, margins, strict=True)] for row in grid.rows]
        return Table([[[Paragraph(name.text, header.place)] for name in grid.names], *body]), at

    def _ends_table(self, at: int, grid: Grid) -> bool:
        before, line, *following = self._lines[at - 1 : at + 2]
        cells = grid.cells(line)
        far = before.place != line.place or line.top - before.top > 1.8 * line.size
        if self._role(line) == "stressed" and (line.size > self._size or (far and starts_with_label(line.text))):
            return True
        if grid.spills(cells[0]) or is_header(_texts(line), self._vocabulary):
            return True
        beside = any(other.left > line.right and other.top < line.top + line.size for other in following)
        alone = len(cells) == 1 and grid.column(cells[0]) == 0 and not beside
        return alone and before.place == line.place and line.top - before.top > 2.2 * line.size

    def _cell(self, lines: list[Line], margin: float) -> Cell:
        return [
            Paragraph(line.text, line.place, after=self._break(before, line, margin))
            for before, line in zip([None, *lines], lines, strict=False)
        ]
