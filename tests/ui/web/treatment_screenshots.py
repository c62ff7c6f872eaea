"""Retakes the treatment pictures in docs/images: python -m tests.ui.web.treatment_screenshots REPORT.html"""

import sys
from pathlib import Path

from mindaid.evals.week_demo import demo
from mindaid.infra.settings import Settings
from tests.ui.web.driving import chromium, open_tab, serving, wait_for_chat
from tests.ui.web.screenshots import save


def main(report):
    with demo(Settings(model="none", country="US"), "ines") as assistant, chromium() as browser:
        page = browser.new_page(viewport={"width": 900, "height": 1750})
        with serving(assistant, assistant.banner) as server:
            page.goto(server.link)
            wait_for_chat(page)
            open_tab(page, "Treatment").get_by_text("What the clinician sees").wait_for()
            save(page, "treatment")
            page.set_viewport_size({"width": 760, "height": 780})
            page.goto(f"{server.url}/treatment/sheet")
            save(page, "treatment-sheet")
        page.set_viewport_size({"width": 1100, "height": 1500})
        page.goto(Path(report).resolve().as_uri())
        page.locator(".main-svg").last.wait_for()
        save(page, "treatment-report")


if __name__ == "__main__":
    main(sys.argv[1])
