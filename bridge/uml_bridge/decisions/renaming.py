"""Renames elements in place, so that they keep their ids."""

from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.decisions import editing
from uml_bridge.decisions.references import bare_verb, is_attribute, is_link, key_of
from uml_bridge.english.names import upper_camel
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.queries import role


def rename(model: uml.Element, wanted: dict[uml.Element, str]) -> list[uml.Element]:
    """All at once, so that two elements can swap names. Returns those whose new name is taken, unchanged."""
    before = {element: element.name for element in wanted}
    plain_ends = [
        end
        for element in wanted
        if isinstance(element, uml.Class)
        for end in editing.ends_at(model, element)
        if not role(end) and end not in wanted
    ]
    for element, name in wanted.items():
        element.name = name
    for link in filter(is_link, wanted):
        if _is_taken(model, link):  # as in any extraction, a verb used twice gains its target
            link.name += upper_camel([link.memberEnd[0].name])
    refused: list[uml.Element] = []
    while clashing := [element for element in wanted if element not in refused and _is_taken(model, element)]:
        refused.append(clashing[-1])
        clashing[-1].name = before[clashing[-1]]
    for end in plain_ends:
        _follow_class(model, end, keep_verb=end.association in wanted)
    return refused


def _follow_class(model: uml.Element, end: uml.Element, *, keep_verb: bool) -> None:
    """An end that only repeated the name of its class repeats the new one, and hasCustomer becomes hasClient."""
    link, verb = end.association, bare_verb(end.association)
    lengthened = is_link(link) and not keep_verb and link.name == verb + upper_camel([end.name])
    if role(end):
        _offer(model, end, editing.end_name(end.type.name))
        if lengthened:
            _offer(model, link, verb + upper_camel([end.name]))


def _offer(model: uml.Element, element: uml.Element, name: str) -> None:
    before, element.name = element.name, name
    if _is_taken(model, element):
        element.name = before


def _is_taken(model: uml.Element, element: uml.Element) -> bool:
    key = key_of(element.name)
    return any(other is not element and key_of(other.name or "") == key for other in _namespace(model, element))


def _namespace(model: uml.Element, element: uml.Element) -> Iterator[uml.Element]:
    owner = element.eContainer()
    if is_attribute(element):
        heirs = editing.with_descendants(model, owner)
        holders = {holder for heir in heirs for holder in (heir, *ancestors(heir))}
        return (attribute for holder in holders for attribute in holder.ownedAttribute)
    siblings = getattr(owner, element.eContainmentFeature().name)
    return (other for other in siblings if is_link(other) == is_link(element))
