"""Joins what the grammar reads to what the tagger finds. A statement replaces its sentence's other facts."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.concepts.verdicts import Verdicts
from uml_bridge.documents.blocks import Block, Document
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import listed_keys, name_key
from uml_bridge.groups import grouped
from uml_bridge.matching.facts import CLASS_SLOTS, Fact, Phrase
from uml_bridge.matching.readings import readings_of
from uml_bridge.matching.rulebook import Rulebook
from uml_bridge.matching.statements import FEW_SENTENCES, is_mostly_plain
from uml_bridge.modelling import thresholds
from uml_bridge.modelling.attribute_references import with_attribute_references
from uml_bridge.modelling.features import Features
from uml_bridge.modelling.locating import Locator
from uml_bridge.tagging.tagged import Tagged

PASSING = 0.2  # the concept network's chance below which a noun of one sentence is only said in passing
MAIN_ACTOR = 0.2  # the share of the user stories

_NAMES = ("name", "role", "from_role", "type")  # the slots whose words may mention a further class


class Statements:
    """`known` are the keys of classes that need no statement to be one."""

    def __init__(self, document: Document, tagged: Tagged, rulebook: Rulebook, known: Iterable[str] = ()) -> None:
        self._document, self._tagged, self._rulebook, self._known = document, tagged, rulebook, set(known)
        self._known |= listed_keys("always_classes", rulebook.lexicon)
        self.readings = {} if _is_labelled(tagged) else readings_of(tagged.text, rulebook.grammar)
        rows = dict(self._declared_rows())
        understood = {number for number, reading in self.readings.items() if reading.is_whole}
        understood -= {number for number, at in rows.items() if document.blocks[at].is_example}
        read = understood | {number for number, reading in self.readings.items() if reading.unread}
        self.is_plain = bool(read) and is_mostly_plain(len(read | rows.keys()), len(tagged.text.sentences))
        richer = self._richer_rows(rows, understood)
        self.readings = {n: reading for n, reading in self.readings.items() if n not in rows or rows[n] in richer}
        self.understood = understood & self.readings.keys()
        blocks = [
            replace(block, field=None, link=None) if at in richer else block for at, block in enumerate(document.blocks)
        ]
        self.rest = replace(document, blocks=blocks) if richer else document  # for `declarations`

    def _declared_rows(self) -> Iterator[tuple[int, int]]:
        """The sentences that the layout marks as a field, a link or an example, each with its block's number."""
        for number, sentence in enumerate(self._tagged.text.sentences):
            at = bisect_right(self._document.starts, sentence.start) - 1
            block = self._document.blocks[at]
            if block.link or block.is_example or (block.field and block.field.owner):
                yield number, at

    def _richer_rows(self, rows: dict[int, int], understood: set[int]) -> set[int]:
        """The blocks in which the grammar reads more than their one field or link."""
        richer = set()
        for at, numbers in grouped(rows, rows.__getitem__).items():
            block = self._document.blocks[at]
            facts = [fact for number in numbers if number in self.readings for fact in self.readings[number].facts]
            if self._says_more(facts, block) or (block.link and understood.issuperset(numbers) and len(facts) > 1):
                richer.add(at)
        return richer

    def _says_more(self, facts: list[Fact], row: Block) -> bool:
        """Whether the row has more than a field holds: an operation, a count or an enumeration."""
        if row.field and any(fact.kind == "operation" for fact in facts):
            return True
        is_bare = self.is_plain and row.field is not None and not (row.field.optional or row.field.values)
        return is_bare and any(
            "count" in fact.slots or fact.kind == "literal" or fact.concept("type") in self._enumerations
            for fact in facts
        )

    @cached_property
    def _enumerations(self) -> set[str]:
        return {fact.concept("enumeration") for reading in self.readings.values() for fact in reading.facts} - {""}

    def keeping_names_apart(self) -> Lexicon:
        """With the stated classes as ones that no learned score may unite. After "the", a name may be a short form."""
        words, definite = self._tagged.text.words, self._rulebook.lexicon["definite"]
        names = [
            phrase.concept
            for reading in self.readings.values()
            for fact in reading.facts
            if self.is_plain or reading.is_explicit(fact)
            for phrase in (*_classes(fact), *([fact.anchor] if fact.kind == "feature" else []))
            if words[phrase.first - 1].text.lower() not in definite or "parent" in fact.slots
        ]
        return self._rulebook.lexicon.extended({"always_classes": names}, {}) if names else self._rulebook.lexicon

    def warnings(self) -> Iterator[str]:
        for reading in self.readings.values():
            sentence = self._tagged.text.sentences[reading.sentence]
            place = self._document.place_at(sentence.start)
            for quantity in dict.fromkeys(phrase.text for phrase in reading.impossible):
                yield f'No number is "{quantity}", so that bound is ignored: "{sentence.text}" ({place}).'

    def joined(self, learned: list[Fact], concepts: list[str], verdicts: Verdicts) -> list[Fact]:
        """A sentence in which a user's own rule finds something is left to the rules."""
        lexicon = self._rulebook.lexicon
        theirs = {rule.id for rule in self._rulebook.rules if not rule.is_shipped}
        taken = {fact.sentence for fact in learned if fact.rule in theirs}
        locate = Locator(self._tagged, concepts, lexicon, is_plain=self.is_plain)
        said = {n: list(map(locate, reading.facts)) for n, reading in self.readings.items() if n not in taken}
        said = self._without_passing_nouns(said, verdicts)
        stated = self._standing(with_attribute_references(said), verdicts, lexicon)
        facts = [fact for found in stated.values() for fact in found]
        facts += [*(_class_fact(phrase, fact) for fact in facts for phrase in _classes(fact)), *_main_actors(said)]
        classes = {fact.concept("name") for fact in facts if fact.kind == "class"}
        phrases = (phrase for fact in facts for slot, phrase in fact.slots.items() if slot in _NAMES)
        names = {at for phrase in phrases for at in range(phrase.first, phrase.last + 1)}
        replaced = {number for number in stated if number in self.understood or self.readings[number].unread}
        owners = self._list_owners(stated, locate)
        for fact in learned:
            is_mention = fact.kind == "class" and fact.concept("name") in classes and fact.anchor.last in names
            is_left = fact.sentence not in replaced or self._is_in_aside(fact)
            if is_left or is_mention or ("class" in fact.slots and not self.is_plain):
                facts += _owned_by(owners.get(fact.sentence, []), fact)
        return sorted(facts, key=lambda fact: fact.anchor.first)

    def _is_in_aside(self, fact: Fact) -> bool:
        """Whether an aside adds the fact. Its verbs, and its words about modelling, only explain the statement."""
        unread, lexicon = self.readings[fact.sentence].unread, self._rulebook.lexicon
        noun = fact.slots.get("to", fact.anchor)
        is_talk = not lexicon["talk_words"].isdisjoint(name_key(noun.text, lexicon).split())
        return noun.last in unread and fact.kind != "operation" and not is_talk

    def _without_passing_nouns(self, said: dict[int, list[Fact]], verdicts: Verdicts) -> dict[int, list[Fact]]:
        """Where a text has loose prose too, "It is cancelled at any time" need not state a class Time.

        A sentence is left to the tagger if it links, without explicit wording, an unlikely noun that no other names.
        """
        if len(self.understood) == len(self._tagged.text.sentences) or len(self._tagged.text.sentences) < FEW_SENTENCES:
            return said
        named = ({one.concept for fact in facts for one in _classes(fact)} for facts in said.values())
        sentences = Counter(key for keys in named for key in keys)

        def is_passing(phrase: Phrase) -> bool:
            is_rare = sentences[phrase.concept] == 1 and phrase.concept not in self._known and not phrase.count
            return is_rare and verdicts.of_node("kept", ConceptNode("class", phrase.concept)) < PASSING

        def is_doubtful(fact: Fact) -> bool:
            is_loose = fact.kind == "association" and not self.readings[fact.sentence].is_explicit(fact)
            return is_loose and any(map(is_passing, _classes(fact)))

        return {number: facts for number, facts in said.items() if not any(map(is_doubtful, facts))}

    def _standing(self, said: dict[int, list[Fact]], verdicts: Verdicts, lexicon: Lexicon) -> dict[int, list[Fact]]:
        """In loose prose, wording that is not explicit stands only if all its classes are classes anyway."""
        everything = [fact for facts in said.values() for fact in facts]
        named = self._known | {one.concept for fact in filter(self._is_firm, everything) for one in _classes(fact)}

        def is_class(key: str) -> bool:
            is_learned = not self.is_plain and verdicts.of_node("kept", ConceptNode("class", key)) >= thresholds.CLASS
            return key in named or is_learned

        features = Features(everything, is_class, self._tagged, lexicon, is_plain=self.is_plain)
        resolved = {number: features.resolved(facts) for number, facts in said.items()}
        return {
            number: facts
            for number, facts in resolved.items()
            if all(self._is_firm(fact) or _is_borne_out(fact, is_class, features) for fact in facts)
        }

    def _is_firm(self, fact: Fact) -> bool:
        return self.is_plain or self.readings[fact.sentence].is_explicit(fact)

    def _list_owners(self, stated: dict[int, list[Fact]], locate: Locator) -> dict[int, list[Phrase]]:
        """For each item of a list of members, the classes that its introduction names."""
        lexicon = self._rulebook.lexicon
        lists = (self.readings[number] for number in stated if self.readings[number].item_pattern == "member")
        return {
            item: [
                replace(locate.phrase(replace(owner, concept=name_key(owner.text, lexicon))), kind="class")
                for owner in reading.captured.get("from", ())
            ]
            for reading in lists
            for item in reading.items
        }


def _is_labelled(tagged: Tagged) -> bool:
    """Labels are certain, as no tagger is, and say what their text means better than the grammar can."""
    return bool(tagged.mentions) and bool(((tagged.kinds == 0) | (tagged.kinds == 1)).all())


def _classes(fact: Fact) -> list[Phrase]:
    return [fact.slots[slot] for slot in CLASS_SLOTS.get(fact.kind, ()) if slot in fact.slots]


def _class_fact(phrase: Phrase, fact: Fact) -> Fact:
    return replace(fact, kind="class", slots={"name": phrase}, negated=False)


def _is_borne_out(fact: Fact, is_class: Callable[[str], bool], features: Features) -> bool:
    is_doubtful = fact.kind == "attribute" and not features.is_likely_attribute(fact.anchor)
    return (
        not is_doubtful
        and fact.kind not in ("value", "literal", "operation")
        and all(is_class(one.concept) for one in _classes(fact))
    )


def _main_actors(said: dict[int, list[Fact]]) -> Iterator[Fact]:
    stories = [fact for facts in said.values() for fact in facts if fact.kind == "actor"]
    for facts in grouped(stories, lambda fact: fact.concept("name")).values():
        if len(facts) >= max(2, MAIN_ACTOR * len(stories)):
            yield from (_class_fact(fact.anchor, fact) for fact in facts)


def _owned_by(owners: list[Phrase], fact: Fact) -> list[Fact]:
    """Whatever the tagger finds in a list's item belongs to the list's owners."""
    if not owners or "owner" not in fact.slots:
        return [fact]
    chance = fact.anchor.confidence
    return [replace(fact, slots={**fact.slots, "owner": one}, confidence=chance, declared=True) for one in owners]
