"""Reads IOB files: a word and its tag a line, a blank line after each sentence. IOB1, IOB2, BIOES and BILOU."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from unicodedata import normalize

from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.spans import NO_KIND, labelled_text, span_label
from uml_bridge.errors import LabelError

_TAG = re.compile(r"(?P<edge>[BIESLU])[-_–](?P<kind>\w+)", re.IGNORECASE)
_NEW_DOCUMENT = "-DOCSTART-"
# The file has lost the spacing, and the encoder reads "word." and "word ." differently.
_CLINGS_LEFT = re.compile(r"[.,;:!?)\]%]|['’]s|n['’]t")
_CLINGS_RIGHT = ("(", "[")


@dataclass(frozen=True)
class _Row:
    line: int
    word: str = ""  # empty between two sentences
    edge: str = "O"
    kind: str = ""


def looks_like_iob(content: str) -> bool:
    lines = [columns for line in content.split("\n") if (columns := line.split())]
    return sum(len(columns) > 1 and _is_tag(columns[-1]) for columns in lines) > len(lines) / 2


def parse_iob(content: str, name: str) -> list[LabelledText]:
    parts = groupby(_rows(normalize("NFC", content), name), lambda row: row.word == _NEW_DOCUMENT)
    documents = [list(rows) for is_marker, rows in parts if not is_marker]
    documents = [rows for rows in documents if any(row.word for row in rows)]
    return [_document(rows, name, name if len(documents) == 1 else f"{name}:{rows[0].line}") for rows in documents]


def _is_tag(text: str) -> bool:
    return text == "O" or bool(_TAG.fullmatch(text))


def _rows(content: str, name: str) -> Iterator[_Row]:
    for number, line in enumerate(content.split("\n"), 1):
        columns = [_unquoted(cell.strip()) for cell in line.strip().split("\t" if "\t" in line.strip() else None)]
        if not columns or columns[0] == _NEW_DOCUMENT:
            yield _Row(number, *columns[:1])
        elif len(columns) > 1 and columns[-1].lower() in NO_KIND:
            yield _Row(number, columns[0])
        elif len(columns) > 1 and (tag := _TAG.fullmatch(columns[-1])):
            yield _Row(number, columns[0], tag["edge"].upper(), tag["kind"])
        elif not line.startswith("# "):
            raise LabelError(
                f"{name}:{number}: '{line.strip()[:60]}' does not end in a tag.",
                hint="Write a word, a tab and then O, B-class, I-class or the like.",
            )


def _unquoted(cell: str) -> str:
    """Removes the quotation marks that a spreadsheet or a CSV library puts around some cells."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell


def _document(rows: list[_Row], file: str, name: str) -> LabelledText:
    parts: list[str] = []
    spans: list[Label] = []
    end, previous = 0, _Row(0)
    for row in rows:
        if row.word:
            parts.append((_gap(previous.word, row.word) if parts else "") + row.word)
            end += len(parts[-1])
        if row.edge in "IEL" and previous.edge in "BI" and previous.kind.lower() == row.kind.lower():
            spans[-1].end = end
        elif row.kind:
            spans.append(span_label(row.kind, end - len(row.word), end, file, row.line))
        previous = row
    return labelled_text(name, "".join(parts), spans)


def _gap(left: str, right: str) -> str:
    if not left:
        return "\n"
    return "" if left in _CLINGS_RIGHT or _CLINGS_LEFT.fullmatch(right) else " "
