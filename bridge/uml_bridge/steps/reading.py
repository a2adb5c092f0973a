"""Reads documents for their steps: all of the text, headings too, with the numbers of its lists."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from uml_bridge.documents.blocks import Block, Document, joined
from uml_bridge.documents.columns import ColumnChoice, column_names
from uml_bridge.documents.limits import check_words
from uml_bridge.documents.outline import Section
from uml_bridge.documents.parts import Paragraph
from uml_bridge.documents.reading import name_of, read_drafts
from uml_bridge.documents.selection import Selection, selection_of
from uml_bridge.documents.use_cases.choosing import chosen_descriptions
from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.documents.vocabulary import Vocabulary, vocabulary_of
from uml_bridge.english.lexicon import Lexicon


def read_procedure(
    path: Path, lexicon: Lexicon, sections: Sequence[str] = (), text_column: str | Sequence[str] | None = None
) -> Document:
    """Reads the steps of a document's use cases, if it has any.

    Otherwise it reads all of it, also headings and fragments, since "1. Boil water" looks like either.
    """
    vocabulary = vocabulary_of(lexicon)
    drafts, unread = read_drafts([path], vocabulary, ColumnChoice(None, column_names(text_column)))
    descriptions = chosen_descriptions(drafts, sections, vocabulary)
    if any(map(_has_flow, descriptions)):
        return _use_cases(name_of([path]), descriptions, unread)
    selection = selection_of(sections, [section for draft in drafts for section in draft.sections])
    for draft in drafts:
        draft.sections = [Section(None, body=_paragraphs(draft.sections, selection, vocabulary))]
    document = joined(name_of([path]), [draft.document(selection_of((), [])) for draft in drafts])
    check_words(len(document.text.split()), document.name)  # with its headings
    return replace(document, left_out=document.left_out + unread)


def _has_flow(description: UseCaseDescription) -> bool:
    return any(step.text for step in description.main_flow)


def _use_cases(name: str, descriptions: list[UseCaseDescription], unread: list[str]) -> Document:
    kept = list(filter(_has_flow, descriptions))
    names = {one.name for one in kept}  # an overview may list them too
    stubs = [one for one in descriptions if not _has_flow(one) and one.name not in names]
    empty = [f"{one.place}: '{one.name or one.id}', which has no main flow" for one in stubs]
    loose = [f"{line.place}: '{line.text}', which is in no extension" for one in kept for line in one.unread]
    blocks = [Block(step.text, step.place) for one in kept for step in one.steps]
    rest = f"{name}: all but the use cases' flows, preconditions and postconditions"
    return Document(name, blocks, [rest, *empty, *loose, *unread], descriptions=kept)


def _paragraphs(sections: list[Section], selection: Selection, vocabulary: Vocabulary) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for at, section in enumerate(sections):
        heading = section.heading
        lines = [replace(heading, role="text")] if heading else []
        lines = [_numbered(paragraph, vocabulary) for paragraph in (*lines, *section.body)]
        # "Make a paper kite" sums the procedure up.
        is_title = heading and heading.role == "heading" and at == 1 and not sections[0].body and not lines[0].id
        paragraphs += [line for line in lines[bool(is_title) :] if selection.has(section, line.id)]
    return paragraphs


def _numbered(paragraph: Paragraph, vocabulary: Vocabulary) -> Paragraph:
    """Makes a step's number the paragraph's id, so that it is kept whatever the paragraph looks like."""
    if found := vocabulary.pattern(r"{}\s*(\d{1,3})\s*(?:[.:)–—-]\s*|$)", "step_labels").match(paragraph.text):
        paragraph = replace(paragraph, text=paragraph.text[found.end() :], number=found[1])
    number = paragraph.id or paragraph.number
    return replace(paragraph, id=number, number="", item=paragraph.item and not number, field=None)


def item_number(label: str) -> int:
    """The last number in a label such as "4", "2.4" or "STEP-4"; 0 if there is none."""
    return int(found[1]) if (found := re.search(r"(\d{1,6})\D*$", label)) else 0
