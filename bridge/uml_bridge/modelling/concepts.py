"""Decides which concepts are classes, from everything that the whole text says about each."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from uml_bridge import uml
from uml_bridge.english.inflection import infinitive, parts_of_speech
from uml_bridge.english.names import listed_keys, name_key, noun_words, upper_camel
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.modelling.concept_features import concept_features, occurrences
from uml_bridge.modelling.evidence import Evidence, NearMiss, grouped
from uml_bridge.tagging.selector import Features

SOME_USE, TWO_USES = 0.4, 1.0  # as the logarithms that the features are
SHORT_TEXT = 80  # words; from twice as many, the selector alone decides

Classes = dict[str, uml.Element]  # by concept key


@dataclass(frozen=True)
class Concept:
    key: str
    facts: list[Fact]
    features: Features
    forced: bool


def select_classes(evidence: Evidence, most: int) -> tuple[Classes, list[NearMiss]]:
    """At most `most` classes, besides those that a user's rule or list insists on."""
    concepts = _candidates(evidence)
    chance = {concept.key: _chance(concept, evidence) for concept in concepts}
    likely = [
        concept for concept in concepts if chance[concept.key] >= evidence.threshold("class") and not concept.forced
    ]
    ranked = sorted(likely, key=lambda concept: -chance[concept.key] * _weight(concept))
    kept = {concept.key for concept in ranked[:most]}
    classes, misses = {}, []
    for concept in concepts:
        name = _name(concept, evidence)
        if concept.forced or concept.key in kept:
            classes[concept.key] = uml.Class(name=name, traces=evidence.traces(concept.facts, chance[concept.key]))
        else:
            misses.append(NearMiss(name, chance[concept.key], concept.facts))
    if len(likely) > most:
        evidence.warnings.append(
            f"The model has the {len(classes)} most central classes and leaves out {len(likely) - most}. "
            "--detail full keeps all."
        )
    return classes, misses


def drop_isolated(classes: Classes, associations: list[uml.Element], evidence: Evidence) -> list[NearMiss]:
    """In a text that relates its classes, a name without attribute, link or family is only a candidate."""
    if not associations or len(evidence.tagged.text.words) < SHORT_TEXT:
        return []
    linked = {end.type for link in (*associations, *classes.values()) for end in getattr(link, "memberEnd", ())}
    linked.update(end for child in classes.values() for link in child.generalization for end in (child, link.general))
    facts = grouped(evidence.facts("class"), lambda fact: fact.concept("name"))
    misses = []
    for key, found in list(classes.items()):
        is_bare = not (found in linked or found.ownedAttribute or isinstance(found, uml.AssociationClass))
        if is_bare and (chance := found.traces[0].confidence) < 1:
            misses.append(NearMiss(classes.pop(key).name, chance, facts[key]))
    return misses


def _chance(concept: Concept, evidence: Evidence) -> float:
    """The selector looks for repetition and uses, which neither a short text nor a labelled mention needs."""
    if concept.forced:
        return 1.0
    mean = concept.features["mean"]
    brevity = min(max(2 - len(evidence.tagged.text.words) / SHORT_TEXT, 0), 1)
    return max(evidence.weigh("class", concept.features, concept.facts), mean * brevity, float(mean == 1))


def _weight(concept: Concept) -> float:
    return sum(concept.features[name] for name in ("mentions", "attributes", "associations", "family"))


def _candidates(evidence: Evidence) -> list[Concept]:
    always, never = (listed_keys(name, evidence.lexicon) for name in ("always_classes", "never_classes"))
    spelt_out = _spelt_out(evidence)
    facts = grouped(
        (fact for fact in evidence.facts("class") if fact.concept("name")), lambda fact: fact.concept("name")
    )
    places = occurrences({*facts, *spelt_out, *always}, evidence)
    untagged = {key: [_listed_fact(key, *at, evidence) for at in places[key]] for key in sorted(always)}
    for more in (spelt_out, untagged):
        facts.update({key: found for key, found in more.items() if found and key not in facts})
    features, forced = concept_features(facts, places, evidence), always | spelt_out.keys()
    return [
        Concept(key, found, features[key], key in forced)
        for key, found in facts.items()
        if key in always or not (key in never or _needs_more(key, features[key], evidence))
    ]


def _needs_more(key: str, uses: Features, evidence: Evidence) -> bool:
    """Those who run the system, and verb forms ("selecting"), are classes only where something is kept of them."""
    is_operator = key.rpartition(" ")[2] in evidence.lexicon["operators"]
    is_verb_form = parts_of_speech(key) and "NOUN" not in parts_of_speech(key) and infinitive(key) != key
    has_little = uses["attributes"] + uses["family"] < SOME_USE
    return has_little and (is_operator or (bool(is_verb_form) and uses["associations"] < TWO_USES))


def _listed_fact(key: str, first: int, last: int, evidence: Evidence) -> Fact:
    text = evidence.tagged.text
    phrase = Phrase(first, last, text.span(first, last), concept=key)
    return Fact("class", {"name": phrase}, "always_classes", 1, text.words[last].sentence)


def _spelt_out(evidence: Evidence) -> dict[str, list[Fact]]:
    """The classes that a rule names outright, not through the tagger's mentions."""
    slots = {
        "class": ("name",),
        "attribute": ("owner",),
        "operation": ("owner",),
        "literal": ("owner",),
        "generalization": ("child", "parent"),
        "association": ("from", "to"),
    }
    found = defaultdict(list)
    for kind, names in slots.items():
        for fact in evidence.facts(kind):
            for phrase in (fact.slots[name] for name in names):
                if phrase.kind == "word" or (kind == "class" and fact.declared):
                    found[phrase.concept].append(
                        Fact("class", {"name": phrase}, fact.rule, fact.confidence, fact.sentence)
                    )
    return found


def _name(concept: Concept, evidence: Evidence) -> str:
    """Spelt as the text most often spells it, so that "RFID tag" keeps its capitals; shouting does not."""
    spellings = Counter(
        upper_camel(noun_words(fact.anchor.text, evidence.lexicon))
        for fact in concept.facts
        if name_key(fact.anchor.text, evidence.lexicon) == concept.key
    )
    plain = upper_camel(concept.key.split())
    name = spellings.most_common(1)[0][0] if spellings else plain
    return plain if name.isupper() and len(name) > 4 else name
