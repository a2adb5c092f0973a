"""How a decision names an element.

Order    Order.total    Order.cancel()    OrderStatus.paid    Vet is a kind of Employee    Invoice realizes Payable
Customer places Order (an association)    Order per Customer (places) (one of its ends)
Trip - Town (trip/origin) (one of several unnamed associations, by the names of its ends)
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product, starmap
from unicodedata import normalize

from uml_bridge import uml
from uml_bridge.uml.names import (
    association_label,
    end_label,
    generalization_label,
    member_label,
    model_name_key,
    realization_label,
)
from uml_bridge.uml.queries import elements, is_link, role
from uml_bridge.uml.verbs import bare_verb, verb_forms

Names = Callable[[uml.Element], list[str]]  # all that an element has been called, its first name first

_NAME = re.compile(r"[^-.()]+")  # these characters stand between the names in a reference


@lru_cache(maxsize=50_000)
def key_of(reference: str) -> str:
    """A key for comparing references, which ignores case and spacing: "order line" is OrderLine."""
    return _NAME.sub(lambda name: model_name_key(name[0]), "".join(normalize("NFKC", reference).split()))


def decidable(model: uml.Element) -> Iterator[uml.Element]:
    """A parameter has no trace of its own, and is corrected in the text."""
    undecidable = uml.Package | uml.PrimitiveType | uml.Parameter
    return (found for found in elements(model) if not isinstance(found, undecidable))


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
    if isinstance(element, uml.InterfaceRealization):
        return "realization"
    return "literal" if isinstance(element, uml.EnumerationLiteral) else str(element.eClass.name).lower()


def present_name(element: uml.Element) -> list[str]:
    return [element.name or ""]


def spellings(element: uml.Element, names: Names = present_name) -> list[str]:
    """The full references to `element`. The first is the one to write."""
    if isinstance(element, uml.Generalization):
        return list(starmap(generalization_label, product(names(element.specific), names(element.general))))
    if isinstance(element, uml.InterfaceRealization):
        return list(starmap(realization_label, product(names(element.eContainer()), names(element.contract))))
    if is_link(element):
        target, source = element.memberEnd
        return _links(names(source.type), names(element), names(target.type))
    if is_end(element):
        own = names(element) if role(element) else names(element.type)
        return _ends(element, own, names(element.association), names)
    if isinstance(element, uml.Classifier):
        return names(element)
    pairs = product(names(element.eContainer()), names(element))
    return [member_label(owner, name, is_operation=isinstance(element, uml.Operation)) for owner, name in pairs]


def plain_spelling(element: uml.Element) -> str:
    """A reference with the bare verb. It does not change with the rest of the model, but may be ambiguous."""

    def name(named: uml.Element) -> list[str]:
        return [bare_verb(named)] if is_link(named) else present_name(named)

    return spellings(element, name)[0]


def loose_spellings(element: uml.Element, names: Names = present_name) -> list[str]:
    """Shorter references, and those that were full ones while other associations shared the verb."""
    if is_link(element):
        target, source = (names(end.type) for end in element.memberEnd)
        by_ends = [f"{link} ({_end_names(element)})" for link in _links(source, [""], target)]
        return by_ends + _links(source, [*_verbs(element), ""], target) + _links(target, [""], source)
    if is_end(element):
        reflexive = element.type is opposite(element).type
        own = names(element) if reflexive else names(element) + names(element.type)
        link = element.association
        return _ends(element, own, [_end_names(link), *names(link), *_verbs(link), ""], names)
    if isinstance(element, uml.InterfaceRealization):  # as it was named while the interface was a class
        return list(starmap(generalization_label, product(names(element.eContainer()), names(element.contract))))
    if isinstance(element, uml.Operation):
        return [spelling.removesuffix("()") for spelling in spellings(element, names)]
    return []


def _end_names(association: uml.Element) -> str:
    return "/".join(end.name for end in reversed(association.memberEnd))


def _verbs(association: uml.Element) -> list[str]:
    verb = bare_verb(association)
    return verb_forms(association, verb) if verb else []


def _ends(end: uml.Element, own: list[str], verbs: list[str], names: Names) -> list[str]:
    return list(starmap(end_label, product(own, names(opposite(end).type), verbs)))


def _links(sources: list[str], verbs: list[str], targets: list[str]) -> list[str]:
    return [association_label(verb, (source, target)) for source, verb, target in product(sources, verbs, targets)]
