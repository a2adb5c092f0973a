"""A text's concept graph: the input of the concept network."""

from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from uml_bridge.concepts.edge_features import Edges, edge_features, edges_of
from uml_bridge.concepts.node_features import node_features
from uml_bridge.concepts.nodes import Nodes
from uml_bridge.concepts.votes import votes_for, votes_of_verbs
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.tagging.mentions import Floats, Ints
from uml_bridge.tagging.tagged import Tagged

NEIGHBOURS = 8  # of each kind, that a node hears from; the strongest
DETOURS = 4  # paths over one other class that an edge hears from; the strongest
NO_EDGE = -1

_VOTED_LINKS = ("owner", "parent", "associate", "referent", "restates")


class ConceptGraph(msgspec.Struct, frozen=True):
    nodes: Nodes
    edges: Edges
    inputs: dict[str, NDArray[Any]]  # by the network's names for them


def concept_graph(tagged: Tagged, nodes: Nodes, lexicon: Lexicon) -> ConceptGraph:
    """Builds the network's input from the nodes, of which there must be at least one."""
    votes = {link: votes_for(link, tagged, nodes) for link in _VOTED_LINKS}
    votes["verb"], votes["verb reversed"] = votes_of_verbs(tagged, nodes)
    edges = edges_of(nodes, votes)
    features, strengths = edge_features(tagged, nodes, edges, votes)
    reverse, _ = edges.find(edges.targets, edges.sources)
    strengths = np.maximum(strengths, strengths[reverse])
    to_class = np.array([node.kind == "class" for node in nodes.all])[edges.targets]
    classes, attributes = (_strongest(edges, strengths, wanted) for wanted in (to_class, ~to_class))
    inputs: dict[str, NDArray[Any]] = {
        "nodes": node_features(tagged, nodes, votes["owner"], lexicon),
        "edges": features,
        "sources": edges.sources,
        "targets": edges.targets,
        "reverse": reverse,
        "neighbours": np.stack([classes, attributes], axis=1),
        "detours": _detours(edges, strengths, classes),
    }
    return ConceptGraph(nodes, edges, inputs)


def _strongest(edges: Edges, strengths: Floats, wanted: NDArray[np.bool_]) -> Ints:
    """For each node its strongest edges among the wanted ones."""
    numbers = np.flatnonzero(wanted & (edges.sources != edges.targets))
    numbers = numbers[np.lexsort((-strengths[numbers], edges.sources[numbers]))]
    sources = edges.sources[numbers]
    ranks = np.arange(len(numbers)) - np.searchsorted(sources, sources)
    table, kept = np.full((edges.node_count, NEIGHBOURS), NO_EDGE, dtype=np.int64), ranks < NEIGHBOURS
    table[sources[kept], ranks[kept]] = numbers[kept]
    return table


def _detours(edges: Edges, strengths: Floats, neighbours: Ints) -> Ints:
    """For each edge, the strongest paths of two edges that also join its ends."""
    first_legs, goals = neighbours[edges.sources], edges.targets[:, None]
    middles = edges.targets[first_legs]
    second_legs, exists = edges.find(middles, goals)
    exists &= (first_legs != NO_EDGE) & (middles != goals)
    weakest = np.where(exists, np.minimum(strengths[first_legs], strengths[second_legs]), -1)
    best = np.argsort(-weakest, axis=1, kind="stable")[:, :DETOURS]
    legs = [np.take_along_axis(np.where(exists, leg, NO_EDGE), best, axis=1) for leg in (first_legs, second_legs)]
    return np.stack(legs, axis=1)
