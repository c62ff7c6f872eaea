"""A trained GRU-D in NumPy, so that a prediction needs no torch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel

from mindaid.tools.treatment.features import (
    GROUPS,
    LARGEST_Z,
    WINDOW_DAYS,
    Floats,
    Series,
    label,
    mean_and_spread,
    series,
)
from mindaid.tools.treatment.scores import ScoreModel, sigmoid

Cells = NDArray[np.bool_]
_FEATURES_SHOWN, _NAMED_IN_A_SENTENCE = 5, 3


class Card(BaseModel, frozen=True):
    features: list[str]
    # The cohort's own model of the two scores. Its card has GRU-D's results too.
    scores: ScoreModel


class Effect(BaseModel, frozen=True):
    """How far the probability lies from what it would be if this part of the data were the cohort's average."""

    name: str
    effect: float
    note: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name


class Explanation(BaseModel, frozen=True):
    scores_alone: float
    groups: list[Effect]
    # The largest.
    features: list[Effect]
    # From the first day of treatment.
    days: list[Effect]

    def __str__(self) -> str:
        def largest(effects: list[Effect]) -> str:
            ranked = sorted(effects, key=lambda one: -abs(one.effect))[:_NAMED_IN_A_SENTENCE]
            return "; ".join(f"{one} {100 * one.effect:+.1f}" for one in ranked)

        return (
            f"The scores alone give {self.scores_alone:.0%}. In percentage points, the features that moved it most "
            f"were: {largest(self.features)}. The days were: {largest(self.days)}."
        )


@dataclass(frozen=True)
class SensingModel:
    """The networks of the cross-validation, averaged. The first axis of every weight is the network."""

    card: Card
    weights: Mapping[str, Floats]

    @classmethod
    def load(cls, path: Path) -> "SensingModel":
        weights = safetensors.numpy.load_file(path)
        card = Card.model_validate_json(weights.pop("card").tobytes())
        return cls(card, {name: values.astype(float) for name, values in weights.items()})

    def to_bytes(self) -> bytes:
        weights = {name: np.ascontiguousarray(values, np.float32) for name, values in self.weights.items()}
        return safetensors.numpy.save(
            {**weights, "card": np.frombuffer(self.card.model_dump_json().encode(), np.uint8)}
        )

    def log_odds(self, values: Floats, scores: Floats) -> Floats:
        """Network by person, from person by day by feature and from person by score."""
        return self._run(series(values), scores)

    def explain(self, values: Floats, scores: Floats) -> Explanation:
        """For one person. A feature's values and its gaps are told apart, as either can be what counts."""
        names, observed = self.card.features, ~np.isnan(values)
        groups = {name: np.isin(names, its) for name, its in GROUPS.items() if set(its) & set(names)}
        features, days = np.eye(len(names), dtype=bool), np.eye(WINDOW_DAYS, dtype=bool)[..., None]
        nothing = np.zeros(len(names), dtype=bool)

        def effects(cells: Iterable[Cells], of_values: bool = True, of_gaps: bool = True) -> list[float]:
            hidden = np.stack([np.broadcast_to(part, values.shape) for part in (nothing, *cells)])
            last, mask, gap = series(values)
            varied = Series(
                np.where(hidden & of_values, np.nan, last),
                np.where(hidden & of_gaps, self.weights["usual_mask"].mean(axis=0), mask),
                np.where(hidden & of_gaps, self.weights["usual_gap"].mean(axis=0), gap),
            )
            chances = sigmoid(self._run(varied, np.tile(scores, (len(hidden), 1))).mean(axis=0))
            return list((chances[0] - chances[1:]).round(4))

        def days_held(columns: Cells) -> str:
            return f"data on {observed[:, columns].any(axis=1).sum()} of {WINDOW_DAYS} days"

        above = mean_and_spread(values, 0)[0] > self.weights["mean"].mean(axis=(0, 1))
        by_feature = []
        for place, pair in enumerate(
            zip(effects(features, of_gaps=False), effects(features, of_values=False), strict=True)
        ):
            notes = f"{'above' if above[place] else 'below'} the cohort's mean", days_held(features[place])
            by_feature += [
                Effect(name=label(names[place]), effect=size, note=note)
                for size, note in zip(pair, notes, strict=True)
                if size
            ]
        return Explanation(
            scores_alone=round(float(sigmoid(self.card.scores.line.log_odds(scores))), 4),
            groups=[
                Effect(name=name, effect=size, note=days_held(its))
                for (name, its), size in zip(groups.items(), effects(groups.values()), strict=True)
            ],
            features=sorted(by_feature, key=lambda one: -abs(one.effect))[:_FEATURES_SHOWN],
            days=[
                Effect(name=f"Day {place + 1}", effect=size, note="" if observed[place].any() else "no data")
                for place, size in enumerate(effects(days))
            ],
        )

    def _run(self, data: Series, scores: Floats) -> Floats:
        weights = self.weights
        units = weights["state_candidate"].shape[-1]
        state = np.zeros((len(weights["bias"]), len(scores), units))
        for last, mask, gap in zip(*(part.swapaxes(0, 1) for part in data), strict=True):
            z_scores = np.nan_to_num((last - weights["mean"]) / weights["spread"]).clip(-LARGEST_Z, LARGEST_Z)
            kept = np.exp(-np.maximum(0, gap * weights["input_decay"] + weights["input_decay_bias"]))
            given = (
                (z_scores * (mask + (1 - mask) * kept)) @ weights["input"] + mask @ weights["mask"] + weights["bias"]
            )
            state = state * np.exp(-np.maximum(0, gap @ weights["state_decay"] + weights["state_decay_bias"]))
            reset, update = np.split(sigmoid(given[..., :-units] + state @ weights["state_gates"]), 2, axis=-1)
            candidate = np.tanh(given[..., -units:] + (reset * state) @ weights["state_candidate"])
            state = (1 - update) * state + update * candidate
        log_odds: Floats = (state @ weights["head"] + scores @ weights["head_scores"] + weights["head_bias"])[..., 0]
        return log_odds
