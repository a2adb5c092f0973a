"""Flattens a file's paragraphs and tables into lines, each with its number and the field that it opens."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.labels import without_bullet
from uml_bridge.documents.parts import Cell, Paragraph, Part, Table, is_continued, text_of
from uml_bridge.documents.use_cases.labels import (
    ALTERNATIVE,
    EXCEPTION,
    FIELDS,
    MAIN,
    STEPS,
    FieldLabel,
    FormLabels,
    label_key,
)
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.documents.wrapping import unwrapped

_COLUMNS = ("anchor", "number", "system", "actor", "condition", "action")
_INNER_LABEL = re.compile(r"(?<=\s)(\d{1,3}[a-z]?\d{0,2})[.)]\s+(?=[A-Z])")
_INNER_FIELD = re.compile(r"(?<=\s)(?=([A-Z][\w()-]*(?: [\w()-]+){0,2}):)")
_SHORT_FIELDS = ("name", "id", "actor", "primary_actor", "secondary_actor", "scope")
_COLUMN_GAP = re.compile(r"(?<=\S) {3,}")
_SUB_ITEM = re.compile(r"\(?[a-z][.)]\s+|[←→]\s*")
_LEADER = re.compile(r"\.{5} ?\d+$")  # of a table of contents
_FIELD_RANKS = {"id": -2, "name": -1, ALTERNATIVE: 1, EXCEPTION: 1}
_MOST_TITLE_ROWS = 10  # above a sheet's header
_LONGEST_ACTOR = 3  # words


@dataclass(frozen=True, slots=True)
class FormLine:
    text: str  # without its bullet and label
    place: Place
    label: str = ""  # "3", "3a1", "A2", "3.1.2"
    names_step: bool = False  # its label is written "Step 3"
    field: FieldLabel | None = None
    is_heading: bool = False
    is_stressed: bool = False
    level: int = 0
    indent: int = 0
    is_item: bool = False
    is_set_off: bool = True  # no line stands right above it
    in_table: bool = False  # it is a field's label in a cell of its own
    actor: str = ""


class FormLines:
    def __init__(self, vocabulary: Vocabulary, labels: FormLabels) -> None:
        self._vocabulary, self._labels = vocabulary, labels

    def of(self, parts: Sequence[Part]) -> list[FormLine]:
        lines: list[FormLine] = []
        for part in unwrapped(self._with_breaks(parts), self._vocabulary):
            if isinstance(part, Table):
                lines += self._table(part)
            elif isinstance(part, Paragraph):
                lines += self._paragraph(part)
        return lines

    def _with_breaks(self, parts: Sequence[Part]) -> list[Part]:
        """Keeps a line that starts with a label from being joined to the line above."""
        kept: list[Part] = []
        for before, part in pairwise([None, *parts]):
            if isinstance(part, Table):
                kept.append(replace(part, rows=[[self._broken(cell) for cell in row] for row in part.rows]))
            elif isinstance(part, Paragraph):
                kept.append(self._after(before, part))
        return kept

    def _broken(self, cell: Cell) -> Cell:
        return [self._after(before, line) for before, line in zip([None, *cell], cell, strict=False)]

    def _after(self, before: Part | None, line: Paragraph) -> Paragraph:
        line = replace(line, text=_COLUMN_GAP.sub("\t", line.text))
        if line.role in ("code", "preformatted"):  # descriptions are often set in a code block, to keep their indents
            line = replace(line, role="text", after="line" if line.after == "wrap" else line.after)
        if line.after == "paragraph" or not isinstance(before, Paragraph):
            return line
        text = without_bullet(line.text.strip())
        label, rest = self._labels.leading(text)
        is_cited = self._vocabulary.lists(before.text.rstrip().rpartition(" ")[2], "step_words")
        is_labelled = (label and rest and not is_cited) or (text[:1].isupper() and self._labels.field(text))
        is_below_label = (field := self._labels.field(before.text.strip())) and not field.value
        return replace(line, after="paragraph", is_example=True) if is_labelled or is_below_label else line

    def _paragraph(self, paragraph: Paragraph, actor: str = "") -> Iterator[FormLine]:
        if paragraph.table:
            yield from self._table(paragraph.table)
            return
        if paragraph.role == "contents" or self._is_pasted_header(paragraph.text) or _LEADER.search(paragraph.text):
            return
        text = re.sub(r"[ \n\f]+", " ", paragraph.text).strip()
        bare = _SUB_ITEM.sub("", text, count=1) if _SUB_ITEM.match(text) else without_bullet(text)
        label, rest = self._labels.leading(bare)
        mark = self._labels.leading(paragraph.mark.strip())[0]
        line = FormLine(
            rest,
            paragraph.place,
            label or mark,
            names_step=bool(label and self._labels.step.match(bare)),
            indent=paragraph.indent + len(paragraph.text) - len(paragraph.text.lstrip()),
            is_heading=paragraph.role == "heading",
            is_stressed=paragraph.role == "stressed",
            level=paragraph.level,
            is_item=bare != text or bool(paragraph.mark),
            is_set_off=paragraph.after == "paragraph" and not paragraph.is_example,
            actor=actor,
        )
        for one in self._side_by_side(line):
            yield from self._with_field(one)

    def _is_pasted_header(self, text: str) -> bool:
        """Whether it is "Step" and "Action", with a tab between."""
        jobs = list(map(self._job, text.strip().split("\t")))
        return jobs[0] == "number" and len(jobs) > 1 and all(jobs) and "system" not in jobs

    def _side_by_side(self, line: FormLine) -> Iterator[FormLine]:
        """Splits a line of several fields: "Primary actor: Clerk   Secondary actor: Bank"."""
        start, text = 0, line.text
        first = self._labels.field(text)
        for found in _INNER_FIELD.finditer(text) if first and first.kind in _SHORT_FIELDS else ():
            if text[start : found.start()].partition(":")[2].strip() and self._labels.field(f"{found[1]}:"):
                yield replace(line, text=text[start : found.start()].rstrip(" \t|;,"))
                line, start = FormLine("", line.place, is_set_off=False), found.start()
        yield replace(line, text=text[start:])

    def _with_field(self, line: FormLine) -> Iterator[FormLine]:
        field = self._labels.field(line.text)
        is_step = line.label and not (line.is_heading or line.is_stressed or "." in line.label)
        if field is None or (
            is_step and field.value and field.kind in ("scope", "actor", "include", "summary", "other")
        ):
            yield from _split_at_labels(line)
        elif self._is_pasted_header(field.value):
            yield replace(line, field=FieldLabel(STEPS if field.kind == "summary" else field.kind, ""))
        elif (inner := self._labels.leading(field.value))[0] and inner[1] and field.kind not in ("name", "id"):
            yield replace(line, text="", field=field._replace(value=""))  # "Main flow: 1. The clerk ..."
            yield from _split_at_labels(FormLine(inner[1], line.place, inner[0]))
        else:
            yield replace(line, field=field)

    def _table(self, table: Table) -> Iterator[FormLine]:
        rows = [{at: cell for at, cell in enumerate(row) if cell and not is_continued(cell)} for row in table.rows]
        rows = [row for row in rows if row]
        for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
            if self._lists_use_cases(row):
                yield from self._listed(row, rows[at + 1 :])
                return
        columns: dict[int, tuple[str, str]] = {}
        above: FieldLabel | None = None  # the field of the row before
        for row, below in pairwise([*rows, {}]):
            first, *rest = row
            field = self._bare_field(row[first])
            beside = self._columns({at: row[at] for at in rest}, below) if field else {}
            if (
                field
                and beside
                and not self._vocabulary.lists(
                    text_of(row[first]), "step_number_columns", "step_actor_columns", "step_condition_columns"
                )
            ):
                columns = beside  # "Description | Step | Action" heads the main flow in Cockburn's table
                field = field._replace(kind=STEPS) if field.kind == "summary" else field
                yield FormLine(text_of(row[first]), row[first][0].place, field=field, in_table=True)
            elif found := self._columns(row, below):
                columns = found
                if above and above.kind in FIELDS:  # only the header says that the flow starts
                    yield FormLine("", row[first][0].place, field=FieldLabel(STEPS, ""), in_table=True)
            elif not self._opens_field(row, columns):
                yield from self._steps(row, columns)
            else:
                columns = {}
                yield from self._fields(list(row.values()))
            above = None if columns else field

    def _listed(self, header: dict[int, Cell], rows: list[dict[int, Cell]]) -> Iterator[FormLine]:
        """Reads a use case from each row: first its name and id, which open it, and its extensions after its flow."""

        def rank(at: int) -> int:
            field = self._bare_field(header[at])
            return _FIELD_RANKS.get(field.kind if field else "", 0)

        order = sorted(header, key=rank)
        for row in rows:
            for at in filter(row.__contains__, order):
                yield from self._field_cells(header[at], [row[at]])

    def _lists_use_cases(self, header: dict[int, Cell]) -> bool:
        """Whether each row is a use case, with a column for each field."""
        fields = [field for cell in header.values() if (field := self._bare_field(cell))]
        kinds = {field.kind for field in fields}
        return len(fields) > max(2, len(header) / 2) and ("name" in kinds or kinds >= {"id", MAIN})

    def _bare_field(self, cell: Cell) -> FieldLabel | None:
        field = self._labels.field(self._labels.leading(text_of(cell))[1])
        return field if field and not field.value else None

    def _opens_field(self, row: dict[int, Cell], columns: dict[int, tuple[str, str]]) -> bool:
        at, cell = next(iter(row.items()))
        field = self._bare_field(cell)
        if field:
            return not (field.kind == "scope" and at in columns)
        is_label = len(row) == 2 and at not in columns and at == 0 and len(cell) == 1 and not cell[0].mark
        text = text_of(cell).rstrip(":")
        return is_label and text[:1].isalpha() and not re.search(r"\d", text) and len(text.split()) <= _LONGEST_ACTOR

    def _fields(self, cells: list[Cell]) -> Iterator[FormLine]:
        """Reads a row of a form. It may hold two fields: "Id | UC-1 | Priority | High"."""
        if len(cells) == 4 and self._bare_field(cells[2]):
            yield from self._field_cells(cells[0], cells[1:2])
            cells = cells[2:]
        yield from self._field_cells(cells[0], cells[1:])

    def _field_cells(self, label: Cell, values: list[Cell]) -> Iterator[FormLine]:
        field = self._bare_field(label) or FieldLabel("unknown", "")
        if field.kind in ("name", "id", "unknown"):
            field, values = field._replace(value=" ".join(map(text_of, values))), []
        yield FormLine(text_of(label), label[0].place, field=field, in_table=True)
        yield from self._steps(dict(enumerate(values)), {})

    def _columns(self, row: dict[int, Cell], below: dict[int, Cell]) -> dict[int, tuple[str, str]]:
        """The job and name of each column, if the row is the header of a table of steps."""
        names = {at: text_of(cell) for at, cell in row.items()}
        jobs = {at: self._job(name) for at, name in names.items()}
        if len(row) < 2 or not below or (min(below) == min(row) and self._is_form_row(below)):
            return {}
        if "system" in jobs.values() and not {"actor", "condition"} & {*jobs.values()}:  # "Cashier | System"
            system = max(jobs, key=lambda at: jobs[at] == "system")
            before = [at for at in row if not jobs[at] and at < system and not self._labels.leading(names[at])[0]]
            if before and len(names[before[-1]].split()) <= _LONGEST_ACTOR and not self._bare_field(row[before[-1]]):
                jobs[before[-1]] = "actor"
        known = {job for job in jobs.values() if job}
        if len(known) < 2 or not known & {"system", "action"}:
            return {}
        return {at: (jobs[at], names[at]) for at in row}

    def _is_form_row(self, row: dict[int, Cell]) -> bool:
        field = self._bare_field(next(iter(row.values())))
        return bool(field and field.kind != "scope")

    def _job(self, name: str) -> str:
        return next((job for job in _COLUMNS if self._vocabulary.lists(name, f"step_{job}_columns")), "")

    def _steps(self, row: dict[int, Cell], columns: dict[int, tuple[str, str]]) -> Iterator[FormLine]:
        """Reads a row of steps. A cell with only a number labels the next, and a column may name who acts."""
        jobs = {job for job, _ in columns.values()}
        label, actor, anchor, lines = "", "", "", list[FormLine]()
        for at, cell in row.items():
            job, name = columns.get(at, ("action", ""))
            number, rest = self._labels.leading(text_of(cell))
            if job == "anchor" or (label and number and not rest):
                anchor = f" ({self._wording('at_step')} {text_of(cell)})"
            elif number and not rest:
                label = number
            elif job == "actor" and "action" in jobs and "system" not in jobs:
                actor = text_of(cell)
            elif job and not self._labels.is_nothing(text_of(cell)):
                who = self._wording("system") if job == "system" else self._actor_in(name) if job == "actor" else actor
                found = [line for paragraph in cell for line in self._paragraph(paragraph, who)]
                lines += (
                    [replace(line, text=f"{line.text.rstrip('.:')}:") for line in found]
                    if job == "condition"
                    else found
                )
        if lines and lines[0].field is None:
            lines[0] = replace(lines[0], label=lines[0].label or label, text=f"{anchor} {lines[0].text}".strip())
        elif label:
            lines.insert(0, FormLine("", next(iter(row.values()))[0].place, label))
        if {"actor", "system"} <= jobs and all(line.label.isdecimal() for line in lines):
            lines.sort(key=lambda line: int(line.label))  # one cell has steps 1 and 3, the other 2 and 4
        yield from lines

    def _actor_in(self, column: str) -> str:
        """The actor that heads a column. "Actor action" gives "Actor", which stands for the primary one."""
        return column.split()[0].removesuffix("'s") if self._job(column) else column

    def _wording(self, name: str) -> str:
        return self._vocabulary.lexicon.tables["description_wording"][name]


def _split_at_labels(line: FormLine) -> Iterator[FormLine]:
    """Splits "1. The clerk signs. 2. The system files it." where each label follows from the one before."""
    start, text = 0, line.text
    for found in _INNER_LABEL.finditer(text) if line.label else ():
        is_cited = text[max(0, found.start() - 8) : found.start()].lower().endswith(("step ", "steps "))
        if not is_cited and label_key(found[1]) in _successors(label_key(line.label)):
            yield replace(line, text=text[start : found.start()].strip())
            line, start = replace(line, label=found[1]), found.end()
    yield replace(line, text=text[start:])


def _successors(key: str) -> set[str]:
    stem, dot, last = key.rpartition(".")
    if last.isdecimal():
        return {f"{stem}{dot}{int(last) + 1}"}
    return {f"{stem}{dot}{chr(ord(last[0]) + 1)}", f"{key}.1"}
