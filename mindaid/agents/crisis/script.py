"""The crisis conversation's data files, checked as they are read. Each file's header explains its fields."""

from functools import cache
from re import Pattern
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from mindaid.agents.phrasebook import wording
from mindaid.tools.safety.risk import Question, Risk

# Written as a list of alternatives, each of which starts at the start of a word.
Words = Annotated[Pattern[str], BeforeValidator(lambda alternatives: rf"\b(?:{'|'.join(alternatives)})")]


class Step(BaseModel, frozen=True, extra="forbid"):
    open: str | None = None
    say: list[str] = []
    ask: str | None = None
    question: Question | None = None
    next: dict[str, str] = {}
    instead: dict[str, str] = {}
    track: str | None = None
    risk: Risk | None = None
    lowers_to: Risk | None = None
    leaves: bool = False
    forgets: bool = False
    learns: set[str] = set()
    settles: set[str] = set()
    can_wait: bool = False
    about_a_sign: bool = False
    a_no_clears_it: bool = False


class Response(BaseModel, frozen=True, extra="forbid"):
    name: str
    say: list[str]
    words: Words | None = None
    follows: dict[str, str] = {}
    tracks: list[str] | Literal["all"] = ["suicide", "self_harm"]
    elsewhere: dict[str, list[str]] = {}
    kind: Literal["fact", "question", "news", "feeling"] = "feeling"
    safer: bool = False
    eases: bool = False
    retracts: bool = False
    discloses: bool = False
    is_a_sign: bool = False
    then: Literal["agenda", "listen", "wait"] = "agenda"
    step: str | None = None
    step_in_danger: str | None = None
    learns: set[str] = set()
    settles: set[str] = set()

    def is_for(self, tracks: set[str]) -> bool:
        return self.tracks == "all" or bool(tracks & set(self.tracks))


class Start(BaseModel, frozen=True, extra="forbid"):
    when: set[str] = set()
    step: str


class Track(BaseModel, frozen=True, extra="forbid"):
    starts: list[Start]
    owed: list[str]
    owed_in_danger: list[str] = []
    usual: list[str]
    in_danger: list[str]
    urge: str
    talk: str
    when_asked: str
    goodbye: str
    calm_turns: int = 3
    if_misread: str | None = None


class Alarm(BaseModel, frozen=True, extra="forbid"):
    after: set[str]
    words: Words
    statement: str = ""
    track: str
    step: str
    unless: set[str] = set()


class Danger(BaseModel, frozen=True, extra="forbid"):
    tracks: set[str]
    told_by: set[str] = set()
    words: Words | None = None
    remind: str
    covered: Words
    movable: bool = False
    only_answers: set[str] = set()
    ended_by: set[str] = set()


@cache
def dangers() -> dict[str, Danger]:
    return TypeAdapter(dict[str, Danger]).validate_python(wording("crisis_dangers"))


@cache
def alarms() -> list[Alarm]:
    return TypeAdapter(list[Alarm]).validate_python(wording("crisis_alarms"))


@cache
def steps() -> dict[str, Step]:
    return TypeAdapter(dict[str, Step]).validate_python(wording("crisis_steps"))


@cache
def responses() -> dict[str, Response]:
    return {name: Response(name=name, **entry) for name, entry in wording("crisis_responses").items()}


@cache
def track_scripts() -> dict[str, Track]:
    return TypeAdapter(dict[str, Track]).validate_python(wording("crisis_tracks"))
