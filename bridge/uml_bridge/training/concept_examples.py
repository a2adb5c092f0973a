"""A tagged text's concept graph, with the answers that its labelled model gives."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from uml_bridge.concepts.graph import NO_EDGE, ConceptGraph
from uml_bridge.concepts.nodes import Nodes
from uml_bridge.corpus.markup import Label, LabelledText
from uml_bridge.corpus.reference import reference_of
from uml_bridge.corpus.targets import IGNORED, WHOLE_AT_TARGET, binary_links, coarse_bounds, labelled_mentions
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.tagging.scheme import BOUNDS, CLASS_KINDS, WHOLES
from uml_bridge.tagging.tagged import Tagged

_NUMBERED_BY = {"sources": "nodes", "targets": "nodes", "reverse": "edges", "neighbours": "edges", "detours": "edges"}
LEAST_SHARE = 0.3  # of a node's mentions must be labelled with a class, for the node to stand for it


@dataclass(frozen=True)
class ConceptExample:
    inputs: dict[str, Tensor]
    node_answers: Tensor  # in the order of the network's outputs; IGNORED where the question does not arise
    edge_answers: Tensor


def concept_example(graph: ConceptGraph, tagged: Tagged, labelled: LabelledText, lexicon: Lexicon) -> ConceptExample:
    key = AnswerKey(graph.nodes, tagged, labelled, lexicon)
    pairs = zip(graph.edges.sources.tolist(), graph.edges.targets.tolist(), strict=True)
    return ConceptExample(
        {name: torch.from_numpy(values) for name, values in graph.inputs.items()},
        torch.tensor([key.of_node(node) for node in range(len(graph.nodes.all))], dtype=torch.int8),
        torch.from_numpy(np.array([key.of_edge(*pair) for pair in pairs], dtype=np.int8)),
    )


def joined(examples: list[ConceptExample]) -> ConceptExample:
    """Joins several graphs into one batch."""
    parts: dict[str, list[Tensor]] = {name: [] for name in examples[0].inputs}
    before = Counter[str]()
    for example in examples:
        for name, values in example.inputs.items():
            is_number = name in _NUMBERED_BY
            parts[name].append(
                values.where(values == NO_EDGE, values + before[_NUMBERED_BY[name]]) if is_number else values
            )
        before.update(nodes=len(example.node_answers), edges=len(example.edge_answers))
    return ConceptExample(
        {name: torch.cat(values) for name, values in parts.items()},
        torch.cat([example.node_answers for example in examples]),
        torch.cat([example.edge_answers for example in examples]),
    )


class AnswerKey:
    """Pairs a graph's nodes with the labelled model's classes and attributes, by the words that both mark."""

    def __init__(self, nodes: Nodes, tagged: Tagged, labelled: LabelledText, lexicon: Lexicon) -> None:
        self.nodes, self.reference = nodes.all, reference_of(labelled)
        spans = zip(labelled_mentions(labelled, tagged.text, lexicon), labelled.labels, strict=True)
        label_at = {at: label for span, label in spans for at in range(span.first, span.last + 1)}
        named = [[at for at in own if tagged.mentions[at].key not in lexicon["pronouns"]] for own in nodes.mentions]
        self.labels = [[label_at.get(tagged.mentions[at].last) for at in own] for own in named]
        self.by_key = {name_key(name, lexicon): name for name in self.reference.classes}
        self.meant = [self._class_meant(node) for node in range(len(self.nodes))]
        # Where several nodes stand for one class, the model should have only the one that is named after it.
        ranked = sorted(range(len(self.nodes)), key=lambda node: (self._is_named(node), len(self.labels[node])))
        chosen = set({self.meant[node]: node for node in ranked}.values())
        self.classes = [meant if node in chosen else "" for node, meant in enumerate(self.meant)]
        self.owners = [self._owners(node) for node in range(len(self.nodes))]
        self.links = {(link.source, link.target): link for link in reversed(binary_links(self.reference))}

    def of_node(self, node: int) -> list[int]:
        is_name = bool(self.classes[node]) if self.meant[node] else IGNORED
        return [bool(self.classes[node] or self.owners[node]), is_name]

    def of_edge(self, source: int, target: int) -> list[int]:
        pair = self.classes[source], self.classes[target]
        are_names = source != target and self.nodes[source].kind == self.nodes[target].kind == "class"
        is_owned = self.nodes[source].kind == "attribute" and pair[1]
        link = self.links.get(pair) if source != target else None
        return [
            self.meant[source] == self.meant[target]
            if are_names and (self.meant[source] or self.meant[target])
            else IGNORED,
            pair in self.reference.parents if all(pair) and source != target else IGNORED,
            pair in self.links if all(pair) else IGNORED,
            pair[1] in self.owners[source] if is_owned else IGNORED,
            BOUNDS.index(coarse_bounds(link.target_bounds)) if link and link.target_bounds else IGNORED,
            WHOLES.index(WHOLE_AT_TARGET.get(link.arrow, "none")) if link else IGNORED,
        ]

    def _is_named(self, node: int) -> bool:
        return self.by_key.get(self.nodes[node].key) == self.meant[node]

    def _class_meant(self, node: int) -> str:
        if self.nodes[node].kind != "class":
            return ""
        meant = Counter(label.concepts[0] for label in self._labels(node, CLASS_KINDS)).most_common(1)
        if meant and meant[0][1] >= LEAST_SHARE * len(self.labels[node]):
            return meant[0][0]
        return self.by_key.get(self.nodes[node].key, "")

    def _owners(self, node: int) -> set[str]:
        is_attribute = self.nodes[node].kind == "attribute"
        return {owner for label in self._labels(node, ("attribute",)) for owner in label.concepts if is_attribute}

    def _labels(self, node: int, kinds: tuple[str, ...]) -> list[Label]:
        return [label for label in self.labels[node] if label and label.kind in kinds]
