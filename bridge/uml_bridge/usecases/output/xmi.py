"""A model of actors and use cases as a new `.uml` file."""

from uml_bridge import uml
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.writing import element_node, model_node


def use_case_file(model: uml.Element) -> bytes:
    root = model_node(model)
    nodes = {node.attributes.get("xmi:id"): node for node in root.children}
    use_cases = list(packaged(model, uml.UseCase))
    for system in packaged(model, uml.Component):
        nodes[system.id].attributes["useCase"] = _ids([one for one in use_cases if system in one.subject])
    for use_case in use_cases:
        nodes[use_case.id].attributes["subject"] = _ids(use_case.subject)
        nodes[use_case.id].children += _parts(use_case)
    return root.document().encode()


def _parts(use_case: uml.Element) -> list[Node]:
    extends = [
        _part(link, "extend", extendedCase=link.extendedCase.id, extensionLocation=_ids(link.extensionLocation))
        for link in use_case.extend
    ]
    points = [_part(point, "extensionPoint") for point in use_case.extensionPoint]
    return [*extends, *points, *(_part(link, "include", addition=link.addition.id) for link in use_case.include)]


def _part(element: uml.Element, tag: str, **references: str | None) -> Node:
    node = element_node(element, tag)
    node.attributes |= references
    return node


def _ids(elements: list[uml.Element]) -> str | None:
    return " ".join(element.id for element in elements) or None
