"""The views of a GMF `.notation` file, whatever the diagram's kind. Each id derives from the id of the view above."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Box, Edge, Point, Shape, Vector, length_of, point_along
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.nodes import Node

Labels = Callable[[Edge, str], Iterable[Node]]
SOURCE, MIDDLE, TARGET = 0.0, 0.5, 1.0  # how far along its edge a label is anchored

# As EMF escapes a file's name. It leaves accents as they are, and would take their escapes for another file.
_ESCAPES = {code: f"%{code:02X}" for code in (*range(0x21), *range(0x7F, 0xA0), *b'"#%<>?[\\]^`{|}')}


def part(owner_id: str, tag: str, kind: str, *children: Node, **attributes: object) -> Node:
    """An object of the notation metamodel. Attributes that are 0 or empty are left out, as Eclipse does."""
    identifier = derived_id(owner_id, tag, kind, str(attributes.get("type", attributes.get("name", ""))))
    given = {key: str(value) if value else None for key, value in attributes.items()}
    return Node(tag, {"xmi:type": f"notation:{kind}", "xmi:id": identifier, **given}, list(children))


def id_of(node: Node) -> str:
    return node.attributes["xmi:id"] or ""


def shape(owner_id: str, element: uml.Element, view_type: str) -> Node:
    """The view of a shape, without children."""
    return part(derived_id(owner_id, element.id), "children", "Shape", type=view_type)


def row(owner_id: str, element: uml.Element, view_type: str, uml_name: str) -> Node:
    node = shape(owner_id, element, view_type)
    node.children += [reference("element", element, uml_name), location(id_of(node))]
    return node


def reference(tag: str, element: uml.Element, uml_name: str) -> Node:
    return Node(tag, {"xmi:type": f"uml:{element.eClass.name}", "href": href(uml_name, element.id)})


def href(uml_name: str, identifier: str) -> str:
    folder = "./" if ":" in uml_name else ""  # a colon in a first segment would read as a scheme
    return f"{folder}{uml_name.translate(_ESCAPES)}#{identifier}"


def bounds(owner_id: str, box: Box) -> Node:
    return part(owner_id, "layoutConstraint", "Bounds", x=box.x, y=box.y, width=box.width, height=box.height)


def location(owner_id: str, x: int = 0, y: int = 0) -> Node:
    return part(owner_id, "layoutConstraint", "Location", x=x, y=y)


def decoration(owner_id: str, view_type: str, offset: Point | None = None, *, is_visible: bool = True) -> Node:
    node = part(owner_id, "children", "DecorationNode", visible="" if is_visible else "false", type=view_type)
    node.children += [location(id_of(node), *offset)] if offset else []
    return node


def compartment(owner_id: str, view_type: str, rows: list[Node], *, is_visible: bool = True) -> Node:
    node = part(owner_id, "children", "BasicCompartment", *rows, visible="" if is_visible else "false", type=view_type)
    node.children += [part(id_of(node), "styles", f"{style}Style") for style in ("Title", "Sorting", "Filtering")]
    node.children.append(bounds(id_of(node), Box()))
    return node


def edge_label(
    edge_id: str, view_type: str, points: list[Point], along: float, box: Box | None, *, is_visible: bool = True
) -> Node:
    """A label whose centre is that of `box`. Without one, it lies beside the point that it is anchored to."""
    offset = _offset(points, along, box.centre) if box else Point(round(40 - 80 * along), 20)
    node = decoration(edge_id, view_type, offset, is_visible=is_visible)
    # Without this style, Papyrus anchors end labels at 15% and 85% of the edge, and moves them at the first edit.
    style = part(id_of(node), "styles", "BooleanValueStyle", name="IS_UPDATED_POSITION", booleanValue="true")
    node.children.insert(0, style)
    return node


def edge_view(
    edge: Edge, view_ids: Mapping[Shape, str], uml_name: str, labels: Labels, font_colour: str | None = None
) -> Node:
    """The view of an edge. `view_ids` has the views of its shapes, and `labels` makes its labels from its id."""
    source, target = edge.source.shape, edge.target.shape
    place = derived_id(view_ids[source], edge.element.id)
    node = connector(place, f"{edge.element.eClass.name}_Edge", view_ids[source], view_ids[target], edge.points)
    edge_id = id_of(node)
    node.children += [*labels(edge, edge_id), part(edge_id, "styles", "FontStyle", fontColor=font_colour)]
    node.children += [
        reference("element", edge.element, uml_name),
        *route(edge_id, edge.points, source.box, target.box),
    ]
    return node


def connector(owner_id: str, view_type: str, source_id: str, target_id: str, points: list[Point]) -> Node:
    """An edge's view without children. The caller adds labels, styles, the element, and then `route`."""
    is_square = all(a.x == b.x or a.y == b.y for a, b in pairwise(points))
    routing = "Rectilinear" if is_square else ""
    return part(owner_id, "edges", "Connector", type=view_type, source=source_id, target=target_id, routing=routing)


def route(edge_id: str, points: list[Point], source: Box, target: Box) -> list[Node]:
    """An edge's bendpoints, each measured from both anchors, and its anchors as shares of their figures' sizes."""
    first, last = points[0], points[-1]
    listed = "$".join(f"[{x - first.x}, {y - first.y}, {x - last.x}, {y - last.y}]" for x, y in points)
    return [
        part(edge_id, "bendpoints", "RelativeBendpoints", points=listed),
        part(edge_id, "sourceAnchor", "IdentityAnchor", id=_anchor(first, source)),
        part(edge_id, "targetAnchor", "IdentityAnchor", id=_anchor(last, target)),
    ]


def _anchor(point: Point, box: Box) -> str:
    x = (point.x - box.x) / box.width if box.width else 0.5
    y = (point.y - box.y) / box.height if box.height else 0.5
    return f"({x},{y})"


def label_centre(points: list[Point], along: float, offset: Point) -> Point:
    (x, y), (ux, uy) = _label_anchor(points, along)
    return Point(round(x + offset.x * ux - offset.y * uy), round(y + offset.x * uy + offset.y * ux))


def _offset(points: list[Point], along: float, centre: Point) -> Point:
    """A label's offset as GMF measures it: x along the segment of its anchor, and y to the right of that."""
    (x, y), (ux, uy) = _label_anchor(points, along)
    dx, dy = centre.x - x, centre.y - y
    return Point(round(dx * ux + dy * uy), round(dy * ux - dx * uy))


def _label_anchor(points: list[Point], along: float) -> tuple[Vector, Vector]:
    return point_along(points, int(along * length_of(points) + 0.5))  # rounded as in GMF
