"""Narrows a trained encoder's feed-forward blocks, which hold two thirds of its weights.

All twelve layers then fit the size limit in int8. A neuron goes if the others can best stand in for it, and their
weights are corrected so that they do: the "optimal brain surgeon" of Hassibi and Stork, on whole neurons.
"""

import torch
from torch import Tensor, nn

from uml_bridge.training.examples import TrainingExample
from uml_bridge.training.network import Networks
from uml_bridge.training.smoothing import watch_inputs

FAMILIES = ("bert", "roberta", "xlm-roberta")
SAMPLE = 80  # windows, on which the neurons are watched
AT_ONCE = 32  # neurons
DAMPING = 0.01  # of the mean variance; keeps the correction from fitting the sample's accidents


def narrow(networks: Networks, examples: list[TrainingExample], width: int) -> None:
    """Leaves `width` neurons in each block. Encoders of other families keep theirs."""
    config = networks.words.encoder.config
    if config.model_type not in FAMILIES or width >= config.intermediate_size:
        return
    activities = {block: _Activity() for block in networks.words.encoder.encoder.layer}
    hooks = {block.output.dense: activity.add for block, activity in activities.items()}
    windows = [ids for example in examples for ids, _ in example.windows]
    watch_inputs(networks.eval().words.encoder, hooks, windows, SAMPLE)
    with torch.no_grad():
        for block, activity in activities.items():
            _narrow_block(block, activity, width)
    config.intermediate_size = width


class _Activity:
    """Running sums of what one block's neurons put out."""

    def __init__(self) -> None:
        self.count, self.total, self.products = 0, torch.zeros(()), torch.zeros(())

    def add(self, _: nn.Module, inputs: tuple[Tensor]) -> None:
        values = inputs[0][0]
        self.count += len(values)
        self.total, self.products = self.total + values.sum(0), self.products + values.T @ values

    def mean(self) -> Tensor:
        return self.total / self.count

    def covariance(self) -> Tensor:
        return self.products / self.count - torch.outer(self.mean(), self.mean())


def _narrow_block(block: nn.Module, activity: _Activity, width: int) -> None:
    first, second = block.intermediate.dense, block.output.dense
    kept, weight = _surviving(second.weight, activity.covariance(), width)
    bias = second.bias + second.weight @ activity.mean() - weight @ activity.mean()[kept]
    block.intermediate.dense = _linear(first.weight[kept], first.bias[kept])
    block.output.dense = _linear(weight, bias)


def _surviving(weight: Tensor, covariance: Tensor, width: int) -> tuple[Tensor, Tensor]:
    """Which neurons stay, and their corrected outgoing weights."""
    covariance.diagonal().add_(DAMPING * covariance.diagonal().mean())
    inverse, weight = torch.cholesky_inverse(torch.linalg.cholesky(covariance)), weight.clone()
    kept = torch.ones(len(inverse), dtype=torch.bool)
    while (surplus := int(kept.sum()) - width) > 0:
        harm = (weight.square().sum(0) / inverse.diagonal()).masked_fill(~kept, torch.inf)
        gone = harm.topk(min(AT_ONCE, surplus), largest=False).indices
        stand_ins = torch.linalg.solve(inverse[gone][:, gone], inverse[gone])
        weight.addmm_(weight[:, gone], stand_ins, alpha=-1)
        inverse.addmm_(inverse[:, gone], stand_ins, alpha=-1)
        kept[gone] = False
    return kept, weight[:, kept]


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0], device="meta")
    layer.weight, layer.bias = nn.Parameter(weight.contiguous()), nn.Parameter(bias)
    return layer
