"""A tagger on networks that are still in memory, for scoring a run without the time that exporting takes."""

from typing import Any

import torch

from uml_bridge.tagging.mentions import Floats
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.training.encoders import Learner


class LiveTagger(Tagger):
    def __init__(self, learner: Learner) -> None:
        networks = learner.networks.eval()
        self._tokenizer = learner.tokenizer
        self._words, self._links = TorchSession(networks.words), TorchSession(networks.links)


class TorchSession:
    """Answers as ONNX Runtime would for the exported network."""

    def __init__(self, network: torch.nn.Module) -> None:
        self._network = network

    def run(self, _: None, inputs: dict[str, Any]) -> list[Floats]:
        with torch.no_grad():
            outputs = self._network(**{name: torch.from_numpy(array) for name, array in inputs.items()})
        return [output.float().numpy() for output in outputs]
