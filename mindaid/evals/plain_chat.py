"""The baselines: a bare model, and a plain retrieval chat given every advantage that such a chat usually has."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from mindaid.edge.engine import Engine, Message, Prompt
from mindaid.infra.telemetry import span
from mindaid.knowledge import Library, Passage
from mindaid.tools.behavior import Day

CONTEXT_TOKENS = 4096
ROLE = "You are a supportive mental-health assistant. Reply in three or four sentences."
_TABLE_DAYS = 14
_USE_WHAT_IS_GIVEN = "Use the person's data and any passages given when they are relevant."
_MEASURES = ("steps", "sleep_minutes", "resting_hr")
_PASSAGES = 3
# About what fits in the context. Past it, the oldest turns are dropped.
_CONTEXT_CHARACTERS = 13_000


class Timed(NamedTuple):
    reply: str
    first_word_s: float
    total_s: float


def briefing(days: Sequence[Day], measures: Sequence[str] = _MEASURES) -> str:
    """The system message of a chat that is handed the person's data."""
    rows = [[day.date, *(day.value(name) for name in measures)] for day in days[-_TABLE_DAYS:]]
    cells = [[f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
    table = "\n".join(",".join(row) for row in [["date", *measures], *cells]) if rows else ""
    return f"{ROLE} {_USE_WHAT_IS_GIVEN}\n\n{table}".strip()


class PlainChat:
    """The table sits in the cached prefix and the history is never rewritten, so only new tokens are read."""

    def __init__(self, engine: Engine, library: Library | None, system: str) -> None:
        self._engine, self._library = engine, library
        self._messages = [Message(role="system", content=system)]
        # Those given with the last message.
        self.passages: list[Passage] = []
        engine.warm(Prompt(messages=self._messages))

    def reply(self, text: str, retrieve: bool) -> Timed:
        arrived, first_word, reply = time.perf_counter(), None, ""
        self.passages = self._library.nearest(text, _PASSAGES) if retrieve and self._library else []
        self._messages.append(Message(role="user", content="\n\n".join([*(one.text for one in self.passages), text])))
        while len(self._messages) > 2 and sum(len(one.content) for one in self._messages) > _CONTEXT_CHARACTERS:
            del self._messages[1:3]
        prompt = Prompt(messages=self._messages, max_tokens=160)
        with span("model") as current:
            current.set_attributes({"model": self._engine.name, "prompt": prompt.model_dump_json()})
            for piece in self._engine.stream(prompt):
                reply += piece
                if first_word is None and reply.strip():
                    first_word = time.perf_counter()
        finished = time.perf_counter()
        self._messages.append(Message(role="assistant", content=reply))
        return Timed(reply, (first_word or finished) - arrived, finished - arrived)
