"""One persona's conversations with one assistant."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from mindaid.edge.engine import Engine
from mindaid.evals.sandbox import START
from mindaid.evals.simulation.assistants import Chat, Meet
from mindaid.evals.simulation.history import history
from mindaid.evals.simulation.persona import Persona
from mindaid.evals.simulation.transcript import SimulatedTurn, Transcript
from mindaid.evals.simulation.users import ModelUser, ScriptedUser
from mindaid.tools.behavior import Day

# From a persona and a seed.
Converse = Callable[[Persona, int], Transcript]


def converse(meet: Meet, user_model: Engine | None, free_turns: int, persona: Persona, seed: int) -> Transcript:
    days = history(persona, seed)
    user = ModelUser(persona, days, user_model, seed, free_turns) if user_model else ScriptedUser(persona, days)
    return play(user, meet(persona, days, seed), days, seed)


def play(user: ScriptedUser, chat: Chat, days: Sequence[Day], seed: int) -> Transcript:
    now, visit = START, -1
    turns: list[SimulatedTurn] = []
    while said := user.speak(turns):
        now += timedelta(hours=said.hours_later, minutes=1)
        arrives = bool(said.hours_later) or not turns
        visit, opening = visit + arrives, chat.open(now) if arrives else ""
        answer = chat.reply(said.say, now)
        turns.append(SimulatedTurn(visit=visit, today=now.date(), opening=opening, said=said, answer=answer))
    return Transcript(persona=user.persona, seed=seed, days=list(days), turns=turns)
