"""A class model as shapes and edges that have a size but no place yet."""

from collections.abc import Callable, Iterator

from uml_bridge import uml
from uml_bridge.diagrams.drawing import Edge, EdgeLabel, End, Mark, Row, Shape, Tether
from uml_bridge.diagrams.measuring import READING_MARK_WIDTH, VISIBILITY_WIDTH, fitting_box, label, one_line, text_width
from uml_bridge.uml.hierarchy import parent_links, supertype_of
from uml_bridge.uml.members import KEYWORDS, bounds_text, member_text, order_text
from uml_bridge.uml.queries import attributes, is_ordered, packaged, role
from uml_bridge.uml.verbs import shown_names

ShapeOf = Callable[[uml.Element], Shape]

_WHOLE_MARKS: dict[str, Mark] = {"shared": "shared", "composite": "composite"}


def shapes_and_edges(model: uml.Element) -> tuple[list[Shape], list[Edge]]:
    classifiers = list(packaged(model, uml.Classifier))
    boxed = [found for found in classifiers if has_box(found)]
    in_packages = len({found.eContainer() for found in boxed}) > 1
    shapes = {found: class_shape(found, note=_package_note(found) if in_packages else "") for found in boxed}

    def shape_of(classifier: uml.Element) -> Shape:
        if classifier not in shapes:
            shapes[classifier] = _outside_shape(classifier)
        return shapes[classifier]

    edges = [edge for classifier in classifiers for edge in edges_of(classifier, shape_of)]
    _shorten_names(edges, shown_names(model))
    for shape in shapes.values():
        for used in (getattr(row.element, "type", None) for rows in shape.compartments for row in rows):
            if isinstance(used, uml.DataType) and used in shapes and shapes[used] is not shape:
                shapes[used].user = shapes[used].user or shape
    linked = {end.shape for edge in edges for end in edge.ends}
    return [shape for shape in shapes.values() if shape in linked or not _is_bare_primitive(shape)], edges


def has_box(classifier: uml.Element) -> bool:
    return isinstance(classifier, uml.Class | uml.Interface | uml.DataType)


def class_shape(classifier: uml.Element, *, note: str = "") -> Shape:
    shape = _shape(classifier, note, [] if classifier.href else _compartments(classifier))
    shape.is_reference = bool(classifier.href)
    return shape


def reference_shape(shape: Shape, home: str) -> Shape:
    """The name alone, for a link to a class that the diagram `home` draws in full."""
    reference = _shape(shape.element, one_line(f"(see diagram {home})") if shape.compartments else shape.note, [])
    reference.is_reference, reference.is_outside = True, shape.is_outside
    return reference


def edges_of(classifier: uml.Element, shape_of: ShapeOf) -> Iterator[Edge]:
    """The edge of an association, and those from a classifier to its parents and interfaces."""
    if isinstance(classifier, uml.Association):
        yield _association_edge(classifier, shape_of)
    if has_box(classifier):
        for link in parent_links(classifier):
            yield _upward_edge(link, shape_of(classifier), shape_of(supertype_of(link)))


def _shorten_names(edges: list[Edge], names: dict[uml.Element, str]) -> None:
    """Shortens the associations' labels. Their boxes keep their size, as Papyrus shows the whole name."""
    for edge in edges:
        if edge.name:
            edge.name.text = one_line(names[edge.element])


def _shape(classifier: uml.Element, note: str, compartments: list[list[Row]]) -> Shape:
    name = one_line(classifier.name)
    keyword = f"«{KEYWORDS[classifier.eClass.name]}»" if classifier.eClass.name in KEYWORDS else ""
    return Shape(classifier, name, fitting_box(name, [keyword, note], compartments), keyword, note, compartments)


def _outside_shape(classifier: uml.Element) -> Shape:
    shape = _shape(classifier, "", [])
    shape.is_outside = True
    return shape


def _package_note(classifier: uml.Element) -> str:
    package = classifier.eContainer()
    return one_line(f"(from {package.name})") if package.name and package.eContainer() is not None else ""


def _is_bare_primitive(shape: Shape) -> bool:
    """Whether it is a type such as Date, which needs no box."""
    return isinstance(shape.element, uml.PrimitiveType) and not any(shape.compartments)


def _upward_edge(link: uml.Element, child: Shape, parent: Shape) -> Edge:
    is_dashed = isinstance(link, uml.InterfaceRealization)
    target = End(parent, mark="triangle")
    return Edge(link, End(child), target, is_dashed=is_dashed, is_upward=True, trunk=link.eClass.name)


def _association_edge(association: uml.Element, shape_of: ShapeOf) -> Edge:
    target, source = (_end(end, shape_of) for end in association.memberEnd)
    for end, other in ((source, target), (target, source)):
        end.mark = _WHOLE_MARKS.get(str(other.element.aggregation), end.mark)
    if source.mark == target.mark == "arrow":
        source.mark = target.mark = ""
    if not has_box(association):
        return Edge(association, source, target, label(association.name, extra_width=READING_MARK_WIDTH))
    for end in (source, target):
        if end.role:  # Papyrus has one label for both at the ends of an association class
            end.multiplicity, end.role = _role_label(end.element, f"[{bounds_text(end.element)}]"), None
    return Edge(association, source, target, tether=Tether(End(shape_of(association))))


def _end(end: uml.Element, shape_of: ShapeOf) -> End:
    is_navigable = end.eContainer() is not end.association or end in end.association.navigableOwnedEnd
    mark: Mark = "arrow" if is_navigable else ""
    return End(shape_of(end.type), end, mark, label(bounds_text(end)), _role_label(end))


def _role_label(end: uml.Element, bounds: str = "") -> EdgeLabel | None:
    """The label of an end's role, with "{ordered}". It has room for the ", unique" that Papyrus adds."""
    text = " ".join(filter(None, (role(end), bounds, order_text(end))))
    extra_width = (0 if bounds else VISIBILITY_WIDTH) + (text_width(", unique") if is_ordered(end) else 0)
    return label(text, extra_width=extra_width)


def _compartments(classifier: uml.Element) -> list[list[Row]]:
    if isinstance(classifier, uml.Enumeration):
        return [[_row(literal) for literal in classifier.ownedLiteral]]
    return [[_row(member) for member in members] for members in (attributes(classifier), classifier.ownedOperation)]


def _row(member: uml.Element) -> Row:
    return Row(member, one_line(member_text(member, after_visibility=" ", unnamed="")))
