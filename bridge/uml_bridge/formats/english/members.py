"""A classifier's attributes and operations as English sentences."""

from collections import defaultdict
from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive, participle, parts_of_speech, third_person
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.formats.english.words import (
    Nouns,
    amount,
    in_plural,
    in_singular,
    is_participle,
    listed,
    phrase,
    sentence,
    spoken,
    with_article,
    wording,
)
from uml_bridge.formats.value_types import value_type
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.queries import attributes, bounds, is_ordered, is_result

PER_SENTENCE = 3

_ONE, _OPTIONAL = Bounds(1, 1), Bounds(0, 1)
_TRAITS = ("isID", "isDerived", "isReadOnly", "isStatic")


def attribute_sentences(owner: uml.Element, nouns: Nouns, spelt_out: set[uml.Element]) -> Iterator[str]:
    """The sentences on a class's attributes. Enumerations in `spelt_out` have their values listed."""
    name, owned = nouns[owner], attributes(owner)
    alone = {found: _choice(found, nouns) if found.type in spelt_out else _yes_or_no(found, nouns) for found in owned}
    items = [_item(found, _noun(found), nouns) for found in owned if not alone[found]]
    for at, batch in enumerate(_batches(items)):
        yield sentence("more attributes" if at else "attributes", name=name, items=listed(batch))
    yield from filter(None, alone.values())
    yield from _trait_sentences(name, owned)


def values_of(enumeration: uml.Element) -> str:
    return listed([spoken(literal.name) for literal in enumeration.ownedLiteral], "or")


def _batches(items: list[str]) -> list[list[str]]:
    return [items[start : start + PER_SENTENCE] for start in range(0, len(items), PER_SENTENCE)]


def _noun(typed: uml.Element) -> str:
    return spoken(typed.name) if typed.upper == 1 else in_plural(spoken(typed.name))


def _choice(attribute: uml.Element, nouns: Nouns) -> str:
    """A sentence that lists an attribute's values. It names the enumeration only if that adds something."""
    owner, noun = attribute.eContainer(), spoken(attribute.name)
    is_implied = spoken(attribute.type.name) in (noun, f"{spoken(owner.name)} {noun}")
    return sentence(
        "values" if is_implied else "named values",
        name=nouns[owner],
        attribute=noun,
        a_type=with_article(nouns[attribute.type]),
        items=values_of(attribute.type),
    )


def _yes_or_no(attribute: uml.Element, nouns: Nouns) -> str:
    """A sentence for a Boolean such as "roofed" or "needs repair"; empty for a noun such as "balcony"."""
    if attribute.type is None or value_type(attribute.type) != "Boolean" or bounds(attribute) != _ONE:
        return ""
    words = spoken(attribute.name).split()
    if len(words) > 1 and words[0] in shipped_lexicon()["be"]:
        shape, words = "state", words[1:]
    else:
        shape = "clause" if _is_clause(words) else "state" if _is_state(words) else ""
    item = phrase("typed", item=" ".join(words), type=_type(attribute, nouns))
    return shape and sentence(shape, name=nouns[attribute.eContainer()], item=item)


def _is_clause(words: list[str]) -> bool:
    first = words[0]
    is_verb = "VERB" in parts_of_speech(first) and first == third_person(first) and not is_participle(words[-1])
    return len(words) > 1 and (is_verb or first in shipped_lexicon()["modals"] | shipped_lexicon()["have"])


def _is_state(words: list[str]) -> bool:
    particles = (*shipped_lexicon()["prepositions"], *wording().particles)
    if words[0] in particles:
        return len(words) > 1
    word = words[0] if len(words) == 1 or words[1] in particles else words[-1]
    if kinds := parts_of_speech(word):
        return "ADJ" in kinds or is_participle(word)
    return word.endswith(tuple(wording().state_endings))


def _item(typed: uml.Element, noun: str, nouns: Nouns) -> str:
    """Such as "a name (text)" or "up to three phone numbers (text)"; "an address" needs no "(an address)"."""
    item = _counted(typed, noun)
    if typed.type is None or (not value_type(typed.type) and in_singular(noun) == in_singular(nouns[typed.type])):
        return item
    return phrase("typed", item=item, type=_type(typed, nouns))


def _counted(typed: uml.Element, noun: str) -> str:
    count = bounds(typed)
    if typed.isAssumed or count not in (_ONE, _OPTIONAL):
        return amount(typed, noun)
    return with_article(noun, adjective=wording().optional.format(thing=noun) if count == _OPTIONAL else "")


def _type(typed: uml.Element, nouns: Nouns) -> str:
    if known := value_type(typed.type):
        return wording().types[known]
    return with_article(nouns[typed.type]) if typed.upper == 1 else in_plural(nouns[typed.type])


def _trait_sentences(name: str, owned: list[uml.Element]) -> Iterator[str]:
    alike: dict[str, list[str]] = defaultdict(list)
    for attribute in owned:
        if traits := list(_traits(attribute)):
            alike[listed(traits)].append(_noun(attribute))
    for traits_said, said in alike.items():
        shape = "traits of one" if said == [in_singular(said[0])] else "traits of many"
        yield sentence(shape, name=name, attributes=listed(said), items=traits_said)


def _traits(attribute: uml.Element) -> Iterator[str]:
    yield from (phrase(trait) for trait in _TRAITS if getattr(attribute, trait))
    if is_ordered(attribute):
        yield phrase("isOrdered")
    if default := " ".join((attribute.default or "").split()):
        yield phrase("default", value=spoken(default) if isinstance(attribute.type, uml.Enumeration) else default)


def operation_sentences(owner: uml.Element, nouns: Nouns) -> Iterator[str]:
    name, done = nouns[owner], {operation: _done(operation) for operation in owner.ownedOperation}
    for batch in _batches(list(filter(None, done.values()))):
        yield sentence("done to", name=name, items=listed(batch))
    for operation in (operation for operation, verb in done.items() if not verb):
        if details := list(_parameters(operation, nouns)):
            yield sentence("operation with details", name=name, operation=spoken(operation.name), items=listed(details))
        else:
            yield sentence("operation", name=name, operation=spoken(operation.name))


def _done(operation: uml.Element) -> str:
    """An operation as a participle, such as "checked in"; empty if its name is more than a verb."""
    verb, *rest = spoken(operation.name).split()
    is_verb = "VERB" in parts_of_speech(verb) and infinitive(verb) == verb == infinitive(participle(verb))
    is_plain = not operation.ownedParameter and len(rest) < 2 and set(rest) <= set(wording().particles)
    return " ".join([participle(verb), *rest]) if is_verb and is_plain else ""


def _parameters(operation: uml.Element, nouns: Nouns) -> Iterator[str]:
    for shape, directions in (("takes", ["in"]), ("changes", ["inout"]), ("returns", ["out", "return"])):
        if found := [found for found in operation.ownedParameter if str(found.direction) in directions]:
            yield phrase(shape, items=listed([_parameter(parameter, nouns) for parameter in found]))


def _parameter(parameter: uml.Element, nouns: Nouns) -> str:
    """A parameter in words. A result is given by its type alone."""
    if not is_result(parameter):
        return _item(parameter, _noun(parameter), nouns)
    if parameter.type is not None and not value_type(parameter.type):
        return _counted(parameter, nouns[parameter.type])
    if parameter.type is not None and bounds(parameter) == _ONE:
        return _type(parameter, nouns)
    return _item(parameter, phrase("result"), nouns)
