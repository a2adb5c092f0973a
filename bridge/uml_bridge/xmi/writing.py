"""A model as a new `.uml` file, in Papyrus's dialect."""

from collections.abc import Iterable, Iterator, Sequence

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.ids import derived_id
from uml_bridge.uml.queries import CONTAINMENTS, bounds
from uml_bridge.xmi.files import ECORE
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.standins import STAND_IN_ANNOTATION
from uml_bridge.xmi.traces import TRACE_ANNOTATION, Citation, citations_of, quotation, quotation_id, trace_details
from uml_bridge.xmi.values import UNWRITTEN, default_literal, literal_kind

NAMESPACES = {
    "xmi": "http://www.omg.org/spec/XMI/20131001",
    "ecore": ECORE,
    "uml": "http://www.eclipse.org/uml2/5.0.0/UML",
}
TYPE_LIBRARY = "pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml"

# The features that hold a flag, with its default, and those that hold a choice, the default first.
FLAGS = {
    "isAbstract": False,
    "isDerived": False,
    "isID": False,
    "isOrdered": False,
    "isReadOnly": False,
    "isStatic": False,
    "isUnique": True,
}
CHOICES = {
    "aggregation": ("none", "shared", "composite"),
    "direction": ("in", "inout", "out", "return"),
    "visibility": ("public", "private", "protected", "package"),
}


def uml_file(model: uml.Element) -> bytes:
    return model_node(model).document().encode()


def model_node(model: uml.Element) -> Node:
    root = element_node(model, "uml:Model")
    del root.attributes["xmi:type"]
    namespaces = {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()}
    root.attributes = {"xmi:version": "20131001", **namespaces, **root.attributes}
    library = Node("importedPackage", {"xmi:type": "uml:Model", "href": f"{TYPE_LIBRARY}#_0"})
    first_member = len(root.children) - len(model.packagedElement)
    root.children.insert(first_member, _part(model.id, "packageImport", "PackageImport", {}, [library]))
    return root


def element_node(element: uml.Element, tag: str, citations: Sequence[Citation] = ()) -> Node:
    """An element as XML. `citations` take the place of its traces."""
    citations = citations or citations_of(element)
    attributes = {"xmi:type": f"uml:{element.eClass.name}", "xmi:id": element.id, **_attributes(element)}
    members = [element_node(child, feature) for feature in CONTAINMENTS for child in getattr(element, feature, ())]
    notes = [*_annotations(element, citations), *_comments(element, citations)]
    return Node(tag, attributes, [*notes, *_type_and_values(element), *members])


def linked_node(element: uml.Element, tag: str, **links: Iterable[uml.Element]) -> Node:
    """An element as XML, with an attribute for each of its references in `links`."""
    node = element_node(element, tag)
    node.attributes |= references(**links)
    return node


def references(**links: Iterable[uml.Element]) -> dict[str, str | None]:
    """References as attributes that list their targets' ids."""
    return {name: " ".join(target.id for target in targets) or None for name, targets in links.items()}


def annotation_node(owner_id: str, source: str, details: dict[str, str]) -> Node:
    identifier, kind = derived_id(owner_id, source), "ecore:EStringToStringMapEntry"
    entries = [
        Node("details", {"xmi:type": kind, "xmi:id": derived_id(identifier, key), "key": key, "value": value})
        for key, value in details.items()
    ]
    return Node("eAnnotations", {"xmi:type": "ecore:EAnnotation", "xmi:id": identifier, "source": source}, entries)


def guard_node(flow_id: str, text: str) -> Node:
    return _literal(flow_id, "guard", "LiteralString", text)


def specification_node(constraint_id: str, text: str) -> Node:
    parts = [Node("language", text="English"), Node("body", text=text)]
    return _part(constraint_id, "specification", "OpaqueExpression", {}, parts)


def _attributes(element: uml.Element) -> dict[str, str | None]:
    def reference(feature: str) -> str | None:
        target = getattr(element, feature, None)
        return None if target is None or uml.is_library_type(target) else target.id

    def setting(feature: str) -> dict[str, str | None]:
        default = FLAGS[feature] if feature in FLAGS else CHOICES[feature][0]
        value = str(getattr(element, feature, default))
        return {feature: None if value == str(default) else value.lower()}

    return {
        "name": getattr(element, "name", None),
        **setting("visibility"),
        **setting("isStatic"),
        **setting("isAbstract"),
        **references(**{ends: getattr(element, ends, ()) for ends in ("memberEnd", "navigableOwnedEnd")}),
        "general": reference("general"),
        "type": reference("type"),
        **setting("isOrdered"),
        **setting("isUnique"),
        **setting("isReadOnly"),
        **setting("direction"),
        **setting("aggregation"),
        **setting("isDerived"),
        **setting("isID"),
        "association": reference("association"),
        "client": element.eContainer().id if isinstance(element, uml.InterfaceRealization) else None,
        "supplier": reference("contract"),
        "contract": reference("contract"),
    }


def _annotations(element: uml.Element, citations: Sequence[Citation]) -> Iterator[Node]:
    if href := getattr(element, "href", None):
        yield annotation_node(element.id, STAND_IN_ANNOTATION, {"href": href})
    guess = str(bounds(element)) if getattr(element, "isAssumed", False) else ""
    if details := trace_details(citations, guess=guess):
        yield annotation_node(element.id, TRACE_ANNOTATION, details)


def _comments(element: uml.Element, citations: Sequence[Citation]) -> Iterator[Node]:
    """An element's comments, with one that cites its source unless the user has edited that."""
    ours = quotation_id(element.id)
    if (body := quotation(citations)) and all(comment.id != ours for comment in element.ownedComment):
        yield _comment(ours, body, [element])
    for at, comment in enumerate(element.ownedComment):
        identifier = comment.id or derived_id(ours, str(at))
        yield _comment(identifier, comment.body or "", list(comment.annotatedElement) or [element])


def _comment(identifier: str, body: str, about: list[uml.Element]) -> Node:
    annotated = " ".join(filter(None, (element.id for element in about)))
    attributes: dict[str, str | None] = {"xmi:type": "uml:Comment", "xmi:id": identifier, "annotatedElement": annotated}
    return Node("ownedComment", attributes, [Node("body", text=body)])


def _type_and_values(element: uml.Element) -> Iterator[Node]:
    if uml.is_library_type(getattr(element, "general", None)):
        yield _library_pointer("general", element.general)
    if not isinstance(element, uml.Property | uml.Parameter):
        return
    if uml.is_library_type(element.type):
        yield _library_pointer("type", element.type)
    if (element.lower, element.upper) != (1, 1):
        upper = "*" if element.upper == MANY else str(element.upper)
        yield _literal(element.id, "lowerValue", "LiteralInteger", str(element.lower))
        yield _literal(element.id, "upperValue", "LiteralUnlimitedNatural", upper)
    if getattr(element, "default", None) is not None:
        yield _default(element)


def _library_pointer(tag: str, library_type: uml.Element) -> Node:
    return Node(tag, {"xmi:type": "uml:PrimitiveType", "href": f"{TYPE_LIBRARY}#{library_type.name}"})


def _default(attribute: uml.Element) -> Node:
    if (literal := default_literal(attribute)) is not None:
        return _part(attribute.id, "defaultValue", "InstanceValue", {"instance": literal.id}, [])
    kind = literal_kind(getattr(attribute.type, "name", None), attribute.default)
    return _literal(attribute.id, "defaultValue", kind, attribute.default)


def _literal(owner_id: str, tag: str, kind: str, value: str) -> Node:
    return _part(owner_id, tag, kind, {"value": None if value == UNWRITTEN.get(kind) else value}, [])


def _part(owner_id: str, tag: str, kind: str, attributes: dict[str, str | None], children: list[Node]) -> Node:
    """A part that the file needs and the model has no object for."""
    return Node(tag, {"xmi:type": f"uml:{kind}", "xmi:id": derived_id(owner_id, tag), **attributes}, children)
