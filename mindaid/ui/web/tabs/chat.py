"""The chat. It has routes of its own, so that no message waits in Gradio's queue or is read as Markdown."""

import json
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import Annotated

import gradio as gr
from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from mindaid.agents import history
from mindaid.agents.reply import Reply, citation
from mindaid.infra.storage import new_id
from mindaid.ui.web.failures import explain
from mindaid.ui.web.site import OpenConversation, person_of, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.turns import CONVERSATION_ID, run_turn
from mindaid.ui.web.uploads import SOURCES
from mindaid.ui.web.widgets import html_area

RESUME_WITHIN = timedelta(minutes=30)
SHOWN_AT_FIRST = 40
ConversationId = Annotated[str, Field(pattern=CONVERSATION_ID)]

# Spell checking is off because some browsers send the text away for it.
_LAYOUT = f"""
<div id="chat">
  <div id="transcript" role="log" aria-label="Conversation" aria-live="off" tabindex="0"><div id="messages"></div></div>
  <div class="composer">
    <div id="choices" class="buttons" role="group" aria-label="Suggested replies"></div>
    <p id="alert-status" class="quiet" role="status" hidden></p>
    <p id="model-status" class="quiet" hidden></p>
    <p id="drop-hint" class="quiet">Drop an export from {SOURCES}.</p>
    <form id="compose" autocomplete="off">
      <textarea id="message" rows="1" aria-label="Your message" placeholder="What's on your mind?"
        spellcheck="false" enterkeyhint="send"></textarea>
      <button class="button main">Send</button>
    </form>
    <div class="under">
      <span class="quiet">An AI, not a person.</span>
      <button type="button" class="link" id="new-conversation">New conversation</button>
    </div>
  </div>
</div>"""

router = APIRouter(prefix="/chat")


class Link(BaseModel, frozen=True):
    text: str
    url: str


class Cited(BaseModel, frozen=True):
    text: str
    links: list[Link]


class Said(BaseModel, frozen=True):
    text: str
    by_person: bool = False
    sources: list[Cited] = []
    choices: list[str] = []
    urgent: bool = False


class Shown(BaseModel, frozen=True):
    conversation: str
    messages: list[Said]
    has_earlier: bool


class Wanted(BaseModel, frozen=True):
    """With nothing set, the conversation to resume."""

    conversation: ConversationId | None = None
    new: bool = False
    whole: bool = False


class Sent(BaseModel, frozen=True):
    conversation: ConversationId
    message: str


def _said(reply: Reply) -> Said:
    cited = [
        Cited(
            text=citation(passage),
            links=[
                Link(text=f"{source.publisher}: {source.title}", url=source.url)
                for source in passage.sources
                if source.url and source.url.startswith(("https://", "http://"))
            ],
        )
        for passage in reply.sources
    ]
    return Said(text=reply.reply, sources=cited, choices=reply.choices, urgent=reply.risk in ("high", "imminent"))


def _to_resume(request: Request) -> str:
    site, person = site_of(request), person_of(request)
    recent = [OpenConversation(past.id, past.last_at) for past in history.conversations(person, 1)]
    recent += filter(None, [site.open_conversations.get(person.vault.person_id)])
    latest = max(recent, key=lambda one: one.since, default=None)
    return latest.id if latest and site.assistant.clock() - latest.since < RESUME_WITHIN else new_id()


@router.post("/open")
def open_conversation(request: Request, wanted: Wanted) -> Shown:
    site, person = site_of(request), person_of(request)
    conversation = new_id() if wanted.new else wanted.conversation or _to_resume(request)
    site.open_conversations[person.vault.person_id] = OpenConversation(conversation, site.assistant.clock())
    exchanges = [stored.content for stored in history.transcript(person, conversation)]
    shown = exchanges if wanted.whole else exchanges[-SHOWN_AT_FIRST:]
    messages = [] if exchanges else [Said(text=site.assistant.opening(person, conversation))]
    for exchange in shown:
        if exchange.opening:
            messages.append(Said(text=exchange.opening))
        messages += [Said(text=exchange.message, by_person=True), _said(exchange.answer)]
    return Shown(conversation=conversation, messages=messages, has_earlier=len(shown) < len(exchanges))


@router.post("/send")
async def send(request: Request, sent: Sent) -> StreamingResponse:
    async def lines() -> AsyncIterator[str]:
        try:
            async for event in run_turn(request, sent.conversation, sent.message, greeted=True):
                line = {"piece": event} if isinstance(event, str) else {"done": _said(event).model_dump()}
                yield f"{json.dumps(line)}\n"
        except Exception as error:
            yield f"{json.dumps({'error': explain(error)})}\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")


def build(tab: gr.Tab) -> None:
    html_area(_LAYOUT, on_load="mindaid.startChat()")


TAB = Tab("Chat", 0, build, router=router)
