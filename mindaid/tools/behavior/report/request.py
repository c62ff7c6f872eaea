"""What a weekly report is made from."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from mindaid.tools.behavior.days import Day


class Score(BaseModel, frozen=True):
    """A questionnaire that the person answered, or a clinician's rating. A simulated one has no place here."""

    date: date
    scale: str
    total: float
    title: str = ""
    band: str = ""
    # They said yes to its question on thoughts of death or self-harm.
    risk_item: bool = False
    origin: Literal["self-reported", "measured"] = "self-reported"


class About(BaseModel, frozen=True):
    """The optional profile. Everything works with none of it."""

    sleep_need_hours: float | None = Field(default=None, ge=4, le=12)
    # The hour at which work or study ends, Monday to Friday.
    work_ends: int | None = Field(default=None, ge=0, le=23)
    in_care: bool = False
    enjoys: str = Field(default="", max_length=80)
    confidant: str = Field(default="", max_length=80)


class ReportRequest(BaseModel, frozen=True):
    # The week is the seven days that end here. Nothing later is read.
    last_day: date
    # Today's steps are still being counted, and would pass for a quiet day.
    today: date | None = None
    days: list[Day]
    scores: list[Score] = []
    # Days on which a conversation turned to the person's own safety.
    crisis_days: list[date] = []
    about: About = About()
    # False where the operator allows no inference. The report then only says what was recorded.
    infer: bool = True
