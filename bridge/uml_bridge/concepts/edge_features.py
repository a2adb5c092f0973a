"""Computes the concept network's input features for each pair of nodes."""

import msgspec
import numpy as np
from numpy.typing import NDArray

from uml_bridge.concepts.nodes import ConceptNode, Nodes
from uml_bridge.concepts.votes import Votes, log_odds, maxima, sums
from uml_bridge.tagging.mentions import Floats, Ints
from uml_bridge.tagging.pairs import numbered
from uml_bridge.tagging.tagged import Tagged

LEAST_EDGE = 0.008  # the vote that makes two nodes a pair


class Edges(msgspec.Struct, frozen=True):
    """Pairs of nodes, each in both directions, as sorted keys."""

    keys: Ints
    node_count: int

    @property
    def sources(self) -> Ints:
        return self.keys // self.node_count

    @property
    def targets(self) -> Ints:
        return self.keys % self.node_count

    def find(self, sources: Ints, targets: Ints) -> tuple[Ints, NDArray[np.bool_]]:
        """The number of each pair's edge, and whether it has one."""
        wanted = sources * self.node_count + targets
        places = np.searchsorted(self.keys, wanted).clip(max=len(self.keys) - 1)
        return places, (self.keys[places] == wanted) & (sources >= 0) & (targets >= 0)


def edges_of(nodes: Nodes, votes: dict[str, Votes]) -> Edges:
    """The pairs that have a vote, or of which one name is part of the other. Each node is paired with itself."""
    count = len(nodes.all)
    pairs = np.vstack([_nested_names(nodes), *map(_voted_pairs, votes.values())])
    keys = np.sort(np.concatenate([pairs @ [count, 1], pairs @ [1, count]]))
    return Edges(keys[np.diff(keys, prepend=-1) > 0], count)  # np.unique would import numpy.ma, and is slower


def _voted_pairs(votes: Votes) -> Ints:
    is_enough = (votes.chances * votes.confidences > LEAST_EDGE) & (votes.sources >= 0)
    return np.column_stack([votes.sources[is_enough], votes.targets[is_enough]])


def _nested_names(nodes: Nodes) -> Ints:
    numbers = {node: number for number, node in enumerate(nodes.all)}
    pairs = []
    for node, number in numbers.items():
        words = node.key.split()
        parts = (" ".join(part) for cut in range(len(words)) for part in (words[:cut], words[cut:]))
        inner = (ConceptNode(kind, part) for part in parts for kind in {node.kind, "class"})
        pairs += [(number, number), *((number, numbers[other]) for other in inner if other in numbers)]
    return np.array(pairs, dtype=np.int64)


def edge_features(tagged: Tagged, nodes: Nodes, edges: Edges, votes: dict[str, Votes]) -> tuple[Floats, Floats]:
    """The features of each edge, and its strongest vote."""
    mentions = np.array([len(found) for found in nodes.mentions])
    tallies = [_tally(cast, edges, mentions, nodes.scale) for cast in votes.values()]
    features = np.hstack(
        [*tallies, _wording(nodes, edges), _nearness(tagged, nodes, edges, mentions)], dtype=np.float32
    )
    return features, np.max([tally[:, 0] for tally in tallies], axis=0)


def _tally(votes: Votes, edges: Edges, mentions: Ints, scale: float) -> Floats:
    places, is_edge = edges.find(votes.sources, votes.targets)
    votes, places, count = votes[is_edge], places[is_edge], len(edges.keys)
    weights = votes.chances * votes.confidences
    strongest, total = maxima(places, weights, count), np.bincount(places, weights, count)
    mean = np.bincount(places, votes.chances, count) / mentions[edges.sources]
    columns = [
        strongest,
        log_odds(strongest),
        maxima(places, votes.chances, count),
        np.log1p(total * scale),
        mean.clip(max=2),
    ]
    if votes.ends.shape[1]:
        columns += list((sums(places, votes.ends * weights[:, None], count) / (total[:, None] + 0.003)).T)
    return np.column_stack(columns)


def _wording(nodes: Nodes, edges: Edges) -> Floats:
    """How the two names overlap, and which comes first."""
    words = [node.key.split() or [""] for node in nodes.all]
    firsts, lasts = np.split(numbered([*(own[0] for own in words), *(own[-1] for own in words)]), 2)
    sources, targets, sets = edges.sources, edges.targets, [set(own) for own in words]
    is_within = [sets[source] < sets[target] for source, target in zip(sources.tolist(), targets.tolist(), strict=True)]
    overlaps = [
        ours[sources] == theirs[targets] for ours, theirs in ((firsts, firsts), (lasts, lasts), (firsts, lasts))
    ]
    return np.column_stack([*overlaps, is_within, sources == targets, sources < targets]).astype(np.float32)


def _nearness(tagged: Tagged, nodes: Nodes, edges: Edges, mentions: Ints) -> Floats:
    """How often the target is named in the source's sentences, and how often as the very next mention."""
    sentences = np.array([mention.sentence for mention in tagged.mentions])
    near = sentences[tagged.sources] == sentences[tagged.targets]
    sources, targets = tagged.sources[near], tagged.targets[near]
    places, is_edge = edges.find(nodes.of_mention[sources], nodes.of_mention[targets])
    together = np.bincount(places[is_edge], minlength=len(edges.keys))
    adjacent = np.bincount(places[is_edge & (targets == sources + 1)], minlength=len(edges.keys))
    return np.column_stack(
        [
            np.log1p(together * nodes.scale),
            (together / mentions[edges.sources]).clip(max=1),
            np.log1p(adjacent * nodes.scale),
        ]
    )
