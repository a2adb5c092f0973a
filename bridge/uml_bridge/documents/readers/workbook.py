"""Excel workbooks. Each visible sheet is a section with one table, and a row's number is its line."""

import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import MOST_CELLS, check_words, check_words_in
from uml_bridge.documents.parts import Paragraph, Part, Table, Unread
from uml_bridge.documents.readers.cells import cell_of
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.errors import InputError

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\b[^<>]*? r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    with file.archive() as archive:
        pictures = [name for name in archive.namelist() if name.startswith("xl/media/")]
        for name in archive.namelist():
            if re.fullmatch(r"xl/(?:worksheets/[^/]*|sharedStrings)\.xml", name):
                _check_part(archive, name, file.name)
    with file.opened() as stream:
        try:
            parts = list(_sheets(CalamineWorkbook.from_filelike(stream), file.name))
        except CalamineError as error:
            raise file.damaged(str(error)) from None
    return [*parts, *(Unread("image", Place(file.name)) for _ in pictures)]


def _check_part(archive: zipfile.ZipFile, part: str, name: str) -> None:
    """The library holds a sheet as a full rectangle, which one stray cell can make larger than the memory."""
    with archive.open(part) as stream:
        check_words_in(stream, name, markup=True)
        stream.seek(0)
        column, row = b"A", 1
        while chunk := stream.read(2**20):
            for letters, digits in _FILLED_CELL.findall(chunk):
                column, row = max(column, letters, key=lambda found: (len(found), found)), max(row, int(digits))
    width = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(column)))
    if width * row > MOST_CELLS:
        raise InputError(
            f"{name} has a sheet that reaches to {column.decode()}{row}, beyond the limit of {MOST_CELLS:,} cells.",
            hint="Delete the stray cells, or copy the list to a new sheet.",
        )


def _sheets(workbook: CalamineWorkbook, name: str) -> Iterator[Part]:
    words = 0
    unread: list[Unread] = []
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield Unread("hidden sheet", Place(name))
            continue
        rows = []
        for number, texts in _rows(workbook.get_sheet_by_name(about.name, load_merged_cells=False)):
            words += sum(len(text.split()) for text in texts)  # one stored text may fill many cells
            check_words(words, name)
            rows.append([cell_of(text, Place(name, number), unread) for text in texts])
        if rows:
            yield Paragraph(about.name, Place(name), "heading", level=1)
            yield Table(rows, is_list=True)
    yield from unread


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if any(value != "" for value in row):
            yield number, [f"{value:.15g}" if isinstance(value, float) else str(value) for value in row]
