import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mindaid.evals.treatment_demo import WEIGHTS
from mindaid.infra.errors import MindaidError
from mindaid.tools.behavior import Day
from mindaid.tools.treatment import DatedScore, PredictionRequest, ProgressRequest, predict, read_progress
from mindaid.tools.treatment.adoption import adopt
from mindaid.tools.treatment.cohort import assemble
from mindaid.tools.treatment.installed import Installed
from mindaid.tools.treatment.outcomes import Outcome, read_outcomes
from mindaid.tools.treatment.scores import trial_model
from mindaid.tools.treatment.sensing import SensingModel
from mindaid.tools.treatment.synthetic import synthetic_cohort
from mindaid.tools.treatment.training import Recipe

START = date(2026, 3, 2)
FEW = ("steps", "sleep_minutes", "screen_minutes", "calls")
SMALL = Recipe(units=16, epochs=30)


def ask(home, baseline=24, week2=15, **more):
    return predict(PredictionRequest(baseline=baseline, week2=week2, start=START, home=home, **more))


def days(count=14, origin="measured", without=()):
    values = {"steps": 7000, "sleep_minutes": 420, "screen_minutes": 200, "calls": 5}
    kept = (number for number in range(count) if number not in without)
    return [Day(date=START + timedelta(number), **values).with_origin(origin) for number in kept]


def as_if_real(**options):
    outcomes, participants = synthetic_cohort(160, features=options.pop("features", FEW), **options)
    real = [one.model_copy(update={"days": [day.with_origin("measured") for day in one.days]}) for one in participants]
    return outcomes, real


def test_the_installed_model_says_what_it_is(tmp_path):
    found, card = ask(tmp_path), trial_model().card
    assert found.interval[0] < found.probability < found.interval[1] and found.model == "scores"
    assert "week 6" in found.outcome and "placebo" in found.population and found.label.startswith("Research estimate")
    assert card["both arms"].auroc.value >= 0.78
    assert card["drug arm"].cases + card["placebo arm"].cases == 128 < card["dropouts as non-responders"].cases


@given(st.integers(8, 32), st.integers(0, 33))
def test_a_higher_score_at_week_2_never_raises_the_chance(baseline, week2):
    assert ask("nowhere", baseline, week2).probability > ask("nowhere", baseline, week2 + 1).probability


@pytest.mark.parametrize("scores", [(45, 20), (5, 2), (24, 40)])
def test_it_abstains_outside_the_trial(tmp_path, scores):
    found = ask(tmp_path, *scores)
    assert (found.probability, found.interval) == (None, None) and "8 to 32" in found.abstained


@pytest.mark.parametrize("total", [-1, 53, float("nan")])
def test_an_impossible_total_is_refused(tmp_path, total):
    with pytest.raises(MindaidError, match="0 to 52"):
        ask(tmp_path, total)


def test_a_phq9_is_never_scored_as_a_ham_d(tmp_path):
    assert ask(tmp_path, 18, 10, scale="phq9").probability is None


def test_weights_from_made_up_people_never_score_a_real_one(tmp_path):
    kept = Installed(tmp_path).keep_sensing(SensingModel.load(WEIGHTS))
    made_up = ask(tmp_path, days=days(origin="simulated"))
    assert (made_up.model, made_up.origin) == ("gru-d", "simulated")
    shutil.copy(kept, kept.with_name("hamd17.safetensors"))
    assert ask(tmp_path, days=days()).probability == ask("nowhere").probability
    assert ask(tmp_path, days=days(5, "simulated") + days()[5:]).model == "scores"


def test_one_made_up_participant_makes_the_whole_model_made_up():
    (outcomes, real), made_up = as_if_real(), synthetic_cohort(160, features=FEW)[1]
    assert assemble(outcomes, [*real[:5], *made_up[5:]]).population.simulated
    assert not assemble(outcomes, real).population.simulated


def test_a_better_model_is_adopted_explains_itself_and_falls_back(tmp_path):
    assert adopt(assemble(*as_if_real()), Installed(tmp_path), SMALL).adopted
    full, gappy = ask(tmp_path, days=days()), ask(tmp_path, days=days(without=(9, 10, 11, 12)))
    assert full.model == gappy.model == "gru-d" and "week 12" in full.outcome
    assert gappy.probability < full.probability and gappy.interval[0] < gappy.probability < gappy.interval[1]
    assert min(gappy.moved_by.days, key=lambda day: day.effect).note == "no data"
    assert len(gappy.moved_by.days) == 14
    assert any(one.note == "data on 10 of 14 days" for one in gappy.moved_by.features)
    few = ask(tmp_path, days=days(9))
    assert (few.model, few.probability) == ("scores", ask("nowhere").probability) and "there are 9" in few.note
    assert Installed(tmp_path).remove_all() and ask(tmp_path, days=days()).model == "scores"


def test_a_model_that_is_no_better_is_not_installed(tmp_path):
    study = assemble(*as_if_real(informative=0, features=("unlocks", "deep_minutes")))
    result = adopt(study, Installed(tmp_path), SMALL)
    assert not result.adopted and not list(tmp_path.iterdir())


def test_a_clinics_phq9_scores_can_stand_alone(tmp_path):
    rng = np.random.default_rng(0)
    rows = [
        Outcome(str(n), None, 20, week2, week2 - rng.integers(5)) for n, week2 in enumerate(rng.integers(5, 21, 80))
    ]
    adopt(assemble(replace(as_if_real()[0], scale="phq9", rows=rows), []), Installed(tmp_path), SMALL)
    assert ask(tmp_path, 20, 7, scale="phq9").probability > 0.8 > 0.2 > ask(tmp_path, 20, 19, scale="phq9").probability


def test_a_prediction_and_the_chat_need_no_torch(tmp_path):
    Installed(tmp_path).keep_sensing(SensingModel.load(WEIGHTS))
    request = PredictionRequest(baseline=24, week2=15, start=START, days=days(origin="simulated"), home=tmp_path)
    script = (
        "import sys, mindaid.agents.treatment; from mindaid.tools.treatment import PredictionRequest, predict;"
        "print(predict(PredictionRequest.model_validate_json(input())).model, {'torch', 'sklearn'} & set(sys.modules))"
    )
    said = subprocess.check_output([sys.executable, "-c", script], input=request.model_dump_json(), text=True)
    assert said.strip() == "gru-d set()"


@pytest.mark.parametrize(
    "text",
    [
        "participant,start,hamd_baseline,hamd_week2,hamd_week4,hamd_week12\np1,2026-03-02,24,15,13,9\n",
        "\ufeffTrial\n\nPatient ID;Start;HAM-D week 0;HAM-D 17 week 2;HAM-D 17 week 12\np1;2 Mar 2026;24,0;15;9\n",
        "id,started,w12_hdrs,w2_hdrs,w0_hdrs,age\np1,20260302,9,15,24,40\n",
    ],
)
def test_a_table_of_scores_reads_the_same_however_it_is_saved(tmp_path, text):
    (tmp_path / "scores.csv").write_text(text, encoding="utf-8")
    found = read_outcomes(tmp_path / "scores.csv")
    assert (found.scale, found.week, found.rows) == ("hamd17", 12, [Outcome("p1", START, 24, 15, 9)])


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("id,baseline,week2,final\np1,24,15,9", "--scale"),
        ("id,phq9_baseline,phq9_final\np1,24,9", '"week2"'),
        ("id,phq9_baseline,week2,final\np1,34,15,9", "row 2.*0 to 27"),
        ("id,phq9_baseline,week2,final\np1,24,15,9\np1,20,15,9", "two rows"),
        ("id,phq9_baseline,week2,w2,final\np1,24,15,15,9", "Keep one"),
        ("id,start,phq9_baseline,week2,final\np1,,24,15,9", "start date"),
    ],
)
def test_a_faulty_table_names_the_fix(tmp_path, text, fix):
    (tmp_path / "scores.csv").write_text(text, encoding="utf-8")
    with pytest.raises(MindaidError, match=fix):
        read_outcomes(tmp_path / "scores.csv")


@pytest.mark.parametrize(
    ("today", "totals", "verdict", "advice"),
    [
        (10, {}, "no_scores", None),
        (14, {0: 18, 14: 16}, "little_change", None),
        (28, {0: 18, 28: 13}, "little_change", "ask_for_review"),
        (28, {0: 18, 28: 12}, "improved", None),
        (28, {0: 18, 28: 9}, "response", None),
        (28, {0: 18, 28: 4}, "remission", None),
        (10, {-3: 12, 10: 18}, "worse", "contact_today"),
        (50, {0: 20, 28: 5, 50: 11}, "worse", "contact_today"),
        (30, {-200: 3, -2: 18, 30: 10}, "improved", None),
        (5, {-20: 12, 5: 19}, "worse", "contact_today"),
        (400, {0: 20, 60: 2, 300: 8, 400: 9}, "response", None),
        (30, {0: 18}, "one_score", None),
        (30, {30: 18}, "one_score", "ask_for_review"),
        (30, {0: 3, 30: 1}, "little_change", None),
        (6, {-1: 10, 1: 10, 6: 17}, "worse", "contact_today"),
    ],
)
def test_progress_is_read_by_the_published_thresholds(today, totals, verdict, advice):
    scores = [DatedScore(on=START + timedelta(day), total=total) for day, total in totals.items()]
    found = read_progress(ProgressRequest(started=START, today=START + timedelta(today), scores=scores))
    assert (found.verdict, found.advice) == (verdict, advice)


def test_thoughts_of_self_harm_call_for_contact_whatever_the_total():
    scores = [DatedScore(on=START, total=20), DatedScore(on=START + timedelta(30), total=4, risk_item=True)]
    assert read_progress(ProgressRequest(started=START, today=scores[1].on, scores=scores)).advice == "contact_today"
