"""Makes the model valid UML again after decisions have changed it."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.english.names import upper_camel
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.constraints import namesakes
from uml_bridge.uml.ids import assign_ids
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import elements, is_link, packaged
from uml_bridge.uml.traces import DECIDED


def tidy(model: uml.Element) -> None:
    for enumeration in list(packaged(model, uml.Enumeration)):
        if not (enumeration.ownedLiteral or is_decided(enumeration)):
            basic.detach(enumeration)
    for link in list(filter(is_link, model.packagedElement)):
        if any(end.type.eContainer() is None for end in link.memberEnd):  # an enumeration that is gone
            basic.detach(link)
    for typed in _typed(model):
        if isinstance(typed.type, uml.Enumeration | uml.ClassOrInterface) and typed.type.eContainer() is None:
            typed.type = uml.library_type(basic.TEXT_TYPE)
    for owner in sorted(packaged(model, uml.ClassOrInterface), key=lambda owner: len(ancestors(owner))):
        _settle_namesakes(model, owner)
    _drop_repeated_links(model)
    assign_ids(model)


def used_types(model: uml.Element) -> set[uml.Element]:
    return {typed.type for typed in _typed(model)}


def drop_unused(model: uml.Element, once_used: set[uml.Element]) -> None:
    """Removes each enumeration or data type that has lost the last attribute or parameter of its type."""
    for unused in once_used - used_types(model):
        if isinstance(unused, uml.DataType) and unused.eContainer() is not None and not is_decided(unused):
            basic.detach(unused)


def is_decided(element: uml.Element) -> bool:
    return any(trace.rule == DECIDED for trace in element.traces)


def _attributes(model: uml.Element) -> list[uml.Element]:
    return [attribute for owner in packaged(model, uml.ClassOrInterface) for attribute in owner.ownedAttribute]


def _typed(model: uml.Element) -> list[uml.Element]:
    return [found for found in elements(model) if isinstance(found, uml.Property | uml.Parameter)]


def _settle_namesakes(model: uml.Element, owner: uml.Element) -> None:
    """Renames attributes that two parents both have, and removes those that repeat an inherited one."""
    inherited = [attribute for holder in reversed(ancestors(owner)) for attribute in holder.ownedAttribute]
    for _, attribute in namesakes(inherited, _key):  # from two parents
        taken = set(map(_key, _attributes(model)))
        while _key(attribute) in taken:
            attribute.name = basic.end_name(attribute.eContainer().name) + upper_camel([attribute.name])
    for first, attribute in namesakes([*inherited, *owner.ownedAttribute], _key):
        basic.absorb(first, attribute)


def _key(attribute: uml.Element) -> str:
    return model_name_key(attribute.name)


def _drop_repeated_links(model: uml.Element) -> None:
    """Merges unnamed associations between the same ends, which no decision could tell apart."""
    seen: dict[frozenset[uml.Element], uml.Element] = {}
    for link in [link for link in model.packagedElement if is_link(link) and not link.name]:
        if (first := seen.setdefault(frozenset((end.type, end.name) for end in link.memberEnd), link)) is not link:
            basic.absorb(first, link)
