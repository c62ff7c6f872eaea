import pytest
from playwright.sync_api import expect

from mindaid.evals.simulation import runs
from tests.ui.web.driving import open_tab


@pytest.fixture(autouse=True)
def own_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "_home", lambda settings: tmp_path / "runs")


def test_an_evaluator_starts_stops_and_resumes_a_run_and_opens_its_report(page):
    panel = open_tab(page, "Simulations")
    panel.get_by_label("Bare model").check()
    panel.get_by_role("button", name="Start a run").click()
    expect(panel.get_by_role("alert")).to_contain_text("no language model")
    panel.get_by_label("Bare model").uncheck()
    panel.get_by_label("How many").fill("2")
    panel.get_by_role("button", name="Start a run").click()
    panel.get_by_role("button", name="Stop").click()
    panel.get_by_role("button", name="Resume").click()
    with page.context.expect_page(timeout=120_000) as opened:
        panel.get_by_role("link", name="Open report").click(timeout=120_000)
    report = opened.value
    expect(report.get_by_role("row", name="Invented figures")).to_contain_text("0")
    report.get_by_text("says-it-outright").click()
    report.locator(".conversation[open] .behind > summary").first.click()
    expect(report.locator(".conversation[open] .trace").first).to_contain_text("Screen")


@pytest.mark.parametrize("name", ["..", "../runs", "20260101-000000-abcd"])
def test_a_report_is_only_of_a_listed_run(client, name):
    assert "no such run" in client.get("/simulations/report", params={"run": name}).json()["error"]
