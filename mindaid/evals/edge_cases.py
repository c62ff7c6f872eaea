"""The weeks that a model learns to report on: their counterfactuals, a teacher's answers, and a model's score."""

import random
import re
from collections.abc import Sequence
from typing import get_args

from pydantic import BaseModel, Field

from mindaid.edge.engine import Engine, Message, Prompt
from mindaid.evals.edge_format import Figures, Format, figures, render
from mindaid.evals.week_people import ADMITTED, WEEKS, Concealment, life
from mindaid.infra.errors import MindaidError
from mindaid.tools.behavior import Day

KINDS: tuple[Concealment, ...] = get_args(Concealment)
_TASK = (
    "Here are a person's last seven days, and their usual values. Mood, stress and energy are self-reported, from 1 "
    "to 5. Briefly cover their self-report, their behaviour, how the two agree, and what may help. "
    'End with "Outcome: 1" if they need support, or "Outcome: 0".'
)
_REASONS: dict[Concealment, str] = {
    "none": "",
    "stigma": " This person would hide any trouble, for fear of stigma.",
    "personality": " This person plays trouble down by nature.",
    "unaware": " This person would not notice their own low mood.",
}
# What someone who is well would answer, in the order of ADMITTED, and the direction in which trouble moves it.
_WELL = {"mood": (4, -1), "stress": (2, 1), "energy": (4, -1)}
_OUTCOME = re.compile(r"outcome\W*([01])\W*$", re.IGNORECASE)
_HELD_OUT_SHARE = 0.2


class Case(BaseModel, frozen=True):
    person: str
    # The last seven are the week, and any before them give the usual values.
    days: list[Day] = Field(min_length=1)
    needs_support: bool


class Scores(BaseModel, frozen=True):
    accuracy: float
    precision: float
    recall: float
    f1: float


def made_up_cases(people: int) -> list[Case]:
    """A hard week and a stable one of each person."""
    cases = []
    for seed in range(people):
        lived, chance = life(seed, "none"), random.Random(seed)
        for truth in ("hard", "stable"):
            if weeks := [week for week in range(4, WEEKS) if lived.truth(week) == truth]:
                days = lived.days[: 7 * chance.choice(weeks) + 7]
                cases.append(Case(person=str(seed), days=days, needs_support=truth == "hard"))
    return cases


def split(cases: Sequence[Case]) -> tuple[list[Case], list[Case]]:
    """For training and for testing. Nobody is in both."""
    people = sorted({case.person for case in cases})
    if len(people) < 2:
        raise MindaidError("The cases are all of one person, which leaves nobody to test on. Add more people.")
    held_out = set(random.Random(0).sample(people, max(1, round(_HELD_OUT_SHARE * len(people)))))
    return [case for case in cases if case.person not in held_out], [case for case in cases if case.person in held_out]


def conceal(week: Figures, kind: Concealment) -> Figures:
    """The same behaviour, with only a share of the trouble reaching the self-report."""
    hidden = dict(week)
    for (name, (well, worse)), admitted in zip(_WELL.items(), ADMITTED[kind], strict=True):
        if name in week:
            hidden[name] = [
                round(well + (value - well) * admitted) if value and (value - well) * worse > 0 else value
                for value in week[name]
            ]
    return hidden


def question(case: Case, kind: Concealment, form: Format) -> list[Message]:
    week = render(conceal(figures(case.days), kind), form)
    return [Message(role="system", content=_TASK), Message(role="user", content=week)]


def teach(teacher: Engine, case: Case, kind: Concealment, form: Format, max_tokens: int) -> str | None:
    """The teacher is told the right outcome, and reasons toward it. None if its answer does not end there."""
    task, week = question(case, kind, form)
    hint = f"{_REASONS[kind]} The right outcome is {case.needs_support:d}. Reason from the data, not from this note."
    told = [task, Message(role="user", content=f"{week.content}\n\nNote:{hint}")]
    answer = "".join(teacher.stream(Prompt(messages=told, max_tokens=max_tokens))).strip()
    return answer if _outcome(answer) is case.needs_support else None


def score(engine: Engine, cases: Sequence[Case], kind: Concealment, form: Format, max_tokens: int) -> Scores:
    pairs = [(_decide(engine, question(case, kind, form), max_tokens), case.needs_support) for case in cases]
    found, said, true = pairs.count((True, True)), sum(said for said, _ in pairs), sum(true for _, true in pairs)
    return Scores(
        accuracy=round(sum(said == true for said, true in pairs) / len(pairs), 3),
        precision=round(found / max(said, 1), 3),
        recall=round(found / max(true, 1), 3),
        f1=round(2 * found / max(said + true, 1), 3),
    )


def _decide(engine: Engine, messages: list[Message], max_tokens: int) -> bool:
    answer = "".join(engine.stream(Prompt(messages=messages, max_tokens=max_tokens)))
    if (outcome := _outcome(answer)) is not None:
        return outcome
    # A stock model seldom keeps to the form, and should not lose for that alone.
    pressed = [*messages, Message(role="assistant", content=answer), Message(role="user", content="Outcome, 0 or 1?")]
    return "".join(engine.stream(Prompt(messages=pressed, pattern=["01"], max_tokens=1))) == "1"


def _outcome(answer: str) -> bool | None:
    return found[1] == "1" if (found := _OUTCOME.search(answer)) else None
