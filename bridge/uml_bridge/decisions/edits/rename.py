"""Renames elements in place, so that they keep their ids."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.references import is_attribute, is_end
from uml_bridge.modelling.inheritance import ancestors
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import is_link, role
from uml_bridge.uml.verbs import bare_verb, shown_names, verb_forms


def rename(model: uml.Element, wanted: dict[uml.Element, str]) -> list[uml.Element]:
    """Renames all at once, so that two elements can swap names. Returns those whose new name is taken."""
    before = {element: element.name for element in wanted}
    ends = [end for element in wanted if isinstance(element, uml.Classifier) for end in basic.ends_at(model, element)]
    plain_ends = [end for end in ends if not role(end) and end not in wanted]
    second_ends = [end for end in ends if end.name == basic.second_end_name(end.type.name) and end not in wanted]
    links = [end.association for end in (*plain_ends, *second_ends, *filter(is_end, wanted))]
    with verbs_following_ends(model, [link for link in links if link not in wanted]):
        for element, name in wanted.items():
            element.name = name
        for link in filter(is_link, wanted):
            if is_taken(model, link):
                free_name(model, link, link.name)
        refused: list[uml.Element] = []
        while clashing := [element for element in wanted if element not in refused and is_taken(model, element)]:
            refused.append(clashing[-1])
            clashing[-1].name = before[clashing[-1]]
        for end in filter(role, plain_ends):  # an end that only repeated the name of its class repeats the new one
            offer_name(model, end, basic.end_name(end.type.name))
        for end in second_ends:
            offer_name(model, end, basic.second_end_name(end.type.name))
    return refused


@contextmanager
def verbs_following_ends(model: uml.Element, links: list[uml.Element]) -> Iterator[None]:
    """Around a change to the names of ends: hasCustomer becomes hasClient."""
    forms = {link: form for link in links if (form := _form(link))}
    yield
    for link, (verb, length) in forms.items():
        free_name(model, link, verb, length)


@contextmanager
def verbs_kept_short(model: uml.Element) -> Iterator[None]:
    """Around any change: hasCustomer becomes has again once no other association shares its verb."""
    shared = {link: (link.name, verb) for link, verb in shown_names(model).items() if verb != link.name}
    yield
    shown = shown_names(model) if shared else {}
    for link, (name, verb) in shared.items():
        if shown.get(link) == name:
            free_name(model, link, verb)


def free_name(model: uml.Element, link: uml.Element, verb: str, shortest: int = 0) -> None:
    """Gives an association the first form of `verb` that no other has, as an extraction does."""
    forms = verb_forms(link, verb)
    for name in chain(forms[shortest:], (f"{forms[-1]}_{number}" for number in count(2))):
        link.name = name
        if not is_taken(model, link):
            return


def _form(link: uml.Element) -> tuple[str, int] | None:
    """An association's bare verb, and the index of its name among `verb_forms`."""
    forms = verb_forms(link, verb := bare_verb(link))
    return (verb, forms.index(link.name)) if is_link(link) and link.name in forms else None


def offer_name(model: uml.Element, element: uml.Element, name: str) -> None:
    """Renames the element, unless that name is taken."""
    before, element.name = element.name, name
    if is_taken(model, element):
        element.name = before


def is_taken(model: uml.Element, element: uml.Element) -> bool:
    key = model_name_key(element.name)
    return any(other is not element and model_name_key(other.name or "") == key for other in _namespace(model, element))


def _namespace(model: uml.Element, element: uml.Element) -> Iterator[uml.Element]:
    owner = element.eContainer()
    if is_attribute(element):
        heirs = basic.with_descendants(model, owner)
        holders = {holder for heir in heirs for holder in (heir, *ancestors(heir))}
        return (attribute for holder in holders for attribute in holder.ownedAttribute)
    siblings = getattr(owner, element.eContainmentFeature().name)
    return (other for other in siblings if is_link(other) == is_link(element))
