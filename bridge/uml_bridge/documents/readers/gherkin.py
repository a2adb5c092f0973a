"""Reads a Gherkin feature file. Titles become headings, and each step becomes a sentence of an example."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gherkin.errors import CompositeParserException, ParserError
from gherkin.parser import Parser

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.labels import is_id
from uml_bridge.documents.limits import MOST_PASSAGES, check_count
from uml_bridge.documents.parts import Paragraph, Part, Unread, lines_of
from uml_bridge.documents.vocabulary import STOP, Vocabulary
from uml_bridge.errors import InputError

_PLACEHOLDER = re.compile(r"<([^<>]+)>")

Node = Any  # a feature, rule, background, scenario or step, as the parser's dictionary


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    text = file.text().replace("\xa0", " ")
    check_count(text.count("\n"), MOST_PASSAGES, "lines", file.name)
    try:
        feature = Parser().parse(text).get("feature")
    except ParserError as error:
        first = error.errors[0] if isinstance(error, CompositeParserException) else error
        place = Place(file.name, getattr(first, "location", {}).get("line", 0))
        raise InputError(
            f"{place}: this line is not valid Gherkin.",
            hint="A file has one 'Feature:', and each line of a scenario starts with Given, When, Then, And or But.",
        ) from None
    return list(_Feature(file.name, text.split("\n"), vocabulary).parts(feature, 1)) if feature else []


class _Feature:
    def __init__(self, name: str, lines: list[str], vocabulary: Vocabulary) -> None:
        self._name, self._lines, self._vocabulary = name, lines, vocabulary

    def parts(self, node: Node, level: int, *, is_rule: bool = False) -> Iterator[Part]:
        place = self._place(node)
        tags = (tag["name"].removeprefix("@") for tag in node.get("tags", ()))
        requirement = next((tag for tag in tags if is_id(tag)), "")
        title = node["name"] or node["keyword"]
        yield Paragraph(title, place, "heading", level=level, id=requirement, is_example=True)
        if is_rule and node["name"] and (self._vocabulary.is_prose(title) or self._vocabulary.may_state(title)):
            yield Paragraph(_sentence(title), place)
        yield from self._description(node["description"], place)
        values = _first_example(node)
        for step in node.get("steps", ()):
            yield from self._step(step, values)
        yield from (Unread("table| of example data", self._place(table)) for table in node.get("examples", ()))
        for child in node.get("children", ()):
            for kind, inner in child.items():
                yield from self.parts(inner, level + 1, is_rule=kind == "rule")

    def _description(self, description: str, title_place: Place) -> Iterator[Paragraph]:
        """A description's lines. The parser gives them no numbers, so each is looked up below the title."""
        at = title_place.line
        for paragraph in lines_of(description, title_place):
            later = range(at, len(self._lines))
            at = next((index + 1 for index in later if self._lines[index].strip() == paragraph.text.strip()), at)
            yield replace(paragraph, text=paragraph.text.strip(), place=replace(title_place, line=at))

    def _step(self, step: Node, values: dict[str, str]) -> Iterator[Part]:
        text = _PLACEHOLDER.sub(lambda found: values.get(found[1], found[1]), step["text"])
        yield Paragraph(_sentence(text), self._place(step), is_example=True)
        if table := step.get("dataTable"):
            yield Unread("table| of example data", self._place(table))
        if quoted := step.get("docString"):
            yield Unread("code block", self._place(quoted))

    def _place(self, node: Node) -> Place:
        return Place(self._name, node["location"]["line"])


def _first_example(scenario: Node) -> dict[str, str]:
    """The values of a scenario outline's placeholders, from the first row of its examples."""
    for examples in scenario.get("examples", ()):
        if examples.get("tableBody"):
            cells = zip(examples["tableHeader"]["cells"], examples["tableBody"][0]["cells"], strict=True)
            return {name["value"]: value["value"] for name, value in cells}
    return {}


def _sentence(text: str) -> str:
    text = text[:1].upper() + text[1:].rstrip(": ")
    return text if STOP.search(text) else f"{text}."
