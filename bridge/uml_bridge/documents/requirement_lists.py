"""Reads a table with a requirement in each row."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from uml_bridge.documents.columns import Columns
from uml_bridge.documents.labels import is_id, starts_with_label
from uml_bridge.documents.outline import GUESSED, is_excluded
from uml_bridge.documents.parts import Cell, Paragraph, Role, first_line, is_continued, text_of
from uml_bridge.documents.stories import story_line, story_openings


@dataclass(frozen=True)
class _RowColumns:
    """The columns that are read in the rows of one type."""

    texts: list[int]
    id: int | None
    heading: int | None


class RequirementList:
    def __init__(self, columns: Columns, *, is_list: bool) -> None:
        self._columns, self._vocabulary, self._omissions = columns, columns.vocabulary, columns.omissions
        self._is_list = is_list
        self._story = story_openings(columns)
        self._section = ""
        self._given: dict[int, str] = {}  # by column, the text that was last read

    def paragraphs(self, texts: list[int], row_types: Sequence[str] = ()) -> Iterator[Paragraph]:
        """Yields the text of each row. `texts` are the text columns of the table as a whole."""
        columns = self._columns
        id_at = columns.chosen(columns.choice.id)
        if not columns.rows:
            return
        typed = list(zip(row_types or [""] * len(columns.rows), columns.rows, strict=True))
        rows_by_type = defaultdict(list)
        for kind, row in typed:
            rows_by_type[kind].append(row)
        layouts = {kind: self._layout(columns.of_rows(rows), texts, id_at) for kind, rows in rows_by_type.items()}
        used = {at for layout in layouts.values() for at in (*layout.texts, layout.id, layout.heading)}
        columns.report_unread(used)
        for kind, row in typed:
            yield from self._row(row, layouts[kind])

    def _layout(self, columns: Columns, suggested: list[int], id_at: int | None) -> _RowColumns:
        source = first_line(columns.rows[0]).place.source
        texts = [at for at in suggested if any(row[at] for row in columns.rows)]
        if not columns.choice.texts and not self._story:
            asides = columns.named("heading_columns", "other_columns")
            texts = [at for at in columns.text_candidates() if at not in asides] or texts
        # The title comes first and the criteria last, in whatever order the columns were exported.
        titles, criteria = columns.named("title_columns"), columns.named("criteria_columns")
        texts.sort(key=lambda at: (at not in titles, at in criteria))
        if id_at is None:
            candidates = columns.id_candidates(texts or suggested)
            id_at = columns.only_id(candidates if self._is_list else candidates[:1], source)
        headings = [at for at in columns.named("heading_columns") if at not in (*texts, id_at)]
        return _RowColumns(texts, id_at, next((at for at in headings if any(row[at] for row in columns.rows)), None))

    def _row(self, row: list[Cell], layout: _RowColumns) -> Iterator[Paragraph]:
        heading = [] if layout.heading is None else row[layout.heading]
        if heading and text_of(heading) != self._section:
            self._section = text_of(heading)
            yield _heading(heading)
        kinds = (text_of(row[at]) for at in self._columns.named("type_columns"))
        if not self._columns.keeps(row):
            return
        if not any(row[at] for at in layout.texts):
            yield from () if heading else self._without_text(row, layout.id)
        elif not (lines := self._lines(row, layout.texts)):
            return
        elif any(self._vocabulary.lists(kind, "heading_kinds") for kind in kinds):
            yield _heading(lines)
        else:
            mark = "" if layout.id is None else text_of(row[layout.id])
            yield _with_id(lines[0], mark)
            yield from (
                line if line.mark or starts_with_label(line.text) else _with_id(line, mark) for line in lines[1:]
            )

    def _lines(self, row: list[Cell], texts: list[int]) -> Cell:
        """Returns the lines of a row's text columns. A cell that is merged over several rows is read only once."""
        if len(openings := {at: words for at, words in self._story.items() if at in texts}) > 1:
            others = [at for at in texts if at not in openings]
            return story_line(row, openings, self._vocabulary) + self._lines(row, others)
        new = [at for at in texts if not (is_continued(row[at]) and self._given.get(at) == text_of(row[at]))]
        self._given.update((at, text_of(row[at])) for at in new)
        cells = {at: row[at] for at in new if row[at]}
        for at in self._columns.named("title_columns"):
            if at in cells and len(texts) > 1:
                cells[at] = self._title(cells[at], is_alone=len(cells) == 1)
        distinct = {text_of(cell).rstrip("."): cell for cell in cells.values()}  # a description may repeat its title
        return [line for cell in distinct.values() if cell for line in self._without_headings(cell)]

    def _title(self, cell: Cell, *, is_alone: bool) -> Cell:
        """A row's title as a sentence. One that states nothing, such as "Lockers", is read only if named or alone."""
        if not (is_alone or self._columns.choice.texts or self._vocabulary.is_statement(text_of(cell))):
            self._omissions.count("title", cell[0].place)
            return []
        last = cell[-1]
        return [*cell[:-1], replace(last, text=f"{last.text}.")] if last.text[-1:].isalnum() else cell

    def _without_headings(self, cell: Cell) -> Iterator[Paragraph]:
        """Leaves out the headings within a cell, and what stands under one such as "Out of scope".

        A heading stays as the introduction of a list, unless it is a label such as "Acceptance criteria".
        """
        vocabulary, is_skipping = self._vocabulary, False
        for line, following in zip(cell, [*cell[1:], None], strict=True):
            label = line.plain.partition(" (")[0]
            is_label = vocabulary.lists(label, "criteria_columns", "text_columns", "description_columns")
            if len(cell) == 1 or not (is_label or (line.role == "heading" and not vocabulary.is_prose(line.plain))):
                if not is_skipping:
                    yield line
            elif is_skipping := is_excluded(line.plain, vocabulary):
                self._omissions.count("passage| marked as out of scope", line.place)
            elif following and following.mark and not (is_label or vocabulary.is_prose(following.plain)):
                yield replace(line, text=line.text.rstrip(":") + ":", role="text")
            else:
                self._omissions.count("heading", line.place)

    def _without_text(self, row: list[Cell], id_at: int | None) -> Iterator[Paragraph]:
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and not (id_at is not None and is_id(text_of(row[id_at]))):
            yield from filled[0] if self._vocabulary.is_prose(text_of(filled[0])) else [_heading(filled[0])]
        else:
            self._omissions.count("row| without a text", first_line(row).place)


def _heading(cell: Cell) -> Paragraph:
    return replace(cell[0], text=text_of(cell), role="heading", level=cell[0].level or GUESSED)


def _with_id(paragraph: Paragraph, mark: str) -> Paragraph:
    role: Role = paragraph.role if paragraph.role in ("code", "preformatted") else "text"
    return replace(paragraph, id=mark, role=role) if mark else paragraph
