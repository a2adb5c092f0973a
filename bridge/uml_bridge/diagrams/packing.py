"""Sets separate drawings side by side on one sheet."""

from collections.abc import Sequence
from math import sqrt

from uml_bridge.diagrams.drawing import Point

_LANDSCAPE = 1.5


def pack(sizes: Sequence[tuple[int, int]], gap: int) -> list[Point]:
    """The top left corners of rectangles, set in order like words on a page."""
    area = sum((width + gap) * (height + gap) for width, height in sizes)
    limit = max([sqrt(area * _LANDSCAPE), *(width for width, _ in sizes)])
    corners = []
    x = y = bottom = 0
    for width, height in sizes:
        if x + width > limit:
            x, y = 0, bottom + gap
        corners.append(Point(x, y))
        x, bottom = x + width + gap, max(bottom, y + height)
    return corners
