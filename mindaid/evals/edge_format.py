"""How a week of behaviour is written for a model, and MindGuard's loop in which the model refines that."""

import json
import math
import random
import re
from collections.abc import Callable, Sequence
from datetime import timedelta
from statistics import fmean, median
from typing import Literal, get_args

from pydantic import BaseModel

from mindaid.edge.engine import Engine, Message, Prompt
from mindaid.edge.model import model_kind
from mindaid.edge.prepare import Progress, prepare
from mindaid.evals.simulation.engines import open_engine
from mindaid.evals.week_people import life
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.tools.behavior import MEASURES, Day, series

TOKEN_LIMIT = 256
_SHORT_NAMES = {
    "mood": "mood",
    "stress": "stress",
    "energy": "energy",
    "meals": "meals",
    "sleep_minutes": "sleep min",
    "steps": "steps",
    "resting_hr": "pulse",
    "screen_minutes": "screen min",
}
_REMEMBERED = 4
_COLUMNS = [*(f"day {letter}" for letter in "ABCDEFG"), "usual"]
_FIGURE = re.compile(r"\d+")
_CRITIQUE = (
    "This is a week of health data, written for a language model:\n\n{example}\n\nFormats tried so far:\n{history}\n\n"
    "In one sentence, say how to make the format shorter and easier to read."
)
_REWRITE = "Which of these changes would help most? Answer with its number.\n{options}"

Figures = dict[str, list[int | None]]


class Format(BaseModel, frozen=True, extra="forbid"):
    layout: Literal["json", "sentences", "line per day", "line per measure"] = "json"
    names: Literal["full", "short"] = "full"
    separator: Literal[" | ", ", ", " "] = " | "
    missing: Literal["missing", "NA", "-"] = "missing"


# What `mindaid edge refine-format` arrived at.
REFINED = Format(layout="line per measure", names="short", separator=" ", missing="missing")
_OPTIONS = {name: get_args(field.annotation) for name, field in Format.model_fields.items()}


class Trial(BaseModel, frozen=True):
    format: Format
    critique: str
    # In the longest of the weeks.
    tokens: int
    perplexity: float
    figures_preserved: bool

    @property
    def cost(self) -> tuple[bool, int, float]:
        """Every format holds the same figures, so the total surprise weighs length and perplexity together."""
        excess = max(self.tokens - TOKEN_LIMIT, 0)
        return not self.figures_preserved, excess, self.tokens * math.log(self.perplexity)


class Refinement(BaseModel, frozen=True):
    trials: list[Trial]
    winner: Trial


def figures(days: Sequence[Day]) -> Figures:
    """Each measure on the last seven days, then its median before them, in whole units."""
    last = max(day.date for day in days)
    week, found = [last - timedelta(ago) for ago in reversed(range(7))], {}
    for name in _SHORT_NAMES:
        values = series(days, name)
        earlier = [value for date, value in values.items() if date < week[0]]
        row = [*map(values.get, week), median(earlier) if earlier else None]
        if values:
            found[name] = [None if value is None else round(value) for value in row]
    return found


def fullest_week() -> Figures:
    """Every measure on every day, with as many digits as it usually can have."""
    chance = random.Random(0)
    wide = {"sleep_minutes": (300, 540), "steps": (10000, 16000), "resting_hr": (55, 80), "screen_minutes": (100, 400)}
    return {name: [chance.randint(*wide.get(name, (1, 4))) for _ in _COLUMNS] for name in _SHORT_NAMES}


def render(week: Figures, form: Format) -> str:
    rows = {
        _name(name, form): [form.missing if value is None else str(value) for value in values]
        for name, values in week.items()
    }
    days = {column: {name: cells[at] for name, cells in rows.items()} for at, column in enumerate(_COLUMNS)}
    join = form.separator.join
    match form.layout:
        case "json":
            return json.dumps(days)
        case "sentences":
            told = {day: ", ".join(f"{name} was {cell}" for name, cell in row.items()) for day, row in days.items()}
            return "\n".join(f"On {day}, {text}." for day, text in told.items())
        case "line per day":
            return "\n".join([join(rows), *(f"{day}: {join(row.values())}" for day, row in days.items())])
        case "line per measure":
            return "\n".join(f"{name}: {join(cells[:-1])} usual {cells[-1]}" for name, cells in rows.items())


def preserves(week: Figures, form: Format) -> bool:
    """Whether the text holds every figure and no other, in the layout's order."""
    lines = week.values() if form.layout == "line per measure" else zip(*week.values(), strict=True)
    expected = [str(value) for line in lines for value in line if value is not None]
    return _FIGURE.findall(render(week, form)) == expected


def refine_on_device(settings: Settings, rounds: int, progress: Progress) -> Refinement:
    """On a made-up week and on the fullest, with the model itself measuring perplexity."""
    if model_kind(settings) != "local":
        raise MindaidError("Perplexity needs a model on this machine. Unset MINDAID_MODEL, or set it to a GGUF file.")
    from mindaid.edge.perplexity import Reader

    reader, week = Reader(prepare(settings, progress), settings.threads), figures(life(0, "none").days)
    return refine(
        open_engine(settings.model, settings, progress), reader.surprise, [week, fullest_week()], rounds, progress
    )


def refine(
    engine: Engine, surprise: Callable[[str], list[float]], weeks: Sequence[Figures], rounds: int, progress: Progress
) -> Refinement:
    """The model criticizes the best format so far and picks a change. Code writes it, so no figure can be lost."""

    def trial(form: Format, critique: str) -> Trial:
        read = [surprise(render(week, form)) for week in weeks]
        return Trial(
            format=form,
            critique=critique,
            tokens=max(map(len, read)),
            perplexity=round(math.exp(fmean(value for tokens in read for value in tokens)), 2),
            figures_preserved=all(preserves(week, form) for week in weeks),
        )

    trials = [trial(Format(), "")]
    for number in range(rounds):
        best = min(trials, key=lambda tried: tried.cost)
        if not (changes := _untried_changes(best.format, trials)):
            break
        critique, form = _propose(engine, render(dict(list(weeks[0].items())[:2]), best.format), trials, changes)
        trials.append(trial(form, critique))
        progress(f"Refining: {(number + 1) / rounds:.0%}")
    return Refinement(trials=trials, winner=min(trials, key=lambda tried: tried.cost))


def _untried_changes(best: Format, trials: list[Trial]) -> dict[str, Format]:
    """Left to choose freely, a small model proposes the same format again and again."""
    changes = {
        f'{name} "{option}"': best.model_copy(update={name: option})
        for name, options in _OPTIONS.items()
        for option in options
    }
    return {change: form for change, form in changes.items() if all(form != tried.format for tried in trials)}


def _propose(engine: Engine, example: str, trials: list[Trial], changes: dict[str, Format]) -> tuple[str, Format]:
    history = "\n".join(
        f"{tried.format}: {tried.tokens} tokens, perplexity {tried.perplexity}" for tried in trials[-_REMEMBERED:]
    )
    asked = [Message(role="user", content=_CRITIQUE.format(example=example, history=history))]
    critique = "".join(engine.stream(Prompt(messages=asked, max_tokens=40))).strip()
    menu = _REWRITE.format(options="\n".join(f"{number}. {change}" for number, change in enumerate(changes, 1)))
    asked += [Message(role="assistant", content=critique), Message(role="user", content=menu)]
    digit = "".join(engine.stream(Prompt(messages=asked, pattern=["123456789"[: len(changes)]], max_tokens=1)))
    return critique, list(changes.values())[int(digit) - 1]


def _name(name: str, form: Format) -> str:
    measure = MEASURES[name]
    # A digit in a name would pass for a figure.
    return _SHORT_NAMES[name] if form.names == "short" else f"{measure.label} ({measure.unit.replace('5', 'five')})"
