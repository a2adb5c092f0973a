"""Takes out of a use case's tree what says nothing: idle junctions and jumps, and a decision right after another."""

from itertools import takewhile

from uml_bridge.steps.endings import stops
from uml_bridge.steps.tree import ELSE, Choice, GoTo, Junction, Node, Step, Stop, sequences, steps_in, walk


def tidy(tree: list[Node]) -> None:
    flows = [tree, *(sequence for node, _ in walk(tree) for sequence in sequences(node))]
    forwarded = {junction: jump for flow in flows for junction, jump in _passed_through(flow, is_main=flow is tree)}
    for flow in flows:
        flow[:] = [_shortened(node, forwarded) for node in flow]
    for flow in flows:
        _drop_idle_jumps(flow)
    used = {node.junction for node, _ in walk(tree) if isinstance(node, GoTo)}
    for flow in flows:
        flow[:] = [node for node in flow if not isinstance(node, Junction) or node in used]
    for flow in reversed(flows):
        _join_decisions(flow)
        _name_junctions(flow)
    if tree and isinstance(tree[-1], Stop):
        tree.pop()


def _passed_through(flow: list[Node], *, is_main: bool) -> list[tuple[Junction, GoTo | Stop]]:
    """The junctions after which nothing is done but a jump or the end, each with that."""
    found: list[tuple[Junction, GoTo | Stop]] = []
    onward: Node | None = Stop() if is_main else None
    for node in reversed(flow):
        if not isinstance(node, Junction):
            onward = node
        elif isinstance(onward, GoTo | Stop):
            found.append((node, onward))
    return found


def _shortened(node: Node, forwarded: dict[Junction, GoTo | Stop]) -> Node:
    """A jump straight to where a chain of jumps leads. A ring of them ends the flow."""
    seen = set()
    while isinstance(node, GoTo) and node.junction in forwarded:
        if node.junction in seen:
            return Stop()
        seen.add(node.junction)
        node = forwarded[node.junction]
    return GoTo(node.junction) if isinstance(node, GoTo) else Stop() if isinstance(node, Stop) else node


def _drop_idle_jumps(flow: list[Node]) -> None:
    """Drops a jump at the end of a branch to what follows the choice anyway."""
    for at, node in enumerate(flow):
        following = set(takewhile(lambda later: isinstance(later, Junction), flow[at + 1 : at + 9]))
        for body in sequences(node) if isinstance(node, Choice) else ():
            last = next((one for one in reversed(body) if not isinstance(one, Junction)), None)
            if isinstance(last, GoTo) and last.junction in following:
                body.remove(last)


def _join_decisions(flow: list[Node]) -> None:
    """Makes one choice of two, where only the first's "else" leads to the second."""
    kept: list[Node] = []
    for node in flow:
        before = kept[-1] if kept else None
        if isinstance(before, Choice) and isinstance(node, Choice) and _goes_on_by_else(before) and is_open(node):
            before.branches[-1:] = node.branches
        else:
            kept.append(node)
    flow[:] = kept


def _goes_on_by_else(choice: Choice) -> bool:
    return is_open(choice) and all(stops(branch.body) for branch in choice.branches[:-1])


def leaves(flow: list[Node]) -> bool:
    """Whether no path leads out of a flow that may still have idle junctions."""
    last = next((node for node in reversed(flow) if not isinstance(node, Junction)), None)
    return all(leaves(one.body) for one in last.branches) if isinstance(last, Choice) else isinstance(last, GoTo | Stop)


def is_open(choice: Choice) -> bool:
    """Whether its last branch is an "else" that does nothing."""
    return choice.branches[-1].guard == ELSE and not choice.branches[-1].body


def _name_junctions(flow: list[Node]) -> None:
    """Tells each junction the next step of its own flow."""
    following: Step | None = None
    for node in reversed(flow):
        if isinstance(node, Junction):
            node.step = following
        elif not (following and isinstance(node, Choice) and is_open(node)):
            following = next(steps_in([node]), following)
