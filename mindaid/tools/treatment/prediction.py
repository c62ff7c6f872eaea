"""The chance that a person's score will halve, from their first two weeks. It is for a clinician."""

from datetime import date
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel

from mindaid.infra.errors import MindaidError
from mindaid.infra.origin import Origin
from mindaid.infra.tool import Tool
from mindaid.tools.behavior import Day
from mindaid.tools.scales import shipped
from mindaid.tools.treatment.features import FEWEST_DAYS, WINDOW_DAYS, Floats, days_with_data, window
from mindaid.tools.treatment.installed import Installed
from mindaid.tools.treatment.scores import Population, ScaleId, ScoreModel, sigmoid
from mindaid.tools.treatment.sensing import Explanation, SensingModel

LABEL = "Research estimate. It has not been validated for clinical decisions, and is no reason to change a treatment."
_Z_95 = 1.96


class PredictionRequest(BaseModel, frozen=True):
    scale: ScaleId = "hamd17"
    baseline: float
    week2: float
    # The first day of treatment, and the person's daily table.
    start: date | None = None
    days: list[Day] = []
    # MINDAID_HOME, where a clinic's own models are.
    home: Path


class Prediction(BaseModel, frozen=True):
    # Both None when the model abstains. The interval is 95%, and is the uncertainty of the model's fit.
    probability: float | None = None
    interval: tuple[float, float] | None = None
    model: Literal["scores", "gru-d"] = "scores"
    # Why there is no probability.
    abstained: str | None = None
    scale: ScaleId = "hamd17"
    baseline: float | None = None
    week2: float | None = None
    outcome: str = ""
    population: str = ""
    # Why the daily data was not used.
    note: str = ""
    moved_by: Explanation | None = None
    label: str = LABEL
    origin: Origin = "predicted"

    @property
    def summary(self) -> str:
        if self.probability is None or self.interval is None:
            return f"No estimate. {self.abstained}"
        low, high = map(percent, self.interval)
        return f"Chance of response: {percent(self.probability)} (95% interval {low} to {high})."

    @property
    def details(self) -> list[str]:
        if self.probability is None:
            return list(filter(None, [self.population]))
        source = "GRU-D on 14 days of data, with" if self.model == "gru-d" else "the scores alone:"
        scores = f"a {shipped()[self.scale].name} of {self.baseline:g} at the start and {self.week2:g} at week 2"
        moved = str(self.moved_by or "")
        return list(filter(None, [f"From {source} {scores}.", moved, self.note, self.outcome, self.population]))


def percent(chance: float) -> str:
    """Never 0% or 100%, which no model here could know."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def check_total(scale_id: ScaleId, total: float) -> None:
    scale = shipped()[scale_id]
    if not scale.least <= total <= scale.most:
        raise MindaidError(f"A {scale.name} total runs from {scale.least} to {scale.most}, not {total:g}. Correct it.")


def _predict(request: PredictionRequest) -> Prediction:
    for total in (request.baseline, request.week2):
        check_total(request.scale, total)
    installed, scores = Installed(request.home), np.array([request.baseline, request.week2])
    asked = Prediction(scale=request.scale, baseline=request.baseline, week2=request.week2)
    note = "No GRU-D has been trained here, so the daily data was not used." if request.days else ""
    for simulated in (False, True):
        if not (sensing := installed.sensing(request.scale, simulated)):
            continue
        values = window(request.days, request.start or date.min, WINDOW_DAYS, sensing.card.features, simulated)
        held, covered = days_with_data(values), sensing.card.scores.population.covers(*scores)
        if held >= FEWEST_DAYS and covered:
            return _from_sensing(asked, sensing, values, scores)
        if held or not simulated:
            too_few = f"GRU-D needs data on {FEWEST_DAYS} of the first {WINDOW_DAYS} days, and there are {held}."
            note = too_few if covered else "These scores are outside those that GRU-D was trained on."
    if (model := installed.scores(request.scale)) is None:
        lacking = "No model of the PHQ-9 alone is installed. Use the HAM-D, or run `mindaid treatment train`."
        return asked.model_copy(update={"abstained": f"{note} {lacking}".strip()})
    return _from_scores(asked.model_copy(update={"note": note}), model, scores)


def _from_scores(asked: Prediction, model: ScoreModel, scores: Floats) -> Prediction:
    population = model.population
    if population.covers(*scores):
        return _estimated(asked, population, float(model.line.log_odds(scores)), model.line.variance(scores))
    baselines, later = (f"{low:g} to {high:g}" for low, high in (population.baselines, population.week2_scores))
    why = f"The model covers a {shipped()[asked.scale].name} of {baselines} at the start and {later} at week 2."
    return asked.model_copy(update={"abstained": why, **_about(population)})


def _from_sensing(asked: Prediction, model: SensingModel, values: Floats, scores: Floats) -> Prediction:
    each, of_scores = model.log_odds(values[None], scores[None]), model.card.scores
    variance = float(each.var(ddof=1)) + of_scores.line.variance(scores)
    found = _estimated(asked, of_scores.population, float(each.mean()), variance)
    origin = "simulated" if of_scores.population.simulated else "predicted"
    return found.model_copy(update={"model": "gru-d", "moved_by": model.explain(values, scores), "origin": origin})


def _estimated(asked: Prediction, population: Population, log_odds: float, variance: float) -> Prediction:
    chances = sigmoid(log_odds + _Z_95 * variance**0.5 * np.array([-1.0, 0, 1]))
    low, middle, high = chances.clip(0.0001, 0.9999).round(4).tolist()
    return asked.model_copy(update={"probability": middle, "interval": (low, high), **_about(population)})


def _about(population: Population) -> dict[str, str]:
    when = f"at week {population.outcome_week}" if population.outcome_week else "at the cohort's final visit"
    outcome = f"Response means that the {shipped()[population.scale].name} has fallen by at least half {when}."
    return {"outcome": outcome, "population": population.description}


predict = Tool("treatment.predict", _predict, untraced={"days", "home"})
