"""Times ten-fold training of GRU-D at the paper's size, beside PyPOTS on the same folds, and at ten times the size."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from mindaid.evals.bench_batch import Job
from mindaid.infra.errors import MindaidError
from mindaid.tools.treatment.cohort import Cases, assemble
from mindaid.tools.treatment.features import FEATURES, Floats
from mindaid.tools.treatment.metrics import Judge
from mindaid.tools.treatment.synthetic import synthetic_cohort

if TYPE_CHECKING:
    from mindaid.tools.treatment.folds import Fold

# The Python of an environment that has PyPOTS, which pins transformers 4 and so cannot share ours.
PEER_PYTHON = "MINDAID_PYPOTS_PYTHON"
_PEOPLE, _FEATURES, _UNITS, _EPOCHS = 175, 71, 72, 30


def jobs() -> Iterator[Job]:
    """Nothing without the `train` extra."""
    if find_spec("torch") and find_spec("sklearn"):
        yield time_training(_PEOPLE, _EPOCHS, os.environ.get(PEER_PYTHON))
        # The same number of steps, so it should take the same time.
        yield time_training(10 * _PEOPLE, _EPOCHS // 10, None)


def time_training(people: int, epochs: int, peer: str | None) -> Job:
    """Every epoch is run on both sides, and each keeps the epoch that did best on its stopping people."""
    from mindaid.tools.treatment.folds import make_folds
    from mindaid.tools.treatment.training import Recipe, train

    cases = _cases(people)
    folds, judge = make_folds(cases), Judge(cases.responded, cases.people)
    started = time.perf_counter()
    predicted = train(cases, folds, Recipe(units=_UNITS, epochs=epochs, patience=epochs)).held_out()
    seconds, auroc = time.perf_counter() - started, judge.measure(predicted).auroc.value
    name = f"Train GRU-D in ten folds, {people:,} made-up people, {epochs} epochs (AUROC {auroc:.3f})"
    job = Job(name=name, seconds=round(seconds, 3))
    if peer is None:
        return job
    seconds, predicted = _run_peer(peer, cases, folds, epochs)
    name = f"PyPOTS (AUROC {judge.measure(predicted).auroc.value:.3f})"
    return job.model_copy(update={"peer": name, "peer_seconds": round(seconds, 3)})


def _cases(people: int) -> Cases:
    # Some are left out for too few days.
    cases = assemble(*synthetic_cohort(people + people // 5)).cases.only(FEATURES[-_FEATURES:])
    first = slice(people)
    # PyPOTS takes no static input, so here ours gets none either.
    scores = np.zeros((people, 2))
    return replace(
        cases, people=cases.people[first], scores=scores, responded=cases.responded[first], values=cases.values[first]
    )


def _run_peer(python: str, cases: Cases, folds: list["Fold"], epochs: int) -> tuple[float, Floats]:
    import torch

    parts = np.zeros((len(folds), len(cases.people)), dtype=int)
    for part, fold in zip(parts, folds, strict=True):
        part[fold.stop], part[fold.test] = 1, 2
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        source, target = Path(folder, "cases.npz"), Path(folder, "result.npz")
        np.savez(
            source,
            values=cases.values,
            responded=cases.responded,
            parts=parts,
            units=_UNITS,
            epochs=epochs,
            threads=torch.get_num_threads(),
        )
        # PyPOTS writes its settings into the home folder.
        command = [python, "-P", str(Path(__file__).with_name("treatment_peer.py")), str(source), str(target)]
        ran = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "HOME": folder})
        if ran.returncode:
            cause = ran.stderr.strip().rpartition("\n")[2]
            raise MindaidError(f"PyPOTS failed ({cause}). Check {PEER_PYTHON}.")
        with np.load(target) as result:
            return float(result["seconds"]), result["predicted"]
