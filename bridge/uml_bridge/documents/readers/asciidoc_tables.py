"""Cuts the lines of an AsciiDoc table into rows and cells."""

import re
from dataclasses import dataclass

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.limits import Tally
from uml_bridge.documents.parts import BULLET, Cell, Paragraph, continued, lines_of
from uml_bridge.documents.readers.asciidoc_inline import InlineText

# Before its bar a cell may state the columns and rows that it spans, its alignment and its style: "2.3+^a|".
_CELL_START = re.compile(r"(?:(?<!\S)(?:(\d{1,2})?(?:\.(\d{1,3}))?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?)?(?<!\\)\|")
_COLUMNS = re.compile(r"""cols=\s*(?:"([^"]*)"|'([^']*)'|([^,]*))""")
_CODE_DELIMITER = re.compile(r"-{4,}|\.{4,}|/{4,}")
_BLOCK_OPTIONS = re.compile(r"\[[a-z]+(?:,[^\]]*)?\]|\+")
_ITEM = re.compile(r"(?:\*+|-|\.+)\s+")


@dataclass
class _Entry:
    line: int
    columns: int
    rows: int
    cell: Cell


def table_rows(lines: list[tuple[Place, str]], separator: str, options: str, inline: InlineText) -> list[list[Cell]]:
    """The cells of a table, by row. `options` is what stands in brackets above the table."""
    lines = [(place, line) for place, line in lines if not line.startswith("//")]
    if separator != "|" or "format=csv" in options.replace('"', ""):
        fields = re.compile(r'\s*"([^"]*)"\s*|([^{0}]+)|(?<![^{0}])(?={0})'.format(":" if separator == ":" else ","))
        return [
            [lines_of(inline.text(quoted or bare, place), place) for quoted, bare in fields.findall(line)]
            for place, line in lines
        ]
    if not (entries := _entries(lines, inline)):
        return []
    width = _stated_width(options) or sum(entry.columns for entry in entries if entry.line == entries[0].line)
    return _arranged(entries, width, Tally(lines[0][0].source))


def _entries(lines: list[tuple[Place, str]], inline: InlineText) -> list[_Entry]:
    entries: list[_Entry] = []
    wraps, closing = False, ""
    for place, line in lines:
        if closing or _CODE_DELIMITER.fullmatch(line):
            if not closing:
                inline.leave_out("code block", place)
            closing = "" if line == closing else closing or line
            continue
        before, *pieces = _CELL_START.split(line)
        if entries:
            entries[-1].cell += _paragraph(before, place, inline, wraps=wraps)
        for columns, rows, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            cell = _paragraph(text, place, inline, wraps=False)
            entries.append(_Entry(place.line, int(columns or 1) or 1, int(rows or 1) or 1, cell))
        wraps = bool(line)
    return entries


def _paragraph(text: str, place: Place, inline: InlineText, *, wraps: bool) -> Cell:
    if not (text := text.strip().replace("\\|", "|")) or _BLOCK_OPTIONS.fullmatch(text):
        return []
    if item := _ITEM.match(text):
        return [Paragraph(inline.text(text[item.end() :], place), place, mark=BULLET)]
    return [Paragraph(inline.text(text, place), place, after="wrap" if wraps else "paragraph")]


def _stated_width(options: str) -> int:
    """The number of columns in cols="1,2", cols="3*" or cols=3. It is 0 where none is stated."""
    if not (found := _COLUMNS.search(options)) or not (stated := found[found.lastindex or 0].strip()):
        return 0
    if re.fullmatch(r"\d{1,2}", stated):
        return int(stated)
    repeats = (re.match(r"\s*(\d{1,2})\*", column) for column in re.split("[,;]", stated))
    return sum(int(repeat[1]) if repeat else 1 for repeat in repeats)


def _arranged(entries: list[_Entry], width: int, tally: Tally) -> list[list[Cell]]:
    """Fills the rows from left to right, around the cells that reach down from above."""
    grid: dict[int, Cell] = {}  # by position, counted along the rows
    at = 0
    for entry in entries:
        tally.add_cells(entry.rows * entry.columns)
        while at in grid:
            at += 1
        for row in range(entry.rows):
            for column in range(entry.columns):
                grid[at + row * width + column] = [] if column else continued(entry.cell) if row else entry.cell
    return [[grid.get(start + column, []) for column in range(width)] for start in range(0, at + 1, width)]
