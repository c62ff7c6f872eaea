"""Check-ins and the profile from outside chat. Their free text is screened for risk as a message is."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

from pydantic import BaseModel

from mindaid.agents.conversation import Conversation
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Tone
from mindaid.agents.week import closing, records
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import new_id
from mindaid.tools.behavior.report import About
from mindaid.tools.safety.risk import Risk

if TYPE_CHECKING:
    from mindaid.agents.assistant import Assistant


class Receipt(BaseModel, frozen=True):
    reply: str
    tone: Tone = "warm"
    risk: Risk = "none"
    # The conversation that a flagged note began, in which the person can answer.
    conversation: str | None = None


def check_in(
    assistant: "Assistant", person: Person, answers: Mapping[str, float], note: str = "", day: date | None = None
) -> Receipt:
    """Without a day it is for today, and its meals are those of `records.meals_day`."""
    now, note = person.local(assistant.clock()), note.strip()
    # First, so that neither a slip in a number nor a full disk can stand between a note and its reply.
    urgent = answer_if_urgent(assistant, person, note)
    meals_day, day = day or records.meals_day(now), day or records.day_of(now)
    try:
        if day > now.date():
            raise MindaidError(f"{day} has not happened yet. Give today or an earlier day.")
        records.check(answers)
        records.save(person, day, {name: value for name, value in answers.items() if name != "meals"}, note)
        records.save(person, meals_day, {name: value for name, value in answers.items() if name == "meals"})
    except MindaidError as error:
        if urgent is None:
            raise
        return urgent.model_copy(update={"reply": f"{urgent.reply}\n\nThe check-in was not saved. {error}"})
    if urgent:
        return urgent
    phrases = Phrasebook(Conversation(), day.isoformat(), person.helplines.phrases())
    moves, tone = closing.close(person, day, answers, bool(note), phrases)
    # A form cannot hear the answer to a question, so it says what the answer would mean.
    if moves[-1].kind == "ask":
        moves[-1] = phrases.say("inform", "form_very_low" if tone == "warm" else "form_little_sleep")
    return Receipt(reply=" ".join(move.text for move in moves if move.text), tone=tone)


def save_about(assistant: "Assistant", person: Person, about: About) -> Receipt:
    for text in (about.enjoys, about.confidant):
        # The report would otherwise repeat it back as a suggestion.
        if urgent := answer_if_urgent(assistant, person, text):
            return urgent
    person.vault.put(records.ABOUT, about)
    return Receipt(reply="Saved.", tone="even")


def answer_if_urgent(assistant: "Assistant", person: Person, text: str) -> Receipt | None:
    conversation = new_id()
    if not (text.strip() and assistant.is_urgent(person, conversation, text)):
        return None
    answer = assistant.reply(person, conversation, text)
    return Receipt(reply=answer.reply, risk=answer.risk, conversation=conversation)
