"""Retakes the pictures of the check-in and the weekly report: python -m tests.ui.web.week_screenshots"""

from mindaid.evals.week_demo import demo
from mindaid.infra.settings import Settings
from tests.ui.web.driving import chromium, open_tab, serving, wait_for_chat
from tests.ui.web.screenshots import save


def open_week(page, server):
    page.goto(server.link)
    wait_for_chat(page)
    tab = open_tab(page, "Week")
    tab.get_by_text("What you told me").wait_for()
    return tab


def main():
    settings = Settings(model="none", country="US")
    with demo(settings, "daniel") as assistant, serving(assistant, assistant.banner) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 960, "height": 960})
        open_week(page, server).get_by_text("Check in", exact=True).click()
        save(page, "week-report")

        assistant.choose("noor")
        server.site.banner = assistant.banner
        page = browser.new_page(viewport={"width": 360, "height": 860}, color_scheme="dark")
        tab = open_week(page, server)
        for name, value in {"mood": 2, "stress": 4, "energy": 2, "sleep_minutes": 360}.items():
            tab.locator(f"input[name={name}][value='{value}']").check()
        tab.locator("details.card").first.evaluate("card => card.scrollIntoView()")
        save(page, "week-check-in")


if __name__ == "__main__":
    main()
