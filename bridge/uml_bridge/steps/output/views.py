"""The views of a Papyrus activity diagram."""

from collections.abc import Iterator, Sequence

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box, Diagram, Edge, Point, Shape
from uml_bridge.diagrams.measuring import ROW_HEIGHT, text_width
from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.notation import diagram_view, notation_document
from uml_bridge.diagrams.papyrus.views import MIDDLE, SOURCE, id_of
from uml_bridge.groups import grouped
from uml_bridge.steps.activity import CONDITIONS, conditions_of
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.nodes import Node

_FRAME = 60  # for the activity's name and its empty compartments
_LANE_CONTENT = Point(6, 25)  # where Papyrus starts a lane's compartment, from the lane's corner
# The labels inside a shape, and those beside it. A floating name is left out: even blank, it gives a lane scrollbars.
_LABELS = {
    "Activity": (("Name", "Keyword"), ()),
    "ActivityPartition": (("Name",), ()),
    "OpaqueAction": (("Name",), ()),
    "DecisionNode": ((), ("DecisionInput", "Stereotype")),
    "JoinNode": ((), ("JoinSpec", "Stereotype")),
}


def activity_notation(model: uml.Element, diagrams: Sequence[Diagram], uml_name: str) -> bytes:
    """The .notation of a model's activities. `diagrams` has one for each."""
    pairs = zip(packaged(model, uml.Activity), diagrams, strict=True)
    return notation_document([activity_view(activity, diagram, uml_name) for activity, diagram in pairs])


def activity_view(activity: uml.Element, diagram: Diagram, uml_name: str) -> Node:
    root = diagram_view(activity, "Activity", diagram.name, uml_name)
    held = grouped(diagram.shapes, lambda shape: next(iter(getattr(shape.element, "inPartition", ())), activity))
    view_ids: dict[Shape, str] = {}

    def view_of(shape: Shape, origin: Point) -> Node:
        node = _shape_view(shape.element, id_of(root), uml_name)
        view_ids[shape] = view_id = id_of(node)
        if shape.element in held:
            inner = [view_of(member, _content_origin(shape)) for member in held[shape.element]]
            compartment = f"{shape.element.eClass.name}_ActivityNodeCompartment"
            node.children.append(_compartment(view_id, compartment, inner))
        box = Box(shape.box.x - origin.x, shape.box.y - origin.y, shape.box.width, shape.box.height)
        node.children += [views.reference("element", shape.element, uml_name), views.bounds(view_id, box)]
        return node

    rows = [text_width(f"«{kind}» {constraint.name}") for kind, constraint in conditions_of(activity)]
    width = max(diagram.width, text_width(diagram.name) + (max(rows) + _FRAME if rows else 0))
    frame = Shape(activity, diagram.name, Box(0, 0, width + _FRAME, diagram.height + _FRAME + ROW_HEIGHT * len(rows)))
    root.children.insert(0, view_of(frame, Point(0, 0)))
    root.children += [views.edge_view(edge, view_ids, uml_name, _flow_labels) for edge in diagram.edges]
    return root


def _content_origin(holder: Shape) -> Point:
    x, y = _LANE_CONTENT if isinstance(holder.element, uml.ActivityPartition) else (0, 0)
    return Point(holder.box.x + x, holder.box.y + y)


def _shape_view(element: uml.Element, diagram_id: str, uml_name: str) -> Node:
    kind = element.eClass.name
    node = views.shape(diagram_id, element, f"{kind}_Shape")
    inside, beside = _LABELS.get(kind, ((), ("Stereotype",)))
    node.children += [views.decoration(id_of(node), f"{kind}_{name}Label") for name in inside]
    node.children += [views.decoration(id_of(node), f"{kind}_{name}Label", Point(0, 15)) for name in beside]
    if kind == "Activity":
        node.children.append(_compartment(id_of(node), "Activity_ParameterCompartment", []))
        for kind in map(str.capitalize, CONDITIONS):
            conditions = getattr(element, kind.lower())
            rows = [views.row(id_of(node), one, f"Constraint_{kind}Label", uml_name) for one in conditions]
            node.children.append(_compartment(id_of(node), f"Activity_{kind}Compartment", rows))
    return node


def _compartment(owner_id: str, view_type: str, members: list[Node]) -> Node:
    """A compartment without a title, as an activity has them."""
    node = views.compartment(owner_id, view_type, members)
    node.children = [child for child in node.children if child.attributes["xmi:type"] != "notation:TitleStyle"]
    return node


def _flow_labels(edge: Edge, edge_id: str) -> Iterator[Node]:
    for name, along in {"Name": MIDDLE, "Weight": MIDDLE, "Guard": SOURCE, "Stereotype": MIDDLE}.items():
        box = edge.name.box if edge.name and name == "Guard" else None
        yield views.edge_label(edge_id, f"ControlFlow_{name}Label", edge.points, along, box)
