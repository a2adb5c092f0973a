"""Excel workbooks. Each visible sheet is a section with one table, and a row's number is its line.

The XML is walked here because the quick libraries for it tell nothing of struck text, hidden rows or number formats.
"""

import posixpath
import re
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache

from lxml import etree

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.columns import DEEPEST_HEADER, WITHDRAWING_COLUMNS
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally
from uml_bridge.documents.parts import STRUCK, Cell, Paragraph, Part, Table, Unread, continued, text_of
from uml_bridge.documents.readers.cells import cell_of
from uml_bridge.documents.readers.office_xml import integer, is_true, local_name, parsed, unpacked
from uml_bridge.documents.readers.workbook_styles import CellStyle, Font, cell_styles, font_of, shown_number
from uml_bridge.documents.symbols import in_font, raised
from uml_bridge.documents.vocabulary import Vocabulary

# Formatting a column can leave a million of these.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")

Rows = dict[int, dict[int, Cell]]  # the filled cells, by row number and column index


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    with file.archive() as archive:
        pictures = [Unread("image", Place(file.name)) for name in archive.namelist() if name.startswith("xl/media/")]
        return [*_Workbook(archive, file).parts(vocabulary), *pictures]


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, file: File) -> None:
        self._archive, self._file = archive, file
        self.name, self.tally = file.name, Tally(file.name)
        self._entries = {name.lower(): name for name in archive.namelist()}
        self._root = self._xml("xl/workbook.xml")
        links = list(self._xml("xl/_rels/workbook.xml.rels").iterfind("{*}Relationship"))
        self._paths = {link.get("Id"): _path(link) for link in links}
        kinds = {link.get("Type", "").rpartition("/")[2]: _path(link) for link in links}
        strings, styles = (kinds.get(kind, "") for kind in ("sharedStrings", "styles"))
        self._strings = list(self._xml(strings).iterfind("{*}si")) if strings in self._entries else []
        self._styles = cell_styles(self._xml(styles)) if styles in self._entries else {}
        self._shared = cache(self._shared_text)
        from_1904 = any(is_true(one.get("date1904", "0")) for one in self._root.iterfind("{*}workbookPr"))
        self._epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)

    def parts(self, vocabulary: Vocabulary) -> Iterator[Part]:
        for about in self._root.iterfind("{*}sheets/{*}sheet"):
            link = next((value for key, value in about.items() if key.endswith("}id")), None)
            if about.get("state", "visible") != "visible":
                yield Unread("hidden sheet", Place(self.name))
            elif link in self._paths:
                sheet = _Sheet(self._xml(self._paths[link]), self)
                if rows := sheet.rows(vocabulary):
                    yield Paragraph(about.get("name", ""), Place(self.name), "heading", level=1)
                    yield Table(rows, is_list=True)
                yield from sheet.unread

    def text_of(self, cell: etree._Element) -> tuple[str, bool]:
        """Returns the text that a cell shows, without struck text, and whether any was struck."""
        style, kind = self._styles.get(cell.get("s", "0"), _PLAIN), cell.get("t", "n")
        value = ""
        for child in cell:
            if local_name(child) == "is":
                return _rich_text(child, style.font)
            if local_name(child) == "v":
                value = child.text or ""
        if kind == "s" and value:
            return self._shared(integer(value, len(self._strings)), style.font)
        if kind == "b":
            value = str(is_true(value))
        elif kind == "n":
            with suppress(ValueError):
                value = shown_number(float(value), style.number_format, self._epoch)
        return ("", bool(value)) if style.font.is_struck else ("" if kind == "e" else value, False)

    def _shared_text(self, index: int, font: Font) -> tuple[str, bool]:
        if index >= len(self._strings):
            raise self._file.damaged("a cell refers to a text that is missing")
        return _rich_text(self._strings[index], font)

    def _xml(self, path: str) -> etree._Element:
        if path not in self._entries:
            raise self._file.damaged(f"{path} is missing, or stands for two sheets")
        markup = unpacked(self._archive, self._entries.pop(path), self._file)
        return parsed(_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", markup)), path, self._file, self.tally)


_PLAIN = CellStyle()


class _Sheet:
    def __init__(self, root: etree._Element, workbook: _Workbook) -> None:
        self._root, self._workbook = root, workbook
        self._rows: Rows = {}
        self._hidden: list[int] = []
        self.unread: list[Unread] = []

    def rows(self, vocabulary: Vocabulary) -> list[list[Cell]]:
        """The visible rows that hold something, each from column A on."""
        number = 0
        for row in self._root.iterfind("{*}sheetData/{*}row"):
            number = integer(row.get("r", ""), number + 1)
            if len(row) and (cells := dict(self._cells(row, Place(self._workbook.name, number)))):
                self._rows[number] = cells
                if is_true(row.get("hidden", "0")):
                    self._hidden.append(number)
        self._merge()
        self._hide_rows()
        self._hide_columns(vocabulary)
        rows = [cells for cells in self._rows.values() if cells]
        width = max(map(max, rows), default=-1) + 1
        self._workbook.tally.add_cells(len(rows) * width)
        empty: Cell = []
        return [[cells.get(column, empty) for column in range(width)] for cells in rows]

    def _cells(self, row: etree._Element, place: Place) -> Iterator[tuple[int, Cell]]:
        column = -1
        for cell in row:
            reference = _REFERENCE.match(cell.get("r", ""))
            column = _column(reference[1]) if reference else column + 1
            if len(cell):
                text, is_struck = self._workbook.text_of(cell)
                self._workbook.tally.add_passage(text)
                if is_struck:
                    self.unread.append(Unread(STRUCK, place))
                if lines := cell_of(text, place, self.unread):
                    yield column, lines

    def _merge(self) -> None:
        numbers = sorted(self._rows)
        for merged in self._root.iterfind("{*}mergeCells/{*}mergeCell"):
            if len(corners := _REFERENCE.findall(merged.get("ref", ""))) == 2:
                column, first, last = _column(corners[0][0]), int(corners[0][1]), int(corners[1][1])
                cell = continued(self._rows.get(first, {}).get(column, []))
                for at in range(bisect_right(numbers, first), bisect_right(numbers, last)) if cell else ():
                    self._workbook.tally.add_passage()
                    self._rows[numbers[at]][column] = cell

    def _hide_rows(self) -> None:
        is_filtered = self._root.find("{*}autoFilter/{*}filterColumn") is not None
        for number in self._hidden:
            self._rows.pop(number, None)
            what = "row| hidden by a filter" if is_filtered else "hidden row"
            self.unread.append(Unread(what, Place(self._workbook.name, number)))

    def _hide_columns(self, vocabulary: Vocabulary) -> None:
        """Drops hidden columns, except those with an id or a status."""
        filled = {column for cells in self._rows.values() for column in cells}
        hidden: set[int] = set()
        for span in self._root.iterfind("{*}cols/{*}col"):
            if is_true(span.get("hidden", "0")):
                self._workbook.tally.add_cells(len(filled))
                first, last = (integer(span.get(end, ""), 0) for end in ("min", "max"))
                hidden.update(column for column in filled if first <= column + 1 <= last)
        for cells in list(self._rows.values())[:DEEPEST_HEADER]:
            names = {column: text_of(cells[column]) for column in hidden & cells.keys()}
            hidden -= {at for at in names if vocabulary.lists(names[at], "id_columns", *WITHDRAWING_COLUMNS)}
        for cells in self._rows.values():
            for column in hidden & cells.keys():
                del cells[column]
        self.unread += [Unread("hidden column", Place(self._workbook.name))] * len(hidden)


def _rich_text(element: etree._Element, cell_font: Font) -> tuple[str, bool]:
    """Returns formatted text without its struck runs, and whether there were any."""
    text, is_struck, font = "", False, cell_font
    for node in element.iter("{*}r", "{*}rPr", "{*}t", "{*}rPh"):
        name = local_name(node)
        if name == "rPh":  # how to pronounce it; these come last
            break
        if name != "t":
            font = font_of(node) if name == "rPr" else cell_font
        elif font.is_struck:
            is_struck = is_struck or bool((node.text or "").strip())
        else:
            piece = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), node.text or "")
            text += in_font(raised(piece, text) if font.is_raised and text else piece, font.name)
    return text, is_struck


def _path(link: etree._Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/").lower()


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1
