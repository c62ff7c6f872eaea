"""Logistic regression on the two clinical scores."""

from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel

from mindaid.tools.treatment.features import Floats
from mindaid.tools.treatment.metrics import Metrics

ScaleId = Literal["hamd17", "phq9"]
TRIAL = Path(__file__).with_name("trial.json")
# Below these there is no depression to respond.
LEAST_BASELINE: dict[ScaleId, int] = {"hamd17": 8, "phq9": 5}
# The precision of a weak prior, which keeps a small cohort that the scores separate from giving certainties.
_PRIOR = np.diag([0.01, 4.0, 4.0])
_NEWTON_STEPS = 50


class Population(BaseModel, frozen=True):
    """Whom a model describes, and so whom it may score."""

    scale: ScaleId
    description: str
    people: int
    # None where the cohort's table does not say when the last score was taken.
    outcome_week: int | None
    baselines: tuple[float, float]
    week2_scores: tuple[float, float]
    simulated: bool = False

    def covers(self, baseline: float, week2: float) -> bool:
        return self.baselines[0] <= baseline <= self.baselines[1] and (
            self.week2_scores[0] <= week2 <= self.week2_scores[1]
        )


class Line(BaseModel, frozen=True):
    """Log odds from a constant, the baseline and the week-2 score."""

    coefficients: list[float]
    covariance: list[list[float]]

    def log_odds(self, scores: Floats) -> Floats:
        return np.asarray(_with_constant(scores) @ np.array(self.coefficients))

    def variance(self, scores: Floats) -> float:
        row = _with_constant(scores)
        return float(row @ np.array(self.covariance) @ row)


class ScoreModel(BaseModel, frozen=True):
    line: Line
    population: Population
    # Cross-validated results, by the people that they were measured on.
    card: dict[str, Metrics]


def fit_line(scores: Floats, responded: Floats) -> Line:
    """`scores` is person by (baseline, week 2). scikit-learn gives no covariance, and the interval needs one."""
    rows, coefficients = _with_constant(scores), np.zeros(3)
    for _ in range(_NEWTON_STEPS):
        chance = sigmoid(rows @ coefficients)
        covariance = np.linalg.inv(rows.T * (chance * (1 - chance)) @ rows + _PRIOR)
        step = covariance @ (rows.T @ (responded - chance) - _PRIOR @ coefficients)
        coefficients = coefficients + step
        if np.abs(step).max() < 1e-9:
            break
    return Line(coefficients=coefficients.tolist(), covariance=covariance.tolist())


def sigmoid(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


@cache
def trial_model() -> ScoreModel:
    return ScoreModel.model_validate_json(TRIAL.read_bytes())


def _with_constant(scores: Floats) -> Floats:
    return np.concatenate([np.ones_like(scores[..., :1]), scores], axis=-1)
