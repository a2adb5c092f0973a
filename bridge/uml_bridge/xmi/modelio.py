"""A model as XMI that Modelio imports whole. Its importer is built on UML2 3.2, which is older than the type Real."""

from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.writing import TYPE_LIBRARY, model_node


def modelio_file(model: uml.Element) -> bytes:
    root = model_node(model)
    root.children = [child for child in root.children if child.tag != "packageImport"]  # Modelio has its own types
    real = real_id(model.id)
    if sum(_replace_real(node, real) for node in root.walk()):
        # The importer maps a type of this name to its own.
        root.children.append(
            Node("packagedElement", {"xmi:type": "uml:PrimitiveType", "xmi:id": real, "name": "double"})
        )
    # The importer rewrites the file in the platform's charset, which leaves only ASCII unharmed everywhere.
    return root.document().encode("ascii", "xmlcharrefreplace")


def real_id(model_id: str) -> str:
    """The id of the type that takes the place of Real."""
    return derived_id(model_id, "library", "Real")


def _replace_real(node: Node, real: str) -> bool:
    if node.attributes.get("xmi:type") == "uml:LiteralReal":
        node.attributes.update({"xmi:type": "uml:LiteralString", "value": node.attributes["value"] or "0.0"})
    for child in node.children:
        if child.attributes.get("href") == f"{TYPE_LIBRARY}#Real":
            node.children.remove(child)
            node.attributes[child.tag] = real
            return True
    return False
