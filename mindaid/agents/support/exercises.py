"""Leads an exercise one step a turn."""

from functools import cache

from pydantic import BaseModel, TypeAdapter

from mindaid.agents.conversation import Guided
from mindaid.agents.phrasebook import wording
from mindaid.agents.plan import Move, Plan
from mindaid.agents.support import listening, memory
from mindaid.agents.turn import Turn
from mindaid.infra.text import words

_QUOTE_LIMIT = 160


class Step(BaseModel, frozen=True, extra="forbid"):
    say: list[str]
    # The name under which the answer is kept for later steps. Such a step needs a real answer.
    keep: str | None = None
    hint: str | None = None


class Exercise(BaseModel, frozen=True, extra="forbid"):
    name: str
    steps: list[Step]
    # Said in place of asking whether it helped.
    ending: str | None = None


@cache
def exercises() -> dict[str, Exercise]:
    return TypeAdapter(dict[str, Exercise]).validate_python(wording("exercises"))


def start(turn: Turn) -> Plan:
    name = turn.intent.removeprefix("exercise_")
    if name not in exercises():
        suited = listening.topic(turn).exercise
        name = (
            "grounding" if turn.state.crisis.active else suited if suited in ("grounding", "wind_down") else "breathing"
        )
    turn.state.guided = Guided(flow="exercise", name=name)
    turn.state.declined = [*{*turn.state.declined, f"exercise_{name}"}]  # Once done, it is not offered again.
    return _lead(turn, turn.state.guided)


def take_answer(turn: Turn, guided: Guided) -> Plan:
    exercise = exercises()[guided.name]
    step = exercise.steps[guided.step]
    if step.keep:
        if len(words(turn.text)) <= 6 and turn.clearly("unsure", "no", "yes", "ack"):
            if step.hint and not turn.phrases.was_said(step.hint):
                return Plan(moves=[Move(kind="guide", text=step.hint)], choices=["Stop"])
            turn.state.guided = None
            return Plan(moves=[turn.phrases.say("acknowledge", "exercise_too_hard")])
        guided.answers[step.keep] = " ".join(turn.text.split())[:_QUOTE_LIMIT].rstrip(".!? ")
    guided.step += 1
    if guided.step < len(exercise.steps):
        return _lead(turn, guided)

    turn.state.guided = None
    if guided.name == "activity":
        memory.keep(turn, "plan", f"{guided.answers['activity']} ({guided.answers['when']})")
    if exercise.ending:
        return Plan(moves=[Move(kind="guide", text=turn.phrases.any([exercise.ending], **guided.answers))])
    if "feels_better" in turn.heard or turn.intent in ("good_news", "yes", "thanks"):
        memory.keep(turn, "helped", f"{exercise.name.capitalize()} helped")
        return Plan(moves=[turn.phrases.say("acknowledge", "exercise_helped")], tone="glad")
    return Plan(moves=[turn.phrases.say("acknowledge", "exercise_did_not_help"), turn.phrases.say("ask", "what_now")])


def _lead(turn: Turn, guided: Guided) -> Plan:
    exercise = exercises()[guided.name]
    step = exercise.steps[guided.step]
    asks_if_it_helped = guided.step == len(exercise.steps) - 1 and not exercise.ending
    choices = ["A bit better", "About the same"] if asks_if_it_helped else ["Stop"] if step.keep else ["Next", "Stop"]
    return Plan(moves=[Move(kind="guide", text=turn.phrases.any(step.say, **guided.answers))], choices=choices)
