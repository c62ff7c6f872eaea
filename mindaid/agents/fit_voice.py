"""Rebuilds the listening voice from the written conversations. Needs the `train` extra."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from mindaid.agents import drafting
from mindaid.edge.engine import Message
from mindaid.edge.prepare import prepare
from mindaid.edge.train_adapter import train_adapter
from mindaid.infra.datafiles import read_examples
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

# The folder of examples and the number of epochs. The smaller model learns better from fewer, plainer replies.
_RECIPES = {"HuggingFaceTB/SmolLM2-360M-Instruct": ("voice/brief", 2)}
_USUAL_RECIPE = ("voice", 1)


def voice_conversations(folder: Path) -> list[list[Message]]:
    conversations = [
        [
            *drafting.prefix("trained").messages,
            *(
                Message(
                    role="user" if line.text.startswith("> ") else "assistant", content=line.text.removeprefix("> ")
                )
                for line in lines
            ),
        ]
        for _, lines in groupby(read_examples(folder.glob("*.txt")), key=lambda example: example.header)
    ]
    if not conversations:
        raise MindaidError(f"There are no conversations in {folder}. Pass the checkout's training folder.")
    return conversations


def fit_voice(
    settings: Settings, folder: Path, output: Path | None, progress: Callable[[int, int, float], None]
) -> Path:
    """With no `output`, it replaces the model's shipped adapter."""
    output = output or drafting.ADAPTERS.get(settings.model)
    if output is None:
        raise MindaidError(f"mindaid ships no adapter for {settings.model}. Pass --output.")
    examples, epochs = _RECIPES.get(settings.model, _USUAL_RECIPE)
    conversations, base = voice_conversations(folder / examples), prepare(settings, lambda _: None)
    train_adapter(base, conversations, output, base.with_suffix(".checkpoint"), progress, epochs)
    return output
