"""Finds the use-case descriptions among a file's paragraphs and tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from uml_bridge.documents.parts import Part
from uml_bridge.documents.use_cases.anchors import Anchors
from uml_bridge.documents.use_cases.description import Extension, FlowStep, PlacedText, UseCaseDescription
from uml_bridge.documents.use_cases.extensions import ExtensionReader
from uml_bridge.documents.use_cases.flows import FlowReader
from uml_bridge.documents.use_cases.forms import Form, Forms
from uml_bridge.documents.use_cases.labels import ALTERNATIVE, LETTERED, FormLabels, label_key
from uml_bridge.documents.use_cases.lines import FormLine, FormLines
from uml_bridge.documents.vocabulary import Vocabulary, key_of
from uml_bridge.english.lexicon import WordFile
from uml_bridge.errors import RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import YamlFile

_ASIDE = re.compile(r"\s*\([^()]*\)")
_CODE = re.compile(r"^[A-Z]{2,5}[-.]?\d{1,2}[.:)]\s+")  # "PRE-1."
_ALIAS = re.compile(r'.*\("([^"]+)"\).*')  # Shop ("Acme")
_EXPLANATION = re.compile(r":\s|\s-+\s")


def descriptions_in(parts: Sequence[Part], vocabulary: Vocabulary) -> list[UseCaseDescription]:
    return _DescriptionReader(description_vocabulary(vocabulary)).descriptions(parts)


@lru_cache(maxsize=8)
def description_vocabulary(vocabulary: Vocabulary) -> Vocabulary:
    """The vocabulary with the words of `rules/descriptions.yaml`, which are loaded unless it has them already."""
    if "main_flow_words" in vocabulary.lexicon.words:
        return vocabulary
    words = YamlFile(shipped("rules") / "descriptions.yaml", RuleError).load(WordFile)
    return Vocabulary(vocabulary.lexicon.extended(words.words, {}))


class _DescriptionReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._labels = vocabulary, FormLabels(vocabulary)
        self._flows, self._anchors = FlowReader(vocabulary, self._labels), Anchors(vocabulary)

    def descriptions(self, parts: Sequence[Part]) -> list[UseCaseDescription]:
        lines = FormLines(self._vocabulary, self._labels).of(parts)
        return list(map(self._description, Forms(self._vocabulary, self._labels, self._anchors).of(lines)))

    def _description(self, form: Form) -> UseCaseDescription:
        form = _with_id(form)
        flow, inline = self._without_extensions(form.flow)
        main_flow = self._flows.main_flow(
            [line for line in flow if line.label or not self._labels.is_nothing(line.text)]
        )
        reader = ExtensionReader(self._vocabulary, self._labels, self._flows, self._anchors, main_flow)
        extensions = reader.of([*((ALTERNATIVE, line) for line in inline), *form.extensions])
        main_flow = [step for step in main_flow if not self._calls_subflow(step, extensions)]
        steps = [*main_flow, *(step for extension in extensions for step in extension.steps)]
        primary, secondary = self._actors(form)
        return UseCaseDescription(
            name=self._vocabulary.pattern(r"\s*\({}\)", "format_names").sub("", form.name),
            id=form.id,
            place=form.title.place,
            primary_actors=primary,
            secondary_actors=secondary,
            includes=[*self._names(form, "include"), *self._included(steps)],
            extends=self._names(form, "extend"),
            extended_by=self._names(form, "extended_by"),
            scope=next((_ALIAS.sub(r"\1", line.text).strip(".") for line in self._values(form, "scope")), ""),
            preconditions=[*self._conditions(form, "precondition"), *self._conditions(form, "trigger")],
            postconditions=[*self._conditions(form, "postcondition"), *self._conditions(form, "failure")],
            main_flow=main_flow,
            extensions=extensions,
            unread=reader.unread,
            scenario=form.scenario,
            lines=[PlacedText(line.field.value if line.field else line.text, line.place) for line in form.lines],
        )

    def _calls_subflow(self, step: FlowStep, extensions: list[Extension]) -> bool:
        """Makes "If the clerk picks Add, the Add a Part subflow is executed" the start of that flow."""
        condition, rest = self._flows.jumps.condition_in(step.text)
        for one in extensions if condition and len(self._flows.sentences(step.text)) == 1 else ():
            is_named = any(name and f" {key_of(name)} " in f" {key_of(rest)} " for name in (one.title, one.label))
            if is_named and not (one.at or one.condition) and self._vocabulary.finds(rest, "flow_nouns"):
                one.condition, one.at = condition, [step.label]
                return True
        return False

    def _without_extensions(self, lines: list[FormLine]) -> tuple[list[FormLine], list[FormLine]]:
        """Parts a main flow from the extensions written into it. A bare "3a" below step 3 is a part of that step."""
        parents = {label_key(line.label).rpartition(".")[0] for line in lines}
        flow, extensions = list[FormLine](), list[FormLine]()
        number, is_extension = "", False
        for at, line in enumerate(lines):
            if (
                number
                and (line.is_heading or line.is_stressed)
                and [one.label for one in lines[at + 1 : at + 2]] == ["1"]
            ):
                return flow, [*extensions, *lines[at:]]  # subflows
            key = label_key(line.label)
            if re.fullmatch(LETTERED, line.label):
                is_part = key.partition(".")[0] == number and key.count(".") == 1 and key not in parents
                is_extension = not is_part or self._has_condition(line.text)
            elif line.label:
                number, is_extension = key, False
            (extensions if is_extension else flow).append(line)
        return flow, extensions

    def _has_condition(self, text: str) -> bool:
        """Whether it opens with "If ...", or with words such as "Virus found:" that are more than an actor."""
        return bool(self._flows.jumps.condition_in(text)[0] or re.match(r"[^:.\"]+ [^:.\"]+: \w", text))

    def _values(self, form: Form, kind: str) -> list[PlacedText]:
        lines = form.fields.get(kind, [])
        return [
            PlacedText(" ".join(line.text.split()), line.place)
            for line in lines
            if not self._labels.is_nothing(line.text)
        ]

    def _conditions(self, form: Form, kind: str) -> list[PlacedText]:
        lines = [line for line in self._values(form, kind) if not line.text.endswith(":")]
        lines = [line for line in lines if not self._vocabulary.lists(line.text, "main_flow_words")]  # a wrapped label
        prefix = self._vocabulary.lexicon.tables["description_wording"].get(kind, "")
        return [replace(line, text=prefix + self._flows.without_pointers(_CODE.sub("", line.text))) for line in lines]

    def _names(self, form: Form, kind: str) -> list[PlacedText]:
        """The use cases that a field lists."""
        pieces = [(piece, line) for line in self._values(form, kind) for piece in re.split(r"[,;]", line.text)]
        return [PlacedText(name, line.place) for piece, line in pieces if (name := piece.strip(" ."))]

    def _included(self, steps: list[FlowStep]) -> Iterator[PlacedText]:
        includes = self._vocabulary.pattern(
            r"(?:^|<<|«|[(\[]){}(?:>>|»)?[\s:]+(?:(?:{}\s+)?{}[\s:]+)?([A-Z\"][^.;()\[\]]*)",
            *("include_verbs", "articles", "use_case_words"),
        )
        return (PlacedText(name.strip(' "'), step.place) for step in steps for name in includes.findall(step.text))

    def _actors(self, form: Form) -> tuple[list[PlacedText], list[PlacedText]]:
        primary, secondary = list[PlacedText](), list[PlacedText]()
        has_primary = bool(self._values(form, "primary_actor"))
        for kind in ("primary_actor", "actor", "secondary_actor"):
            for line in self._values(form, kind):
                for name, remark in self._actor_names(line.text):
                    is_marked = self._vocabulary.finds(remark, "secondary_words")
                    is_secondary = kind == "secondary_actor" or is_marked or (kind == "actor" and has_primary)
                    if name.lower() not in (known.text.lower() for known in (*primary, *secondary)):
                        (secondary if is_secondary else primary).append(PlacedText(name, line.place))
        return primary, secondary

    def _actor_names(self, text: str) -> Iterator[tuple[str, str]]:
        """Each actor in "Clerk (primary), the Bank" or "Clerk: takes the order", with what is said of it."""
        pattern = self._vocabulary.pattern
        head, explanation = (*_EXPLANATION.split(text, maxsplit=1), "")[:2]
        is_rank = self._vocabulary.lists(head, "secondary_words", "main_flow_words")  # "Secondary: Bank"
        joint = pattern(r"(?:[,;/]|\s{}\s|\s(?={}))(?![^()]*\))", "series_joints", "actor_lead_ins")
        lead_in = pattern(r"^(?:{}\s+)+", ("articles", "series_joints", "actor_lead_ins"))
        for piece in joint.split(explanation if is_rank else head):
            name = lead_in.sub("", _ASIDE.sub("", piece).strip(" ."))
            if not self._labels.is_nothing(name):
                yield name, head if is_rank else piece.replace(name, "")


def _with_id(form: Form) -> Form:
    """The form with the use case's id in the place of each line."""

    def placed(line: FormLine) -> FormLine:
        return replace(line, place=replace(line.place, requirement=form.id))

    return replace(
        form,
        title=placed(form.title),
        fields={kind: list(map(placed, lines)) for kind, lines in form.fields.items()},
        extensions=[(kind, placed(line)) for kind, line in form.extensions],
        lines=list(map(placed, form.lines)),
    )
