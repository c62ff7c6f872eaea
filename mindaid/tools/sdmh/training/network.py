"""The Multitask Cascaded Neural Network, and the flat head that it is compared with."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import logging

from mindaid.edge.export_network import export_network
from mindaid.edge.hub import REVISIONS
from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.tagger import NETWORK, TOKENIZER, Head
from mindaid.tools.sdmh.windows import Packer

HEAD_UNITS = 32
_MASKED = -1e4
_RARE = -3.0


class Cascade(nn.Module):
    """The gate, then a head for each label. Each is its own 32 tanh units and one output."""

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.units = nn.Linear(width, (1 + labels) * HEAD_UNITS)
        self.weight = nn.Parameter(torch.randn(1 + labels, HEAD_UNITS) * HEAD_UNITS**-0.5)
        self.bias = nn.Parameter(torch.tensor([0.0, *[_RARE] * labels]))

    def forward(self, pooled: Tensor) -> Tensor:
        units: Tensor = self.units(pooled).tanh().reshape(pooled.shape[0], pooled.shape[1], -1, HEAD_UNITS)
        return (units * self.weight).sum(-1) + self.bias


class Network(nn.Module):
    def __init__(self, encoder: str, head: Head, labels: int) -> None:
        super().__init__()
        self.encoder, self.packer = _load(encoder)
        self.gated = head == "mtcnn"
        width = self.encoder.config.hidden_size
        self.salience = nn.Linear(width, 1)
        self.heads = Cascade(width, labels) if self.gated else nn.Linear(width, labels)
        nn.init.zeros_(self.salience.weight)
        if not self.gated:
            nn.init.constant_(self.heads.bias, _RARE)

    def outputs(self, ids: Tensor, mask: Tensor, members: Tensor) -> Tensor:
        """Log-odds by window and sentence: the gate's if there is one, then each label's."""
        hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        weights = (self.salience(hidden).float().transpose(1, 2) + (1 - members) * _MASKED).softmax(-1)
        logits: Tensor = self.heads(weights @ hidden)
        return logits.float()

    def forward(self, ids: Tensor, mask: Tensor, members: Tensor) -> Tensor:
        """A head counts only as far as the gate is open."""
        logits = self.outputs(ids, mask, members)
        return torch.minimum(logits[..., :1], logits[..., 1:]) if self.gated else logits

    def export(self, folder: Path) -> None:
        self.encoder.set_attn_implementation("eager")
        word = self.packer.tokens("a")
        sample = self.packer.pack([[word * 3, word * 2, word], [word]])
        by_token, by_sentence = ["windows", "tokens"], ["windows", "sentences"]
        axes = {"ids": by_token, "mask": by_token, "members": [*by_sentence, "tokens"], "logits": by_sentence}
        export_network(self, sample, axes, folder / NETWORK)
        self.packer.tokenizer.save(str(folder / TOKENIZER), pretty=False)


def _load(encoder: str) -> tuple[Any, Packer]:
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    revision = REVISIONS.get(encoder, "main")
    try:
        config = AutoConfig.from_pretrained(encoder, revision=revision)
        # On a CPU, drawing this dropout takes longer than the attention itself.
        config.attention_probs_dropout_prob = config.attention_dropout = 0.0
        model = AutoModel.from_pretrained(
            encoder, revision=revision, config=config, use_safetensors=True, dtype=torch.float32
        )
        packer = Packer(AutoTokenizer.from_pretrained(encoder, revision=revision).backend_tokenizer)
    except Exception as error:  # The hub and transformers raise many kinds.
        raise MindaidError(
            f'The encoder "{encoder}" could not be loaded ({type(error).__name__}). '
            "Name a Hugging Face repository or a folder with safetensors weights, and check the connection."
        ) from error
    if config.is_encoder_decoder:
        raise MindaidError(f'"{encoder}" has a decoder too. Name an encoder, such as BERT, ALBERT or RoBERTa.')
    return model, packer
