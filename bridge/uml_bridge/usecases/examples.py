"""Runs the examples of the statements for use cases, as their tests."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.matching.rulebook import Example, Rule, Rulebook
from uml_bridge.uml.queries import packaged
from uml_bridge.usecases.links import associations, dependencies, generalizations, keyword
from uml_bridge.usecases.model import use_case_model
from uml_bridge.usecases.reading import read_backlog

NOTHING = "nothing"


def use_case_problems(rule: Rule, example: Example, rulebook: Rulebook) -> Iterator[str]:
    document = Document(rule.id, [Block(line, Place(rule.id)) for line in example.text.split("\n")])
    backlog = read_backlog(document, rulebook)
    lines = use_case_lines(use_case_model(backlog).model)
    wanted = [example.gives] if isinstance(example.gives, str) else example.gives
    if wanted == [NOTHING]:
        yield from (f"gives {line}" for line in lines if not line.startswith(("actor ", "system ")))
    else:
        yield from (f"does not give {line}, but {'; '.join(lines)}" for line in wanted if line not in lines)
    if all(rule.id not in reading.rules for reading in backlog.readings.values()):
        yield "is not matched by this rule"


def use_case_lines(model: uml.Element) -> list[str]:
    """A model in the notation of examples."""
    associated = {link.target for link in associations(model)}
    return [
        *(f"{actor.name}: {use_case.name}" for _, actor, use_case in associations(model)),
        *(use_case.name for use_case in packaged(model, uml.UseCase) if use_case not in associated),
        *(f"{child.name} --|> {parent.name}" for _, child, parent in generalizations(model)),
        *(f"{source.name} {keyword(link)}s {target.name}" for link, source, target in dependencies(model)),
        *(f"actor {actor.name}" for actor in packaged(model, uml.Actor)),
        *(f"system {system.name}" for system in packaged(model, uml.Component)),
    ]
