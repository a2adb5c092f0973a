"""The domain tree: steps under the operators that order them. A plain list is a sequence."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from uml_bridge.errors import InputError

ELSE = "else"  # UML's guard for "none of the others"
MOST_DEPTH = 40


@dataclass(frozen=True, slots=True)
class Operator:
    """A cue such as "if" or "then", at the words `first` to `last`. `end` takes in its guard or target too."""

    kind: str
    first: int
    last: int
    end: int
    text: str
    rule: str
    guard: str = ""
    since: str = ""  # the number or name of the step that a repetition starts at
    to: str = ""


@dataclass(eq=False, slots=True)
class Step:
    name: str
    first: int  # the words of its verb
    last: int
    sentence: int
    confidence: float
    actor: str = ""
    item: int = 0  # its number in the text's own list
    jump: Operator | None = None  # where it only says which step comes next


@dataclass(eq=False, slots=True)
class Wait:
    """What follows starts once the guard holds."""

    guard: str


@dataclass(eq=False, slots=True)
class Stop:
    """The whole procedure ends."""


@dataclass(eq=False, slots=True)
class Junction:
    """A place that jumps lead to."""

    step: Step | None = None  # the next one of its flow


@dataclass(eq=False, slots=True)
class GoTo:
    """A jump to a junction. The extension of a use case may go on at any step."""

    junction: Junction


@dataclass(eq=False, slots=True)
class Branch:
    guard: str  # empty for a free choice
    body: list["Node"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Choice:
    branches: list[Branch]


@dataclass(eq=False, slots=True)
class Parallel:
    strands: list[list["Node"]]


@dataclass(eq=False, slots=True)
class Loop:
    """A loop. After `body`, the flow leaves by the guard `leave`, or takes the branch `again` back to `body`."""

    body: list["Node"]
    again: Branch
    leave: str


@dataclass(eq=False, slots=True)
class Interruption:
    """A flow of its own, which starts whenever its guard holds. These stand last in a use case's tree."""

    branch: Branch


Node: TypeAlias = Step | Wait | Stop | Junction | GoTo | Choice | Parallel | Loop | Interruption


def sequences(node: Node) -> list[list[Node]]:
    """The sequences right under `node`."""
    match node:
        case Choice():
            return [branch.body for branch in node.branches]
        case Parallel():
            return node.strands
        case Loop():
            return [node.body, node.again.body]
        case Interruption():
            return [node.branch.body]
    return []


def walk(nodes: list[Node]) -> Iterator[tuple[Node, int]]:
    """Every node with its depth, from the top down and from left to right."""
    stack = [(node, 0) for node in reversed(nodes)]
    while stack:
        node, depth = stack.pop()
        yield node, depth
        stack += [(child, depth + 1) for sequence in reversed(sequences(node)) for child in reversed(sequence)]


def steps_in(nodes: list[Node]) -> Iterator[Step]:
    return (node for node, _ in walk(nodes) if isinstance(node, Step))


def check_depth(depth: int) -> None:
    if depth > MOST_DEPTH:
        raise InputError(
            f"The text nests conditions and repetitions more than {MOST_DEPTH} deep.",
            hint="Split it into several procedures.",
        )


def conditional(operator: Operator, body: list[Node]) -> list[Node]:
    """Wraps `body` in the choice, loop or wait that an operator with a guard stands for."""
    guard = operator.guard
    match operator.kind:
        case "if":
            return [Choice([Branch(guard, body), Branch(ELSE)])]
        case "unless":
            return [Choice([Branch(ELSE, body), Branch(guard)])]
        case "until":
            return [Loop(body, Branch(ELSE), guard)]
        case "as_long_as":
            return [Loop([], Branch(guard, body), ELSE)]
    return [Wait(guard), *body]


def with_alternative(nodes: list[Node], branch: Branch) -> Choice:
    """A choice between `nodes` and `branch`. Where `nodes` is a choice already, `branch` joins it."""
    match nodes:
        case [Choice(branches) as choice] if branch.guard in ("", ELSE) and not branches[-1].body:
            branch.guard = branches[-1].guard
            branches[-1] = branch
        case [Choice(branches) as choice] if branches[-1].guard == ELSE and branch.guard != ELSE:
            branches.insert(-1, branch)
        case [Choice(branches) as choice] if all(other.guard != ELSE for other in branches):
            branches.append(branch)
        case [Wait(guard), *body] if branch.guard == ELSE:
            choice = Choice([Branch(guard, body), branch])
        case _:
            choice = Choice([Branch("", nodes), branch])
    return choice


def formula(nodes: list[Node]) -> str:
    """The tree on one line, as a rule's examples give it."""
    return "; ".join(_term(node) for node in nodes if not isinstance(node, Junction))


def _term(node: Node) -> str:
    match node:
        case Step():
            return f"{node.actor}: {node.name}" if node.actor else node.name
        case Wait():
            return f"[{node.guard}]"
        case Choice():
            return f"choice({' | '.join(map(_guarded, node.branches))})"
        case Parallel():
            return f"parallel({' | '.join(map(formula, node.strands))})"
        case Loop():
            parts = (formula(node.body), f"again {_guarded(node.again)}", f"leave [{node.leave}]")
            return f"loop({' | '.join(filter(None, parts))})"
        case Interruption():
            return f"interruption({_guarded(node.branch)})"
        case GoTo(Junction(step)):
            return f"go to {step.name if step else 'the end'}"
    return "stop"


def _guarded(branch: Branch) -> str:
    return " ".join(filter(None, (branch.guard and f"[{branch.guard}]", formula(branch.body))))
