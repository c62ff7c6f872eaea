"""Rebuilds a voice's adapter from the written conversations. Needs the `train` extra."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from mindaid.agents import drafting
from mindaid.edge.engine import Message, Voice
from mindaid.edge.prepare import prepare
from mindaid.edge.train_adapter import Recipe, train_adapter
from mindaid.infra.datafiles import read_examples
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.text import sentences

# At full strength, the advising adapter keeps the examples' form and loses some of the model's common sense.
_RECIPES: dict[Voice, Recipe] = {"advising": Recipe(5e-4, strength=0.5), "trained": Recipe(9e-4)}


def voice_conversations(folder: Path, voice: Voice) -> list[list[Message]]:
    conversations = []
    for _, examples in groupby(read_examples(folder.glob("*.txt")), key=lambda example: example.header):
        lines, messages = [example.text for example in examples], drafting.prefix(voice).messages
        for said, answered in zip(lines[::2], lines[1::2], strict=True):
            job, _, reply = answered.removeprefix("[").partition("] ")
            messages += _exchange(said.removeprefix("> "), job, reply, voice)
        conversations.append(messages)
    if not conversations:
        raise MindaidError(f"There are no conversations in {folder}. Pass the checkout's training folder.")
    return conversations


def _exchange(said: str, job: str, reply: str, voice: Voice) -> list[Message]:
    if voice in drafting.FULL_VOICES:
        said = drafting.with_job(said, job)
    else:
        reflection, *_, question = sentences(reply)
        reply = f"{reflection} {question}"
    return [Message(role="user", content=said), Message(role="assistant", content=reply)]


def fit_voice(
    settings: Settings, folder: Path, output: Path | None, progress: Callable[[int, int, float], None]
) -> Path:
    """With no `output`, it replaces the model's shipped adapter."""
    shipped = drafting.ADAPTERS.get(settings.model)
    output, voice = output or (shipped.path if shipped else None), shipped.voice if shipped else "trained"
    if output is None:
        raise MindaidError(f"mindaid ships no adapter for {settings.model}. Pass --output.")
    conversations, base = voice_conversations(folder / "voice", voice), prepare(settings, lambda _: None)
    train_adapter(base, conversations, output, base.with_suffix(".checkpoint"), progress, _RECIPES[voice])
    return output
