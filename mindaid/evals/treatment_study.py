"""The paper's baselines and its three studies, all on the same ten folds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from pydantic import BaseModel
from scipy import stats
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from mindaid.tools.treatment.adoption import GRU_D, SCORES
from mindaid.tools.treatment.cohort import Cases, Study
from mindaid.tools.treatment.features import GROUPS, Floats, days_with_data, mean_and_spread
from mindaid.tools.treatment.folds import Fold, make_folds, out_of_fold, scores_alone
from mindaid.tools.treatment.metrics import Estimate, Judge, Metrics
from mindaid.tools.treatment.scores import sigmoid
from mindaid.tools.treatment.training import Recipe, train

LINE, SHUFFLED = "line through the two scores", "GRU-D on shuffled labels"
_PAPERS_WEEK, _FEWEST_FOR_A_CORRELATION = 12, 10
_STUDIED = {
    **GROUPS,
    "calls, screen and apps": [name for group in ("calls", "screen", "apps") for name in GROUPS[group]],
}
_CLASSICAL: dict[str, Callable[[], object]] = {
    "logistic regression": partial(LogisticRegression, max_iter=1000),
    "naive Bayes": GaussianNB,
    "SVM": lambda: CalibratedClassifierCV(SVC(), ensemble=False),
    "random forest": partial(RandomForestClassifier, random_state=0),
}
Method = Callable[[], Floats]


class Result(Metrics, frozen=True):
    # In AUROC, over the two scores alone.
    gain: Estimate | None = None


class Correlation(BaseModel, frozen=True):
    feature: str
    statistic: str
    people: int
    # Pearson's, with the percentage by which the score dropped.
    r: Estimate
    p: float
    # Benjamini-Hochberg, over every correlation in the study.
    adjusted_p: float = 1.0


class Evaluation(BaseModel, frozen=True):
    title: str
    synthetic: bool = False
    notes: list[str]
    models: dict[str, Result]
    feature_groups: dict[str, Result] = {}
    weeks: dict[str, Result] = {}
    correlations: list[Correlation] = []

    @property
    def parts(self) -> dict[str, dict[str, Result]]:
        parts = {"Models": self.models, "GRU-D by feature group": self.feature_groups, "GRU-D by weeks": self.weeks}
        return {title: results for title, results in parts.items() if results}

    def __str__(self) -> str:
        lines = [self.title, *self.notes]
        for title, results in self.parts.items():
            lines += [title, *(f"  {name:{max(map(len, results))}}  {result}" for name, result in results.items())]
        lines += ["Strongest correlations with the drop in score"] * bool(self.correlations)
        lines += [
            f"  {one.feature}, {one.statistic}: r {one.r}, adjusted p {one.adjusted_p:.3f}"
            for one in self.correlations[:5]
        ]
        return "\n".join(lines)


class Comparison:
    """Methods on one set of cases, folds and resamples."""

    def __init__(self, cases: Cases, recipe: Recipe) -> None:
        self._cases, self._recipe = cases, recipe
        self._folds, self._judge = make_folds(cases, recipe.seed), Judge(cases.responded, cases.people)
        self._from_scores = sigmoid(scores_alone(cases, self._folds))

    def models(self) -> dict[str, Method]:
        cases = self._cases.only()
        if not cases.features:
            return {SCORES: lambda: self._from_scores}
        return {
            GRU_D: partial(self.network, cases),
            "GRU, mean-imputed": partial(self.network, cases, replace(self._recipe, cell="gru")),
            "LSTM, mean-imputed": partial(self.network, cases, replace(self._recipe, cell="lstm")),
            **{name: partial(self._classical, cases, make) for name, make in _CLASSICAL.items()},
            SCORES: lambda: self._from_scores,
        }

    def network(self, cases: Cases, recipe: Recipe | None = None) -> Floats:
        return train(cases, self._folds, recipe or self._recipe).held_out()

    def measure(self, predicted: Floats, is_probability: bool = True) -> Result:
        gain = None if predicted is self._from_scores else self._judge.gain(predicted, self._from_scores)
        return Result(**dict(self._judge.measure(predicted, is_probability)), gain=gain)

    def _classical(self, cases: Cases, make: Callable[[], object]) -> Floats:
        """These read no sequence, so they get each feature's mean and spread, and the two scores."""
        table = np.hstack([*mean_and_spread(cases.values, 1), cases.scores])

        def predict_test(fold: Fold) -> Floats:
            model = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler(), make())
            model.fit(table[fold.train], cases.responded[fold.train])
            return np.asarray(model.predict_proba(table[fold.test])[:, 1])

        return out_of_fold(self._folds, predict_test)


def evaluate(study: Study, recipe: Recipe, progress: Callable[[float], None] = lambda _: None) -> Evaluation:
    cases, population, notes = study.cases, study.population, list(study.notes)
    comparison, groups, weeks = Comparison(cases, recipe), {}, {}
    if cases.features:
        for name, features in _STUDIED.items():
            if (own := cases.only(features)).features:
                groups[name] = partial(comparison.network, own)
            else:
                notes.append(f"There is no data on {name}.")
        for count in (3, 4):
            if np.median(days_with_data(cases.values[:, 7 * count - 7 : 7 * count])) > 0:
                weeks[f"{count} weeks"] = partial(comparison.network, cases.only(days=7 * count))
            else:
                notes.append(f"Most people have no data in week {count}, so that length was not studied.")
    else:
        notes.append("There is no daily data, so only the scores were studied.")
    results = measure_all(comparison, {**comparison.models(), **groups, **weeks}, progress)
    models = {name: results[name] for name in comparison.models()}
    # The share by which the score would have fallen, had it gone on as it did in the first two weeks.
    drop = (1 - cases.scores[:, 1] / cases.scores[:, 0]) * (population.outcome_week or _PAPERS_WEEK) / 2
    models[LINE] = comparison.measure(drop, is_probability=False)
    if cases.features:
        models[SHUFFLED] = _on_shuffled_labels(cases.only(), recipe)
    who = "made-up people (synthetic)" if population.simulated else "people"
    return Evaluation(
        title=f"Treatment response in {population.people:,} {who}",
        synthetic=population.simulated,
        notes=notes,
        models=models,
        feature_groups={name: results[name] for name in groups},
        weeks={"2 weeks": results[GRU_D], **{name: results[name] for name in weeks}} if cases.features else {},
        correlations=_correlations(cases.only(), 100 * (1 - study.final / cases.scores[:, 0])),
    )


def measure_all(
    comparison: Comparison, methods: Mapping[str, Method], progress: Callable[[float], None]
) -> dict[str, Result]:
    results = {}
    for done, (name, method) in enumerate(methods.items(), 1):
        results[name] = comparison.measure(method())
        progress(done / len(methods))
    return results


def _on_shuffled_labels(cases: Cases, recipe: Recipe) -> Result:
    """A check on the procedure. Anything above chance here would be a leak."""
    shuffled = replace(cases, responded=np.random.default_rng(recipe.seed).permutation(cases.responded))
    comparison = Comparison(shuffled, recipe)
    return comparison.measure(comparison.network(shuffled)).model_copy(update={"gain": None})


def _correlations(cases: Cases, drop: Floats) -> list[Correlation]:
    """The strongest first."""
    found = sorted(_each_correlation(cases, drop), key=lambda one: -abs(one.r.value))
    adjusted = stats.false_discovery_control([one.p for one in found]) if found else []
    return [one.model_copy(update={"adjusted_p": float(p)}) for one, p in zip(found, adjusted, strict=True)]


def _each_correlation(cases: Cases, drop: Floats) -> Iterator[Correlation]:
    for statistic, table in zip(("mean", "SD"), mean_and_spread(cases.values, 1), strict=True):
        for feature, column in zip(cases.features, table.T, strict=True):
            held = ~np.isnan(column)
            if held.sum() >= _FEWEST_FOR_A_CORRELATION and np.ptp(column[held]) > 1e-9 and np.ptp(drop[held]):
                test = stats.pearsonr(column[held], drop[held])
                r = Estimate(value=test.statistic, interval=tuple(test.confidence_interval()))
                yield Correlation(feature=feature, statistic=statistic, people=held.sum(), r=r, p=test.pvalue)
