"""Evens out the channels that a layer reads, so that rounding them to int8 loses less.

ONNX Runtime rounds a window's values on one scale, and an encoder has a few channels twenty times as large as the rest.
Each channel is centred and shrunk before the rounding, and the layer's weights make up for it (as SmoothQuant).
"""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

SAMPLE = 24  # windows, on which the channels are watched
STRENGTH = 0.75  # at 1 all channels get one range, and the weights, which are rounded too, get all the unevenness
LEAST_RANGE = 0.7  # of the median channel's; a quiet channel may be louder on other texts


class Smoothing(nn.Module):
    def __init__(self, centre: Tensor, factor: Tensor) -> None:
        super().__init__()
        self.centre, self.factor = nn.Parameter(centre), nn.Parameter(factor)

    def forward(self, values: Tensor) -> Tensor:
        return (values - self.centre) * self.factor

    def folded(self, weight: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        """The weight and bias that give on smoothed values what these give on plain ones."""
        return weight / self.factor, bias + weight @ self.centre

    def unfolded(self, weight: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        return weight * self.factor, bias - (weight * self.factor) @ self.centre


def is_smoothed(layer: nn.Module, encoder: nn.Module) -> bool:
    """Whether a layer is smoothed: every linear one but the last of a feed-forward block, which is scaled by row."""
    return isinstance(layer, nn.Linear) and layer.in_features == encoder.config.hidden_size


def smoothings(encoder: nn.Module, windows: list[Tensor]) -> dict[nn.Module, Smoothing]:
    """Fits a smoothing for each layer. Layers that read the same values, such as query and key, share one."""
    seen: dict[nn.Module, list[Tensor]] = {layer: [] for layer in encoder.modules() if is_smoothed(layer, encoder)}
    watch_inputs(encoder, {layer: partial(_note, found) for layer, found in seen.items()}, windows, SAMPLE)
    shared: dict[bytes, Smoothing] = {}
    return {layer: shared.setdefault(found[0].numpy().tobytes(), _fitted(found)) for layer, found in seen.items()}


def watch_inputs(encoder: nn.Module, hooks: dict[nn.Module, Any], windows: list[Tensor], sample: int) -> None:
    """Runs the encoder on about `sample` of the windows. Each hook is called with what its layer reads."""
    handles = [layer.register_forward_pre_hook(hook) for layer, hook in hooks.items()]
    with torch.no_grad():
        for ids in windows[:: max(len(windows) // sample, 1)]:
            encoder(input_ids=ids[None])
    for handle in handles:
        handle.remove()


def _note(found: list[Tensor], _: nn.Module, inputs: tuple[Tensor]) -> None:
    values = inputs[0].flatten(0, -2)
    found.append(torch.stack([values.amin(0), values.mean(0), values.amax(0)]))


def _fitted(found: list[Tensor]) -> Smoothing:
    lowest, centre, highest = torch.stack(found).mean(0)
    ranges = torch.maximum(highest - centre, centre - lowest).clamp(min=1e-6)
    return Smoothing(centre, (ranges / ranges.median()).clamp(min=LEAST_RANGE) ** -STRENGTH)
