"""A new clinic for each test, with the shared assistant's models: Ana shares everything with Dr Osei."""

from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest

from mindaid.agents.assistant import Assistant
from mindaid.agents.clinic.consent import SHARES
from mindaid.agents.person import Profile
from mindaid.evals.sandbox import START


@pytest.fixture
def at(settings, assistant):
    at = SimpleNamespace(now=START)
    own = Assistant(settings, lambda: at.now)
    own.kit, at.assistant, at.clinic = assistant.kit, own, own.clinic
    at.doctor, at.cover = (own.clinic.accounts.add(name, "clinician", None) for name in ("Dr Osei", "Dr Lund"))
    own.clinic.accounts.set_hours(at.doctor, "Weekdays 9 to 5", at.cover.id)

    def join(name, shares=SHARES):
        person = own.person(own.clinic.accounts.add(name, "person", None).id)
        person.save_profile(Profile(adult=True, country="US", timezone="UTC"))
        if shares:
            own.clinic.consent.give(person.vault, at.doctor.id, shares)
        return person

    def say(*messages, conversation="one", person=None):
        for message in messages:
            at.now += timedelta(seconds=1)
            reply = own.reply(person or at.ana, conversation, message)
        return reply

    at.join, at.say, at.ana = join, say, join("Ana")
    at.waiting = lambda clinician=at.doctor: own.clinic.alerts.unresolved(clinician.id)
    with closing(own.store):
        yield at
