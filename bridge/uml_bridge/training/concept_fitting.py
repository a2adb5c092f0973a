"""Trains the concept network on texts whose tags come from a tagger that has not learnt from them."""

import random
import tempfile
from collections.abc import Callable
from math import ceil
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from uml_bridge.concepts.coreference import concepts_of, stated_concepts
from uml_bridge.concepts.graph import concept_graph
from uml_bridge.concepts.nodes import nodes_of
from uml_bridge.corpus.markup import LabelledText
from uml_bridge.corpus.targets import IGNORED
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.tagging.sessions import session
from uml_bridge.tagging.tagged import Tagged
from uml_bridge.training.concept_examples import ConceptExample, concept_example, joined
from uml_bridge.training.concept_network import EDGE_PARTS, Committee, ConceptNetwork
from uml_bridge.training.export import export_plain

Case = tuple[Tagged, LabelledText]

MEMBERS = 3
EPOCHS, BATCH, LEARNING_RATE, WEIGHT_DECAY = 6, 8, 3e-3, 0.1
_NODE_SHARES = torch.tensor([1.5, 0.5])
_CHOICE_SHARES = (0.5, 0.2)


def fit_concepts(cases: list[Case], path: Path, lexicon: Lexicon) -> None:
    """Trains the concept network on single names, and on the concepts that they are joined to.

    A conversion asks about both. A first network learns from the names alone, and supplies the second kind of example.
    """
    by_name = _examples(cases, lambda tagged: stated_concepts(tagged, lexicon), lexicon)
    with tempfile.TemporaryDirectory() as scratch:
        _export([fitted(by_name, seed=0, epochs=EPOCHS // 2)], by_name[0], Path(scratch, path.name))
        first = session(Path(scratch, path.name), threads=1)
    examples = by_name + _examples(cases, lambda tagged: concepts_of(tagged, lexicon, first), lexicon)
    _export([fitted(examples, seed) for seed in range(MEMBERS)], examples[0], path)


def _examples(cases: list[Case], concepts: Callable[[Tagged], list[str]], lexicon: Lexicon) -> list[ConceptExample]:
    noded = ((tagged, nodes_of(tagged, concepts(tagged)), labelled) for tagged, labelled in cases)
    return [
        concept_example(concept_graph(tagged, nodes, lexicon), tagged, labelled, lexicon)
        for tagged, nodes, labelled in noded
        if nodes.all
    ]


def fitted(examples: list[ConceptExample], seed: int, epochs: int = EPOCHS) -> ConceptNetwork:
    torch.manual_seed(seed)
    chance, inputs = random.Random(seed), examples[0].inputs
    network = ConceptNetwork(inputs["nodes"].shape[1], inputs["edges"].shape[1])
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    steps = epochs * ceil(len(examples) / BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, steps, pct_start=0.1)
    for _ in range(epochs):
        shuffled = chance.sample(examples, len(examples))
        for start in range(0, len(shuffled), BATCH):
            optimizer.zero_grad()
            loss(network, joined(shuffled[start : start + BATCH])).sum().backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
    network.eval()
    return network


def loss(network: ConceptNetwork, example: ConceptExample) -> Tensor:
    """One figure for each question and choice."""
    nodes, edges = network(*example.inputs.values())
    (questions, *choices), answers = edges.split(EDGE_PARTS, dim=1), example.edge_answers.long()
    of_choices = [
        share * functional.cross_entropy(logits, answers[:, column], reduction="sum")
        for column, (logits, share) in enumerate(zip(choices, _CHOICE_SHARES, strict=True), EDGE_PARTS[0])
    ]
    of_nodes = _yes_no_loss(nodes, example.node_answers) * _NODE_SHARES
    return torch.cat([of_nodes, _yes_no_loss(questions, answers[:, : EDGE_PARTS[0]]), torch.stack(of_choices)]) / 100


def _yes_no_loss(logits: Tensor, answers: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, (answers == 1).float(), reduction="none")
    return (losses * (answers != IGNORED)).sum(0)


def _export(members: list[ConceptNetwork], example: ConceptExample, path: Path) -> None:
    export_plain(Committee(members).eval(), example.inputs, ("node_answers", "edge_answers"), path)
