"""A domain tree as a PlantUML activity diagram, whose syntax nests as the tree does."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from uml_bridge import uml
from uml_bridge.formats.plantuml import escaped
from uml_bridge.steps.activity import conditions_of
from uml_bridge.steps.endings import stops
from uml_bridge.steps.output.layout import guard_lines
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.tree import (
    ELSE,
    Branch,
    Choice,
    GoTo,
    Interruption,
    Junction,
    Loop,
    Node,
    Parallel,
    Step,
    Wait,
    steps_in,
)

_NO_ACTOR = " "
_LETTERS = ascii_uppercase + ascii_lowercase + digits  # a connector has one character


def activity_plantuml(procedure: Procedure, activity: uml.Element) -> str:
    tree = procedure.tree
    actors = list(dict.fromkeys(step.actor for step in steps_in(tree)))
    writer = _Writer(has_lanes=any(actors))
    # Lanes must be declared before anything is in them, and the last one named takes the start.
    lanes = [line for actor in (*actors, *actors[:1]) for line in writer.lane(actor)]
    title = [f"title {escaped(activity.name)}"] if procedure.use_case else []
    conditions = [escaped(f"«{kind}» {one.specificationText}") for kind, one in conditions_of(activity)]
    legend = ["legend top left", *conditions, "endlegend"] if conditions else []
    flow = ["start", *writer.lines(tree), *(["stop"] if not stops(tree) else [])]
    return "\n".join(["@startuml", *title, *legend, *lanes, *flow, "@enduml", ""])


class _Writer:
    def __init__(self, *, has_lanes: bool) -> None:
        self._has_lanes, self._actor = has_lanes, "\n"
        self._connectors: dict[Junction, str] = {}

    def lane(self, actor: str) -> list[str]:
        changes, self._actor = self._has_lanes and actor != self._actor, actor
        return [f"|{escaped(actor) if actor else _NO_ACTOR}|"] if changes else []

    def lines(self, nodes: list[Node]) -> Iterator[str]:
        for node in nodes:
            yield from self._node(node)

    def _inner(self, nodes: list[Node]) -> list[str]:
        self._actor = "\n"  # PlantUML itself changes lanes where a branch starts or ends
        lines = [f"  {line}" for line in self.lines(nodes)]
        self._actor = "\n"
        return lines

    def _node(self, node: Node) -> list[str]:
        match node:
            case Step():
                return [*self.lane(node.actor), f":{escaped(node.name)};"]
            case Wait():
                return [f"-> {_wrapped(node.guard)};"]
            case Choice():
                return self._choice(node.branches)
            case Parallel():
                lines = [line for strand in node.strands for line in ("fork again", *self._inner(strand))]
                return ["fork", *lines[1:], "end fork"]
            case Loop():
                return self._loop(node)
            case Interruption(Branch(guard, body)):
                lane = [line for step in steps_in(body) for line in self.lane(step.actor)][:1]
                return [*lane, "start", f"-> {_wrapped(guard)};", *self._inner(body), *([] if stops(body) else ["end"])]
            case Junction():
                return [*self.lane(node.step.actor), self._connector(node)] if node.step else [self._connector(node)]
            case GoTo():
                return [self._connector(node.junction), "detach"]
        return ["stop"]

    def _connector(self, junction: Junction) -> str:
        """UML's lettered circle, at both ends of a jump. PlantUML's own "goto" draws lines through the shapes."""
        return self._connectors.setdefault(junction, f"({_LETTERS[len(self._connectors) % len(_LETTERS)]})")

    def _choice(self, branches: list[Branch]) -> list[str]:
        lines = []
        for at, branch in enumerate(branches):
            head = "else" if at == len(branches) - 1 else f"{'elseif' if at else 'if'} () then"
            lines += [head + _guard(branch.guard), *self._inner(branch.body)]
        return [*lines, "endif"]

    def _loop(self, loop: Loop) -> list[str]:
        again, leave = _guard(loop.again.guard), _guard(loop.leave)
        if not loop.body:
            return [f"while (){again and f' is{again}'}", *self._inner(loop.again.body), f"endwhile{leave}"]
        # Its own way back takes one action at most, so ours is a branch under the same guard.
        back = [Choice([loop.again, Branch(loop.leave or ELSE)])] if loop.again.body else []
        return ["repeat", *self._inner([*loop.body, *back]), f"repeat while () is{again or ' ()'} not{leave or ' ()'}"]


def _guard(guard: str) -> str:
    return f" ({_wrapped(guard)})" if guard else ""


def _wrapped(guard: str) -> str:
    return r"\n".join(map(escaped, guard_lines(guard)))
