"""GRU-D, and the GRU and LSTM that it is compared with. One module holds a separate network for each fold.

The first axis of every weight and input is the fold, so that one matrix product serves all ten.
"""

from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

Cell = Literal["gru-d", "gru", "lstm"]
UNITS = 72
_DROPOUT, _EPSILON, _STATIC = 0.5, 1e-5, 2
# With gates that start half open, the last state would know next to nothing of the first week.
_LONG_MEMORY = 2.0


class Batch(NamedTuple):
    """The first three are fold by day by case by feature. In z-scores, the training mean is zero."""

    last: Tensor
    mask: Tensor
    gap: Tensor
    # Fold by case by score, as z-scores.
    static: Tensor


class Network(nn.Module):
    """Gives what sensing adds to the log odds from the two scores. Before training that is nothing."""

    running_mean: Tensor
    running_variance: Tensor

    def __init__(self, cell: Cell, folds: int, features: int, units: int = UNITS) -> None:
        super().__init__()
        self.cell, self.units = cell, units
        gates, bound = 4 if cell == "lstm" else 3, units**-0.5

        def uniform(rows: int, columns: int, low: float, high: float) -> nn.Parameter:
            return nn.Parameter(torch.empty(folds, rows, columns).uniform_(low, high))

        def constant(rows: int, columns: int, value: float) -> nn.Parameter:
            return nn.Parameter(torch.full((folds, rows, columns), value))

        self.input, self.bias = uniform(features, gates * units, -bound, bound), constant(1, gates * units, 0.0)
        self.bias.data[..., units : 2 * units] = _LONG_MEMORY if cell == "lstm" else -_LONG_MEMORY
        self.state_gates = uniform(units, (gates - 1) * units, -bound, bound)
        self.state_candidate = uniform(units, units, -bound, bound)
        if cell == "gru-d":
            self.mask = uniform(features, gates * units, -bound, bound)
            # A decay that starts below zero is cut off by max(0, ...), and would never get a gradient.
            self.input_decay, self.input_decay_bias = uniform(1, features, 0, 0.5), constant(1, features, 0.0)
            self.state_decay, self.state_decay_bias = (
                uniform(features, units, 0, 0.02 / features),
                constant(1, units, 0.01),
            )
        self.head, self.head_bias = constant(units, 1, 0.0), constant(1, 1, 0.0)
        self.head_static = constant(_STATIC, 1, 0.0)
        self.register_buffer("running_mean", torch.zeros(folds, units))
        self.register_buffer("running_variance", torch.ones(folds, units))

    def forward(self, batch: Batch) -> Tensor:
        state = self.last_state(batch)
        # Each fold's units are channels of their own, so no statistic crosses folds.
        channels = state.transpose(0, 1).flatten(1)
        running = self.running_mean.view(-1), self.running_variance.view(-1)
        normal = functional.batch_norm(channels, *running, training=self.training, eps=_EPSILON)
        kept = functional.dropout(normal, _DROPOUT, self.training).view(-1, len(state), self.units).transpose(0, 1)
        return (kept @ self.head + batch.static @ self.head_static + self.head_bias)[..., 0]

    def last_state(self, batch: Batch) -> Tensor:
        days = batch.last.shape[1:3]
        last, mask, gap = (part.flatten(1, 2) for part in batch[:3])
        # All that does not depend on the state is worked out for every day at once.
        if self.cell == "gru-d":
            filled = last * (mask + (1 - mask) * _decay(torch.addcmul(self.input_decay_bias, gap, self.input_decay)))
            given = self.bias.baddbmm(torch.cat([filled, mask], -1), torch.cat([self.input, self.mask], 1))
            fading = torch.unflatten(_decay(self.state_decay_bias.baddbmm(gap, self.state_decay)), 1, days).unbind(1)
        else:
            given = self.bias.baddbmm(last * mask, self.input)
        to_gates, to_candidate = (
            part.unbind(1) for part in torch.unflatten(given, 1, days).tensor_split([-self.units], -1)
        )
        state = memory = given.new_zeros(len(given), days[1], self.units)
        for day in range(days[0]):
            if self.cell == "gru-d":
                state = fading[day] * state
            gates = torch.split(to_gates[day].baddbmm(state, self.state_gates).sigmoid(), self.units, -1)
            if self.cell == "lstm":
                enter, stay, leave = gates
                memory = stay * memory + enter * to_candidate[day].baddbmm(state, self.state_candidate).tanh()
                state = leave * memory.tanh()
            else:
                reset, update = gates
                state = state.lerp(to_candidate[day].baddbmm(reset * state, self.state_candidate).tanh(), update)
        return state

    def plain_head(self) -> tuple[Tensor, Tensor]:
        """The head's weights on the state and its bias, with the batch norm folded in."""
        weights = self.head / (self.running_variance[..., None] + _EPSILON).sqrt()
        return weights, self.head_bias - self.running_mean[:, None] @ weights


def _decay(rate: Tensor) -> Tensor:
    return rate.relu().neg().exp()
