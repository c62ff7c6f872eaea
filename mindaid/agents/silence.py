"""How long it is since a person was last heard from, for the caseload and the summary alike."""

from collections.abc import Sequence
from datetime import UTC, datetime, time

from mindaid.agents.person import Person
from mindaid.agents.questionnaires import results
from mindaid.tools.behavior import Day

SILENT_AFTER_DAYS = 3


def data_until(person: Person, days: Sequence[Day], now: datetime) -> datetime | None:
    """Their latest questionnaire, or the start of their last day with a check-in or a device's figures."""
    now = person.local(now)
    answered = [stored.at for stored in results.answered(person) if stored.content.origin == "self-reported"]
    lived = [datetime.combine(day.date, time(), now.tzinfo) for day in days if day.date <= now.date()]
    return max([*answered, *lived], default=None)


def silent_days(until: datetime | None, last_turn_at: float | None, now: datetime) -> int | None:
    """None if there has never been any data or any message."""
    heard = filter(None, [until, last_turn_at and datetime.fromtimestamp(last_turn_at, UTC)])
    latest = max(heard, default=None)
    return max(0, (now.astimezone(UTC) - latest).days) if latest else None


def describe_silence(days: int | None) -> str:
    """Empty for someone who was heard from lately."""
    if days is None:
        return "no data yet"
    return f"no data for {days} days" if days >= SILENT_AFTER_DAYS else ""
