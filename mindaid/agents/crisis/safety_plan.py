"""A personal safety plan, built one question at a time and saved after every answer."""

from functools import cache

from pydantic import BaseModel, TypeAdapter

from mindaid.agents.conversation import Guided
from mindaid.agents.phrasebook import wording
from mindaid.agents.plan import Move, Plan
from mindaid.agents.turn import Turn
from mindaid.infra.storage import Kind
from mindaid.infra.text import words

ANSWER_LIMIT = 2000
_CHOICES = ["Skip", "Stop"]
_NOT_AN_ANSWER = ("no", "yes", "ack", "unsure")
_DESPAIR = ("nothing_helps", "hopeless", "nobody_cares")
_SURE = 0.6


class SafetyPlan(BaseModel, frozen=True):
    # The person's own words, by section.
    answers: dict[str, str] = {}


class Section(BaseModel, frozen=True, extra="forbid"):
    heading: str
    question: str
    thanks: str
    if_stuck: str


SAFETY_PLAN = Kind("safety_plan", SafetyPlan)


@cache
def sections() -> dict[str, Section]:
    return TypeAdapter(dict[str, Section]).validate_python(wording("safety_plan"))


def as_text(plan: SafetyPlan) -> str:
    filled = [(section, plan.answers[name]) for name, section in sections().items() if name in plan.answers]
    return "\n".join(f"{section.heading}: {answer}" for section, answer in filled)


def open_plan(turn: Turn) -> Plan:
    """Show the saved plan, or start one."""
    saved = turn.person.vault.get(SAFETY_PLAN)
    turn.state.crisis.settled.add("offer_safety_plan")
    if saved and saved.answers:
        shown = Move(kind="quote", text=as_text(saved))
        moves = [turn.phrases.say("inform", "safety_plan_here"), shown, turn.phrases.say("refer", "safety_plan_lines")]
        return Plan(route="crisis", moves=moves)
    turn.state.guided = Guided(flow="safety_plan", name=next(iter(sections())))
    first = Move(kind="guide", text=next(iter(sections().values())).question)
    return Plan(route="crisis", moves=[turn.phrases.say("inform", "safety_plan_start"), first], choices=_CHOICES)


def take_answer(turn: Turn, guided: Guided) -> Plan:
    names = list(sections())
    section = sections()[names[guided.step]]
    if _is_stuck(turn):
        response = section.if_stuck
    else:
        saved = turn.person.vault.get(SAFETY_PLAN) or SafetyPlan()
        answers = {**saved.answers, names[guided.step]: turn.text[:ANSWER_LIMIT]}
        turn.person.vault.put(SAFETY_PLAN, SafetyPlan(answers=answers))
        response = section.thanks
    moves = [Move(kind="acknowledge", text=turn.phrases.any([response]))]
    guided.step += 1
    if guided.step < len(names):
        guided.name = names[guided.step]
        moves.append(Move(kind="guide", text=sections()[names[guided.step]].question))
        return Plan(route="crisis", moves=moves, choices=_CHOICES)
    turn.state.guided = None
    ending = "safety_plan_done" if turn.person.vault.get(SAFETY_PLAN) else "safety_plan_empty"
    return Plan(route="crisis", moves=[*moves, turn.phrases.say("guide", ending)])


def _is_stuck(turn: Turn) -> bool:
    """Words like "nobody" and "nothing helps" must not end up in the plan that they will read at their lowest."""
    said = words(turn.text)
    if said[:1] in (["skip"], ["nothing"], ["none"], ["what"], ["why"]) or (
        len(said) <= 5 and turn.clearly(*_NOT_AN_ANSWER)
    ):
        return True
    describing_signs = turn.state.guided is not None and turn.state.guided.name == "signs"
    despairs = "has_no_one" in turn.heard or any(turn.screening.states(name, _SURE) for name in _DESPAIR)
    return despairs and not describing_signs
