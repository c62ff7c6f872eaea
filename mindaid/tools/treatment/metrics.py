"""Discrimination and calibration, with intervals from resampling people."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from mindaid.tools.treatment.features import Floats

_RESAMPLES, _BINS = 1000, 5


class Estimate(BaseModel, frozen=True):
    value: float
    # 95%.
    interval: tuple[float, float]

    def __str__(self) -> str:
        return f"{self.value:.2f} ({self.interval[0]:.2f} to {self.interval[1]:.2f})"


class Bin(BaseModel, frozen=True):
    predicted: float
    observed: float
    cases: int


class Metrics(BaseModel, frozen=True):
    cases: int
    responders: int
    auroc: Estimate
    # At a probability of one half.
    precision: Estimate
    recall: Estimate
    f1: Estimate
    # These three are left out for a method that gives no probability.
    brier: Estimate | None = None
    # The mean distance between predicted and observed, over fifths of the cases.
    calibration_error: float | None = None
    calibration: list[Bin] = []

    def __str__(self) -> str:
        brier = f"  Brier {self.brier.value:.3f}" if self.brier else ""
        return f"AUROC {self.auroc}  F1 {self.f1.value:.2f}{brier}  {self.responders} of {self.cases}"


class Judge:
    """Scores every method on the same resamples, so that differences between them are paired."""

    def __init__(self, responded: Floats, people: Sequence[str]) -> None:
        self._responded = responded
        names, person = np.unique(people, return_inverse=True)
        drawn = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), _RESAMPLES)
        # How often each case counts. The first row is the cohort as it is.
        counts = np.vstack([np.ones(len(people)), drawn[:, person]])
        self._counts = counts[(counts @ responded > 0) & (counts @ (1 - responded) > 0)]

    def measure(self, predicted: Floats, is_probability: bool = True) -> Metrics:
        responded, counts, called = self._responded, self._counts, predicted >= 0.5
        right, calls, responders = counts @ (called * responded), counts @ called, counts @ responded
        found = Metrics(
            cases=len(responded),
            responders=int(responded.sum()),
            auroc=_estimate(self._auroc(predicted)),
            precision=_estimate(right / np.maximum(calls, 1)),
            recall=_estimate(right / responders),
            f1=_estimate(2 * right / (calls + responders)),
        )
        if not is_probability:
            return found
        bins = [
            Bin(predicted=predicted[part].mean().round(3), observed=responded[part].mean().round(3), cases=len(part))
            for part in np.array_split(np.argsort(predicted), min(_BINS, len(predicted)))
        ]
        error = sum(abs(one.predicted - one.observed) * one.cases for one in bins) / len(predicted)
        brier = _estimate(counts @ (predicted - responded) ** 2 / counts.sum(axis=1))
        return found.model_copy(update={"brier": brier, "calibration_error": round(error, 3), "calibration": bins})

    def gain(self, predicted: Floats, over: Floats) -> Estimate:
        """In AUROC."""
        return _estimate(self._auroc(predicted) - self._auroc(over))

    def _auroc(self, predicted: Floats) -> Floats:
        order = np.argsort(predicted)
        ties = np.unique(predicted[order], return_index=True)[1]
        yes, no = (
            np.add.reduceat((self._counts * side)[:, order], ties, axis=1)
            for side in (self._responded, 1 - self._responded)
        )
        areas: Floats = (yes * (no.cumsum(axis=1) - no / 2)).sum(axis=1) / (yes.sum(axis=1) * no.sum(axis=1))
        return areas


def _estimate(values: Floats) -> Estimate:
    low, high = np.percentile(values[1:], [2.5, 97.5]).round(4)
    return Estimate(value=values[0].round(4), interval=(low, high))
