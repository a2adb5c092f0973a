"""Reads the files that a user names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from uml_bridge.documents.blocks import Document, joined
from uml_bridge.documents.columns import ColumnChoice, column_names
from uml_bridge.documents.composing import Draft
from uml_bridge.documents.detection import format_of
from uml_bridge.documents.files import FORMATS, SAVE_AS, STANDARD_INPUT, File, files_of, is_folder, without_lock_files
from uml_bridge.documents.limits import Tally, check_words
from uml_bridge.documents.parts import word_count
from uml_bridge.documents.readers.plain import parts_of_text
from uml_bridge.documents.selection import selection_of
from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.documents.vocabulary import Vocabulary, vocabulary_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import InputError, nearest


def read_documents(paths: Sequence[Path], *, sections: Sequence[str] = (), **options: Any) -> Document:
    """Reads files, folders and "-" as one document, named after the first. The options are those of `read_each`."""
    documents = read_each(paths, sections=sections, **options)
    return joined(name_of(paths), documents)


def read_each(
    paths: Sequence[Path],
    *,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    lexicon: Lexicon | None = None,
    with_descriptions: bool = False,
) -> list[Document]:
    """Reads each file as a document of its own. Raises if none of them has any text."""
    vocabulary = vocabulary_of(lexicon)
    drafts, unread = read_drafts(paths, vocabulary, ColumnChoice(id_column, column_names(text_column)))
    descriptions = _descriptions(drafts, sections, vocabulary) if with_descriptions else []
    documents = _documents(drafts, sections, drafts[0].name if len(drafts) == 1 else name_of(paths), descriptions)
    return [*documents[:-1], replace(documents[-1], left_out=documents[-1].left_out + unread)]


def read_drafts(paths: Sequence[Path], vocabulary: Vocabulary, choice: ColumnChoice) -> tuple[list[Draft], list[str]]:
    """Reads each file into sections. Also returns a line for each kind of file in a folder that is not read."""
    found = files_of(paths)
    files = [one.file for one in found if one.named or one.file.suffix in FORMATS]
    unread = list(passed_over([one.file for one in found if not one.named and one.file.suffix not in FORMATS]))
    if not files:
        raise no_document(paths, unread)
    drafts = list(_drafts(files, vocabulary, choice))
    _check_columns(choice)
    return drafts, unread


def text_document(text: str, name: str, *, lexicon: Lexicon | None = None, with_descriptions: bool = False) -> Document:
    vocabulary = vocabulary_of(lexicon)
    draft = Draft(name, parts_of_text(text, name, vocabulary), vocabulary, ColumnChoice())
    return _documents([draft], (), name, _descriptions([draft], (), vocabulary) if with_descriptions else [])[0]


def name_of(paths: Sequence[Path]) -> str:
    first = without_lock_files(paths)[0]
    if str(first) == STANDARD_INPUT:
        return "text"
    return first.resolve().name if is_folder(first) else first.name


def no_document(paths: Sequence[Path], unread: list[str]) -> InputError:
    if not paths:
        return InputError("No document was named.")
    return InputError(
        f"{name_of(paths)} holds no document that can be read.",
        hint=" ".join([*(f"{line}." for line in unread), f"These are read: {', '.join(FORMATS)}."]),
    )


def _drafts(files: list[File], vocabulary: Vocabulary, choice: ColumnChoice) -> Iterator[Draft]:
    words = 0
    for file in files:
        reader = import_module(f"uml_bridge.documents.readers.{format_of(file)}")
        parts = reader.read(file, vocabulary)
        Tally(file.name).add_parts(parts)
        draft = Draft(file.name, parts, vocabulary, choice)
        words += sum(word_count(section.body) for section in draft.sections)
        check_words(words, f"The text up to {file.name}" if len(files) > 1 else file.name)
        yield draft


def _descriptions(drafts: list[Draft], sections: Sequence[str], vocabulary: Vocabulary) -> list[UseCaseDescription]:
    from uml_bridge.documents.use_cases.choosing import chosen_descriptions

    return chosen_descriptions(drafts, sections, vocabulary)


def _documents(
    drafts: list[Draft], sections: Sequence[str], name: str, descriptions: list[UseCaseDescription]
) -> list[Document]:
    selection = selection_of(sections, [section for draft in drafts for section in draft.sections])
    documents = [
        replace(draft.document(selection), descriptions=[one for one in descriptions if one.place.source == draft.name])
        for draft in drafts
    ]
    if descriptions or any(document.blocks for document in documents):
        return documents
    if sections:
        raise InputError(f"There is no text to read under {' or '.join(repr(section) for section in sections)}.")
    if left_out := [line for document in documents for line in document.left_out]:
        raise InputError(f"{name} has no text to read.", hint=f"Left out: {'; '.join(left_out[:5])}.")
    raise InputError(f"{name} is empty.")


def _check_columns(choice: ColumnChoice) -> None:
    for wanted in (choice.id, *choice.texts):
        if wanted and wanted not in choice.met:
            hint = nearest(wanted, choice.offered) or "Columns are for lists of requirements, such as .xlsx and .csv."
            raise InputError(f"There is no column '{wanted}'.", hint=hint)


def passed_over(files: list[File]) -> Iterator[str]:
    for file in files:
        if file.suffix in SAVE_AS:
            yield f"{file.name}: the whole file; save it as {SAVE_AS[file.suffix]} to have it read"
    others = Counter(file.suffix or "no suffix" for file in files if file.suffix not in SAVE_AS)
    if others:
        yield f"files of other kinds: {', '.join(f'{count} {suffix}' for suffix, count in sorted(others.items()))}"
