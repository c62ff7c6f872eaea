"""Prompts the model and reads its reply a sentence at a time, without ever being stuck behind it."""

import queue
import re
import threading
import time
from collections.abc import Generator
from contextlib import closing
from contextvars import copy_context

from mindaid.agents.heads import WEIGHTS
from mindaid.agents.phrasebook import wording
from mindaid.agents.plan import Plan
from mindaid.edge.engine import Adapter, Engine, EngineError, Message, Prompt, Voice
from mindaid.edge.prepare import model_path
from mindaid.infra.settings import Settings
from mindaid.infra.text import sentences

ADAPTERS = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": Adapter(WEIGHTS / "voice.gguf", "advising"),
    "HuggingFaceTB/SmolLM2-360M-Instruct": Adapter(WEIGHTS / "voice-360m.gguf", "trained"),
}
# The others write one statement and a question.
FULL_VOICES: tuple[Voice, ...] = ("advising", "large")
DEADLINE_S = 20.0
_POLL_S = 0.02
_QUOTE = re.compile('["“”]')
_QUOTED = re.compile('["“][^"”]*["”]?')


def adapter_for(settings: Settings) -> Adapter | None:
    """An adapter fits only the model that it was trained on, whether that is named by repository or by file."""
    by_file = {model_path(settings.model_copy(update={"model": model})).name: one for model, one in ADAPTERS.items()}
    return by_file.get(model_path(settings).name) if settings.voice == "trained" else None


def prefix(voice: Voice) -> Prompt:
    written = wording("voice")[voice]
    messages = [Message(role="system", content=written["instruction"])]
    for said, reply in written.get("examples", []):
        messages += [Message(role="user", content=said), Message(role="assistant", content=reply)]
    return Prompt(messages=messages)


def with_job(text: str, job: str) -> str:
    return f"{text}\n[{job}]"


def request(plan: Plan, text: str, voice: Voice) -> Message:
    """The person's message, and for a full voice what the plan wants done with it."""
    if voice not in FULL_VOICES:
        return Message(role="user", content=text)
    advice = next((move for move in plan.moves if move.kind == "advise" and move.by_model), None)
    job = "listen" if advice is None else f"help. Note: {advice.text}" if advice.text and voice == "large" else "help"
    return Message(role="user", content=with_job(text, job))


def prompt_for(thread: list[Message], asked: Message, voice: Voice) -> Prompt:
    return Prompt(messages=[*prefix(voice).messages, *thread, asked], max_tokens=140 if voice in FULL_VOICES else 56)


def draft(engine: Engine, prompt: Prompt, hurry: threading.Event) -> Generator[str, None, None]:
    """Whole sentences. The model runs in its own thread, so a newer message or the deadline ends the wait at once."""
    pieces: queue.SimpleQueue[str | EngineError | None] = queue.SimpleQueue()
    unwanted = threading.Event()

    def generate() -> None:
        try:
            with closing(engine.stream(prompt)) as stream:
                written = ""
                for piece in stream:
                    pieces.put(piece)
                    written += piece
                    # The reply ends at its question, and each further token would only delay the next turn.
                    if unwanted.is_set() or ("?" in piece and "?" in _QUOTED.sub("", written)):
                        break
        except EngineError as error:
            pieces.put(error)
        finally:
            pieces.put(None)

    # With the turn's context, so that a call to the model's service joins its trace.
    threading.Thread(target=copy_context().run, args=(generate,), name="model").start()
    deadline, pending = time.monotonic() + DEADLINE_S, ""
    try:
        while not hurry.is_set():
            if time.monotonic() > deadline:
                raise EngineError("the model took too long")
            try:
                piece = pieces.get(timeout=_POLL_S)
            except queue.Empty:
                continue
            if isinstance(piece, EngineError):
                raise piece
            if piece is None:
                yield from _whole_sentences(pending)
                return
            pending += piece
            for sentence in _finished(pending):
                yield sentence
                pending = pending.partition(sentence)[2]
    finally:
        unwanted.set()


def _finished(pending: str) -> list[str]:
    # The added word shows whether the text so far ends a sentence, without waiting for the next token.
    return _whole_sentences(f"{pending} X" if pending[-2:-1].isalpha() else pending)[:-1]


def _whole_sentences(text: str) -> list[str]:
    """Words to try saying stay with the sentence that brings them in, however many sentences they are."""
    whole: list[str] = []
    for sentence in sentences(text):
        if whole and len(_QUOTE.findall(whole[-1])) % 2:
            whole[-1] += f" {sentence}"
        else:
            whole.append(sentence)
    return whole
