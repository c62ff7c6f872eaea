"""A network four times the screen's size, which labels real text that nobody has labelled sentence by sentence."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor, nn

from mindaid.tools.safety.screen import SIGNS, batches
from mindaid.tools.safety.training.augment import in_parts
from mindaid.tools.safety.training.data import Row
from mindaid.tools.safety.training.model import Network, run, to_passages

# Its vocabulary is the screen's, after four special tokens of its own.
_SHIFT = 4
_SPECIAL = {0: 1, 101: 0, 102: 2}
_REAL_SOURCES = {"posts": 4500, "counsel": 900, "moderation": 600}
_BATCH_TOKENS = 1024


class Teacher(Network):
    base_model = "sentence-transformers/all-mpnet-base-v2"
    frozen_layers = 4
    rate = 8e-5

    def __init__(self) -> None:
        super().__init__()
        # This encoder has no segments, so a learned vector marks what leads up to the text.
        self.lead = nn.Parameter(torch.randn(self.bert.config.hidden_size) * 0.05)

    def encode(self, ids: Tensor, segments: Tensor, padding: Tensor) -> Tensor:
        own = ids + _SHIFT
        for token, own_token in _SPECIAL.items():
            own[ids == token] = own_token
        hidden: Tensor = self.bert.embeddings(input_ids=own)
        positions = self.bert.encoder.compute_position_bias(hidden)
        for depth, layer in enumerate(self.bert.encoder.layer):
            if depth == self.frozen_layers:
                hidden = hidden + segments[:, :, None] * self.lead
            hidden = layer(hidden, padding, positions)[0]
        return hidden


def taught_rows(teacher: Teacher, corpus: Sequence[Row]) -> list[Row]:
    """Message-sized pieces of the real texts, each with the teacher's probabilities as its targets."""
    random, rows = Random(0), list[Row]()
    for source, count in _REAL_SOURCES.items():
        found = [part for row in corpus if row.source == source and not row.safe for part in in_parts(row, random)]
        rows += random.sample(found, min(count, len(found)))
    passages, taught = to_passages(rows), []
    for group in batches(passages, _BATCH_TOKENS):
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            chances = run(teacher, [passages[index] for index in group]).sigmoid().tolist()
        for index, chance in zip(group, chances, strict=True):
            taught.append(replace(rows[index], source="taught", signs=dict(zip(SIGNS, chance, strict=False))))
    return taught
