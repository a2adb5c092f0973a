"""The shapes, rows and edges of a Papyrus class diagram, one at a time, for a new `.notation` or an existing one."""

from collections.abc import Mapping

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box, Edge, EdgeLabel, End, Point, Shape, Tether
from uml_bridge.diagrams.papyrus import views
from uml_bridge.diagrams.papyrus.views import MIDDLE, SOURCE, TARGET, id_of, part
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.queries import is_ordered
from uml_bridge.uml.queries import role as role_name
from uml_bridge.xmi.nodes import Node

# Where Papyrus anchors each label of an edge. Its "source role" is the target's role, at the target, and the reverse.
LABEL_ANCHORS = {
    "Stereotype": MIDDLE,
    "Name": MIDDLE,
    "SourceRole": TARGET,
    "TargetRole": SOURCE,
    "SourceMultiplicity": SOURCE,
    "TargetMultiplicity": TARGET,
}
GUESS_GREY = str(0x858585)  # none of the greys in Papyrus's palette, so a colour that a person chose is told from it

_NESTING = ("Class", "AssociationClass", "Interface")


def shape_view(shape: Shape, diagram_id: str, uml_name: str) -> Node:
    kind = shape.element.eClass.name
    node = views.shape(diagram_id, shape.element, f"{kind}_Shape")
    view_id = id_of(node)
    node.children.append(views.decoration(view_id, f"{kind}_NameLabel"))
    node.children.append(views.decoration(view_id, f"{kind}_FloatingNameLabel", Point(0, 15)))
    node.children += _compartments(shape, view_id, uml_name)
    node.children += [views.reference("element", shape.element, uml_name), views.bounds(view_id, shape.box)]
    return node


def compartment_type(member: uml.Element) -> str:
    """The view type of the compartment that a member's row goes in."""
    return f"{member.eContainer().eClass.name}_{_member_kind(member)}Compartment"


def row_view(member: uml.Element, shape_id: str, uml_name: str) -> Node:
    owner = member.eContainer()
    kind = "" if isinstance(owner, uml.Enumeration) else "Class" if isinstance(owner, uml.Class) else owner.eClass.name
    return views.row(shape_id, member, f"{member.eClass.name}_{kind}{_member_kind(member)}Label", uml_name)


def edge_views(edge: Edge, view_ids: Mapping[Shape, str], uml_name: str) -> list[Node]:
    """An edge, and its tether if it has one. `view_ids` gives the views of the shapes that they join."""
    # Papyrus colours all labels of an edge alike, so one assumed bound makes them all grey.
    has_guess = any(end.element is not None and end.element.isAssumed for end in edge.ends)
    node = views.edge_view(edge, view_ids, uml_name, _labels, GUESS_GREY if has_guess else None)
    return [node, _tether(id_of(node), Box.around(edge.points), edge.tether, view_ids)] if edge.tether else [node]


def _member_kind(member: uml.Element) -> str:
    return {"Property": "Attribute", "Operation": "Operation", "EnumerationLiteral": "Literal"}[member.eClass.name]


def _compartments(shape: Shape, view_id: str, uml_name: str) -> list[Node]:
    kind = shape.element.eClass.name
    rows: dict[str, list[Node]] = {
        f"{kind}_{name}Compartment": []
        for name in (["Literal"] if kind == "Enumeration" else ["Attribute", "Operation"])
    }
    for row in (row for compartment in shape.compartments for row in compartment):
        rows[compartment_type(row.element)].append(row_view(row.element, view_id, uml_name))
    nodes = [views.compartment(view_id, name, rows[name], is_visible=not shape.is_reference) for name in rows]
    if kind in _NESTING:
        nodes.append(views.compartment(view_id, f"{kind}_NestedClassifierCompartment", [], is_visible=False))
    return nodes


def _labels(edge: Edge, edge_id: str) -> list[Node]:
    kind = edge.element.eClass.name

    def view(name: str, label: EdgeLabel | None = None, *, is_visible: bool = True) -> Node:
        box, along = label.box if label else None, LABEL_ANCHORS[name]
        return views.edge_label(edge_id, f"{kind}_{name}Label", edge.points, along, box, is_visible=is_visible)

    def role(name: str, end: End) -> Node:
        """The view of a role's label, hidden if it would only repeat the name of its class."""
        node = view(name, end.role, is_visible=end.role is not None)
        node.attributes["xmi:id"] = role_label_id(id_of(node))
        return _with_mask(node, kind, end)

    source, target = edge.source, edge.target
    if kind == "AssociationClass":
        labels = [view("SourceRole", target.multiplicity), view("TargetRole", source.multiplicity)]
        return [_with_mask(label, kind, end) for label, end in zip(labels, (target, source), strict=True)]
    if kind == "Association":
        return [
            view("Stereotype"),
            view("Name", edge.name),
            role("TargetRole", source),
            role("SourceRole", target),
            view("SourceMultiplicity", source.multiplicity),
            view("TargetMultiplicity", target.multiplicity),
        ]
    return [view("Stereotype"), *([view("Name", is_visible=False)] if edge.is_dashed else [])]


def role_label_id(plain_id: str) -> str:
    """The id of a role label. It differs from the ids of the labels that `migration.py` must swap."""
    return derived_id(plain_id, "2")


def role_mask(kind: str, *, has_role: bool, is_ordered: bool) -> list[str]:
    """What a role label shows; empty where Papyrus's default will do. That has neither bounds nor "{ordered}".

    An association class's edge has no other label for its bounds.
    """
    more = ["multiplicity"] if kind == "AssociationClass" else []
    more += ["modifiers"] if is_ordered else []
    return ["name", *more] if has_role and more else more


def mask_style(label_id: str, mask: list[str]) -> Node:
    values = [Node("stringListValue", text=value) for value in mask]
    return part(label_id, "styles", "StringListValueStyle", *values, name="maskLabel")


def _with_mask(label: Node, kind: str, end: End) -> Node:
    if mask := role_mask(kind, has_role=bool(role_name(end.element)), is_ordered=is_ordered(end.element)):
        label.children.insert(0, mask_style(id_of(label), mask))
    return label


def _tether(source_id: str, source: Box, tether: Tether, view_ids: Mapping[Shape, str]) -> Node:
    target = tether.end.shape
    node = views.connector(source_id, "AssociationClass_TetherEdge", source_id, view_ids[target], tether.points)
    node.children += [part(id_of(node), "styles", "FontStyle"), Node("element", {"xsi:nil": "true"})]
    node.children += views.route(id_of(node), tether.points, source, target.box)
    return node
