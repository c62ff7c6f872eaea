"""The first question of a visit, fitted to the hour and to the person's data."""

from datetime import datetime

from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Move
from mindaid.agents.week import noticing, records, reports
from mindaid.tools.behavior import MEASURES
from mindaid.tools.behavior.report import ReportRequest
from mindaid.tools.behavior.report.figures import usual

_SHORT_NIGHT = 6 * 60
_SHORTER_THAN_USUAL = 60
_WORKOUT = 30
_STILL_CHECKING_IN_DAYS = 14


def opening_question(person: Person, now_local: datetime, phrases: Phrasebook) -> Move | None:
    """None when nothing fits better than a plain welcome. It stores nothing, so it can be asked twice."""
    if now_local.hour >= 23 or now_local.hour < 5:
        return phrases.say("ask", "opening_late")
    question = _about_today(person, now_local, phrases)
    if changed := noticing.news(person, now_local.date(), phrases):
        return Move(kind="ask", text=f"{changed} {(question or phrases.say('ask', 'opening_changed')).text}")
    return question


def _about_today(person: Person, now_local: datetime, phrases: Phrasebook) -> Move | None:
    hour, today = now_local.hour, now_local.date()
    if (records.latest_mood(person, today) or 3) <= 2:
        return phrases.say("ask", "opening_after_low")

    day, history = records.on(person, today), ReportRequest(last_day=today, days=person.days())
    # Someone who always sleeps little does not need telling so every morning.
    short = min(_SHORT_NIGHT, (usual(history, "sleep_minutes") or 1440) - _SHORTER_THAN_USUAL)
    if hour < 14 and day.sleep_minutes and day.sleep_minutes < short:
        about = MEASURES["sleep_minutes"].format(max(15, round(day.sleep_minutes / 15) * 15))
        return phrases.say("ask", "opening_short_night", sleep=about)
    if reports.first_is_waiting(person, today):
        return phrases.say("ask", "opening_report_ready")
    if (exercise := day.exercise_minutes or 0) >= max(_WORKOUT, 1.5 * (usual(history, "exercise_minutes") or 0)):
        return phrases.say("ask", "opening_workout", exercise=MEASURES["exercise_minutes"].format(exercise))
    # Only for someone who has said that they work. To anyone else the question could sting.
    work_ends = records.about(person).work_ends
    if work_ends is not None and today.weekday() < 5 and 0 <= hour - work_ends < 3:
        return phrases.say("ask", "opening_after_work")
    rated = records.rated_days(person)
    if rated and 0 < (today - rated[-1]).days <= _STILL_CHECKING_IN_DAYS:
        return phrases.say("ask", "opening_check_in")
    return None
