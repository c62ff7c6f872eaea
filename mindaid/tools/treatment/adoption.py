"""Trains on a clinic's cohort, and installs a model only if it does better on people that it has not seen."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from mindaid.infra.errors import MindaidError
from mindaid.tools.treatment.cohort import Study
from mindaid.tools.treatment.folds import make_folds, scores_alone
from mindaid.tools.treatment.installed import Installed
from mindaid.tools.treatment.metrics import Estimate, Judge, Metrics
from mindaid.tools.treatment.scores import Population, ScoreModel, fit_line, sigmoid, trial_model
from mindaid.tools.treatment.sensing import Card, SensingModel
from mindaid.tools.treatment.training import Recipe, train

GRU_D, SCORES, DEFAULT = "GRU-D", "two scores", "installed default"


class Adoption(BaseModel, frozen=True):
    # Whether GRU-D now makes the predictions.
    adopted: bool
    verdict: str
    population: Population
    # Cross-validated.
    results: dict[str, Metrics]
    # GRU-D's AUROC less that of each of the others.
    gains: dict[str, Estimate]
    saved: list[Path]
    notes: list[str]

    def __str__(self) -> str:
        results = (f"  {name:18}{result}" for name, result in self.results.items())
        gains = (f"  GRU-D's gain in AUROC over the {name}: {gain}" for name, gain in self.gains.items())
        return "\n".join([self.population.description, *self.notes, "Ten-fold:", *results, *gains, self.verdict])


def adopt(
    study: Study, installed: Installed, recipe: Recipe, progress: Callable[[float], None] = lambda _: None
) -> Adoption:
    cases, population = study.cases.only(), study.population
    if not cases.features and population.scale == "hamd17":
        raise MindaidError("There is no daily data to train on. Pass --days, or run `mindaid import --cohort` first.")
    folds, judge = make_folds(cases, recipe.seed), Judge(cases.responded, cases.people)
    rivals = {SCORES: sigmoid(scores_alone(cases, folds))}
    if population.scale == "hamd17":
        rivals[DEFAULT] = sigmoid(trial_model().line.log_odds(cases.scores))
    results, gains = {name: judge.measure(predicted) for name, predicted in rivals.items()}, {}
    trained = train(cases, folds, recipe, progress) if cases.features else None
    if trained:
        predicted = trained.held_out()
        results[GRU_D], gains = judge.measure(predicted), {name: judge.gain(predicted, rivals[name]) for name in rivals}
    of_scores = ScoreModel(line=fit_line(cases.scores, cases.responded), population=population, card=results)

    saved, said, adopted = [], [], bool(trained and _is_better(results, gains))
    if trained and adopted:
        saved.append(
            installed.keep_sensing(SensingModel(Card(features=cases.features, scores=of_scores), trained.exported()))
        )
        said.append(f"GRU-D is better, and now scores {'made-up data only' if population.simulated else 'people'}.")
    elif trained:
        said.append("GRU-D was not shown to be better, so it was not installed.")
    if population.scale == "phq9" and not population.simulated and results[SCORES].auroc.interval[0] > 0.5:
        saved.append(installed.keep_scores(of_scores))
        said.append("The model of the two PHQ-9 scores beats chance, and was installed.")
    return Adoption(
        adopted=adopted,
        verdict=" ".join([*said, *["Nothing has changed."] * (not saved)]),
        population=population,
        results=results,
        gains=gains,
        saved=saved,
        notes=study.notes,
    )


def _is_better(results: dict[str, Metrics], gains: dict[str, Estimate]) -> bool:
    """It must rank people better beyond chance, and its probabilities must be no further from what happened."""
    briers = {name: result.brier.value for name, result in results.items() if result.brier}
    ranks_better = all(gain.interval[0] > 0 for gain in gains.values()) and results[GRU_D].auroc.interval[0] > 0.5
    return ranks_better and briers[GRU_D] <= min(briers.values())
