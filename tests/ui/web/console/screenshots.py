"""Retakes the console's pictures: python -m tests.ui.web.console.screenshots. With `time`, times its pages instead."""

import statistics
import sys
from contextlib import contextmanager
from datetime import timedelta

from mindaid.agents.clinic.consent import SHARES
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan
from mindaid.agents.person import IMPORT, Import, Profile
from mindaid.agents.questionnaires import results
from mindaid.agents.week import records
from mindaid.evals.bench_console import fill_clinic
from mindaid.evals.sandbox import START, sandbox
from mindaid.infra.settings import Settings
from mindaid.tools.behavior import Imported
from mindaid.tools.behavior.synthetic import synthetic_days
from mindaid.tools.scales import shipped
from tests.ui.web.driving import chromium, serving
from tests.ui.web.screenshots import save


def made_up_clinic(assistant):
    clinic, today = assistant.clinic, START.date()
    doctor, cover = (clinic.accounts.add(name, "clinician", None) for name in ("Dr Amara Osei", "Dr Erik Lund"))
    clinic.accounts.set_hours(doctor, "Weekdays 9 to 5, US Eastern", cover.id)

    def person(name, phq9, last_day=today, shares=SHARES):
        one = assistant.person(clinic.accounts.add(name, "person", None).id)
        one.save_profile(Profile(adult=True, country="US", timezone="UTC"))
        days = [day.with_origin("simulated") for day in synthetic_days(len(name), last_day, 70)]
        imported = Imported(format="synthetic", days=days, records_read=70, skipped=[], digest="")
        one.vault.put(IMPORT, Import(name="made-up data", imported=imported))
        for ago, answer in enumerate(phq9):
            items = [answer, 1] * 4 + [0]
            results.record(one, shipped()["phq9"], items, START - timedelta(14 * ago + 10))
        clinic.consent.give(one.vault, doctor.id, shares, "555-0142")
        return one

    def say(one, minutes_ago, *messages):
        for number, message in enumerate(messages):
            assistant.clock = lambda at=START - timedelta(minutes=minutes_ago, seconds=-number): at
            assistant.reply(one, "talk", message)
        assistant.clock = lambda: START

    maya, tom, lena = person("Maya Chen", [3, 2, 1]), person("Tom Reyes", [1]), person("Lena Fischer", [1])
    person("Sam Okafor", [0], today - timedelta(9))
    person("Priya Nair", [0], shares=["summaries"])
    maya.vault.put(SAFETY_PLAN, SafetyPlan(answers={"signs": "Not sleeping, and ignoring my sister's calls"}))
    say(maya, 7, "Work has been too much lately", "I have been thinking about killing myself", "no")
    say(tom, 200, "Take the PHQ-9 questionnaire", *["Several days"] * 9)
    for ago in range(7):
        records.save(lena, today - timedelta(ago), {"mood": 1, "stress": 5, "energy": 2})
    clinic.caseload.refresh()
    return doctor, clinic.accounts.named("Maya Chen")


@contextmanager
def signing_in(assistant):
    with serving(assistant) as server, chromium() as browser:

        def page_of(account):
            context = browser.new_context(viewport={"width": 1100, "height": 760}, base_url=server.url)
            session = assistant.clinic.credentials.start_session(account)
            context.add_cookies([{"name": "mindaid-session", "value": session, "url": server.url}])
            return context.new_page()

        yield page_of


def take_pictures(assistant):
    doctor, maya = made_up_clinic(assistant)
    with signing_in(assistant) as page_of:
        for name, account, path, height in (
            ("caseload", doctor, "/console", 690),
            ("console-person", doctor, f"/console/people/{maya.id}", 1100),
            ("sharing", maya, "/sharing", 1180),
        ):
            page = page_of(account)
            page.set_viewport_size({"width": 1100, "height": height})
            page.goto(path)
            save(page, name)


def time_pages(assistant):
    doctor = fill_clinic(assistant, 500)
    people = [f"/console/people/{case.id}" for case in assistant.clinic.caseload.of(doctor)[:5]]
    pages = {"The caseload": ["/console"] * 5, "A person's page": people}
    pages |= {"Traces": ["/console/turns"] * 5, "Traces, with no match": ["/console/turns?route=treatment"] * 5}
    with signing_in(assistant) as page_of:
        page = page_of(doctor)
        for name, paths in pages.items():
            times = []
            for path in paths:
                assert page.goto(path).ok
                times.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))
            print(f"{name} loads in {statistics.median(times):.0f} ms, and {max(times):.0f} ms at worst")


if __name__ == "__main__":
    with sandbox(Settings(model="none")) as assistant:
        assistant.prepare()
        (time_pages if sys.argv[1:] == ["time"] else take_pictures)(assistant)
