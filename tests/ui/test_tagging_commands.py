import csv
import json

import pytest
from typer.testing import CliRunner

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import app

HUNGRY = "=We have no food in the house and I skip meals so the children can eat."


def run(*arguments):
    stdout = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False).stdout
    return [json.loads(line) for line in stdout.splitlines()]


@pytest.fixture
def essays(tmp_path):
    lines = [{"text": HUNGRY, "labels": ["Food insecurity"]}, {"text": "", "labels": []}]
    (tmp_path / "essays.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path / "essays.jsonl"


def test_tag_gives_a_line_a_text_and_a_table_that_is_safe_to_open(essays, tmp_path):
    first, second = run("tag", essays, "--output", tmp_path / "tags.csv")
    assert (first["tags"][0]["label"], first["tags"][0]["evidence"], second["tags"]) == ("food_insecurity", HUNGRY, [])
    assert 0.5 < first["tags"][0]["score"] <= 1
    rows = list(csv.DictReader((tmp_path / "tags.csv").read_text().splitlines()))
    assert [row["food_insecurity_evidence"] for row in rows] == [f"'{HUNGRY}", ""]


def test_evaluate_reads_label_names_as_people_write_them(essays):
    assert run("sdmh", "evaluate", essays)[0]["labels"]["food_insecurity"]["f1"] == 1


def test_a_journal_tag_can_be_accepted_and_its_entry_deleted():
    (saved,) = run("journal", "write", HUNGRY)
    run("journal", "accept", saved["id"], "food_insecurity")
    assert run("journal", "list")[0][0]["tags"][0]["confirmed"] is True
    run("journal", "remove", saved["id"])
    assert run("journal", "list") == [[]]


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("tag {}.gone", "Check the path"),
        ("tag {} --output {}", "already exists"),
        ("sdmh train {} --output {}.out", "enough for 20"),
        ("sdmh label {}", "MINDAID_MODEL"),
        ("sdmh agreement {}", "Label review"),
        ("journal accept nothing pain", "journal list"),
    ],
)
def test_bad_input_names_the_fix(essays, arguments, fix):
    with pytest.raises(MindaidError, match=fix):
        run(*(word.format(essays) for word in arguments.split()))


def test_a_label_that_the_tagger_cannot_give_is_not_passed_over(essays, tmp_path, monkeypatch):
    (tmp_path / "own.yaml").write_text("labels: {racism: {definition: Unfair treatment because of race.}}")
    monkeypatch.setenv("MINDAID_TAXONOMY", str(tmp_path / "own.yaml"))
    with pytest.raises(MindaidError, match="not trained on racism"):
        run("tag", essays)


def test_switched_off_the_commands_say_so(essays, monkeypatch):
    monkeypatch.setenv("MINDAID_TOOLS_OFF", "sdmh")
    with pytest.raises(MindaidError, match="switched off"):
        run("tag", essays)
