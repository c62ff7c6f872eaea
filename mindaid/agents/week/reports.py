"""Gathers what is stored about a person, and asks the report tool about one week of it."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.agents.questionnaires.results import answered
from mindaid.agents.week import records
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import IndexedTurn, Kind
from mindaid.tools import scales
from mindaid.tools.behavior.report import Report, ReportRequest, Score, weekly_report

_CHECK_INS_FOR_A_REPORT = 3
_OWN_SAFETY = {"suicide", "self-harm"}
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
            found.append(
                Score(
                    date=day,
                    scale=result.scale,
                    total=result.total,
                    title=names.get(result.scale, result.scale),
                    band=result.band or "",
                    risk_item=result.risk_item == "endorsed",
                    origin=result.origin,
                )
            )
        elif result.scale == "panas" and (negative := result.subscales.get("negative")) is not None:
            found.append(Score(date=day, scale="panas_negative", total=negative, title="PANAS negative affect"))
    return found


def _crisis_days(person: Person, last_day: date) -> list[date]:
    """A report must not call a week fine when the person spoke in it of harming themselves."""
    first_day = last_day - timedelta(6)
    unscored = (stored for stored in answered(person) if stored.content.total is None)
    days = {person.local(stored.at).date() for stored in unscored if stored.content.risk_item == "endorsed"}
    turns = [turn for turn in person.vault.turn_index() if first_day <= _day_of(person, turn) <= last_day]
    if any(turn.plain.risk in ("high", "imminent") for turn in turns):
        from mindaid.agents.summary.risk import risk_history  # That package imports this one.

        events = risk_history(person, turns, ZoneInfo(person.timezone)).events
        # With no trace to say whom it was about, it is taken to have been about them.
        days |= {event.at.date() for event in events if not event.about or _OWN_SAFETY & set(event.about)}
    return sorted(day for day in days if first_day <= day <= last_day)


def _day_of(person: Person, turn: IndexedTurn) -> date:
    return person.local(datetime.fromtimestamp(turn.plain.created_at, UTC)).date()
