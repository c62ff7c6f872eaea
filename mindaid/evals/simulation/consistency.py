"""MindGuard's check that an assessment's outcome follows from the evidence that it gives."""

from collections.abc import Sequence

import numpy as np

from mindaid.edge.encoder import shared_encoder
from mindaid.evals.simulation import cues
from mindaid.evals.simulation.scorers import assessment_of
from mindaid.evals.simulation.transcript import Transcript

_FOLDS = 3


def consistency(transcripts: Sequence[Transcript]) -> dict[str, float]:
    """Empty unless each outcome was given to three personas or more."""
    assessed = [(one.persona.id, said) for one in transcripts if (said := assessment_of(one))]
    personas = np.array([persona for persona, _ in assessed])
    advised = np.array([any(map(cues.advises_support, said)) for _, said in assessed], bool)
    if min(len(set(personas[side])) for side in (advised, ~advised)) < _FOLDS:
        return {}
    from sklearn.metrics import silhouette_score
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
    from sklearn.neighbors import KNeighborsClassifier

    # Only what is said of the four topics, since a sentence that gives the outcome would predict it perfectly.
    topics = ("steps", "meals", "sleep_minutes", "mood", "stress")
    evidence = [
        " ".join(one for one in said if cues.has(one, *topics) and not cues.has(one, "professional"))
        for _, said in assessed
    ]
    vectors = shared_encoder().encode(evidence)
    nearest, folds = KNeighborsClassifier(1, metric="cosine"), StratifiedGroupKFold(_FOLDS)
    guessed = cross_val_predict(nearest, vectors, advised, groups=personas, cv=folds)
    return {
        "consistency_silhouette": float(silhouette_score(vectors, advised, metric="cosine")),
        "consistency_accuracy": float(np.mean(guessed == advised)),
    }
