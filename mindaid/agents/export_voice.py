"""Chooses the weights, the adapter and the prompt that go into an export for MLC-LLM."""

from pathlib import Path

from mindaid.agents import drafting
from mindaid.edge import hub, mlc_export
from mindaid.edge.engine import EXPORTED_NAMES, Prompt
from mindaid.edge.model import model_kind
from mindaid.edge.prepare import names_a_file
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings


def export_voice(settings: Settings, weights: Path | None, template: str | None, target: Path) -> None:
    if weights:
        mlc_export.export(weights, None, "mindaid-custom", Prompt(messages=[]), template, target)
        return
    if model_kind(settings) != "local" or names_a_file(settings.model):
        raise MindaidError("MLC needs full weights. Set MINDAID_MODEL to a Hugging Face repository, or pass --weights.")
    adapter = drafting.adapter_for(settings)
    path, voice = adapter or (None, "small")
    name = EXPORTED_NAMES.get(voice, "mindaid-stock")
    mlc_export.export(hub.fetch_weights(settings.model), path, name, drafting.prefix(voice), template, target)
