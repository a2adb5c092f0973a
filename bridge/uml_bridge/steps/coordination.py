"""Builds the tree of one clause from its steps and the operators between and after them."""

from collections.abc import Sequence

from uml_bridge.steps.operators import CONDITIONS
from uml_bridge.steps.tree import (
    ELSE,
    Branch,
    Choice,
    Node,
    Operator,
    Parallel,
    Step,
    Stop,
    conditional,
    with_alternative,
)

_JOINTS = ("comma", "and", "or", "then", "after", "before")
_SUBJECT_REACH = 6  # words from "or" to its verb, as in "or the head of sales signs"


class Enumeration:
    """Joins the steps of a clause. `link` ties a lone step to the clause before, as "in the meantime" does."""

    def __init__(self, tokens: Sequence[Step | Operator], words: list[str]) -> None:
        self.link: Operator | None = None
        self._words = words
        self._units: list[list[Node]] = []
        self._joint: Operator | None = None
        self._listed = 0  # where the run of units that only commas part begins
        self._either: int | None = None
        self._growing: list[Node] | None = None  # the sequence that "and" goes on with
        self._set_off: Node | None = None  # the latest alternative, if a comma came before its "or"
        for token in tokens:
            if isinstance(token, Step):
                self._add(token, token.first)
            elif token.kind == "stop":
                self._add(Stop(), token.first)
            else:
                self._operate(token)
        self.nodes = self._taken(0)

    def _add(self, node: Node, at: int) -> None:
        joint, self._joint = self._joint, None
        kind = joint.kind if joint and self._units else "and"
        if joint and kind == "or" and at - joint.last <= _SUBJECT_REACH:
            self._alternative(node)
            self._set_off = node if self._words[joint.first - 1] == "," else None
        elif kind == "after":
            self._growing = [node]
            self._units.insert(-1, self._growing)
        elif kind == "and" and self._growing and (self._either is not None or self._words[at].endswith("ing")):
            self._growing.append(node)
        else:
            self._growing = None
            self._listed = self._listed if kind == "comma" else len(self._units)
            self._units.append([node])

    def _alternative(self, node: Node) -> None:
        """Adds a step after "or". "A and B or C" is A and then a choice, unless "either" came before A."""
        branch = Branch("", [node])
        if self._either is not None and self._either < len(self._units):
            choice = with_alternative(self._taken(self._either), branch)
        else:
            start = min(self._listed, len(self._units) - 1)
            listed, self._units[start:] = self._units[start:], []
            choice = with_alternative(listed[0], Branch("", listed[1]) if listed[1:] else branch)
            choice.branches += [*(Branch("", unit) for unit in listed[2:]), branch] if listed[1:] else []
        self._listed, self._growing = len(self._units), branch.body if self._either is not None else None
        self._units.append([choice])

    def _operate(self, operator: Operator) -> None:
        if operator.kind in _JOINTS:
            # The comma of "or, better," does not undo the "or".
            if not (operator.kind == "comma" and self._joint and self._joint.last + 1 == operator.first):
                self._joint = operator
        elif operator.kind == "either":
            self._either, self._growing = len(self._units), None
        elif self._units and operator.kind in CONDITIONS:
            self._condition(operator)
        elif operator.kind in ("meanwhile", "earlier") and len(self._units) == 1:
            self.link = operator
        elif operator.kind == "meanwhile" and self._units:
            self._units = [[Parallel(self._units)]]
        elif operator.kind == "earlier":
            self._units[-2:] = self._units[-2:][::-1]

    def _condition(self, operator: Operator) -> None:
        """Applies a closing condition to the last step. After a comma, "until" applies to all steps."""
        match self._units[-1]:
            case [Choice([Branch(guard), *_, last])] if operator.kind == "if" and guard and last.body:
                last.guard = operator.guard  # "A if K or B if L"
                return
            case [Choice([Branch("") as usual, last])] if operator.kind == "if" and last.body == [self._set_off]:
                usual.guard, last.guard = ELSE, operator.guard  # "A, or B if K"
                return
        is_set_off = self._joint and self._joint.kind == "comma" and self._joint.last + 1 == operator.first
        body = self._taken(0 if is_set_off and operator.kind == "until" else len(self._units) - 1)
        self._units.append(conditional(operator, body))
        self._listed, self._growing = len(self._units) - 1, None

    def _taken(self, start: int) -> list[Node]:
        units, self._units[start:] = self._units[start:], []
        return [node for unit in units for node in unit]
