"""The model's two routes."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import closing, suppress

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from mindaid.agents.model_queue import load_model
from mindaid.agents.services import Piece, ServedModel
from mindaid.edge.engine import EngineError, Prompt
from mindaid.edge.model import Model
from mindaid.infra import telemetry
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.ui.web.failures import explain

_LINES = "application/x-ndjson"


class ModelService:
    def __init__(self, settings: Settings, exporter: telemetry.Exporter) -> None:
        self._settings, self._exporter, self._model = settings, exporter, Model(settings)
        self.router = APIRouter(prefix="/model")
        self.router.post("/status")(self.model_status)
        self.router.post("", responses={200: {"model": Piece, "description": "One of these a line."}})(self.model)

    def prepare(self) -> None:
        load_model(self._model, self._settings)
        if self._model.status.state == "failed":
            raise MindaidError(self._model.status.detail)

    async def model_status(self) -> ServedModel:
        return ServedModel(status=self._model.status, voice=self._model.engine.voice if self._model.engine else None)

    async def model(self, request: Request, prompt: Prompt) -> StreamingResponse:
        return StreamingResponse(self._lines(prompt, request.headers), media_type=_LINES)

    async def _lines(self, prompt: Prompt, headers: Mapping[str, str]) -> AsyncIterator[str]:
        """The model has a thread of its own, which lets go of it as soon as the caller hangs up."""
        loop, unwanted = asyncio.get_running_loop(), threading.Event()
        pieces: asyncio.Queue[Piece] = asyncio.Queue()

        def emit(piece: Piece) -> bool:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(pieces.put_nowait, piece)
            return not unwanted.is_set()

        threading.Thread(target=self._generate, args=(prompt, headers, emit), name="model").start()
        try:
            while True:
                piece = await pieces.get()
                yield f"{piece.model_dump_json(exclude_defaults=True)}\n"
                if piece.done or piece.error:
                    return
        finally:
            unwanted.set()

    def _generate(self, prompt: Prompt, headers: Mapping[str, str], emit: Callable[[Piece], bool]) -> None:
        try:
            with self._exporter.continuing("service.model", headers):
                if (engine := self._model.engine) is None:
                    raise EngineError("the service has no model loaded")
                with closing(engine.stream(prompt)) as stream:
                    all(emit(Piece(text=text)) for text in stream)
        except Exception as error:
            emit(Piece(error=str(error) if isinstance(error, EngineError) else explain(error)))
        else:
            emit(Piece(done=True))
