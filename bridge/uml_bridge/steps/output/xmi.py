"""A model that holds activities as a new `.uml` file."""

from uml_bridge import uml
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.writing import element_node, guard_node, linked_node, model_node, references, specification_node


def activity_file(model: uml.Element) -> bytes:
    root = model_node(model)
    nodes = {node.attributes.get("xmi:id"): node for node in root.walk()}
    for activity in packaged(model, uml.Activity):
        _fill(nodes[activity.id], activity)
    return root.document().encode()


def _fill(node: Node, activity: uml.Element) -> None:
    """Adds an activity's parts. UML2 saves `ownedNode` and `ownedGroup` as `node` and `group`."""
    lanes = activity.ownedGroup
    node.attributes |= references(postcondition=activity.postcondition, precondition=activity.precondition)
    node.children += map(_constraint, activity.ownedRule)
    node.attributes |= references(node=activity.ownedNode, group=lanes, partition=lanes)
    node.children += map(_flow, activity.edge)
    for partition in lanes:
        node.children.append(linked_node(partition, "group", node=partition.node))
    for member in activity.ownedNode:
        links = {"incoming": member.incoming, "outgoing": member.outgoing, "inPartition": member.inPartition}
        node.children.append(linked_node(member, "node", **links))


def _constraint(constraint: uml.Element) -> Node:
    node = element_node(constraint, "ownedRule")
    node.children.append(specification_node(constraint.id, constraint.specificationText))
    return node


def _flow(flow: uml.Element) -> Node:
    node = linked_node(flow, "edge", target=[flow.target], source=[flow.source])
    if flow.guardText:
        node.children.append(guard_node(flow.id, flow.guardText))
    return node
