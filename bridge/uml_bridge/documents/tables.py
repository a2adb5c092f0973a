"""Turns a table into paragraphs, by what kind of table it is."""

from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.documents.columns import ColumnChoice, Columns
from uml_bridge.documents.dictionary import dictionary_lines, entity_lines, is_dictionary, is_entity_table
from uml_bridge.documents.omissions import Omissions
from uml_bridge.documents.parts import Cell, Paragraph, Table, first_line, is_continued, own_cells, text_of
from uml_bridge.documents.relationships import table_links
from uml_bridge.documents.requirement_lists import RequirementList
from uml_bridge.documents.stories import story_openings
from uml_bridge.documents.vocabulary import Vocabulary


class TableReader:
    def __init__(self, vocabulary: Vocabulary, choice: ColumnChoice, omissions: Omissions) -> None:
        self._vocabulary, self._choice, self._omissions = vocabulary, choice, omissions

    def paragraphs(self, table: Table, title: str) -> Iterator[Paragraph]:
        """Yields the paragraphs of a table. `title` is the line before it."""
        rows = [row for row in table.rows if own_cells(row)]
        row_types = [kind for kind, row in zip(table.row_types, table.rows[1:], strict=False) if own_cells(row)]
        if not rows:
            return
        start = first_line(rows[0]).place
        columns = Columns(rows, self._vocabulary, self._choice, self._omissions, has_header=bool(table.row_types))
        chosen = columns.chosen_texts() if table.is_list or any(columns.names) else []
        if not chosen and self._is_revisions(columns):
            self._omissions.count("revision table", start)
            yield Paragraph("", start)  # so that the headings around it do not look like a list
            return
        for row in columns.above:
            yield from self._above(row, is_list=table.is_list)
        listed = RequirementList(columns, is_list=table.is_list)
        if chosen:
            yield from listed.paragraphs(chosen, row_types)
        elif story := story_openings(columns):
            yield from listed.paragraphs([*story, *columns.named("text_columns", "description_columns")])
        elif links := table_links(columns):
            yield from links
        elif is_entity_table(columns):
            yield from entity_lines(columns)
        elif is_dictionary(columns):
            yield from dictionary_lines(columns)
        elif len(columns.names) > 1 and (columns.named("term_columns") or self._heads_glossary(title, columns)):
            yield from self._terms(columns)
        elif (texts := columns.text_candidates()) and (table.is_list or columns.id_candidates(texts)):
            yield from listed.paragraphs(texts, row_types)
        elif table.is_list:
            self._omissions.count("sheet| with no column of sentences; --text-column names one", start)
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
            yield replace(first_line(row), text=text, role="caption")

    def _terms(self, columns: Columns) -> Iterator[Paragraph]:
        term = columns.first("term_columns") or 0
        others = [at for at in columns.named("synonym_columns") if at != term]
        meanings = [at for at in columns.named("description_columns") if at != term] or [
            at for at in range(len(columns.names)) if at != term and at not in others
        ]
        defines_states = term in columns.named("status_columns")
        for row in columns.rows if defines_states else filter(columns.keeps, columns.rows):
            if row[term] and not is_continued(row[term]):
                aliases = ", ".join(text_of(row[at]) for at in others if any(map(str.isalpha, text_of(row[at]))))
                meaning = " ".join(text_of(row[at]) for at in meanings)
                name = f"{text_of(row[term])} ({aliases})" if aliases else text_of(row[term])
                text = f"{name}: {meaning}"
                yield replace(row[term][0], text=text, role="term")
            else:
                yield from (paragraph for at in meanings for paragraph in row[at] if not paragraph.is_continued)

    def _plain_rows(self, rows: list[list[Cell]], columns: Columns) -> Iterator[Paragraph]:
        """Reads any other table. A row of short cells becomes "first: second; third", and longer cells stay apart."""
        if len(columns.rows) < len(rows) and columns.rows and self._has_header(columns):
            self._omissions.count("table header", first_line(rows[0]).place)
            rows = columns.rows
        for row in rows:
            first, *rest = (cell for cell in row if cell)
            if self._states_requirement(row, columns) and not columns.keeps(row):
                continue
            if not rest or len(first) > 1 or self._vocabulary.is_prose(text_of(first)):
                yield from (paragraph for cell in own_cells(row) for paragraph in cell)
            elif any(len(cell) > 1 for cell in rest):
                yield replace(first[0], text=text_of(first).rstrip(":") + ":", role="text")
                yield from (paragraph for cell in rest for paragraph in cell)
            else:
                text = f"{text_of(first).rstrip(':')}: {'; '.join(map(text_of, rest))}"
                yield replace(first[0], text=text, role="text")

    def _states_requirement(self, row: list[Cell], columns: Columns) -> bool:
        """Whether a row holds a requirement. In other rows, "Rejected" may be a state of the domain."""
        return any(row[at] for at in columns.named("text_columns") if at < len(row)) and len(row) == len(columns.names)

    def _has_header(self, columns: Columns) -> bool:
        """Whether the first row is surely a header. Other first rows may be part of a form, or list attributes."""
        return bool(columns.named("description_columns", "text_columns"))
