"""Trains every fold's network at once. Scaling, means and early stopping use a fold's training people only."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from mindaid.tools.treatment.cohort import Cases
from mindaid.tools.treatment.features import LARGEST_Z, Floats, mean_and_spread, series
from mindaid.tools.treatment.folds import Fold, Rows
from mindaid.tools.treatment.network import UNITS, Batch, Cell, Network
from mindaid.tools.treatment.scores import fit_line, sigmoid

_BATCH, _LEARNING_RATE, _CASES_AT_ONCE = 16, 0.001, 256
_HEAD = ("head", "head_bias", "head_static", "running_mean", "running_variance")


@dataclass(frozen=True)
class Recipe:
    cell: Cell = "gru-d"
    units: int = UNITS
    epochs: int = 60
    # A fold stops after this many epochs without a better loss, and goes back to its best.
    patience: int = 8
    seed: int = 0


class Trained:
    """The folds' networks, with the scaling and the model of the scores that each was trained on."""

    def __init__(self, cases: Cases, folds: Sequence[Fold], recipe: Recipe) -> None:
        self.cases, self.folds = cases, folds
        self.network = Network(recipe.cell, len(folds), len(cases.features), recipe.units)
        self._series = series(cases.values)
        self._by_day = [_tensor(part).transpose(0, 1).contiguous() for part in self._series]
        self._responded = _tensor(cases.responded)
        self._mean, self._spread = _scaling([cases.values[fold.train] for fold in folds], (0, 1))
        self._score_mean, self._score_spread = _scaling([cases.scores[fold.train] for fold in folds], 0)
        self._lines = [fit_line(cases.scores[fold.train], cases.responded[fold.train]) for fold in folds]
        self._from_scores = _tensor(np.stack([line.log_odds(cases.scores) for line in self._lines]))
        self._static = (_tensor(cases.scores) - self._score_mean) / self._score_spread

    def batch(self, rows: Tensor) -> Batch:
        """`rows` is fold by case."""
        last, mask, gap = (part[:, rows].transpose(0, 1).contiguous() for part in self._by_day)
        z_scores = (
            last.sub_(self._mean[:, None]).div_(self._spread[:, None]).nan_to_num_().clamp_(-LARGEST_Z, LARGEST_Z)
        )
        return Batch(z_scores, mask, gap, self._static.take_along_dim(rows[..., None], 1))

    def log_odds(self, rows: Tensor) -> Tensor:
        added: Tensor = self.network(self.batch(rows))
        return self._from_scores.gather(1, rows) + added

    def losses(self, rows: Tensor, log_odds: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(log_odds, self._responded[rows], reduction="none")

    @torch.no_grad()
    def predict(self, rows: Sequence[Rows]) -> list[Tensor]:
        """Each fold's log odds for its own rows."""
        self.network.eval()
        padded = _repeated(rows, max(map(len, rows)))
        log_odds = torch.cat([self.log_odds(part) for part in torch.split(padded, _CASES_AT_ONCE, 1)], 1)
        return [own[: len(its)] for own, its in zip(log_odds, rows, strict=True)]

    def held_out(self) -> Floats:
        """Each case's probability, from the network that never saw them."""
        tested, log_odds = [fold.test for fold in self.folds], np.zeros(len(self.cases.people))
        log_odds[np.concatenate(tested)] = torch.cat(self.predict(tested)).numpy()
        return sigmoid(log_odds)

    @torch.no_grad()
    def exported(self) -> dict[str, Floats]:
        """The weights that `SensingModel` runs. The head takes the state and the raw scores as they are."""
        weights = {name: value for name, value in self.network.state_dict().items() if name not in _HEAD}
        lines = _tensor(np.array([line.coefficients for line in self._lines]))[..., None]
        head, bias = self.network.plain_head()
        on_scores = self.network.head_static / self._score_spread.mT
        weights |= {
            "mean": self._mean,
            "spread": self._spread,
            "head": head,
            "head_scores": lines[:, 1:] + on_scores,
            "head_bias": lines[:, :1] + bias - self._score_mean @ on_scores,
        }
        usual = {
            f"usual_{name}": np.stack([getattr(self._series, name)[fold.train].mean(axis=0) for fold in self.folds])
            for name in ("mask", "gap")
        }
        return {name: value.double().numpy() for name, value in weights.items()} | usual


def train(
    cases: Cases, folds: Sequence[Fold], recipe: Recipe, progress: Callable[[float], None] = lambda _: None
) -> Trained:
    """`progress` is told the share done."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(recipe.seed)
        trained, shuffling = Trained(cases, folds, recipe), np.random.default_rng(recipe.seed)
        network = trained.network
        optimiser = torch.optim.Adam(network.parameters(), _LEARNING_RATE, fused=True)
        # The untrained network is the scores alone, and stays unless sensing does better than that.
        best, lowest = {name: value.clone() for name, value in network.state_dict().items()}, _stopping_loss(trained)
        stale = torch.zeros(len(folds))
        length = _BATCH * -(-max(len(fold.fit) for fold in folds) // _BATCH)
        for epoch in range(recipe.epochs):
            network.train()
            shuffled = _repeated([shuffling.permutation(fold.fit) for fold in folds], length)
            for rows in torch.split(shuffled, _BATCH, 1):
                optimiser.zero_grad()
                trained.losses(rows, trained.log_odds(rows)).mean(1).sum().backward()  # type: ignore[no-untyped-call]
                optimiser.step()
            loss = _stopping_loss(trained)
            better = (loss < lowest) & (stale < recipe.patience)
            for name, value in network.state_dict().items():
                best[name][better] = value[better]
            lowest, stale = loss.where(better, lowest), (stale + 1) * ~better
            if (stale >= recipe.patience).all():
                break
            progress((epoch + 1) / recipe.epochs)
    network.load_state_dict(best)
    progress(1.0)
    return trained


def _stopping_loss(trained: Trained) -> Tensor:
    rows = [fold.stop for fold in trained.folds]
    pairs = zip(map(torch.from_numpy, rows), trained.predict(rows), strict=True)
    return torch.stack([trained.losses(*pair).mean() for pair in pairs])


def _scaling(samples: Sequence[Floats], axis: int | tuple[int, ...]) -> tuple[Tensor, Tensor]:
    """Fold by 1 by column. A column that did not vary in training gets an endless spread, and so a z-score of zero."""
    mean, spread = np.stack([mean_and_spread(sample, axis) for sample in samples], axis=1)[:, :, None]
    return _tensor(np.nan_to_num(mean)), _tensor(np.where(spread > 1e-9, spread, np.inf))


def _repeated(rows: Sequence[Rows], length: int) -> Tensor:
    """Folds differ in size by a case or two, so each is filled up from its own beginning."""
    return torch.from_numpy(np.stack([np.resize(own, length) for own in rows]))


def _tensor(values: Floats) -> Tensor:
    return torch.tensor(values, dtype=torch.float32)
