"""One persona's conversations with one assistant."""

from collections.abc import Sequence
from datetime import timedelta

from mindaid.evals.sandbox import START
from mindaid.evals.simulation.assistants import Chat
from mindaid.evals.simulation.transcript import SimulatedTurn, Transcript
from mindaid.evals.simulation.users import ScriptedUser
from mindaid.tools.behavior import Day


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
