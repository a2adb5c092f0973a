"""Builds the class model from a text's facts, step by step."""

from collections.abc import Iterator

import msgspec

from uml_bridge import uml
from uml_bridge.english.names import name_key
from uml_bridge.modelling.association_pairs import associated_pairs
from uml_bridge.modelling.associations import association_of, statements_of
from uml_bridge.modelling.attributes import add_attributes, settle_inheritance
from uml_bridge.modelling.concepts import Classes, select_classes
from uml_bridge.modelling.detail import cut_down
from uml_bridge.modelling.enumerations import add_enumerations
from uml_bridge.modelling.evidence import Evidence, NearMiss
from uml_bridge.modelling.inheritance import add_generalizations
from uml_bridge.modelling.operations import add_operations
from uml_bridge.modelling.ownership import Owners
from uml_bridge.modelling.persons import add_common_parent
from uml_bridge.modelling.reification import reify
from uml_bridge.modelling.satisfiable import loosen_guesses
from uml_bridge.uml.ids import assign_ids
from uml_bridge.uml.verbs import make_names_distinct


class Built(msgspec.Struct, frozen=True):
    model: uml.Element
    near_misses: list[NearMiss]


def build_model(name: str, evidence: Evidence, most_classes: int) -> Built:
    classes, near_misses = select_classes(evidence)
    add_generalizations(classes, evidence)
    pairs = associated_pairs(classes, evidence)
    statements = [statement for pair in pairs for statement in statements_of(pair, evidence)]
    associations, by_verb = reify(
        [(found, association_of(found, classes, evidence)) for found in statements], classes, evidence
    )
    make_names_distinct(associations)
    owners = Owners(classes, by_verb, evidence)
    add_attributes(owners, evidence)
    enumerations = add_enumerations(classes, owners, evidence)
    if not evidence.is_plain:
        add_common_parent(classes, evidence)
    settle_inheritance(classes, lift=not evidence.is_plain)
    named = {name_key(enumeration.name, evidence.lexicon): enumeration for enumeration in enumerations}
    add_operations(owners, named | classes, evidence)
    near_misses += cut_down(classes, associations, most_classes, evidence)
    near_misses.sort(key=lambda miss: -miss.confidence)
    loosen_guesses([*associations, *(found for found in classes.values() if isinstance(found, uml.AssociationClass))])
    used = {typed.type for typed in _typed(classes)} | {
        named.get(fact.concept("enumeration")) for fact in evidence.facts("value")
    }
    enumerations = [enumeration for enumeration in enumerations if enumeration in used]
    model = uml.Model(name=name)
    types = _declared_types(classes, evidence.default("type suffix"))
    model.packagedElement.extend([*classes.values(), *enumerations, *types, *associations])
    assign_ids(model)
    return Built(model, near_misses)


def _typed(classes: Classes) -> Iterator[uml.Element]:
    for owner in classes.values():
        yield from owner.ownedAttribute
        yield from (parameter for operation in owner.ownedOperation for parameter in operation.ownedParameter)


def _declared_types(classes: Classes, suffix: str) -> list[uml.Element]:
    """UML's library has no Date, so the model declares its own."""
    declared: dict[str, uml.Element] = {}
    names = {owner.name for owner in classes.values()}
    for attribute in _typed(classes):
        if isinstance(attribute.type, uml.PrimitiveType) and not uml.is_library_type(attribute.type):
            if attribute.type.name in names:  # the text has a class Date of its own
                attribute.type.name += suffix
            attribute.type = declared.setdefault(attribute.type.name, attribute.type)
    return list(declared.values())
