"""What the whole text says for and against each concept being a class, as numbers for the selector."""

from collections import defaultdict
from math import log1p

from uml_bridge.english.inflection import is_plural
from uml_bridge.english.names import name_key
from uml_bridge.matching.facts import Fact
from uml_bridge.modelling.evidence import Evidence, grouped
from uml_bridge.tagging.scheme import KINDS
from uml_bridge.tagging.selector import Features

Places = dict[str, list[tuple[int, int]]]

_USES = {
    "attributes": (("attribute", "owner"), ("literal", "owner")),
    "operations": (("operation", "owner"),),
    "associations": (("association", "from"), ("association", "to")),
    "family": (("generalization", "child"), ("generalization", "parent")),
}


def concept_features(facts: dict[str, list[Fact]], places: Places, evidence: Evidence) -> dict[str, Features]:
    uses = _uses(evidence)
    # The "booking" of "booking date" says nothing against a class Booking.
    modifiers = {at for mention in evidence.tagged.mentions for at in range(mention.first, mention.last)}
    places = {key: [place for place in places[key] if place[1] not in modifiers] for key in facts}
    return {
        key: {**_of_mentions(found, places[key], evidence), **_of_grammar(places[key], evidence), **uses[key]}
        for key, found in facts.items()
    }


def _of_grammar(places: list[tuple[int, int]], evidence: Evidence) -> Features:
    """A class has many instances, so it comes in the plural; a thing of which there is just one has "the"."""
    words, lexicon = evidence.tagged.text.words, evidence.lexicon
    definite = sum(words[first - 1].text.lower() in lexicon["definite"] for first, _ in places if first)
    return {
        "definite": definite / (len(places) + 1),
        "plural": float(any(is_plural(words[last].text, lexicon) for _, last in places)),
    }


def occurrences(keys: set[str], evidence: Evidence) -> Places:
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


def _of_mentions(facts: list[Fact], places: list[tuple[int, int]], evidence: Evidence) -> Features:
    lexicon = evidence.lexicon
    named = [fact.anchor for fact in facts if name_key(fact.anchor.text, lexicon) not in lexicon["pronouns"]]
    as_roles = [phrase.confidence for phrase in named if phrase.text.lower().endswith(f" {phrase.concept}")]
    sure = [phrase.confidence for phrase in named if phrase.kind != "role"] or as_roles or [0.0]
    everywhere = evidence.tagged.kinds[[last for _, last in places] or [facts[0].anchor.last]].mean(0)
    return {
        "surest": max(sure),
        "mean": sum(sure) / len(sure),
        "mentions": log1p(sum(sure)),
        "once": float(len(named) <= 1),
        "class_everywhere": float(everywhere[KINDS.index("class")]),
        "attribute_everywhere": float(everywhere[KINDS.index("attribute")]),
    }


def _uses(evidence: Evidence) -> dict[str, Features]:
    totals: dict[str, Features] = defaultdict(lambda: dict.fromkeys(_USES, 0.0))
    for feature, slots in _USES.items():
        for kind, slot in slots:
            for fact in evidence.facts(kind):
                totals[fact.concept(slot)][feature] += fact.confidence * (kind != "association" or "name" in fact.slots)
    for features in totals.values():
        features.update({name: log1p(total) for name, total in features.items()})
    return totals
