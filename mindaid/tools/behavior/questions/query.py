"""A question once it has been understood, and the figures that answer it."""

import calendar
import operator
from collections.abc import Callable
from datetime import date, timedelta
from typing import Literal

from pydantic import BaseModel

from mindaid.infra.origin import Origin

# The days that have a measure, by its name.
Values = Callable[[str], dict[date, float]]
Unit = Literal["day", "week", "month", "year"]
Group = Literal["week", "month", "year", "weekday"]
Relation = Literal["over", "at least", "under", "at most", "exactly", "between"]
# "amount" is an unqualified "how many": a total for steps, and a mean for sleep.
Statistic = Literal[
    "mean", "amount", "median", "total", "highest", "lowest", "best", "worst", "range",
    "count", "share", "streak", "trend", "list", "enough", "coverage",
]  # fmt: skip
RECORDS = ("highest", "lowest", "best", "worst", "range")
COUNTS = ("count", "share", "streak")
OVERVIEW = ("sleep_minutes", "steps", "resting_hr", "meals", "mood")


class Unclear(Exception):
    """The question cannot be answered exactly. The message is the reply."""


def add(day: date, count: int, unit: Unit) -> date:
    if unit in ("day", "week"):
        return day + timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


class Period(BaseModel, frozen=True):
    start: date
    end: date
    # A calendar unit, the days up to the latest data, everything, or any other stretch.
    shape: Unit | Literal["recent", "all", "span"] = "span"
    # How a reply introduces it, such as "last week". Its dates are always given too.
    name: str = ""
    # Only these days of the week count, if any are given. Monday is 0.
    weekdays: tuple[int, ...] = ()
    # How often its name comes round: "March" yearly, "Monday" weekly.
    recurs: Unit | None = None

    @classmethod
    def around(cls, day: date, unit: Unit, name: str = "", recurs: Unit | None = None) -> "Period":
        monday = day - timedelta(day.weekday())
        start = {"day": day, "week": monday, "month": day.replace(day=1), "year": date(day.year, 1, 1)}[unit]
        return cls(start=start, end=add(start, 1, unit) - timedelta(1), shape=unit, name=name, recurs=recurs)

    @property
    def length(self) -> int:
        return (self.end - self.start).days + 1

    def on(self, weekdays: tuple[int, ...]) -> "Period":
        return self.model_copy(update={"weekdays": weekdays})

    def moved(self, count: int, unit: Unit | None = None) -> "Period":
        """The same kind of period, `count` units later, or `count` of its own lengths."""
        if self.shape in ("day", "week", "month", "year"):
            return Period.around(add(self.start, count, unit or self.shape), self.shape).on(self.weekdays)
        if unit is None:
            count, unit = count * self.length, "day"
        return Period(start=add(self.start, count, unit), end=add(self.end, count, unit), weekdays=self.weekdays)

    def holds(self, day: date) -> bool:
        return self.start <= day <= self.end and (not self.weekdays or day.weekday() in self.weekdays)


class Threshold(BaseModel, frozen=True):
    relation: Relation
    value: float
    upper: float | None = None

    def met_by(self, value: float) -> bool:
        if self.upper is not None:
            return self.value <= value <= self.upper
        tests = {"over": operator.gt, "at least": operator.ge, "under": operator.lt, "at most": operator.le}
        return bool(tests.get(self.relation, operator.eq)(value, self.value))


class Query(BaseModel, frozen=True):
    """With no period, it is a question that still waits for the person to say when."""

    measures: tuple[str, ...]
    statistic: Statistic = "mean"
    period: Period | None = None
    against: Period | None = None
    threshold: Threshold | None = None
    group: Group | None = None
    imperial: bool = False
    # What was filled in by default although the question held words that were not understood.
    guessed: Literal["period", "statistic"] | None = None


class Figure(BaseModel, frozen=True):
    """A value in the measure's own unit, or in days for a count."""

    measure: str
    statistic: str
    value: float
    unit: str
    text: str
    start: date
    end: date
    days_with_data: int
    origin: Origin
