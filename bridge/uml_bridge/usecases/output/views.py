"""The views of Papyrus's use-case diagrams."""

from collections.abc import Iterator, Sequence

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box, Diagram, Edge, Point, Shape
from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.notation import diagram_view, notation_document
from uml_bridge.diagrams.papyrus.views import MIDDLE, id_of, part
from uml_bridge.usecases.output.layout import name_box
from uml_bridge.xmi.nodes import Node

_CONTENT = Point(6, 25)  # where the boundary's compartment starts, from its corner; taken to be as in a lane
_EDGE_LABELS = {
    "Association": ("Name", "Stereotype"),
    "Generalization": ("Stereotype",),
    "Include": ("Keyword", "Stereotype"),
    "Extend": ("Keyword", "Stereotype"),
}


def use_case_notation(package: uml.Element, diagrams: Sequence[Diagram], uml_name: str) -> bytes:
    return notation_document([use_case_diagram_view(package, diagram, uml_name) for diagram in diagrams])


def use_case_diagram_view(package: uml.Element, diagram: Diagram, uml_name: str) -> Node:
    root = diagram_view(package, "UseCase", diagram.name, uml_name)
    root.attributes["type"] = "UseCase"  # it alone lacks the "PapyrusUML" of the other kinds
    drawn = _ShapeViews(id_of(root), diagram.shapes[0].box, uml_name)
    ellipses = [drawn.use_case(shape) for shape in diagram.shapes if isinstance(shape.element, uml.UseCase)]
    actors = [drawn.actor(shape) for shape in diagram.shapes if isinstance(shape.element, uml.Actor)]
    root.children[:0] = [drawn.boundary(diagram.shapes[0], ellipses), *actors]
    root.children += [views.edge_view(edge, drawn.ids, uml_name, _edge_labels) for edge in diagram.edges]
    return root


class _ShapeViews:
    """Floating names are left out: even blank, they give a compartment scrollbars."""

    def __init__(self, diagram_id: str, boundary: Box, uml_name: str) -> None:
        self._diagram_id, self._boundary, self._uml_name = diagram_id, boundary, uml_name
        self.ids: dict[Shape, str] = {}

    def boundary(self, shape: Shape, use_cases: list[Node]) -> Node:
        node = self._view(shape, "Classifier_SubjectShape", shape.box)
        inside = part(id_of(node), "children", "BasicCompartment", *use_cases, type="Classifier_UseCaseCompartment")
        inside.children.append(views.bounds(id_of(inside), Box()))
        node.children[:0] = [views.decoration(id_of(node), "Classifier_NameLabel"), inside]
        return node

    def use_case(self, shape: Shape) -> Node:
        box, left, top = shape.box, self._boundary.x + _CONTENT.x, self._boundary.y + _CONTENT.y
        node = self._view(shape, "UseCase_Shape_CCN", Box(box.x - left, box.y - top, box.width, box.height))
        points = views.compartment(id_of(node), "UseCase_ExtensionPointCompartment_CCN", [], is_visible=False)
        node.children[:0] = [views.decoration(id_of(node), "UseCase_NameLabel_CCN"), points]
        return node

    def actor(self, shape: Shape) -> Node:
        node, name = self._view(shape, "Actor_Shape", shape.box), name_box(shape, self._boundary)
        x, y = name.x - shape.box.x, name.y - shape.box.y
        node.children[:0] = [
            views.decoration(id_of(node), "Actor_NameLabel", Point(x, y)),
            views.decoration(id_of(node), "Actor_StereotypeLabel", Point(x, y + name.height)),
        ]
        return node

    def _view(self, shape: Shape, view_type: str, box: Box) -> Node:
        node = views.shape(self._diagram_id, shape.element, view_type)
        node.children += [views.reference("element", shape.element, self._uml_name), views.bounds(id_of(node), box)]
        self.ids[shape] = id_of(node)
        return node


def _edge_labels(edge: Edge, edge_id: str) -> Iterator[Node]:
    kind = edge.element.eClass.name
    for name in _EDGE_LABELS[kind]:
        box = edge.name.box if edge.name and name == "Keyword" else None
        yield views.edge_label(edge_id, f"{kind}_{name}Label", edge.points, MIDDLE, box)
