"""`corpus prefill`: a conversion as labels for a user to correct, which is quicker than labelling from nothing."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from uml_bridge import uml
from uml_bridge.corpus.checker import cuts_word
from uml_bridge.corpus.markup import GuessedBounds, Label, LabelledText, Link
from uml_bridge.corpus.reference import LinkKey, link_key, mirrored
from uml_bridge.corpus.relations import label_at
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Word
from uml_bridge.evaluating.relations import relations_of
from uml_bridge.evaluating.tags import LIKELY
from uml_bridge.matching.facts import Fact, Phrase
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.tagging.scheme import TYPES
from uml_bridge.uml import queries
from uml_bridge.uml.hierarchy import parent_links, supertype_of

_WITHOUT_ELEMENT = ("quantity", "generalization", "system")  # kinds of mention that no trace points to
_DIAMONDS = {"composite": "#", "shared": "o", "none": ""}


@dataclass(frozen=True)
class Prefilled:
    text: LabelledText
    left_out: list[str]  # the elements for which no words were free


def prefilled(extraction: Extraction, lexicon: Lexicon) -> Prefilled:
    """Labels a text with the model that was made of it, at the words that each element's traces point to."""
    labeller = _Labeller(extraction, lexicon)
    classes = list(queries.packaged(extraction.model, uml.ClassOrInterface))  # the markup has classes only
    associations = list(queries.packaged(extraction.model, uml.Association))
    for owner in classes:
        labeller.add_class(owner)
    # Association classes come first, since they may have no mention but their link, and others may refer to them.
    for association in sorted(associations, key=lambda association: not isinstance(association, uml.Class)):
        labeller.add_association(association)
    for owner in classes:
        labeller.add_members(owner)
    labeller.add_other_mentions()
    labels = [label for _, label in sorted(labeller.labels.items())]
    return Prefilled(LabelledText(extraction.document.name, extraction.document.text, labels), labeller.left_out)


class _Labeller:
    def __init__(self, extraction: Extraction, lexicon: Lexicon) -> None:
        self.extraction, self.lexicon, self.words = extraction, lexicon, extraction.tagged.text.words
        self.labels: dict[tuple[int, int], Label] = {}  # by first and last word
        self.left_out: list[str] = []
        self._taken: set[int] = set()
        self._first_labels: dict[str, Label] = {}
        self._link_counts: Counter[LinkKey] = Counter()
        self._verbs = {
            mention.first: mention for mention in extraction.tagged.mentions if mention.kind == "association"
        }
        self._facts: dict[tuple[str, int, int], list[Fact]] = {}
        for fact in (fact for fact in extraction.facts if not fact.negated):
            place = self.words[fact.anchor.first].start, self.words[fact.anchor.last].end
            self._facts.setdefault((fact.kind, *place), []).append(fact)

    def add_class(self, found: uml.Element) -> None:
        for fact in self._stating(found, "class"):
            label = self._label(fact.anchor.first, fact.anchor.last, "role" if fact.anchor.kind == "role" else "class")
            if label and not label.concepts:
                label.concepts = (_name(found),)
                if self._first_labels.setdefault(_name(found), label) is label:
                    label.abstract = found.isAbstract

    def add_association(self, association: uml.Element) -> None:
        link, placed = self._link(association), None
        facts = self._stating(association, "association") if self._knows(link.source, link.target) else ()
        for fact in facts:
            label = self._verb_label(fact, may_guess=placed is None)
            if label and link_key(link) not in map(link_key, label.links):
                stated = mirrored(link) if self._is_reversed(link, fact, label) else link
                label.links += (
                    replace(stated, source_bounds=None, target_bounds=None, via=None) if placed else stated,
                )
                placed = label
        if placed is None:
            self.left_out.append(f"the link {link.source} - {link.target}")
        elif link.via:
            self._first_labels.setdefault(link.via, placed)

    def add_members(self, owner: uml.Element) -> None:
        if not self._knows(_name(owner)):
            self.left_out.append(f"the class {owner.name}")
            return
        for link in parent_links(owner):
            self._add_parent(owner, link)
        for attribute in queries.attributes(owner):
            labels = self._add_member(owner, attribute.name, attribute, "attribute")
            if labels and getattr(attribute.type, "name", None) in TYPES[1:]:
                labels[0].type = attribute.type.name
            for literal in getattr(attribute.type, "ownedLiteral", ()):
                labels += self._add_member(owner, attribute.name, literal, "literal")
            if not labels:
                self.left_out.append(queries.label(attribute))
        for operation in owner.ownedOperation:
            if not self._add_member(owner, operation.name, operation, "operation"):
                self.left_out.append(queries.label(operation))

    def add_other_mentions(self) -> None:
        for mention in self.extraction.tagged.mentions:
            if mention.kind in _WITHOUT_ELEMENT and mention.confidence >= LIKELY:
                self._label(mention.first, mention.last, mention.kind)

    def _add_parent(self, child: uml.Element, link: uml.Element) -> None:
        name, parent = _name(child), _name(supertype_of(link))
        stated = (self._label_of(fact.anchor) for fact in self._stating(link, "generalization"))
        labels = [label for label in (*stated, self._first_labels[name]) if label and label.concepts == (name,)]
        if labels and self._knows(parent):
            labels[0].parents += (parent,)
        else:
            self.left_out.append(queries.label(link))

    def _add_member(self, owner: uml.Element, name: str, element: uml.Element, kind: str) -> list[Label]:
        """Labels a member's mentions. One label can serve several owners, if the name is the same in each."""
        name, labels = _identifier(name), []
        for fact in self._stating(element, kind):
            label = self._label(fact.anchor.first, fact.anchor.last, kind)
            if label and label.name in ("", name):
                label.name, label.concepts = name, tuple(dict.fromkeys((*label.concepts, _name(owner))))
                labels.append(label)
        return labels

    def _link(self, association: uml.Element) -> Link:
        target, source = association.memberEnd
        link = Link(
            _name(source.type),
            _bounds(source),
            f"{_DIAMONDS[str(target.aggregation)]}-{_DIAMONDS[str(source.aggregation)]}",
            _bounds(target),
            _name(target.type),
            _identifier(queries.role(target) or queries.role(source) or "") or None,
            _name(association) if isinstance(association, uml.Class) else None,
        )
        self._link_counts[link_key(link)] += 1
        if (count := self._link_counts[link_key(link)]) > 1:  # only its role tells a second association from the first
            return replace(link, role=f"{link.role or _identifier(target.name)}{count}")
        return link

    def _is_reversed(self, link: Link, fact: Fact, verb: Label) -> bool:
        """Whether the link runs against the sentence, whose subject a label puts first, as with "is part of"."""
        source, target = fact.slots["from"], fact.slots["to"]
        is_turned = self.words[target.first].start < verb.start < self.words[source.first].start
        subject = self._label_of(target if is_turned else source)
        return link.source != link.target and subject is not None and subject.concepts == (link.target,)

    def _verb_label(self, fact: Fact, *, may_guess: bool) -> Label | None:
        verb = fact.slots.get("name")
        places = [(verb.first, verb.last)] if verb else []
        places += self._joints(fact) if may_guess else ()
        labels = (self._label(first, last, "association") for first, last in places)
        return next(filter(None, labels), None)

    def _joints(self, fact: Fact) -> Iterator[tuple[int, int]]:
        """The words between two classes that could carry the label of a link that no verb states."""
        left, right = sorted((fact.slots["from"], fact.slots["to"]), key=lambda phrase: phrase.first)
        if self.words[left.last].sentence == self.words[right.first].sentence:
            between = range(right.first - 1, left.last, -1)
            yield from ((at, self._verbs[at].last) for at in between if at in self._verbs)
            joining = self.lexicon["prepositions"] | self.lexicon["have"]
            yield from ((at, at) for at in between if self.words[at].text.lower() in joining)

    def _stating(self, element: uml.Element, kind: str) -> Iterator[Fact]:
        for trace in element.traces:
            facts = self._facts.get((kind, trace.start, trace.end), [])
            yield from sorted(facts, key=lambda fact: (not self._joins(fact, element), -fact.confidence))[:1]

    def _joins(self, fact: Fact, element: uml.Element) -> bool:
        """Whether `fact` links the classes of `element`. One verb can state several associations."""
        labels = (self._label_of(fact.slots[slot]) for slot in ("from", "to") if slot in fact.slots)
        named = {concept for label in labels if label for concept in label.concepts}
        return named == {_name(end.type) for end in getattr(element, "memberEnd", ())}

    def _knows(self, *names: str) -> bool:
        return all(name in self._first_labels for name in names)

    def _label_of(self, phrase: Phrase) -> Label | None:
        return self.labels.get((phrase.first, phrase.last))

    def _label(self, first: int, last: int, kind: str) -> Label | None:
        """The label of this kind on these words, which is made if they are free and the markup can hold them."""
        if label := self.labels.get((first, last)):
            return label if label.kind == kind else None
        text, start, end = self.extraction.document.text, self.words[first].start, self.words[last].end
        is_unfit = cuts_word(text, start) or cuts_word(text, end) or re.search(r"[\[\]\n]", text[start:end])
        if is_unfit or not self._taken.isdisjoint(range(first, last + 1)):
            return None
        self._taken.update(range(first, last + 1))
        self.labels[first, last] = Label(start, end, kind, 0)
        return self.labels[first, last]


def _name(found: uml.Element) -> str:
    """A class's name for a label, where it must start with a letter from A to Z."""
    name = _identifier(found.name)
    return name if re.match("[A-Z]", name) else f"X{name}"


def _identifier(name: str) -> str:
    return re.sub(r"\W", "", name)


def _bounds(end: uml.Element) -> str:
    bounds = str(queries.bounds(end))
    written = "*" if bounds == "0..*" else bounds
    return GuessedBounds(written) if end.isAssumed else written


def prodigy_task(labelled: LabelledText, extraction: Extraction, lexicon: Lexicon) -> str:
    """The labels as one task for Prodigy, with the tokens that its spans and relations refer to."""
    text, words = labelled.text, extraction.tagged.text.words
    starts, ends = {word.start: at for at, word in enumerate(words)}, {word.end: at for at, word in enumerate(words)}

    def span(label: Label) -> dict[str, object]:
        tokens = {"token_start": starts[label.start], "token_end": ends[label.end]}
        return {"start": label.start, "end": label.end, **tokens, "label": label.kind.upper()}

    def token(at: int, word: Word) -> dict[str, object]:
        has_space = text[word.end : word.end + 1].isspace()
        return {"text": word.text, "start": word.start, "end": word.end, "id": at, "ws": has_space}

    tokens = [token(at, word) for at, word in enumerate(words)]
    relations = [
        {"head": ends[head.end], "child": ends[child.end], "head_span": span(head), "child_span": span(child)}
        | {"label": relation.type}
        for relation in relations_of(extraction.tagged, extraction.facts, lexicon)
        if (head := label_at(labelled, relation.head)) and (child := label_at(labelled, relation.child))
    ]
    task = {"text": text, "tokens": tokens, "spans": [*map(span, labelled.labels)], "relations": relations}
    return json.dumps(task) + "\n"
