"""Keeps what adapting has taught from being rounded away.

A restored model's weights lie exactly on the levels that export stores, and a short run moves most of them by far less
than half a level. Rounding to the nearest would put them back; rounding by chance keeps each move on average.
"""

import torch
from torch import nn

LEVELS = 64  # on each side of zero, for each row: the seven bits of `export`


def round_by_chance(network: nn.Module, seed: int) -> None:
    chance = torch.Generator().manual_seed(seed)
    for layer in network.modules():
        if isinstance(layer, nn.Linear) and layer.weight.requires_grad:
            weight = layer.weight.detach()
            spacing = weight.abs().amax(1, keepdim=True).clamp(min=1e-12) / LEVELS
            levels = (weight / spacing + torch.rand(weight.shape, generator=chance)).floor()
            weight.copy_(levels.clamp(-LEVELS, LEVELS) * spacing)
