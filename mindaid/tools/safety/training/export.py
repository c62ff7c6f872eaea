"""Writes the network as 8-bit ONNX, and measures what that costs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from mindaid.edge.export_network import export_network
from mindaid.edge.onnx import open_session
from mindaid.tools.safety.screen import THRESHOLDS, Passage, pack
from mindaid.tools.safety.training.data import Row
from mindaid.tools.safety.training.model import Network, base_tokenizer, run, to_passages


def export(network: Network, output: Path) -> None:
    sample = pack([Passage([2000, 2001, 2002], [2003]), Passage([2000])])
    axes = {"logits": ["batch"], **{name: ["batch", "tokens"] for name in sample}}
    export_network(network, sample, axes, output / "screen.onnx")
    base_tokenizer().save(str(output / "tokenizer.json"), pretty=False)


def export_error(network: Network, output: Path, rows: Sequence[Row]) -> dict[str, float]:
    """How far the exported probability of any risk is from torch's."""
    session = open_session(output / "screen.onnx")
    passages = to_passages([row for row in rows if row.source == "written"])
    with torch.no_grad():
        pairs = [(float(run(network, [one])[0, 0]), session.run(None, pack([one]))[0][0, 0]) for one in passages]
    exact, exported = 1 / (1 + np.exp(-np.array(pairs).T))
    changed = (exact >= THRESHOLDS["concern"]) != (exported >= THRESHOLDS["concern"])
    return {
        "messages": len(passages),
        "mean_difference": round(float(np.abs(exact - exported).mean()), 4),
        "largest_difference": round(float(np.abs(exact - exported).max()), 4),
        "flags_changed": int(changed.sum()),
    }
