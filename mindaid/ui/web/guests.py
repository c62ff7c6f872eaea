"""Conversations for clients that send their whole history each time. Each has a made-up person in a throwaway store."""

import copy
import hashlib
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Person, Profile
from mindaid.agents.reply import Reply
from mindaid.edge.engine import Message
from mindaid.edge.model import Model
from mindaid.evals.sandbox import apart
from mindaid.infra.storage import new_id

# Past this many, the one left longest is erased. Its client can still carry on, since its history is replayed.
MOST_KEPT = 2000
_LOOKED_BACK = 3


class _Thread(NamedTuple):
    person_id: str
    conversation_id: str


class Guests:
    def __init__(self, host: Assistant, folder: Path) -> None:
        """`folder` must be removed when the server stops."""
        settings = apart(host.settings, Path(tempfile.mkdtemp(prefix="guests-", dir=folder)))
        self._host, self._assistant = host, Assistant(settings, lambda: host.clock())
        self._assistant.kit = host.kit
        # Catching up on a history needs its state and none of its words, so it does without the model.
        self._replayer = copy.copy(self._assistant)
        self._replayer.kit = replace(host.kit, model=Model(settings.model_copy(update={"model": "none"})))
        # By the digest of the history that continues each, oldest first.
        self._threads: dict[str, _Thread] = {}
        self._lock = threading.Lock()

    def reply(self, caller: Person, messages: Sequence[Message], own: bool, show: Callable[[str], None]) -> Reply:
        """Answers the last message. With `own`, the conversation is one of the caller's own."""
        *earlier, last = messages
        with self._lock:
            # Taken out, so that a client which goes back to this point, or another with the same words, starts afresh.
            thread = self._threads.pop(_digest(caller, own, earlier), None)
        if own:
            thread = thread or _Thread(caller.vault.person_id, new_id())
            answer = self._host.reply(caller, thread.conversation_id, last.content, show)
        else:
            thread = thread or self._catch_up(caller, earlier)
            person = self._assistant.person(thread.person_id)
            answer = self._assistant.reply(person, thread.conversation_id, last.content, show)
        self._keep(_digest(caller, own, [*messages, Message(role="assistant", content=answer.reply)]), thread)
        return answer

    def is_urgent(self, caller: Person, messages: Sequence[Message], own: bool) -> bool:
        *earlier, last = messages
        if thread := self._threads.get(_digest(caller, own, earlier)):
            assistant = self._host if own else self._assistant
            person = caller if own else assistant.person(thread.person_id)
            return assistant.is_urgent(person, thread.conversation_id, last.content)
        # With no state to go by, a bare "yes" is urgent if what came just before it was.
        said = [message.content for message in messages if message.role == "user"]
        return any(self._host.risk_in(text) != "none" for text in said[-_LOOKED_BACK:])

    def _catch_up(self, caller: Person, earlier: Sequence[Message]) -> _Thread:
        thread = _Thread(new_id(), new_id())
        person = self._assistant.person(thread.person_id)
        # The helplines have to be the caller's.
        person.save_profile(Profile(adult=True, country=caller.profile.country, timezone=caller.timezone))
        for message in earlier:
            if message.role == "user":
                self._replayer.reply(person, thread.conversation_id, message.content)
        return thread

    def _keep(self, digest: str, thread: _Thread) -> None:
        with self._lock:
            dropped = self._threads.pop(digest, None)
            self._threads[digest] = thread
            if len(self._threads) > MOST_KEPT:
                dropped = self._threads.pop(next(iter(self._threads)))
        if dropped:
            self._assistant.store.erase(dropped.person_id)


def _digest(caller: Person, own: bool, messages: Sequence[Message]) -> str:
    said = [(message.role, message.content.split()) for message in messages]
    return hashlib.sha256(to_json([caller.vault.person_id, own, said])).hexdigest()
