"""Attributes, operations and association ends in UML's own notation, for text formats and pictures."""

from collections.abc import Callable, Iterator

from uml_bridge import uml
from uml_bridge.uml.queries import attributes, bounds, is_ordered, is_result, role

Escape = Callable[[str], str]  # makes a user's words harmless in a format

ORDERED = "{ordered}"
# What UML writes above the name of a classifier that is no class, by metaclass.
KEYWORDS = {
    "DataType": "dataType",
    "Enumeration": "enumeration",
    "Interface": "interface",
    "PrimitiveType": "primitive",
}

_VISIBILITY = {"public": "", "private": "-", "protected": "#", "package": "~"}  # a "+" on every row would say nothing


def members(classifier: uml.Element) -> Iterator[uml.Element]:
    yield from getattr(classifier, "ownedLiteral", ())
    yield from attributes(classifier)
    yield from classifier.ownedOperation


def member_text(
    member: uml.Element,
    escape: Escape = str,
    *,
    before_result: str = ": ",
    after_visibility: str = "",
    unnamed: str = "?",
    ordered: str = ORDERED,
) -> str:
    """Such as "-phone: String [0..*]" or "cancel(reason: String): Boolean"."""
    name = escape(member.name or unnamed)
    if isinstance(member, uml.EnumerationLiteral):
        return name
    mark = _VISIBILITY[str(member.visibility)]
    visibility = mark and mark + after_visibility
    if isinstance(member, uml.Property):
        default = f" = {escape(member.default)}" if member.default else ""
        text = f"{visibility}{'/' if member.isDerived else ''}{name}{_type(member, escape, ': ')}{default}"
        return f"{text} {ordered}" if is_ordered(member) else text
    return f"{visibility}{name}{signature_text(member, escape, before_result=before_result, unnamed=unnamed)}"


def signature_text(
    operation: uml.Element, escape: Escape = str, *, before_result: str = ": ", unnamed: str = "?"
) -> str:
    """Such as "(reason: String): Boolean"."""
    given = [found for found in operation.ownedParameter if not is_result(found)]
    results = [_type(found, escape, before_result) for found in operation.ownedParameter if found not in given]
    return f"({', '.join(_parameter(found, escape, unnamed) for found in given)}){''.join(results[:1])}"


def end_text(end: uml.Element, escape: Escape = str) -> str:
    """Such as "buyer 0..1" or "1..* {ordered}"."""
    name = role(end)
    return " ".join(filter(None, (name and escape(name), bounds_text(end), order_text(end))))


def order_text(counted: uml.Element) -> str:
    return ORDERED if is_ordered(counted) else ""


def bounds_text(counted: uml.Element) -> str:
    """Such as "0..*", or "0..*?" where that is a guess."""
    return f"{bounds(counted)}?" if counted.isAssumed else str(bounds(counted))


def is_navigable(end: uml.Element) -> bool:
    """Whether an end is navigable. If an association marks neither end, both are."""
    link = end.association
    marked = [found for found in link.memberEnd if found not in link.ownedEnd or found in link.navigableOwnedEnd]
    return end in marked or not marked


def _type(typed: uml.Element, escape: Escape, before: str) -> str:
    name = getattr(typed.type, "name", None)
    count = "" if bounds_text(typed) == "1" else f" [{bounds_text(typed)}]"
    return f"{before}{escape(name)}{count}" if name else count


def _parameter(parameter: uml.Element, escape: Escape, unnamed: str) -> str:
    direction = "" if str(parameter.direction) == "in" else f"{parameter.direction} "
    return f"{direction}{escape(parameter.name or unnamed)}{_type(parameter, escape, ': ')}"
