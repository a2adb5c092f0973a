"""The lines of a PDF's pages, with where and how they are set."""

import ctypes
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

from uml_bridge.documents.blocks import Place

_LINE = re.compile(r"[^\r\n\x02\ufffe]+[\x02\ufffe]?")  # PDFium ends a hyphenated line with one of these
_WORD = re.compile(r"\S+")
_HYPHENS = str.maketrans(dict.fromkeys("\x02\ufffe\xad", "-"))  # a soft hyphen that is drawn is a hyphen
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi\b|cmbx")
_FIXED_PITCH = re.compile(rb"(?i)courier|consolas|mono(?!type)|menlo|cmtt")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    left: float
    right: float


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    words: list[Word]
    place: Place
    top: float  # of its base line, from the top of the page
    height: float  # of the page
    size: float
    bold: bool
    fixed_pitch: bool

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    def stretches(self, gap: float, stops: tuple[float, ...] = ()) -> list[Word]:
        """Its words, joined but where `gap` ems part them, or one starts at a stop after more than a space."""
        groups = [[self.words[0]]]
        for word in self.words[1:]:
            space = (word.left - groups[-1][-1].right) / self.size
            at_stop = space > 0.35 + 0.3 * self.fixed_pitch and any(abs(word.left - stop) < 1.5 for stop in stops)
            if at_stop or abs(space) > gap + 0.7 * self.fixed_pitch:
                groups.append([])
            groups[-1].append(word)
        return [Word(" ".join(word.text for word in group), group[0].left, group[-1].right) for group in groups]


def lines_of_page(page: Any, place: Place) -> Iterator[Line]:
    characters = _Characters(page)
    for found in _LINE.finditer(characters.text):
        spans = [word.span() for word in _WORD.finditer(characters.text, *found.span())]
        words = characters.words(spans)
        if words:
            fonts = [characters.font(start) for start, _ in (spans[len(spans) > 1], spans[len(spans) // 2], spans[-1])]
            yield Line(
                words,
                place,
                characters.top(spans[len(spans) // 2][0]),
                characters.height,
                characters.size(spans[len(spans) // 2][0]),
                bold=all(_BOLD.search(font) for font in fonts),
                fixed_pitch=all(_FIXED_PITCH.search(font) for font in fonts),
            )


class _Characters:
    def __init__(self, page: Any) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        _, bottom, _, self._top = page.get_bbox()
        self.height = self._top - bottom
        count = self._text_page.count_chars()
        self.text: str = self._text_page.get_text_range()
        if len(self.text) != count:  # an index into the text must be an index of a character
            codes = (pdfium.FPDFText_GetUnicode(self._handle, at) for at in range(count))
            self.text = "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes)

    def words(self, spans: list[tuple[int, int]]) -> list[Word]:
        """PDFium adds a space wherever it sees a gap. One far narrower than the line's real spaces is inside a word."""
        added = {start for start, _ in spans[1:] if pdfium.FPDFText_IsGenerated(self._handle, start - 1)}
        real = next((self._box(start - 1) for start, _ in spans[1:] if added and start not in added), None)
        narrow = 0.6 * (real.right - real.left) if real else 0.0
        words: list[Word] = []
        for start, end in spans:
            word = Word(self.text[start:end].translate(_HYPHENS), self._box(start).left, self._box(end - 1).right)
            if start in added and abs(word.left - words[-1].right) < narrow:
                word = Word(words[-1].text + word.text, words.pop().left, word.right)
            words.append(word)
        return words

    def top(self, at: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._handle, at, x, y)
        return float(self._top - y.value)

    def size(self, at: int) -> float:
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._handle, at, matrix)
        scale = (matrix.c**2 + matrix.d**2) ** 0.5
        return float(max(round(abs(pdfium.FPDFText_GetFontSize(self._handle, at)) * scale * 2) / 2, 1))

    def font(self, at: int) -> bytes:
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self._handle, at, name, len(name), ctypes.c_int())
        return name.value

    def _box(self, at: int) -> Any:
        box = pdfium.FS_RECTF()
        pdfium.FPDFText_GetLooseCharBox(self._handle, at, box)
        return box
