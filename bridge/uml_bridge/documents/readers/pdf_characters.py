"""Gathers the characters of a PDF's page into words and lines."""

import ctypes
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.readers.pdf_lines import DrawnLine, Line, PdfWord, Rules
from uml_bridge.documents.symbols import raised

_LINE = re.compile(r"[^\r\n\x02\ufffe]+[\x02\ufffe]?")  # PDFium ends a hyphenated line with one of these
_WORD = re.compile(r"\S+")
_HYPHENS = str.maketrans(dict.fromkeys("\x02\ufffe\xad", "-"))  # a soft hyphen that is drawn is a hyphen
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi\b|cmbx")
_FIXED_PITCH = re.compile(rb"(?i)courier|consolas|mono(?!type)|menlo|cmtt")
_FIGURES = re.compile(r"(?<=\S)(?<!\d)\d{1,3}(?:,\d{1,3}){0,4}(?=\W{0,3}$)")

Span = tuple[int, int]


class Characters:
    def __init__(self, page: Any, rules: Rules) -> None:
        self._rules, self.struck_lines = rules, 0
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        _, bottom, _, self._top = page.get_bbox()
        self.height = self._top - bottom
        count = self._text_page.count_chars()
        self.text: str = self._text_page.get_text_range()
        if len(self.text) != count:  # an index into the text must be an index of a character
            codes = (pdfium.FPDFText_GetUnicode(self._handle, at) for at in range(count))
            self.text = "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes)

    def lines(self, place: Place) -> Iterator[Line]:
        for found in _LINE.finditer(self.text):
            spans = [word.span() for word in _WORD.finditer(self.text, *found.span())]
            if not spans:
                continue
            middle = spans[len(spans) // 2][0]
            top, size = self.top(middle), self.size(middle)
            struck = self._struck(spans, top, size)
            self.struck_lines += bool(struck)
            if words := self._without(struck, spans) if struck else self.words(spans):
                fonts = [self.font(at) for at in (spans[min(1, len(spans) - 1)][0], middle, spans[-1][0])]
                bold, fixed_pitch = (all(map(kind.search, fonts)) for kind in (_BOLD, _FIXED_PITCH))
                yield Line(words, place, top, self.height, size, bold, fixed_pitch, self._rules)

    def _struck(self, spans: list[Span], top: float, size: float) -> set[int]:
        """Finds the characters that are struck through. Unlike a border, such a line ends where the text does."""
        near = self._rules.level_between(top - 0.5 * size, top - 0.15 * size)
        boxes = {at: self._box(at) for start, end in spans for at in range(start, end)} if near else {}

        def under(rule: DrawnLine) -> list[int]:
            found = [at for at, box in boxes.items() if rule.start < (box.left + box.right) / 2 < rule.end]
            fits = found and max(boxes[found[0]].left - rule.start, rule.end - boxes[found[-1]].right) < 0.7 * size
            return found if fits else []

        return {at for rule in near for at in under(rule)}

    def _without(self, struck: set[int], spans: list[Span]) -> list[PdfWord]:
        """Returns the words without the struck characters. They keep their width, so that the layout stays the same."""
        words: list[PdfWord] = []
        start_of_gap = None
        for start, end in spans:
            word = self._word(start, end)
            text = "".join(self.text[at] for at in range(start, end) if at not in struck).translate(_HYPHENS)
            if words and start in struck and not text[:1].isalnum():
                words[-1] = words[-1]._replace(text=words[-1].text + text, right=word.right)
            elif text:
                words.append(word._replace(text=text, left=word.left if words else start_of_gap or word.left))
            else:
                start_of_gap = start_of_gap or word.left
        return words

    def _word(self, start: int, end: int) -> PdfWord:
        first, text = self._box(start), self.text[start:end]
        figures = _FIGURES.search(text)
        if figures and self.top(start + figures.start()) < self.top(start) - 0.2 * self.size(start):
            before = text[: figures.start()]
            text = before + raised(figures[0], before) + text[figures.end() :]
        middle = self._top - (first.top + first.bottom) / 2
        return PdfWord(text.translate(_HYPHENS), first.left, self._box(end - 1).right, middle)

    def words(self, spans: list[Span]) -> list[PdfWord]:
        """Groups characters into words. PDFium reports every gap as a space, so very narrow gaps are ignored."""
        added = {start for start, _ in spans[1:] if pdfium.FPDFText_IsGenerated(self._handle, start - 1)}
        real = next((self._box(start - 1) for start, _ in spans[1:] if added and start not in added), None)
        narrow = 0.6 * (real.right - real.left) if real else 0.0
        words: list[PdfWord] = []
        for start, end in spans:
            word = self._word(start, end)
            if start in added and abs(word.left - words[-1].right) < narrow:
                word = PdfWord(words[-1].text + word.text, words.pop().left, word.right, word.middle)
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
