"""How wrong the networks are on one text. Losses are sums, so that a long text counts for more than a short one."""

import torch
from torch import Tensor
from torch.nn import functional

from uml_bridge.tagging.scheme import BOUNDS, LINKS, STEP_TAGS, TAGS, WHOLES
from uml_bridge.training.examples import Bags, Example
from uml_bridge.training.network import Networks

WORDS_PER_STEP = 350


def class_weights(examples: list[Example], power: float) -> Tensor:
    """Rare tags weigh more: inverse frequency to the given power, 0 for none and 1 for the full balance."""
    counts = torch.bincount(torch.cat([example.tags for example in examples]), minlength=len(TAGS) + len(STEP_TAGS)) + 1
    return torch.cat([_balanced(head, power) for head in counts.split([len(TAGS), len(STEP_TAGS)])])


def _balanced(counts: Tensor, power: float) -> Tensor:
    weights = (counts.max() / counts) ** power
    return weights * counts.sum() / (weights * counts).sum()


def losses(networks: Networks, example: Example, weights: Tensor) -> dict[str, Tensor]:
    outputs = [networks.words(ids, firsts) for ids, firsts in example.windows]
    tags, vectors = (torch.cat(parts) for parts in zip(*outputs, strict=True))
    if example.tags[0] >= len(TAGS):
        steps = slice(len(TAGS), None)
        return {"steps": _choice_loss(tags[:, steps], example.tags - len(TAGS), weights[steps]) / WORDS_PER_STEP}
    types, scores = networks.links(vectors[example.ends].flatten(1), *example.pair_inputs)
    links, bounds, wholes = scores.float().split([len(LINKS), len(BOUNDS), len(WHOLES)], dim=1)
    sums = {
        "tags": 2.0 * _choice_loss(tags[:, : len(TAGS)], example.tags, weights[: len(TAGS)]),
        "links": 0.7 * _bag_loss(links, example.bags),
        "bounds": 0.15 * _choice_loss(bounds, example.bounds),
        "wholes": 0.05 * _choice_loss(wholes, example.wholes),
        "types": 0.3 * _choice_loss(types, example.types),
    }
    return {name: total / WORDS_PER_STEP for name, total in sums.items()}


def _choice_loss(logits: Tensor, wanted: Tensor, weights: Tensor | None = None) -> Tensor:
    return functional.cross_entropy(logits.float(), wanted, weights, reduction="sum")


def _bag_loss(scores: Tensor, bags: Bags) -> Tensor:
    """A bag's odds are the sum of its pairs' odds. True bags should beat both even odds and their false rival."""
    cells = scores[bags.cells[:, 0], bags.cells[:, 1]].clamp(-40, 40)
    logits = cells.new_zeros(len(bags.true)).index_add(0, bags.bag_of_cell, cells.exp()).log()
    absolute = functional.binary_cross_entropy_with_logits(logits, bags.true.float(), reduction="sum")
    ranked = bags.true & (bags.rival >= 0)
    return absolute + 0.5 * functional.softplus(logits[bags.rival[ranked]] - logits[ranked]).sum()
