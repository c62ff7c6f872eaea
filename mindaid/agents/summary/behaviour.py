"""The last week of sleep, activity and check-ins against the person's baseline, as the weekly report has it."""

from datetime import date
from statistics import fmean

from pydantic import BaseModel

from mindaid.infra.origin import Origin
from mindaid.tools.behavior import Day
from mindaid.tools.behavior.report import ReportRequest
from mindaid.tools.behavior.report.evidence import baseline, daily, ending
from mindaid.tools.behavior.report.figures import usual

SHOWN = ("sleep_minutes", "bedtime", "steps", "resting_hr", "mood", "stress", "energy")
DAYS_DRAWN = 28


class Comparison(BaseModel, frozen=True):
    measure: str
    # The average of the last seven days, or None if they hold nothing.
    recent: float | None
    days_observed: int
    # None until there are enough earlier days.
    baseline: float | None
    baseline_days: int
    last_day: date
    values: dict[date, float]
    # Of all the figures above.
    origins: list[Origin]


def comparisons(days: list[Day], today: date) -> list[Comparison]:
    request, by_date = ReportRequest(last_day=today, today=today, days=days), {day.date: day for day in days}
    found = []
    for measure in SHOWN:
        if values := daily(request, measure):
            week, earlier, drawn = ending(values, today), baseline(values, today), ending(values, today, DAYS_DRAWN)
            found.append(
                Comparison(
                    measure=measure,
                    recent=fmean(week.values()) if week else None,
                    days_observed=len(week),
                    baseline=usual(request, measure),
                    baseline_days=len(earlier),
                    last_day=max(values),
                    values=drawn,
                    origins=sorted({by_date[day].origin(measure) for day in (*drawn, *earlier, max(values))}),
                )
            )
    return found
