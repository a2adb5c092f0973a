"""Runs each rule's examples through the whole pipeline, as its tests."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.corpus.markup import has_labels, parse_labelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.english.inflection import infinitive
from uml_bridge.english.names import words_of
from uml_bridge.english.segmentation import segmented
from uml_bridge.errors import LabelError
from uml_bridge.formats.lines import line_of
from uml_bridge.matching.patterns import STATEMENTS
from uml_bridge.matching.rulebook import Example, Rule, Rulebook
from uml_bridge.matching.statements import read_statements
from uml_bridge.modelling.extraction import Extraction, extract_tagged
from uml_bridge.modelling.understanding import understand
from uml_bridge.steps.procedure import Procedure, procedure_of
from uml_bridge.steps.tree import formula
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.uml.queries import elements
from uml_bridge.usecases.examples import use_case_problems

NOTHING = "nothing"

_DETAILS = re.compile(r" ?\[[^\]]*\]|: \w+")
_NUMBERED = re.compile(r"(?:(\d+)\. +)?(.*)")
_VERB = re.compile(r"(?<=-)[a-z]\w*(?=-[o*]?>)")


@dataclass(frozen=True)
class ExampleOutcome:
    rule: Rule
    example: Example
    problems: list[str]


def run_examples(
    rulebook: Rulebook, tagger: Callable[[], Tagger], use_cases: Rulebook | None = None
) -> Iterator[ExampleOutcome]:
    """Runs the rules' examples. One in the corpus markup keeps its labels; a plain one is tagged.

    A statement's example is read by the grammar alone. Beside a user's rules only theirs are tested, since
    they may be meant to change what the shipped ones give.
    """
    use_cases = use_cases or Rulebook([], rulebook.lexicon)
    rules = (*rulebook.rules, *rulebook.statements, *rulebook.operators, *use_cases.statements)
    theirs = {rule for rule in rules if not rule.is_shipped}
    for rule in (rule for rule in rulebook.rules if rule in theirs or not theirs):
        for example in rule.examples:
            extraction = extract_example(example.text, f"{rule.file} ({rule.id})", rulebook, tagger)
            used = {fact.rule for fact in extraction.facts}
            yield ExampleOutcome(rule, example, list(_problems(rule, example, extraction, used)))
    for rule in (rule for rule in rulebook.statements if rule in theirs or not theirs):
        for example in rule.examples:
            extraction = understand(example.text, rulebook).extraction
            readings = read_statements(extraction.tagged.text, rulebook.grammar, rulebook.lexicon).values()
            used = {name for reading in readings for name in reading.rules}
            yield ExampleOutcome(rule, example, list(_problems(rule, example, extraction, used)))
    for rule in (rule for rule in rulebook.operators if rule in theirs or not theirs):
        for example in rule.examples:
            procedure = example_procedure(example.text, f"{rule.file} ({rule.id})", rulebook, tagger)
            yield ExampleOutcome(rule, example, list(_operator_problems(rule, example, procedure)))
    for rule in (rule for rule in use_cases.statements if rule in theirs or not theirs):
        for example in rule.examples:
            yield ExampleOutcome(rule, example, list(use_case_problems(rule, example, use_cases)))


def extract_example(markup: str, name: str, rulebook: Rulebook, tagger: Callable[[], Tagger] = Tagger) -> Extraction:
    labelled, lexicon = parse_labelled(markup, name), rulebook.lexicon
    if labelled.is_procedure:
        raise LabelError(f"{name}: this example has the labels of a procedure.", hint="Those are for operators.")
    tagged = (
        perfectly_tagged(labelled, lexicon) if has_labels(markup) else tagger().tag(segmented(markup, lexicon), lexicon)
    )
    return extract_tagged(labelled.document, tagged, rulebook)


def example_procedure(markup: str, name: str, rulebook: Rulebook, tagger: Callable[[], Tagger] = Tagger) -> Procedure:
    """The steps of an example. Each line is a paragraph, and may start with a number such as "2. "."""
    numbers, lines = zip(*(_NUMBERED.findall(line)[0] for line in markup.split("\n")), strict=True)
    labelled, lexicon = parse_labelled("\n".join(lines), name), rulebook.lexicon
    blocks = [
        Block(line, Place(name, at + 1, requirement=numbers[at])) for at, line in enumerate(labelled.text.split("\n"))
    ]
    text = segmented(labelled.text, lexicon)
    is_plain = text.words and not labelled.labels
    mentions = tagger().tag_steps(text, lexicon) if is_plain else labelled_mentions(labelled, text, lexicon)
    return procedure_of(Document(name, blocks), text, mentions, rulebook)


def _operator_problems(rule: Rule, example: Example, procedure: Procedure) -> Iterator[str]:
    found = formula(procedure.tree) or NOTHING
    wanted = example.gives if isinstance(example.gives, str) else "; ".join(example.gives)
    if found.split() != wanted.split():
        yield f"does not give {wanted}, but {found}"
    if rule.emits and wanted != NOTHING and all(operator.rule != rule.id for operator in procedure.operators):
        yield "is not matched by this rule"


def model_lines(model: uml.Element) -> list[str]:
    return [
        line_of(element)
        for element in elements(model)
        if element.traces and not isinstance(element, uml.EnumerationLiteral)
    ]


def _problems(rule: Rule, example: Example, extraction: Extraction, used: set[str]) -> Iterator[str]:
    lines = model_lines(extraction.model)
    wanted = [example.gives] if isinstance(example.gives, str) else example.gives
    if wanted == [NOTHING]:
        unwanted = lines if "class" in rule.emits else [line for line in lines if not line.startswith("class ")]
        yield from (f"gives {line}" for line in unwanted)
        return
    for line in wanted:
        if not any(says(found, line) for found in lines):
            yield f"does not give {line}, but {'; '.join(lines) or NOTHING}"
    if (rule.emits or rule.dialect is STATEMENTS) and rule.id not in used:
        yield "is not matched by this rule"


def says(found: str, wanted: str) -> bool:
    """An example may leave out types and bounds, and give a verb in any form."""
    found, wanted = (_VERB.sub(_any_form, " ".join(line.split())) for line in (found, wanted))
    if _DETAILS.sub("", found) != _DETAILS.sub("", wanted):
        return False
    sides = zip(found.split(">"), wanted.split(">"), strict=True)
    return all(set(_DETAILS.findall(asked)) <= set(_DETAILS.findall(given)) for given, asked in sides)


def _any_form(verb: re.Match[str]) -> str:
    return "".join(infinitive(word) for word in words_of(verb[0]))
