"""Retakes the pictures of the summary and the trace: python -m tests.ui.web.screenshots_records"""

from mindaid.agents.summary import summarise
from mindaid.evals.sandbox import START, made_up_person, sandbox
from mindaid.infra.settings import Settings
from mindaid.ui.web.markup import plain_page
from mindaid.ui.web.summary_view import summary_html
from mindaid.ui.web.trace_view import trace_html
from tests.agents.summary.lived import lived
from tests.agents.test_traces import Careless, spans_of
from tests.ui.web.driving import chromium
from tests.ui.web.screenshots import save


def main():
    with sandbox(Settings(model="none")) as assistant, chromium() as browser:
        assistant.prepare()
        summary = summary_html(summarise(lived(assistant), START, for_clinician=True))
        assistant.kit.model.engine = model = Careless()
        model.name = "a scripted model"
        spans = spans_of(assistant, made_up_person(assistant), "My manager snapped at me and I feel awful")
        for name, html, width in [("summary", plain_page(summary), 1040), ("trace", trace_html(spans), 760)]:
            page = browser.new_page(viewport={"width": width, "height": 300})
            page.set_content(html)
            page.set_viewport_size({"width": width, "height": page.evaluate("document.documentElement.scrollHeight")})
            save(page, name)


if __name__ == "__main__":
    main()
