"""Word documents as they would be with all tracked changes accepted.

The XML is walked here because the libraries for it give no automatic numbers, and those are a specification's ids.
"""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from lxml import etree

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import check_words_in
from uml_bridge.documents.parts import Break, Cell, Paragraph, Part, Role, Table, Unread
from uml_bridge.documents.readers.word_numbers import Numbering
from uml_bridge.documents.readers.word_xml import attribute_of, child_of, integer, value_of
from uml_bridge.documents.vocabulary import Vocabulary

# Word stores the names of its own styles in English, whatever its language.
_STYLE_ROLES: dict[str, Role] = {
    r"heading \d|title|subtitle|toc heading": "heading",
    r"toc \d|table of figures|index \d|contents \d": "contents",
    r"caption": "caption",
    r".*\bcode\b.*|.*preformatted.*|macro": "preformatted",
}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": " "}
_UNREAD = {
    **dict.fromkeys(("del", "moveFrom"), "tracked deletion"),
    **dict.fromkeys(("footnoteReference", "endnoteReference"), "footnote"),
    "commentReference": "comment",
    "altChunk": "embedded document",
    "oMath": "formula",
}
_DRAWINGS = ("drawing", "pict", "object")
_SKIPPED = ("pPr", "rPr", "sdtPr", "Fallback", "sectPr")
_FIXED_PITCH = re.compile(r"(?i)courier|consolas|mono\b|menlo|lucida console")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    if not file.head().startswith(b"PK"):
        raise file.damaged("it is not a Word document")
    with file.archive() as archive:
        names = archive.namelist()
        main = next(name for name in names if re.fullmatch(r"word/document\d*\.xml", name.lower()))
        document, styles, numbering = (
            _xml(archive, name, file) if name in names else None
            for name in (main, "word/styles.xml", "word/numbering.xml")
        )
    assert document is not None
    heads = [
        Unread("page header or footer", Place(file.name)) for name in names if re.match(r"word/(head|foot)er", name)
    ]
    return [*_Body(document, _Styles(styles), Numbering(numbering), file.name).parts(document), *heads[:1]]


def _xml(archive: zipfile.ZipFile, name: str, file: File) -> etree._Element:
    with archive.open(name) as stream:
        check_words_in(stream, file.name, markup=True)
    try:
        return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False, remove_comments=True))
    except etree.XMLSyntaxError as error:
        raise file.damaged(f"{name} is not well-formed ({error.msg})") from None


@dataclass(frozen=True)
class _Style:
    role: Role = "text"
    level: int = 0
    list_id: str = ""
    list_level: str = ""
    bold: bool = False

    def changed_by(self, holder: etree._Element) -> "_Style":
        """`holder` is a style or a paragraph."""
        outline = integer(value_of(holder, "pPr/outlineLvl"), 9) + 1
        return replace(
            replace(self, role="heading", level=outline) if outline < 10 else self,
            list_id=value_of(holder, "pPr/numPr/numId") or self.list_id,
            list_level=value_of(holder, "pPr/numPr/ilvl") or self.list_level,
            bold=_is_on(holder, "rPr/b", default=self.bold),
        )


class _Styles:
    def __init__(self, root: etree._Element | None) -> None:
        styles = () if root is None else root.iterfind("{*}style")
        self._elements = {attribute_of(style, "styleId"): style for style in styles}
        self.named = cache(self._named)

    def _named(self, style_id: str, depth: int = 0) -> _Style:
        element = self._elements.get(style_id)
        if element is None or depth > 20:
            return _Style()
        style = self.named(value_of(element, "basedOn"), depth + 1).changed_by(element)
        name = value_of(element, "name").lower()
        role = next((role for pattern, role in _STYLE_ROLES.items() if re.fullmatch(pattern, name)), style.role)
        # A title holds no sections: else choosing it, or skipping it, would take the whole document.
        level = integer(name.removeprefix("heading "), style.level or 9) if role == "heading" else 0
        return replace(style, role=role, level=level)


class _Body:
    """Where Word has recorded its page breaks, a place is a page; else it is the paragraph's number."""

    def __init__(self, document: etree._Element, styles: _Styles, numbering: Numbering, name: str) -> None:
        self._styles, self._numbering = styles, numbering
        paged = document.find(".//{*}lastRenderedPageBreak") is not None
        self._place = Place(name, page=int(paged))
        self._runs: list[tuple[str, bool, bool]] = []  # text, bold, fixed pitch
        self._aside: list[Part] = []
        self._start = self._place

    def parts(self, container: etree._Element) -> Iterator[Part]:
        for element in container:
            tag = _tag(element)
            if tag == "p":
                yield from self._paragraph(element)
            elif tag == "tbl":
                yield from self._table(element)
            elif tag in _UNREAD:
                yield Unread(_UNREAD[tag], self._place)
            elif tag not in _SKIPPED:
                yield from self.parts(element)

    def _paragraph(self, element: etree._Element) -> Iterator[Part]:
        if not self._place.page:
            self._place = replace(self._place, line=self._place.line + 1)
        style_id = value_of(element, "pPr/pStyle")
        style = self._styles.named(style_id).changed_by(element)
        self._gather(element, style)
        if any(child_of(element, f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom")):
            return  # its end is deleted, so what is left of it opens the next paragraph
        runs, aside = [run for run in self._runs if run[0].strip()], self._aside
        lines = "".join(text for text, _, _ in self._runs).split("\n")
        self._runs, self._aside = [], []
        mark = self._numbering.next_mark(style.list_id, style.list_level, style_id)
        role = style.role
        if role == "text" and runs:
            role = (
                "preformatted" if all(run[2] for run in runs) else "stressed" if all(run[1] for run in runs) else role
            )
        for at, line in enumerate(line for line in lines if line.strip()):
            after: Break = ("wrap" if role in ("heading", "preformatted") else "line") if at else "paragraph"
            yield Paragraph(line, self._start, role, after, style.level, "" if at else mark)
        yield from aside

    def _gather(self, element: etree._Element, style: _Style) -> None:
        for child in element:
            tag = _tag(child)
            if tag == "t" or tag in _CHARACTERS:
                self._add(_CHARACTERS.get(tag) or child.text or "", element, style)
            elif tag == "lastRenderedPageBreak":
                self._place = replace(self._place, page=self._place.page + 1)
            elif tag in _UNREAD:
                self._aside.append(Unread(_UNREAD[tag], self._place))
            elif tag in _DRAWINGS:
                self._drawing(child)
            elif tag == "r" and any(_is_on(child, f"rPr/{name}") for name in ("vanish", "strike", "dstrike")):
                self._aside.append(Unread("hidden or struck passage", self._place))
            elif tag not in _SKIPPED and child_of(child, "sdtPr/showingPlcHdr") is None:
                self._gather(child, style)

    def _add(self, text: str, run: etree._Element, style: _Style) -> None:
        if not self._runs:
            self._start = self._place
        fonts = child_of(run, "rPr/rFonts")
        fixed = fonts is not None and bool(_FIXED_PITCH.search(attribute_of(fonts, "ascii")))
        self._runs.append((text.replace("\n", " ") if len(text) > 1 else text, _is_on(run, "rPr/b", style.bold), fixed))

    def _drawing(self, drawing: etree._Element) -> None:
        """One text box holds text; several are the labels of a diagram."""
        boxes = list(drawing.iter("{*}txbxContent"))
        if len(boxes) != 1:
            self._aside.append(Unread("image", self._place))
            return
        runs, aside, start = self._runs, self._aside, self._start
        self._runs, self._aside = [], []
        aside += self.parts(boxes[0])
        self._runs, self._aside, self._start = runs, aside, start

    def _table(self, table: etree._Element) -> Iterator[Part]:
        rows: list[list[list[Part]]] = []
        for row in _within(table, "tr"):
            if child_of(row, "trPr/del") is not None:
                yield Unread(_UNREAD["del"], self._place)
                continue
            rows.append([[] for _ in range(min(integer(value_of(row, "trPr/gridBefore"), 0), 63))])
            for cell in _within(row, "tc"):
                span = min(integer(value_of(cell, "tcPr/gridSpan"), 1), 63)  # Word's most columns
                rows[-1] += [list(self.parts(cell)), *([] for _ in range(span - 1))]
        inner = [part for row in rows for cell in row for part in cell]
        if any(isinstance(part, Table) for part in inner):  # it only lays out the page
            yield from inner
        else:
            yield from (part for part in inner if isinstance(part, Unread))
            yield Table([[_paragraphs(cell) for cell in row] for row in rows])


def _paragraphs(parts: list[Part]) -> Cell:
    return [part for part in parts if isinstance(part, Paragraph)]


def _within(element: etree._Element, tag: str) -> Iterator[etree._Element]:
    """Rows and cells may be wrapped in content controls."""
    for child in element:
        yield from [child] if _tag(child) == tag else _within(child, tag)


def _tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else _SKIPPED[0]


def _is_on(element: etree._Element, path: str, default: bool = False) -> bool:
    switch = child_of(element, path)
    return default if switch is None else value_of(switch) not in ("0", "false", "off")
