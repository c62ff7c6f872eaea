"""The screen's network and its training loop."""

import math
import sys
from collections.abc import Sequence
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from mindaid.edge.hub import fetch
from mindaid.tools.safety.screen import (
    ANSWERS,
    CONTEXT,
    CUES,
    KINDS,
    QUESTIONS,
    SIGNS,
    Passage,
    batches,
    normalise,
    pack,
)
from mindaid.tools.safety.training.augment import draw_epoch
from mindaid.tools.safety.training.data import Row

_LONGEST = 160
_MICRO_BATCH_TOKENS = 640
# A batch of one length is mostly of one source, so each step adds up several.
_MICRO_BATCHES = 2
_HEAD_RATE = 2e-3
_LAYER_DECAY = 0.92
_SIGN_WEIGHTS = [2.0, 1.0, 1.0, *[0.6] * len(KINDS), *[0.6] * len(CUES)]
# Keeps the log-odds of risk moderate, so that the thresholds have something to work with.
_SMOOTHING = 0.01


class Network(nn.Module):
    base_model = "sentence-transformers/all-MiniLM-L12-v2"
    frozen_layers = 3
    rate = 2e-4

    def __init__(self) -> None:
        super().__init__()
        torch.manual_seed(0)
        fetch(self.base_model, "config.json")
        folder = fetch(self.base_model, "model.safetensors").parent
        self.bert = AutoModel.from_pretrained(folder, attn_implementation="eager", attention_probs_dropout_prob=0)
        self.bert.requires_grad_(False)
        self.bert.encoder.layer[self.frozen_layers :].requires_grad_(True)
        width = self.bert.config.hidden_size
        self.salience = nn.Linear(width, 1)
        self.heads = nn.Linear(2 * width, len(SIGNS) + len(ANSWERS))
        with torch.no_grad():
            self.heads.bias[1 : len(SIGNS)] = -2.5

    def encode(self, ids: Tensor, segments: Tensor, padding: Tensor) -> Tensor:
        hidden: Tensor = self.bert.embeddings(input_ids=ids, token_type_ids=segments)
        for layer in self.bert.encoder.layer:
            hidden = layer(hidden, padding)
        return hidden

    def forward(self, ids: Tensor, judged: Tensor) -> Tensor:
        # The text keeps the segment that the encoder was pretrained on; what leads up to it takes the other.
        segments = (1 - judged) * (ids != ids[:, :1]).long()
        hidden = self.encode(ids, segments, (ids == 0)[:, None, None, :] * -1e4)
        mask = judged[:, :, None].float()
        # The mean carries the gist. Attention lets one sentence in a long window decide.
        mean = (hidden * mask).sum(1) / mask.sum(1)
        attention = (self.salience(hidden).float() + (mask - 1) * 1e4).softmax(1)
        logits: Tensor = self.heads(torch.cat([mean, (hidden * attention).sum(1)], dim=1))
        return logits


def base_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(fetch(Network.base_model, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def to_passages(rows: Sequence[Row]) -> list[Passage]:
    tokenizer = base_tokenizer()
    questions: dict[str | None, str] = {question: wording for question, wording in QUESTIONS.items()}  # noqa: C416

    def tokens(text: str) -> list[int]:
        return list(tokenizer.encode(normalise(text), add_special_tokens=False).ids)

    return [
        Passage(tokens(row.text)[:_LONGEST], tokens(questions.get(row.question, row.earlier))[-CONTEXT:])
        for row in rows
    ]


def run(network: Network, passages: Sequence[Passage]) -> Tensor:
    logits: Tensor = network(**{name: torch.from_numpy(array) for name, array in pack(passages).items()})
    return logits.float()


def fit(network: Network, corpus: Sequence[Row], epochs: int, seed: int = 0) -> None:
    random = Random(seed)
    optimiser = _optimiser(network)
    peaks = [group["lr"] for group in optimiser.param_groups]
    network.train()
    network.bert.encoder.layer[: network.frozen_layers].eval()
    for epoch in range(epochs):
        rows = draw_epoch(corpus, random)
        random.shuffle(rows)
        passages = to_passages(rows)
        groups = batches(passages, _MICRO_BATCH_TOKENS)
        random.shuffle(groups)
        total = 0.0
        for step, group in enumerate(groups, start=1):
            with torch.autocast("cpu", torch.bfloat16):
                logits = run(network, [passages[index] for index in group])
            loss = _loss(logits, [rows[index] for index in group])
            torch.autograd.backward(loss * len(groups) / len(rows) / _MICRO_BATCHES)
            total += loss.item()
            if step % _MICRO_BATCHES == 0:
                progress = (epoch + step / len(groups)) / epochs
                for settings, peak in zip(optimiser.param_groups, peaks, strict=True):
                    settings["lr"] = peak * min(progress / 0.06, (1 - progress) / 0.94)
                nn.utils.clip_grad_norm_(network.parameters(), 2.0)
                optimiser.step()
                optimiser.zero_grad()
        print(f"Epoch {epoch + 1} of {epochs}: {len(rows)} rows, loss {total / len(rows):.3f}", file=sys.stderr)
    network.eval()


def _optimiser(network: Network) -> torch.optim.Optimizer:
    """Lower layers learn more slowly, which keeps more of what the encoder knew."""
    layers = reversed(network.bert.encoder.layer[network.frozen_layers :])
    groups = [
        {"params": list(layer.parameters()), "lr": network.rate * _LAYER_DECAY**depth}
        for depth, layer in enumerate(layers)
    ]
    added = [parameter for name, parameter in network.named_parameters() if not name.startswith("bert.")]
    groups.append({"params": added, "lr": _HEAD_RATE})
    return torch.optim.AdamW(groups, weight_decay=0.01, fused=True)


def _loss(logits: Tensor, rows: Sequence[Row]) -> Tensor:
    """Summed over rows, and over only the labels that each row has."""
    targets = torch.tensor([[float(row.signs.get(sign, math.nan)) for sign in SIGNS] for row in rows])
    weights = torch.tensor(_SIGN_WEIGHTS) * ~targets.isnan()
    targets = targets.nan_to_num()
    targets[:, 0] = targets[:, 0].clamp(_SMOOTHING, 1 - _SMOOTHING)
    signs = functional.binary_cross_entropy_with_logits(logits[:, : len(SIGNS)], targets, weights, reduction="sum")
    answers = torch.tensor([ANSWERS.index(row.answer) if row.answer else -1 for row in rows])
    return signs + functional.cross_entropy(
        logits[:, len(SIGNS) :], answers, ignore_index=-1, reduction="sum", label_smoothing=0.02
    )
