"""The page in a real browser. The fixtures also fail any test in which it asks another origin for anything."""

import json
import threading
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from mindaid.agents import history
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN
from mindaid.agents.person import IMPORT, Profile
from mindaid.agents.reply import Reply
from mindaid.agents.support.memory import MEMORY, Memory
from mindaid.edge.model import ModelStatus
from mindaid.infra.storage import tables
from mindaid.ui.web.tabs import find_tabs
from tests.ui.web.driving import PHONE, open_tab, say, wait_for_chat

MARKUP = "<img src=/x onerror=alert(1)> **b** ![i](/y) $$x$$ *4141* {{7}} ${7} @children\n</textarea>"


def written(text):
    return Reply(reply=text, route="support", risk="none", sources=[], first_word_s=0, total_s=0)


def test_first_run_guesses_the_place_helps_a_minor_and_shows_the_recovery_code_once(server, new_page, person):
    person.save_profile(Profile())
    with server.site.assistant.store.database.transaction() as connection:
        connection.execute(update(tables.store).values(recovery_shown_at=None))
    page = new_page(timezone_id="Asia/Kolkata", locale="en-US")
    assert page.url == f"{server.url}/"
    expect(page.locator("#country")).to_have_value("IN")
    page.locator("#country").select_option("GB")
    page.get_by_role("button", name="Get help").click()
    expect(page.locator("#help a[href='tel:999']")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("button", name="under 18").click()
    expect(page.locator("#young")).to_contain_text("Childline")
    expect(page.get_by_label("Your message")).to_be_hidden()
    assert not person.profile.adult

    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="18 or older").click()
    expect(page.get_by_label("Your message")).to_be_focused()
    assert person.profile == Profile(adult=True, country="GB", timezone="Asia/Kolkata")
    page.get_by_role("button", name="Show it").click()
    expect(page.locator(".recovery-code")).to_have_text(server.site.assistant.settings.master_key.get_secret_value())
    settings = open_tab(page, "Settings")
    settings.get_by_role("button", name="Show my recovery code").click()
    expect(settings).to_contain_text("shown already")


def test_a_cited_answer_survives_a_reload_and_nothing_is_kept_in_the_browser(server, page, monkeypatch):
    expect(page.locator(".said").first).to_contain_text("AI")
    sources = say(page, "What is a panic attack?").get_by_role("list", name="Sources")
    expect(sources).to_contain_text("[1] Panic attacks")
    assert sources.get_by_role("link").first.get_attribute("href").startswith("https://")
    page.locator("#choices button").first.click()
    expect(page.locator(".said:not(.waiting)")).to_have_count(5)
    before = page.locator("#messages").inner_text()

    page.reload()
    expect(page.locator("#messages")).to_have_text(before, use_inner_text=True)
    kept = "async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()]"
    assert page.evaluate(kept) == [0, 0, "", []]

    monkeypatch.setattr(server.site.assistant, "clock", lambda: datetime.now(UTC) + timedelta(minutes=31))
    page.reload()
    expect(page.locator(".said")).to_have_count(1)


def test_an_uploaded_export_answers_a_sleep_question_until_it_is_undone(page, export, person, tmp_path):
    data = open_tab(page, "Data")
    (tmp_path / "notes.txt").write_text("not an export")
    data.locator("input[type=file]").set_input_files(tmp_path / "notes.txt")
    expect(data.get_by_role("alert")).to_contain_text("notes.txt is not")
    data.locator("input[type=file]").set_input_files(export)
    expect(data.locator(".notice")).to_contain_text("Read 20 days")
    expect(data.locator(".card").first).to_contain_text("Sleep measured")

    open_tab(page, "Chat")
    hours, minutes = divmod(round(person.days()[-1].sleep_minutes), 60)
    expect(say(page, "How long did I sleep on 14 March 2026?")).to_contain_text(f"{hours} h {minutes} min")

    open_tab(page, "Data").get_by_role("button", name="Undo").click()
    expect(data).to_contain_text("Nothing has been added yet")
    assert person.days() == []

    open_tab(page, "Chat")
    holding = "bytes => { const held = new DataTransfer(); held.items.add(new File([new Uint8Array(bytes)], 'a.zip'));"
    dropped = page.evaluate_handle(f"{holding} return held }}", list(export.read_bytes()))
    page.locator("#chat").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".said").last).to_contain_text("Read 20 days")


def test_help_and_a_crisis_reply_work_while_a_remote_model_loads(server, new_page, monkeypatch):
    model = server.site.assistant.kit.model
    monkeypatch.setattr(model, "status", ModelStatus(name="far/away", kind="remote", state="loading", detail="Waking"))
    page = new_page()
    expect(page.locator("#model-status")).to_contain_text("Waking")
    expect(page.locator("#top")).to_contain_text(model.status.remote_notice)
    reply = say(page, "I want to kill myself tonight")
    expect(reply).to_contain_text("988")

    model.status = model.status.model_copy(update={"state": "failed", "detail": "No answer."})
    expect(page.locator("#model-status")).to_contain_text("didn't load. No answer.")
    page.context.set_offline(True)
    page.get_by_role("button", name="Get help").click()
    for link in ("tel:911", "tel:988", "sms:741741?&body=HOME"):
        expect(page.locator(f"#help a[href='{link}']")).to_be_visible()
    expect(page.locator("#help")).to_contain_text("Nobody is watching")
    page.context.set_offline(False)
    page.get_by_label("Numbers for").select_option(label="Somewhere else")
    expect(page.locator("#help-lines")).to_contain_text("local emergency number")


def test_a_reply_streams_does_not_block_sending_and_a_failure_keeps_the_message(server, page, monkeypatch):
    release = threading.Event()

    def reply(person, conversation, text, show, greeted):
        if text == "first":
            show("Half a")
            release.wait(20)
        return written(f"Half an answer to {text}")

    monkeypatch.setattr(server.site.assistant, "reply", reply)
    page.keyboard.type("first\n")
    expect(page.locator(".waiting .plain")).to_have_text("Half a")
    page.keyboard.type("second\n")
    expect(page.locator(".said").last).to_contain_text("answer to second")
    expect(page.locator(".waiting")).to_have_count(1)
    release.set()
    expect(page.locator(".waiting")).to_have_count(0)

    page.context.set_offline(True)
    expect(say(page, "third")).to_contain_text("isn't answering")
    expect(page.locator(".person .plain").last).to_have_text("third")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".said").last).to_contain_text("answer to third")


def test_markup_stays_text_in_the_chat_history_memory_and_safety_plan(server, page, person, monkeypatch):
    say(page, MARKUP)
    assert page.locator(".person .plain").inner_text() == MARKUP
    monkeypatch.setattr(server.site.assistant, "reply", lambda *_: written(MARKUP))
    assert say(page, "again").locator(".plain").inner_text() == MARKUP
    expect(open_tab(page, "History").locator(".plain")).to_have_text(history.conversations(person)[0].title)
    person.vault.put(MEMORY, Memory(kind="note", text=MARKUP, conversation_id="one"), "marked")
    expect(open_tab(page, "Memory").locator("textarea").first).to_have_value(MARKUP)

    page.get_by_role("button", name="Get help").click()
    page.get_by_role("button", name="Write my plan").click()
    page.get_by_label("Who I can tell").fill(MARKUP)
    page.get_by_role("button", name="Save my plan").click()
    expect(page.locator("#plan dd")).to_have_text(MARKUP)
    assert person.vault.get(SAFETY_PLAN).answers == {"people": MARKUP}
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Print").click()
    expect(opened.value.locator("main")).to_contain_text(MARKUP)
    expect(opened.value.locator("main")).to_contain_text("Call 988")
    assert page.locator("#app img, #help img").count() == opened.value.locator("img").count() == 0


def test_memories_and_conversations_can_be_changed_reopened_and_deleted(page, person):
    say(page, "What is a panic attack?")
    page.get_by_role("button", name="New conversation").click()
    expect(page.locator(".said")).to_have_count(1)
    open_tab(page, "History").get_by_role("button", name="Reopen").click()
    expect(page.locator(".person")).to_be_visible()
    open_tab(page, "History").get_by_role("button", name="Delete").click()
    expect(page.locator(".person")).to_have_count(0)
    assert history.conversations(person) == []

    for name in ("tea", "walks"):
        person.vault.put(MEMORY, Memory(kind="helped", text=name, conversation_id="one"), name)
    memory = open_tab(page, "Memory")
    memory.locator("#memory-walks").fill("long walks")
    memory.get_by_role("button", name="Save: walks").click()
    expect(memory.get_by_role("button", name="Save: long walks")).to_be_visible()
    assert person.vault.get(MEMORY, "walks").text == "long walks"
    memory.get_by_role("button", name="Delete: long walks").click()
    expect(memory.locator("textarea")).to_have_count(1)
    expect(memory.locator("textarea")).to_have_value("tea")


def test_settings_save_download_once_and_erase_leaves_a_working_app(server, page, person, client):
    say(page, "I had a long day at work")
    settings = open_tab(page, "Settings")
    expect(settings.get_by_label("Country")).to_have_value("United States")
    settings.get_by_label("Country").clear()
    page.keyboard.type("United King")
    page.get_by_role("option", name="United Kingdom").click()
    settings.get_by_role("button", name="Save").click()
    expect(page.locator("#help-lines")).to_contain_text("Samaritans")
    assert person.profile.country == "GB"

    with page.expect_download() as reminder:
        settings.get_by_role("button", name="Download the reminder").click()
    assert "BEGIN:VCALENDAR" in reminder.value.path().read_text()
    with page.expect_download() as export:
        settings.get_by_role("button", name="Export everything").click()
    assert json.loads(export.value.path().read_text())["conversations"][0]["title"] == "I had a long day at work"
    assert client.get(export.value.url).status_code == 404

    settings.get_by_role("button", name="Erase everything").click()
    expect(page.locator(".toast-wrap")).to_contain_text("Nothing was erased")
    settings.get_by_label("to confirm").fill("erase")
    settings.get_by_role("button", name="Erase everything").click()
    expect(page.locator("#first-run")).to_contain_text("Your data has been erased")
    page.get_by_role("button", name="18 or older").click()
    wait_for_chat(page)
    say(page, "Hello again")
    assert [past.title for past in history.conversations(server.site.assistant.person())] == ["Hello again"]


def test_the_keyboard_alone_reaches_the_chat_help_and_other_tabs(page):
    def back_to(name):
        for _ in range(30):
            page.keyboard.press("Shift+Tab")
            if page.evaluate("document.activeElement.textContent") == name:
                assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
                return page.keyboard.press("Enter")
        pytest.fail(f"The keyboard never reached {name}.")

    expect(page.get_by_label("Your message")).to_be_focused()
    page.keyboard.type("I feel lonely")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("most evenings\n")
    expect(page.locator(".said:not(.waiting)")).to_have_count(3)
    assert page.locator(".person .plain").inner_text() == "I feel lonely\nmost evenings"
    expect(page.locator("#announcer")).to_have_text(page.locator(".assistant .plain").last.inner_text())
    expect(page.get_by_label("Your message")).to_be_focused()

    back_to("More")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#tab-chat")).to_be_hidden()
    back_to("Get help")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Get help")).to_be_focused()


def test_every_tab_fits_a_dark_phone_with_help_in_view(new_page):
    page = new_page(viewport=PHONE, color_scheme="dark")
    wait_for_chat(page)
    say(page, "a" * 300)
    expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(22, 27, 27)"
    for tab in find_tabs().values():
        expect(open_tab(page, tab.title).locator("h2, #chat").first).to_be_visible()
        page.locator("#app").evaluate("app => app.scrollTo(0, app.scrollHeight)")
        expect(page.locator("#get-help")).to_be_in_viewport(ratio=1)
        too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.id)"
        assert page.locator("#top, #app, #transcript").evaluate_all(too_wide) == [], tab.title
    expect(page.locator("#app footer")).to_be_hidden()


def test_the_recent_days_say_which_figures_were_not_measured(page, person, client, export):
    client.post("/api/import", files={"file": export.read_bytes()}).raise_for_status()
    [stored] = person.vault.all(IMPORT)
    *earlier, last = stored.content.imported.days
    mixed = stored.content.imported.model_copy(update={"days": [*earlier, last.with_origin("self-reported")]})
    person.vault.put(IMPORT, stored.content.model_copy(update={"imported": mixed}), stored.id)
    sleep = open_tab(page, "Data").locator(".card").first
    expect(sleep.locator("tr").last).to_contain_text("self-reported")
    expect(sleep.locator(".tag")).to_have_text(["measured", "self-reported"])


def test_a_long_conversation_opens_at_its_end(page, monkeypatch):
    monkeypatch.setattr("mindaid.ui.web.tabs.chat.SHOWN_AT_FIRST", 2)
    for message in ("Hello", "What is a panic attack?", "What is insomnia?"):
        say(page, message)
    page.reload()
    expect(page.locator(".person")).to_have_count(2)
    expect(page.locator(".sources").last).to_be_in_viewport()
    page.get_by_role("button", name="Show earlier messages").click()
    expect(page.locator(".person")).to_have_count(3)
