"""Finds the rules and the pictures among a PDF page's objects."""

import ctypes
from collections.abc import Iterator
from itertools import islice
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from uml_bridge.documents.readers.pdf_lines import NEAR, DrawnLine, Rules

SMALLEST_IMAGE = 40  # points; rules, bullets and logos in a line are lower or narrower
SHORTEST_RULE = 3  # points
MOST_SEGMENTS = 20_000  # a page with more shows a drawing

Box = tuple[float, float, float, float]  # left, bottom, right, top


def count_images(page: Any) -> int:
    boxes = (image.get_bounds() for image in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE]))
    return sum(min(right - left, top - bottom) >= SMALLEST_IMAGE for left, bottom, right, top in boxes)


def rules_of(page: Any) -> Rules:
    page_top = page.get_bbox()[3]
    upright, level = [], []
    boxes = (box for path in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_PATH]) for box in _strokes(path))
    for left, bottom, right, top in (*_strike_outs(page), *islice(boxes, MOST_SEGMENTS)):
        if right - left <= NEAR and top - bottom >= SHORTEST_RULE:
            upright.append(DrawnLine((left + right) / 2, page_top - top, page_top - bottom))
        elif top - bottom <= NEAR and right - left >= SHORTEST_RULE:
            level.append(DrawnLine(page_top - (top + bottom) / 2, left, right))
    return Rules(upright, level)


def _strokes(path: Any) -> Iterator[Box]:
    """Yields the straight segments of a path. A path that is only filled counts as a line if it is thin."""
    fill, is_stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path.raw, fill, is_stroked)
    to_page, holder = pypdfium2.PdfMatrix(), path
    while (holder := holder.container) is not None:
        to_page = to_page.multiply(holder.get_matrix())
    if not is_stroked.value:
        yield to_page.on_rect(*path.get_bounds())
        return
    matrix, x, y = path.get_matrix().multiply(to_page), ctypes.c_float(), ctypes.c_float()
    last = (0.0, 0.0)
    for index in range(min(pdfium.FPDFPath_CountSegments(path.raw), MOST_SEGMENTS)):
        segment = pdfium.FPDFPath_GetPathSegment(path.raw, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO:
            (left, right), (bottom, top) = map(sorted, zip(last, point, strict=True))
            yield left, bottom, right, top
        last = point


def _strike_outs(page: Any) -> Iterator[Box]:
    """Yields the strike-through lines that were added as annotations."""
    corners = pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
        note = pdfium.FPDFPage_GetAnnot(page.raw, index)
        if pdfium.FPDFAnnot_GetSubtype(note) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for at in range(pdfium.FPDFAnnot_CountAttachmentPoints(note)):
                pdfium.FPDFAnnot_GetAttachmentPoints(note, at, corners)
                xs = (corners.x1, corners.x2, corners.x3, corners.x4)
                middle = (corners.y1 + corners.y2 + corners.y3 + corners.y4) / 4
                yield min(xs), middle, max(xs), middle
        pdfium.FPDFPage_CloseAnnot(note)
