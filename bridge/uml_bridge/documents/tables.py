"""Turns a table into paragraphs, by what kind of table it is."""

from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.documents.columns import ColumnChoice, Columns
from uml_bridge.documents.dictionary import dictionary_lines, is_dictionary
from uml_bridge.documents.labels import is_id, starts_with_label
from uml_bridge.documents.omissions import Omissions
from uml_bridge.documents.outline import GUESSED
from uml_bridge.documents.parts import Cell, Paragraph, Table, text_of
from uml_bridge.documents.vocabulary import STOP, Vocabulary


class TableReader:
    def __init__(self, vocabulary: Vocabulary, choice: ColumnChoice, omissions: Omissions) -> None:
        self._vocabulary, self._choice, self._omissions = vocabulary, choice, omissions

    def paragraphs(self, table: Table, title: str) -> Iterator[Paragraph]:
        """`title` is the line before it."""
        rows = [row for row in table.rows if any(row)]
        if not rows:
            return
        columns = Columns(rows, self._vocabulary, self._choice)
        chosen = columns.chosen(self._choice.text) if table.is_list or any(columns.names) else None
        if chosen is None and self._is_revisions(columns):
            self._omissions.count("revision table", _first(rows[0]).place)
            yield Paragraph("", _first(rows[0]).place)  # so that the headings around it do not look like a list
            return
        for row in columns.above:
            yield from self._above(row, is_list=table.is_list)
        if chosen is not None:
            yield from self._requirements(columns, [chosen], is_list=table.is_list)
        elif is_dictionary(columns, self._vocabulary):
            yield from dictionary_lines(columns, self._vocabulary)
        elif len(columns.names) > 1 and (columns.named("term_columns") or self._heads_glossary(title, columns)):
            yield from self._terms(columns)
        elif len(story := columns.named("story_columns")) > 1:
            yield from self._requirements(columns, story, is_list=table.is_list)
        elif (texts := columns.text_candidates()) and (table.is_list or columns.id_candidates(texts)):
            if table.is_list:
                columns.only(texts, _first(rows[0]).place.source, "text")
            yield from self._requirements(columns, texts, is_list=table.is_list)
        elif table.is_list:
            self._omissions.count("sheet| with no column of sentences; --text-column names one", _first(rows[0]).place)
        else:
            yield from self._plain_rows(rows[len(columns.above) :], columns)

    def _heads_glossary(self, title: str, columns: Columns) -> bool:
        return self._vocabulary.lists(title, "glossary_words") and not columns.id_candidates([len(columns.names)])

    def _is_revisions(self, columns: Columns) -> bool:
        requirements = columns.named("text_columns", "id_columns", "field_columns")
        return bool(columns.named("version_columns") and columns.named("revision_columns") and not requirements)

    def _above(self, row: list[Cell], *, is_list: bool) -> Iterator[Paragraph]:
        text = " ".join(text_of(cell) for cell in row if cell)
        if self._vocabulary.is_prose(text) and not is_list:
            yield from (paragraph for cell in row for paragraph in cell)
        else:
            yield replace(_first(row), text=text, role="caption")

    def _terms(self, columns: Columns) -> Iterator[Paragraph]:
        term = columns.first("term_columns") or 0
        others = [at for at in columns.named("synonym_columns") if at != term]
        meanings = [at for at in columns.named("description_columns") if at != term] or [
            at for at in range(len(columns.names)) if at != term and at not in others
        ]
        for row in columns.rows:
            if row[term]:
                aliases = ", ".join(text_of(row[at]) for at in others if any(map(str.isalpha, text_of(row[at]))))
                meaning = " ".join(text_of(row[at]) for at in meanings)
                text = text_of(row[term]) + f" ({aliases})" * bool(aliases) + f": {meaning}"
                yield replace(row[term][0], text=text, role="term")
            else:
                yield from (paragraph for at in meanings for paragraph in row[at])

    def _requirements(self, columns: Columns, texts: list[int], *, is_list: bool) -> Iterator[Paragraph]:
        id_at = columns.chosen(self._choice.id)
        if not columns.rows:
            return
        place = _first(columns.rows[0]).place
        if id_at is None:
            candidates = columns.id_candidates(texts)
            id_at = columns.only(candidates if is_list else candidates[:1], place.source, "id")
        heading_at = next((at for at in columns.named("heading_columns") if at not in (*texts, id_at)), None)
        used = (*texts, id_at, heading_at)
        if unused := [columns.label(at) for at in range(len(columns.names)) if at not in used and columns.values(at)]:
            self._omissions.name(f"the column{'s' * (len(unused) > 1)} {', '.join(unused)}", place)
        yield from self._rows(columns, texts, id_at, heading_at)

    def _rows(
        self, columns: Columns, texts: list[int], id_at: int | None, heading_at: int | None
    ) -> Iterator[Paragraph]:
        statuses, kinds = columns.named("status_columns"), columns.named("type_columns")
        story, section = len(columns.named("story_columns")) > 1 and len(texts) > 1, ""
        for row in columns.rows:
            mark = "" if id_at is None else text_of(row[id_at])
            lines = self._story(row, texts, columns.names) if story else [line for at in texts for line in row[at]]
            if heading_at is not None and row[heading_at] and text_of(row[heading_at]) != section:
                section = text_of(row[heading_at])
                yield _heading(row[heading_at])
            if any(self._vocabulary.lists(text_of(row[at]), "dropped_statuses") for at in statuses):
                self._omissions.count("rejected or withdrawn requirement", _first(row).place)
            elif lines and any(self._vocabulary.lists(text_of(row[at]), "heading_kinds") for at in kinds):
                yield _heading(lines)
            elif lines:
                yield _with_id(lines[0], mark)
                yield from (
                    line if line.mark or starts_with_label(line.text) else _with_id(line, mark) for line in lines[1:]
                )
            elif heading_at is None or not row[heading_at]:
                yield from self._without_text(row, id_at)

    def _story(self, row: list[Cell], columns: list[int], names: list[str]) -> Cell:
        """The header "As a | I want to | So that" is part of each row's sentence."""
        clauses: list[str] = []
        for at in (at for at in columns if row[at]):
            opening = names[at].partition("/")[0].rstrip(". ")
            keeps_case = not clauses or self._vocabulary.lists(opening.partition(" ")[0], "always_capital")
            clauses.append(f"{opening if keeps_case else opening.lower()} {text_of(row[at]).rstrip(',')}")
        text = ", ".join(clauses)
        return [replace(_first(row), text=text if STOP.search(text) else text + ".")] if text else []

    def _without_text(self, row: list[Cell], id_at: int | None) -> Iterator[Paragraph]:
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and not (id_at is not None and is_id(text_of(row[id_at]))):
            yield from filled[0] if self._vocabulary.is_prose(text_of(filled[0])) else [_heading(filled[0])]
        else:
            self._omissions.count("row| without a text", _first(row).place)

    def _plain_rows(self, rows: list[list[Cell]], columns: Columns) -> Iterator[Paragraph]:
        """A row of short cells becomes "first: second; third"; cells with paragraphs of their own stay apart."""
        if len(columns.rows) < len(rows) and columns.rows and self._has_header(columns):
            self._omissions.count("table header", _first(rows[0]).place)
            rows = columns.rows
        for row in rows:
            first, *rest = (cell for cell in row if cell)
            if not rest or len(first) > 1 or self._vocabulary.is_prose(text_of(first)):
                yield from (paragraph for cell in row for paragraph in cell)
            elif any(len(cell) > 1 for cell in rest):
                yield replace(first[0], text=text_of(first).rstrip(":") + ":", role="text")
                yield from (paragraph for cell in rest for paragraph in cell)
            else:
                text = f"{text_of(first).rstrip(':')}: {'; '.join(map(text_of, rest))}"
                yield replace(first[0], text=text, role="text")

    def _has_header(self, columns: Columns) -> bool:
        """ "Name | Lend a tool" is the first row of a form, and the names of a wider table may be attributes."""
        return bool(columns.named("description_columns", "text_columns"))


def _first(row: list[Cell]) -> Paragraph:
    return next(cell for cell in row if cell)[0]


def _heading(cell: Cell) -> Paragraph:
    return replace(cell[0], text=text_of(cell), role="heading", level=cell[0].level or GUESSED)


def _with_id(paragraph: Paragraph, mark: str) -> Paragraph:
    return replace(paragraph, id=mark, role="text") if mark else paragraph
