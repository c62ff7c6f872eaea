"""Writes a torch network as 8-bit ONNX."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from numpy.typing import NDArray

from mindaid.edge.quantise import quantise


def export_network(
    network: torch.nn.Module, sample: Mapping[str, NDArray[np.int64]], axes: Mapping[str, Sequence[str]], path: Path
) -> None:
    """`sample` holds the inputs in order. `axes` names the leading axes that vary, for each input and for "logits"."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):  # The tracer warns of every `if`.
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            network.eval(),
            tuple(map(torch.from_numpy, sample.values())),
            full,
            input_names=list(sample),
            output_names=["logits"],
            dynamic_axes={name: dict(enumerate(varying)) for name, varying in axes.items()},
            opset_version=17,
            dynamo=False,
        )
        onnx.save(quantise(onnx.load(full)), path)
