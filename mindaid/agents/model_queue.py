"""Bounds the queue at a model, so that whoever finds it full is answered at once from written text."""

import threading
from collections.abc import Generator

from mindaid.agents import drafting
from mindaid.edge.engine import Engine, EngineError, Prompt
from mindaid.edge.model import Model
from mindaid.edge.prepare import Progress
from mindaid.infra.settings import Settings

BUSY = "the model is busy"


class QueuedEngine:
    def __init__(self, engine: Engine, places: int) -> None:
        """`places` counts the reply being written, as well as those that wait."""
        self.name, self.voice = engine.name, engine.voice
        self._engine, self._places = engine, threading.Semaphore(places)

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        if not self._places.acquire(blocking=False):
            raise EngineError(BUSY)
        try:
            yield from self._engine.stream(prompt)
        finally:
            self._places.release()

    def warm(self, prompt: Prompt) -> None:
        self._engine.warm(prompt)


def load_model(model: Model, settings: Settings, progress: Progress = lambda _: None) -> None:
    """With mindaid's voice, and behind its queue if the settings bound one."""
    model.load(drafting.prefix, progress, drafting.adapter_for(settings))
    if model.engine and settings.model_queue:
        model.engine = QueuedEngine(model.engine, settings.model_queue)
