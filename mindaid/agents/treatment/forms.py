"""Recording a treatment from outside chat. Free text is screened for risk as a message is."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from mindaid.agents.person import Person
from mindaid.agents.treatment import describing, records, telling
from mindaid.agents.treatment.records import TreatmentKind
from mindaid.agents.week.forms import Receipt, answer_if_urgent
from mindaid.infra.errors import MindaidError
from mindaid.infra.switches import require_on

if TYPE_CHECKING:
    from mindaid.agents.assistant import Assistant


def add(
    assistant: "Assistant", person: Person, name: str, started: date, kind: TreatmentKind | None, phq9: int | None
) -> Receipt:
    """Without a kind, the name decides."""

    def keep(today: date) -> str:
        its_kind = kind or next((one.kind for one in telling.named(name)), "medicine")
        return f"Saved {records.add(person, name, started, today, its_kind, phq9).name}."

    # A medicine's name alone can look like a mention of means.
    return _screened(assistant, person, "" if len(name.split()) <= 2 and telling.named(name) else name, keep)


def add_side_effect(assistant: "Assistant", person: Person, which: str, text: str) -> Receipt:
    def keep(today: date) -> str:
        treatment = records.add_side_effect(person, records.find(person, which), text, today)
        return f"Saved. {describing.about_effect(describing.phrasebook(person), treatment, text).text}"

    return _screened(assistant, person, text, keep)


def stop(assistant: "Assistant", person: Person, which: str, on: date | None, agreed: bool) -> Receipt:
    def keep(today: date) -> str:
        treatment = records.stop(person, records.find(person, which), on or today, today, agreed)
        line = "treatment_stop_agreed" if agreed or treatment.kind == "therapy" else "treatment_sudden_stop"
        return f"Saved. {describing.phrasebook(person).say('refer', line, who=describing.who(treatment)).text}"

    return _screened(assistant, person, "", keep)


def _screened(assistant: "Assistant", person: Person, text: str, keep: Callable[[date], str]) -> Receipt:
    # First, so that no slip in another field can stand between the words and their reply.
    urgent = answer_if_urgent(assistant, person, text)
    try:
        require_on(assistant.settings, "treatment")
        said = keep(person.local(assistant.clock()).date())
    except MindaidError as error:
        if urgent is None:
            raise
        return urgent.model_copy(update={"reply": f"{urgent.reply}\n\nThat was not saved. {error}"})
    return urgent or Receipt(reply=said, tone="even")
