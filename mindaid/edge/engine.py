"""The interface that every language model is used through."""

from collections.abc import Generator
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel

# Advising and trained: it has one of mindaid's adapters, and the second only listens. Small: it needs examples.
# Large: it can follow instructions and notes.
Voice = Literal["advising", "trained", "small", "large"]
# In the name of weights that were exported with an adapter merged in.
EXPORTED_NAMES: dict[Voice, str] = {"advising": "mindaid-adviser", "trained": "mindaid-voice"}


class Adapter(NamedTuple):
    path: Path
    voice: Voice


class Message(BaseModel, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(BaseModel, frozen=True):
    messages: list[Message]
    # One character from each string, separated by commas. An engine that cannot enforce this relies on the messages.
    pattern: list[str] | None = None
    max_tokens: int = 60
    temperature: float = 0.0
    seed: int = 0


class EngineError(Exception):
    """The model gave no text this time: it is busy, unreachable or broken. The message holds no content."""


class Engine(Protocol):
    name: str
    voice: Voice

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        """Yield the reply piece by piece. Closing the generator stops the model."""

    def warm(self, prompt: Prompt) -> None:
        """Read a prompt ahead of time, so that one with the same beginning starts sooner."""
