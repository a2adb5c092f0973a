"""Mixed precision.

torch's autocast converts every weight and gradient into fresh memory on each step, which takes a third of the time.
Here the encoder is kept twice: a bfloat16 copy computes, and the float32 original learns.
"""

from copy import deepcopy

import torch

from uml_bridge.training.network import Networks


class WorkingCopy:
    def __init__(self, networks: Networks) -> None:
        self.networks = deepcopy(networks)
        if _has_bfloat16(next(networks.parameters()).device):
            self.networks.words.encoder.to(torch.bfloat16)
        pairs = zip(networks.parameters(), self.networks.parameters(), strict=True)
        self._pairs = [(original, copy) for original, copy in pairs if original.requires_grad]
        for original, _ in self._pairs:
            original.grad = torch.zeros_like(original)

    def hand_over_gradients(self) -> None:
        for original, copy in self._pairs:
            original.grad.copy_(torch.zeros(()) if copy.grad is None else copy.grad)
            copy.grad = None

    def take_over_weights(self) -> None:
        for original, copy in self._pairs:
            copy.detach().copy_(original.detach())


def _has_bfloat16(device: torch.device) -> bool:
    """Where it is only emulated, it is far slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
