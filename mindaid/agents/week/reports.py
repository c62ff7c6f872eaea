"""Gathers what is stored about a person, and asks the report tool about one week of it."""

from datetime import date, timedelta

from pydantic import BaseModel

from mindaid.agents.conversation import Conversation
from mindaid.agents.crisis.triage import SELF_DIRECTED
from mindaid.agents.person import Person
from mindaid.agents.questionnaires.results import answered
from mindaid.agents.reply import Exchange
from mindaid.agents.week import records
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Kind
from mindaid.tools import scales
from mindaid.tools.behavior.report import Report, ReportRequest, Score, weekly_report
from mindaid.tools.safety.risk import at_least

_CHECK_INS_FOR_A_REPORT = 3
EARLIEST = date(1970, 1, 1)


class Seen(BaseModel, frozen=True):
    on: date


SEEN = Kind("report_seen", Seen)


def week_holding(day: date, today: date) -> date:
    """The last day of the report: that week's Sunday, or today while the week is unfinished."""
    _check(day, today)
    return min(today, day + timedelta(6 - day.weekday()))


def latest_week(person: Person, today: date) -> date:
    """Today, unless the last seven days are empty and an earlier week is not, as after importing an old export."""
    dates = [*(day.date for day in person.days()), *(score.date for score in _scores(person))]
    latest = max((day for day in dates if EARLIEST <= day <= today), default=today)
    return today if (today - latest).days < 7 or _crisis_days(person, today) else latest


def report_for(person: Person, today: date, last_day: date | None = None) -> Report:
    last_day = last_day or latest_week(person, today)
    _check(last_day, today)
    request = ReportRequest(
        last_day=last_day,
        today=today,
        days=person.days(),
        scores=_scores(person),
        crisis_days=_crisis_days(person, last_day),
        about=records.about(person),
        infer="report" not in person.settings.tools_off,
    )
    return weekly_report(request)


def first_is_waiting(person: Person, today: date) -> bool:
    """From the seventh day of checking in, for a week, until it has been read."""
    days = records.rated_days(person)
    enough = sum(0 <= (today - day).days < 7 for day in days) >= _CHECK_INS_FOR_A_REPORT
    if not (enough and 6 <= (today - days[0]).days < 13):
        return False
    seen = person.vault.get(SEEN)
    return seen is None or (seen.on - days[0]).days < 6


def mark_seen(person: Person, today: date) -> None:
    if first_is_waiting(person, today):
        person.vault.put(SEEN, Seen(on=today))


def _check(day: date, today: date) -> None:
    if not EARLIEST <= day <= today:
        raise MindaidError(f"There is no report for {day}. Give a day from {EARLIEST.year} up to today.")


def _scores(person: Person) -> list[Score]:
    names = {scale.id: scale.name for scale in scales.shipped().values()}
    found = []
    for stored in answered(person):
        result, day = stored.content, person.local(stored.at).date()
        if result.total is not None:
            title, band, at_risk = (
                names.get(result.scale, result.scale),
                result.band or "",
                result.risk_item == "endorsed",
            )
            found.append(
                Score(date=day, scale=result.scale, total=result.total, title=title, band=band, risk_item=at_risk)
            )
        elif result.scale == "panas" and (negative := result.subscales.get("negative")) is not None:
            found.append(Score(date=day, scale="panas_negative", total=negative, title="PANAS negative affect"))
    return found


def _crisis_days(person: Person, last_day: date) -> list[date]:
    """A report must not call a week fine when the person spoke in it of harming themselves."""
    first_day = last_day - timedelta(6)
    unscored = (stored for stored in answered(person) if stored.content.total is None)
    days = {person.local(stored.at).date() for stored in unscored if stored.content.risk_item == "endorsed"}
    for stored in person.vault.conversations(Conversation):
        handled = stored.content.crisis.handled
        about_themselves = any(at_least(handled.get(track, "none"), "high") for track in SELF_DIRECTED)
        if about_themselves and person.local(stored.at).date() >= first_day:
            turns = person.vault.turns(Exchange, stored.id)
            days |= {person.local(turn.at).date() for turn in turns if at_least(turn.content.answer.risk, "high")}
    return sorted(day for day in days if first_day <= day <= last_day)
