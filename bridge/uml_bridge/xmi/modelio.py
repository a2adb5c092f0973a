"""Modelio's XMI, and its own types. Its importer and exporter are built on UML2 3.2, which is older than Real."""

from uml_bridge import uml
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.files import ModelFile, annotations
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.writing import TYPE_LIBRARY, model_node

# Modelio's own types, by the names that we give them.
PREDEFINED = {
    "Boolean": "boolean",
    "Date": "date",
    "Integer": "integer",
    "Real": "double",
    "String": "string",
    "UnlimitedNatural": "integer",
}


def uml_name(name: str) -> str:
    """UML's name for one of Modelio's types. Any other name is returned as it is."""
    return next((ours for ours, theirs in PREDEFINED.items() if theirs == name), name)


def is_export(file: ModelFile) -> bool:
    """Whether Modelio exported the file. It adds an annotation with its former name, Objing."""
    return "Objing" in annotations(file.roots[0])


def rename_predefined(model: uml.Element) -> None:
    """Gives the types in an export of Modelio our names again: double becomes Real, and date becomes Date."""
    for declared in list(packaged(model, uml.PrimitiveType)):
        if declared.name in PREDEFINED.values() and not declared.eContents and not declared.href:
            declared.name = uml_name(declared.name)
            if declared.name in uml.LIBRARY_TYPES:
                declared.eContainer().packagedElement.remove(declared)  # what no package holds is the library's


def modelio_file(model: uml.Element) -> bytes:
    """A model as XMI that Modelio imports whole."""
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
