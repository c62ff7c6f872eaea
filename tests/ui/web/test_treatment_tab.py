from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from mindaid.agents import treatment
from mindaid.agents.treatment import records
from tests.ui.web.driving import PHONE, open_tab, wait_for_chat


def days_ago(count):
    return datetime.now(UTC).date() - timedelta(count)


def test_a_treatment_is_recorded_stopped_and_deleted_on_a_phone(new_page, person):
    page = new_page(viewport=PHONE)
    wait_for_chat(page)
    tab = open_tab(page, "Treatment")
    tab.get_by_label("Name", exact=True).fill("sertraline")
    tab.get_by_label("First day").fill(days_ago(21).isoformat())
    tab.get_by_role("button", name="Add treatment").click()
    expect(tab).to_contain_text("3 weeks into sertraline")
    tab.get_by_label("A side effect of sertraline").fill("dry mouth")
    tab.get_by_role("button", name="Add side effect").click()
    expect(tab.locator(".items")).to_contain_text("dry mouth")
    tab.get_by_text("I have stopped this").click()
    tab.get_by_role("button", name="Record the stop").click()
    expect(tab.locator(".card [role=alert]:visible")).to_contain_text("contact your prescriber today")
    assert page.evaluate("document.getElementById('app').scrollWidth") <= PHONE["width"]
    tab.get_by_role("button", name="Delete: sertraline").click()
    expect(tab.locator("#treatment-said")).to_contain_text("Deleted")
    assert records.treatments(person) == []


def test_the_persons_pages_escape_their_words_and_hold_no_probability(client, person):
    kept = records.add(person, '"><b>name', days_ago(20), days_ago(0))
    records.add_side_effect(person, kept, '"><b>effect', days_ago(0))
    for ago, total in ((20, 24), (6, 15)):
        treatment.record_hamd(person, total, days_ago(ago), days_ago(0))
    for path in ("/treatment/view", "/treatment/sheet"):
        page = client.get(path).text
        assert "&lt;b&gt;effect" in page and "<b>" not in page and "Chance of response" not in page


def test_a_worrying_side_effect_shows_help_even_when_it_cannot_be_saved(client):
    said = client.post("/treatment/side-effect", json={"id": "gone", "text": "I want to kill myself"}).text
    assert "988" in said and "not saved" in said
