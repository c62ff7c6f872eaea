import json

from fhir.resources.R4B.bundle import Bundle
from playwright.sync_api import expect

from mindaid.agents import history
from tests.agents.summary.lived import lived
from tests.ui.web.driving import open_tab, uploads_left


def test_a_person_restores_an_export_then_prints_and_hands_over_a_summary(page, server, assistant, person, tmp_path):
    (tmp_path / "export.json").write_text(history.export(lived(assistant)).model_dump_json(), "utf-8")
    (tmp_path / "notes.json").write_text("[]")
    settings = open_tab(page, "Settings")
    for name, outcome in [("notes", "not an export"), ("export", "Restored 3 messages"), ("export", "nothing changed")]:
        with page.expect_file_chooser() as chooser:
            settings.get_by_role("button", name="Restore from an export").click()
        chooser.value.set_files(tmp_path / f"{name}.json")
        expect(settings.locator(".notice")).to_contain_text(outcome)
    assert len(history.conversations(person)) == 2
    assert not uploads_left(server)

    settings.get_by_label("Safety plan").uncheck()
    settings.get_by_label("Your name").fill("Sam <b>Doe</b>")
    with page.expect_popup() as printable:
        settings.get_by_role("button", name="View and print").click()
    expect(printable.value.get_by_text("Feeling down, depressed, or hopeless")).to_be_visible()
    expect(printable.value.get_by_text("Left out by the person")).to_have_count(1)
    printable.value.close()

    def download(button):
        with page.expect_download() as started:
            settings.get_by_role("button", name=button).click()
        return started.value.path().read_text("utf-8")

    summary, bundle = download("Download as a file"), download("Download as FHIR")
    assert "Sam &lt;b&gt;Doe" in summary and "Sertraline" in summary and "canal" not in summary + bundle
    assert Bundle.model_validate_json(bundle).entry[0].resource.name[0].text == "Sam <b>Doe</b>"
    assert json.loads(download("Export everything"))["conversations"][0]["exchanges"][0]["trace"]
