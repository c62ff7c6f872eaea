"""The screen's larger network. Only its adapter ships: the base is downloaded, and the two are joined once."""

import hashlib
import json
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors import safe_open
from safetensors.numpy import load_file, save

from mindaid.edge import hub
from mindaid.edge.eight_bits import Parts, matrix_parts, table_parts
from mindaid.edge.onnx import open_session
from mindaid.edge.prepare import Progress, whole
from mindaid.infra.errors import MindaidError
from mindaid.tools.safety.network import Network

BASE_MODEL = "sentence-transformers/all-mpnet-base-v2"
GRAPH, ADAPTER = "reader.onnx", "reader.safetensors"
MATRICES = (*(f"attention.attn.{name}" for name in "qkvo"), "intermediate.dense", "output.dense")
_TABLES = ("embeddings.word_embeddings", "embeddings.position_embeddings")
_LAYERS = 12


def place(weights: Path, cache: Path) -> Path:
    """Where the joined weights are, or will be once prepared."""
    with (weights / ADAPTER).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return cache / "models" / f"screen-reader-{digest[:12]}.safetensors"


def prepare(weights: Path, cache: Path, progress: Progress) -> Path:
    path = place(weights, cache)
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.is_file():
                progress("Preparing the crisis screen's reader, once only")
                with whole(path) as unfinished:
                    unfinished.write_bytes(save(_joined(weights)))
    return path


def open_reader(weights: Path, joined: Path) -> Network:
    try:
        with safe_open(weights / ADAPTER, "np") as adapter:
            statements = json.loads(adapter.metadata()["statements"])
        return Network(open_session(weights / GRAPH, weights=dict(load_file(joined))), statements)
    except Exception as error:  # Both libraries raise direct subclasses of Exception.
        raise MindaidError(f"{joined} is damaged. Delete it, then run `mindaid edge prepare`.") from error


def _joined(weights: Path) -> Parts:
    adapter = {name: array.astype(np.float32) for name, array in load_file(weights / ADAPTER).items()}
    parts: Parts = {}
    with safe_open(hub.fetch(BASE_MODEL, "model.safetensors"), "np") as base:
        for name in _TABLES:
            parts |= table_parts(f"bert.{name}.weight", base.get_tensor(f"{name}.weight"))
        for name in (f"encoder.layer.{layer}.{matrix}" for layer in range(_LAYERS) for matrix in MATRICES):
            matrix = base.get_tensor(f"{name}.weight")
            if f"{name}.up" in adapter:
                matrix = matrix + adapter[f"{name}.up"] @ adapter[f"{name}.down"]
            parts |= matrix_parts(f"bert.{name}.weight", matrix.T)
    return parts
