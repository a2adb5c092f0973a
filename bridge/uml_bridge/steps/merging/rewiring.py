"""Works out an activity's flows from the text's changes and the user's together.

The text's flows pass over what the user deleted. Where the text leads a flow elsewhere, the change is made beyond
whatever the user put into that flow. An action that stays though the text dropped it keeps its place.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from uml_bridge.merging.items import Item
from uml_bridge.steps.merging.graph import BRANCHING, FlowGraph
from uml_bridge.uml.hierarchy import reachable

# UML gives these one flow on one side: 0 for the flows that enter, and 1 for those that leave.
_SINGLE_SIDES = {"DecisionNode": 0, "ForkNode": 0, "MergeNode": 1, "JoinNode": 1}


@dataclass(frozen=True)
class FlowSides:
    """The flows of one activity on the three sides."""

    old: FlowGraph
    new: FlowGraph
    model: FlowGraph
    nodes: Mapping[str, Item]  # of the model and of the new text
    stated: Set[str]  # the nodes of the new text
    present: Set[str]  # those of the model
    going: Set[str]  # the nodes and flows that are to be removed


class Rewiring:
    """The flows as they are to be, if the nodes `added` are added."""

    def __init__(self, sides: FlowSides, added: Set[str]) -> None:
        self.sides, self.added = sides, added
        self.nodes = (sides.present - sides.going) | added
        absent = {end for graph in (sides.old, sides.new) for end in _ends(graph)} - sides.present - added
        self._old, self._new = sides.old.without(absent), sides.new.without(absent)
        self._stated = sides.stated - absent
        self.conflicts: list[Item] = []  # the text's flows that the user has led elsewhere
        self.graph = FlowGraph(flow for key, flow in sides.model.flows.items() if key not in sides.going)
        for flow in [flow for flow in self.graph.flows.values() if flow["target"] in sides.going]:
            self._pass_what_goes(flow)
        for flow in self._new.flows.values():
            if flow["target"]:
                self._follow(flow)

    def _pass_what_goes(self, flow: Item) -> None:
        target = self.sides.model.past(flow["target"], self.sides.going)
        way = self.sides.model.arrivals(flow, self.nodes)
        if flow.id in self._new.flows and all(last["target"] in self.sides.stated for last in way):
            target = self._new.flows[flow.id]["target"] or target
        self._lead(flow, target)

    def _lead(self, flow: Item, target: str) -> None:
        if target:
            self.graph.put(flow.with_values({"target": target}))
        else:
            self.graph.drop(flow.id)

    def _follow(self, flow: Item) -> None:
        """Makes the model's flows lead where this one of the text does."""
        old, target = self._old.flows.get(flow.id), flow["target"]
        expected = self._expected(flow, old)
        arrivals = [last for first in self._carriers(flow, old) for last in self.graph.arrivals(first, self._stated)]
        if any(last["target"] == target for last in arrivals):
            return
        matching = [last for last in arrivals if last["target"] in expected]
        if not matching and flow.id not in self.graph.flows and self._is_missing(flow, old):
            self.graph.put(flow)
        elif old is None or old["target"] != target:
            for last in matching or self._ways_into(expected, target):
                self._lead(last, target)
            if not matching and target not in self.added:
                self.conflicts.append(flow)

    def _expected(self, flow: Item, old: Item | None) -> set[str]:
        """The nodes that a flow led to before. Without a record, those that it leads to past the new ones."""
        if old is not None:
            return {last["target"] for last in self._old.arrivals(old, self._stated)}
        return {last["target"] for last in self._new.arrivals(flow, self._stated - self.added)}

    def _carriers(self, flow: Item, old: Item | None) -> list[Item]:
        """The model's flows that do this one's job: itself, or those that the user drew in its place."""
        if flow.id in self.graph.flows:
            return [self.graph.flows[flow.id]]
        is_new_branch = old is None and self.sides.nodes[flow["source"]].kind in BRANCHING
        own = [] if is_new_branch else self.graph.leaving(flow["source"])
        return [other for other in own if other.id not in self._new.flows]

    def _is_missing(self, flow: Item, old: Item | None) -> bool:
        """Whether a flow is new, or went with a node that the user deleted and has not been replaced."""
        is_replaced = bool(self._carriers(flow, old))
        return not is_replaced and (old is None or self.sides.old.flows[flow.id]["target"] not in self.sides.present)

    def _ways_into(self, expected: set[str], target: str) -> list[Item]:
        """Where the user has rerouted a flow, a new node goes before the one that is to follow it."""
        ways = [flow for node in expected for flow in self.graph.entering(node) if flow["source"] not in self.added]
        return ways if len(ways) == 1 and target in self.added else []

    def spoilt(self) -> set[str]:
        """The nodes that the flows would cut off from the start or the end, or give too many flows."""
        sides, found = self.sides, set[str]()
        for suffix, way in (("InitialNode", "after"), ("FinalNode", "before")):
            ends = {key for key, node in sides.nodes.items() if node.kind.endswith(suffix)}
            loose = sides.present - _reached(ends & sides.present, sides.model, way)  # the user's to mend
            found |= self.nodes - loose - _reached((ends | loose) & self.nodes, self.graph, way)
        before, after = (_degrees(graph) for graph in (sides.model, self.graph))
        for key in self.nodes:
            side = key, _SINGLE_SIDES.get(sides.nodes[key].kind)
            if after[side] > max(before[side], 1):
                found.add(key)
        return found


def _ends(graph: FlowGraph) -> Iterable[str]:
    return (flow[end] for flow in graph.flows.values() for end in ("source", "target"))


def _reached(starts: Set[str], graph: FlowGraph, way: str) -> set[str]:
    return set(reachable("", lambda node: getattr(graph, way)(node) if node else starts))


def _degrees(graph: FlowGraph) -> Counter[tuple[str, int | None]]:
    return Counter((flow[end], side) for flow in graph.flows.values() for side, end in enumerate(("target", "source")))
