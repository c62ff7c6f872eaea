"""What fine-tuning has to beat: the frozen MiniLM encoder with logistic regression."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from mindaid.edge.encoder import shared_encoder
from mindaid.tools.sdmh.annotated import Example
from mindaid.tools.sdmh.metrics import as_matrix
from mindaid.tools.sdmh.tagger import Card

# The vectors have unit length, so they need a weak penalty.
_INVERSE_PENALTY = 4.0


def frozen_baseline(card: Card, training: Sequence[Example], tested: Sequence[Example]) -> list[list[str]]:
    known, new = (shared_encoder().encode([example.text for example in part]) for part in (training, tested))
    truth = as_matrix([example.labels for example in training], card.labels)

    def predicted(targets: np.ndarray) -> list[int]:
        if len(set(targets)) == 1:
            return [int(targets[0])] * len(tested)
        weights = None if card.exclusive else "balanced"
        model = LogisticRegression(C=_INVERSE_PENALTY, class_weight=weights, max_iter=1000)
        return list(model.fit(known, targets).predict(new))

    if card.exclusive:
        return [[card.labels[index]] for index in predicted(truth.argmax(axis=1))]
    by_essay = zip(*map(predicted, truth.T), strict=True)
    return [[label for label, applies in zip(card.labels, row, strict=True) if applies] for row in by_essay]
