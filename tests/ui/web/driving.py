"""Starts the app and a browser, and works the page as a person would."""

import os
import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from mindaid.ui.web.server import AppServer

DESKTOP = {"width": 1100, "height": 760}
PHONE = {"width": 360, "height": 700}
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def serving(assistant, banner=""):
    server, ready = AppServer(assistant, "127.0.0.1", None, banner), threading.Event()
    thread = threading.Thread(target=server.serve_until_stopped, args=(ready.set,), daemon=True)
    thread.start()
    try:
        assert ready.wait(30), "The server did not start."
        yield server
    finally:
        server.should_exit = True
        thread.join(10)


def browser_path():
    return os.environ.get("MINDAID_TEST_BROWSER") or shutil.which("chromium")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path(), args=QUIET_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def wait_for_chat(page):
    expect(page.locator(".said.assistant").first).to_be_visible(timeout=30_000)


def open_tab(page, title):
    """Returns the tab's panel."""
    button = page.locator("#sections [data-open-tab]").filter(has_text=title)
    if not button.is_visible():
        page.locator("#more summary").click()
    button.click()
    panel = page.locator(f"#tab-{button.get_attribute('data-open-tab')}")
    expect(panel).to_be_visible()
    return panel


def say(page, message):
    """Returns the finished reply."""
    page.get_by_label("Your message").fill(message)
    page.keyboard.press("Enter")
    expect(page.locator(".said.waiting")).to_have_count(0, timeout=30_000)
    return page.locator(".said.assistant").last


def uploads_left(server):
    """The throwaway store of the OpenAI-compatible endpoint shares the folder, and is no upload."""
    files = (file for file in server.site.uploads.rglob("*") if "guests-" not in str(file))
    return [file for file in files if file.is_file() and file.stat().st_size]
