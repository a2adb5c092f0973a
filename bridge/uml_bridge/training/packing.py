"""The forms that layers take in a model folder."""

import torch
from torch import Tensor, nn

from uml_bridge.training.smoothing import Smoothing, smoothings

_STEP = 0.34  # in standard deviations: the spacing of 16 even levels that fits a normal distribution best
LEVELS = 64  # on each side of zero, for each output: the seven bits of `export`


class PackedEmbedding(nn.Module):
    """The vocabulary at four bits a value. At eight, it would take the room of three more encoder layers."""

    PARTS = ("codes", "steps", "spread", "mean")

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        mean, spread = table.mean(0), table.std(0)
        standard = (table - mean) / spread
        steps = standard.square().mean(1, keepdim=True).sqrt() * _STEP
        high, low = (standard / steps + 7.5).round().clamp(0, 15).chunk(2, dim=1)
        for name, value in zip(self.PARTS, ((high * 16 + low).to(torch.uint8), steps, spread, mean), strict=True):
            self.register_buffer(name, value)

    def forward(self, ids: Tensor) -> Tensor:
        return unpacked(self.codes[ids], self.steps[ids], self.spread, self.mean)


def unpacked(codes: Tensor, steps: Tensor, spread: Tensor, mean: Tensor) -> Tensor:
    high = (codes.float() / 16).floor()
    return (torch.cat([high, codes.float() - high * 16], dim=-1) - 7.5) * steps * spread + mean


class NamedLinear(nn.Module):
    """Holds its matrix as ONNX multiplies it. torch would transpose a Linear's on export, and lose its name."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.matrix, self.bias = nn.Parameter(layer.weight.detach().T.contiguous()), layer.bias
        self.has_learnt = layer.weight.requires_grad

    def forward(self, values: Tensor) -> Tensor:
        product = values @ self.matrix
        return product if self.bias is None else product + self.bias


class RowScaledLinear(NamedLinear):
    """Scales each row first. ONNX Runtime rounds a window on one scale, and full stops have forty-fold values."""

    def forward(self, values: Tensor) -> Tensor:
        scale = values.abs().amax(-1, keepdim=True).clamp(min=1)
        product = (values / scale) @ self.matrix * scale
        return product if self.bias is None else product + self.bias


class SmoothedLinear(NamedLinear):
    def __init__(self, layer: nn.Linear, smoothing: Smoothing) -> None:
        super().__init__(layer)
        weight, bias = smoothing.folded(layer.weight, torch.zeros(()) if layer.bias is None else layer.bias)
        self.matrix, self.bias = nn.Parameter(weight.detach().T.contiguous()), nn.Parameter(bias.detach())
        self.smoothing = smoothing

    def forward(self, values: Tensor) -> Tensor:
        return super().forward(self.smoothing(values))


def pack(networks: nn.Module, encoder: nn.Module, windows: list[Tensor]) -> None:
    """Replaces the layers by their stored forms. `windows` are typical subwords, which show each channel's range."""
    smoothing = smoothings(encoder, windows)
    encoder.set_input_embeddings(PackedEmbedding(encoder.get_input_embeddings().weight.detach()))
    for name, layer in list(networks.named_modules()):
        if layer in smoothing:
            networks.set_submodule(name, SmoothedLinear(layer, smoothing[layer]))
        elif isinstance(layer, nn.Linear):
            networks.set_submodule(name, (RowScaledLinear if ".encoder." in name else NamedLinear)(layer))


def round_by_chance(packed: nn.Module, seed: int) -> None:
    """Keeps what adapting has taught from being rounded away.

    A restored model's weights lie on or near the levels that export stores, and a short run moves most of them by far
    less than half a level. Rounding to the nearest would put them back; rounding by chance keeps each move on average.
    """
    chance = torch.Generator().manual_seed(seed)
    for layer in packed.modules():
        if isinstance(layer, NamedLinear) and layer.has_learnt:
            matrix = layer.matrix.detach()
            spacing = matrix.abs().amax(0, keepdim=True).clamp(min=1e-12) / LEVELS
            levels = (matrix / spacing + torch.rand(matrix.shape, generator=chance)).floor()
            matrix.copy_(levels.clamp(-LEVELS, LEVELS) * spacing)
