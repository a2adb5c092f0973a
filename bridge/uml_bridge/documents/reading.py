"""Reads the files that a user names as one document."""

import sys
from collections.abc import Sequence
from pathlib import Path

from uml_bridge.decoding import decode, read_text
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.errors import InputError


def read_documents(
    paths: Sequence[Path],
    *,
    sections: Sequence[str] = (),
    id_column: str | None = None,
    text_column: str | None = None,
    lexicon: Lexicon | None = None,
) -> Document:
    if sections or id_column or text_column:
        raise InputError("Sections and columns cannot be chosen yet.")
    documents = [_read_document(path) for path in paths]
    return Document(documents[0].name, [block for document in documents for block in document.blocks])


def _read_document(path: Path) -> Document:
    if str(path) == "-":
        return text_document(decode(sys.stdin.buffer.read(), "Standard input"), "text")
    return text_document(read_text(path), path.name)


def text_document(text: str, name: str) -> Document:
    lines = [" ".join(line.split()) for line in text.split("\n")]
    blocks = [Block(line, Place(name, number)) for number, line in enumerate(lines, 1) if line]
    if not blocks:
        raise InputError(f"{name} is empty.")
    return Document(name, blocks)
