"""A file as it was written, for showing beside the model: every paragraph and table row, read or not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from uml_bridge.documents.blocks import Block, Passage, Place
from uml_bridge.documents.outline import Section
from uml_bridge.documents.parts import Paragraph, Part, Table, first_line, own_cells
from uml_bridge.documents.selection import Selection


class Passages:
    """Numbers a file's paragraphs and rows in their places. All that is made from one then has its number."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self._written: list[Passage] = []
        self.parts = [self._numbered(part) for part in parts]

    def outside(self, selection: Selection, sections: Sequence[Section], read: Sequence[Block]) -> Iterator[Place]:
        """The places of the passages that `selection` leaves out."""
        opened = {section.heading.place.passage: section for section in sections if section.heading}
        section, chosen = sections[0], {block.place.passage for block in read}
        for passage in self._written if selection.names else ():
            section = opened.get(passage.place.passage, section)
            if not selection.has(section, "") and passage.place.passage not in chosen:
                yield passage.place

    def finished(self, sections: Sequence[Section], reasons: Mapping[int, str]) -> list[Passage]:
        """The passages with their levels as headings, and with the `reasons` for not reading them, by number."""
        levels = {
            section.heading.place.passage: len(list(section.lineage())) for section in sections if section.heading
        }
        return [
            replace(passage, level=levels.get(number, 0), reason=reasons.get(number, ""))
            for number, passage in enumerate(self._written, 1)
        ]

    def _numbered(self, part: Part) -> Part:
        if isinstance(part, Paragraph):
            return self._noted([[part]], table=0)[0][0]
        if isinstance(part, Table):
            table = len(self._written) + 1
            return replace(part, rows=[self._noted(row, table) if own_cells(row) else row for row in part.rows])
        return part

    def _noted(self, row: list[list[Paragraph]], table: int) -> list[list[Paragraph]]:
        row = _with_number(row, len(self._written) + 1)
        self._written.append(Passage(tuple("\n".join(_lines(cell)) for cell in row), first_line(row).place, table))
        return row


def _lines(cell: list[Paragraph]) -> Iterator[str]:
    for line in cell:
        if line.table:
            yield from (text for row in line.table.rows for inner in row for text in _lines(inner))
        else:
            yield f"{line.mark} {line.plain}".strip()


def _with_number(row: list[list[Paragraph]], number: int) -> list[list[Paragraph]]:
    def numbered(line: Paragraph) -> Paragraph:
        table = line.table and replace(line.table, rows=[_with_number(inner, number) for inner in line.table.rows])
        return replace(line, place=replace(line.place, passage=number), table=table)

    return [cell and [numbered(line) for line in cell] for cell in row]
