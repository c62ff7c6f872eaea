"""Plays a run's conversations on a Ray cluster. Logs, scoring and the judge stay in this process."""

import logging
import queue
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

from mindaid.edge.engine import EngineError
from mindaid.evals.simulation import assistants
from mindaid.evals.simulation.engines import open_engine
from mindaid.evals.simulation.persona import Persona
from mindaid.evals.simulation.playing import Converse, converse
from mindaid.evals.simulation.runs import Design, Subject
from mindaid.evals.simulation.transcript import Transcript
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings, load_settings


class _Player:
    """One worker, with an assistant and models of its own."""

    def open(self, subject: Subject, design: Design, chosen: dict[str, object]) -> None:
        # Folders are the node's own. What changes a reply is the run's.
        settings = load_settings().model_copy(update={**chosen, "threads": 1})
        self._design, self._opened = design, ExitStack()
        self._user = open_engine(design.user, settings, lambda _: None) if design.user else None
        self._meet = self._opened.enter_context(assistants.opened(subject, settings, lambda _: None))

    def converse(self, persona: Persona, seed: int) -> Transcript:
        return converse(self._meet, self._user, self._design.free_turns, persona, seed)

    def close(self) -> None:
        self._opened.close()


@contextmanager
def players(address: str, count: int, subject: Subject, design: Design, settings: Settings) -> Iterator[Converse]:
    """What this yields can be called from `count` threads at once."""
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError, RayError) as error:
        raise MindaidError(f"Ray at {address} did not let us in ({type(error).__name__}). Check --ray") from None
    try:
        if (free := int(ray.available_resources().get("CPU", 0))) < count:
            raise MindaidError(f"The cluster has {free} free CPUs, and each worker needs one. Lower --workers")
        player: Any = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(_Player)
        workers = [player.remote() for _ in range(count)]
        chosen = settings.model_dump(include={"model", "model_url", "voice", "tools_off"})
        _result([worker.open.remote(subject, design, chosen) for worker in workers])
        idle: queue.SimpleQueue[Any] = queue.SimpleQueue()
        for worker in workers:
            idle.put(worker)

        def on_a_worker(persona: Persona, seed: int) -> Transcript:
            worker = idle.get()
            try:
                transcript: Transcript = _result(worker.converse.remote(persona, seed))
                return transcript
            finally:
                idle.put(worker)

        yield on_a_worker
        ray.wait([worker.close.remote() for worker in workers], num_returns=count, timeout=10)
    finally:
        ray.shutdown()


def _result(pending: Any) -> Any:
    try:
        return ray.get(pending)
    except RayError as error:
        cause = error.cause if isinstance(error, RayTaskError) else error
        known = isinstance(cause, MindaidError | EngineError)
        raise MindaidError(str(cause) if known else f"A Ray worker failed ({type(cause).__name__})") from None
