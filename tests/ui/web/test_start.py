import asyncio
import subprocess
import sys
import threading

from playwright.sync_api import expect

from mindaid.agents.person import Profile
from tests.ui.web.driving import wait_for_chat


def test_the_server_can_listen_before_gradio_is_imported():
    check = "import sys, mindaid.ui.web.server; print('gradio' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"


def test_help_and_the_first_step_work_before_the_tabs_are_ready(server, browser, person, monkeypatch):
    loaded = threading.Event()

    person.save_profile(Profile(country="US", timezone="UTC"))
    monkeypatch.setattr(server.config.app.app.state.ready, "wait", lambda: asyncio.to_thread(loaded.wait))
    with browser.new_context(timezone_id="America/Chicago") as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        try:
            page.goto(server.link, wait_until="commit")
            page.get_by_role("button", name="18 or older").click()
            expect(page.locator("#starting")).to_be_visible()
            page.get_by_role("button", name="Get help").click()
            expect(page.locator("#help a[href='tel:988']")).to_be_visible()
        finally:
            loaded.set()
        wait_for_chat(page)
        expect(page.locator("#help a[href='tel:988']")).to_be_visible()
        expect(page.locator("#starting")).to_have_count(0)
    assert person.profile.adult and faults == []
