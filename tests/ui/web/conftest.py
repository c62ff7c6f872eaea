"""One server and one browser for every test here. Each test starts with a new adult in the US, on UTC."""

from datetime import date

import httpx
import pytest
from playwright.sync_api import expect

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Profile
from mindaid.infra import cipher, keys
from mindaid.infra.settings import Settings
from mindaid.tools.behavior.synthetic import synthetic_days, write_apple_export
from tests.ui.web.driving import DESKTOP, browser_path, chromium, serving, wait_for_chat

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    settings = Settings(
        home=folder / "home",
        key_folder=folder / "keys",
        master_key=keys.to_code(cipher.new_key()),
        model="none",
        country=None,
        timezone=None,
        database_url=None,
    )
    assistant = Assistant(settings)
    assistant.prepare()
    with serving(assistant) as server:
        yield server


@pytest.fixture
def server(running_server):
    """Has `url`, `link`, `token` and `site`."""
    site = running_server.site
    site.erase(site.assistant.person())
    site.assistant.person().save_profile(Profile(adult=True, country="US", timezone="UTC"))
    return running_server


@pytest.fixture
def person(server):
    """The person whom the page and the client act as."""
    return server.site.assistant.person()


@pytest.fixture
def client(server):
    headers = {"Authorization": f"Bearer {server.token}"}
    with httpx.Client(base_url=server.url, headers=headers, timeout=30, trust_env=False) as client:
        yield client


@pytest.fixture
def export(tmp_path):
    """An Apple Health export of the 20 days to 14 March 2026."""
    write_apple_export(synthetic_days(1, date(2026, 3, 14), 20), tmp_path / "export.zip")
    return tmp_path / "export.zip"


# Playwright keeps an event loop running, which would break asyncio.run() in tests outside this folder.
@pytest.fixture(scope="module")
def browser():
    if not browser_path():
        pytest.skip("Install chromium, or set MINDAID_TEST_BROWSER to a Chromium-based browser.")
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser, server):
    """Opens the launch link, with Playwright's context options. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith((f"{server.url}/", "data:", "blob:")):
            faults.append(f"Requested {request.url}")

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, **options}))
        contexts[-1].on("request", note_request)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(server.link if server.token else server.url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    """The app with the chat showing. `driving.open_tab` goes to another tab."""
    page = new_page()
    wait_for_chat(page)
    return page
