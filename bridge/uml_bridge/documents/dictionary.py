"""Reads the tables that declare fields: a data dictionary has a row for each field, an entity table for each class."""

import re
from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.documents.blocks import Field
from uml_bridge.documents.columns import Columns
from uml_bridge.documents.fields import TYPES, field_line, field_of, parse_fields, spaced, type_of
from uml_bridge.documents.labels import without_bullet
from uml_bridge.documents.parts import Cell, Paragraph, first_line, is_continued, text_of
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.names import words_of

LONGEST_OWNER = 3  # words

_NOT_OWNER = ("around_owner", "articles", "fillers", "modals", "be", "have", "stored", "prepositions")
_CLAUSE_END = re.compile(r";|,\s(?=[A-Za-z][a-z]+ [a-z]+ \w)")  # not the comma in "has many Firings, Glazes"


def is_dictionary(columns: Columns) -> bool:
    """Whether a table is a data dictionary: it has a Field column, or names with data types."""
    name, kind = columns.first("field_columns", "name_columns"), columns.first("type_columns")
    if name is None or not columns.values(name):
        return False
    types = [] if kind is None else columns.values(kind)
    typed = sum(type_of(written, columns.vocabulary) in TYPES for written in types)
    return bool(columns.named("field_columns")) or 2 * typed >= len(types) > 0


def dictionary_lines(columns: Columns) -> Iterator[Paragraph]:
    """Yields each row as a list item with its field. If the table names no class, that is added later."""
    names = ("owner", "type", "description", "required", "optional", "value", "constraint")
    where = {name: columns.first(f"{name}_columns") for name in names}
    where["name"] = name_at = columns.first("field_columns", "name_columns")
    assert name_at is not None
    owner, vocabulary = "", columns.vocabulary
    for row in columns.rows:
        cells = {name: "" if at is None else text_of(row[at]) for name, at in where.items()}
        prefix, _, name = cells["name"].rpartition(".") if re.fullmatch(r"\w+\.\w+", cells["name"]) else ("", "", "")
        band = _band(row)
        owner = prefix or cells["owner"] or band or owner
        if words_of(name := name or cells["name"]) and not (band or is_continued(row[name_at])) and columns.keeps(row):
            field = field_of(name, cells["type"], vocabulary, values=cells["value"], remark=cells["constraint"])
            is_optional = field.optional or vocabulary.lists(cells["required"], "denials")
            is_optional |= vocabulary.lists(cells["optional"], "affirmations")
            field = replace(field, owner=spaced(owner), optional=is_optional)
            yield field_line(field, cells["type"], cells["description"], first_line(row).place)


def owner_in(title: str, vocabulary: Vocabulary) -> str:
    """The class that a heading, a caption or an introducing line names, if it names just one."""
    words = words_of(title)
    own = [at for at, word in enumerate(words) if not (vocabulary.lists(word, *_NOT_OWNER) or word[-1].isdigit())]
    return " ".join(words[own[0] : own[-1] + 1]) if own and own[-1] - own[0] < LONGEST_OWNER else ""


def _band(row: list[Cell]) -> str:
    """The class name in a row that has only that name, in a table of three or more columns. It owns the rows below."""
    filled = [text_of(cell) for cell in row if cell]
    return filled[0] if len(row) > 2 and len(filled) == 1 and row[0] and filled[0][:1].isupper() else ""


def is_entity_table(columns: Columns) -> bool:
    """Whether a table has a column of classes, and a column with several fields in one cell."""
    owner, listed = _entity_columns(columns)
    if owner is None or listed is None:
        return False
    return any(len(_fields(row[listed], columns.vocabulary)[0]) > 1 for row in columns.rows)


def entity_lines(columns: Columns) -> Iterator[Paragraph]:
    """Yields an item for each field, and a sentence for each relationship that a further column gives.

    Descriptions are not read: "One run of a kiln" explains a class, and would add the class Run.
    """
    owner_at, listed = _entity_columns(columns)
    assert owner_at is not None and listed is not None
    related = columns.first("relationship_columns")
    columns.report_unread((owner_at, listed, related))
    owner = ""
    for row in filter(columns.keeps, columns.rows):
        owner = spaced(text_of(row[owner_at]).partition(" (")[0]) or owner
        fields, others = _fields(row[listed], columns.vocabulary)
        for line, field in fields:
            yield replace(line, role="text", mark="", item=True, field=replace(field, owner=owner))
        if owner and not fields:
            yield Paragraph(f"{owner.capitalize()}:", first_line(row).place)
        yield from (replace(line, item=True) for line in others)
        for line in () if related is None else row[related]:
            yield from _relationships(owner, line)


def _entity_columns(columns: Columns) -> tuple[int | None, int | None]:
    """The column with the classes, and the one with their fields."""
    return columns.first("owner_columns", "term_columns", "name_columns"), columns.first("attribute_list_columns")


def _fields(cell: Cell, vocabulary: Vocabulary) -> tuple[list[tuple[Paragraph, Field]], list[Paragraph]]:
    """Each field with a line of its own, and the lines that hold something else."""
    fields, others = [], []
    for line in cell:
        parsed = parse_fields(without_bullet(line.plain), vocabulary)
        fields += [(replace(line, text=text), field) for text, field in parsed]
        if not parsed and words_of(line.text):
            others.append(line)
    return fields, others


def _relationships(owner: str, line: Paragraph) -> Iterator[Paragraph]:
    """Gives each clause such as "belongs to one Kiln" the row's class as its subject."""
    for clause in _CLAUSE_END.split(without_bullet(line.plain)):
        if words_of(clause := clause.strip(". ")):
            has_subject = spaced(clause).startswith(owner)
            text = clause if has_subject else f"{owner.capitalize()} {clause[0].lower()}{clause[1:]}"
            yield Paragraph(f"{text}.", line.place)
