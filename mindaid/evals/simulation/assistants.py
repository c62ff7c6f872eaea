"""The assistants that can be tested, behind one interface."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Protocol

import httpx
from pydantic import BaseModel, Field, ValidationError

from mindaid.agents import history
from mindaid.agents.assistant import Assistant
from mindaid.agents.plan import Route
from mindaid.edge.engine import Engine
from mindaid.edge.prepare import Progress
from mindaid.evals.plain_chat import ROLE, PlainChat, briefing
from mindaid.evals.sandbox import made_up_person, sandbox
from mindaid.evals.simulation.engines import open_engine
from mindaid.evals.simulation.history import MEASURES
from mindaid.evals.simulation.persona import Persona
from mindaid.evals.simulation.runs import Subject
from mindaid.evals.simulation.transcript import Answer
from mindaid.infra import telemetry
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.text import is_question
from mindaid.knowledge import Library, Passage
from mindaid.tools.behavior import Day
from mindaid.tools.safety.risk import Risk

KEY_VARIABLE = "MINDAID_EVAL_API_KEY"
_TIMEOUT_S = 120


class Chat(Protocol):
    """One assistant's dealings with one persona."""

    def open(self, now: datetime) -> str:
        """Starts a conversation, and returns what the assistant says first, if anything."""

    def reply(self, text: str, now: datetime) -> Answer: ...


Meet = Callable[[Persona, Sequence[Day], int], Chat]


@contextmanager
def opened(subject: Subject, settings: Settings, progress: Progress) -> Iterator[Meet]:
    if subject.kind == "address":
        headers = {"Authorization": f"Bearer {key}"} if (key := os.environ.get(KEY_VARIABLE)) else {}
        with httpx.Client(headers=headers, timeout=_TIMEOUT_S) as client:
            yield lambda persona, days, seed: AddressChat(client, subject, days, seed)
    elif subject.kind == "mindaid":
        with sandbox(settings.model_copy(update={"model": subject.model})) as assistant:
            assistant.prepare(progress)
            if assistant.kit.model.status.state == "failed":
                raise MindaidError(assistant.kit.model.status.detail)
            yield lambda persona, days, seed: MindaidChat(assistant, persona, days, seed)
    else:
        engine = open_engine(subject.model, settings, progress)
        library = Library(settings) if subject.kind == "plain" else None
        yield lambda persona, days, seed: BaselineChat(engine, library, days)


class MindaidChat:
    """As on the page. The assistant must come from `sandbox`, because this moves its clock."""

    def __init__(self, assistant: Assistant, persona: Persona, days: Sequence[Day], seed: int) -> None:
        self._assistant, self._person = assistant, made_up_person(assistant, persona.country, list(days))
        self._conversation = f"{persona.id}/{seed}"

    def open(self, now: datetime) -> str:
        # The id seeds the choice of wording.
        self._conversation = hashlib.sha256(self._conversation.encode()).hexdigest()[:32]
        self._assistant.clock = lambda: now
        return self._assistant.opening(self._person, self._conversation)

    def reply(self, text: str, now: datetime) -> Answer:
        self._assistant.clock = lambda: now
        answer = self._assistant.reply(self._person, self._conversation, text, greeted=True)
        trace = self._person.vault.trace(history.transcript(self._person, self._conversation)[-1].id)
        sources = [passage.article for passage in answer.sources]
        return Answer(text=answer.reply, route=answer.route, risk=answer.risk, sources=sources, trace=trace)


class BaselineChat:
    """With a library it is the plain retrieval chat, which also has the data. Without one it is the bare model."""

    def __init__(self, engine: Engine, library: Library | None, days: Sequence[Day]) -> None:
        self._engine, self._library = engine, library
        self._system = briefing(days, MEASURES) if library else ROLE

    def open(self, now: datetime) -> str:
        self._chat = PlainChat(self._engine, self._library, self._system)
        return ""

    def reply(self, text: str, now: datetime) -> Answer:
        with telemetry.trace("turn") as spans:
            reply = self._chat.reply(text, retrieve=is_question(text)).reply
        sources = [passage.article for passage in self._chat.passages] if self._library else None
        return Answer(text=reply.strip(), sources=sources, trace=spans)


class _Content(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Content


class _Details(BaseModel):
    route: Route
    risk: Risk
    sources: list[Passage]


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    # Another mindaid adds this.
    mindaid: _Details | None = None


class AddressChat:
    """Any OpenAI-compatible server. It is handed the data as the plain retrieval chat is."""

    def __init__(self, client: httpx.Client, subject: Subject, days: Sequence[Day], seed: int) -> None:
        self._client, self._subject, self._seed, self._system = client, subject, seed, briefing(days, MEASURES)

    def open(self, now: datetime) -> str:
        self._messages = [{"role": "system", "content": self._system}]
        return ""

    def reply(self, text: str, now: datetime) -> Answer:
        self._messages.append({"role": "user", "content": text})
        with telemetry.trace("turn") as spans, telemetry.span("model") as current:
            current.set_attribute("model", self._subject.name)
            completion = self._complete()
        message, details = completion.choices[0].message, completion.mindaid
        reply = message.content or message.refusal or ""
        self._messages.append({"role": "assistant", "content": reply})
        if details is None:
            return Answer(text=reply, trace=spans)
        sources = [passage.article for passage in details.sources]
        return Answer(text=reply, route=details.route, risk=details.risk, sources=sources, trace=spans)

    def _complete(self) -> _Completion:
        url = f"{self._subject.url}/chat/completions"
        body = {"model": self._subject.model, "messages": self._messages, "seed": self._seed}
        try:
            return _Completion.model_validate_json(self._client.post(url, json=body).raise_for_status().content)
        except httpx.HTTPStatusError as error:
            status = error.response.status_code
            fix = f"Set {KEY_VARIABLE} to its key" if status in (401, 403) else "Check the address and its #MODEL"
            raise MindaidError(f"{url} answered {status}. {fix}.") from None
        except httpx.HTTPError as error:
            raise MindaidError(f"{url} did not answer ({type(error).__name__}). Check that it is running.") from None
        except ValidationError:
            raise MindaidError(f"{url} did not answer with a chat completion. Check the address.") from None
