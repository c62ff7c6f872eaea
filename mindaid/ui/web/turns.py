"""Runs each turn on a thread of its own, so that no pool or queue can make a crisis reply wait."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress

from fastapi import Request
from pydantic import BaseModel, Field

from mindaid.agents.assistant import with_helplines
from mindaid.agents.reply import Reply
from mindaid.infra.storage import StorageError
from mindaid.ui.web.crowd import TooFast
from mindaid.ui.web.gate import with_help
from mindaid.ui.web.site import person_of, site_of

CONVERSATION_ID = r"^[A-Za-z0-9_-]{1,32}$"


class Message(BaseModel, frozen=True):
    message: str
    conversation: str | None = Field(default=None, pattern=CONVERSATION_ID)


def run_turn(request: Request, conversation: str, text: str, greeted: bool) -> AsyncIterator[str | Reply]:
    def turn(show: Callable[[str], None]) -> Reply:
        assistant = site_of(request).assistant
        with admitted(request, conversation, lambda: assistant.is_urgent(person_of(request), conversation, text)):
            return assistant.reply(person_of(request), conversation, text, show, greeted)

    return relay(turn)


@contextmanager
def admitted(request: Request, conversation: str, is_urgent: Callable[[], bool]) -> Iterator[None]:
    """Holds an ordinary message to the caller's rate, and until its place in line comes up."""
    site, caller = site_of(request), request.state.person_id
    seconds = site.rate.seconds_to_wait(caller)
    try:
        if seconds and not is_urgent():
            raise TooFast(with_helplines("too_fast", person_of(request).helplines, seconds=str(seconds)), seconds)
        with site.line.place((caller, conversation), lambda: bool(seconds) or is_urgent()):
            yield
    except StorageError as error:
        raise StorageError(with_help(str(error), site.assistant.settings)) from None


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
