"""A document as the later stages see it, whatever format it came in."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uml_bridge.documents.use_cases.description import UseCaseDescription

NEXT_LINE, NEXT_PAGE = "\n", "\f"


@dataclass(frozen=True, slots=True)
class Place:
    source: str  # the file's name
    line: int = 0  # 0 where the format has none
    page: int = 0
    requirement: str = ""
    passage: int = field(default=0, compare=False, repr=False)  # in its file, counted from 1; 0 where it is in none

    def __str__(self) -> str:
        where = self.source
        if self.line or self.page:
            where += f":{self.line}" if self.line else f", page {self.page}"
        return f"{where} ({self.requirement})" if self.requirement else where

    def after(self, passed: str) -> "Place":
        """Returns the place that is reached after the line and page breaks in `passed`."""
        return replace(self, line=self.line + passed.count(NEXT_LINE), page=self.page + passed.count(NEXT_PAGE))


@dataclass(frozen=True, slots=True)
class Field:
    """An attribute that a data dictionary, an entity table or a list of fields declares."""

    name: str
    owner: str = ""
    type: str = ""  # String, Integer, Real, Boolean or Date; else as written, which may name a class
    optional: bool = False
    values: tuple[str, ...] = ()
    many: bool = False
    is_key_of: str = ""  # the class that a foreign key refers to


@dataclass(frozen=True, slots=True)
class Relationship:
    """An association that a relationship table, or a line such as "Orchard 1:N Tree", declares."""

    source: str
    target: str
    source_count: str = ""  # a multiplicity such as "1" or "0..*"; empty where none is given
    target_count: str = ""
    name: str = ""


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, or a list item that starts with "- ", on one line and ready for the tagger."""

    text: str
    place: Place
    later: tuple[tuple[int, Place], ...] = ()  # the offsets at which it goes on in another line or page
    field: Field | None = None
    link: Relationship | None = None
    is_example: bool = False  # it tells of one case, so its numbers and denials are no rules


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph or a table's row as it was written."""

    cells: tuple[str, ...]  # a paragraph has one
    place: Place
    table: int = 0  # the same number for all rows of a table
    level: int = 0  # of a heading, from 1
    reason: str = ""  # why it, or a part of it, was not read


@dataclass(frozen=True)
class Glossary:
    terms: Sequence[str] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)  # another word or an abbreviation, and its term


@dataclass(frozen=True)
class Document:
    name: str
    blocks: list[Block]
    left_out: list[str] = field(default_factory=list)  # one line for each part that was not read
    unselected: list[Block] = field(default_factory=list)  # read but for the choice of sections
    glossary: Glossary = field(default_factory=Glossary)
    is_long: bool = False  # a specification of which only the sentences about the domain were kept
    passages: list[Passage] = field(default_factory=list, compare=False)
    descriptions: "list[UseCaseDescription]" = field(default_factory=list)  # of use cases, where they were asked for

    @cached_property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @cached_property
    def starts(self) -> list[int]:
        """Each block's offset in `text`."""
        return [0, *accumulate(len(block.text) + 1 for block in self.blocks[:-1])]

    def place_at(self, offset: int) -> Place:
        index = bisect_right(self.starts, offset) - 1
        block = self.blocks[index]
        passed = bisect_right(block.later, offset - self.starts[index], key=lambda turn: turn[0])
        return block.later[passed - 1][1] if passed else block.place


def joined(name: str, documents: Sequence[Document]) -> Document:
    glossaries = [document.glossary for document in documents]
    return Document(
        name,
        [block for document in documents for block in document.blocks],
        [line for document in documents for line in document.left_out],
        [block for document in documents for block in document.unselected],
        Glossary(
            [term for glossary in glossaries for term in glossary.terms],
            {word: term for glossary in glossaries for word, term in glossary.synonyms.items()},
        ),
        any(document.is_long for document in documents),
        [passage for document in documents for passage in document.passages],
        [description for document in documents for description in document.descriptions],
    )
