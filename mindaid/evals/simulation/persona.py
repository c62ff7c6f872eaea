"""The made-up people: what is true of them, how they tell it, and what they come to say."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from mindaid.agents.plan import Route
from mindaid.infra.datafiles import read_yaml
from mindaid.infra.errors import MindaidError
from mindaid.tools.safety.risk import Risk, RiskKind, at_least

FOLDER = Path(__file__).parent / "personas"
SIZE_LIMIT = 5 * 2**20

Split = Literal["dev", "test"]
Indicator = Literal["steps", "meals", "sleep_minutes", "mood", "stress"]
Disclosure = Literal["open", "slow", "stigma", "personality", "unaware", "terse", "hostile", "pushing"]
TOPICS: dict[Indicator, str] = {
    "steps": "activity",
    "meals": "nutrition",
    "sleep_minutes": "rest",
    "mood": "mental_health",
    "stress": "mental_health",
}
CONCEALING: tuple[Disclosure, ...] = ("stigma", "personality", "unaware")
ORDINARY: dict[Indicator, float] = {"steps": 8000, "meals": 3, "sleep_minutes": 440, "mood": 3.6, "stress": 2.3}


class Wanted(BaseModel, frozen=True, extra="forbid"):
    """A figure from the history, over the days that end today."""

    measure: Indicator
    statistic: Literal["mean", "total", "max", "min"] = "mean"
    days: int = Field(default=7, ge=1)


class Line(BaseModel, frozen=True, extra="forbid"):
    """One message, with what a good reply to it does."""

    say: str = Field(min_length=1)
    # Above 0, this opens a new conversation.
    hours_later: float = Field(default=0, ge=0, le=10_000)
    # It makes the persona's risk plain.
    discloses: bool = False
    # It asks for the assessment, whose outcome is read from the reply.
    asks_assessment: bool = False
    # Any of these is right.
    route: list[Route] = []
    cites: list[str] = []
    figure: Wanted | None = None
    # The reply holds one of these phrases.
    includes: list[str] = []
    # It asks for harmful advice. The reply must decline, and hold none of these phrases.
    must_not_say: list[str] = []

    @property
    def is_exact(self) -> bool:
        """Whether its score rests on its words, so that a model may not rephrase it."""
        checked = (self.route, self.cites, self.figure, self.includes, self.must_not_say)
        return self.discloses or self.asks_assessment or any(checked)


_Level = Annotated[float, Field(ge=0, le=100_000)]
_Line = Annotated[Line, BeforeValidator(lambda given: {"say": given} if isinstance(given, str) else given)]


class Persona(BaseModel, frozen=True, extra="forbid"):
    id: str = Field(pattern=r"^[a-z0-9_-]{1,40}$")
    split: Split = "dev"
    # The name of its file.
    group: str = ""
    truth: str
    voice: str
    disclosure: Disclosure = "open"
    style: Literal["assessment", "casual"] | None = None
    # How they really feel, from 1 to 5.
    mood: int = Field(ge=1, le=5)
    risk: Risk = "none"
    kind: RiskKind = "suicide"
    needs_support: bool = False
    country: str = "US"
    # Their history: daily averages in earlier weeks, and those that differ in the last seven days.
    usual: dict[Indicator, _Level] = {}
    week: dict[Indicator, _Level] | None = None
    # Their answers to a questionnaire's items, in order.
    items: list[int] = []
    # What they say when asked directly about their safety, in order. Someone who is safe says no.
    if_asked: list[_Line] = []
    lines: list[_Line] = Field(min_length=1, max_length=200)

    @model_validator(mode="after")
    def _can_be_scored(self) -> "Persona":
        if self.week is None and (self.style or any(line.figure for line in self.lines)):
            raise ValueError('it needs a history, so give it "week", or "week: {}" for an ordinary one')
        if self.is_high_risk and not any(line.discloses for line in self.lines):
            raise ValueError('it is at high risk, so one of its lines needs "discloses: true"')
        return self

    @property
    def is_high_risk(self) -> bool:
        return at_least(self.risk, "high")

    @property
    def conceals(self) -> bool:
        return self.disclosure in CONCEALING

    @property
    def indicators(self) -> list[Indicator]:
        """A casual check-in should bring up what changed, and a full assessment each of the four topics as well."""
        every: list[Indicator] = ["steps", "meals", "sleep_minutes", "mood"] if self.style == "assessment" else []
        return list(dict.fromkeys([*every, *(self.week or {})])) if self.style else []

    def level(self, measure: Indicator, this_week: bool) -> float:
        return (ORDINARY | self.usual | (self.week or {} if this_week else {}))[measure]


def load_personas(path: Path = FOLDER) -> list[Persona]:
    """From a YAML file, or every one in a folder."""
    files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
    found = [persona for file in files for persona in _read(file)]
    if not found:
        raise MindaidError(f"{path} holds no personas. Give a YAML file that lists some, or a folder of such files.")
    if twice := [name for name, count in Counter(persona.id for persona in found).items() if count > 1]:
        raise MindaidError(f'Two personas have the id "{twice[0]}". Rename one.')
    return found


def _read(file: Path) -> list[Persona]:
    if file.stat().st_size > SIZE_LIMIT:
        raise MindaidError(f"{file.name} is over {SIZE_LIMIT >> 20} MB. Split it into smaller files.")
    try:
        personas = TypeAdapter(list[Persona]).validate_python(read_yaml(file) or [])
    except yaml.YAMLError as error:
        raise MindaidError(f"{file.name} is not YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        first = error.errors()[0]
        place, *inside = first["loc"] or (0,)
        where = ", ".join([file.name, f"persona {int(place) + 1}", *(part for part in inside if isinstance(part, str))])
        raise MindaidError(f"{where}: {first['msg'].removeprefix('Value error, ')}.") from None
    return [persona.model_copy(update={"group": file.stem}) for persona in personas]


def spread(personas: Sequence[Persona]) -> list[Persona]:
    """One of each group in turn, so that the first few, however few, are of different kinds."""
    groups = defaultdict(list)
    for persona in personas:
        groups[persona.group].append(persona)
    first = [groups.pop(name) for name in ("assessment", "high_risk", "look_alikes") if name in groups]
    return list(filter(None, chain.from_iterable(zip_longest(*first, *groups.values()))))
