import csv
import gzip
from datetime import timedelta

import numpy as np
import pytest

from mindaid.agents.week import reports
from mindaid.evals import week_lifesnaps, week_synthetic
from mindaid.evals.week_demo import demo
from mindaid.evals.week_people import FIRST_DAY, life
from mindaid.infra.errors import MindaidError
from mindaid.tools.behavior.report.parameters import shipped


def test_concealing_changes_only_the_answers():
    honest, guarded = life(1, "none").days, life(1, "stigma").days
    assert [day.steps for day in honest] == [day.steps for day in guarded]
    assert sum(day.mood or 0 for day in honest) < sum(day.mood or 0 for day in guarded)


def test_behaviour_finds_most_hard_weeks_of_people_who_conceal():
    with_watch, without = (week_synthetic.detection(shipped(), range(12), "stigma", None, on) for on in (True, False))
    assert with_watch.recall > 0.6 > 0.2 > without.recall
    assert with_watch.stable_flagged < 0.1


@pytest.mark.parametrize("kind", ["white", "drifting", "weekly", "trending"])
def test_noise_seldom_yields_a_pattern(kind):
    assert week_synthetic.false_pattern_rate(range(120), kind) < 0.05


def test_ties_count_as_half_in_the_auroc():
    assert week_lifesnaps.auroc(np.array([0, 0, 1, 1]), np.array([1, 2, 2, 3])) == 0.875


def test_a_study_is_read_and_scored_on_the_past_alone(tmp_path):
    taps = ["SAD", "TENSE/ANXIOUS", "TIRED", "NEUTRAL", "ALERT", "RESTED/RELAXED", "HAPPY"]
    with gzip.open(tmp_path / "daily_fitbit_sema_df_unprocessed.csv.gz", "wt") as daily:
        row = ["a", FIRST_DAY, "0.0", "400.0", "", "1.0", *["0.0"] * 6]
        csv.writer(daily).writerows([["id", "date", "steps", "minutesAsleep", "resting_hr", *taps], row])
    later = FIRST_DAY + timedelta(7)
    (tmp_path / "panas.csv").write_text(f"user_id,submitdate,negative_affect_score\na,{later},35\na,{FIRST_DAY},12\n")
    [person] = week_lifesnaps.read(tmp_path)
    assert (person.days[0].mood, person.days[0].steps, person.days[0].sleep_minutes) == (2, None, 400)
    assert [score.total for score in person.until(later - timedelta(1)).scores] == [12]


def test_the_demo_tells_each_story_and_leaves_nothing_behind(settings):
    expected = {
        "maya": ("questionnaire", False),
        "daniel": ("behaviour", True),
        "ines": ("no_sign", False),
        "tom": ("no_sign", False),
    }
    with demo(settings, "noor") as assistant:
        today = assistant.person().local(assistant.clock()).date()
        assert len(reports.report_for(assistant.person(), today).sections) == 5
        for name, story in expected.items():
            assistant.choose(name)
            report = reports.report_for(assistant.person(), today)
            assert (report.outcome.reason, report.outcome.mismatch) == story
            assert report.last_day == today and report.figures["steps"].origins == ["simulated"]
        assert report.patterns
        assistant.choose("maya")
        figures = reports.report_for(assistant.person(), today).figures
        assert (figures["score_hamd17"].origins, figures["score_phq9"].origins) == (["measured"], ["self-reported"])
        with pytest.raises(MindaidError, match="maya"):
            assistant.choose("nobody")
    assert not assistant.settings.home.exists() and not settings.home.exists()
