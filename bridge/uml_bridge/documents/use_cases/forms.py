"""Finds where each description starts and ends, and sorts its lines into fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from uml_bridge.documents.outline import SHORT_TITLE
from uml_bridge.documents.use_cases.anchors import Anchors
from uml_bridge.documents.use_cases.labels import ALTERNATIVE, EXCEPTION, LETTERED, MAIN, STEPS, FieldLabel, FormLabels
from uml_bridge.documents.use_cases.lines import FormLine
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.segmentation import sentence_texts

EXTENSIONS = (ALTERNATIVE, EXCEPTION)

_ACTORS = ("actor", "primary_actor")
_OPENING = ("name", "id", MAIN, STEPS, *_ACTORS)
_OF_USE_CASES = (*_ACTORS, "precondition", "postcondition", "trigger")
_REMARKS = ("summary", "other")


@dataclass
class Form:
    title: FormLine
    name: str = ""
    id: str = ""
    is_declared: bool = False  # its title or a label says that it is a use case
    fields: dict[str, list[FormLine]] = field(default_factory=dict)
    extensions: list[tuple[str, FormLine]] = field(default_factory=list)  # each line with its kind of flow
    lines: list[FormLine] = field(default_factory=list)
    scenario: str = ""
    is_listed: bool = False  # it stands under the heading "Use cases"

    @property
    def flow(self) -> list[FormLine]:
        """The lines of the main flow: under its label, or else the numbered ones under none."""
        unlabelled = self.fields.get("", [])
        first = next((at for at, line in enumerate(unlabelled) if line.label == "1"), len(unlabelled))
        return self.fields.get(MAIN) or self.fields.get(STEPS) or unlabelled[first:]

    @property
    def is_use_case(self) -> bool:
        has_fields = any(self.fields.get(kind) for kind in _OF_USE_CASES)
        is_lettered = any(re.fullmatch(LETTERED, line.label) for _, line in self.extensions)
        is_numbered = any(line.label for line in self.flow)
        if self.fields.get(MAIN):
            return self.is_declared or has_fields or bool(self.extensions) or is_numbered
        if self.is_declared:
            return has_fields or bool(self.flow)
        if not self.fields.get(STEPS) and any(map(_is_numbered_label, self.lines)):
            return False  # beside "2. Actors", "1. Context" is a section of the document, and no step
        return bool(self.flow) and (has_fields or is_lettered or self.is_listed)


class Forms:
    def __init__(self, vocabulary: Vocabulary, labels: FormLabels, anchors: Anchors) -> None:
        self._vocabulary, self._labels, self._anchors = vocabulary, labels, anchors
        self._chapter: FormLine | None = None  # the heading "Use cases", while it lasts
        self._extension = re.compile(f"{LETTERED}|{labels.named}")
        self._forms: list[Form] = []
        self._shared: dict[str, list[FormLine]] = {}  # the fields above the open form's first flow
        self._kind = ""  # of the open field
        self._label: FormLine | None = None  # the line that opened it

    def of(self, lines: list[FormLine]) -> list[Form]:
        for head, *body in self._passages(lines):
            self._follow_chapter(head)
            if not self._takes_title(head, body):
                self._add(head)
            for line in body:
                self._add(line)
        for form in self._forms:
            self._take_narrative(form)
        return [form for form in self._forms if form.is_use_case or self._is_stub(form)]

    def _take_narrative(self, form: Form) -> None:
        """Makes the prose below a use case's title its flow. Later paragraphs that open with "If" are extensions."""
        if not form.is_declared or form.flow:
            return
        for kind in ("", "summary"):
            lines = [line for line in form.fields.get(kind, ()) if self._vocabulary.is_prose(line.text)]
            text, opens_case = (
                " ".join(line.text for line in lines),
                self._vocabulary.pattern("{}", "condition_openers"),
            )
            if len(sentence_texts(text, self._vocabulary.lexicon)) > 1 and not self._is_requirement(text):
                cut = next((at for at, line in enumerate(lines) if at and opens_case.match(line.text)), len(lines))
                form.fields[MAIN] = lines[:cut]
                form.extensions[:0] = [(ALTERNATIVE, line) for line in lines[cut:]]
                return

    def _is_stub(self, form: Form) -> bool:
        """Whether it is the title of a use case that has yet to be described."""
        is_title = form.title.is_heading or form.title.field or form.fields
        text = " ".join(line.text for line in form.lines)
        return bool(form.is_declared and form.name and is_title) and not self._is_requirement(text)

    def _is_requirement(self, text: str) -> bool:
        return self._vocabulary.finds(text, "requirement_marks")

    def _follow_chapter(self, line: FormLine) -> None:
        if line.is_heading and self._vocabulary.lists(line.text, "use_case_chapters"):
            self._chapter = line
        elif line.is_heading and self._chapter and not _is_under(line, self._chapter):
            self._chapter = None

    def _passages(self, lines: list[FormLine]) -> Iterator[list[FormLine]]:
        """Splits the lines before each one that may be a title."""
        start = 0
        for at in range(1, len(lines)):
            if self._may_be_title(lines[at - 1], lines[at], lines[min(at + 1, len(lines) - 1)]):
                yield lines[start:at]
                start = at
        yield from [lines[start:]] if lines else []

    def _may_be_title(self, before: FormLine, line: FormLine, after: FormLine) -> bool:
        if line.field or self._extension.fullmatch(line.label):
            return False
        if line.is_heading or (line.is_stressed and not line.is_item):
            return True
        is_value = before.field and not before.field.value
        if is_value or (line.is_item and not (line.is_stressed or after.field)):
            return False
        return bool(self._labels.title(line.text) or (after.field and line.is_set_off and self._is_title(line)))

    def _is_title(self, line: FormLine) -> bool:
        return 0 < len(line.text.split()) <= SHORT_TITLE and self._vocabulary.is_title(line.text)

    def _takes_title(self, line: FormLine, body: list[FormLine]) -> bool:
        """Starts a new form if the line is a title, and not a heading within the open form."""
        form = self._forms[-1] if self._forms else None
        if line.field:
            return False
        if declared := self._labels.title(line.text):
            self._name(line, *declared, is_declared=True)
            return True
        if form and self._awaits_name(form, line):
            form.name = line.text
            return True
        if form and not self._leaves(form, line, {one.field.kind for one in body if one.field}):
            return False
        is_title = line.is_heading or line.is_stressed or (self._is_title(line) and not line.label.isdecimal())
        if is_title or (form and self._is_title(line)):
            id_, name = self._labels.id_and_name(line.text)
            is_listed = line.is_heading and self._chapter is not None and self._chapter is not line
            self._open(Form(line, name, id_, is_declared=bool(id_ and self._labels.title(id_)), is_listed=is_listed))
            return True
        return False

    def _awaits_name(self, form: Form, line: FormLine) -> bool:
        """Whether the line is the name that stands below or beside a bare "Use case 3"."""
        is_bare = form.is_declared and not (form.name or form.fields)
        return is_bare and not (line.label or line.field) and self._is_title(line)

    def _leaves(self, form: Form, heading: FormLine, kinds: set[str]) -> bool:
        """Whether a heading, above fields of these kinds, ends the form."""
        is_marked = heading.is_heading or heading.is_stressed
        if not (form.is_declared or form.is_use_case or form.fields.keys() - {"", *_REMARKS}):
            return is_marked or (bool(kinds) and not form.fields.get(""))
        in_extension = self._kind in EXTENSIONS and not kinds & {"name", "id", MAIN, *_ACTORS}
        repeats = any(form.fields.get(kind) for kind in kinds.intersection(_OPENING))
        if not in_extension and (repeats or (form.flow and kinds.intersection(_OPENING))):
            return True
        return is_marked and not _is_under(heading, form.title)

    def _name(self, line: FormLine, id_: str, name: str, *, is_declared: bool) -> None:
        """Gives the open form its id and name, or starts a new one if that has other ones or a flow."""
        form = self._forms[-1] if self._forms else None
        is_other = form and form.is_declared and ((id_ and form.id not in ("", id_)) or (line.is_heading and form.name))
        has_body = form and (form.flow or (form.name and name and any(map(form.fields.get, _OF_USE_CASES))))
        if form is None or is_other or has_body or (line.field is None and not form.is_declared):
            self._open(form := Form(line))
        elif not form.is_declared and is_declared and (line.is_heading or line.is_stressed or not form.id):
            form.title = line if line.is_heading or line.is_stressed or not form.title.is_heading else form.title
            if form.title is line and not any(form.fields):
                form.lines = []  # the prose above a title is no part of the form
        form.name, form.id, form.is_declared = name or form.name, form.id or id_, form.is_declared or is_declared
        self._kind, self._label = "", None

    def _open(self, form: Form) -> None:
        self._forms.append(form)
        form.lines.append(form.title)
        self._kind, self._label = "", None

    def _add(self, line: FormLine) -> None:
        if not self._forms:
            self._open(Form(line))
        if self._is_listed_in_step(line):
            self._add_content(replace(line, field=None))
        elif line.field and line.field.kind in ("name", "id"):
            self._add_name(line, line.field.kind, line.field.value, is_declared=line.field.names_use_case)
        elif line.field:
            self._add_field(line, line.field)
        elif self._kind in ("name", "id") and self._label and self._label.field:
            text = line.text or line.label
            self._add_name(self._label, self._kind, text, is_declared=self._label.field.names_use_case)
        elif self._awaits_name(self._forms[-1], line):
            self._forms[-1].name = line.text
        else:
            self._add_content(line)
        self._forms[-1].lines.append(line)

    def _is_listed_in_step(self, line: FormLine) -> bool:
        """Whether it only looks like a field, as "- Title" and "- System: shows the price" do within a flow."""
        if not (line.field and line.is_item and self._label and self._kind in (MAIN, STEPS, *EXTENSIONS)):
            return False
        if line.field.value:
            return self._kind not in EXTENSIONS and line.field.kind in (*_REMARKS, "scope", "actor", "include")
        is_inner = not (line.label or line.is_stressed) and (
            not self._label.is_item or line.indent > self._label.indent
        )
        return is_inner and line.field.kind in (*_REMARKS, "name", "id", "scope") and not line.text.endswith(":")

    def _add_name(self, line: FormLine, kind: str, value: str, *, is_declared: bool) -> None:
        if not value:
            self._kind, self._label = kind, line
            return
        id_, name = self._labels.title(value) or self._labels.id_and_name(value)
        if kind == "id" and not id_:
            id_, name = name, ""
        is_declared = is_declared or bool(self._labels.title(id_))
        if is_declared or not line.label:
            self._name(line, id_, name, is_declared=is_declared)

    def _add_field(self, line: FormLine, label: FieldLabel) -> None:
        form, kind, value = self._forms[-1], label.kind, label.value
        is_scenario = kind in (MAIN, STEPS) and bool(label.number)
        if is_scenario and self._label and self._label.field and self._label.field.kind in EXTENSIONS:
            kind = self._kind  # "Scenario 2" under "Alternative flows"
            line = replace(line, field=label._replace(kind=kind))
        if kind == "unknown":
            self._add_unknown(line, value)
        elif kind in EXTENSIONS:
            self._kind = kind
            self._label = self._label if (label.number or value) and form.extensions else line
            form.extensions.append((kind, line))
        elif self._kind in EXTENSIONS and not is_scenario and self._is_within_extension(line, kind):
            form.extensions.append((self._kind, line))
        else:
            form = self._form_for_flow(form, label) if kind in (MAIN, STEPS) else form
            self._kind, self._label = kind, line
            lines = [replace(line, text=value, label="", field=None)] if value and not is_scenario else []
            form.fields[kind] = [*form.fields.get(kind, ()), *lines]

    def _add_unknown(self, line: FormLine, value: str) -> None:
        """Takes a row of a table whose first cell is no known label: an extension and its steps, or some field."""
        if self._kind in EXTENSIONS and not self._is_form_table():
            self._add_content(replace(line, text=f"{line.text}: {value}", field=None, is_item=True))
        elif self._kind in (MAIN, STEPS) and not self._is_form_table():
            self._add_content(replace(line, text=value, field=None, actor=line.text.rstrip(":")))
        else:
            self._kind, self._label = "other", line

    def _is_form_table(self) -> bool:
        return bool(self._label and self._label.in_table)

    def _is_within_extension(self, line: FormLine, kind: str) -> bool:
        """Whether a label such as "Trigger" or "Steps" belongs to the open extension."""
        if self._label and line.is_heading and not _is_under(line, self._label):
            return False
        if line.in_table and self._is_form_table():
            return False
        is_repeated = kind in ("precondition", "postcondition") and bool(self._forms[-1].fields.get(kind))
        return kind in ("trigger", STEPS) or is_repeated

    def _form_for_flow(self, form: Form, label: FieldLabel) -> Form:
        """The form that a main flow belongs to. A second flow gets a new form, with the fields above the first."""
        if not any(line.label for line in form.fields.get(label.kind, ())):
            self._shared = dict(form.fields)
        else:
            self._open(form := Form(form.title, form.name, form.id, form.is_declared, dict(self._shared)))
        form.scenario = label.value.strip(" .") if label.number else ""
        return form

    def _add_content(self, line: FormLine) -> None:
        form = self._forms[-1]
        is_extension = bool(self._extension.fullmatch(line.label))
        if line.label == "1" and form.fields.get(self._kind) and self._kind not in (MAIN, STEPS):
            # The steps may follow a field that stands between them and their label.
            self._kind = next((kind for kind in (MAIN, STEPS) if form.fields.get(kind) == []), self._kind)
        if line.label == "1" and not form.flow and self._is_field_complete():
            self._kind = ""
        if self._kind in (*_ACTORS, "scope") and form.fields[self._kind] and self._is_narrative(line):
            self._kind = ""
        if line.actor and not form.flow and self._kind not in (MAIN, *EXTENSIONS):
            self._kind = STEPS  # a table of actor and system needs no label
        if is_extension and form.flow and self._kind not in (*EXTENSIONS, *_REMARKS):
            self._kind = ALTERNATIVE if self._starts_extensions(form, line) else self._kind
        elif (line.is_heading or line.is_stressed) and not is_extension and self._ends_field(line):
            self._kind, self._label = "other", line
            return
        elif self._is_under_unknown_label() and form.flow and self._anchors.occurs_in(line.text):
            self._kind = ALTERNATIVE  # whatever the label is, as in "What can go wrong"
        if self._kind in EXTENSIONS:
            form.extensions.append((self._kind, line))
        else:
            form.fields.setdefault(self._kind, []).append(line)

    def _is_narrative(self, line: FormLine) -> bool:
        return not (line.is_item or line.label) and len(sentence_texts(line.text, self._vocabulary.lexicon)) > 1

    def _is_field_complete(self) -> bool:
        """Whether the open field has its whole value already, so that a list below it is the flow."""
        value = self._label.field.value if self._label and self._label.field else ""
        if self._kind in ("trigger", "summary", *_ACTORS) and (lines := self._forms[-1].fields.get(self._kind)):
            value = "" if lines[-1].label else lines[-1].text
        return bool(value) and self._kind not in (MAIN, STEPS, *EXTENSIONS) and not value.endswith(":")

    def _is_under_unknown_label(self) -> bool:
        return self._kind == "other" and self._label is not None and self._label.field is None

    def _starts_extensions(self, form: Form, line: FormLine) -> bool:
        """Whether a labelled line outside the extensions is one. Right below step 3, "3a" may be a part of it."""
        return self._kind not in (MAIN, STEPS, "") or not re.fullmatch(LETTERED, line.label)

    def _ends_field(self, heading: FormLine) -> bool:
        if heading.is_item or self._label is None:
            return False
        is_flow = self._kind in (MAIN, STEPS, *EXTENSIONS)
        return not (is_flow and _is_under(heading, self._label))


def _is_numbered_label(line: FormLine) -> bool:
    return bool(line.label and line.field and not line.field.value)


def _is_under(heading: FormLine, outer: FormLine) -> bool:
    """Whether a heading is part of what `outer` heads. Where the format does not tell, it is."""
    if "." in heading.label and "." in outer.label:
        return heading.label.startswith(f"{outer.label.removesuffix('.0')}.")
    if heading.level and outer.level:
        return heading.level > outer.level
    return not heading.is_heading
