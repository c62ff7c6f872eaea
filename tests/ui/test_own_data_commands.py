import json

import pytest
from typer.testing import CliRunner

from mindaid.agents import history
from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import app
from tests.agents.summary.lived import lived


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False).stdout


def test_restore_then_each_format_of_export(assistant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.json").write_text(history.export(lived(assistant)).model_dump_json(), "utf-8")
    assert json.loads(run("restore", "old.json", "--json"))["turns"] == 3
    files = {}
    for form, more in {"everything": [], "summary": ["--name", "Sam"], "fhir": ["--without", "Safety-plan"]}.items():
        files[form] = (tmp_path / json.loads(run("export", "--format", form, *more, "--json"))["path"]).read_text(
            "utf-8"
        )
    assert "Zebedee" in files["everything"] and "Name: Sam" in files["summary"] and "canal" in files["summary"]
    assert "44261-6" in files["fhir"] and "canal" not in files["fhir"]
    assert "nothing changed" in run("restore", "mindaid-export.json")


def test_leaving_a_part_out_of_everything_is_refused(tmp_path):
    with pytest.raises(MindaidError, match="--format summary"):
        run("export", tmp_path / "all.json", "--without", "risk")
    assert not (tmp_path / "all.json").exists()
