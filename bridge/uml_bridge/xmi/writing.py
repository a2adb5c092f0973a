"""A model as a new `.uml` file, in Papyrus's dialect."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY
from uml_bridge.uml.ids import derived_id
from uml_bridge.xmi.nodes import Node

NAMESPACES = {
    "xmi": "http://www.omg.org/spec/XMI/20131001",
    "ecore": "http://www.eclipse.org/emf/2002/Ecore",
    "uml": "http://www.eclipse.org/uml2/5.0.0/UML",
}
TYPE_LIBRARY = "pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml"
TRACE_ANNOTATION = "uml-bridge/trace/1"
QUOTED_SENTENCES = 3

# In the order in which Eclipse saves them.
_CHILDREN = (
    "packagedElement",
    "generalization",
    "ownedEnd",
    "ownedAttribute",
    "interfaceRealization",
    "ownedOperation",
    "ownedParameter",
    "ownedLiteral",
)


def uml_file(model: uml.Element) -> bytes:
    return model_node(model).document().encode()


def model_node(model: uml.Element) -> Node:
    root = element_node(model, "uml:Model")
    del root.attributes["xmi:type"]
    namespaces = {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()}
    root.attributes = {"xmi:version": "20131001", **namespaces, **root.attributes}
    library = Node("importedPackage", {"xmi:type": "uml:Model", "href": f"{TYPE_LIBRARY}#_0"})
    first_member = len(root.children) - len(model.packagedElement)
    root.children.insert(first_member, _part(model.id, "packageImport", "uml:PackageImport", {}, [library]))
    return root


def element_node(element: uml.Element, tag: str) -> Node:
    attributes = {"xmi:type": f"uml:{element.eClass.name}", "xmi:id": element.id, **_attributes(element)}
    members = [element_node(child, feature) for feature in _CHILDREN for child in getattr(element, feature, ())]
    return Node(tag, attributes, [*_trace(element), *_comments(element), *_type_and_bounds(element), *members])


def annotation_node(owner_id: str, source: str, details: dict[str, str]) -> Node:
    identifier = derived_id(owner_id, source)
    entries = [
        Node(
            "details",
            {
                "xmi:type": "ecore:EStringToStringMapEntry",
                "xmi:id": derived_id(identifier, key),
                "key": key,
                "value": value,
            },
        )
        for key, value in details.items()
    ]
    return Node("eAnnotations", {"xmi:type": "ecore:EAnnotation", "xmi:id": identifier, "source": source}, entries)


def _attributes(element: uml.Element) -> dict[str, str | None]:
    def reference(feature: str) -> str | None:
        target = getattr(element, feature, None)
        return None if target is None or uml.is_library_type(target) else target.id

    def choice(feature: str, default: str) -> str | None:
        value = str(getattr(element, feature, default))
        return None if value == default else value

    return {
        "name": getattr(element, "name", None),
        "isAbstract": "true" if getattr(element, "isAbstract", False) else None,
        "memberEnd": " ".join(end.id for end in getattr(element, "memberEnd", ())) or None,
        "general": reference("general"),
        "type": reference("type"),
        "direction": choice("direction", "in"),
        "aggregation": choice("aggregation", "none"),
        "association": reference("association"),
        "client": element.eContainer().id if isinstance(element, uml.InterfaceRealization) else None,
        "supplier": reference("contract"),
        "contract": reference("contract"),
    }


def _trace(element: uml.Element) -> Iterator[Node]:
    details = {}
    if element.traces:
        best = element.traces[0]
        details = {"rule": best.rule, "confidence": f"{best.confidence:.2f}"}
    if getattr(element, "isAssumed", False):
        details["bounds"] = "assumed"
    if details:
        yield annotation_node(element.id, TRACE_ANNOTATION, details)


def _comments(element: uml.Element) -> Iterator[Node]:
    """Source sentences are comments, which Papyrus shows in an element's properties."""
    about = {"annotatedElement": element.id}
    if element.traces:
        quotes = dict.fromkeys(_quote(trace) for trace in element.traces)
        body = Node("body", text="\n".join(list(quotes)[:QUOTED_SENTENCES]))
        yield _part(element.id, "ownedComment", "uml:Comment", about, [body])
    for comment in element.ownedComment:
        attributes = {"xmi:type": "uml:Comment", "xmi:id": comment.id, **about}
        yield Node("ownedComment", attributes, [Node("body", text=comment.body or "")])


def _quote(trace: uml.Element) -> str:
    return f"{trace.requirement}: {trace.sentence}" if trace.requirement else str(trace.sentence)


def _type_and_bounds(element: uml.Element) -> Iterator[Node]:
    if not isinstance(element, uml.Property | uml.Parameter):
        return
    if uml.is_library_type(element.type):
        yield Node("type", {"xmi:type": "uml:PrimitiveType", "href": f"{TYPE_LIBRARY}#{element.type.name}"})
    if (element.lower, element.upper) != (1, 1):
        upper = "*" if element.upper == MANY else str(element.upper)
        yield _part(element.id, "lowerValue", "uml:LiteralInteger", {"value": str(element.lower or "") or None}, [])
        yield _part(element.id, "upperValue", "uml:LiteralUnlimitedNatural", {"value": upper}, [])


def _part(owner_id: str, tag: str, kind: str, attributes: dict[str, str | None], children: list[Node]) -> Node:
    """A part that the file needs and the model has no object for."""
    return Node(tag, {"xmi:type": kind, "xmi:id": derived_id(owner_id, tag), **attributes}, children)
