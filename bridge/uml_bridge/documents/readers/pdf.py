"""PDF with a text layer."""

from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import MOST_WORDS, check_words
from uml_bridge.documents.parts import Part, Unread
from uml_bridge.documents.readers.pdf_layout import parts_of_lines
from uml_bridge.documents.readers.pdf_lines import Line, lines_of_page
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.errors import InputError

SMALLEST_IMAGE = 40  # points; rules, bullets and logos in a line are lower or narrower
DENSEST_PAGE = 2000  # words


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    with file.opened() as stream:
        try:
            with pypdfium2.PdfDocument(stream) as document:
                lines, unread = _contents(document, file.name)
        except pypdfium2.PdfiumError as error:
            locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
            raise file.encrypted() if locked else file.damaged("it cannot be opened as PDF") from None
    parts = parts_of_lines(lines, vocabulary) if lines else []
    if all(isinstance(part, Unread) for part in parts):
        raise InputError(
            f"{file.name} has no text: its pages are scanned images, or empty.",
            hint="Use the file that it was made from, or add a text layer with OCR (such as ocrmypdf).",
        )
    return [*parts, *unread]


def _contents(document: Any, name: str) -> tuple[list[Line], list[Unread]]:
    if len(document) * DENSEST_PAGE > MOST_WORDS:
        _count_words(document, name)
    lines, unread = [], []
    for place, page in _pages(document, name):
        found = list(lines_of_page(page, place))
        images = sum(_is_large(image) for image in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE]))
        if sum(len(line.words) for line in found) < 5 and (images or not found):
            unread.append(Unread("page| without text, scanned or empty", place))
        else:
            unread += [Unread("image", place)] * images
        lines += found
    check_words(sum(len(line.words) for line in lines), name)
    return lines, unread


def _count_words(document: Any, name: str) -> None:
    words = 0
    for _, page in _pages(document, name):
        words += len(page.get_textpage().get_text_range().split())
        check_words(words, name)


def _pages(document: Any, name: str) -> Iterator[tuple[Place, Any]]:
    for number, page in enumerate(document, 1):
        yield Place(name, page=number), page
        page.close()


def _is_large(image: Any) -> bool:
    left, bottom, right, top = image.get_bounds()
    return bool(min(right - left, top - bottom) >= SMALLEST_IMAGE)
