import json

import numpy as np
import pytest
from typer.testing import CliRunner

from mindaid.infra.errors import MindaidError
from mindaid.tools.treatment.synthetic import synthetic_cohort, write_cohort
from mindaid.ui.cli import app


def run(*arguments):
    return CliRunner().invoke(app, ["treatment", *map(str, arguments)], catch_exceptions=False).stdout


def test_predict_gives_the_fixed_fields():
    found = json.loads(run("predict", "--baseline", 24, "--week2", 15, "--json"))
    assert found["interval"][0] < found["probability"] < found["interval"][1] and found["model"] == "scores"
    assert "Research estimate" in run("predict", "--baseline", 24, "--week2", 15)


def test_a_treatment_reaches_the_sheet_and_can_be_deleted():
    run("add", "sertraline", "--started", "2025-03-02", "--phq9", 18)
    run("side-effect", "dry mouth")
    assert "contact your prescriber today" in run("stopped")
    assert "18 on 2 March 2025" in run("sheet") and "“dry mouth”" in run("sheet")
    assert json.loads(run("status", "--json"))["courses"][0]["advice"] == "contact_today"
    run("delete", "Sertraline")
    assert "No treatment" in run("status")


def test_a_made_up_cohort_is_trained_on_from_its_files_and_stays_made_up(tmp_path):
    files = json.loads(run("synthesize", tmp_path / "cohort", "--people", 40, "--json"))
    result = json.loads(run("train", files["scores"], "--days", files["days"], "--epochs", 1, "--json"))
    assert result["population"]["simulated"] and set(result["gains"]) == {"two scores", "installed default"}


def test_evaluate_writes_one_report_with_every_baseline_and_study(tmp_path):
    features = ("calls", "unlocks", "social_app_minutes", "steps")
    scores, days = write_cohort(tmp_path, *synthetic_cohort(40, features=features))
    found = json.loads(
        run("evaluate", scores, "--days", days, "--epochs", 1, "--output", tmp_path / "r.html", "--json")
    )
    assert (len(found["models"]), len(found["feature_groups"]), len(found["weeks"])) == (10, 5, 3)
    assert len(found["correlations"]) == 8 and found["synthetic"]
    report = (tmp_path / "r.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert report.count("Plotly.newPlot") == 5 and "(synthetic)" in report and "p001" not in report


def test_the_trials_card_counts_dropouts_as_non_responders(tmp_path):
    rng, rows = np.random.default_rng(0), ["PATIENT,THERAPY,VISIT,BASVAL,HAMDTL17"]
    for patient in range(60):
        arm, week2 = ("DRUG", "PLACEBO")[patient % 2], rng.integers(5, 20)
        rows += [f"{patient},{arm},5,20,{week2}", *[f"{patient},{arm},7,20,{week2 - 2}"] * (patient < 50)]
    (tmp_path / "trial.csv").write_text("\n".join(rows))
    card = json.loads(run("evaluate", tmp_path / "trial.csv", "--output", tmp_path / "r.html", "--json"))["models"]
    stayed, everyone = card["both arms"], card["dropouts as non-responders"]
    assert (stayed["cases"], everyone["cases"], everyone["responders"]) == (50, 60, stayed["responders"])


@pytest.mark.parametrize(
    "command",
    [
        "treatment predict --baseline 24 --week2 15",
        "treatment train x.csv",
        "treatment evaluate",
        "treatment status",
        "treatment add sertraline --started 2025-03-02",
        "scales simulate x.csv --given phq9 --target gad7",
    ],
)
def test_a_tool_that_is_switched_off_says_so(monkeypatch, command):
    monkeypatch.setenv("MINDAID_TOOLS_OFF", "treatment,simulate")
    with pytest.raises(MindaidError, match="MINDAID_TOOLS_OFF"):
        CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("predict --baseline 60 --week2 15", "0 to 52"),
        ("predict --baseline 24 --week2 15 --days x.csv", "--start"),
        ("add sertraline --started March", "2026-03-14"),
        ("add sertraline --started 2999-01-01", "next two months"),
        ("add sertraline --started 2025-01-01 --phq9 30", "0 to 27"),
        ("stopped", "No treatment"),
        ("train nowhere.csv", "does not exist"),
    ],
)
def test_bad_input_names_the_fix(arguments, fix):
    with pytest.raises(MindaidError, match=fix):
        run(*arguments.split())
