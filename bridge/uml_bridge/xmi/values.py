"""Bounds and default values, which a file holds as elements and the model as numbers and text."""

import re

from uml_bridge import uml
from uml_bridge.uml.bounds import MANY
from uml_bridge.xmi.files import ModelFile, text_of
from uml_bridge.xmi.parsing import Xml

# Eclipse does not write a literal's value where it is the default.
UNWRITTEN = {"LiteralInteger": "0", "LiteralUnlimitedNatural": "0", "LiteralBoolean": "false", "LiteralReal": "0.0"}
_LITERALS = {
    "Boolean": ("LiteralBoolean", re.compile(r"true|false")),
    "Integer": ("LiteralInteger", re.compile(r"-?[0-9]{1,9}")),
    "Real": ("LiteralReal", re.compile(r"-?[0-9]+(\.[0-9]+)?([eE]-?[0-9]+)?")),
    "UnlimitedNatural": ("LiteralUnlimitedNatural", re.compile(r"\*|[0-9]{1,9}")),
}


def value_text(file: ModelFile, node: Xml, feature: str) -> str | None:
    value = node.find(feature)
    if value is None:
        return None
    for instance in file.references(value, "instance"):
        home = file.sibling(instance.location)
        return text_of(home.by_id[instance.id], "name") if home and instance.id in home.by_id else None
    stated = (text_of(value, name) for name in ("value", "body", "symbol"))
    return next((text for text in stated if text is not None), UNWRITTEN.get(file.kind(value)))


def bound(file: ModelFile, node: Xml, side: str) -> int | None:
    """The "lower" or "upper" bound; None where it is an expression and no number."""
    stated = value_text(file, node, f"{side}Value")
    text = (node.get(side, "1") if stated is None else stated).strip()
    if text in ("*", "-1"):
        return MANY
    return int(text) if re.fullmatch(r"-?[0-9]{1,10}", text) else None


def literal_kind(type_name: str | None, text: str) -> str:
    """The metaclass of the literal that holds `text` as a value of a library type."""
    kind, pattern = _LITERALS.get(type_name or "", ("", None))
    return kind if pattern and pattern.fullmatch(text) else "LiteralString"


def default_literal(attribute: uml.Element) -> uml.Element | None:
    """The enumeration literal that an attribute's default names."""
    literals = getattr(attribute.type, "ownedLiteral", ())
    return next((literal for literal in literals if literal.name == attribute.default), None)
