"""Writes trained networks as a model folder: int8 ONNX, already optimised, so that loading is quick."""

import tempfile
import warnings
from math import prod
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from torch import Tensor, nn

from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.pairs import FEATURES
from uml_bridge.training.network import WORD_SIZE, Networks

LARGE_MATRIX = 1_000_000  # values
BLOCK = 64  # weights that share one scale
_STEP = 0.34  # in standard deviations: the spacing of 16 even levels that fits a normal distribution best


class PackedEmbedding(nn.Module):
    """The vocabulary at four bits a value. At eight, it would take the room of three encoder layers."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        mean, spread = table.mean(0), table.std(0)
        standard = (table - mean) / spread
        steps = standard.square().mean(1, keepdim=True).sqrt() * _STEP
        high, low = (standard / steps + 7.5).round().clamp(0, 15).chunk(2, dim=1)
        buffers = {"codes": (high * 16 + low).to(torch.uint8), "steps": steps, "mean": mean, "spread": spread}
        for name, value in buffers.items():
            self.register_buffer(name, value)

    def forward(self, ids: Tensor) -> Tensor:
        codes = self.codes[ids].float()
        high = (codes / 16).floor()
        return (torch.cat([high, codes - high * 16], dim=-1) - 7.5) * self.steps[ids] * self.spread + self.mean


def export(networks: Networks, folder: ModelFolder) -> None:
    """Changes `networks` for export; they are of no use for training afterwards."""
    encoder = networks.eval().words.encoder
    encoder.set_input_embeddings(PackedEmbedding(encoder.get_input_embeddings().weight.detach()))
    encoder.set_attn_implementation("eager")
    three = torch.arange(3)
    words = {"ids": torch.arange(5, 15), "firsts": three}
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
        _pack_large_matrices(plain)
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
        _trace(networks.links, links, ("types", "scores"), plain)
        _optimise(plain, folder.links)


def _pack_large_matrices(path: Path) -> None:
    """Stores the feed-forward weights at four bits, which lets twelve layers fit. They still compute in int8."""
    model = onnx.load(path)
    large = {weight.name for weight in model.graph.initializer if prod(weight.dims) > LARGE_MATRIX}
    others = [node.name for node in model.graph.node if node.op_type == "MatMul" and large.isdisjoint(node.input)]
    packer = MatMulNBitsQuantizer(model, block_size=BLOCK, accuracy_level=4, nodes_to_exclude=others)
    packer.process()
    onnx.save(packer.model.model, path)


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
        )


def _optimise(source: Path, target: Path, weights: Path | None = None) -> None:
    options = onnxruntime.SessionOptions()
    # The highest level that does not tie the file to this processor.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry("session.disable_prepacking", "1")
    if weights:
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", weights.name)
    options.log_severity_level = 3
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])
