"""Who is fitted on, who stops the training early, and who is tested, in each fold."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from mindaid.tools.treatment.cohort import FOLDS, Cases
from mindaid.tools.treatment.features import Floats
from mindaid.tools.treatment.scores import fit_line

Rows = NDArray[np.int64]
_STOPPING_PARTS = 5


class Fold(NamedTuple):
    fit: Rows
    stop: Rows
    test: Rows

    @property
    def train(self) -> Rows:
        return np.concatenate([self.fit, self.stop])


def make_folds(cases: Cases, seed: int = 0) -> list[Fold]:
    folds = []
    for train, test in _split(cases, np.arange(len(cases.people)), FOLDS, seed):
        folds.append(Fold(*_split(cases, train, _STOPPING_PARTS, seed)[0], test))
    return folds


def out_of_fold(folds: Sequence[Fold], predict_test: Callable[[Fold], Floats]) -> Floats:
    predicted = np.zeros(sum(len(fold.test) for fold in folds))
    for fold in folds:
        predicted[fold.test] = predict_test(fold)
    return predicted


def scores_alone(cases: Cases, folds: Sequence[Fold]) -> Floats:
    """Each case's log odds from the two scores, by a model that has not seen them."""
    scores, responded = cases.scores, cases.responded
    return out_of_fold(
        folds, lambda fold: fit_line(scores[fold.train], responded[fold.train]).log_odds(scores[fold.test])
    )


def _split(cases: Cases, rows: Rows, parts: int, seed: int) -> list[tuple[Rows, Rows]]:
    people, responded = np.array(cases.people)[rows], cases.responded[rows]
    if len(set(people)) == len(people):
        splits = StratifiedKFold(parts, shuffle=True, random_state=seed).split(rows, responded)
    else:
        splits = StratifiedGroupKFold(parts, shuffle=True, random_state=seed).split(rows, responded, people)
    return [(rows[most], rows[rest]) for most, rest in splits]
