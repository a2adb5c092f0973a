"""Writes trained networks as a model folder: int8 ONNX, already optimised, so that loading is quick."""

import tempfile
import warnings
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.pairs import FEATURES
from uml_bridge.tagging.windows import WINDOW
from uml_bridge.training.network import WORD_SIZE, Networks
from uml_bridge.training.packing import pack, round_by_chance


def export(networks: Networks, folder: ModelFolder, windows: list[Tensor], rounding_seed: int | None = None) -> None:
    """Writes the model folder. `windows` hold typical subwords. `networks` cannot be trained afterwards."""
    encoder = networks.eval().words.encoder
    pack(networks, encoder, windows)
    if rounding_seed is not None:
        round_by_chance(networks.words, rounding_seed)
    folder.encoder.write_text(encoder.config.to_json_string(), encoding="utf-8")
    three = torch.arange(3)
    # A whole window: on a short one, ModernBERT leaves out the mask that keeps its attention local.
    words = {"ids": torch.full([WINDOW], 5), "firsts": three}
    links = {
        "ends": torch.zeros(3, 2 * WORD_SIZE),
        "kinds": three,
        "sources": three[:2],
        "targets": three[1:],
        "features": torch.zeros(2, FEATURES, dtype=torch.int64),
    }
    with tempfile.TemporaryDirectory() as scratch:
        plain, small = Path(scratch, "plain.onnx"), Path(scratch, "small.onnx")
        _trace(networks.words, words, ("tags", "vectors"), plain)
        # Seven bits of range: processors without VNNI overflow on the eighth.
        quantize_dynamic(
            plain,
            small,
            ["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        _optimise(small, folder.words, folder.weights)
    export_plain(networks.links, links, ("types", "scores"), folder.links)


def export_plain(network: nn.Module, inputs: dict[str, Tensor], outputs: tuple[str, ...], path: Path) -> None:
    """A small network, at full precision. The first axis of each input may have any length."""
    with tempfile.TemporaryDirectory() as scratch:
        _trace(network, inputs, outputs, Path(scratch, "plain.onnx"))
        _optimise(Path(scratch, "plain.onnx"), path)


def _trace(network: nn.Module, inputs: dict[str, Tensor], outputs: tuple[str, ...], path: Path) -> None:
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamo=False,
            dynamic_axes={name: {0: f"{name}_count"} for name in (*inputs, *outputs)},
            opset_version=20,
            keep_initializers_as_inputs=True,  # or equal weights would share one name
        )
    model = onnx.load(path)
    del model.graph.input[len(inputs) :]
    onnx.save(model, path)


def _optimise(source: Path, target: Path, weights: Path | None = None) -> None:
    options = onnxruntime.SessionOptions()
    # The highest level that does not tie the file to this processor.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry("session.disable_prepacking", "1")
    if weights:
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", weights.name)
    options.log_severity_level = 3
    unwanted = ["SkipLayerNormFusion", "ConstantSharing"]  # the first is slower than its parts, the second renames
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"], disabled_optimizers=unwanted)
