"""Enumerations, from the values that the text lists, and the attributes that they type."""

from collections import Counter

import msgspec

from uml_bridge import uml
from uml_bridge.english.names import class_name, lower_camel, member_name, name_key, noun_words, upper_camel, words_of
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.attributes import attribute_key
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, surest
from uml_bridge.modelling.ownership import Owners
from uml_bridge.tagging.scheme import TYPES

SIBLINGS = 0.7  # odds
NEAR = 4  # words between two values of one list


class _Values(msgspec.Struct):
    facts: list[Fact]
    owners: list[uml.Element]


def add_enumerations(classes: Classes, owners: Owners, evidence: Evidence) -> list[uml.Element]:
    found: dict[tuple[uml.Element, str], list[Fact]] = {}
    for values in _value_lists(owners, evidence):
        chance = sum(fact.anchor.confidence for fact in values.facts) / len(values.facts)
        owner = Counter(values.owners).most_common(1)[0][0]
        if chance >= thresholds.ENUMERATION:
            found.setdefault((owner, _attribute_name(values.facts, evidence)), []).extend(values.facts)
    taken = {*TYPES, *(owner.name for owner in classes.values())}
    declared = _declared(owners, taken, evidence)
    enumerations = {frozenset(literal.name for literal in one.ownedLiteral): one for one in declared}
    for (owner, name), facts in found.items():
        literals = _literals([fact for fact in facts if fact.stated] or facts)
        if len(literals) > 1:
            if frozenset(literals) not in enumerations:
                given = class_name(facts[0].text("enumeration"), evidence.lexicon)
                title = _untaken(given, taken, evidence) if given else _name(owner, name, taken, evidence)
                enumerations[frozenset(literals)] = _enumeration(title, literals, evidence)
            _typed_attribute(owner, name, facts, evidence).type = enumerations[frozenset(literals)]
    return list(dict.fromkeys([*declared, *enumerations.values()]))


def _declared(owners: Owners, taken: set[str], evidence: Evidence) -> list[uml.Element]:
    """The enumerations that the text names. Each types the attributes that have its name, or name it as their type."""
    declared = {
        key: _enumeration(
            _untaken(class_name(facts[0].text("enumeration"), evidence.lexicon), taken, evidence),
            _literals(facts),
            evidence,
        )
        for key, facts in grouped(evidence.facts("value"), lambda fact: fact.concept("enumeration")).items()
    }
    for owner, fact in owners.of_attributes() if declared else ():
        name = name_key(fact.anchor.text, evidence.lexicon)
        keys = [fact.concept("type")] if "type" in fact.slots else [f"{fact.concept('owner')} {name}", name]
        if enumeration := next(filter(None, map(declared.get, keys)), None):
            _typed_attribute(owner, member_name(fact.anchor.text), [fact], evidence).type = enumeration
    return list(declared.values())


def _literals(facts: list[Fact]) -> dict[str, list[Fact]]:
    literals = grouped(facts, lambda fact: _literal_name(fact.anchor.text))
    return {same[0]: literals[same[0]] for same in grouped(literals, str.lower).values()}


def _value_lists(owners: Owners, evidence: Evidence) -> list[_Values]:
    """Each value joins the list of the earlier value that it stands beside, repeats or is linked to."""
    lists: list[_Values] = []
    list_of: dict[int | str | None, _Values] = {}
    previous: Fact | None = None
    stated, learned = (
        [found for found in owners.owned("literal") if found[1].stated == flag] for flag in (True, False)
    )
    for found in grouped(stated, lambda one: (one[0], one[1].concept("attribute") or one[1].sentence)).values():
        lists.append(_Values([fact for _, fact in found], [found[0][0]]))
    for owner, fact in learned:
        mention, spelling = fact.anchor.mention, f"{owner.name}.{fact.anchor.text.lower()}"
        scored = [] if mention is None else evidence.tagged.odds(mention, "sibling")
        odds, sibling = max(((odds, target) for target, odds in scored if target in list_of), default=(0, None))
        if previous and _in_one_list(previous, fact):
            values = list_of[previous.anchor.mention]
        elif not (values := list_of.get(sibling if odds > SIBLINGS else spelling)):  # type: ignore[assignment]
            lists.append(values := _Values([], []))
        values.facts.append(fact)
        values.owners.append(owner)
        list_of[mention] = list_of[spelling] = values
        previous = fact
    return lists


def _in_one_list(left: Fact, right: Fact) -> bool:
    same_attribute = left.text("attribute") == right.text("attribute") or not (
        left.text("attribute") and right.text("attribute")
    )
    return same_attribute and left.sentence == right.sentence and right.anchor.first - left.anchor.last <= NEAR


def _attribute_name(facts: list[Fact], evidence: Evidence) -> str:
    if named := Counter(fact.text("attribute") for fact in facts if fact.text("attribute")):
        return lower_camel(noun_words(named.most_common(1)[0][0], evidence.lexicon))
    values, endings = [fact.anchor.text.lower() for fact in facts], tuple(evidence.lexicon["state_endings"])
    states = any(value.endswith(endings) or value in evidence.lexicon["states"] for value in values)
    return evidence.default("state attribute" if states else "kind attribute")


def _literal_name(phrase: str) -> str:
    return (
        phrase
        if len(words_of(phrase)) == 1 and len(phrase) <= 4 and not phrase.istitle()
        else (phrase if len(phrase) == 1 else member_name(phrase))
    )


def _name(owner: uml.Element, attribute: str, taken: set[str], evidence: Evidence) -> str:
    """After the attribute, with the owner's name in front where that alone would be vague or taken."""
    name = upper_camel([attribute])
    if name in taken or attribute in evidence.lexicon["vague_attributes"]:
        name = owner.name + name
    return _untaken(name, taken, evidence)


def _untaken(name: str, taken: set[str], evidence: Evidence) -> str:
    while name in taken:
        name += upper_camel([evidence.default("kind attribute")])
    taken.add(name)
    return name


def _enumeration(name: str, literals: dict[str, list[Fact]], evidence: Evidence) -> uml.Element:
    enumeration = uml.Enumeration(name=name)
    for literal, facts in literals.items():
        traces = evidence.traces(facts, surest(facts).confidence)
        enumeration.ownedLiteral.append(uml.EnumerationLiteral(name=literal, traces=traces))
    firsts = [facts[0] for facts in literals.values()]
    enumeration.traces.extend(evidence.traces(firsts, sum(fact.confidence for fact in firsts) / len(firsts)))
    return enumeration


def _typed_attribute(owner: uml.Element, name: str, facts: list[Fact], evidence: Evidence) -> uml.Element:
    key = attribute_key(name, owner, evidence)
    for attribute in owner.ownedAttribute:
        if attribute_key(attribute.name, owner, evidence) == key:
            return attribute
    attribute = uml.Property(name=name, traces=evidence.traces(facts[:1], surest(facts).confidence))
    owner.ownedAttribute.append(attribute)
    return attribute
