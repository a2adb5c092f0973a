"""A document as the later stages see it, whatever format it came in."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate


@dataclass(frozen=True, slots=True)
class Place:
    source: str  # the file's name
    line: int = 0  # 0 where the format has none
    page: int = 0
    requirement: str = ""

    def __str__(self) -> str:
        where = f"{self.source}:{self.line}" if self.line else self.source + f", page {self.page}" * bool(self.page)
        return f"{where} ({self.requirement})" if self.requirement else where


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, or a list item that starts with "- ", on one line and ready for the tagger."""

    text: str
    place: Place


@dataclass(frozen=True)
class Document:
    name: str
    blocks: list[Block]
    left_out: list[str] = field(default_factory=list)  # one line for each part that was not read

    @cached_property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    def place_at(self, offset: int) -> Place:
        return self.blocks[bisect_right(self._ends, offset)].place

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(len(block.text) + 1 for block in self.blocks))
