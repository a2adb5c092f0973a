"""Turns a labelled text into what a perfect tagger would predict: the targets of training."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from uml_bridge.corpus.markup import Label, LabelledText, Link
from uml_bridge.corpus.reference import StatedModel, mirrored, reference_of
from uml_bridge.corpus.relations import label_at
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text, segmented
from uml_bridge.tagging.mentions import Ints, Mention, mention_at
from uml_bridge.tagging.pairs import Pairs, pairs_of
from uml_bridge.tagging.scheme import BOUNDS, CLASS_KINDS, LINKS, STEP_TAGS, TAGS, TYPES, WHOLES

IGNORED = -100
WHOLE_AT_TARGET = {"-#": "composite", "-o": "shared"}


@dataclass
class Bag:
    """Pairs of mentions of which at least one has the link (`true`), or none has. Labels do not say which one."""

    link: str
    source: int  # the mention that the link starts at; -1 for a link between two concepts as a whole
    true: bool
    rows: list[int]


@dataclass
class Targets:
    text: Text
    mentions: list[Mention]
    pairs: Pairs
    tags: Ints  # positions in TAGS followed by STEP_TAGS
    types: Ints
    bounds: Ints
    wholes: Ints
    bags: list[Bag] = field(default_factory=list)


def targets_of(labelled: LabelledText, lexicon: Lexicon) -> Targets:
    text = segmented(labelled.text, lexicon)
    mentions = labelled_mentions(labelled, text, lexicon)
    if labelled.is_procedure:
        nothing = np.zeros(0, dtype=np.int64)
        return Targets(text, [], pairs_of([]), len(TAGS) + _tags(text, mentions, STEP_TAGS), nothing, nothing, nothing)
    reference, pairs = reference_of(labelled), pairs_of(mentions)
    types = np.array([_type(label, reference) for label in labelled.labels], dtype=np.int64)
    unknown = np.full(len(pairs.sources), IGNORED)
    targets = Targets(text, mentions, pairs, _tags(text, mentions, TAGS), types, unknown, unknown.copy())
    _Linker(targets, labelled, reference, lexicon).fill()
    return targets


def labelled_mentions(labelled: LabelledText, text: Text, lexicon: Lexicon) -> list[Mention]:
    starts = [word.start for word in text.words]
    return [
        mention_at(
            text, bisect_right(starts, label.start) - 1, bisect_left(starts, label.end) - 1, label.kind, 1, lexicon
        )
        for label in labelled.labels
    ]


def _tags(text: Text, mentions: list[Mention], scheme: tuple[str, ...]) -> Ints:
    tags = np.zeros(len(text.words), dtype=np.int64)
    for mention in mentions:
        tags[mention.first : mention.last + 1] = scheme.index(f"I-{mention.kind}")
        tags[mention.first] = scheme.index(f"B-{mention.kind}")
    return tags


def _type(label: Label, reference: StatedModel) -> int:
    if label.kind != "attribute" or not label.concepts:
        return IGNORED
    return TYPES.index(reference.attributes[label.concepts[0], label.name])


class _Linker:
    def __init__(self, targets: Targets, text: LabelledText, reference: StatedModel, lexicon: Lexicon) -> None:
        labels = text.labels
        related = [(label_at(text, relation.head), label_at(text, relation.child)) for relation in text.relations]
        self.related = {frozenset((head.start, child.start)) for head, child in related if head and child}
        self.targets, self.labels, self.reference, self.lexicon = targets, labels, reference, lexicon
        self.mentions, self.ends = targets.mentions, targets.pairs.targets.tolist()
        self.starts = np.searchsorted(targets.pairs.sources, np.arange(len(labels) + 1)).tolist()

    def fill(self) -> None:
        for source, label in enumerate(self.labels):
            if label.kind in ("attribute", "operation", "literal"):
                self._member(source, label)
            elif label.kind == "association":
                self._association(source, [self.reference.complete(link) for link in label.links])
            elif label.kind in CLASS_KINDS:
                self._class(source, label)
        self._associates()

    def _member(self, source: int, label: Label) -> None:
        self._point(source, "owner", label.concepts)
        member = [f"{owner}.{label.name}" for owner in label.concepts[:1]]
        if label.kind == "attribute":
            self._point(source, "restates", member, other_names=True)
        elif label.kind == "literal":
            self._point(source, "holder", member)
            self._point(source, "sibling", member)

    def _association(self, source: int, links: list[Link]) -> None:
        subjects = self._point(source, "subject", {link.source for link in links})
        objects = self._point(source, "object", {link.target for link in links})
        self._point(source, "reified", {link.via for link in links if link.via})
        for link in links:
            starts, ends = subjects.get(link.source, []), objects.get(link.target, [])
            if link.source == link.target:
                starts, ends = (
                    [row for row in starts if self.ends[row] < source],
                    [row for row in ends if self.ends[row] > source],
                )
            self._set_end(starts, mirrored(link))
            self._set_end(ends, link)

    def _class(self, source: int, label: Label) -> None:
        self._point(source, "referent", label.concepts, other_names=True)
        parents = [parent for child, parent in self.reference.parents if child in label.concepts]
        self._point(source, "parent", label.parents, unsure=parents)

    def _point(
        self, source: int, link: str, wanted: Iterable[str], *, unsure: Iterable[str] = (), other_names: bool = False
    ) -> dict[str, list[int]]:
        """Adds a true bag for each wanted concept and one false bag for the rest; returns the true ones."""
        rows = self._rows(source, link, other_names=other_names)
        found = {name: [row for row in rows if name in self._names(self.ends[row])] for name in sorted(wanted)}
        true = {name: self._closest(source, named) for name, named in found.items() if named}
        known = {*found, *unsure}
        false = [row for row in rows if known.isdisjoint(self._names(self.ends[row]))]
        self.targets.bags += [Bag(link, source, True, named) for named in true.values()]
        self.targets.bags += [Bag(link, source, False, false)] if false else []
        return true

    def _rows(self, source: int, link: str, *, other_names: bool = False) -> list[int]:
        rows = [
            row
            for row in range(self.starts[source], self.starts[source + 1])
            if self.mentions[self.ends[row]].kind in LINKS[link][1]
        ]
        same = {self.mentions[source].key, *self.lexicon["pronouns"]} if other_names else ()
        return [row for row in rows if self.mentions[self.ends[row]].key not in same]

    def _closest(self, source: int, rows: list[int]) -> list[int]:
        """Prefers the pairs that a relation names, and then those within one sentence."""
        sentence, start = self.mentions[source].sentence, self.labels[source].start
        named = [row for row in rows if frozenset((start, self.labels[self.ends[row]].start)) in self.related]
        return named or [row for row in rows if self.mentions[self.ends[row]].sentence == sentence] or rows

    def _names(self, mention: int) -> list[str]:
        label = self.labels[mention]
        if label.kind == "association":
            return [via for link in label.links if (via := self.reference.complete(link).via)]
        return [f"{owner}.{label.name}" for owner in label.concepts] if label.name else list(label.concepts)

    def _set_end(self, rows: list[int], link: Link) -> None:
        if link.target_bounds:
            self.targets.bounds[rows] = BOUNDS.index(coarse_bounds(link.target_bounds))
        self.targets.wholes[rows] = WHOLES.index(WHOLE_AT_TARGET.get(link.arrow, "none"))

    def _associates(self) -> None:
        links = {(link.source, link.target): link for link in binary_links(self.reference)}
        by_concepts: dict[frozenset[str], list[int]] = defaultdict(list)
        for source, label in enumerate(self.labels):
            for row in self._rows(source, "associate") if label.kind in CLASS_KINDS else ():
                start, end = label.concepts[0], self.labels[self.ends[row]].concepts[0]
                by_concepts[frozenset((start, end))].append(row)
                near = abs(self.mentions[source].sentence - self.mentions[self.ends[row]].sentence) <= 1
                if near and start != end and (start, end) in links:
                    self._set_end([row], links[start, end])
        linked = {frozenset(ends) for ends in links}
        self.targets.bags += [Bag("associate", -1, ends in linked, rows) for ends, rows in by_concepts.items()]


def binary_links(reference: StatedModel) -> list[Link]:
    """Every association in both directions, and a link from each association class to each of its ends."""
    links = [side for link in reference.links.values() for side in (link, mirrored(link))]
    to_ends = [Link(link.via, link.source_bounds, "-", "1", link.target, None, None) for link in links if link.via]
    return [*links, *to_ends, *map(mirrored, to_ends)]


def coarse_bounds(bounds: str) -> str:
    """The nearest of BOUNDS; exact figures come from the words, not from the network."""
    lower, _, upper = bounds.partition("..")
    if (upper or lower) == "1":
        return "0..1" if lower == "0" else "1"
    return "*" if lower in ("0", "*") else "1..*"
