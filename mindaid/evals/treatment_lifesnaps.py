"""GRU-D on real wearable data. LifeSnaps has no treatment, so the task is a person's next self-report."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from statistics import fmean

import numpy as np

from mindaid.evals import week_lifesnaps
from mindaid.evals.treatment_study import Comparison, Evaluation, measure_all
from mindaid.tools.behavior import MEASURES
from mindaid.tools.treatment.cohort import Cases
from mindaid.tools.treatment.features import FEWEST_DAYS, WINDOW_DAYS, days_with_data, window
from mindaid.tools.treatment.training import Recipe

_FEATURES = [name for name, measure in MEASURES.items() if measure.origin == "measured"]


def evaluate(folder: Path, recipe: Recipe, progress: Callable[[float], None] = lambda _: None) -> Evaluation:
    people, scores, high, values = [], [], [], []
    for person, one in enumerate(week_lifesnaps.read(folder)):
        for score in one.scores:
            earlier = [other.total for other in one.scores if other.date < score.date]
            days = window(one.days, score.date - timedelta(WINDOW_DAYS), WINDOW_DAYS, _FEATURES)
            if earlier and days_with_data(days) >= FEWEST_DAYS:
                people.append(str(person))
                scores.append((fmean(earlier), earlier[-1]))
                high.append(score.total >= week_lifesnaps.HIGH)
                values.append(days)
    cases = Cases(people, np.array(scores), np.array(high, dtype=float), np.stack(values), _FEATURES).only()
    comparison = Comparison(cases, recipe)
    return Evaluation(
        title=f"LifeSnaps: the next self-report, {len(people)} from {len(set(people))} people",
        notes=[
            f"A case is positive when its PANAS negative affect is {week_lifesnaps.HIGH} or more.",
            "The two scores are the mean of the person's earlier scores and the latest of them.",
            f"The sequence is the {WINDOW_DAYS} days before, of {', '.join(cases.features)}.",
            "Folds and resamples keep each person's cases together.",
        ],
        models=measure_all(comparison, comparison.models(), progress),
    )
