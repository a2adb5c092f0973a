"""Chooses the classes among the text's concepts, and names them."""

from collections import Counter, defaultdict

from uml_bridge import uml
from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.english.names import listed_keys, name_key, noun_words, upper_camel
from uml_bridge.english.occurrences import occurrences
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import CLASS_SLOTS, Fact, Phrase
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.evidence import Evidence, NearMiss
from uml_bridge.modelling.verbs import is_verb_form, verb_noun

Classes = dict[str, uml.Element]  # by concept key


def select_classes(evidence: Evidence) -> tuple[Classes, list[NearMiss]]:
    always, never = (listed_keys(name, evidence.lexicon) for name in ("always_classes", "never_classes"))
    spelt_out = _spelt_out(evidence)
    evidence.forced_classes.update(always, spelt_out)
    mentioned = grouped(evidence.facts("class"), lambda fact: fact.concept("name"))
    interfaces = _interfaces(evidence)
    classes, misses = {}, []
    for key, facts in (mentioned | _listed(always, evidence) | spelt_out | mentioned).items():
        if key and (key in always or key not in never):
            is_labelled = all(fact.anchor.confidence == 1 for fact in facts) and facts[0].anchor.kind == "class"
            is_given = key in evidence.forced_classes or key in evidence.stated_classes
            chance = 1.0 if is_labelled or is_given else evidence.verdicts.of_node("kept", ConceptNode("class", key))
            noun = verb_noun(key, evidence.lexicon) if not is_given and is_verb_form(key) else ""
            name = _name(noun if noun and noun not in mentioned else key, facts, evidence)
            if chance >= thresholds.CLASS:
                kind = uml.Interface if key in interfaces else uml.Class
                classes[key] = kind(name=name, traces=evidence.traces(facts, chance))
            else:
                misses.append(NearMiss(name, chance, facts))
    return classes, misses


def _interfaces(evidence: Evidence) -> set[str]:
    """What is implemented is an interface, unless the text calls it an abstract class. So is an interface's parent."""
    declared, abstract = ({fact.concept("name") for fact in evidence.facts(kind)} for kind in ("interface", "abstract"))
    found = declared | ({fact.concept("parent") for fact in evidence.facts("realization")} - abstract)
    extended = (fact for fact in evidence.facts("generalization") if fact.stated and fact.concept("child") in found)
    return found | {fact.concept("parent") for fact in extended}


def _listed(keys: frozenset[str], evidence: Evidence) -> dict[str, list[Fact]]:
    """A fact for each place where the text has one of these names, whether the tagger marked it or not."""
    text = evidence.tagged.text
    places = occurrences(set(keys), text, evidence.lexicon) if keys else {}

    def fact(key: str, first: int, last: int) -> Fact:
        phrase = Phrase(first, last, text.span(first, last), concept=key)
        return Fact("class", {"name": phrase}, "always_classes", 1, text.words[last].sentence)

    return {key: [fact(key, *place) for place in places[key]] for key in sorted(keys & places.keys())}


def _spelt_out(evidence: Evidence) -> dict[str, list[Fact]]:
    """The classes that a rule names outright, not through the tagger's mentions."""
    found = defaultdict(list)
    for kind, names in CLASS_SLOTS.items():
        for fact in (fact for fact in evidence.facts(kind) if not fact.stated and kind != "abstract"):
            for phrase in (fact.slots[name] for name in names if name != "class"):
                if phrase.kind == "word" or (kind == "class" and fact.declared):
                    named = Fact("class", {"name": phrase}, fact.rule, fact.confidence, fact.sentence)
                    found[phrase.concept].append(named)
    return dict(found)


def _name(key: str, facts: list[Fact], evidence: Evidence) -> str:
    """The text's commonest spelling, so that "RFID tag" keeps its capitals. A word in all capitals does not."""
    spellings = Counter(
        upper_camel(noun_words(fact.anchor.text, evidence.lexicon))
        for fact in facts
        if name_key(fact.anchor.text, evidence.lexicon) == key
    )
    plain = upper_camel(key.split())
    name = spellings.most_common(1)[0][0] if spellings else plain
    return plain if name.isupper() and len(name) > 4 else name
