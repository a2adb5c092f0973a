"""Loads what a run starts from: a pretrained encoder, or a trained model."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path

import onnx
import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from uml_bridge.errors import InputError
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.windows import WINDOW
from uml_bridge.training.network import Networks
from uml_bridge.training.packing import PackedEmbedding, unpacked
from uml_bridge.training.settings import TrainingSettings
from uml_bridge.training.smoothing import Smoothing, is_smoothed

FAMILIES = ("bert", "distilbert", "roberta", "xlm-roberta", "modernbert")
_MASKS = ("<mask>", "[MASK]")
_USABLE = "Name a BERT, DistilBERT, RoBERTa or ModernBERT encoder, by its hub name or folder."


@dataclass
class Learner:
    networks: Networks
    tokenizer: Tokenizer

    @property
    def mask_id(self) -> int:
        for mask in _MASKS:
            if (found := self.tokenizer.token_to_id(mask)) is not None:
                return int(found)
        raise InputError("The encoder's tokenizer has no mask token.", hint=_USABLE)


def starting_point(settings: TrainingSettings) -> Learner:
    logging.disable(logging.WARNING)  # the libraries' notes about unused layers and preprocessing are expected here
    transformers.logging.disable_progress_bar()
    torch.manual_seed(settings.seed)
    if not settings.adapt:
        return _pretrained(settings)
    folder = ModelFolder(Path(settings.adapt))
    return Learner(restored(folder), Tokenizer.from_file(str(folder.tokenizer)))


def _pretrained(settings: TrainingSettings) -> Learner:
    name = settings.encoder
    if ModelFolder(Path(name)).manifest.exists():
        raise InputError(f"{name} is a trained model, not an encoder.", hint="Adapt it: --adapt --model DIR.")
    try:
        _check(name, transformers.AutoConfig.from_pretrained(name))
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
        networks = Networks(name, settings.layers)
    except InputError:
        raise
    except Exception as error:  # the hub, safetensors and tokenizers each raise their own kinds
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"Cannot load the encoder {name}: {reason}", hint=_USABLE) from None
    if tokenizer.get_vocab_size(with_added_tokens=False) <= len(tokenizer.get_added_tokens_decoder()):
        raise InputError(f"{name} has no tokenizer.", hint="Save the encoder's tokenizer in the same folder.")
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return Learner(networks, tokenizer)


def _check(name: str, config: transformers.PreTrainedConfig) -> None:
    if config.model_type not in FAMILIES:
        raise InputError(f"{name} is a {config.model_type} model.", hint=_USABLE)
    if config.max_position_embeddings < WINDOW + 2:
        raise InputError(f"{name} reads {config.max_position_embeddings} subwords, and a window has {WINDOW + 2}.")


def restored(folder: ModelFolder) -> Networks:
    """Reads a model folder back into torch. It holds only the rounded weights that a conversion computes with."""
    folder.read_manifest()
    try:
        networks = Networks(transformers.AutoConfig.for_model(**json.loads(folder.encoder.read_bytes())))
        stored = _tensors(folder.words)
        _load(networks.words, stored)
        _undo_smoothing(networks.words.encoder, stored)
        _load(networks.links, _tensors(folder.links))
    except (OSError, ValueError, KeyError, RuntimeError) as error:
        raise InputError(
            f"Training cannot go on from {folder.path}: {error}", hint="Train it anew from its labelled texts."
        ) from None
    return networks


def _tensors(path: Path) -> dict[str, Tensor]:
    return {
        stored.name: torch.tensor(onnx.numpy_helper.to_array(stored)) for stored in onnx.load(path).graph.initializer
    }


def _load(network: nn.Module, stored: dict[str, Tensor]) -> None:
    for name, module in network.named_modules():
        if f"{name}.codes" in stored:
            stored[f"{name}.weight"] = unpacked(*(stored[f"{name}.{part}"] for part in PackedEmbedding.PARTS))
        elif f"{name}.matrix_quantized" in stored:
            stored[f"{name}.weight"] = (stored[f"{name}.matrix_quantized"] * stored[f"{name}.matrix_scale"]).T
        elif isinstance(module, nn.Linear):
            stored[f"{name}.weight"] = stored[f"{name}.matrix"].T
    network.load_state_dict({name: stored[name] for name in network.state_dict()})


def _undo_smoothing(encoder: nn.Module, stored: dict[str, Tensor]) -> None:
    """A shared smoothing is stored with the first of its layers. A folder of version 1 has none."""
    smoothing = None
    for name, layer in encoder.named_modules(prefix="encoder"):
        if f"{name}.smoothing.factor" in stored:
            smoothing = Smoothing(stored[f"{name}.smoothing.centre"], stored[f"{name}.smoothing.factor"])
        if smoothing and is_smoothed(layer, encoder):
            weight, bias = smoothing.unfolded(layer.weight, stored[f"{name}.bias"])
            layer.weight.data.copy_(weight.detach())
            if layer.bias is not None:
                layer.bias.data.copy_(bias.detach())
