"""A procedure on the terminal: its tree, or what can follow one step."""

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from uml_bridge.cli.console import counted, printable, say
from uml_bridge.cli.showing import close_with
from uml_bridge.commands.steps import Steps
from uml_bridge.documents.use_cases.description import PlacedText
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.successors import END, START
from uml_bridge.steps.tree import Choice, GoTo, Interruption, Junction, Loop, Node, Parallel, Step, Wait


def show_steps(result: Steps) -> None:
    if result.piped is None and not result.written:
        for procedure in result.procedures:
            Console().print(_Trees(procedure).whole())
    close_with(result, [count_steps(result)])


def count_steps(result: Steps) -> str:
    procedures = result.procedures
    steps = [step for procedure in procedures for step in procedure.steps]
    if result.procedure.use_case:
        source = counted(len(procedures), "use case")
    else:
        source = f"{len({step.sentence for step in steps})} of {counted(len(result.procedure.sentences), 'sentence')}"
    return f"{counted(len(steps), 'step')} from {source}."


def print_next(result: Steps, number: int) -> None:
    def named(step: int) -> str:
        return f"{step}. {result.procedure.steps[step - 1].name}"

    say("At the start:" if number == START else f"After {named(number)}:")
    for one in result.successors.after(number):
        notes = [
            *(f"[{guard}]" for guard in one.guards),
            *(["(once the parallel steps are done)"] if one.joins else []),
        ]
        say("  ".join(["", "the end" if one.step == END else named(one.step), *notes]))
    for step in result.successors.alongside(number):
        say(f"  {named(step)}  (in parallel)")


class _Trees:
    def __init__(self, procedure: Procedure) -> None:
        self._procedure = procedure
        self._numbers = {step: number for number, step in enumerate(procedure.steps, 1)}

    def whole(self) -> Tree:
        procedure, use_case = self._procedure, self._procedure.use_case
        tree = self._under(
            Text(printable(procedure.name if use_case else procedure.document.name), "bold"), procedure.tree
        )
        if use_case:
            tree.children[:0] = [_condition("precondition", line) for line in use_case.preconditions]
            tree.children += [_condition("postcondition", line) for line in use_case.postconditions]
        return tree

    def _under(self, head: Text, nodes: list[Node]) -> Tree:
        return _parent(head, [self._tree(node) for node in nodes if not isinstance(node, Junction)])

    def _tree(self, node: Node) -> Tree:
        match node:
            case Step():
                actor = (printable(f"{node.actor}: ") if node.actor else "", "green")
                place = (printable(f"  {self._procedure.place(node)}"), "dim")
                return Tree(Text.assemble(f"{self._numbers[node]}. ", actor, printable(node.name), place))
            case Wait():
                return Tree(_operator("wait until", node.guard))
            case Choice():
                ways = [
                    self._under(_operator("" if way.guard else "option", way.guard), way.body) for way in node.branches
                ]
                return _parent(_operator("one of"), ways)
            case Interruption():
                return self._under(_operator("", node.branch.guard), node.branch.body)
            case Parallel():
                return _parent(_operator("in parallel"), [self._strand(strand) for strand in node.strands])
            case Loop():
                tree = self._under(_operator("repeat"), node.body)
                tree.children.append(self._under(_operator("again", node.again.guard), node.again.body))
                tree.add(_operator("leave", node.leave))
                return tree
            case GoTo(Junction(Step() as step)):
                return Tree(_operator("go to").append(printable(f" {self._numbers[step]}. {step.name}")))
        return Tree(_operator("stop"))

    def _strand(self, nodes: list[Node]) -> Tree:
        return self._tree(nodes[0]) if len(nodes) == 1 else self._under(_operator("in order"), nodes)


def _condition(kind: str, line: PlacedText) -> Tree:
    return Tree(_operator(f"{kind}:").append(printable(f" {line.text}")))


def _parent(head: Text, children: list[Tree]) -> Tree:
    tree = Tree(head)
    tree.children = children
    return tree


def _operator(word: str, guard: str = "") -> Text:
    return Text(" ").join(
        Text(printable(part), style)
        for part, style in ((word, "bold cyan"), (guard and f"[{guard}]", "yellow"))
        if part
    )
