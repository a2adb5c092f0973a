"""A model of actors and use cases as a new `.uml` file."""

from uml_bridge import uml
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.writing import element_node, linked_node, model_node, references


def use_case_file(model: uml.Element) -> bytes:
    root = model_node(model)
    nodes = {node.attributes.get("xmi:id"): node for node in root.children}
    use_cases = list(packaged(model, uml.UseCase))
    for system in packaged(model, uml.Component):
        nodes[system.id].attributes |= references(useCase=[one for one in use_cases if system in one.subject])
    for use_case in use_cases:
        nodes[use_case.id].attributes |= references(subject=use_case.subject)
        nodes[use_case.id].children += _parts(use_case)
    return root.document().encode()


def _parts(use_case: uml.Element) -> list[Node]:
    extends = [
        linked_node(link, "extend", extendedCase=[link.extendedCase], extensionLocation=link.extensionLocation)
        for link in use_case.extend
    ]
    points = [element_node(point, "extensionPoint") for point in use_case.extensionPoint]
    return [*extends, *points, *(linked_node(link, "include", addition=[link.addition]) for link in use_case.include)]
