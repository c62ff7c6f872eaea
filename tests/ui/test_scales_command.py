import json
import sys

import pytest

from mindaid.ui.cli import main
from tests.tools.scales.made_up import people, write_people, write_rows

PAIR = ["--given", "phq9", "--target", "gad7"]


@pytest.fixture
def scales(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mindaid", "scales", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def study(tmp_path):
    return write_people(tmp_path / "study.csv", people(60))


def test_simulate_prints_a_json_line_a_row(scales, study):
    status, out, _ = scales("simulate", study, *PAIR, "--calibrate", study, "--draws", 3, "--json")
    rows = [json.loads(line) for line in out.splitlines()]
    assert (status, len(rows)) == (0, 60)
    for row in rows:
        assert row["interval"][0] <= row["total"] == sum(row["items"]) <= row["interval"][1]
        assert ([len(draw) for draw in row["draws"]], row["origin"]) == ([7, 7, 7], "simulated")


def test_score_finds_the_scales_and_counts_rows_at_risk(scales, study):
    _, out, err = scales("score", study, "--json")
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["row"], row["scale"]) for row in rows[:3]] == [(2, "phq9"), (2, "gad7"), (3, "phq9")]
    assert f"item 9): {int((people(60).answers['phq9'][:, 8] > 0).sum())}." in err


def test_evaluate_prints_the_constant_beside_the_result(scales, study):
    found = json.loads(scales("evaluate", study, *PAIR, "--calibration-rows", 30, "--repeats", 3, "--json")[1])
    assert (found["rows"], found["trials"]) == (30, 3)
    assert found["best"]["e_agg"] < found["constant"]["e_agg"]


def test_an_output_never_replaces_a_file(scales, study):
    before = study.read_bytes()
    assert scales("simulate", study, *PAIR, "--fill", study)[0] == scales("score", study, "--output", study)[0] == 1
    assert study.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ([], 'row 2, phq3: "9"'),
        (["--columns", "pqh=1-9"], 'no scale "pqh"'),
        (["--missing", "9", "--method", "language"], "needs a language model"),
        (["--missing", "9", "--demographics", "phq1"], "--calibrate"),
    ],
)
def test_a_failure_is_one_line_on_stderr_and_nothing_else(scales, tmp_path, options, problem):
    file = write_rows(tmp_path / "bad.csv", [[f"phq{number}" for number in range(1, 10)], [0, 0, 9, 0, 0, 0, 0, 0, 0]])
    status, out, err = scales("simulate", file, *PAIR, "--json", *options)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert problem in err
