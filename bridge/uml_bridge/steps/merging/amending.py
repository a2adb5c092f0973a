"""Amends a merge's plan, so that each activity stays one flow from its start to its ends."""

from collections import defaultdict
from dataclasses import replace

from uml_bridge.merging.compare import MergeStep
from uml_bridge.merging.items import Item
from uml_bridge.merging.plan import DraftPlan
from uml_bridge.merging.removals import reasons_to_keep
from uml_bridge.steps.merging.graph import BRANCHING, FlowGraph, is_action, is_node
from uml_bridge.steps.merging.identity import parts_in
from uml_bridge.steps.merging.rewiring import FlowSides, Rewiring
from uml_bridge.uml.hierarchy import reachable

_NO_PLACE = "the flows that you changed leave no place for it"


def amend_flows(draft: DraftPlan) -> None:
    sides = draft.comparison.sides
    steps: dict[str, dict[str, MergeStep]] = defaultdict(dict)
    recorded: dict[str, dict[str, Item]] = defaultdict(dict)
    for step in draft.steps:
        if is_node(item := step.unit[0]) or item.is_flow:
            steps[item.owner][item.id] = step
    for key, entry in sides.source.entries.items():
        # The flows of a deleted node tell where it led, even if the text has dropped it since.
        if not entry.has_left or (entry.item.is_flow and sides.is_deleted(entry.item["source"])):
            recorded[entry.item.owner][key] = entry.item
    for activity in (key for key in steps if key in sides.model.items or any(s.edits for s in steps[key].values())):
        _ActivityAmendment(draft, activity, steps[activity], recorded[activity]).amend()


class _ActivityAmendment:
    def __init__(self, draft: DraftPlan, activity: str, steps: dict[str, MergeStep], old: dict[str, Item]) -> None:
        self.draft, self.activity, self.steps, self.recorded = draft, activity, steps, old
        self.sides, self.wording = draft.comparison.sides, draft.comparison.wording
        self.present = {item.id: item for item in parts_in(self.sides.model, activity) if is_node(item) or item.is_flow}
        self.stated = {key: step.unit[0] for key, step in steps.items()}
        self.old, self.model = FlowGraph(old.values()), FlowGraph(self.present.values())
        self.leaving = [key for key in self.present if key in draft.leaving]

    def amend(self) -> None:
        self._leave_arranged_nodes_in_their_lanes()
        if not self.leaving and all(_is_wired_alike(item, self.recorded.get(key)) for key, item in self.stated.items()):
            return
        sides = self._flow_sides()
        wanted = {key for key in sides.stated - sides.present if self.steps[key].edits}
        rewiring = Rewiring(sides, wanted)
        while (spoilt := rewiring.spoilt()) & rewiring.added:
            rewiring = Rewiring(sides, rewiring.added - spoilt)
        refusals = (reason for key, reason in self.draft.forbidden.items() if key in self.steps or key in self.present)
        if reason := next(refusals, _NO_PLACE if spoilt else ""):
            self._postpone_all(wanted, reason)
        else:
            self._carry_over(rewiring)
            self._postpone(wanted - rewiring.added, sides.new)

    def _leave_arranged_nodes_in_their_lanes(self) -> None:
        """Drops the change of lane for a control node that the user has placed, since its lane means nothing."""
        for key, step in self.steps.items():
            node, edited = self.present.get(key), step.edits.get(key)
            if not (node and edited and node.is_wiring) or node["inPartition"] == edited["inPartition"]:
                continue
            if key not in self.sides.entries or self.draft.comparison.protection.is_arranged(node):
                step.edits, step.changes = {}, []

    def _flow_sides(self) -> FlowSides:
        reasons = self._with_their_ways(self._own_reasons())
        self.draft.leaving.update({key: reasons.get(key, "") for key in self.leaving})
        nodes = {key: item for key, item in (self.stated | self.present).items() if is_node(item)}
        return FlowSides(
            self.old,
            FlowGraph(self.stated.values()),
            self.model,
            nodes,
            stated=nodes.keys() & self.stated.keys(),
            present=nodes.keys() & self.present.keys(),
            going={key for key in self.leaving if key not in reasons},
        )

    def _own_reasons(self) -> dict[str, str]:
        """Why dropped nodes and flows stay. A flow that runs as we last led it is no reason, as it can be led anew."""
        protection, entries = self.draft.comparison.protection, self.sides.source.entries
        led = self.old.without({key for key in self.recorded if key not in self.present}).flows
        ours = [
            key
            for key, flow in self.model.flows.items()
            if _is_wired_alike(flow, led.get(key)) and not entries[key].is_borrowed
        ]
        ours += [key for key, flow in self.model.flows.items() if key not in ours and self._joins_own_step(flow)]
        reasons = dict.fromkeys(ours, "") | {key: self.draft.leaving[key] for key in self.leaving}
        for key in (
            key for key in ours if reasons[key] and self.recorded[key]["target"] != self.present[key]["target"]
        ):
            reasons[key] = protection.reason(self.present[key].with_values({"target": self.recorded[key]["target"]}))
        found = reasons_to_keep(reasons, self.sides, protection, self.wording)
        return {key: found[key] for key in self.leaving if key in found}

    def _joins_own_step(self, flow: Item) -> bool:
        """Whether a flow only ties in an action that the user put there, which is no edit of the nodes beside it."""
        entries, old = self.sides.source.entries, self.recorded.get(flow.id)
        own = {
            end
            for end in ("source", "target")
            if flow[end] not in entries and is_action(self.present.get(flow[end], flow))
        }
        if old is None:
            return own == {"source"}
        return own == {"target"} and old["source"] == flow["source"] and not entries[flow.id].is_borrowed

    def _with_their_ways(self, reasons: dict[str, str]) -> dict[str, str]:
        """Adds the dropped control nodes and flows that tie what stays to the rest. Other actions are passed over."""
        dropped, graph, seen = set(self.leaving), self.model, set[str]()

        def beside(key: str) -> list[str]:
            flow = graph.flows.get(key)
            near = (
                [flow["source"], flow["target"]]
                if flow
                else [f.id for f in (*graph.entering(key), *graph.leaving(key))]
            )
            return [other for other in near if other in dropped]

        def is_passed(key: str) -> bool:
            is_plain = key in dropped and key not in reasons and is_action(self.present[key])
            return is_plain and len(graph.entering(key)) == len(graph.leaving(key)) == 1

        ways: dict[str, str] = {}
        for kept in (key for key in sorted(reasons, key=lambda key: self.present[key].is_wiring) if key not in seen):
            seen.update(region := reachable(kept, beside))
            needed = (key for key in region if not is_passed(graph.flows[key]["source"] if key in graph.flows else key))
            ways |= dict.fromkeys(needed, f"{self.wording.described(self.present[kept])} stays")
        return ways | reasons

    def _carry_over(self, rewiring: Rewiring) -> None:
        """Turns the rewired flows into steps."""
        for key, step in self.steps.items():
            if step.unit[0].is_flow and key not in self.present:
                step.edits, step.changes = {}, []
        for key in self.model.flows.keys() - rewiring.graph.flows.keys() - rewiring.sides.going:
            self._step_for(key).edits[key] = None
            self._step_for(key).changes = [self.wording.change("remove", self.present[key], [])]
        for key, flow in rewiring.graph.flows.items():
            if key not in self.present:
                self.steps[key].edits, self.steps[key].changes = {key: flow}, [self.wording.change("add", flow, [])]
            elif flow["target"] != self.present[key]["target"]:
                step = self._step_for(key)
                step.edits[key] = (step.edits.get(key) or flow).with_values({"target": flow["target"]})
                change = self.wording.difference("change", self.present[key], flow, "target", [])
                step.changes.append(replace(change, id=""))
        for flow in (flow for flow in rewiring.conflicts if flow.id in self.present):
            self.steps[flow.id].changes.append(
                self.wording.difference("conflict", self.present[flow.id], flow, "target", [])
            )

    def _step_for(self, flow: str) -> MergeStep:
        if flow not in self.steps:
            self.steps[flow] = MergeStep([self.present[flow]], is_stated=False)
            self.draft.steps.append(self.steps[flow])
        return self.steps[flow]

    def _postpone(self, nodes: set[str], new: FlowGraph) -> None:
        """Leaves new nodes out, and records the flows as passing over them, so that each run tries them again."""
        passing = new.without(nodes).flows
        for key in nodes:
            self._block(key, _NO_PLACE)
        for key in new.flows:
            if key in passing:
                self.steps[key].unit[0] = passing[key]
            else:
                self._block(key, _NO_PLACE)

    def _postpone_all(self, nodes: set[str], reason: str) -> None:
        for key, item in self.stated.items():
            if key in nodes or item.is_flow:
                self._block(key, reason)
        self.draft.postponed.update(dict.fromkeys(self.leaving, reason))
        activity = self.sides.model.items.get(self.activity) or self.draft.comparison.statement.items[self.activity]
        change = replace(self.wording.change("change", activity, []), kind="the new order of activity")
        self.draft.steps.append(MergeStep([replace(activity, id="")], {}, [change], obstacle=reason, is_stated=False))

    def _block(self, key: str, reason: str) -> None:
        step = self.steps[key]
        step.obstacle = reason
        if step.unit[0].is_wiring and step.unit[0].kind not in BRANCHING:  # a branch that is left out is worth a line
            step.changes = []
        self.draft.comparison.statement.readings.pop(self.activity, None)


def _is_wired_alike(item: Item, other: Item | None) -> bool:
    return other is not None and all(item[end] == other[end] for end in ("source", "target"))
