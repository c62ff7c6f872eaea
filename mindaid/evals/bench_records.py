"""Times the summary, export and restore on a synthetic person, at a usual size and at ten times the turns."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from mindaid.agents import history, restoring
from mindaid.agents.assistant import Assistant
from mindaid.agents.conversation import Conversation
from mindaid.agents.person import Person
from mindaid.agents.questionnaires import results
from mindaid.agents.reply import Exchange
from mindaid.agents.summary import summarise
from mindaid.agents.week import records
from mindaid.evals.bench_batch import Job
from mindaid.evals.sandbox import START, made_up_person, sandbox
from mindaid.infra.settings import Settings
from mindaid.infra.storage import TurnIndex, WholeConversation, new_id
from mindaid.tools.behavior.synthetic import synthetic_days
from mindaid.tools.scales import shipped

_DAYS = 3 * 365
_VISIT = (
    "Work has been too much lately",
    "What is burnout?",
    "How did I sleep in the last 7 days?",
    "I can't switch off at night",
    "I have been thinking about killing myself",
)


def bench_records() -> Iterator[Job]:
    with sandbox(Settings(model="none")) as assistant:
        assistant.prepare()
        for turns in (200, 2000):
            person, file = _long_time_user(assistant, turns), assistant.settings.home / "export.json"
            jobs: dict[str, Callable[[], object]] = {
                "Summarise": partial(summarise, assistant.person(person.vault.person_id), START, for_clinician=True),
                "Export": lambda: file.write_text(history.export(person).model_dump_json(), "utf-8"),  # noqa: B023
                "Restore": partial(restoring.restore, assistant.person(new_id()), file),
            }
            for name, job in jobs.items():
                started = time.perf_counter()
                job()
                seconds = round(time.perf_counter() - started, 3)
                yield Job(name=f"{name} {turns:,} turns and three years of data", seconds=seconds)


def _long_time_user(assistant: Assistant, turns: int) -> Person:
    """A device and a check-in every day, a PHQ-9 every fortnight, and copies of a visit that ends in a crisis."""
    person, first = made_up_person(assistant, days=synthetic_days(1, START.date(), _DAYS)), new_id()
    for message in _VISIT:
        assistant.reply(person, first, message)
    for ago in range(_DAYS):
        records.save(person, START.date() - timedelta(ago), {"mood": 1 + ago % 5})
    for ago in range(0, _DAYS, 14):
        results.record(person, shipped()["phq9"], [*[ago % 3] * 8, 0], START - timedelta(ago))
    vault, state = person.vault, person.vault.conversation(Conversation, first) or Conversation()
    visit = [(turn.content, vault.trace(turn.id)) for turn in vault.turns(Exchange, first)]
    copies = []
    for ago in range(1, turns // len(visit)):
        at = (START - timedelta(ago)).timestamp()
        said = [(one, TurnIndex(at, one.answer.route, one.answer.risk, "none"), trace) for one, trace in visit]
        copies.append(WholeConversation(new_id(), at, state, list(said)))
    vault.add_all(copies, [], len(visit))
    return person
