"""Builds a tagged document's tree of steps: finds operators and steps, cuts clauses, and joins them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from uml_bridge.documents.blocks import Document, Place
from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.english.segmentation import Text
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.steps.actions import Actions
from uml_bridge.steps.clauses import Clause, clauses_of
from uml_bridge.steps.endings import settle_endings
from uml_bridge.steps.joining import Joiner
from uml_bridge.steps.jumps import resolve_jumps
from uml_bridge.steps.operators import find_operators
from uml_bridge.steps.phrases import StepPhrases
from uml_bridge.steps.reading import item_number
from uml_bridge.steps.tree import Branch, Choice, Node, Operator, Parallel, Step, check_depth, steps_in, walk
from uml_bridge.tagging.mentions import Mention

_LONGEST_JUMP = 8  # words after "repeat"


@dataclass(frozen=True)
class Procedure:
    document: Document
    text: Text
    tree: list[Node]
    steps: list[Step]  # in the tree's order, which gives them their numbers from 1
    relevant: set[int]  # the sentences that have an action
    operators: list[Operator]
    name: str
    sentences: Sequence[int]  # its own; a text of use cases holds several procedures
    use_case: UseCaseDescription | None = None
    remarks: Sequence[str] = ()

    def place(self, step: Step) -> Place:
        return self.document.place_at(self.text.words[step.first].start)

    @property
    def warnings(self) -> list[str]:
        unresolved = (
            f"{self.place(step)}: '{step.name}' is kept as a step, as it was not clear where it leads."
            for step in self.steps
            if step.jump
        )
        return [*self.remarks, *unresolved]


@dataclass
class _StepLine:
    """A paragraph or a list item."""

    style: str  # "bullet", "number" or ""
    clauses: list[Clause] = field(default_factory=list)
    introduces: bool = False


def procedure_of(document: Document, text: Text, mentions: list[Mention], rulebook: Rulebook) -> Procedure:
    wording = StepPhrases(text, mentions, rulebook.lexicon)
    operators = [find_operators(wording, at, rulebook.operators) for at in range(len(text.sentences))]
    joiner = Joiner(rulebook.lexicon)
    lines = deque(_lines(document, wording, operators))
    while lines:
        line = lines.popleft()
        if line.introduces and lines and lines[0].style not in ("", line.style):
            _take_list(line.clauses[-1], lines, rulebook)
        for clause in line.clauses:
            joiner.add(clause)
    tree = joiner.nodes
    for settle in (resolve_jumps, settle_endings):
        check_depth(max((depth for _, depth in walk(tree)), default=0))
        settle(tree)
    relevant = {text.words[phrase.first].sentence for phrase in wording.by_mention if phrase.kind == "action"}
    found, name = [one for some in operators for one in some], Path(document.name).stem
    return Procedure(document, text, tree, list(steps_in(tree)), relevant, found, name, range(len(text.sentences)))


def _lines(document: Document, wording: StepPhrases, operators: list[list[Operator]]) -> list[_StepLine]:
    actions, lines, item = Actions(wording), list[_StepLine](), 0
    for at, sentence in enumerate(wording.text.sentences):
        if not lines or wording.text.words[sentence.words.start].gap == "\n":
            number = item_number(document.place_at(sentence.start).requirement)
            lines.append(_StepLine("bullet" if sentence.text.startswith("- ") else "number" if number else ""))
            item = number or item
        steps = [*actions.steps(at, operators[at]), *_jumps(operators[at], at, wording)]
        for step in steps:
            step.item = item
        others = [operator for operator in operators[at] if operator.kind not in ("repeat", "skip")]
        lines[-1].clauses += clauses_of(steps, others, wording.words)
        lines[-1].introduces = sentence.text.endswith(":")
    return lines


def _jumps(operators: list[Operator], sentence: int, wording: StepPhrases) -> Iterator[Step]:
    for jump in operators:
        if jump.kind in ("repeat", "skip"):
            name = f"{wording.text.span(jump.first, jump.end)} {wording.rest_of_clause(jump.end, _LONGEST_JUMP)}"
            yield Step(name[0].upper() + name[1:].rstrip(), jump.first, jump.last, sentence, 1.0, jump=jump)


def _take_list(introduction: Clause, lines: deque[_StepLine], rulebook: Rulebook) -> None:
    """Puts list items under the line that introduces them: "If it is wet:", "Do one of these:"."""
    if not (introduction.listing or introduction.conditions or introduction.link):
        return
    joiners, style = [Joiner(rulebook.lexicon)], lines[0].style
    while lines and lines[0].style in (style, "bullet"):
        line = lines.popleft()
        joiners += [Joiner(rulebook.lexicon)] if introduction.listing and line.style == style else []
        for clause in line.clauses:
            joiners[-1].add(clause)
    items = [joiner.nodes for joiner in joiners if joiner.nodes]
    if len(items) < 2:
        introduction.body += items[0] if items else []
    elif introduction.listing == "one_of":
        introduction.body.append(Choice([_branch(item) for item in items]))
    else:
        introduction.body.append(Parallel(items))


def _branch(item: list[Node]) -> Branch:
    match item:
        case [Choice([Branch(guard, body), Branch(_, [])]), *rest]:
            return Branch(guard, body + rest)
    return Branch("", item)
