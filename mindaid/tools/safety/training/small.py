"""The screen's small network: MiniLM, with its upper layers fine-tuned."""

from typing import Any

from torch import Tensor
from transformers import AutoModel

from mindaid.edge.hub import fetch
from mindaid.tools.safety.training.fitting import SMALL_BASE_MODEL, Trainable

_FROZEN_LAYERS = 3
_LAYER_DECAY = 0.92


class Small(Trainable):
    rate, head_rate = 2e-4, 2e-3

    def __init__(self) -> None:
        super().__init__(width=384)
        fetch(SMALL_BASE_MODEL, "config.json")
        folder = fetch(SMALL_BASE_MODEL, "model.safetensors").parent
        self.bert = AutoModel.from_pretrained(folder, attn_implementation="eager", attention_probs_dropout_prob=0)
        self.bert.requires_grad_(False)
        self.bert.encoder.layer[_FROZEN_LAYERS:].requires_grad_(True)

    def encode(self, ids: Tensor, segments: Tensor, padding: Tensor) -> Tensor:
        hidden: Tensor = self.bert.embeddings(input_ids=ids, token_type_ids=segments)
        for layer in self.bert.encoder.layer:
            hidden = layer(hidden, padding)
        return hidden

    def learning(self) -> list[dict[str, Any]]:
        """Lower layers learn more slowly, which keeps more of what the encoder knew."""
        self.bert.encoder.layer[:_FROZEN_LAYERS].eval()
        return [
            {"params": list(layer.parameters()), "lr": self.rate * _LAYER_DECAY**depth}
            for depth, layer in enumerate(reversed(self.bert.encoder.layer[_FROZEN_LAYERS:]))
        ]
