"""Times what the clinician's pages read, on a synthetic clinic of 50 people and of 500."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from mindaid.agents.assistant import Assistant
from mindaid.agents.clinic.consent import SHARES
from mindaid.agents.clinic.review import Filters
from mindaid.agents.clinic.signals import Signal
from mindaid.agents.conversation import Conversation
from mindaid.agents.person import IMPORT, Import, Profile
from mindaid.agents.questionnaires import results
from mindaid.agents.reply import Exchange
from mindaid.agents.summary import summarise
from mindaid.evals.bench_batch import Job
from mindaid.evals.sandbox import START, made_up_person, sandbox
from mindaid.infra.accounts.directory import Account
from mindaid.infra.settings import Settings
from mindaid.infra.storage import TurnIndex, WholeConversation, new_id
from mindaid.tools.behavior import Imported
from mindaid.tools.behavior.synthetic import synthetic_days
from mindaid.tools.scales import shipped

TURNS_EACH = 200
_DAYS = 180
_VISIT = (
    "Work has been too much lately",
    "What is burnout?",
    "I can't switch off at night",
    "I have been thinking about killing myself",
)
_ALERT = Signal(cause="crisis", tier="urgent", text="High risk in a conversation", origin="predicted")


def bench_console() -> Iterator[Job]:
    for people in (50, 500):
        with sandbox(Settings(model="none")) as assistant:
            assistant.prepare()
            clinic, clinician = assistant.clinic, fill_clinic(assistant, people)
            person = clinic.consent.open(clinician, clinic.caseload.of(clinician)[0].id, "summaries", "summary")
            jobs: dict[str, Callable[[], object]] = {
                "Caseload": partial(clinic.caseload.of, clinician),
                "One person's summary": partial(summarise, person, START, for_clinician=True),
                "Traces, filtered to none": partial(clinic.reviews.find, clinician, Filters(route="treatment")),
            }
            for name, job in jobs.items():
                started = time.perf_counter()
                job()
                size = f"{people} people and {people * TURNS_EACH:,} turns"
                yield Job(name=f"{name}, with {size}", seconds=round(time.perf_counter() - started, 3))


def fill_clinic(assistant: Assistant, people: int) -> Account:
    """Everyone shares everything with one clinician, and has copies of one real visit, with its traces."""
    clinic, model = assistant.clinic, made_up_person(assistant)
    clinician = clinic.accounts.add("Dr Bench", "clinician", None)
    for message in _VISIT:
        assistant.reply(model, "visit", message)
    state = model.vault.conversation(Conversation, "visit") or Conversation()
    visit = [(turn.content, model.vault.trace(turn.id)) for turn in model.vault.turns(Exchange, "visit")]
    days = Imported(
        format="synthetic", days=synthetic_days(1, START.date(), _DAYS), records_read=0, skipped=[], digest=""
    )
    for number in range(people):
        person = assistant.person(clinic.accounts.add(f"Person {number}", "person", None).id)
        person.save_profile(Profile(adult=True, country="US", timezone="UTC"))
        person.vault.put(IMPORT, Import(name="made-up data", imported=days), new_id())
        for ago in range(0, _DAYS, 28):
            results.record(person, shipped()["phq9"], [*[number % 3] * 8, 0], START - timedelta(ago))
        copies = []
        for ago in reversed(range(TURNS_EACH // len(visit))):
            at = (START - timedelta(3 * ago + number % 12)).timestamp()
            said = [(one, TurnIndex(at, one.answer.route, one.answer.risk, "none"), trace) for one, trace in visit]
            copies.append(WholeConversation(new_id(), at, state, list(said)))
        person.vault.add_all(copies, [], 0)
        clinic.consent.give(person.vault, clinician.id, SHARES)
        if number % 5 == 0:
            clinic.alerts.send(person.vault, _ALERT, START)
    clinic.caseload.refresh()
    return clinician
