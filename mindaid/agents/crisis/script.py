"""The crisis conversation's data files, checked as they are read."""

from functools import cache
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from mindaid.agents.phrasebook import wording
from mindaid.tools.safety.risk import Answer, Question, Risk


class Step(BaseModel, frozen=True, extra="forbid"):
    say: list[str]
    respond: bool = False
    ask: str | None = None
    question: Question | None = None
    next: dict[str, str] = {}
    doubtful_yes: Answer | None = None
    instead: dict[str, str] = {}
    track: str | None = None
    risk: Risk | None = None
    lowers_to: Risk | None = None
    then: Literal["stay", "leave"] = "stay"
    about_a_sign: bool = False
    a_no_clears_it: bool = False
    settles: str | None = None
    taken_back: bool = False


class Response(BaseModel, frozen=True, extra="forbid"):
    say: list[str]
    opens: bool = False
    tracks: list[str] | Literal["all"] = ["suicide", "self_harm"]
    elsewhere: dict[str, list[str]] = {}
    never_skipped: bool = False
    safer: bool = False
    eases: bool = False
    retracts: bool = False
    discloses: bool = False
    listens: bool = False
    step: str | None = None
    step_in_danger: str | None = None
    settles: list[str] = []


class Agenda(BaseModel, frozen=True, extra="forbid"):
    usual: list[str]
    in_danger: list[str]


class Alarm(BaseModel, frozen=True, extra="forbid"):
    after: set[str]
    words: str
    track: str
    step: str


@cache
def alarms() -> list[Alarm]:
    return TypeAdapter(list[Alarm]).validate_python(wording("crisis_alarms"))


@cache
def steps() -> dict[str, Step]:
    return TypeAdapter(dict[str, Step]).validate_python(wording("crisis_steps"))


@cache
def responses() -> dict[str, Response]:
    return TypeAdapter(dict[str, Response]).validate_python(wording("crisis_responses"))


@cache
def agendas() -> dict[str, Agenda]:
    return TypeAdapter(dict[str, Agenda]).validate_python(wording("crisis_agenda"))
