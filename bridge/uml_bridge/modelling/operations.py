"""Operations, named by their verb in the infinitive, with their parameters and results."""

from collections.abc import Mapping

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive
from uml_bridge.english.names import lower_camel, member_name, words_of
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.attributes import stated_type
from uml_bridge.modelling.evidence import Evidence, surest
from uml_bridge.modelling.ownership import Owners

Types = Mapping[str, uml.Element]  # classes and enumerations, by key


def add_operations(owners: Owners, types: Types, evidence: Evidence) -> None:
    owned = grouped(owners.owned("operation"), lambda found: (found[0], _name(found[1], evidence)))
    parameters = grouped(
        evidence.facts("parameter"), lambda fact: (fact.concept("owner"), fact.slots["operation"].first)
    )
    for (owner, name), found in owned.items():
        facts = [fact for _, fact in found]
        if name and (chance := surest(facts).confidence) >= thresholds.OPERATION:
            operation = uml.Operation(name=name, traces=evidence.traces(facts, chance))
            given = max((parameters.get((fact.concept("owner"), fact.anchor.first), []) for fact in facts), key=len)
            for key, (fact, *_) in grouped(given, lambda fact: member_name(fact.text("name"))).items():
                operation.ownedParameter.append(_parameter(fact, types, evidence, name=key))
            if result := next((fact for fact in facts if "type" in fact.slots), None):
                operation.ownedParameter.append(_parameter(result, types, evidence, direction="return"))
            owner.ownedOperation.append(operation)


def _parameter(fact: Fact, types: Types, evidence: Evidence, **features: str) -> uml.Element:
    """One without a type has the class of its own name, if there is one: "takes a card"."""
    key = fact.concept("type") or fact.concept("name")
    plain = stated_type(fact.text("type"), evidence.lexicon)
    parameter = uml.Parameter(type=uml.library_type(plain) if plain else types.get(key), **features)
    if "count" in fact.slots and (count := fact.slots["count"].count):
        parameter.lower, parameter.upper = count.lower, count.upper
    return parameter


def _name(fact: Fact, evidence: Evidence) -> str:
    """A statement's name stands as written, unless it is a participle: "can be renewed"."""
    words = words_of(fact.anchor.text)
    if fact.stated and fact.text("mood") != "passive":
        return lower_camel(words)
    words = [word for word in words if word.lower() not in evidence.lexicon["be"] | evidence.lexicon["articles"]]
    return lower_camel([infinitive(words[0]), *words[1:]]) if words else ""
