"""Runs the concept network, and looks up what it says."""

from collections import deque
from functools import cache, cached_property
from typing import Any
from weakref import WeakKeyDictionary

from uml_bridge.concepts.graph import concept_graph
from uml_bridge.concepts.nodes import ConceptNode, nodes_of
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.files.shipped import shipped
from uml_bridge.tagging.mentions import Floats
from uml_bridge.tagging.scheme import BOUNDS, WHOLES
from uml_bridge.tagging.sessions import in_background, session
from uml_bridge.tagging.tagged import Tagged

NETWORK_FILE = "concepts.onnx"

# The network's outputs, which are probabilities. Those of a pair hold on the condition that its classes are classes.
NODE_QUESTIONS = (
    "kept",  # the model has this class or attribute
    "name",  # of all that its class is called, this is the name
)
EDGE_QUESTIONS = (
    "same",  # both stand for one class
    "parent",  # the target is the source's direct parent
    "linked",  # an association joins them
    "owner",  # the target owns the attribute
)
EDGE_CHOICES = {"bounds": BOUNDS, "whole": WHOLES}  # at the target's end of an association

_REMEMBERED = 6  # verdicts on one text
UNSEEN_LISTS = ("always_classes", "never_classes", "synonyms")  # no feature of the graph reads these


@cache
def shipped_network() -> Any:
    """Loads the concept network. It reads only the tagger's probabilities, so it serves every model folder."""
    return session(shipped("trained") / NETWORK_FILE, threads=1)


class Verdicts:
    """The network's answers on one text, given the concept that each mention stands for.

    The network runs on another thread, and the first question waits for it.
    """

    def __init__(self, tagged: Tagged, concepts: list[str], lexicon: Lexicon, network: Any = None) -> None:
        self.concepts, self.lexicon, self.nodes = concepts, lexicon, nodes_of(tagged, concepts)
        self._node_rows = {node: row for row, node in enumerate(self.nodes.all)}
        self._edge_rows: dict[int, int] = {}  # by the edge's key
        if self.nodes.all:
            graph = concept_graph(tagged, self.nodes, lexicon)
            self._running = in_background((network or shipped_network()).run, None, graph.inputs)
            self._edges, self._edge_rows = graph.edges, {key: row for row, key in enumerate(graph.edges.keys.tolist())}

    def position(self, node: ConceptNode) -> int:
        """A node's number. Nodes are in the order of their first mentions."""
        return self._node_rows[node]

    def of_node(self, question: str, node: ConceptNode) -> float:
        row = self._node_rows.get(node)
        return 0.0 if row is None else float(self._of_nodes[row, NODE_QUESTIONS.index(question)])

    def of_pair(self, question: str, source: ConceptNode, target: ConceptNode) -> float | None:
        """The answer about two nodes, or None if no link score pairs them."""
        row = self._edge_row(source, target)
        return None if row is None else float(self._of_edges[row, EDGE_QUESTIONS.index(question)])

    def pairs(self, question: str, least: float) -> dict[tuple[ConceptNode, ConceptNode], float]:
        """The pairs of which the answer is yes with a chance above `least`."""
        if not self._edge_rows:
            return {}
        chances, named = self._of_edges[:, EDGE_QUESTIONS.index(question)].astype(float), self.nodes.all
        columns = (column[chances > least].tolist() for column in (self._edges.sources, self._edges.targets, chances))
        return {(named[source], named[target]): chance for source, target, chance in zip(*columns, strict=True)}

    def end(self, choice: str, source: ConceptNode, target: ConceptNode) -> Floats | None:
        """The chance of each value of EDGE_CHOICES[choice], unless nothing in the text pairs the two."""
        row = self._edge_row(source, target)
        if row is None:
            return None
        chances: Floats = self._of_edges[row, len(EDGE_QUESTIONS) :]
        return chances[: len(BOUNDS)] if choice == "bounds" else chances[len(BOUNDS) :]

    def _edge_row(self, source: ConceptNode, target: ConceptNode) -> int | None:
        if source not in self._node_rows or target not in self._node_rows:
            return None
        return self._edge_rows.get(self._node_rows[source] * len(self._node_rows) + self._node_rows[target])

    @cached_property
    def _of_nodes(self) -> Any:
        return self._running.result()[0]

    @cached_property
    def _of_edges(self) -> Any:
        return self._running.result()[1]


_recent: WeakKeyDictionary[Tagged, deque[Verdicts]] = WeakKeyDictionary()


def verdicts_on(tagged: Tagged, concepts: list[str], lexicon: Lexicon) -> Verdicts:
    """The shipped network's answers. It runs only if the question is new.

    It is asked before and after names are joined, and again whenever a decision has the text modelled anew.
    """
    recent = _recent.setdefault(tagged, deque(maxlen=_REMEMBERED))
    alike = [earlier for earlier in recent if _language(earlier.lexicon) == _language(lexicon)]
    if found := next((earlier for earlier in alike if earlier.concepts == concepts), None):
        return found
    recent.append(Verdicts(tagged, concepts, alike[0].lexicon if alike else lexicon))  # whose look-ups are cached
    return recent[-1]


def _language(lexicon: Lexicon) -> list[object]:
    return [entry for entry in (*lexicon.words.items(), *lexicon.tables.items()) if entry[0] not in UNSEEN_LISTS]
