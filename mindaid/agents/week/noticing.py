"""Brings a change in the person's own data into the talk: once as news, and with figures where they raise it."""

from datetime import date

from mindaid.agents.conversation import Conversation
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook, fingerprints
from mindaid.agents.plan import Move, Plan
from mindaid.agents.turn import Turn
from mindaid.agents.week import answers
from mindaid.infra.text import join_words
from mindaid.tools.behavior.report import ReportRequest
from mindaid.tools.behavior.report.shifts import MEASURES_WATCHED, Shift, weekly_shifts

_ABOUT_THEMSELVES = ("share", "good_news", "advice")


def news(person: Person, today: date, phrases: Phrasebook) -> str:
    """One sentence on all that has changed. Empty if nothing has, or if they were told the same thing lately."""
    if not (found := _shifts(person, today)):
        return ""
    sentence = phrases.maybe("figure", "week_changed", changes=join_words([shift.phrase for shift in found])).text
    latest = [stored.content for stored in person.vault.conversations(Conversation, 1)]
    told = {mark for state in latest for mark in (*state.said, *state.said_earlier)}
    return sentence if told.isdisjoint(fingerprints(sentence)) else ""


def with_own_data(turn: Turn, planned: Plan) -> Plan:
    """Only a change is brought up: someone who says that they sleep badly is not told that their watch sees none."""
    is_talk = turn.intent in _ABOUT_THEMSELVES and planned.route == "support" and not turn.state.listening.venting
    if not (is_talk and planned.moves and turn.screening.risk == "none"):
        return planned
    topics = [name for name in MEASURES_WATCHED if answers.mentions(turn.gist, f"about_{name}", even_if_negated=True)]
    found = _shifts(turn.person, turn.now.date()) if topics else []
    raised = [one.sentence for one in found if one.measure in topics and not turn.phrases.was_said(one.sentence)]
    if not raised or not (lead := turn.phrases.maybe("inform", "own_data").text):
        return planned
    # The terminal and the API show no opening, so the other changes may still be news.
    others = news(turn.person, turn.now.date(), turn.phrases) if len(found) > len(raised) else ""
    moves, at = planned.moves, len(planned.moves) - (planned.moves[-1].kind in ("ask", "offer"))
    noticed = Move(kind="figure", text=" ".join([others or lead, *raised]))
    return planned.model_copy(update={"moves": [*moves[:at], noticed, *moves[at:]]})


def _shifts(person: Person, today: date) -> list[Shift]:
    days = person.days()
    if not days or "report" in person.settings.tools_off:
        return []
    return weekly_shifts(ReportRequest(last_day=today, today=today, days=days)).found
