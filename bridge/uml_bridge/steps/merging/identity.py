"""Finds the element of the model that each activity of a text is, and each of its parts.

Few of them have a name to rely on. An action is known by its words, its sentence and its neighbours, a control node by
the actions around it, and a flow by the node that it leaves.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property

from uml_bridge.merging.identity.elements import unused_id
from uml_bridge.merging.identity.likeness import likest_pairs, share
from uml_bridge.merging.items import Inventory, Item
from uml_bridge.merging.sentences.unquoted import stems
from uml_bridge.merging.sides import Sides, digests
from uml_bridge.steps.merging.graph import BRANCHING, FlowGraph, is_action, is_node
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.uml.names import model_name_key

_ALIKE = 0.5  # the share of its actions, or of its words, that something must keep to be the same under a new name

_Traits = set[Hashable]


class ActivityParts:
    """What one side has in an activity."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.items = {item.id: item for item in items}
        self.graph = FlowGraph(self.items.values())

    @cached_property
    def nodes(self) -> list[Item]:
        nodes = {key: item for key, item in self.items.items() if is_node(item)}
        return [nodes[key] for key in self.graph.in_order(nodes)]

    def nearest(self, node: str, step: Callable[[str], list[str]]) -> list[Item]:
        """The actions next to a node on one side, with any control nodes between."""
        found = reachable(node, lambda at: () if at != node and self._is_action(at) else step(at))
        return [self.items[key] for key in found[1:] if self._is_action(key)]

    def _is_action(self, key: str) -> bool:
        return key in self.items and is_action(self.items[key])


def parts_in(model: Inventory, activity: str) -> list[Item]:
    """An activity's items, with those inside its structured nodes and its lanes."""
    return [model.items[key] for key in reachable(activity, lambda key: [item.id for item in model.members(key)])[1:]]


def recorded_parts(sides: Sides) -> dict[str, list[Item]]:
    """What the source last stated, by activity."""
    found = defaultdict(list)
    for item in sides.source.stated():
        found[item.owner].append(item)
    return found


def pair_activities(sides: Sides) -> dict[str, str]:
    """The id in the model of each extracted element."""
    ids, recorded = {sides.text.root: sides.package}, recorded_parts(sides)
    activities = [item for item in sides.text.items.values() if item.kind == "Activity"]
    ids |= _known_activities(activities, sides, recorded)
    taken = set(ids.values())
    for activity in activities:
        target = ids.setdefault(activity.id, unused_id(activity.id, sides, taken))
        new, old, present = (
            ActivityParts(items)
            for items in (sides.text.members(activity.id), recorded[target], parts_in(sides.model, target))
        )
        found = _PartPairing(sides, new, old, present).ids()
        for key in new.items:
            ids[key] = found.get(key) or unused_id(key, sides, taken)
            taken.add(ids[key])
    return ids


def have_most_steps_in_common(parts: Iterable[Item], others: Iterable[Item]) -> bool:
    return share(_steps(parts), _steps(others)) >= _ALIKE


def _steps(items: Iterable[Item]) -> _Traits:
    return {model_name_key(item.name) for item in items if is_action(item)}


def _known_activities(activities: list[Item], sides: Sides, recorded: dict[str, list[Item]]) -> dict[str, str]:
    """Pairs by name, and then by actions. One that another source states is never this text's."""

    def is_unread(key: str) -> bool:
        return any(sides.is_unread(item.id) for item in recorded[key])

    own = {key: entry.item for key, entry in sides.source.entries.items() if entry.item.kind == "Activity"}
    users = {
        key: item for key, item in sides.model.items.items() if item.kind == "Activity" and key not in sides.entries
    }
    new = {item.id: _steps(sides.text.members(item.id)) for item in activities}
    old = {key: _steps(recorded[key] or sides.model.members(key)) for key in (*own, *users)}
    names = {item.id: model_name_key(item.name) for item in (*own.values(), *users.values())}
    new_names = {item.id: model_name_key(item.name) for item in activities}

    def may_pair(key: str, other: str) -> bool:
        is_namesake, common = new_names[key] == names[other], share(new[key], old[other])
        if other in own and not is_unread(other):
            return is_namesake or common >= _ALIKE or len(own) == len(activities) == 1
        return is_namesake and (common > 0 or not old[other])

    found: dict[str, str] = {}
    for with_steps in (False, True):
        waiting = {key: {(new_names[key],), *(new[key] if with_steps else ())} for key in new if key not in found}
        free = {key: {(names[key],), *(old[key] if with_steps else ())} for key in old.keys() - found.values()}
        found |= likest_pairs(
            waiting, dict(sorted(free.items(), key=lambda entry: (entry[0] not in own, entry[0]))), may_pair
        )
    return found


class _PartPairing:
    def __init__(self, sides: Sides, new: ActivityParts, old: ActivityParts, present: ActivityParts) -> None:
        self.sides, self.new, self.old, self.present = sides, new, old, present
        self.found: dict[str, str] = {}
        self.taken: set[str] = set()

    def ids(self) -> dict[str, str]:
        self._pair(is_action, self._action_traits, self._is_namesake)
        self._pair(is_action, self._action_traits, self._is_reworded, with_users=False)
        self._pair_stand_ins()
        self._pair(lambda item: is_node(item) and not is_action(item), self._surroundings, _is_same_kind)
        self._pair(lambda item: item.kind == "ActivityPartition", self._lane_traits, self._is_namesake)
        self._pair(lambda item: item.kind == "ActivityPartition", self._lane_traits, with_users=False)
        self._pair(lambda item: item.kind == "Constraint", self._condition_traits, _is_same_condition)
        self._pair(lambda item: item.kind == "Constraint", _role, self._is_replaced, with_users=False)
        for node in (node for node in self.new.nodes if node.id in self.found):
            self._pair_flows(node)
        return self.found

    def _pair(
        self,
        is_wanted: Callable[[Item], bool],
        traits: Callable[[Item, ActivityParts], _Traits],
        may_pair: Callable[[Item, Item], bool] = lambda new, old: True,
        *,
        with_users: bool = True,
    ) -> None:
        """Pairs with what we stated, and then with what only the model has. That may also replace a deleted one."""

        def unpaired(side: ActivityParts, paired: Iterable[str]) -> dict[str, _Traits]:
            items = {item.id: item for item in (*side.nodes, *side.items.values()) if is_wanted(item)}
            return {key: traits(item, side) for key, item in items.items() if key not in paired}

        def pairs(side: ActivityParts, new: dict[str, _Traits], closed: set[str]) -> dict[str, str]:
            old = unpaired(side, closed)
            return dict(likest_pairs(new, old, lambda key, other: may_pair(self.new.items[key], side.items[other])))

        new = unpaired(self.new, self.found)
        found = pairs(self.old, new, self.taken)
        if with_users:
            lacking = {key: new[key] for key in new if found.get(key) not in self.present.items}
            is_renamed = self.old.items.keys() - (() if is_wanted is not is_action else self._renamed())
            found |= pairs(self.present, lacking, self.taken | set(found.values()) | is_renamed)
        self.found |= found
        self.taken |= set(found.values())

    def _renamed(self) -> list[str]:
        """What the user has renamed, perhaps just as the text does now."""
        return [key for key, item in self.old.items.items() if self.present.items.get(key, item).name != item.name]

    def _is_namesake(self, new: Item, old: Item) -> bool:
        return model_name_key(new.name) == model_name_key(old.name)

    def _sentences(self, item: Item, side: ActivityParts) -> set[str]:
        return digests(self.sides.new_traces[item.id] if side is self.new else self.sides.model.traces(item.id))

    def _action_traits(self, action: Item, side: ActivityParts) -> _Traits:
        lane = side.items.get(action["inPartition"])
        return {
            ("name", model_name_key(action.name)),
            ("name in lane", model_name_key(action.name), lane.name if lane else ""),
            *(("word", word) for word in stems(action.name)),
            *(("sentence", digest) for digest in self._sentences(action, side)),
            *self._neighbours(action, side, lambda other: other.name),
        }

    def _neighbours(self, node: Item, side: ActivityParts, called: Callable[[Item], str]) -> Iterator[Hashable]:
        for way, step in (("after", side.graph.before), ("before", side.graph.after)):
            yield from ((way, name) for name in list(map(called, side.nearest(node.id, step))) or [""])

    def _is_reworded(self, new: Item, old: Item) -> bool:
        """Whether two actions are one: most of their words agree, or some do and their place, or their sentence."""
        words = share(stems(new.name), stems(old.name))
        if self._sentences(new, self.new) & self._sentences(old, self.old):
            return True
        places = (set(self._neighbours(*side, self._paired_id(side[1]))) for side in ((new, self.new), (old, self.old)))
        common = len(set.intersection(*places))
        return (words > _ALIKE and common > 0) or (words > 0 and common > 1)

    def _pair_stand_ins(self) -> None:
        """Pairs steps that were written anew with those of the same actor whose places they take, from the ends in."""
        paired = 0
        while paired < len(self.found):
            paired = len(self.found)
            self._pair(is_action, self._place, self._is_replaced, with_users=False)

    def _place(self, action: Item, side: ActivityParts) -> _Traits:
        def called(other: Item) -> str:
            key = self._paired_id(side)(other)
            return key if key in self.taken else "?"

        lane, around = side.items.get(action["inPartition"]), frozenset(self._neighbours(action, side, called))
        if around <= {("after", "?"), ("before", "?")}:
            return set()
        place = model_name_key(lane.name) if lane else "", around
        return {place, *((place, flow["guard"]) for flow in side.graph.entering(action.id))}

    def _is_replaced(self, new: Item, old: Item) -> bool:
        """Whether a new sentence stands for one that has gone. A deleted element has none, so it hides nothing new."""
        coverage = self.sides.coverage
        is_fresh = not coverage.fresh.keys().isdisjoint(self._sentences(new, self.new))
        return is_fresh and not coverage.withdrawn.isdisjoint(self._sentences(old, self.old))

    def _paired_id(self, side: ActivityParts) -> Callable[[Item], str]:
        return lambda item: self.found.get(item.id, f"new {item.id}") if side is self.new else item.id

    def _surroundings(self, node: Item, side: ActivityParts) -> _Traits:
        called = self._paired_id(side)

        def next_to(key: str) -> str:
            item = side.items.get(key)
            return "" if item is None else called(item) if is_action(item) else item.kind

        entering, leaving = side.graph.entering(node.id), side.graph.leaving(node.id)
        traits = {
            *self._neighbours(node, side, called),
            *(("from", next_to(flow["source"]), flow["guard"]) for flow in entering),
            *(("to", next_to(flow["target"]), flow["guard"]) for flow in leaving),
            *(("guard", flow["guard"]) for flow in leaving if flow["guard"] not in ("", "else")),
        }
        is_end = not (entering and leaving)  # any start is the start, and any end will do as an end
        return {(node.kind, trait) for trait in traits} | ({node.kind} if is_end else set())

    def _lane_traits(self, lane: Item, side: ActivityParts) -> _Traits:
        held = (node for node in side.nodes if node["inPartition"] == lane.id and is_action(node))
        return {("name", model_name_key(lane.name)), *map(self._paired_id(side), held)}

    def _condition_traits(self, condition: Item, side: ActivityParts) -> _Traits:
        return {(condition["role"], word) for word in stems(condition["specification"])}

    def _pair_flows(self, node: Item) -> None:
        """Pairs the flows out of a node: by their guards, by their targets, and the last two that are left."""
        source = self.found[node.id]
        old = self.old.graph.leaving(source)
        users = [flow for flow in self.present.graph.leaving(source) if flow.id not in self.old.items]

        def traits(flow: Item, target: str) -> _Traits:
            guards = [("guard", flow["guard"]), ("exactly", flow["guard"])] if flow["guard"] else []
            return {*guards, ("target", target)}

        for known in (old, users):
            new = [flow for flow in self.new.graph.leaving(node.id) if flow.id not in self.found]
            ahead = {flow.id: traits(flow, self.found.get(flow["target"], "")) for flow in new}
            found = dict(likest_pairs(ahead, {flow.id: traits(flow, flow["target"]) for flow in known}))
            left = (
                [flow.id for flow in new if flow.id not in found],
                [f.id for f in known if f.id not in found.values()],
            )
            if len(left[0]) == len(left[1]) == 1 and (known is old or node.kind not in BRANCHING):
                found[left[0][0]] = left[1][0]
            self.found |= found


def _is_same_kind(new: Item, old: Item) -> bool:
    return new.kind == old.kind


def _role(condition: Item, side: ActivityParts) -> _Traits:
    return {condition["role"]}


def _is_same_condition(new: Item, old: Item) -> bool:
    return share(stems(new["specification"]), stems(old["specification"])) >= _ALIKE
