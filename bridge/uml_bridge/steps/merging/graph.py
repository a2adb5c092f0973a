"""One side's flows as a graph."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from uml_bridge.merging.items import Item
from uml_bridge.uml.hierarchy import reachable

BRANCHING = ("DecisionNode", "ForkNode")


class FlowGraph:
    def __init__(self, items: Iterable[Item]) -> None:
        self.flows: dict[str, Item] = {}
        self._leaving: dict[str, dict[str, None]] = defaultdict(dict)
        self._entering: dict[str, dict[str, None]] = defaultdict(dict)
        for item in sorted(items, key=lambda item: (item["guard"], item.id)):
            if item.is_flow:
                self.put(item)

    def put(self, flow: Item) -> None:
        self.drop(flow.id)
        self.flows[flow.id] = flow
        self._leaving[flow["source"]][flow.id] = self._entering[flow["target"]][flow.id] = None

    def drop(self, identifier: str) -> None:
        if flow := self.flows.pop(identifier, None):
            del self._leaving[flow["source"]][flow.id], self._entering[flow["target"]][flow.id]

    def leaving(self, node: str) -> list[Item]:
        return [self.flows[key] for key in self._leaving.get(node, ())]

    def entering(self, node: str) -> list[Item]:
        return [self.flows[key] for key in self._entering.get(node, ())]

    def after(self, node: str) -> list[str]:
        return [flow["target"] for flow in self.leaving(node)]

    def before(self, node: str) -> list[str]:
        return [flow["source"] for flow in self.entering(node)]

    def arrivals(self, flow: Item, stops: Container[str]) -> list[Item]:
        """The flows by which `flow` first arrives at any of `stops`."""

        def onward(key: str) -> list[str]:
            target = self.flows[key]["target"]
            return [] if target in stops else list(self._leaving.get(target, ()))

        return [self.flows[key] for key in reachable(flow.id, onward) if self.flows[key]["target"] in stops]

    def without(self, nodes: Container[str]) -> "FlowGraph":
        """The graph in which each flow passes over these nodes. One that then leads nowhere has no target."""
        flows = (flow for flow in self.flows.values() if flow["source"] not in nodes)
        return FlowGraph(flow.with_values({"target": self.past(flow["target"], nodes)}) for flow in flows)

    def past(self, node: str, passed: Container[str]) -> str:
        """The first node from `node` on that is not `passed`. Of several, one that has no other way in."""
        found = reachable(node, lambda at: self.after(at) if at in passed else ())
        ends = (end for end in found if end not in passed)
        return min(ends, key=lambda end: any(other not in passed for other in self.before(end)), default="")

    def in_order(self, nodes: Mapping[str, Item]) -> list[str]:
        """The nodes from the start on, in an order that does not depend on their ids."""

        def following(node: str) -> list[str]:
            if not node:
                return [key for key, item in nodes.items() if item.kind == "InitialNode"]
            flows = (flow for flow in self.leaving(node) if flow["target"] in nodes)
            ranked = sorted((flow["guard"], nodes[key := flow["target"]].name, nodes[key].kind, key) for flow in flows)
            return [key for *_, key in ranked]

        return list(dict.fromkeys([*reachable("", following)[1:], *sorted(nodes)]))


def is_node(item: Item) -> bool:
    return item.kind.endswith(("Action", "Node"))


def is_action(item: Item) -> bool:
    return item.kind.endswith("Action")
