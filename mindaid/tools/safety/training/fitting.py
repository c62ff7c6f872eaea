"""The heads and the training loop that the screen's two networks share."""

import math
import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from mindaid.edge.batching import by_length
from mindaid.edge.hub import fetch
from mindaid.tools.safety.network import (
    ANSWERS,
    CONTEXT,
    CUES,
    KINDS,
    QUESTIONS,
    SHARED_OUTPUTS,
    SIGNS,
    Passage,
    pack,
    tokens,
)
from mindaid.tools.safety.training.augment import draw_epoch
from mindaid.tools.safety.training.data import Row

# Its tokenizer serves both networks.
SMALL_BASE_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
_LONGEST = 160
_MICRO_BATCH_TOKENS = 600
# A batch of one length is mostly of one source, so each step adds up several.
_MICRO_BATCHES = 2
_SIGN_WEIGHTS = [2.0, 1.0, 1.0, *[0.6] * len(KINDS), *[0.6] * len(CUES)]
# Keeps the log-odds of risk moderate, so that the thresholds have something to work with.
_SMOOTHING = 0.01
# Each statement is absent from hundreds of examples for every one that makes it.
_STATEMENT_WEIGHT, _WEIGHT_WHEN_MADE = 0.3, 3.0


class Trainable(nn.Module):
    rate: float
    head_rate: float

    def __init__(self, width: int, statements: Sequence[str] = ()) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.statements = list(statements)
        self.tokenizer = Tokenizer.from_file(str(fetch(SMALL_BASE_MODEL, "tokenizer.json")))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.salience = nn.Linear(width, 1)
        self.heads = nn.Linear(2 * width, SHARED_OUTPUTS + len(statements))
        with torch.no_grad():
            self.heads.bias[1 : len(SIGNS)] = -2.5
            self.heads.bias[SHARED_OUTPUTS:] = -5.0

    def encode(self, ids: Tensor, segments: Tensor, padding: Tensor) -> Tensor:
        raise NotImplementedError

    def learning(self) -> list[dict[str, Any]]:
        """The optimiser's groups for the encoder."""
        raise NotImplementedError

    def forward(self, ids: Tensor, judged: Tensor) -> Tensor:
        # The text keeps the segment that the encoder was pretrained on; what leads up to it takes the other.
        segments = (1 - judged) * (ids != ids[:, :1]).long()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            hidden = self.encode(ids, segments, (ids == 0)[:, None, None, :] * -1e4).float()
        return self.outputs(hidden, judged[:, :, None].float())

    def outputs(self, hidden: Tensor, mask: Tensor) -> Tensor:
        # The mean carries the gist. Attention lets one sentence in a long window decide.
        mean = (hidden * mask).sum(1) / mask.sum(1)
        attention = (self.salience(hidden) + (mask - 1) * 1e4).softmax(1)
        logits: Tensor = self.heads(torch.cat([mean, (hidden * attention).sum(1)], dim=1))
        return logits

    def run(self, batch: Sequence[Passage]) -> Tensor:
        logits: Tensor = self(**{name: torch.from_numpy(array) for name, array in pack(batch).items()})
        return logits


def passage(tokenizer: Tokenizer, row: Row) -> Passage:
    questions: dict[str | None, str] = {question: wording for question, wording in QUESTIONS.items()}  # noqa: C416
    lead = tokens(tokenizer, questions.get(row.question, row.earlier))
    return Passage(tokens(tokenizer, row.text)[:_LONGEST], lead[-CONTEXT:])


def fit(
    network: Trainable,
    corpus: Sequence[Row],
    epochs: int,
    seed: int = 0,
    after_step: Callable[[float], None] = lambda _: None,
) -> None:
    """`after_step` is given the share of the run that is done."""
    random = Random(seed)
    network.train()
    heads = {"params": [*network.salience.parameters(), *network.heads.parameters()], "lr": network.head_rate}
    optimiser = torch.optim.AdamW([*network.learning(), heads], betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    for epoch in range(epochs):
        rows = draw_epoch(corpus, random)
        random.shuffle(rows)
        passages = [passage(network.tokenizer, row) for row in rows]
        groups = by_length([one.size for one in passages], _MICRO_BATCH_TOKENS)
        random.shuffle(groups)
        total = 0.0
        for step, group in enumerate(groups, start=1):
            logits, batch = network.run([passages[index] for index in group]), [rows[index] for index in group]
            loss = _loss(logits, batch) + _statement_loss(logits[:, SHARED_OUTPUTS:], batch, network.statements)
            torch.autograd.backward(loss * len(groups) / len(rows) / _MICRO_BATCHES)
            total += loss.item()
            if step % _MICRO_BATCHES == 0:
                progress = (epoch + step / len(groups)) / epochs
                for settings, peak in zip(optimiser.param_groups, peaks, strict=True):
                    settings["lr"] = peak * min(progress / 0.04, (1 - progress) / 0.96)
                nn.utils.clip_grad_norm_(network.parameters(), 2.0)
                optimiser.step()
                optimiser.zero_grad()
                after_step(progress)
        print(f"Epoch {epoch + 1} of {epochs}: {len(rows)} rows, loss {total / len(rows):.3f}", file=sys.stderr)
    network.eval()


def _loss(logits: Tensor, rows: Sequence[Row]) -> Tensor:
    """Summed over rows, and over only the labels that each row has."""
    targets = torch.tensor([[float(row.signs.get(sign, math.nan)) for sign in SIGNS] for row in rows])
    weights = torch.tensor(_SIGN_WEIGHTS) * ~targets.isnan()
    targets = targets.nan_to_num()
    targets[:, 0] = targets[:, 0].clamp(_SMOOTHING, 1 - _SMOOTHING)
    signs = functional.binary_cross_entropy_with_logits(logits[:, : len(SIGNS)], targets, weights, reduction="sum")
    answers = torch.tensor([ANSWERS.index(row.answer) if row.answer else -1 for row in rows])
    return signs + functional.cross_entropy(
        logits[:, len(SIGNS) : SHARED_OUTPUTS], answers, ignore_index=-1, reduction="sum", label_smoothing=0.02
    )


def _statement_loss(logits: Tensor, rows: Sequence[Row], names: Sequence[str]) -> Tensor:
    targets = torch.tensor([[row.statements.get(name, math.nan) for name in names] for row in rows])
    weights, when_made = _STATEMENT_WEIGHT * ~targets.isnan(), torch.tensor(_WEIGHT_WHEN_MADE)
    return functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), weights, pos_weight=when_made, reduction="sum"
    )
