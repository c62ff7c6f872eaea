"""Retakes the pictures of the journal and the label review: python -m tests.ui.web.determinant_screenshots"""

from mindaid.agents.person import Profile
from mindaid.evals.sandbox import sandbox
from mindaid.infra.settings import Settings
from tests.ui.web.driving import chromium, open_tab, serving, wait_for_chat
from tests.ui.web.screenshots import save
from tests.ui.web.test_determinant_tabs import as_file

ENTRY = (
    "They cut my hours again and I can't pay the gas bill. I've been skipping dinner so the kids have enough to eat. "
    "At least the rent is paid until June."
)
LABELLED = [
    {"id": "made-up-1", "text": "My hip has hurt all winter.", "model_labels": ["pain"], "labels": ["pain"]},
    {
        "id": "made-up-2",
        "text": f"{ENTRY} My sister thinks I should see someone, but mostly I am just tired.",
        "model_labels": ["food_insecurity", "financial_instability", "housing_instability"],
        "reasons": {
            "food_insecurity": 'The writer is "skipping dinner" so that the children can eat.',
            "financial_instability": "Their hours were cut and a bill is unpaid.",
            "housing_instability": "For: rent is on their mind. Against: it is paid until June.",
        },
    },
]


def main():
    with sandbox(Settings(model="none")) as assistant, serving(assistant) as server, chromium() as browser:
        assistant.person().save_profile(Profile(adult=True, country="GB", timezone="UTC"))
        page = browser.new_page(viewport={"width": 1100, "height": 1020})
        page.goto(server.link)
        wait_for_chat(page)
        tab = open_tab(page, "Journal")
        tab.get_by_label("Today").fill(ENTRY)
        tab.get_by_role("button", name="Save entry").click()
        tab.get_by_role("button", name="Accept: Money").click()
        tab.get_by_text("accepted by you").wait_for()
        save(page, "journal")
        tab = open_tab(page, "Label review")
        tab.get_by_label("Labelled essays").set_input_files(as_file(LABELLED))
        tab.get_by_role("table").wait_for()
        save(page, "label-review")


if __name__ == "__main__":
    main()
