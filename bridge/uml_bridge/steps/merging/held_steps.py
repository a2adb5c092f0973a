"""Gives an unchanged sentence its old steps back, where another release finds more or fewer in it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set

from uml_bridge.merging.items import Item
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.merging.stated import Stated
from uml_bridge.steps.merging.graph import FlowGraph, is_action
from uml_bridge.steps.merging.identity import ActivityParts
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.xmi.traces import Citation


class _TracedParts(ActivityParts):
    def __init__(self, items: Iterable[Item], traces: Callable[[str], list[Citation]]) -> None:
        super().__init__(items)
        self._traces = traces

    def sentences(self, keys: Iterable[str]) -> set[str]:
        return digests(trace for key in keys for trace in self._traces(key))

    def stretches(self, sentences: Set[str], other: ActivityParts) -> Iterator[set[str]]:
        """The actions of `sentences` in the order of the flow, with the control nodes that are there only for them."""
        actions = {node.id for node in self.nodes if self.sentences([node.id]) & sentences}
        controls = {node.id for node in self.nodes if not is_action(node) and node.id not in other.items}
        both, seen = actions | controls, set[str]()
        for action in (node.id for node in self.nodes if node.id in actions and node.id not in seen):
            stretch = self._around(action, actions)
            if self.before(stretch) | self.after(stretch) <= controls:  # it is a branch, a strand or a loop's body
                stretch = self._around(action, both)
            seen |= stretch
            if len(_entries(self.graph, stretch)) == len(self.after(stretch)) == 1:
                yield stretch

    def before(self, nodes: Set[str]) -> set[str]:
        return {other for node in nodes for other in self.graph.before(node)} - nodes

    def after(self, nodes: Set[str]) -> set[str]:
        return {other for node in nodes for other in self.graph.after(node)} - nodes

    def _around(self, node: str, among: Set[str]) -> set[str]:
        return set(reachable(node, lambda at: among & (self.before({at}) | self.after({at}))))


def hold_steps(statement: Stated, sides: Sides, activity: str, recorded: list[Item], stated: list[Item]) -> None:
    """Changes nothing if the revision has altered the flows so that the old steps have no place."""
    old, new = _TracedParts(recorded, sides.old_traces), _TracedParts(stated, statement.traces.__getitem__)
    coverage = sides.coverage
    sentences = old.sentences(old.items.keys() - new.items) | new.sentences(new.items.keys() - old.items)
    sentences &= coverage.read.keys() - coverage.fresh.keys() - coverage.withdrawn
    if statement.traces[activity]:  # a use case, whose sentence may have come from another or gone to one
        sentences &= old.sentences(old.items) & new.sentences(new.items)
    going, back = set[str]().union(*new.stretches(sentences, old)), list(old.stretches(sentences, new))
    flows = _Restoration(old, new, list(coverage.read)).flows(going, back)
    returning = set[str]().union(*back)
    if flows is not None and going & old.items.keys() == returning & new.items.keys():
        parts = {key: item for key, item in new.items.items() if not item.is_flow and key not in going}
        parts |= {key: item for key, item in old.items.items() if key in returning} | flows.flows
        for key in new.items:
            del statement.items[key]
        statement.items |= _with_their_lanes(parts, old)
        statement.held += sum(is_action(new.items.get(key) or old.items[key]) for key in going ^ returning)


class _Restoration:
    def __init__(self, old: _TracedParts, new: _TracedParts, sentences: list[str]) -> None:
        self._old, self._new = old, new
        self._position = {key: at for at, key in enumerate(sentences)}
        self._common = {node.id for node in old.nodes if is_action(node) and node.id in new.items}

    def flows(self, going: Set[str], back: list[set[str]]) -> FlowGraph | None:
        """The new flows, past the nodes `going` and through the old stretches `back`."""
        dropped = {node.id for node in self._old.nodes if node.id not in self._new.items}.difference(*back)
        before, flows = self._old.graph.without(dropped), self._new.graph.without(going)
        for stretch in back:
            entry = next((flow for flow in _entries(before, stretch) if flow.id in flows.flows), None)
            if entry is None:
                return None
            way = self._past_new_steps(flows, flows.flows[entry.id], self._place(self._old, stretch))
            flows.put(way.with_values({"target": entry["target"]}))
            for flow in (flow for node in stretch for flow in before.leaving(node)):
                flows.put(flow if flow["target"] in stretch else flow.with_values({"target": way["target"]}))
        # Control nodes side by side may have been taken for one another, and then the stretches are not whole.
        is_in_place = all(self._neighbours(flows, stretch) == self._neighbours(before, stretch) for stretch in back)
        return flows if is_in_place and _twins(flows) <= _twins(self._new.graph) | _twins(before) else None

    def _neighbours(self, flows: FlowGraph, stretch: Set[str]) -> list[set[str]]:
        """The nearest actions that both sides have, before a stretch and after it."""
        return [self._nearest(stretch, step) for step in (flows.before, flows.after)]

    def _nearest(self, stretch: Set[str], step: Callable[[str], list[str]]) -> set[str]:
        stops = self._common - stretch
        return stops.intersection(reachable("", lambda at: () if at in stops else step(at) if at else stretch))

    def _past_new_steps(self, flows: FlowGraph, flow: Item, place: int) -> Item:
        """The flow after the new steps that the text has between `flow` and the sentence at `place`."""
        while (step := flow["target"]) not in self._old.items and self._place(self._new, [step]) < place:
            (flow,) = flows.leaving(step)
        return flow

    def _place(self, side: _TracedParts, nodes: Iterable[str]) -> int:
        """Of their first sentence. A control node has none, and counts as last."""
        last = len(self._position)
        return min((self._position.get(key, last) for key in side.sentences(nodes)), default=last)


def _entries(graph: FlowGraph, nodes: Set[str]) -> list[Item]:
    return [flow for node in sorted(nodes) for flow in graph.entering(node) if flow["source"] not in nodes]


def _twins(graph: FlowGraph) -> set[tuple[str, str]]:
    """The ends of the flows that run side by side, as where a branch has lost its steps."""
    counts = Counter((flow["source"], flow["target"]) for flow in graph.flows.values())
    return {ends for ends, count in counts.items() if count > 1}


def _with_their_lanes(parts: dict[str, Item], old: ActivityParts) -> dict[str, Item]:
    """A lane comes and goes with the nodes in it."""
    used = {item["inPartition"] for item in parts.values()}
    lanes = {key: item for key, item in old.items.items() if key in used}
    return lanes | {key: item for key, item in parts.items() if item.kind != "ActivityPartition" or key in used}
