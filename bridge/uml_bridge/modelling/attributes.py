"""Attributes: their names, types and multiplicities, and their place in an inheritance tree."""

from uml_bridge import uml
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import lower_camel, name_key, noun_words, words_of
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.evidence import Evidence, surest
from uml_bridge.modelling.inheritance import ancestors, children_of
from uml_bridge.modelling.learned_names import learned_name
from uml_bridge.modelling.ownership import Owners
from uml_bridge.tagging.scheme import TYPES
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.constraints import namesakes
from uml_bridge.uml.hierarchy import reachable
from uml_bridge.uml.names import model_name_key
from uml_bridge.uml.queries import bounds

RESTATES = 1.0  # odds

Stated = dict[tuple[uml.Element, str], list[Fact]]  # by owner and name key


def add_attributes(owners: Owners, evidence: Evidence) -> None:
    for (owner, _), facts in _stated(owners, evidence).items():
        chance = max(owners.attribute_chance(fact) for fact in facts)
        if chance >= thresholds.ATTRIBUTE:
            owner.ownedAttribute.append(_attribute(facts, chance, evidence))


def _stated(owners: Owners, evidence: Evidence) -> Stated:
    """Mentions in other words join the attribute that they restate."""
    stated: Stated = {}
    key_of: dict[tuple[uml.Element, int], str] = {}
    for owner, fact in owners.of_attributes():
        if key := attribute_key(_wording(fact, evidence), owner, evidence):
            key = key if (owner, key) in stated or fact.stated else _restated(fact, owner, key_of, evidence) or key
            stated.setdefault((owner, key), []).append(fact)
            if fact.anchor.mention is not None:
                key_of[owner, fact.anchor.mention] = key
    return stated


def _wording(fact: Fact, evidence: Evidence) -> str:
    """The mention's words, or the noun that they ask for: "how many seats" is the number of seats."""
    if fact.stated:
        return fact.anchor.text
    lexicon = evidence.lexicon
    words, table = fact.anchor.text.split(), lexicon.tables["attribute_names"]
    for length in (2, 1):
        start, rest = " ".join(words[:length]).lower(), words[length:]
        said = [word for word in rest if word not in lexicon["pronouns"] and word not in lexicon["be"]]
        if said and f"{start} *" in table:
            return table[f"{start} *"].replace("*", table.get(" ".join(said), " ".join(said)))
        if start in table and (not said or length == 2):
            return table[start]
    return (None if fact.declared else learned_name("attribute", fact.anchor.text)) or fact.anchor.text


def attribute_key(phrase: str, owner: uml.Element, evidence: Evidence) -> str:
    """The same for "order number", "number" and "numbers" in an Order; word order and "of" do not matter."""
    lexicon = evidence.lexicon
    words = [word for word in name_key(phrase, lexicon).split() if word not in lexicon["after_head"]]
    own = {word.lower() for word in words_of(owner.name)}
    return " ".join(sorted([word for word in words if word not in own] or words))


def _restated(
    fact: Fact, owner: uml.Element, key_of: dict[tuple[uml.Element, int], str], evidence: Evidence
) -> str | None:
    """The earlier attribute that this mention names again in other words."""
    scored = [] if fact.anchor.mention is None else evidence.tagged.odds(fact.anchor.mention, "restates")
    earlier = [
        (odds, key_of[owner, target]) for target, odds in scored if odds > RESTATES and (owner, target) in key_of
    ]
    return max(earlier)[1] if earlier else None


def _attribute(facts: list[Fact], chance: float, evidence: Evidence) -> uml.Element:
    facts = sorted(facts, key=lambda fact: not fact.stated)
    named = next(fact for fact in facts if fact.anchor.confidence >= surest(facts).anchor.confidence / 2)
    counts = (fact.slots.get("count", fact.anchor).count for fact in facts)
    stated = next(filter(None, counts), None)
    count = stated or next((fact.slots["guess"].count for fact in facts if "guess" in fact.slots), None)
    name = _name(named, evidence, several=bool(count and count.is_many))
    attribute = uml.Property(
        name=name, type=uml.library_type(_type(facts, evidence)), traces=evidence.traces(facts, chance)
    )
    if count:
        attribute.lower, attribute.upper = count.lower, count.upper
        attribute.isAssumed = stated is None
    attribute.isOrdered = any("ordered" in fact.slots for fact in facts)
    return attribute


def _name(fact: Fact, evidence: Evidence, *, several: bool) -> str:
    """ "Their names" is one name each, but the "opening hours" of a shop stay plural."""
    lexicon, owner, words = evidence.lexicon, fact.text("owner").lower(), words_of(_wording(fact, evidence))
    if not fact.stated:
        words = [word for word in words if word not in lexicon["articles"] | lexicon["possessives"]] or words
    one_owner = name_key(owner, lexicon) == owner and owner not in lexicon["plural_pronouns"]
    as_written = several or one_owner or "type" in fact.slots or words[-1].lower() in lexicon["units"]
    return lower_camel(words if as_written else noun_words(" ".join(words), lexicon))


def _type(facts: list[Fact], evidence: Evidence) -> str:
    for fact in facts:
        if given := fact.text("type"):
            return stated_type(given, evidence.lexicon) or TYPES[0]
    wording = _wording(facts[0], evidence)
    mentions = [fact.anchor.mention for fact in facts if fact.anchor.mention is not None]
    if not mentions:
        return usual_type(wording, evidence.lexicon)
    listed = _listed_type(wording, evidence.lexicon, "types")
    estimate = evidence.tagged.types[mentions].mean(0)
    return TYPES[int(estimate.argmax())] if listed is None or estimate.max() > 0.97 else listed


def usual_type(name: str, lexicon: Lexicon) -> str:
    """For an attribute whose type the tagger has not estimated."""
    return _listed_type(name, lexicon, "types") or _listed_type(name, lexicon, "likely_types") or TYPES[0]


def _listed_type(name: str, lexicon: Lexicon, table: str) -> str | None:
    words, types = name_key(name, lexicon).split(), lexicon.tables[table]
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((str(types[key]) for key in [" ".join(words[:2]), *endings] if key in types), None)


def stated_type(words: str, lexicon: Lexicon) -> str:
    """Which of TYPES the words name, if any."""
    return words if words in TYPES else lexicon.tables["type_words"].get(words.lower(), "")


def settle_inheritance(classes: Classes, *, lift: bool = True) -> None:
    """What all subclasses have moves up to their parent, and no class repeats what it inherits."""
    families = children_of(classes) if lift else {}
    for parent in sorted(families, key=lambda parent: -len(ancestors(parent))):
        _lift_shared(parent, families[parent])
    taken = {_key(attribute) for owner in classes.values() for attribute in owner.ownedAttribute}
    for owner in sorted(classes.values(), key=lambda owner: len(ancestors(owner))):
        _drop_inherited(owner, taken)


def signature(attribute: uml.Element) -> tuple[str, str, Bounds]:
    """Attributes that agree in this can become one."""
    return attribute.name, attribute.type.name, bounds(attribute)


def _lift_shared(parent: uml.Element, children: list[uml.Element]) -> None:
    alike = grouped((attribute for child in children for attribute in child.ownedAttribute), signature)
    for first, *others in alike.values():
        if 0 < len(others) == len(children) - 1 and all(own.name != first.name for own in parent.ownedAttribute):
            parent.ownedAttribute.append(first)


def _parents(child: uml.Element) -> list[uml.Element]:
    """A class inherits nothing from the interfaces that it realizes."""
    return [link.general for link in child.generalization]


def _drop_inherited(owner: uml.Element, taken: set[str]) -> None:
    holders = reversed(reachable(owner, _parents))
    for first, attribute in namesakes([one for holder in holders for one in holder.ownedAttribute], _key):
        if (holder := attribute.eContainer()) is owner:
            first.traces.extend(list(attribute.traces))
            owner.ownedAttribute.remove(attribute)
        else:  # two parents have it, which UML forbids their child to inherit
            while _key(attribute) in taken:
                attribute.name = lower_camel([*words_of(holder.name), *words_of(attribute.name)])
            taken.add(_key(attribute))


def _key(attribute: uml.Element) -> str:
    return model_name_key(attribute.name)
