"""Runs each turn on a thread of its own, so that no pool or queue can make a crisis reply wait."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from fastapi import Request
from pydantic import BaseModel, Field

from mindaid.agents.reply import Reply
from mindaid.ui.web.site import person_of, site_of

CONVERSATION_ID = r"^[A-Za-z0-9_-]{1,32}$"


class Message(BaseModel, frozen=True):
    message: str
    conversation: str | None = Field(default=None, pattern=CONVERSATION_ID)


def run_turn(request: Request, conversation: str, text: str, greeted: bool) -> AsyncIterator[str | Reply]:
    return relay(lambda show: site_of(request).assistant.reply(person_of(request), conversation, text, show, greeted))


async def relay(turn: Callable[[Callable[[str], None]], Reply]) -> AsyncIterator[str | Reply]:
    """The reply's pieces, then the whole Reply. The turn is finished and stored even if nobody is listening."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[str | Reply | Exception] = asyncio.Queue()

    def emit(event: str | Reply | Exception) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(events.put_nowait, event)

    def work() -> None:
        try:
            emit(turn(emit))
        except Exception as error:
            emit(error)

    threading.Thread(target=work, name="turn", daemon=True).start()
    while isinstance(event := await events.get(), str):
        yield event
    if isinstance(event, Exception):
        raise event
    yield event
