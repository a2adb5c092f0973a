"""Builds a UML activity from a tree of steps.

Nodes are in the order of the flow, so an edge leads to an earlier node only where it closes a loop.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from uml_bridge import uml
from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.steps.procedure import Procedure
from uml_bridge.steps.tree import (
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
    walk,
)
from uml_bridge.uml.ids import assign_ids, derived_id
from uml_bridge.xmi.traces import trace_of

RULE, USE_CASE_RULE = "step", "use-case"
CONDITIONS = ("precondition", "postcondition")


class _Exit(NamedTuple):
    """A flow that has no target yet."""

    source: uml.Element
    guard: str = ""


def activity_model(procedures: Sequence[Procedure]) -> uml.Element:
    """A model that holds an activity for each procedure of one document, and nothing else."""
    model = uml.Model(name=Path(procedures[0].document.name).stem)
    activities = [uml.Activity(name=procedure.name) for procedure in procedures]
    model.packagedElement.extend(activities)
    assign_ids(model)
    for activity, procedure in zip(activities, procedures, strict=True):
        _ActivityBuilder(activity, procedure).build()
    return model


def is_use_case(activity: uml.Element) -> bool:
    return any(trace.rule == USE_CASE_RULE for trace in activity.traces)


def conditions_of(activity: uml.Element) -> list[tuple[str, uml.Element]]:
    """Each constraint with its kind, "precondition" or "postcondition"."""
    return [(kind, constraint) for kind in CONDITIONS for constraint in getattr(activity, kind)]


def actions_of(activity: uml.Element) -> list[uml.Element]:
    """An activity's actions, in the order of `Procedure.steps`."""
    return [node for node in activity.ownedNode if isinstance(node, uml.OpaqueAction)]


class _ActivityBuilder:
    def __init__(self, activity: uml.Element, procedure: Procedure) -> None:
        self._activity, self._procedure = activity, procedure
        self._partitions: dict[str, uml.Element] = {}
        self._actors: dict[uml.Element, str] = {}
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._jumps = Counter(node.junction for node, _ in walk(procedure.tree) if isinstance(node, GoTo))
        self._ahead: dict[Junction, list[_Exit]] = defaultdict(list)  # jumps to a junction that is not built yet
        self._merges: dict[Junction, uml.Element] = {}

    def build(self) -> None:
        if use_case := self._procedure.use_case:
            self._describe(use_case)
        steps = self._procedure.steps
        start = self._node(uml.InitialNode, [], steps[0].actor if steps else "")
        if exits := self._sequence(self._procedure.tree, [_Exit(start)]):
            self._node(uml.ActivityFinalNode, exits)

    def _describe(self, use_case: UseCaseDescription) -> None:
        """Traces the activity to the use case's title, and gives it the pre- and postconditions."""
        self._activity.traces.append(trace_of(self._procedure.name, use_case.place, USE_CASE_RULE))
        constraints: dict[str, uml.Element] = {}  # one may be of both kinds
        for kind, lines in zip(CONDITIONS, (use_case.preconditions, use_case.postconditions), strict=True):
            for line in lines:
                name = line.text.rstrip(".")
                if name not in constraints:
                    constraint = uml.Constraint(name=name, specificationText=line.text)
                    constraint.traces.append(trace_of(line.text, line.place, kind))
                    constraints[name] = self._identified(constraint, name)
                    self._activity.ownedRule.append(constraint)
                getattr(self._activity, kind).append(constraints[name])

    def _sequence(self, nodes: list[Node], exits: list[_Exit]) -> list[_Exit]:
        for node, following in pairwise([*nodes, None]):
            shares_merge = isinstance(following, Junction)
            if isinstance(node, Junction):
                exits = self._junction(node, exits, shares_merge=shares_merge)
            elif isinstance(node, Choice):
                exits = self._choice(node, self._node(uml.DecisionNode, exits), shares_merge=shares_merge)
            elif node:
                exits = self._add(node, exits)
        return exits

    def _add(self, node: Node, exits: list[_Exit]) -> list[_Exit]:
        match node:
            case Step():
                action = self._node(uml.OpaqueAction, exits, node.actor, node.name)
                action.traces.append(self._trace(node))
                return [_Exit(action)]
            case Wait():  # a flow has one guard, so a second one needs a node between
                return [_Exit(self._node(uml.MergeNode, exits) if exits[0].guard else exits[0].source, node.guard)]
            case GoTo():
                self._go_to(node.junction, exits)
                return []
            case Parallel():
                fork = self._node(uml.ForkNode, exits)
                ends = [end for strand in node.strands for end in self._sequence(strand, [_Exit(fork)])]
                return [_Exit(self._node(uml.JoinNode, ends, self._actors[fork]))]
            case Loop():
                return self._loop(node, exits)
            case Interruption():
                self._interruption(node.branch)
                return []
        self._node(uml.ActivityFinalNode, exits)
        return []

    def _interruption(self, branch: Branch) -> None:
        """An initial node holds its token until the guard lets it pass, whichever step is under way."""
        first = next(steps_in([*branch.body, *self._procedure.steps]), None)
        start = self._node(uml.InitialNode, [], first.actor if first else "")
        exits = [_Exit(start, branch.guard)]
        if branch.body and isinstance(branch.body[0], GoTo):  # the guard is no part of the way back
            exits = [_Exit(self._node(uml.MergeNode, exits))]
        if exits := self._sequence(branch.body, exits):
            self._node(uml.FlowFinalNode, exits)

    def _choice(self, choice: Choice, decision: uml.Element, *, shares_merge: bool) -> list[_Exit]:
        ends = [end for way in choice.branches for end in self._sequence(way.body, [_Exit(decision, way.guard)])]
        needs_merge = len(ends) > 1 and not shares_merge
        return [_Exit(self._node(uml.MergeNode, ends, self._actors[decision]))] if needs_merge else ends

    def _junction(self, junction: Junction, exits: list[_Exit], *, shares_merge: bool) -> list[_Exit]:
        ahead = self._ahead.pop(junction, [])
        exits = [*exits, *ahead]
        if shares_merge and not self._jumps[junction]:
            return exits
        actor = junction.step.actor if junction.step else None
        self._merges[junction] = merge = self._node(uml.MergeNode, exits, actor)
        return [_Exit(merge)]

    def _go_to(self, junction: Junction, exits: list[_Exit]) -> None:
        self._jumps[junction] -= 1
        if junction in self._merges:
            self._connect(exits, self._merges[junction])
        else:
            self._ahead[junction] += exits

    def _loop(self, loop: Loop, exits: list[_Exit]) -> list[_Exit]:
        merge = self._node(uml.MergeNode, exits)
        decision = self._node(uml.DecisionNode, self._sequence(loop.body, [_Exit(merge)]))
        back = self._sequence(loop.again.body, [_Exit(decision, loop.again.guard)])
        if any(isinstance(node, Wait) for node in loop.again.body[-1:]):  # its guard is no part of the way back
            back = [_Exit(self._node(uml.MergeNode, back))]
        self._connect(back, merge)
        return [_Exit(decision, loop.leave)]

    def _node(self, metaclass: Any, exits: list[_Exit], actor: str | None = None, name: str | None = None) -> Any:
        """Adds a node. Without an actor of its own, it is in the partition that the flow comes from."""
        node = self._identified(metaclass(name=name), name or "")
        self._activity.ownedNode.append(node)
        self._actors[node] = actor = self._actors[exits[0].source] if actor is None else actor
        if actor:
            if actor not in self._partitions:
                self._partitions[actor] = self._identified(uml.ActivityPartition(name=actor), actor)
                self._activity.ownedGroup.append(self._partitions[actor])
            node.inPartition.append(self._partitions[actor])
        self._connect(exits, node)
        return node

    def _connect(self, exits: list[_Exit], target: uml.Element) -> None:
        for source, guard in exits:
            flow = uml.ControlFlow(source=source, target=target, guardText=guard or None)
            self._activity.edge.append(self._identified(flow, source.id, target.id))

    def _identified(self, element: uml.Element, *place: str) -> uml.Element:
        key = (self._activity.id, element.eClass.name, *place)
        self._counts[key] += 1
        element.id = derived_id(*key, str(self._counts[key]))
        return element

    def _trace(self, step: Step) -> uml.Element:
        text, place = self._procedure.text, self._procedure.place(step)
        sentence = text.sentences[step.sentence].text.removeprefix("- ")
        start, end = text.words[step.first].start, text.words[step.last].end
        return trace_of(sentence, place, step.jump.rule if step.jump else RULE, step.confidence, start=start, end=end)
