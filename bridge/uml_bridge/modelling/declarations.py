"""What a document declares outright, in a glossary, lists of fields or a relationship table, as words and facts."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

import msgspec

from uml_bridge.documents.blocks import Block, Document, Field, Relationship
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import listed_keys, name_key
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.tagging.scheme import TYPES, WHOLES
from uml_bridge.tagging.tagged import Tagged
from uml_bridge.uml.bounds import MANY, Bounds

RULE, LINK_RULE = "data-dictionary", "listed-relationship"
OFTEN = 5  # mentions


class Declared(msgspec.Struct, frozen=True):
    lexicon: Lexicon
    classes: int  # how many it adds to `always_classes`


def declared_words(document: Document, tagged: Tagged, lexicon: Lexicon, most_classes: int) -> Declared:
    """Adds the glossary's synonyms and the declared classes to `lexicon`. A user's own lists come first."""
    owners = Counter(block.field.owner for block in document.blocks if block.field and block.field.owner)
    if not (owners or document.glossary.terms or document.glossary.synonyms or document.is_long):
        return Declared(lexicon, 0)
    theirs = {name_key(word, lexicon) for pair in lexicon.tables["synonyms"].items() for word in pair}
    synonyms = {
        word: term for word, term in document.glossary.synonyms.items() if name_key(word, lexicon) not in theirs
    }
    concepts = _Concepts(lexicon.extended({}, {"synonyms": synonyms}))
    uses = Counter(concepts.of(mention.text) for mention in tagged.mentions if mention.kind == "class")
    # A glossary also defines "PDF" and "log in". A term counts if the tagger takes it for a class more than once.
    terms = sorted({concepts.of(term) for term in document.glossary.terms}, key=lambda key: (-uses[key], key))
    wanted = [concepts.of(owner) for owner, _ in owners.most_common()]
    wanted += [key for key in terms if uses[key] > 1][: most_classes // 2]
    settled = listed_keys("always_classes", lexicon) | listed_keys("never_classes", lexicon)
    classes = [key for key in dict.fromkeys(wanted) if key not in settled][:most_classes]
    furniture = [word for word in lexicon["furniture_words"] if document.is_long and uses[word] < OFTEN]
    words = {"always_classes": classes, "never_classes": furniture}
    return Declared(concepts.lexicon.extended(words, {}), len(classes))


def with_fields(facts: list[Fact], document: Document, tagged: Tagged, lexicon: Lexicon) -> list[Fact]:
    """Replaces what was found in a declared field or link by what it declares, and tempers what examples say."""
    facts = _without_claims_of_examples(facts, document, tagged)
    rows, links = list(_rows(document, tagged)), list(_links(document, tagged))
    if not (rows or links):
        return facts
    rows = list(_with_estimated_types(rows, tagged, lexicon))
    concepts, words = _Concepts(lexicon), tagged.text.words
    classes = {concepts.of(field.owner) for field, _ in rows}
    classes.update(concepts.of(end) for link, _ in links for end in (link.source, link.target))
    classes.update(fact.concept("name") for fact in facts if fact.kind == "class" and fact.anchor.confidence > 0.9)
    declared = [
        fact for field, span in rows for fact in _facts(field, span, words[span.start].sentence, concepts, classes)
    ]
    declared += [fact for link, span in links for fact in _link_facts(link, span, words[span.start].sentence, concepts)]
    in_rows = {at: field for field, span in rows for at in span}
    in_links = {at for _, span in links for at in span}
    titles = set(_title_words(document, tagged, concepts))

    def stands(fact: Fact) -> bool:
        places = [phrase.first for phrase in fact.slots.values()]
        if not in_links.isdisjoint(places):
            return False
        if field := in_rows.get(fact.anchor.first):
            return fact.kind == "literal" and not field.values and in_rows.get(fact.anchor.first - 1) is field
        return fact.kind == "class" or titles.isdisjoint(places) or (fact.declared and fact.anchor.first not in titles)

    return sorted([*declared, *filter(stands, facts)], key=lambda fact: fact.anchor.first)


def _without_claims_of_examples(facts: list[Fact], document: Document, tagged: Tagged) -> list[Fact]:
    """Removes numbers and denials from the facts of examples: "The cart has 3 items" states no multiplicity."""
    in_examples = {at for block, span in _spans(document, tagged, lambda block: block.is_example) for at in span}
    if not in_examples:
        return facts

    def uncounted(fact: Fact) -> Fact:
        slots = {name: replace(phrase, count=None) for name, phrase in fact.slots.items() if "count" not in name}
        return replace(fact, slots=slots)

    return [
        uncounted(fact) if fact.anchor.first in in_examples else fact
        for fact in facts
        if not (fact.anchor.first in in_examples and (fact.negated or fact.kind == "denial"))
    ]


class _Concepts:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        pairs = lexicon.tables["synonyms"].items()
        self._terms = {name_key(word, lexicon): name_key(term, lexicon) for word, term in pairs}

    def of(self, phrase: str) -> str:
        key = name_key(phrase, self.lexicon)
        return self._terms.get(key, key)


def _spans(document: Document, tagged: Tagged, wanted: Callable[[Block], object]) -> Iterator[tuple[Block, range]]:
    """The wanted blocks, each with its words after any bullet."""
    for block, start in zip(document.blocks, document.starts, strict=False):
        if wanted(block):
            yield block, _words_between(start + block.text.startswith("- "), start + len(block.text), tagged)


def _rows(document: Document, tagged: Tagged) -> Iterator[tuple[Field, range]]:
    """Each field that has an owner, with its words."""
    spans = _spans(document, tagged, lambda block: block.field)
    return ((block.field, span) for block, span in spans if block.field and block.field.owner)


def _with_estimated_types(
    rows: list[tuple[Field, range]], tagged: Tagged, lexicon: Lexicon
) -> Iterator[tuple[Field, range]]:
    """Gives the tagger's estimate to each field whose type neither the document nor the table `types` gives."""
    mention_at = {mention.first: at for at, mention in enumerate(tagged.mentions) if mention.kind == "attribute"}
    for field, span in rows:
        is_known = field.type or field.name.rpartition(" ")[2] in lexicon.tables["types"]
        if not is_known and span.start in mention_at:
            field = replace(field, type=TYPES[int(tagged.types[mention_at[span.start]].argmax())])
        yield field, span


def _links(document: Document, tagged: Tagged) -> Iterator[tuple[Relationship, range]]:
    return ((block.link, span) for block, span in _spans(document, tagged, lambda block: block.link) if block.link)


def _title_words(document: Document, tagged: Tagged, concepts: _Concepts) -> Iterator[int]:
    """Yields the words of each line that only names the class of the fields below it."""
    for title, start, row in zip(document.blocks, document.starts, document.blocks[1:], strict=False):
        if row.field and not title.field and concepts.of(title.text.rstrip(":")) == concepts.of(row.field.owner):
            yield from _words_between(start, start + len(title.text), tagged)


def _words_between(start: int, end: int, tagged: Tagged) -> range:
    return range(*(bisect_left(tagged.text.words, offset, key=lambda word: word.start) for offset in (start, end)))


def _link_facts(link: Relationship, span: range, sentence: int, concepts: _Concepts) -> Iterator[Fact]:
    """Yields the two classes and their association."""

    def end(name: str, count: str, at: int) -> Phrase:
        return Phrase(at, at, name, concept=concepts.of(name), count=Bounds.parse(count))

    source, target = end(link.source, link.source_count, span.start), end(link.target, link.target_count, span[-1])
    slots = {"from": source, "to": target, "kind": replace(source, text=WHOLES[0], count=None)}
    if link.name:
        slots["name"] = Phrase(span.start, span[-1], link.name)
        slots["mood"] = replace(source, text="complete")  # a row with another verb is another association
    for phrase in (source, target):
        yield Fact("class", {"name": phrase}, LINK_RULE, 1.0, sentence, declared=True, stated=True)
    yield Fact("association", slots, LINK_RULE, 1.0, sentence, declared=True, stated=True)


def _facts(field: Field, span: range, sentence: int, concepts: _Concepts, classes: set[str]) -> Iterator[Fact]:
    """A field is an attribute, or an association if its type or foreign key names a class."""
    name = Phrase(span.start, min(span.start + field.name.count(" "), span[-1]), field.name)
    owner = replace(name, text=field.owner, kind="class", concept=concepts.of(field.owner))
    count = Bounds(0, MANY) if field.many else Bounds(0, 1) if field.optional else None
    target = next((text for text in (field.is_key_of, field.type) if text and concepts.of(text) in classes), "")
    if target and target not in TYPES:
        slots = {
            "from": owner,
            "to": replace(owner, text=target, concept=concepts.of(target), count=count or Bounds(1, 1)),
            "name": replace(name, text=concepts.lexicon.tables["defaults"]["possession"]),
        }
        role = " ".join(word for word in field.name.split() if word not in concepts.lexicon["key_suffixes"])
        if role and concepts.of(role) != concepts.of(target):
            slots["role"] = replace(name, text=role)
        yield Fact("association", slots, RULE, 1.0, sentence, declared=True, stated=True)
        return
    slots = {"owner": owner, "name": replace(name, count=count)}
    if field.type in TYPES:
        slots["type"] = replace(name, text=field.type)
    yield Fact("attribute", slots, RULE, 1.0, sentence, declared=True, stated=True)
    for value in field.values:
        literal = {"owner": owner, "attribute": name, "name": replace(name, text=value)}
        yield Fact("literal", literal, RULE, 1.0, sentence, declared=True, stated=True)
