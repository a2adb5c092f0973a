"""Decides, over the whole text, whether what a class "has" is an attribute or a class, and how many it has."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from uml_bridge.english.inflection import is_plural
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import words_of
from uml_bridge.matching.counting import counted
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.matching.word_classes import classes_of, is_value_noun
from uml_bridge.modelling.attributes import stated_type
from uml_bridge.tagging.scheme import KINDS
from uml_bridge.tagging.tagged import Tagged

# How much likelier a class than an attribute the tagger must find a noun, by what else its sentence lists.
AMONG_VALUES, ALONE, AMONG_CLASSES = 0.8, 0.0, -1.0
CLEARLY = 0.1  # the lead that one kind needs over the other, where the wording leans to the other

_RENAMED = {"owner": "from", "name": "to", "verb": "name", "count": "to_count", "guess": "to_guess"}


class Features:
    def __init__(
        self, facts: list[Fact], is_class: Callable[[str], bool], tagged: Tagged, lexicon: Lexicon, *, is_plain: bool
    ) -> None:
        self._is_class, self._tagged, self._lexicon, self._is_plain = is_class, tagged, lexicon, is_plain
        self._enumerations = {fact.concept("enumeration") for fact in facts if "enumeration" in fact.slots}
        self._valued = {(fact.concept("owner"), fact.concept("attribute")) for fact in facts if fact.kind == "literal"}
        self._subjects = {fact.concept(slot) for fact in facts for slot in ("owner", "from", "child", "parent")}
        self._players = {fact.concept("name"): fact.slots["class"] for fact in facts if fact.kind == "role"}
        of_all = {
            fact.sentence: fact.slots["class"]
            for fact in facts
            if fact.kind == "role" and self._is_plural(fact.slots["class"])
        }
        for fact in (fact for fact in facts if fact.kind in ("association", "feature")):
            if fact.kind == "feature" and fact.sentence in of_all and not self._is_value(fact.anchor):
                self._players.setdefault(fact.concept("name"), of_all[fact.sentence])
            for role, player in (("role", "to" if "to" in fact.slots else "name"), ("from_role", "from")):
                if role in fact.slots and not is_class(fact.concept(role)):
                    self._players.setdefault(fact.concept(role), fact.slots[player])

    def resolved(self, facts: list[Fact]) -> list[Fact]:
        """One sentence's facts, with none but the kinds that the model is built from."""
        names = [fact.slots["name"] for fact in facts if fact.kind == "feature"]
        bar = (
            AMONG_VALUES
            if any(map(self._is_value, names))
            else AMONG_CLASSES
            if self._is_plain and any(map(self._is_plural, names))
            else ALONE
        )
        heads = Counter(key.rpartition(" ")[2] for key in {name.concept for name in names if self._may_be_role(name)})
        shared = {head for head, uses in heads.items() if uses > 1}
        return [self._counted(one) for fact in facts for one in self._resolved(fact, shared, bar)]

    def is_likely_attribute(self, name: Phrase) -> bool:
        return self._is_value(name) or self._chance("attribute", name) > self._chance("class", name) + CLEARLY

    def _resolved(self, fact: Fact, shared: set[str], bar: float) -> Iterator[Fact]:
        if fact.kind == "feature":
            fact = self._feature(fact, shared, bar)
        if fact.kind == "association" and fact.concept("whole") == fact.concept("to"):
            fact = replace(fact, slots={**fact.slots, "from": fact.slots["to"], "to": fact.slots["from"]})
        if fact.kind == "association":
            yield self._with_role(fact, shared)
        elif fact.kind == "role":
            if fact.concept("name") in self._subjects:
                slots = {"child": fact.slots["name"], "parent": fact.slots["class"]}
                yield replace(fact, kind="generalization", slots=slots)
        elif fact.kind != "actor":
            yield fact
        if fact.kind in ("operation", "parameter") and self._names_class(fact):
            yield replace(fact, kind="class", slots={"name": fact.slots["type"]})

    def _feature(self, fact: Fact, shared: set[str], bar: float) -> Fact:
        if not self._is_link(fact, shared, bar):
            return replace(fact, kind="attribute")
        name = fact.slots["name"]
        slots = {_RENAMED.get(slot, slot): phrase for slot, phrase in fact.slots.items()}
        possession = self._lexicon.tables["defaults"]["possession"]
        if fact.text("verb") in ("", possession):
            slots["name"] = Phrase(name.first, name.first, possession)
        if "type" in slots:
            slots |= {"role": name, "to": slots.pop("type")}
        return replace(fact, kind="association", slots=slots)

    def _is_link(self, fact: Fact, shared: set[str], bar: float) -> bool:
        name, moods = fact.slots["name"], fact.text("mood").split()
        if "type" in fact.slots:
            return self._names_class(fact)
        if (fact.concept("owner"), name.concept) in self._valued or name.concept in self._enumerations:
            return False
        if "role" in fact.slots or self._is_class(name.concept) or name.concept in self._players:
            return True
        if "kind" in fact.slots and ("count" in fact.slots or self._is_plural(name)):
            return True
        if "count" in fact.slots and self._is_plural(name) and name.text[0].isupper():  # spelt as a class
            return True
        if "acted" in moods:  # "supplies a number", but "teaches a subject"
            return self._chance("class", name) > self._chance("attribute", name) + CLEARLY
        if self._player(name, shared) and "field" not in moods:
            return True
        if self._is_value(name) or ("denied" in moods and "count" not in fact.slots):
            return False
        if "kind" in fact.slots:
            return True
        if "field" in moods:
            return "count" in fact.slots or (self._is_plural(name) and self._chance("class", name) > AMONG_VALUES)
        if self._is_plain and ("count" in fact.slots or self._is_plural(name)):
            return True
        return self._chance("class", name) - self._chance("attribute", name) >= bar

    def _names_class(self, fact: Fact) -> bool:
        """Whether its type is a class."""
        text, key = fact.text("type"), fact.concept("type")
        if not text or stated_type(text, self._lexicon) or key in self._enumerations:
            return False
        return self._is_class(key) or text[0].isupper() or self._is_plural(fact.slots["type"])

    def _with_role(self, fact: Fact, shared: set[str]) -> Fact:
        target = fact.slots["to"]
        if "role" in fact.slots or target.concept in self._subjects or not (player := self._player(target, shared)):
            return fact
        player = replace(target, text=player.text, concept=player.concept)
        return replace(fact, slots={**fact.slots, "to": player, "role": target})

    def _player(self, name: Phrase, shared: set[str]) -> Phrase | None:
        """The class of which `name` is a role: a "departure port" is a port, as is what the text calls one."""
        if name.concept in self._players:
            return self._players[name.concept]
        head = name.concept.rpartition(" ")[2]
        is_role = self._may_be_role(name) and (head in self._subjects or head in shared) and self._is_plain
        return replace(name, text=words_of(name.text)[-1], concept=head) if is_role else None

    def _may_be_role(self, name: Phrase) -> bool:
        first, *rest = name.text.split()
        if not rest or name.text.istitle() or (self._is_value(name) and self._head(name) not in self._subjects):
            return False
        return not self._is_plural(name) or "GERUND" in classes_of(first, self._lexicon)

    def _counted(self, fact: Fact) -> Fact:
        moods = set(fact.text("mood").split())
        if fact.kind not in ("association", "attribute"):
            return replace(fact, negated="denied" in moods)
        slots, prefix = dict(fact.slots), "to_" if fact.kind == "association" else ""
        noun = slots.get("role", slots["to"]) if prefix else slots["name"]
        given = slots.pop(f"{prefix}count", None)
        moods.update(["exactly"] if given and given.first < given.last else [])
        moods.update(["excess"] if given and given.text.split()[0].lower() in self._lexicon["excess"] else [])
        is_many = self._is_plural(noun) and self._is_plural(slots.get("type", noun))  # "notes: String" is one
        found = counted(given.count if given else None, moods, is_plural=is_many)
        if found.stated:
            slots[f"{prefix}count"] = replace(noun, count=found.stated)
        elif found.suggested and self._suggests(fact, noun):
            slots.setdefault(f"{prefix}guess", replace(noun, count=found.suggested))
        return replace(fact, slots=slots, negated=found.is_denied)

    def _suggests(self, fact: Fact, noun: Phrase) -> bool:
        """Whether the noun's number says how many there are for one owner: not so in "cars have colours"."""
        if fact.kind == "association":
            return self._is_plain and "name" in fact.slots
        if self._is_plural(noun):
            is_amount = words_of(noun.text)[-1].lower() in self._lexicon["units"] or "type" in fact.slots
            return not (is_amount or self._is_plural(fact.slots["owner"]) or self._is_anaphoric(fact))
        return not {"may", "can"}.isdisjoint(fact.text("mood").split())

    def _is_anaphoric(self, fact: Fact) -> bool:
        return self._tagged.text.words[fact.slots["owner"].first].text.lower() in self._lexicon["plural_pronouns"]

    def _is_value(self, name: Phrase) -> bool:
        return is_value_noun(self._head(name), self._lexicon) or self._head(name) in self._lexicon["prepositions"]

    def _is_plural(self, name: Phrase) -> bool:
        return is_plural(self._head(name), self._lexicon)

    def _head(self, name: Phrase) -> str:
        words = words_of(name.text) or [name.text]
        before = (words[at - 1] for at, word in enumerate(words) if at and word.lower() in self._lexicon["after_head"])
        return next(before, words[-1]).lower()

    def _chance(self, kind: str, name: Phrase) -> float:
        chances = self._tagged.kinds[name.last]
        return float(chances[KINDS.index(kind)] + (chances[KINDS.index("role")] if kind == "class" else 0))
