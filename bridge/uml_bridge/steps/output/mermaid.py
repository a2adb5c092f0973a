"""An activity as a Mermaid flowchart, since Mermaid has no activity diagram."""

from collections.abc import Sequence

from uml_bridge import uml
from uml_bridge.formats.mermaid import escaped, source_text
from uml_bridge.steps.activity import conditions_of

_CONTROLS = {
    "InitialNode": '((" "))',
    "ActivityFinalNode": '(((" ")))',
    "FlowFinalNode": '(("X"))',
    "DecisionNode": '{" "}',
    "MergeNode": '{" "}',
    "ForkNode": '[" "]',
    "JoinNode": '[" "]',
}


def activity_mermaid(activities: Sequence[uml.Element]) -> str:
    """One flowchart. Several activities each get a titled box in it."""
    lines = _flow(activities[0], "") if len(activities) == 1 else []
    for at, activity in enumerate(activities if len(activities) > 1 else ()):
        lines += _subgraph(f"a{at}", activity.name, _flow(activity, f"a{at}"))
    return source_text("flowchart TB", [*lines, "classDef solid fill:#333,stroke:#333"])


def _flow(activity: uml.Element, prefix: str) -> list[str]:
    names = {node: f"{prefix}n{at}" for at, node in enumerate(activity.ownedNode)}
    lines = [_node(node, names[node]) for node in activity.ownedNode if not node.inPartition]
    for at, partition in enumerate(activity.ownedGroup):
        lines += _subgraph(f"{prefix}p{at}", partition.name, [_node(node, names[node]) for node in partition.node])
    for flow in activity.edge:
        guard = f'|"{escaped(flow.guardText)}"|' if flow.guardText else ""
        lines.append(f"{names[flow.source]} -->{guard} {names[flow.target]}")
    for at, (kind, constraint) in enumerate(conditions_of(activity)):
        note = escaped(f"«{kind}» {constraint.specificationText}")
        lines.append(f'{prefix}c{at}>"{note}"] ~~~ {prefix}n0')
    return lines


def _subgraph(name: str, title: str, members: list[str]) -> list[str]:
    return [f'subgraph {name}["{escaped(title)}"]', *(f"  {line}" for line in members), "end"]


def _node(node: uml.Element, name: str) -> str:
    if isinstance(node, uml.OpaqueAction):
        return f'{name}("{escaped(node.name)}")'
    is_solid = not isinstance(node, uml.DecisionNode | uml.MergeNode | uml.FlowFinalNode)
    return name + _CONTROLS[node.eClass.name] + (":::solid" if is_solid else "")
