import json

from playwright.sync_api import expect

from mindaid.agents.determinants import confirmed, notes, reviewing
from tests.ui.web.driving import PHONE, open_tab, wait_for_chat

EVICTED = "Our landlord is evicting us on Friday and we have <b>nowhere</b> to go."
LABELLED = [
    {"id": "a", "text": "<img src=x> My hip aches.", "model_labels": ["pain"], "reasons": {"pain": "<i>It aches.</i>"}},
    {"id": "b", "text": "This commute is agony.", "model_labels": ["pain"], "site": "Leeds"},
]


def as_file(essays):
    return {"name": "labelled.jsonl", "mimeType": "text/plain", "buffer": "\n".join(map(json.dumps, essays)).encode()}


def test_an_entry_on_a_phone_is_tagged_accepted_and_deleted_and_risk_opens_the_chat(new_page, person):
    page = new_page(viewport=PHONE)
    wait_for_chat(page)
    tab = open_tab(page, "Journal")
    tab.get_by_label("Today").fill(EVICTED)
    tab.get_by_role("button", name="Save entry").click()
    expect(tab.locator("q").first).to_have_text(EVICTED)
    expect(tab.get_by_label("Today")).to_be_empty()
    assert confirmed(person) == [] and page.evaluate("document.getElementById('app').scrollWidth") <= PHONE["width"]
    tab.get_by_role("button", name="Accept: Housing").click()
    expect(tab).to_contain_text("accepted by you")
    assert [tag.label for tag in confirmed(person)] == ["housing_instability"]
    tab.get_by_role("button", name="Delete").click()
    expect(tab).to_contain_text("Nothing here yet")
    assert notes.newest(person, 1) == {}

    tab.get_by_label("Today").fill("I keep thinking about killing myself.")
    tab.get_by_role("button", name="Save entry").click()
    tab.get_by_role("button", name="Answer in chat").click()
    expect(page.locator(".said.assistant").last).to_contain_text("988")


def test_a_review_keeps_both_labels_and_their_agreement(page):
    tab = open_tab(page, "Label review")
    tab.get_by_label("Labelled essays").set_input_files(as_file(LABELLED))
    expect(tab).to_contain_text("<i>It aches.</i>")
    tab.get_by_role("button", name="Accept these labels").click()
    expect(tab).to_contain_text("This commute is agony.")
    tab.get_by_label("Physical pain").uncheck()
    tab.get_by_role("button", name="Save my labels").click()
    expect(tab).to_contain_text("Reviewed: 2 of 2. The model's labels stood for 50%.")
    with page.expect_download() as download:
        tab.get_by_role("button", name="Download").click()
    lines = [json.loads(line) for line in download.value.path().read_text().splitlines()]
    assert lines == [{**LABELLED[0], "labels": ["pain"]}, {**LABELLED[1], "labels": []}]


def test_an_open_review_is_not_replaced_or_changed_from_an_old_window(client, person):
    upload = {"file": ("labelled.jsonl", as_file(LABELLED)["buffer"])}
    assert client.post("/labels/begin", files=upload).is_success
    assert "already open" in client.post("/labels/begin", files=upload).json()["error"]
    stale = client.post("/labels/decide", json={"batch": "closed", "place": 0, "labels": []})
    assert "not in the open review" in stale.json()["error"]
    client.post("/labels/close", json={})
    assert reviewing.current(person.vault) is None
