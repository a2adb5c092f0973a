"""Builds the associations between the pairs of classes that were found to be associated."""

import msgspec

from uml_bridge import uml
from uml_bridge.english.names import lower_camel, member_name, noun_words, words_of
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.association_pairs import ClassPair
from uml_bridge.modelling.concepts import Classes
from uml_bridge.modelling.ends import Side, end_estimate, guessed_bounds, stated_bounds, whole_kind
from uml_bridge.modelling.evidence import Evidence, ends_of, surest
from uml_bridge.modelling.stated_links import is_reversed, same_links
from uml_bridge.modelling.verbs import verb_key, verb_name
from uml_bridge.uml.constraints import allows_composition


class Statement(msgspec.Struct):
    """The facts that state one association. The first gives its name and its direction."""

    facts: list[Fact]
    chance: float
    is_alone: bool = True  # the only association between its classes


def statements_of(pair: ClassPair, evidence: Evidence) -> list[Statement]:
    """Sentences about one pair combine, but two roles are two associations."""
    if stated := [fact for fact in (*pair.named, *pair.unnamed) if fact.stated]:
        return _stated_links(stated, pair, evidence)
    best = surest(pair.named or pair.unnamed)
    if not (pair.named or best.declared):
        return [Statement([best], pair.chance)]
    facts = [fact for fact in pair.named if fact.confidence >= min(best.confidence, thresholds.SECOND_ASSOCIATION)]
    facts += [fact for fact in pair.unnamed if fact.declared]
    _warn_if_denied(facts, evidence)
    by_role = grouped(facts, lambda fact: _role_key(fact, evidence))
    if "" in by_role and len(by_role) > 1:
        for fact in by_role.pop(""):
            by_role.setdefault(_same_as(fact, by_role, evidence), []).append(fact)
    return [
        Statement(sorted(found, key=lambda fact: _reads_badly(fact, evidence)), pair.chance, len(by_role) == 1)
        for found in by_role.values()
    ]


def _stated_links(stated: list[Fact], pair: ClassPair, evidence: Evidence) -> list[Statement]:
    """What the tagger finds in other sentences joins a stated link, unless it has a role of its own."""
    stated = sorted(stated, key=lambda fact: (fact.sentence, fact.slots["to"].first))
    links = same_links(stated, evidence.lexicon, is_plain=evidence.is_plain)
    others = [*pair.named, *(fact for fact in pair.unnamed if fact.declared)]
    by_role = {_role_key(link[0], evidence): link for link in reversed(links)}
    for fact in (fact for fact in others if not fact.stated and fact.confidence >= thresholds.SECOND_ASSOCIATION):
        if (role := _role_key(fact, evidence)) and role not in by_role:
            links.append(by_role.setdefault(role, []))
        by_role.get(role or _same_as(fact, by_role, evidence), links[0]).append(fact)
    _warn_if_denied(stated, evidence)
    ordered = (sorted(link, key=lambda fact: (not fact.stated, not fact.text("name"))) for link in links)
    return [Statement(link, pair.chance, len(links) == 1) for link in ordered]


def _role_key(fact: Fact, evidence: Evidence) -> str:
    return _role(fact, "to", evidence) or _role(fact, "from", evidence)


def _same_as(fact: Fact, by_role: dict[str, list[Fact]], evidence: Evidence) -> str:
    """The role that a statement without one repeats; none if it states bounds of its own with another verb."""
    verb = verb_key(fact.text("name"), evidence.lexicon)
    for role, facts in by_role.items():
        if any(verb_key(other.text("name"), evidence.lexicon) == verb for other in facts):
            return role
    own = fact.confidence > 0.7 and any(fact.slots[slot].count for slot in ("from", "to"))
    return "" if own else next(iter(by_role))


def _reads_badly(fact: Fact, evidence: Evidence) -> tuple[bool, bool]:
    """An active verb makes the best name."""
    first = (words_of(fact.text("name").lower()) or [""])[0]
    return not first or first in evidence.lexicon["prepositions"], first in evidence.lexicon["be"]


def _role(fact: Fact, slot: str, evidence: Evidence) -> str:
    phrase = fact.slots.get("role" if slot == "to" else "from_role", fact.slots[slot])
    if phrase.kind != "role" and phrase is fact.slots[slot]:
        return ""
    words = noun_words(phrase.text, evidence.lexicon)
    return "" if " ".join(words).lower() in (fact.concept(slot), *evidence.lexicon["pronouns"]) else lower_camel(words)


def _warn_if_denied(facts: list[Fact], evidence: Evidence) -> None:
    for denial in evidence.denials.get(ends_of(facts[0]), ()):
        verb = verb_key(denial.text("name"), evidence.lexicon)
        stated = [fact for fact in facts if verb_key(fact.text("name"), evidence.lexicon) == verb]
        if stated and _is_unconditional(denial, evidence):
            evidence.contradiction(
                f"whether {denial.concept('from')} and {denial.concept('to')} are linked", stated[0], denial
            )
            return


def _is_unconditional(fact: Fact, evidence: Evidence) -> bool:
    words = words_of(evidence.tagged.text.sentences[fact.sentence].text.lower())
    return len(words) <= 12 and evidence.lexicon["conditions"].isdisjoint(words)


def association_of(statement: Statement, classes: Classes, evidence: Evidence) -> uml.Element:
    first = statement.facts[0]
    name = member_name(first.text("label")) or verb_name(first.text("name"), evidence.lexicon)
    association = uml.Association(name=name or None)
    association.traces.extend(evidence.traces(statement.facts, statement.chance))
    target, source = (_end(statement, slot, classes, evidence) for slot in ("to", "from"))
    if source.name == target.name:
        target.name = lower_camel([evidence.default("second end"), *words_of(target.name)])
    for whole, part, slot in ((source, target, "from"), (target, source, "to")):
        if (kind := whole_kind(_sides(statement.facts, first, slot, evidence), statement.is_alone, evidence)) != "none":
            _make_whole(whole, part, kind)
            break
    association.ownedEnd.extend([target, source])
    association.memberEnd.extend([target, source])
    return association


def _end(statement: Statement, slot: str, classes: Classes, evidence: Evidence) -> uml.Element:
    first = statement.facts[0]
    end_class, sides = classes[first.concept(slot)], _sides(statement.facts, first, slot, evidence)
    role = next(filter(None, (_role(fact, side, evidence) for fact, side in sides)), "")
    other = classes[first.concept("from" if slot == "to" else "to")]
    estimate = end_estimate("bounds", sides, statement.is_alone, evidence)
    stated = stated_bounds(sides, estimate, f"{end_class.name} for each {other.name}", evidence)
    bounds = stated or guessed_bounds(sides, estimate)
    return uml.Property(
        name=role or lower_camel(words_of(end_class.name)),
        type=end_class,
        lower=bounds.lower,
        upper=bounds.upper,
        isAssumed=stated is None,
        isOrdered=any(("ordered" if side == "to" else "from_ordered") in fact.slots for fact, side in sides),
    )


def _sides(facts: list[Fact], first: Fact, slot: str, evidence: Evidence) -> list[Side]:
    """In each fact, the slot that is the same end as `slot` in `first`."""
    return [
        (fact, "from" if (slot == "from") != is_reversed(fact, first, evidence.lexicon) else "to") for fact in facts
    ]


def _make_whole(whole: uml.Element, part: uml.Element, kind: str) -> None:
    """UML allows a part one composite owner, so a part that the text shares is only aggregated."""
    if kind == "composite" and whole.isAssumed and whole.upper != 1:
        whole.lower = whole.upper = 1
    part.aggregation = kind if allows_composition(whole.upper) else "shared"
