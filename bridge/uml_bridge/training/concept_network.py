"""The concept network: nodes and pairs pass what they know to each other, and then answer the model's questions."""

import torch
from torch import Tensor, nn

from uml_bridge.concepts.verdicts import EDGE_CHOICES, EDGE_QUESTIONS, NODE_QUESTIONS

SIZE, DETOUR_SIZE, ROUNDS, DROPOUT = 48, 16, 2, 0.1
EDGE_PARTS = [len(EDGE_QUESTIONS), *map(len, EDGE_CHOICES.values())]


def _block(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 2 * SIZE), nn.ReLU(), nn.Linear(2 * SIZE, outputs))


def _rows(table: Tensor, numbers: Tensor) -> Tensor:
    """Looks up rows of `table`. The number -1, for a missing neighbour, gives zeros."""
    return nn.functional.embedding(numbers + 1, nn.functional.pad(table, (0, 0, 1, 0)))


class _Round(nn.Module):
    """One round. A pair reads its ends, its reverse and the paths around it. Then a node reads its pairs."""

    def __init__(self) -> None:
        super().__init__()
        self.legs = nn.Linear(SIZE, 2 * DETOUR_SIZE)
        self.ends = nn.Linear(SIZE, 2 * SIZE)
        self.edge = _block(3 * SIZE + DETOUR_SIZE, SIZE)
        self.message = nn.Linear(SIZE, SIZE // 2)
        self.node = _block(3 * SIZE, SIZE)

    def forward(self, nodes: Tensor, edges: Tensor, links: tuple[Tensor, ...]) -> tuple[Tensor, Tensor]:
        sources, targets, reverse, neighbours, detours = links
        first, second = self.legs(edges).sigmoid().chunk(2, dim=1)
        around = (_rows(first, detours[:, 0]) * _rows(second, detours[:, 1])).amax(1) * 2
        as_source, as_target = self.ends(nodes).chunk(2, dim=1)
        ends = as_source.index_select(0, sources) + as_target.index_select(0, targets)
        edges = edges + self.edge(torch.cat([edges, edges.index_select(0, reverse), ends, around], dim=1))
        heard = _rows(self.message(edges).relu(), neighbours)
        pooled = [heard.amax(2).flatten(1), heard.sum(2).flatten(1).add(1).log()]
        return nodes + self.node(torch.cat([nodes, *pooled], dim=1)), edges


class ConceptNetwork(nn.Module):
    def __init__(self, node_features: int, edge_features: int) -> None:
        super().__init__()
        self.nodes, self.edges = _block(node_features, SIZE), _block(edge_features, SIZE)
        self.dropout = nn.Dropout(DROPOUT)
        self.rounds = nn.ModuleList(_Round() for _ in range(ROUNDS))
        self.node_answers = nn.Linear(SIZE, len(NODE_QUESTIONS))
        self.edge_answers = nn.Linear(2 * SIZE, sum(EDGE_PARTS))

    def forward(self, nodes: Tensor, edges: Tensor, *links: Tensor) -> tuple[Tensor, Tensor]:
        """Logits. `links` are the sources, targets, reverse, neighbours and detours of a `ConceptGraph`."""
        nodes, edges = self.dropout(self.nodes(nodes)), self.edges(edges)
        for step in self.rounds:
            nodes, edges = step(nodes, edges, links)
        both_ways = torch.cat([edges, edges.index_select(0, links[2])], dim=1)
        return self.node_answers(self.dropout(nodes)), self.edge_answers(both_ways)


class Committee(nn.Module):
    """Networks from different seeds. Their mean answer is steadier than any one's, and is given as probabilities."""

    def __init__(self, members: list[ConceptNetwork]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        answers = zip(*(member(*inputs) for member in self.members), strict=True)
        nodes, edges = (torch.stack(logits).mean(0) for logits in answers)
        questions, *choices = edges.split(EDGE_PARTS, dim=1)
        return nodes.sigmoid(), torch.cat([questions.sigmoid(), *(choice.softmax(1) for choice in choices)], dim=1)
