"""Makes sure that every step can be reached, whatever the text says about the procedure's end."""

from uml_bridge.steps.tree import Choice, GoTo, Interruption, Loop, Node, Parallel, Stop, Wait, sequences


def settle_endings(nodes: list[Node]) -> None:
    _settle(nodes, may_stop=True)
    if nodes and isinstance(nodes[-1], Stop):
        nodes.pop()


def stops(nodes: list[Node]) -> bool:
    """Whether no path leads out of the sequence."""
    match nodes[-1:]:
        case [Stop() | GoTo() | Interruption()]:
            return True
        case [Choice(branches)]:
            return all(stops(branch.body) for branch in branches)
    return False


def _settle(nodes: list[Node], *, may_stop: bool) -> None:
    kept: list[Node] = []
    for at, node in enumerate(nodes, 1):
        is_last = at == len(nodes)
        if isinstance(node, Stop) and not (is_last and may_stop):
            _stop_last_branch(kept)
            continue
        is_choice = isinstance(node, Choice)
        for sequence in sequences(node):
            _settle(sequence, may_stop=is_choice)
        if stops([node]) and not (is_last and may_stop):
            _settle(sequences(node)[-1], may_stop=False)
        kept += _without_empty_parts(node)
    nodes[:] = kept


def _stop_last_branch(kept: list[Node]) -> None:
    """Ends the last branch only, as in "If it is late, reject it. The process ends." with more to come."""
    match kept[-1:]:
        case [Choice([*_, branch, last])] if not last.body and not stops(branch.body):
            branch.body.append(Stop())
        case [Wait()]:
            kept.pop()


def _without_empty_parts(node: Node) -> list[Node]:
    if isinstance(node, Choice | Loop | Parallel) and not any(sequences(node)):
        return []
    if isinstance(node, Parallel):
        node.strands = [strand for strand in node.strands if strand]
        return node.strands[0] if len(node.strands) == 1 else [node]
    return [node]
