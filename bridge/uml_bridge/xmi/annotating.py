"""Brings an EAnnotation or a text of an existing file up to date, one line for each detail that differs."""

from uml_bridge.xmi.files import text_of
from uml_bridge.xmi.nodes import Node
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.writing import NAMESPACES, annotation_node


def annotate(splicer: Splicer, node: Xml, owner_id: str, source: str, details: dict[str, str]) -> None:
    """Sets an annotation's details, in the order of `details`. With no details, it is removed."""
    annotation = next((found for found in node.iterchildren("eAnnotations") if found.get("source") == source), None)
    if annotation is None:
        if details:
            splicer.declare({"ecore": NAMESPACES["ecore"]})
            splicer.insert_in_order(node, annotation_node(owner_id, source, details), ["eAnnotations"])
        return
    if not details:
        splicer.remove(annotation)
        return
    present = {entry.get("key", ""): entry for entry in annotation.iterchildren("details")}
    missing = {key: value for key, value in details.items() if key not in present}
    new = dict(zip(missing, annotation_node(owner_id, source, missing).children, strict=True))
    last = None
    for key, value in details.items():
        if key in new:
            splicer.insert(annotation, new[key], after=last)
        elif (last := present[key]).get("value", "") != value:
            splicer.set(last, "value", value)
    for key in present.keys() - details.keys():
        splicer.remove(present[key])


def set_text(splicer: Splicer, node: Xml, feature: str, text: str) -> None:
    """Sets a value where the file has it: in a child element, or else in an attribute."""
    if text == (text_of(node, feature) or ""):
        return
    if (child := node.find(feature)) is None:
        splicer.set(node, feature, text)
    else:
        splicer.replace(child, Node(feature, text=text))
