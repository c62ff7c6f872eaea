"""An OpenAI-compatible chat endpoint, so that outside harnesses can drive mindaid."""

import threading
import time
from collections.abc import AsyncIterator, Callable
from itertools import groupby
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from mindaid.agents.reply import Reply
from mindaid.edge.engine import Message
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import new_id
from mindaid.ui.web.guests import Guests
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.turns import admitted, relay

GUEST, PERSONAL = "mindaid", "mindaid-personal"
MOST_MESSAGES, MOST_CHARACTERS = 1000, 1_000_000
router = APIRouter(prefix="/v1")
_opening = threading.Lock()


class Part(BaseModel, frozen=True):
    type: str
    text: str = ""


class Sent(BaseModel, frozen=True):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        text = "\n".join(part.text for part in self.content) if isinstance(self.content, list) else self.content or ""
        return text.encode(errors="replace").decode().strip()  # JSON can carry half of an emoji.


class StreamOptions(BaseModel, frozen=True):
    include_usage: bool = False


class Asked(BaseModel, frozen=True):
    """Sampling settings and tools are accepted, and have no effect."""

    model: str = GUEST
    messages: list[Sent] = Field(min_length=1, max_length=MOST_MESSAGES)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = None

    def conversation(self) -> list[Message]:
        """No system message can change how mindaid behaves. Messages in a row from one side count as one."""
        spoken = [sent for sent in self.messages if sent.role in ("user", "assistant")]
        if not (spoken and spoken[-1].role == "user" and spoken[-1].text):
            raise MindaidError('The last message must have the role "user" and some text.')
        messages = [
            Message.model_validate({"role": role, "content": "\n\n".join(sent.text for sent in together)})
            for role, together in groupby((sent for sent in spoken if sent.text), lambda sent: sent.role)
        ]
        if sum(len(message.content) for message in messages) > MOST_CHARACTERS:
            raise MindaidError(f"The messages are over {MOST_CHARACTERS:,} characters. Start a new conversation.")
        return messages


@router.get("/models")
async def models(request: Request) -> dict[str, object]:
    names = [GUEST, *[PERSONAL] * ("person" in request.state.roles)]
    listed = [{"id": name, "object": "model", "created": 0, "owned_by": "mindaid"} for name in names]
    return {"object": "list", "data": listed}


@router.post("/chat/completions")
async def complete(request: Request, asked: Asked) -> Response:
    messages, own = asked.conversation(), asked.model == PERSONAL
    if own and "person" not in request.state.roles:
        raise HTTPException(403, f'"{PERSONAL}" needs a person\'s own token. Use the model "{GUEST}".')

    def turn(show: Callable[[str], None]) -> Reply:
        guests = _guests(request)
        with admitted(request, new_id(), lambda: guests.is_urgent(person_of(request), messages, own)):
            return guests.reply(person_of(request), messages, own, show)

    events = relay(turn)
    head = {"id": f"chatcmpl-{new_id()}", "created": int(time.time()), "model": PERSONAL if own else GUEST}
    if asked.stream:
        # Awaited here, so that a failure before the first word still gets its status code.
        chunks = _chunks(head, await anext(events), events, asked)
        return StreamingResponse(chunks, media_type="text/event-stream")
    [reply] = [event async for event in events if isinstance(event, Reply)]
    choice = {"index": 0, "message": {"role": "assistant", "content": reply.reply}, "finish_reason": "stop"}
    whole = {"object": "chat.completion", "choices": [choice], "usage": _usage(asked, reply), **_details(reply)}
    return Response(to_json(head | whole), media_type="application/json")


def _guests(request: Request) -> Guests:
    state, site = request.app.state, site_of(request)
    with _opening:
        if not hasattr(state, "guests"):
            state.guests = Guests(site.assistant, site.uploads)
    guests: Guests = state.guests
    return guests


async def _chunks(
    head: dict[str, object], event: str | Reply, later: AsyncIterator[str | Reply], asked: Asked
) -> AsyncIterator[bytes]:
    def chunk(delta: dict[str, str] | None, finish: str | None = None, **more: object) -> bytes:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
        return b"data: %s\n\n" % to_json(head | {"object": "chat.completion.chunk", "choices": choices, **more})

    yield chunk({"role": "assistant", "content": ""})
    while isinstance(event, str):
        yield chunk({"content": event})
        event = await anext(later)
    yield chunk({}, "stop", **_details(event))
    if asked.stream_options and asked.stream_options.include_usage:
        yield chunk(None, usage=_usage(asked, event))
    yield b"data: [DONE]\n\n"


def _details(reply: Reply) -> dict[str, object]:
    return {"mindaid": reply.model_dump(exclude={"reply"})}


def _usage(asked: Asked, reply: Reply) -> dict[str, int]:
    """In words, since most of a reply never passes through a model."""
    read, written = sum(len(sent.text.split()) for sent in asked.messages), len(reply.reply.split())
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
