"""Retakes the pictures of the tab and of a report: python -m tests.ui.web.screenshots_simulations RUN"""

import sys

from playwright.sync_api import expect

from mindaid.agents.person import Profile
from mindaid.evals.sandbox import sandbox
from mindaid.evals.simulation import runs
from mindaid.infra.settings import Settings
from tests.ui.web.driving import chromium, open_tab, serving, wait_for_chat
from tests.ui.web.screenshots import save


def main(name):
    settings = Settings(model="none")
    with sandbox(settings) as assistant, serving(assistant) as server, chromium() as browser:
        assistant.person().save_profile(Profile(adult=True, country="US"))
        page = browser.new_page(viewport={"width": 820, "height": 900})
        page.goto(server.link)
        wait_for_chat(page)
        expect(open_tab(page, "Simulations").get_by_role("link", name="Open report").first).to_be_visible(
            timeout=30_000
        )
        save(page, "simulations")
        page.set_viewport_size({"width": 940, "height": 1900})
        page.goto(runs.find_run(settings, name).report.as_uri())
        save(page, "simulations-report")


if __name__ == "__main__":
    main(sys.argv[1])
