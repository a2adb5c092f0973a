"""How a decision names an element.

Order    Order.total    Order.cancel()    OrderStatus.paid    Vet is a kind of Employee
Customer places Order (an association)    Order per Customer (places) (one of its ends)
"""

import re
from collections.abc import Callable, Iterator
from itertools import product
from unicodedata import normalize

from uml_bridge import uml
from uml_bridge.english.names import upper_camel
from uml_bridge.uml.queries import elements, is_link, role

Names = Callable[[uml.Element], list[str]]  # all that an element has been called, its first name first

_SPACING = re.compile(r"[\s_]+")
_NUMBERING = re.compile(r"_\d+$")


def key_of(reference: str) -> str:
    """Case and spacing do not matter: "order line" is OrderLine."""
    return _SPACING.sub("", normalize("NFKC", reference)).casefold()


def decidable(model: uml.Element) -> Iterator[uml.Element]:
    return (found for found in elements(model) if not isinstance(found, uml.Package | uml.PrimitiveType))


def is_end(element: uml.Element) -> bool:
    return isinstance(element, uml.Property) and element.association is not None


def is_attribute(element: uml.Element) -> bool:
    return isinstance(element, uml.Property) and element.association is None


def opposite(end: uml.Element) -> uml.Element:
    return next(other for other in end.association.memberEnd if other is not end)


def kind_of(element: uml.Element) -> str:
    if isinstance(element, uml.Property):
        return "end" if is_end(element) else "attribute"
    if isinstance(element, uml.Class):
        return "class"
    return "literal" if isinstance(element, uml.EnumerationLiteral) else str(element.eClass.name).lower()


def bare_verb(association: uml.Element) -> str:
    """Its name without what was added to make it unique in the model: orderHasLine is has."""
    target, source = association.memberEnd
    name = _NUMBERING.sub("", association.name or "")
    verb = name.removesuffix(upper_camel([target.name])) or name
    rest = verb.removeprefix(source.name)
    return rest[0].lower() + rest[1:] if verb != name and rest[:1].isupper() else verb


def verb_forms(association: uml.Element, verb: str) -> list[str]:
    """The names that an extraction may give it: has, hasLine, orderHasLine."""
    target, source = association.memberEnd
    longer = verb + upper_camel([target.name])
    return [verb, longer, source.name + upper_camel([longer])]


def present_name(element: uml.Element) -> list[str]:
    return [element.name or ""]


def spellings(element: uml.Element, names: Names = present_name) -> list[str]:
    """The full references to `element`. The first is the one to write."""
    if isinstance(element, uml.Generalization):
        return _combined("{} is a kind of {}", names(element.specific), names(element.general))
    if is_link(element):
        target, source = element.memberEnd
        return _combined("{} {} {}", names(source.type), [name or "-" for name in names(element)], names(target.type))
    if is_end(element):
        own = names(element) if role(element) else names(element.type)
        return _ends(element, own, names(element.association), names)
    if isinstance(element, uml.Classifier):
        return names(element)
    return _combined("{}.{}" + "()" * isinstance(element, uml.Operation), names(element.eContainer()), names(element))


def plain_spelling(element: uml.Element) -> str:
    """With the bare verb, which reads better and does not change with the rest of the model, but may be ambiguous."""

    def name(named: uml.Element) -> list[str]:
        return [bare_verb(named)] if is_link(named) else present_name(named)

    return spellings(element, name)[0]


def loose_spellings(element: uml.Element, names: Names = present_name) -> list[str]:
    """Shorter references, and those that were full ones while other associations shared the verb."""
    if is_link(element):
        target, source = (names(end.type) for end in element.memberEnd)
        return _combined("{} {} {}", source, [*_verbs(element), "-"], target) + _combined("{} - {}", target, source)
    if is_end(element):
        reflexive = element.type is opposite(element).type
        own = names(element) if reflexive else names(element) + names(element.type)
        return _ends(element, own, [*names(element.association), *_verbs(element.association), ""], names)
    if isinstance(element, uml.Operation):
        return [spelling.removesuffix("()") for spelling in spellings(element, names)]
    return []


def _verbs(association: uml.Element) -> list[str]:
    verb = bare_verb(association)
    return verb_forms(association, verb) if verb else []


def _ends(end: uml.Element, own: list[str], verbs: list[str], names: Names) -> list[str]:
    return _combined("{} per {}{}", own, names(opposite(end).type), [verb and f" ({verb})" for verb in verbs])


def _combined(pattern: str, *choices: list[str]) -> list[str]:
    return [pattern.format(*names) for names in product(*choices)]
