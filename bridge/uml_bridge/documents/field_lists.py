"""Finds the fields that a section lists under the heading of their class."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from uml_bridge.documents.blocks import NEXT_LINE, Field
from uml_bridge.documents.dictionary import owner_in
from uml_bridge.documents.fields import TYPES, is_identifier, parse_field, parse_fields, spaced
from uml_bridge.documents.outline import Section
from uml_bridge.documents.parts import Paragraph
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.names import words_of

LONGEST_LABEL = 8  # words
LONGEST_BARE_OWNER = 2  # words; a longer heading over a list without a label is a topic rather than a class


def with_fields(section: Section, vocabulary: Vocabulary) -> list[Paragraph]:
    """The section's body, in which each listed field is marked as one, with its owner."""
    lists = _FieldLists(section, vocabulary)
    return list(lists.body()) if lists.owner else section.body


def _is_item(paragraph: Paragraph) -> bool:
    """Whether a paragraph is a list item. One that ends in a colon is not: it introduces a list of its own."""
    return paragraph.in_list and not paragraph.text.endswith(":")


class _FieldLists:
    def __init__(self, section: Section, vocabulary: Vocabulary) -> None:
        self._section, self._vocabulary = section, vocabulary
        titles = [outer.title for outer in section.lineage()]
        self._is_titled_as_fields = bool(titles) and self._is_label(titles[0])
        # "Fields" may be a heading of its own, under that of the class.
        own, *outer = (titles[1:] if self._is_titled_as_fields else titles) or [""]
        self._is_in_data_model = any(vocabulary.finds(title, "data_model_words") for title in (own, *outer[:1]))
        self.owner = self._class_in(own)

    def body(self) -> Iterator[Paragraph]:
        """Yields the section's body with its fields marked."""
        introduction: list[Paragraph] = []  # the paragraph above the next list, if there is one
        for is_list, group in groupby(self._with_code_as_lists(), _is_item):
            run = list(group)
            if not is_list:
                *before, last = run
                yield from (line for paragraph in before for line in self._series(paragraph))
                introduction = [last]
                continue
            yield from self._list(introduction, run)
            introduction = []
        yield from (line for paragraph in introduction for line in self._series(paragraph))

    def _list(self, introduction: list[Paragraph], run: list[Paragraph]) -> Iterator[Paragraph]:
        """Yields a list with its introduction, unless that is a label of fields."""
        is_labelled = self._is_label(introduction[0].plain) if introduction else self._is_titled_as_fields
        items = self._items(run, is_labelled=is_labelled, before=introduction)
        if not (is_labelled and items[0].field):
            yield from (line for paragraph in introduction for line in self._series(paragraph))
        has_fields = any(item.field for item in items)
        for item in items:
            # As an item among fields, a remark would be taken for one more field.
            yield replace(item, item=False) if has_fields and not item.field and self._is_aside(item) else item

    def _with_code_as_lists(self) -> Iterator[Paragraph]:
        """Yields the body. A code block under a label becomes a list if each of its lines is a field."""
        is_announced = self._is_titled_as_fields
        for paragraph in self._section.body:
            lines = paragraph.text.split(NEXT_LINE) if is_announced and paragraph.role == "code" else []
            if lines and all(parse_fields(line, self._vocabulary) for line in lines if line):
                places = (replace(paragraph.place, line=paragraph.place.line + at) for at in range(len(lines)))
                yield from (
                    Paragraph(line, place, item=True) for line, place in zip(lines, places, strict=True) if line
                )
            else:
                yield paragraph
            is_announced = self._is_label(paragraph.plain)

    def _items(self, run: list[Paragraph], *, is_labelled: bool, before: list[Paragraph]) -> list[Paragraph]:
        """Marks the items of one list. `before` holds the paragraph above it, if there is one."""
        parsed = [[] if item.declares or item.id else self._parsed(item) for item in run]
        is_other_list = any(line.text.endswith(":") or line.role == "caption" for line in before)
        if is_labelled or (not is_other_list and self._are_fields(run, parsed)):
            return [line for item, fields in zip(run, parsed, strict=True) for line in self._lines(item, fields)]
        return [line for item in run for line in self._series(item)]

    def _is_aside(self, item: Paragraph) -> bool:
        """Whether an item is a remark such as "Purpose: ..." or "Methods: ..."."""
        label, colon, _ = item.plain.partition(":")
        is_listed = self._vocabulary.lists(label, "relationship_columns", "other_member_words")
        return bool(colon) and is_listed and label[:1].isupper()

    def _parsed(self, item: Paragraph) -> list[tuple[str, Field]]:
        label, _, series = item.plain.partition(":")
        if self._is_aside(item):
            return []
        return parse_fields(series if self._is_label(label) else item.plain, self._vocabulary)

    def _are_fields(self, run: list[Paragraph], parsed: list[list[tuple[str, Field]]]) -> bool:
        """Whether a list without a label holds fields: by their spelling or types, or by the chapter that it is in."""
        fields = [pair for pairs in parsed for pair in pairs]
        if len(self.owner.split()) > LONGEST_BARE_OWNER and not self._is_in_data_model:
            return False
        if 3 * sum(map(bool, parsed)) < 2 * len(run):
            return False
        names = [text.replace(":", " ").split()[0] for text, _ in fields]
        is_typed = (
            2 * sum(field.type in TYPES and bool(re.search(r"[:(-]", text)) for text, field in fields)
            >= len(fields)
            > 1
        )
        in_lower_case = all(name[0].islower() for name in names)
        return is_typed or any(map(is_identifier, names)) or (self._is_in_data_model and in_lower_case)

    def _series(self, paragraph: Paragraph) -> list[Paragraph]:
        """Marks the fields of a line such as "Fields: label, weight". Any other line stays as it is."""
        label, colon, series = paragraph.plain.partition(":")
        if paragraph.role != "text" or paragraph.declares:
            return [paragraph]
        if colon and self._is_label(label):
            return self._lines(paragraph, parse_fields(series, self._vocabulary))
        is_bare_series = self._is_titled_as_fields and "," in paragraph.text
        return self._lines(paragraph, parse_fields(paragraph.plain, self._vocabulary) if is_bare_series else [])

    def _lines(self, paragraph: Paragraph, fields: Sequence[tuple[str, Field]]) -> list[Paragraph]:
        return [
            replace(paragraph, text=text, item=True, number="", role="text", field=replace(field, owner=self.owner))
            for text, field in fields
        ] or [paragraph]

    def _is_label(self, text: str) -> bool:
        """Whether it announces fields and names no class, as "Main fields:" and "It has these attributes:" do."""
        words = words_of(text[:200])
        lists = ("field_words", "around_fields", "around_owner", "articles", "pronouns", "have", "be", "stored")
        is_bare = all(self._vocabulary.lists(word, *lists) for word in words)
        return len(words) <= LONGEST_LABEL and is_bare and self._vocabulary.finds(text, "field_words")

    def _class_in(self, title: str) -> str:
        """The class that a heading names, such as "Hive" in "Hive (hives table)"."""
        name = owner_in(title.partition(" (")[0], self._vocabulary)
        is_class = parse_field(name, self._vocabulary) and not self._vocabulary.lists(name, "no_owners")
        return spaced(name) if is_class else ""
