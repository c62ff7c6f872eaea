import json
import re

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, f1_score

from mindaid.edge.engine import EngineError
from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.essays import Essay, read_essays
from mindaid.tools.sdmh.hlia.labelling import Project, reviewed_agreement
from mindaid.tools.sdmh.metrics import as_matrix, compare, partial_correlation
from mindaid.tools.sdmh.taxonomy import load_taxonomy

NAMES = ["pain", "violence", "disability"]
GIVEN = [[], ["pain"], ["pain", "violence"], [], ["disability"], ["violence"]] * 4
SEEDS = [Essay(id=str(n), text=f"Essay {n} shows {' '.join(labels)}.", labels=labels) for n, labels in enumerate(GIVEN)]
LABELLED = st.lists(
    st.tuples(st.sets(st.sampled_from(NAMES)), st.sets(st.sampled_from(NAMES))), min_size=12, max_size=30
)


class Reader:
    """Finds a label where the essay names it, but only once the prompt gives keywords."""

    name = "reader"

    def __init__(self, voice="large", fails_after=None, skips=None):
        self.voice, self.fails_after, self.skips, self.calls = voice, fails_after, skips, 0

    def stream(self, prompt):
        if self.calls == self.fails_after:
            raise EngineError("the model is busy")
        self.calls += 1
        told = " ".join(message.content for message in prompt.messages)
        if told.startswith("Rewrite"):
            yield prompt.messages[-1].content.upper()
            return
        essay = re.search(r"<essay>(.*)</essay>", told, re.S)[1] if "Typical words" in told else ""
        if one := re.search(r"Label: (\w+)", told):
            yield "YN"[one[1] not in essay] if prompt.pattern else "It says so."
            return
        for label in set(load_taxonomy().labels) - {self.skips}:
            yield f"- **{label}** | It says so. | {'Yes.' if label in essay else 'no'}\n"


def project(tmp_path, engine):
    return Project(tmp_path / "work", engine, load_taxonomy(), lambda _: None)


def test_the_search_stops_at_the_first_strategy_that_passes(tmp_path):
    found = project(tmp_path, Reader()).search(SEEDS)
    assert [(trial.strategy, trial.partial_correlation) for trial in found.trials] == [
        ("names", 0.0),
        ("definitions", 0.0),
        ("keywords", 1.0),
    ]
    assert project(tmp_path, Reader()).passed_strategy() == "keywords"


def test_a_search_that_never_passes_says_so_and_labelling_needs_a_choice(tmp_path):
    blank = [essay.model_copy(update={"text": f"Nothing in {essay.id}."}) for essay in SEEDS]
    found = project(tmp_path, Reader()).search(blank)
    assert (len(found.trials), found.passed) == (5, False)
    with pytest.raises(MindaidError, match="--strategy"):
        project(tmp_path, Reader()).passed_strategy()


@pytest.mark.parametrize("engine", [Reader(), Reader(skips="pain"), Reader("small")])
@pytest.mark.parametrize("strategy", ["keywords", "reasons"])
def test_any_back_end_gives_labels_with_reasons_beside_peoples(tmp_path, engine, strategy):
    essays = read_essays(project(tmp_path, engine).label(SEEDS[:6], strategy))
    assert [(set(essay.model_labels), essay.given) for essay in essays] == [(set(one), one) for one in GIVEN[:6]]
    assert essays[1].reasons["pain"] == "It says so."
    assert reviewed_agreement(essays).identical == 1


def test_an_interrupted_run_asks_only_for_what_is_missing(tmp_path):
    with pytest.raises(MindaidError, match="again"):
        project(tmp_path, Reader(fails_after=10)).label(SEEDS, "keywords")
    with (tmp_path / "work" / "answers.jsonl").open("a") as answers:
        answers.write('{"key": "half a li')
    engine = Reader()
    written = project(tmp_path, engine).label(SEEDS, "keywords")
    assert (engine.calls, len(read_essays(written))) == (len(SEEDS) - 10, len(SEEDS))
    assert written.stat().st_mode & 0o077 == 0


def test_the_end_of_a_long_essay_is_read(tmp_path):
    long = Essay(id="1", text="A quiet day. " * 900 + "It shows pain.")
    assert read_essays(project(tmp_path, Reader()).label([long], "keywords"))[0].model_labels == ["pain"]


def test_a_rewritten_essay_keeps_its_id_and_labels(tmp_path):
    line = json.loads(project(tmp_path, Reader()).rewrite(SEEDS[1:2]).read_text())
    assert line == {"id": "1", "text": "ESSAY 1 SHOWS PAIN.", "labels": ["pain"], "rewritten_by": "reader"}


@given(LABELLED)
def test_f1_and_kappa_match_scikit_learn(pairs):
    people, model = zip(*pairs, strict=True)
    for name, score in compare(people, model).labels.items():
        truth, guess = ([name in labels for labels in side] for side in (people, model))
        assert score.f1 == pytest.approx(f1_score(truth, guess), abs=1e-4)
        assert score.kappa is None or score.kappa == pytest.approx(cohen_kappa_score(truth, guess), abs=1e-4)


@given(LABELLED)
def test_the_partial_correlation_matches_the_inverse_covariance(pairs):
    people, model = zip(*pairs, strict=True)
    columns = np.column_stack([list(map(bool, people)), list(map(bool, model)), as_matrix(people, NAMES)])
    assume(np.linalg.matrix_rank(covariance := np.cov(columns.T)) == len(covariance))
    inverse = np.linalg.inv(covariance)
    expected = -inverse[0, 1] / np.sqrt(inverse[0, 0] * inverse[1, 1])
    assert partial_correlation(people, model, NAMES) == pytest.approx(expected, abs=1e-4)


def test_there_is_no_partial_correlation_when_no_essay_has_two_labels():
    single = [[], ["pain"], ["violence"]] * 5
    assert partial_correlation(single, single, NAMES) is None
