"""Writes the networks as 8-bit ONNX."""

import json
from pathlib import Path

import onnx
from safetensors.torch import save

from mindaid.edge.export_network import export_network
from mindaid.edge.quantise import without_weights
from mindaid.tools.safety.network import Passage, pack
from mindaid.tools.safety.reader import ADAPTER, GRAPH
from mindaid.tools.safety.training.fitting import Trainable
from mindaid.tools.safety.training.large import Large
from mindaid.tools.safety.training.small import Small


def export_small(network: Small, output: Path) -> None:
    _export(network, output / "screen.onnx")
    network.tokenizer.save(str(output / "tokenizer.json"), pretty=False)


def export_large(network: Large, output: Path) -> None:
    _export(network.without_adapter(), output / GRAPH)
    onnx.save(without_weights(onnx.load(output / GRAPH), "bert."), output / GRAPH)
    adapter = {name: weight.detach().half() for name, weight in network.adapter().items()}
    (output / ADAPTER).write_bytes(save(adapter, {"statements": json.dumps(network.statements)}))


def _export(network: Trainable, path: Path) -> None:
    sample = pack([Passage([2000, 2001, 2002], [2003]), Passage([2000])])
    export_network(network, sample, {"logits": ["batch"], **{name: ["batch", "tokens"] for name in sample}}, path)
