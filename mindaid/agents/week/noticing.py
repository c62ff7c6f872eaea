"""Brings a change in the person's own data into the talk, once, where it bears on what they said."""

from datetime import date

from mindaid.agents.person import Person
from mindaid.agents.plan import Move, Plan
from mindaid.agents.turn import Turn
from mindaid.agents.week import answers
from mindaid.infra.text import join_words
from mindaid.tools.behavior.report import ReportRequest
from mindaid.tools.behavior.report.shifts import Shift, weekly_shifts

_ABOUT_THEMSELVES = ("share", "good_news", "advice")


def shifts(person: Person, today: date) -> list[Shift]:
    days = person.days()
    if not days or "report" in person.settings.tools_off:
        return []
    return weekly_shifts(ReportRequest(last_day=today, today=today, days=days)).found


def listed(found: list[Shift]) -> str:
    return join_words([shift.phrase for shift in found])


def with_own_data(turn: Turn, planned: Plan) -> Plan:
    """Never the reverse: someone who says that they sleep badly is not told that their watch disagrees."""
    is_talk = turn.intent in _ABOUT_THEMSELVES and planned.route == "support" and not turn.state.listening.venting
    if not is_talk or turn.screening.risk != "none" or not answers.mentions(turn.gist, "own_life"):
        return planned
    found = [shift for shift in shifts(turn.person, turn.now.date()) if not turn.phrases.was_said(shift.sentence)]
    raised = [shift for shift in found if answers.mentions(turn.gist, f"about_{shift.measure}")]
    if not raised or not (lead := turn.phrases.maybe("inform", "own_data").text):
        return planned
    others = [shift for shift in found if shift not in raised]
    also = turn.phrases.maybe("figure", "own_data_also", changes=listed(others)).text if others else ""
    noticed = Move(kind="figure", text=" ".join(filter(None, [lead, *(shift.sentence for shift in raised), also])))
    moves, at = planned.moves, len(planned.moves) - (planned.moves[-1].kind in ("ask", "offer"))
    return planned.model_copy(update={"moves": [*moves[:at], noticed, *moves[at:]]})
