"""Opens the model of a baseline, a user or a judge."""

from mindaid.edge.engine import Adapter, Engine
from mindaid.edge.model import model_kind
from mindaid.edge.prepare import Progress, prepare
from mindaid.evals.plain_chat import CONTEXT_TOKENS
from mindaid.infra.settings import Settings


def open_engine(model: str, settings: Settings, progress: Progress, adapter: Adapter | None = None) -> Engine:
    """MINDAID_MODEL_URL is where the configured model is. Any other is found by its provider's own variables."""
    own = settings.model_copy(update={"model": model})
    if model_kind(own) == "remote":
        from mindaid.edge.remote import LitellmEngine

        return LitellmEngine(model, settings.model_url if model == settings.model else None)
    from mindaid.edge.llama import LlamaEngine

    return LlamaEngine(prepare(own, progress), settings.threads, model, CONTEXT_TOKENS, adapter)
