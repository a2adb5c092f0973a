"""Reads Prodigy's JSONL: a text a line, with its spans and the relations between them."""

from unicodedata import normalize

import msgspec

from uml_bridge.corpus.markup import LabelledText, Relation
from uml_bridge.corpus.relations import TYPES, with_relations
from uml_bridge.corpus.spans import labelled_text, span_label
from uml_bridge.errors import LabelError, nearest


class _Place(msgspec.Struct):
    start: int
    end: int


class _Span(_Place):
    label: str
    answer: str = "accept"


class _Relation(msgspec.Struct):
    head_span: _Place
    child_span: _Place
    label: str


class _Task(msgspec.Struct):
    text: str
    spans: list[_Span] | None = None
    relations: list[_Relation] | None = None
    answer: str = "accept"


def parse_prodigy(content: str, name: str) -> list[LabelledText]:
    """Reads the accepted rows. Prodigy appends a revised row, so the last one for a text is kept."""
    tasks = {number: _task(line, name, number) for number, line in enumerate(content.split("\n"), 1) if line.strip()}
    latest = {task.text: number for number, task in tasks.items() if task.answer == "accept" and task.text.strip()}
    return [_labelled(tasks[number], name, number) for number in latest.values()]


def _task(line: str, name: str, number: int) -> _Task:
    try:
        return msgspec.json.decode(line, type=_Task, strict=False)
    except msgspec.DecodeError as error:
        raise LabelError(
            f"{name}:{number}: {error}.", hint="Each line is one JSON object, as 'prodigy db-out' writes it."
        ) from None


def _labelled(task: _Task, name: str, line: int) -> LabelledText:
    plain = normalize("NFC", task.text)

    def offset(at: int) -> int:
        return at if len(plain) == len(task.text) else len(normalize("NFC", task.text[:at]))

    def place(span: _Place) -> tuple[int, int]:
        if not 0 <= span.start < span.end <= len(task.text):
            raise LabelError(
                f"{name}:{line}: the span {span.start}-{span.end} is not within the text's {len(task.text)} characters."
            )
        return offset(span.start), offset(span.end)

    def relation(found: _Relation) -> Relation:
        if (label := found.label.strip().upper()) not in TYPES:
            raise LabelError(f"{name}:{line}: '{found.label}' is not a relation.", hint=nearest(label, TYPES))
        return Relation(label, place(found.head_span), place(found.child_span))

    spans = [span_label(span.label, *place(span), name, line) for span in task.spans or () if span.answer == "accept"]
    text = labelled_text(f"{name}:{line}", plain.replace("\r", " "), spans)
    return with_relations(text, [relation(found) for found in task.relations or ()])
