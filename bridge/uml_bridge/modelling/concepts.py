"""Decides which concepts are classes, from everything that the whole text says about each."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import log1p

from uml_bridge import uml
from uml_bridge.english.names import name_key, noun_words, upper_camel
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.modelling.evidence import Evidence, NearMiss, grouped
from uml_bridge.tagging.scheme import KINDS
from uml_bridge.tagging.selector import Features

Classes = dict[str, uml.Element]  # by concept key

_CLASS, _ATTRIBUTE, _SYSTEM = (KINDS.index(kind) for kind in ("class", "attribute", "system"))


@dataclass(frozen=True)
class Concept:
    key: str
    facts: list[Fact]
    features: Features
    forced: bool


def select_classes(evidence: Evidence, most: int) -> tuple[Classes, list[NearMiss]]:
    """At most `most` classes, besides those that a user's rule or list insists on."""
    concepts = _candidates(evidence)
    chance = {
        concept.key: 1.0 if concept.forced else evidence.weigh("class", concept.features, concept.facts)
        for concept in concepts
    }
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
            f"The text suggests {len(likely)} classes; the model has the {most} most central ones."
        )
    return classes, sorted(misses, key=lambda miss: -miss.confidence)


def _weight(concept: Concept) -> float:
    return sum(concept.features[name] for name in ("mentions", "attributes", "associations", "family"))


def _candidates(evidence: Evidence) -> list[Concept]:
    always, never = (_listed(name, evidence) for name in ("always_classes", "never_classes"))
    spelt_out = _spelt_out(evidence)
    facts = grouped(evidence.facts("class"), lambda fact: fact.concept("name"))
    places = _occurrences({*facts, *spelt_out, *always}, evidence)
    untagged = {key: [_listed_fact(key, *at, evidence) for at in places[key]] for key in sorted(always)}
    for more in (spelt_out, untagged):
        facts.update({key: found for key, found in more.items() if found and key not in facts})
    uses, forced = _uses(evidence), always | spelt_out.keys()
    return [
        Concept(key, found, {**_mention_features(found, places[key], evidence), **uses[key]}, key in forced)
        for key, found in facts.items()
        if key and (key not in never or key in always)
    ]


def _listed(word_list: str, evidence: Evidence) -> set[str]:
    return {name_key(name, evidence.lexicon) for name in evidence.lexicon[word_list]}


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


def _occurrences(keys: set[str], evidence: Evidence) -> dict[str, list[tuple[int, int]]]:
    """The first and last word of each place where a name stands in the text, tagged or not."""
    keyed = enumerate(name_key(word.text, evidence.lexicon) for word in evidence.tagged.text.words)
    parts = [(at, part) for at, key in keyed for part in key.split()]  # a hyphen has none, and "OrderLine" two
    by_last = grouped((key.split() for key in keys if key), lambda name: name[-1])
    lengths = {last: {len(name) for name in names} for last, names in by_last.items()}
    places = defaultdict(list)
    for end, (last, part) in enumerate(parts, 1):
        for run in (parts[end - length : end] for length in lengths.get(part, ()) if length <= end):
            places[" ".join(part for _, part in run)].append((run[0][0], last))
    return places


def _mention_features(facts: list[Fact], places: list[tuple[int, int]], evidence: Evidence) -> Features:
    named = [
        fact.anchor
        for fact in facts
        if name_key(fact.anchor.text, evidence.lexicon) not in evidence.lexicon["pronouns"]
    ]
    sure = [phrase.confidence * (phrase.kind != "role") for phrase in named] or [0.0]
    everywhere = evidence.tagged.kinds[[last for _, last in places] or [facts[0].anchor.last]].mean(0)
    return {
        "surest": max(sure),
        "mean": sum(sure) / len(sure),
        "mentions": log1p(sum(sure)),
        "once": float(len(named) <= 1),
        "class_everywhere": float(everywhere[_CLASS]),
        "attribute_everywhere": float(everywhere[_ATTRIBUTE]),
        "system_everywhere": float(everywhere[_SYSTEM]),
    }


def _uses(evidence: Evidence) -> dict[str, Features]:
    roles = {
        "attributes": (("attribute", "owner"), ("literal", "owner")),
        "operations": (("operation", "owner"),),
        "associations": (("association", "from"), ("association", "to")),
        "family": (("generalization", "child"), ("generalization", "parent")),
    }
    totals: dict[str, dict[str, float]] = defaultdict(lambda: dict.fromkeys(roles, 0.0))
    for feature, places in roles.items():
        for kind, slot in places:
            for fact in evidence.facts(kind):
                totals[fact.concept(slot)][feature] += fact.confidence * (kind != "association" or "name" in fact.slots)
    for features in totals.values():
        features.update({name: log1p(total) for name, total in features.items()})
    return totals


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
