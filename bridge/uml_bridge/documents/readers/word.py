"""Word documents as they would be with all tracked changes accepted.

The XML is walked here because the libraries for it give no automatic numbers, and those are a specification's ids.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally, check_count
from uml_bridge.documents.parts import STRUCK, Break, Cell, Paragraph, Part, Role, Table, Unread, continued
from uml_bridge.documents.readers.office_xml import (
    attribute_of,
    child_of,
    integer,
    is_true,
    local_name,
    parsed,
    unpacked,
    value_of,
)
from uml_bridge.documents.readers.word_numbers import Numbering
from uml_bridge.documents.readers.word_styles import Look, Style, Styles
from uml_bridge.documents.symbols import in_font, raised
from uml_bridge.documents.vocabulary import Vocabulary

MOST_COLUMNS = 63  # as in Word
MOST_RUNS = 600_000

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNREAD = {
    **dict.fromkeys(("del", "moveFrom"), "tracked deletion"),
    **dict.fromkeys(("footnoteReference", "endnoteReference"), "footnote"),
    "commentReference": "comment",
    "altChunk": "embedded document",
    "oMath": "formula",
}
_DRAWINGS = ("drawing", "pict", "object")
_SKIPPED = ("pPr", "rPr", "sdtPr", "Fallback", "sectPr", "rt")
_FIXED_PITCH = re.compile(r"(?i)courier|consolas|mono\b|menlo|lucida console")
_CODE = re.compile(r"(?i)(?:f0|00)?([0-9a-f]{2})")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    if not file.head().startswith(b"PK"):
        raise file.damaged("it is not a Word document")
    tally = Tally(file.name)
    with file.archive() as archive:
        names = archive.namelist()
        main = next(name for name in names if re.fullmatch(r"word/document\d*\.xml", name.lower()))
        document, styles, numbering = (
            parsed(unpacked(archive, name, file), name, file, tally) if name in names else None
            for name in (main, "word/styles.xml", "word/numbering.xml")
        )
    assert document is not None
    runs = sum(1 for _ in document.iter("{*}r", "{*}br", "{*}tab", "{*}sym"))
    check_count(runs, MOST_RUNS, "runs of text", file.name)
    heads = [
        Unread("page header or footer", Place(file.name)) for name in names if re.match(r"word/(head|foot)er", name)
    ]
    return [*_Body(document, Styles(styles), Numbering(numbering), file.name).parts(document), *heads[:1]]


class _Fields:
    """Tracks Word's open fields. Each has an instruction, which is hidden, and then a result, which is shown."""

    def __init__(self) -> None:
        self._in_result: list[bool] = []  # of each open field, the outermost first
        self.open_instructions = 0

    def meet(self, mark: etree._Element) -> None:
        kind = attribute_of(mark, "fldCharType")
        if kind == "begin":
            self._in_result.append(False)
            self.open_instructions += 1
        elif self._in_result:
            self.open_instructions -= not self._in_result.pop()
            if kind == "separate":
                self._in_result.append(True)


class _Body:
    """Reads a document's body. A place is a page if Word has recorded page breaks, else a paragraph's number."""

    def __init__(self, document: etree._Element, styles: Styles, numbering: Numbering, name: str) -> None:
        self._styles, self._numbering, self._tally = styles, numbering, Tally(name)
        paged = document.find(".//{*}lastRenderedPageBreak") is not None
        self._place = Place(name, page=int(paged))
        self._runs: list[tuple[str, Look]] = []
        self._aside: list[Part] = []
        self._start = self._place
        self._fields = _Fields()
        marks = Counter(attribute_of(mark, "fldCharType") for mark in document.iter("{*}fldChar"))
        self._has_open_field = marks["begin"] != marks["end"]

    def parts(self, container: etree._Element) -> Iterator[Part]:
        for element in container:
            tag = local_name(element)
            if tag == "p":
                yield from self._paragraph(element)
            elif tag == "tbl":
                yield from self._table(element)
            elif tag in _UNREAD:
                yield self._unread(_UNREAD[tag])
            elif tag not in _SKIPPED and len(element) and not _is_placeholder(element):
                yield from self.parts(element)

    def _unread(self, what: str) -> Unread:
        self._tally.add_passage()
        return Unread(what, self._place)

    def _paragraph(self, element: etree._Element) -> Iterator[Part]:
        self._tally.add_passage()
        if not self._place.page:
            self._place = Place(self._place.source, self._place.line + 1)
        properties = child_of(element, "pPr")
        style_id = value_of(properties, "pStyle")
        style = self._styles.named(style_id).changed_by(properties)
        self._gather(element, style.look)
        if self._has_open_field:  # a field that is never closed would hide all that follows
            self._fields = _Fields()
        if any(child_of(properties, f"rPr/{change}") is not None for change in ("del", "moveFrom")):
            return  # its end is deleted, so what is left of it opens the next paragraph
        role = _role(style, [look for text, look in self._runs if text.strip()])
        lines, aside = "".join(text for text, _ in self._runs).split("\n"), self._aside
        self._runs, self._aside = [], []
        mark = self._numbering.next_mark(style.list_id, style.list_level, style_id)
        for at, line in enumerate(line for line in lines if line.strip()):
            after: Break = ("wrap" if role in ("heading", "preformatted") else "line") if at else "paragraph"
            yield Paragraph(line, self._start, role, after, style.level, "" if at else mark)
        yield from aside

    def _gather(self, element: etree._Element, look: Look) -> None:
        for child in element:
            tag = local_name(child)
            if tag == "t":
                self._add((child.text or "").replace("\n", " "), look)
            elif tag == "rPr":
                look = self._styles.look_of(child, look)
            elif tag in _CHARACTERS:
                self._add(_CHARACTERS[tag], look)
            elif tag == "sym":
                self._add(_symbol(child), replace(look, font=""))
            elif tag == "fldChar":
                self._fields.meet(child)
            elif tag == "lastRenderedPageBreak":
                self._place = replace(self._place, page=self._place.page + 1)
            elif tag in _UNREAD:
                self._aside.append(self._unread(_UNREAD[tag]))
                for mark in child.iter("{*}fldChar"):
                    self._fields.meet(mark)
            elif tag in _DRAWINGS:
                self._drawing(child, look)
            elif tag not in _SKIPPED and len(child) and not (tag == "sdt" and _is_placeholder(child)):
                self._gather(child, look)

    def _add(self, text: str, look: Look) -> None:
        if self._fields.open_instructions:
            return
        if look.is_withdrawn:
            # Word may split a passage into runs anywhere.
            if text.strip() and self._aside[-1:] != [Unread(STRUCK, self._place)]:
                self._aside.append(self._unread(STRUCK))
        else:
            if not self._runs:
                self._start = self._place
            elif look.is_raised:
                text = raised(text, "".join(text[-3:] for text, _ in self._runs[-3:]))
            self._runs.append((in_font(text, look.font), look))

    def _drawing(self, drawing: etree._Element, look: Look) -> None:
        """Reads a drawing with one text box as text. One with several is a diagram, and is left out."""
        boxes = list(drawing.iter("{*}txbxContent"))
        if len(boxes) != 1 or look.is_withdrawn:
            self._aside.append(self._unread(STRUCK if look.is_withdrawn else "image"))
            return
        runs, aside, start = self._runs, self._aside, self._start
        self._runs, self._aside = [], []
        aside += self.parts(boxes[0])
        self._runs, self._aside, self._start = runs, aside, start

    def _table(self, table: etree._Element) -> Iterator[Part]:
        rows: list[list[Cell]] = []
        inner: list[Part] = []
        for row in _within(table, "tr"):
            if child_of(row, "trPr/del") is not None:
                yield self._unread(_UNREAD["del"])
            elif (hidden := child_of(row, "trPr/hidden")) is not None and is_true(value_of(hidden)):
                yield self._unread(STRUCK)
            else:
                rows.append(self._row(row, rows[-1] if rows else [], inner))
        if any(isinstance(part, Table) for part in inner):  # it only lays out the page
            yield from inner
        else:
            yield from (part for part in inner if isinstance(part, Unread))
            yield Table(rows)

    def _row(self, row: etree._Element, above: list[Cell], inner: list[Part]) -> list[Cell]:
        """Returns the cells of a row, and adds all that they hold to `inner`."""
        self._tally.add_passage()
        cells = self._empty_cells(integer(value_of(row, "trPr/gridBefore"), 0))
        for cell in _within(row, "tc"):
            if not len(cell):
                self._tally.add_passage()  # else its paragraphs count
            parts = [] if any(map(_is_placeholder, cell.iterancestors("{*}sdt"))) else list(self.parts(cell))
            inner += parts
            own = [part for part in parts if isinstance(part, Paragraph)]
            merge = child_of(cell, "tcPr/vMerge")
            if not own and merge is not None and value_of(merge) != "restart" and len(cells) < len(above):
                own = continued(above[len(cells)])
            cells += [own, *self._empty_cells(integer(value_of(cell, "tcPr/gridSpan"), 1) - 1)]
        return cells

    def _empty_cells(self, count: int) -> list[Cell]:
        cells: list[Cell] = [[]] * min(count, MOST_COLUMNS)
        self._tally.add_cells(len(cells))
        return cells


def _role(style: Style, looks: list[Look]) -> Role:
    if style.role != "text" or not looks:
        return style.role
    if all(look.font != style.look.font and _FIXED_PITCH.search(look.font) for look in looks):
        return "preformatted"
    return "stressed" if all(look.is_bold for look in looks) else "text"


def _symbol(symbol: etree._Element) -> str:
    code = _CODE.fullmatch(attribute_of(symbol, "char"))
    character = chr(0xF000 + int(code[1], 16)) if code else " "
    shown = in_font(character, attribute_of(symbol, "font"))
    return " " if shown == character else shown


def _is_placeholder(control: etree._Element) -> bool:
    """Whether a content control is not filled in, and so shows only its prompt."""
    return child_of(control, "sdtPr/showingPlcHdr") is not None


def _within(element: etree._Element, tag: str) -> Iterator[etree._Element]:
    """Yields the rows or cells of `element`, including those that are wrapped in content controls."""
    for child in element:
        if local_name(child) == tag:
            yield child
        elif len(child):
            yield from _within(child, tag)
