"""Computes the concept network's input features for each candidate class or attribute."""

from collections import defaultdict
from math import log1p

import numpy as np

from uml_bridge.concepts.nodes import ConceptNode, Nodes
from uml_bridge.concepts.votes import Votes, log_odds, sums
from uml_bridge.english.inflection import is_plural, parts_of_speech
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.occurrences import occurrences
from uml_bridge.tagging.mentions import Floats, Mention
from uml_bridge.tagging.scheme import KINDS
from uml_bridge.tagging.tagged import Tagged

_WORD_LISTS = ("operators", "never_attributes", "carriers")  # that a name's last word may be on
_DETERMINERS = ("definite", "indefinite", "universal", "possessives")


def node_features(tagged: Tagged, nodes: Nodes, owners: Votes, lexicon: Lexicon) -> Floats:
    found = occurrences({node.key for node in nodes.all}, tagged.text, lexicon)
    # The "booking" of "booking date" says nothing against a class Booking.
    modifiers = {at for mention in tagged.mentions for at in range(mention.first, mention.last)}
    named = [_named([tagged.mentions[at] for at in mentions], lexicon) for mentions in nodes.mentions]
    weights: dict[ConceptNode, float] = defaultdict(float)
    weights.update((node, sum(one.confidence for one in own)) for node, own in zip(nodes.all, named, strict=True))
    rows = []
    for node, own, mentions in zip(nodes.all, named, nodes.mentions, strict=True):
        places = [place for place in found[node.key] if place[1] not in modifiers] or [(own[0].first, own[0].last)]
        twin = ConceptNode("attribute" if node.kind == "class" else "class", node.key)
        counts = (
            weights[node],
            weights[twin],
            len(mentions) - len(own),
            len(found[node.key]),
            len(places),
            len({one.sentence for one in own}),
        )
        rows.append(
            [
                *(log1p(count * nodes.scale) for count in counts),
                *_of_name(node, lexicon),
                *_of_mentions(own),
                *_of_places(places, tagged, lexicon),
            ]
        )
    columns = np.array(rows, dtype=np.float32)
    chances = _tag_chances(named)
    return np.hstack(
        [
            columns,
            chances,
            log_odds(chances[:, :2]),
            _members(tagged, nodes, owners),
            _of_text(tagged, nodes.scale, columns[:, 0]),
        ]
    )


def _named(mentions: list[Mention], lexicon: Lexicon) -> list[Mention]:
    return [mention for mention in mentions if mention.key not in lexicon["pronouns"]] or mentions


def _of_name(node: ConceptNode, lexicon: Lexicon) -> list[float]:
    words = node.key.split() or [""]
    first, last = parts_of_speech(words[0]), parts_of_speech(words[-1])
    return [
        node.kind == "class",
        len(words) > 1,
        len(words) > 2,
        len(node.key) <= 2,
        not last,
        *(part in last for part in ("NOUN", "VERB", "ADJ")),
        len(words) > 1 and "NOUN" not in first,
        *(words[-1] in lexicon[name] for name in _WORD_LISTS),
    ]


def _of_mentions(mentions: list[Mention]) -> list[float]:
    return [
        len(mentions) == 1,
        sum(mention.kind == "role" for mention in mentions) / len(mentions),
        sum(mention.text[:1].isupper() for mention in mentions) / (len(mentions) + 1),
    ]


def _of_places(places: list[tuple[int, int]], tagged: Tagged, lexicon: Lexicon) -> list[float]:
    """Features of all the name's occurrences, tagged or not: plurals, determiners and the tagger's chances."""
    words = tagged.text.words
    before = [words[first - 1].text.lower() for first, _ in places if first]
    plurals = sum(is_plural(words[last].text, lexicon) for _, last in places)
    return [
        plurals > 0,
        plurals / len(places),
        *(sum(word in lexicon[name] for word in before) / (len(places) + 1) for name in _DETERMINERS),
        *tagged.kinds[[last for _, last in places]].mean(0).tolist(),
    ]


def _tag_chances(named: list[list[Mention]]) -> Floats:
    """The highest and the mean confidence of each node's mentions, and that of its first."""
    confidences = [[mention.confidence for mention in mentions] for mentions in named]
    return np.array([[max(own), sum(own) / len(own), own[0]] for own in confidences], dtype=np.float32)


def _members(tagged: Tagged, nodes: Nodes, owners: Votes) -> Floats:
    """How many attributes, operations and literals the tagger gives each node."""
    kinds = np.array([KINDS.index(mention.kind) for mention in tagged.mentions])[owners.mentions]
    is_of_kind = kinds[:, None] == [KINDS.index(kind) for kind in ("attribute", "operation", "literal")]
    return np.log1p(
        sums(owners.targets, is_of_kind * (owners.chances * owners.confidences * nodes.scale)[:, None], len(nodes.all))
    )


def _of_text(tagged: Tagged, scale: float, log_weights: Floats) -> Floats:
    """The text's length and density, and each node's weight beside the heaviest one's."""
    length = len(tagged.text.words)
    density = sum(mention.confidence for mention in tagged.mentions) / length
    sureness = sum(mention.confidence for mention in tagged.mentions) / len(tagged.mentions)
    whole = [np.log(length * scale / 400), min(40 / length, 1), 5 * density, sureness]
    return np.column_stack([np.tile(whole, (len(log_weights), 1)), log_weights - log_weights.max()]).astype(np.float32)
