"""What is found on a PDF's pages: lines of text with their places and fonts, and drawn lines."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.parts import Unread

NEAR = 2.5  # points; a border may be drawn as several lines side by side


class DrawnLine(NamedTuple):
    at: float  # x of an upright one, y of a level one, from the top of the page
    start: float
    end: float


class Rules:
    """The straight lines that a page draws: the borders of cells, and strokes through text."""

    def __init__(self, upright: Iterable[DrawnLine], level: Iterable[DrawnLine]) -> None:
        self._upright, self._level = sorted(set(upright)), sorted(set(level))
        self._walls: dict[int, list[float]] = {}

    def walls(self, y: float) -> list[float]:
        """The x positions of the vertical lines that cross height `y`, from left to right."""
        if (height := round(y)) not in self._walls:
            self._walls[height] = distinct(rule.at for rule in self._upright if rule.start <= height <= rule.end)
        return self._walls[height]

    def floors(self, x: float) -> list[float]:
        """The y positions of the horizontal lines that cross position `x`, from top to bottom."""
        return distinct(rule.at for rule in self._level if rule.start <= x <= rule.end)

    def level_between(self, top: float, bottom: float) -> list[DrawnLine]:
        first = bisect_left(self._level, top, key=lambda rule: rule.at)
        return self._level[first : bisect_right(self._level, bottom, key=lambda rule: rule.at)]


def distinct(positions: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for position in sorted(positions):
        if not kept or position - kept[-1] > NEAR:
            kept.append(position)
    return kept


class PdfWord(NamedTuple):
    text: str
    left: float
    right: float
    middle: float  # of its height, from the top of the page


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    words: list[PdfWord]
    place: Place
    top: float  # of its base line, from the top of the page
    height: float  # of the page
    size: float
    bold: bool
    fixed_pitch: bool
    rules: Rules  # of the page

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    def with_words(self, words: list[PdfWord]) -> "Line":
        """Returns the part of this line that holds `words`, such as the part in one cell."""
        return replace(self, words=words, top=self.top + words[0].middle - self.words[len(self.words) // 2].middle)

    def stretches(self, gap: float, stops: tuple[float, ...] = ()) -> list[PdfWord]:
        """Joins the words into phrases.

        A gap of `gap` ems separates them, and so does a wide space before a tab stop.
        """
        groups = [[self.words[0]]]
        for word in self.words[1:]:
            space = (word.left - groups[-1][-1].right) / self.size
            at_stop = space > 0.35 + 0.3 * self.fixed_pitch and any(abs(word.left - stop) < 1.5 for stop in stops)
            if at_stop or abs(space) > gap + 0.7 * self.fixed_pitch:
                groups.append([])
            groups[-1].append(word)
        return [
            group[0]._replace(text=" ".join(word.text for word in group), right=group[-1].right) for group in groups
        ]


class Contents(NamedTuple):
    lines: list[Line]
    unread: list[Unread]


class Exhausted(IntEnum):
    """The exit status of the PDF process when it has reached a limit."""

    MEMORY = 71
    TIME = 72
