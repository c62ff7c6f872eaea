"""The weekly report, as data. Chat, the page and the printed copy all show this one thing."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from mindaid.infra.origin import Origin

Step = Literal["self_report", "behaviour", "agreement", "suggestions", "outcome"]
Trend = Literal["better", "same", "worse", "too_little_data"]
Reason = Literal["crisis", "questionnaire", "self_report", "behaviour", "no_sign", "too_little_data", "switched_off"]


class Point(BaseModel, frozen=True):
    label: str
    value: float | None
    text: str = ""
    # The range that the value is likely to lie in.
    low: float | None = None
    high: float | None = None


class Chart(BaseModel, frozen=True):
    kind: Literal["bars", "dots"]
    points: list[Point]
    bottom: float
    top: float
    line: float | None = None
    line_label: str = ""


class ReportFigure(BaseModel, frozen=True):
    id: str
    label: str
    value: float
    text: str
    # More than one where some days come from a device and some from check-ins.
    origins: list[Origin]
    note: str = ""
    chart: Chart | None = None


class Statement(BaseModel, frozen=True):
    text: str
    # The ids of the figures that it rests on.
    figures: list[str]
    # Whether it belongs in the short version.
    key: bool = False


class Section(BaseModel, frozen=True):
    step: Step
    title: str
    statements: list[Statement]


class Coverage(BaseModel, frozen=True):
    check_in_days: int
    device_days: int
    questionnaires: int
    baseline_days: int


class Outcome(BaseModel, frozen=True):
    # None when there is too little to go on, which is not the same as no.
    needs_support: bool | None
    reason: Reason
    trend: Trend
    compared_with: date | None
    # The chance that strain is past the line at 1, and the middle 80% of where it could be.
    chance: float | None
    interval: tuple[float, float] | None
    # Behaviour has changed for the worse while the person's own answers have not.
    mismatch: bool
    coverage: Coverage
    origin: Origin = "predicted"


class Report(BaseModel, frozen=True):
    first_day: date
    last_day: date
    period: str
    headline: str
    # None of these is empty, and a week without any data has none.
    sections: list[Section]
    figures: dict[str, ReportFigure]
    outcome: Outcome
    patterns: list[Statement]
    # The one thing that the report would like to ask.
    question: str | None
    caveat: str
