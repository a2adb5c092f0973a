"""The two files beside a `.uml` that make Papyrus open it with its diagrams."""

from collections.abc import Sequence

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Diagram
from uml_bridge.diagrams.papyrus.class_views import edge_views, shape_view
from uml_bridge.diagrams.papyrus.views import id_of, part, reference
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi import writing
from uml_bridge.xmi.nodes import Node

NAMESPACES = {
    "xmi": "http://www.omg.org/XMI",
    "xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "notation": "http://www.eclipse.org/gmf/runtime/1.0.3/notation",
    "style": "http://www.eclipse.org/papyrus/infra/gmfdiag/style",
    "uml": writing.NAMESPACES["uml"],
}


def notation_file(model: uml.Element, diagrams: Sequence[Diagram], uml_name: str) -> bytes:
    """The .notation of a model. `uml_name` is the name of the model's file, without its folder."""
    return notation_document([class_diagram_view(model, diagram, uml_name) for diagram in diagrams])


def di_file() -> bytes:
    attributes: dict[str, str | None] = {
        "xmi:version": "2.0",
        "xmlns:xmi": NAMESPACES["xmi"],
        "xmlns:architecture": "http://www.eclipse.org/papyrus/infra/core/architecture",
        "contextId": "org.eclipse.papyrus.infra.services.edit.TypeContext",
    }
    return Node("architecture:ArchitectureDescription", attributes).document().encode()


def notation_document(diagram_views: list[Node]) -> bytes:
    """The diagrams as one file. As in Eclipse, an `xmi:XMI` surrounds them only if there are several."""
    root = diagram_views[0] if len(diagram_views) == 1 else Node("xmi:XMI", children=diagram_views)
    namespaces = {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()}
    return Node(root.tag, {"xmi:version": "2.0", **namespaces, **root.attributes}, root.children).document().encode()


def class_diagram_view(package: uml.Element, diagram: Diagram, uml_name: str) -> Node:
    """The view of a class diagram, without elements outside the model, which it could not refer to."""
    node = diagram_view(package, "Class", diagram.name, uml_name)
    shapes = {shape: shape_view(shape, id_of(node), uml_name) for shape in diagram.shapes if not shape.is_outside}
    view_ids = {shape: id_of(view) for shape, view in shapes.items()}
    edges = [edge for edge in diagram.edges if all(end.shape in shapes for end in edge.ends)]
    node.children[:0] = shapes.values()
    node.children += [view for edge in edges for view in edge_views(edge, view_ids, uml_name)]
    return node


def diagram_view(owner: uml.Element, kind: str, name: str, uml_name: str) -> Node:
    """An empty diagram of a kind such as "Class". Shapes go before its children, and edges after them."""
    identifier = derived_id(owner.id, "diagram", name)
    style = {
        "xmi:type": "style:PapyrusDiagramStyle",
        "xmi:id": derived_id(identifier, "kind"),
        "diagramKindId": f"org.eclipse.papyrus.uml.diagram.{kind[0].lower()}{kind[1:]}",
    }
    children = [
        part(identifier, "styles", "StringValueStyle", name="diagram_compatibility_version", stringValue="1.4.0"),
        part(identifier, "styles", "DiagramStyle"),
        # Stated as false, or Papyrus bends each line to its grid.
        part(identifier, "styles", "BooleanValueStyle", name="rulergrid.snaptogrid"),
        Node("styles", {**style}, [reference("owner", owner, uml_name)]),
        reference("element", owner, uml_name),
    ]
    attributes = {"xmi:id": identifier, "type": f"PapyrusUML{kind}Diagram", "name": name, "measurementUnit": "Pixel"}
    return Node("notation:Diagram", {**attributes}, children)
