"""How well one set of labels agrees with another."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

Labelled = Sequence[Collection[str]]
_NO_VARIANCE = 1e-9


class LabelScore(BaseModel, frozen=True):
    essays: int
    precision: float
    recall: float
    f1: float
    # Cohen's kappa. None where neither side varies.
    kappa: float | None


class Agreement(BaseModel, frozen=True):
    essays: int
    # Over the labels that occur in the reference. None if none does.
    macro_f1: float | None
    # The share of essays with exactly the same labels.
    identical: float
    # Of the essays with no label, the share that got one. None if there are no such essays.
    false_tagged: float | None
    labels: dict[str, LabelScore]


def as_matrix(labelled: Labelled, names: Sequence[str]) -> NDArray[np.bool_]:
    return np.array([[name in labels for name in names] for labels in labelled], bool).reshape(-1, len(names))


def compare(reference: Labelled, given: Labelled) -> Agreement:
    names = sorted({name for labels in (*reference, *given) for name in labels}) or [""]
    truth, guess = as_matrix(reference, names), as_matrix(given, names)
    scores = {name: _score(truth[:, place], guess[:, place]) for place, name in enumerate(names) if name}
    occurring, blank = [score.f1 for score in scores.values() if score.essays], ~truth.any(axis=1)
    return Agreement(
        essays=len(truth),
        macro_f1=_share(sum(occurring), len(occurring)) if occurring else None,
        identical=_share((truth == guess).all(axis=1).sum(), len(truth)),
        false_tagged=_share(guess[blank].any(axis=1).sum(), blank.sum()) if blank.any() else None,
        labels=scores,
    )


def _share(part: float, whole: float) -> float:
    return round(float(part / whole), 4) if whole else 0.0


def _score(truth: NDArray[np.bool_], guess: NDArray[np.bool_]) -> LabelScore:
    both, real, guessed = int((truth & guess).sum()), int(truth.sum()), int(guess.sum())
    by_chance = truth.mean() * guess.mean() + (1 - truth.mean()) * (1 - guess.mean())
    return LabelScore(
        essays=real,
        precision=_share(both, guessed),
        recall=_share(both, real),
        f1=_share(2 * both, real + guessed),
        kappa=_share((truth == guess).mean() - by_chance, 1 - by_chance) if by_chance < 1 else None,
    )


def correlation(people: Labelled, model: Labelled) -> float:
    """Between the two sides' "any determinant". Zero where either side never varies."""
    return _correlation_beyond(np.ones((len(people), 1)), people, model) or 0.0


def partial_correlation(people: Labelled, model: Labelled, names: Sequence[str]) -> float | None:
    """The same, controlling for the people's labels.

    None where those labels explain the people's side entirely, as they do when no essay has two.
    """
    return _correlation_beyond(np.column_stack([np.ones(len(people)), as_matrix(people, names)]), people, model)


def _correlation_beyond(controls: NDArray[np.float64], people: Labelled, model: Labelled) -> float | None:
    sides = np.array([[bool(labels) for labels in side] for side in (people, model)], float).T
    theirs, its = (sides - controls @ np.linalg.lstsq(controls, sides)[0]).T
    if theirs @ theirs < _NO_VARIANCE:
        return None
    return _share(theirs @ its, np.sqrt((theirs @ theirs) * (its @ its))) if its @ its > _NO_VARIANCE else 0.0
