"""Fits the installed model on the public antidepressant trial that comes with the R package rbmi, and measures it."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from mindaid.evals.treatment_study import Evaluation, Result
from mindaid.infra.errors import MindaidError
from mindaid.infra.tables import Table, parse_numbers, read_table
from mindaid.tools.treatment.cohort import FOLDS, Cases
from mindaid.tools.treatment.folds import make_folds, scores_alone
from mindaid.tools.treatment.metrics import Judge
from mindaid.tools.treatment.scores import LEAST_BASELINE, Population, ScoreModel, fit_line, sigmoid

_COLUMNS = ("PATIENT", "THERAPY", "VISIT", "BASVAL", "HAMDTL17")
_WEEK_2, _WEEK_6 = 5, 7


def is_the_trial(table: Table) -> bool:
    return set(_COLUMNS) <= set(table.header)


def evaluate(path: Path) -> Evaluation:
    model = fit(path)
    return Evaluation(
        title="Response at week 6 from the two HAM-D scores, in the public trial",
        notes=[model.population.description, "The trial has no sensing, so GRU-D and the three studies cannot be run."],
        models={name: Result(**dict(result)) for name, result in model.card.items()},
    )


def fit(path: Path) -> ScoreModel:
    table = read_table(path)
    visits: dict[tuple[str, str, float | None], dict[float | None, float | None]] = defaultdict(dict)
    names, arms, *numbers = map(table.column, _COLUMNS)
    for name, arm, visit, baseline, total in zip(names.cells, arms.cells, *map(parse_numbers, numbers), strict=True):
        visits[name, arm.upper(), baseline][visit] = total
    drug, baseline, week2, week6 = np.array(
        [(arm == "DRUG", first, later.get(_WEEK_2), later.get(_WEEK_6)) for (_, arm, first), later in visits.items()],
        dtype=float,
    ).T
    scores, responded = np.column_stack([baseline, week2]), (2 * week6 <= baseline).astype(float)
    scored = ~np.isnan(scores).any(axis=1)
    stayed = scored & ~np.isnan(week6)
    if min(responded[stayed].sum(), (1 - responded[stayed]).sum()) < FOLDS:
        raise MindaidError(f"{table.name} has too few people with visits 5 and 7. Pass the whole trial.")

    cases = Cases(list(map(str, np.flatnonzero(stayed))), scores[stayed], responded[stayed], np.empty(0), [])
    line = fit_line(cases.scores, cases.responded)
    # The dropouts were never fitted on, so the final model is held out from them.
    log_odds = line.log_odds(scores)
    log_odds[stayed] = scores_alone(cases, make_folds(cases))
    groups = {
        "both arms": stayed,
        "drug arm": stayed & (drug == 1),
        "placebo arm": stayed & (drug == 0),
        "dropouts as non-responders": scored,
        "dropouts as non-responders, drug arm": scored & (drug == 1),
        "dropouts as non-responders, placebo arm": scored & (drug == 0),
    }
    card = {
        name: Judge(responded[rows], list(map(str, np.flatnonzero(rows)))).measure(sigmoid(log_odds[rows]))
        for name, rows in groups.items()
    }
    lowest, highest = cases.scores.min(axis=0), cases.scores.max(axis=0)
    population = Population(
        scale="hamd17",
        description=(
            f"Fitted on the {stayed.sum()} of {len(stayed)} people in one antidepressant trial who were rated at weeks "
            f"2 and 6. Of those, {groups['placebo arm'].sum()} were on placebo. It may not hold for other people or "
            "treatments, and it says nothing of anyone who stops early."
        ),
        people=stayed.sum(),
        outcome_week=6,
        baselines=(max(lowest[0], LEAST_BASELINE["hamd17"]), highest[0]),
        week2_scores=(lowest[1], highest[1]),
    )
    return ScoreModel(line=line, population=population, card=card)
