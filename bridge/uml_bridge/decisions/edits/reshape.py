"""Turns an attribute into a class and back."""

from uml_bridge import uml
from uml_bridge.decisions.edits import basic
from uml_bridge.decisions.finder import NotApplied
from uml_bridge.decisions.references import is_attribute, opposite
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import class_name, lower_camel, words_of
from uml_bridge.uml.bounds import MANY, Bounds
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import bounds, packaged, role

_ONE = Bounds(1, 1)


def make_class(model: uml.Element, attribute: uml.Element, lexicon: Lexicon) -> uml.Element:
    """Turns an attribute into a class. Attributes of one name in several classes share that class."""
    if not is_attribute(attribute):
        raise NotApplied("it is not an attribute")
    owner = attribute.eContainer()
    made = _class_for(model, attribute, lexicon)
    if attribute.type.name != basic.TEXT_TYPE:  # a date, a number or a list of values is worth keeping
        made.ownedAttribute.append(basic.new_attribute(attribute.name, attribute.type, _ONE, attribute.traces))
    source = basic.new_end(owner, basic.ANY_NUMBER, assumed=True)
    basic.add_link(model, source, basic.new_end(made, bounds(attribute)), attribute.traces)
    basic.absorb(made, attribute)
    return made


def _class_for(model: uml.Element, attribute: uml.Element, lexicon: Lexicon) -> uml.Element:
    owner, name = attribute.eContainer(), class_name(attribute.name, lexicon) or attribute.name
    types = {model_name_key(found.name): found for found in packaged(model, uml.ClassOrInterface | uml.DataType)}
    for choice in (name, owner.name + name):
        if model_name_key(choice) not in types:
            model.packagedElement.append(made := uml.Class(name=choice))
            return made
        if isinstance(found := types[model_name_key(choice)], uml.Class) and found is not owner:
            return found
    raise NotApplied(f"the name {name} is taken; rename the attribute")


def give_as_attributes(model: uml.Element, folded: uml.Element, owners: list[uml.Element]) -> list[uml.Element]:
    """Turns Address into the attribute address, or addressStreet and so on. The caller removes the class."""
    if not all(isinstance(found, uml.Class) for found in (folded, *owners)) or folded in owners:
        raise NotApplied("only a class can become an attribute, and only of another class")
    given = []
    for owner in owners:
        ends = [end for end in basic.ends_at(model, folded) if opposite(end).type is owner]
        own = [attribute for end in ends or [basic.new_end(folded, _ONE)] for attribute in _attributes_for(end)]
        owner.ownedAttribute.extend(own)
        given += own
    return given


def _attributes_for(end: uml.Element) -> list[uml.Element]:
    name, folded = role(end) or basic.end_name(end.type.name), end.type
    whole = basic.new_attribute(name, uml.library_type(basic.TEXT_TYPE), bounds(end), folded.traces)
    parts = [
        basic.new_attribute(_prefixed(name, part.name), part.type, _times(bounds(end), bounds(part)), part.traces)
        for part in folded.ownedAttribute
    ]
    for attribute in parts or [whole]:
        attribute.isAssumed = end.isAssumed and bounds(attribute) != _ONE
    return parts or [whole]


def _prefixed(prefix: str, name: str) -> str:
    """Joins two names without repeating a word: both Shelf.code and Shelf.shelfCode give shelfCode."""
    repeated = {word.lower() for word in words_of(prefix)}
    return lower_camel([*words_of(prefix), *(word for word in words_of(name) if word.lower() not in repeated)]) or name


def _times(first: Bounds, second: Bounds) -> Bounds:
    return Bounds(
        first.lower * second.lower, MANY if MANY in (first.upper, second.upper) else first.upper * second.upper
    )
