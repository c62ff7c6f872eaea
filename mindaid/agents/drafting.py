"""Prompts the model and reads its reply a sentence at a time, without ever being stuck behind it."""

import queue
import threading
import time
from collections.abc import Generator
from contextlib import closing
from contextvars import copy_context
from pathlib import Path

from mindaid.agents.heads import WEIGHTS
from mindaid.agents.phrasebook import wording
from mindaid.agents.plan import Plan
from mindaid.edge.engine import Engine, EngineError, Message, Prompt, Voice
from mindaid.edge.prepare import model_path
from mindaid.infra.settings import Settings
from mindaid.infra.text import sentences

ADAPTERS = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": WEIGHTS / "voice.gguf",
    "HuggingFaceTB/SmolLM2-360M-Instruct": WEIGHTS / "voice-360m.gguf",
}
DEADLINE_S = 20.0
_POLL_S = 0.02


def adapter_for(settings: Settings) -> Path | None:
    """An adapter fits only the model that it was trained on, whether that is named by repository or by file."""
    by_file = {model_path(settings.model_copy(update={"model": model})).name: path for model, path in ADAPTERS.items()}
    return by_file.get(model_path(settings).name) if settings.voice == "trained" else None


def prefix(voice: Voice) -> Prompt:
    written = wording("voice")
    messages = [Message(role="system", content=written[voice])]
    for said, reply in [] if voice == "trained" else written["examples"]:
        messages += [Message(role="user", content=said), Message(role="assistant", content=reply)]
    return Prompt(messages=messages)


def prompt_for(plan: Plan, thread: list[Message], text: str, voice: Voice) -> Prompt:
    notes = [move.text for move in plan.moves if move.kind in ("inform", "advise")]
    content = f"{text}\n[Tone: {plan.tone}. {' '.join(notes)}]" if voice == "large" else text
    messages = [*prefix(voice).messages, *thread, Message(role="user", content=content)]
    return Prompt(messages=messages, max_tokens=160 if voice == "large" else 56)


def draft(engine: Engine, prompt: Prompt, hurry: threading.Event) -> Generator[str, None, None]:
    """Whole sentences. The model runs in its own thread, so a newer message or the deadline ends the wait at once."""
    pieces: queue.SimpleQueue[str | EngineError | None] = queue.SimpleQueue()
    unwanted = threading.Event()

    def generate() -> None:
        try:
            with closing(engine.stream(prompt)) as stream:
                for piece in stream:
                    pieces.put(piece)
                    # The reply ends at its question, and each further token would only delay the next turn.
                    if unwanted.is_set() or "?" in piece:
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
                yield from sentences(pending)
                return
            pending += piece
            # The added word shows whether the text so far ends a sentence, without waiting for the next token.
            *finished, _ = sentences(f"{pending} x") if pending[-2:-1].isalpha() else sentences(pending) or [""]
            for sentence in finished:
                yield sentence
                pending = pending.partition(sentence)[2]
    finally:
        unwanted.set()
