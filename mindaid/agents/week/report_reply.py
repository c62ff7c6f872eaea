"""The weekly report in chat: the same five steps, cut to what matters most."""

import re
from datetime import date, timedelta

from mindaid.agents.plan import Move, Plan, Tone
from mindaid.agents.support import listening
from mindaid.agents.turn import Turn
from mindaid.agents.week import answers, reports
from mindaid.infra.text import is_question
from mindaid.tools.behavior.questions.periods import mark_dates, take_periods
from mindaid.tools.behavior.questions.query import Unclear
from mindaid.tools.behavior.questions.spelling import normalise
from mindaid.tools.behavior.questions.timeline import Timeline
from mindaid.tools.behavior.report import Report

_ENDS_THERE = re.compile(r"\b(?:ending|ended|up to|until)\b")


def answer(turn: Turn) -> Plan:
    today, phrases = turn.now.date(), turn.phrases
    asked_for = _last_day_asked_for(turn.gist, today)
    if asked_for and not reports.EARLIEST <= asked_for - timedelta(6) <= today:
        return Plan(route="behavior", moves=[phrases.say("inform", "report_future")], tone="even")
    report = reports.report_for(turn.person, today, asked_for and min(asked_for, today))
    reports.mark_seen(turn.person, today)
    old = asked_for is None and report.last_day != today
    heading = phrases.say("figure", "report_heading_old" if old else "report_heading", period=report.period).text
    # They have just read it, so "it was a quiet week" is their answer to it.
    if phrases.was_said(heading) and not (is_question(turn.text) or answers.mentions(turn.gist, "report")):
        return listening.listen(turn)
    moves = [Move(kind="figure", text=text) for text in (f"{heading} {report.headline}", *_paragraphs(report))]
    if report.sections:
        moves.append(phrases.maybe("inform", "report_on_page"))

    choices = []
    if report.question:
        moves.append(Move(kind="ask", text=report.question))
    elif report.outcome.reason == "too_little_data" and "checkin" not in turn.state.declined:
        turn.state.offer, choices = "checkin", ["Yes", "Not now"]
        moves.append(phrases.say("offer", "report_offer_check_in"))
    tone: Tone = "warm" if report.outcome.needs_support or report.question else "even"
    return Plan(route="behavior", moves=moves, tone=tone, choices=choices)


def _paragraphs(report: Report) -> list[str]:
    said = {part.step: [one.text for one in part.statements if one.key] for part in report.sections}
    if report.outcome.needs_support is not None:
        said["outcome"].append(report.caveat)
    groups = (("self_report", "behaviour"), ("agreement", "suggestions"), ("outcome",))
    paragraphs = (" ".join(text for step in said if step in group for text in said[step]) for group in groups)
    return list(filter(None, paragraphs))


def _last_day_asked_for(text: str, today: date) -> date | None:
    timeline, text = Timeline(today, today, today, nightly=False, many_days=True), normalise(text)
    try:
        _, periods = take_periods(mark_dates(text, timeline), timeline, comparing=False, trending=False)
    except Unclear:
        return None
    if not periods or periods[0].start <= today <= periods[0].end:
        return None
    period = periods[0]
    return period.start + timedelta(6) if period.length == 1 and not _ENDS_THERE.search(text) else period.end
