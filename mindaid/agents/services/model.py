"""A model that `mindaid service model` runs. Unlike a litellm model, it keeps its adapter and its voice."""

import threading
import time
from collections.abc import Callable, Generator

from pydantic import BaseModel, ValidationError

from mindaid.edge.engine import Adapter, EngineError, Prompt, Voice
from mindaid.edge.model import Model, ModelStatus
from mindaid.edge.prepare import Progress
from mindaid.infra import endpoint
from mindaid.infra.endpoint import Endpoint
from mindaid.infra.errors import Unavailable
from mindaid.infra.settings import Settings

DEADLINE_S = 15.0


class ServedModel(BaseModel, frozen=True):
    status: ModelStatus
    # None until it is ready, and if there is no model.
    voice: Voice | None = None


class Piece(BaseModel, frozen=True):
    """One line of the stream. The last has `done` or `error`."""

    text: str = ""
    done: bool = False
    error: str = ""


def open_model(settings: Settings) -> Model:
    url = (settings.services or {}).get("model")
    if url is None or settings.model.lower() == "none":
        return Model(settings)
    return _ServiceModel(settings, Endpoint("model", url, settings.service_token))


class _ServiceEngine:
    def __init__(self, service: Endpoint, name: str, voice: Voice) -> None:
        self._service, self.name, self.voice = service, name, voice

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        unread = ""
        try:
            for text in self._service.stream("/model", prompt.model_dump_json().encode(), DEADLINE_S):
                *whole, unread = (unread + text).split("\n")
                for piece in map(Piece.model_validate_json, whole):
                    if piece.error:
                        raise EngineError(piece.error)
                    if piece.done:
                        return
                    yield piece.text
        except Unavailable as error:
            raise EngineError(f"the model service did not answer ({error})") from None
        except ValidationError:
            raise EngineError("the model service's answer was not understood") from None
        raise EngineError("the model service stopped in mid-reply")

    def warm(self, prompt: Prompt) -> None:
        """The service has done so."""


class _ServiceModel(Model):
    def __init__(self, settings: Settings, service: Endpoint) -> None:
        super().__init__(settings)
        self._service = service

    def load(
        self,
        prefix: Callable[[Voice], Prompt] | None = None,
        progress: Progress = lambda _: None,
        adapter: Adapter | None = None,
    ) -> None:
        """The service may well start later than the app, so it is asked until it is ready."""

        def keep_asking() -> None:
            while self.status.state != "ready":
                time.sleep(endpoint.REST_S)
                self._ask()

        self._ask()
        threading.Thread(target=keep_asking, name="model service", daemon=True).start()

    def _ask(self) -> None:
        try:
            served = ServedModel.model_validate_json(self._service.call("/model/status", b""))
        except (Unavailable, ValidationError):
            detail = "The model service does not answer. Check it, MINDAID_SERVICES and MINDAID_SERVICE_TOKEN."
            self.status = self.status.model_copy(update={"state": "failed", "detail": detail})
            return
        if served.voice:
            self.engine = _ServiceEngine(self._service, served.status.name, served.voice)
        self.status = served.status
