"""The screen's reader: MPNet with a low-rank adapter."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from mindaid.edge.hub import fetch
from mindaid.tools.safety.network import SHARED_OUTPUTS
from mindaid.tools.safety.reader import BASE_MODEL, MATRICES
from mindaid.tools.safety.training.fitting import Trainable

_FROZEN_LAYERS = 4
_RANK = 64
_WIDTH = 768
# Its vocabulary is the small network's, after four special tokens of its own.
_SHIFT = 4
_SPECIAL = {0: 1, 101: 0, 102: 2}


class _Adapted(nn.Module):
    """The matrix is held as the export multiplies by it, so that it keeps its name there."""

    def __init__(self, linear: nn.Linear, learns: bool) -> None:
        super().__init__()
        self.weight = nn.Parameter(linear.weight.T.bfloat16(), requires_grad=False)
        self.bias = nn.Parameter(linear.bias, requires_grad=learns)
        inputs, outputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(_RANK, inputs) / (3 * inputs) ** 0.5) if learns else None
        self.up = nn.Parameter(torch.zeros(outputs, _RANK)) if learns else None

    def forward(self, values: Tensor) -> Tensor:
        values = values.to(self.weight.dtype)
        product = values @ self.weight + self.bias.to(values.dtype)
        return product if self.down is None or self.up is None else product + values @ self.down.T @ self.up.T


class Large(Trainable):
    rate, head_rate = 4e-4, 2e-3

    def __init__(self, statements: Sequence[str]) -> None:
        super().__init__(_WIDTH, statements)
        fetch(BASE_MODEL, "config.json")
        folder = fetch(BASE_MODEL, "model.safetensors").parent
        self.bert = AutoModel.from_pretrained(folder, attention_probs_dropout_prob=0, hidden_dropout_prob=0)
        self.bert.requires_grad_(False)
        for depth, layer in enumerate(self.bert.encoder.layer):
            for name in MATRICES:
                layer.set_submodule(name, _Adapted(layer.get_submodule(name), learns=depth >= _FROZEN_LAYERS))
        # This encoder has no segments, so a learned vector marks what leads up to the text.
        self.lead = nn.Parameter(torch.randn(_WIDTH) * 0.05)
        self.spotting = nn.Linear(_WIDTH, len(statements), bias=False)

    def outputs(self, hidden: Tensor, mask: Tensor) -> Tensor:
        """Each statement also attends to its own words, since one message often makes several."""
        spotted = self.spotting(hidden)
        strongest = (spotted * (spotted + (mask - 1) * 1e4).softmax(1)).sum(1)
        return super().outputs(hidden, mask) + functional.pad(strongest, (SHARED_OUTPUTS, 0))

    def encode(self, ids: Tensor, segments: Tensor, padding: Tensor) -> Tensor:
        own = ids + _SHIFT
        for token, own_token in _SPECIAL.items():
            own = own.masked_fill(ids == token, own_token)
        hidden: Tensor = self.bert.embeddings(input_ids=own)
        positions = self.bert.encoder.compute_position_bias(hidden)
        for depth, layer in enumerate(self.bert.encoder.layer):
            if depth == _FROZEN_LAYERS:
                hidden = hidden + segments[:, :, None] * self.lead
            hidden = layer(hidden, padding, positions)[0]
        return hidden

    def learning(self) -> list[dict[str, Any]]:
        learned = [weight for weight in self.bert.parameters() if weight.requires_grad]
        return [
            {"params": [*learned, self.lead], "lr": self.rate},
            {"params": [self.spotting.weight], "lr": self.head_rate},
        ]

    def adapter(self) -> dict[str, Tensor]:
        return {name: weight for name, weight in self.bert.named_parameters() if name.endswith((".up", ".down"))}

    def without_adapter(self) -> "Large":
        """The graph to export, into which `reader.prepare` puts the joined weights."""
        bare = Large(self.statements)
        bare.load_state_dict(self.state_dict())
        for module in bare.modules():
            if isinstance(module, _Adapted):
                module.up = module.down = None
        return bare.float()
