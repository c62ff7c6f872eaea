"""`mindaid demo --clinic`: the demo's made-up people, each with an account and linked to one clinician."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from mindaid.agents.assistant import Assistant
from mindaid.agents.clinic.consent import SHARES
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan
from mindaid.evals.week_demo import PEOPLE, live, throwaway_settings
from mindaid.infra.settings import Settings
from mindaid.infra.storage import new_id

BANNER = "Demo: everyone here is made up, nothing is kept, and no alert reaches a real clinician."
CLINICIAN, _COVER = "Dr Osei", "Dr Lund"
_IN_CRISIS = "maya"
_SAID = ("I have been thinking about killing myself", "no")
_PLAN = SafetyPlan(answers={"signs": "Not sleeping, and ignoring Priya's calls"})


@contextmanager
def clinic_demo(settings: Settings, password: str) -> Iterator[Assistant]:
    """Every account has the one password."""
    with throwaway_settings(settings) as own, closing((assistant := Assistant(own)).store):
        clinic = assistant.clinic
        doctor, cover = (clinic.accounts.add(name, "clinician", password) for name in (CLINICIAN, _COVER))
        clinic.accounts.set_hours(doctor, "Weekdays 9 to 5", cover.id)
        for name in PEOPLE:
            person = assistant.person(clinic.accounts.add(name.title(), "person", password).id)
            live(person, name, assistant.clock())
            clinic.consent.give(person.vault, doctor.id, SHARES)
            if name == _IN_CRISIS:
                person.vault.put(SAFETY_PLAN, _PLAN)
                conversation = new_id()
                for message in _SAID:
                    assistant.reply(person, conversation, message)
        clinic.caseload.refresh()
        yield assistant
