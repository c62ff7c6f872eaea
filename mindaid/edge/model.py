"""The configured language model, loaded in the background so that nothing else waits for it."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from mindaid.edge import hub
from mindaid.edge.engine import Adapter, Engine, EngineError, Prompt, Voice
from mindaid.edge.prepare import Progress, model_path, names_a_file, prepare
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

Kind = Literal["none", "local", "remote"]


class ModelStatus(BaseModel, frozen=True):
    name: str
    kind: Kind
    state: Literal["loading", "ready", "failed"]
    detail: str = ""

    @property
    def remote_notice(self) -> str:
        if self.kind != "remote":
            return ""
        return f"You chose a model outside mindaid, {self.name}. Your recent messages are sent to whoever runs it."


def model_kind(settings: Settings) -> Kind:
    if settings.model.lower() == "none":
        return "none"
    if settings.model in hub.REVISIONS or names_a_file(settings.model) or model_path(settings).is_file():
        return "local"
    from mindaid.edge.remote import is_provider  # Three seconds, so only once the quick answers have failed.

    owner, slash, _ = settings.model.partition("/")
    return "remote" if not slash or is_provider(owner) else "local"


class Model:
    """`engine` is None until the model is ready, and stays None if there is none or it failed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.engine: Engine | None = None
        kind = model_kind(settings)
        self.status = ModelStatus(name=settings.model, kind=kind, state="ready" if kind == "none" else "loading")

    def load(
        self,
        prefix: Callable[[Voice], Prompt] | None = None,
        progress: Progress = lambda _: None,
        adapter: Adapter | None = None,
    ) -> None:
        """Prepare and load the model, and have it read the beginning that all its prompts share."""

        def report(detail: str) -> None:
            self.status = self.status.model_copy(update={"detail": detail})
            progress(detail)

        if self.status.kind == "none":
            return
        try:
            engine = self._open(report, adapter)
            if prefix:
                engine.warm(prefix(engine.voice))
        except (MindaidError, EngineError, OSError) as error:
            self.status = self.status.model_copy(update={"state": "failed", "detail": str(error)})
        else:
            self.engine = engine
            self.status = self.status.model_copy(update={"state": "ready", "detail": ""})

    def _open(self, report: Progress, adapter: Adapter | None) -> Engine:
        if self.status.kind == "remote":
            from mindaid.edge.remote import LitellmEngine

            return LitellmEngine(self._settings.model, self._settings.model_url)
        from mindaid.edge.llama import LlamaEngine

        path = prepare(self._settings, report)
        report("Loading the model")
        return LlamaEngine(path, self._settings.threads, self._settings.model, adapter=adapter)
