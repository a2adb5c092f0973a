"""The thesis's relations: its tags, word order as the only link, and `thesis_rules.yaml` on our engine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from decoding import mentions_of

from uml_bridge.corpus.markup import Relation
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.segmentation import Text
from uml_bridge.evaluating.relations import place, relations_of
from uml_bridge.matching.engine import find_facts
from uml_bridge.matching.facts import Fact
from uml_bridge.matching.patterns import parse_pattern
from uml_bridge.matching.rulebook import Rulebook, load_rulebook
from uml_bridge.tagging.mentions import Mention
from uml_bridge.tagging.scheme import KINDS, LINKS, TYPES
from uml_bridge.tagging.tagged import NO_LINK, PAIR_OUTPUTS, Tagged
from uml_bridge.uml.bounds import MANY, Bounds

RULES = Path(__file__).with_name("thesis_rules.yaml")
SURE = 8.0  # a logit
SHORTEST_LISTING = 3

_LEFT = {"association": "subject", "attribute": "owner", "operation": "owner", "class": "parent"}


def heuristic_relations(text: Text, tags: list[str]) -> list[Relation]:
    rulebook = _rulebook()
    tagged = _linked_by_order(text, list(mentions_of(text, tags)), rulebook.lexicon)
    facts = find_facts(tagged, rulebook)
    coreferences = [fact for fact in facts if fact.text("name") == "COREF"]
    return [
        *relations_of(tagged, map(_counted, facts), rulebook.lexicon),
        *(Relation("COREF", *(place(fact.slots[end], tagged) for end in ("from", "to"))) for fact in coreferences),
    ]


@cache
def _rulebook() -> Rulebook:
    """Without our own rules. Our patterns step over modals, and the thesis tells "can be" from "be"."""
    both = load_rulebook([RULES])
    lexicon = replace(both.lexicon, words={**both.lexicon.words, "modals": frozenset()})
    theirs = (rule for rule in both.rules if rule.file == RULES)
    return Rulebook([replace(rule, atoms=parse_pattern(rule.pattern, lexicon)) for rule in theirs], lexicon)


def _linked_by_order(text: Text, mentions: list[Mention], lexicon: Lexicon) -> Tagged:
    links = sorted(_neighbours(text, mentions, lexicon))
    pairs = list(dict.fromkeys((source, target) for source, target, _ in links))
    scores = np.full((len(pairs), PAIR_OUTPUTS), NO_LINK, dtype=np.float32)
    for source, target, link in links:
        scores[pairs.index((source, target)), list(LINKS).index(link)] = SURE
    sources, targets = np.array(pairs, dtype=np.int64).reshape(-1, 2).T
    kinds, types = (
        np.zeros((len(text.words), len(KINDS)), np.float32),
        np.zeros((len(mentions), len(TYPES)), np.float32),
    )
    return Tagged(text, kinds, mentions, types, sources, targets, scores)


def _neighbours(text: Text, mentions: list[Mention], lexicon: Lexicon) -> Iterator[tuple[int, int, str]]:
    for _, group in groupby(range(len(mentions)), lambda at: mentions[at].sentence):
        sentence = list(group)
        classes = [at for at in sentence if mentions[at].kind == "class"]
        for at in sentence:
            if mentions[at].kind in _LEFT:
                yield from ((at, left, _LEFT[mentions[at].kind]) for left in [c for c in classes if c < at][-1:])
            if mentions[at].kind == "association":
                yield from ((at, right, "object") for right in [c for c in classes if c > at][:1])
        listings = _listings(classes, mentions, text, lexicon)
        for before, listing in pairwise(listings):
            yield from ((at, before[-1], "associate") for at in listing if len(listing) >= SHORTEST_LISTING)


def _listings(classes: list[int], mentions: list[Mention], text: Text, lexicon: Lexicon) -> list[list[int]]:
    listings: list[list[int]] = []
    for at in classes:
        between = text.words[mentions[listings[-1][-1]].last + 1 : mentions[at].first] if listings else []
        if between and all(word.text in lexicon["list_joints"] for word in between):
            listings[-1].append(at)
        else:
            listings.append([at])
    return listings


def _counted(fact: Fact) -> Fact:
    """The thesis reads no quantities, and takes a final "s" for a plural."""
    ends = {end: phrase for end, phrase in fact.slots.items() if end in ("from", "to")}
    counts = {
        f"{end}_count": replace(phrase, count=Bounds(1, MANY if phrase.text.endswith("s") else 1))
        for end, phrase in ends.items()
    }
    return replace(fact, slots={**counts, **fact.slots})
