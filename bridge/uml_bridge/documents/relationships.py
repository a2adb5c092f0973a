"""Reads the associations that a document lists: in a relationship table, or on lines such as "Orchard 1:N Tree"."""

import re
from dataclasses import replace

from uml_bridge.documents.blocks import Relationship
from uml_bridge.documents.columns import Columns
from uml_bridge.documents.fields import spaced
from uml_bridge.documents.parts import Cell, Paragraph, first_line, text_of
from uml_bridge.documents.vocabulary import Vocabulary

LONGEST_LINE = 300  # characters

_COUNT = r"(?:\d{1,4}\s?\.\.\s?(?:\d{1,4}|[*nNmM])|[01]|[*∞]|[nNmM]|{})"
_RATIO = rf"(?<![\w.])(?P<first>{_COUNT})\s?(?::|-+>?|[→↔]|-?{{}}-?)\s?(?P<second>{_COUNT})(?![\w*])"
_NAME = r"[^\W\d]\w+(?: [^\W\d]\w+){0,2}?"
_ARROW = r"\s*(?:<?-+>|<?--+|\s-\s|[→↔⟷⟶─]+>?)\s*"
_REMARK = r"(?:\s*(?:[(:,.]|-\s).*)?"
_SOURCE, _TARGET = rf"(?P<source>{_NAME})", rf"(?P<target>{_NAME})"
_PAIR = rf"{_SOURCE}(?:{_ARROW}|\s{{}}\s){_TARGET}"
_CLAUSE = re.compile(r"([A-Z]\w+(?: [A-Z]\w+)*) ((?:[a-z]+ ){1,3})([A-Z]\w+(?: [A-Z]\w+)*)")  # Orchard contains Tree
_SEVERAL_TARGETS = re.compile(r"(\w[\w ]* (?:→|->)) (\w[\w ]*(?:[,/] ?\w[\w ]*)+)")
_LISTS_OF_RATIO = ("count_words", "ratio_joints", "count_words")
# Each form of a line, with the word lists that fill it.
_FORMS = (
    (rf"{_SOURCE}\s*[(\[]?{_RATIO}[)\]]?\s*{_TARGET}{_REMARK}", _LISTS_OF_RATIO),  # Orchard 1:N Tree
    (rf"{_PAIR}\s*[(\[:,-]\s*{_RATIO}[)\]]?{_REMARK}", ("pair_joints", *_LISTS_OF_RATIO)),  # Orchard - Tree (1:N)
    (rf"{_RATIO}\s*[:-]\s*{_PAIR}{_REMARK}", (*_LISTS_OF_RATIO, "pair_joints")),  # One-to-many: Orchard - Tree
    (
        rf"""{_SOURCE}\s*[(\["]?(?P<first>{_COUNT})[)\]"]?(?:{_ARROW}|\s?:\s?)[(\["]?(?P<second>{_COUNT})[)\]"]?\s+{_TARGET}{_REMARK}""",
        ("count_words", "count_words"),
    ),  # Orchard (1) -- (N) Tree
    (
        rf"{_SOURCE}\s*\((?P<first>{_COUNT})\){_ARROW}{_TARGET}\s*\((?P<second>{_COUNT})\){_REMARK}",
        ("count_words", "count_words"),
    ),  # Orchard (1) -- Tree (N)
)


def with_links(body: list[Paragraph], vocabulary: Vocabulary) -> list[Paragraph]:
    """Marks each paragraph that is nothing but two classes and their multiplicities."""
    marked = []
    for paragraph in body:
        is_open = paragraph.role == "text" and not paragraph.declares
        link = _link_in(paragraph.plain, vocabulary) if is_open else None
        marked.append(replace(paragraph, link=link) if link else paragraph)
    return marked


def table_links(columns: Columns) -> list[Paragraph]:
    """A line for each row of a relationship table. It is empty for any other table."""
    if not columns.named("cardinality_columns", "relationship_columns", "type_columns"):
        return []
    if columns.named("attribute_list_columns", "field_columns", "text_columns"):
        return []
    rows = [(row, first_line(cells).place) for cells in columns.rows for row in _one_for_each_target(cells)]
    links = [_row_link(row, columns, columns.vocabulary) for row, _ in rows]
    names_ends = bool(columns.named("source_columns") and columns.named("target_columns"))
    if 2 * sum(bool(link and (link.target_count or (names_ends and link.name))) for link in links) < len(links):
        return []
    described = columns.named("description_columns", "other_columns")
    columns.report_unread([at for at in range(len(columns.names)) if at not in described])
    return [
        Paragraph(
            " ".join(text for at, text in enumerate(row) if text and not (link and at in described)),
            place,
            item=True,
            link=link,
        )
        for (row, place), link in zip(rows, links, strict=True)
    ]


def _one_for_each_target(cells: list[Cell]) -> list[list[str]]:
    """The texts of a row. "Orchard → Tree, Shed" makes two rows of it."""
    first, *rest = map(text_of, cells)
    if found := _SEVERAL_TARGETS.fullmatch(first[:LONGEST_LINE]):
        return [[f"{found[1]} {target.strip()}", *rest] for target in re.split("[,/]", found[2])]
    return [[first, *rest]]


def _row_link(row: list[str], columns: Columns, vocabulary: Vocabulary) -> Relationship | None:
    telling = [row[at] for at in columns.named("cardinality_columns", "relationship_columns", "type_columns")]
    ratio = vocabulary.pattern(_RATIO, *_LISTS_OF_RATIO)
    counts = next((found.groups() for text in telling if (found := ratio.search(text[:LONGEST_LINE]))), None)
    bare = [text for text in telling if vocabulary.pattern(_COUNT, "count_words").fullmatch(text)]
    first, second = (_multiplicity(count, vocabulary) for count in counts or ["", "", *bare][-2:])
    source, target = columns.first("source_columns", "owner_columns"), columns.first("target_columns")
    if source is not None and target is not None:
        verbs = (row[at] for at in columns.named("relationship_columns", "name_columns"))
        name = next((verb for verb in verbs if re.fullmatch(r"[^\W\d]\w+(?: \w+){0,3}", verb)), "")
        name = "" if ratio.search(name) else spaced(name)
        ends = spaced(row[source]), spaced(row[target])
        return Relationship(*ends, first, second, name) if all(_is_class(end, vocabulary) for end in ends) else None
    for text in (text[:LONGEST_LINE] for text in row):
        pair = vocabulary.pattern(_PAIR, "pair_joints").fullmatch(text)
        if pair and not ratio.search(text) and (link := _link(pair, first, second, vocabulary)):
            return link
        if (clause := _CLAUSE.fullmatch(text)) and not ratio.search(text):
            return Relationship(spaced(clause[1]), spaced(clause[3]), first, second, clause[2].strip())
    return None


def _link_in(text: str, vocabulary: Vocabulary) -> Relationship | None:
    if len(text) > LONGEST_LINE or not vocabulary.pattern(rf"(?<![\w.]){_COUNT}(?!\w)", "count_words").search(text):
        return None
    for form, lists in _FORMS:
        if found := vocabulary.pattern(form, *lists).fullmatch(text):
            first, second = (_multiplicity(found[name], vocabulary) for name in ("first", "second"))
            # "Scale 1:1 drawings" is no relationship: both names are spelt alike in one that is.
            if found["source"][0].isupper() == found["target"][0].isupper():
                return _link(found, first, second, vocabulary)
    return None


def _link(ends: re.Match[str], first: str, second: str, vocabulary: Vocabulary) -> Relationship | None:
    source, target = spaced(ends["source"]), spaced(ends["target"])
    are_classes = _is_class(source, vocabulary) and _is_class(target, vocabulary)
    return Relationship(source, target, first, second) if are_classes else None


def _is_class(name: str, vocabulary: Vocabulary) -> bool:
    words = name.split()
    is_clause = vocabulary.has_verb(name) or vocabulary.finds(name, "articles", "relationship_columns")
    return 0 < len(words) <= 4 and not is_clause and not any(map(vocabulary.is_small, (words[0], words[-1])))


def _multiplicity(count: str, vocabulary: Vocabulary) -> str:
    """Writes a count as UML does: "N" and "many" become "*", and "1..n" becomes "1..*"."""
    if vocabulary.lists(count, "count_words"):
        return "*" if vocabulary.lists(count, "many_words") else "1"
    return "0..1" if count == "0" else re.sub(r"[nNmM∞]", "*", count.replace(" ", ""))
