"""The interface that every language model is used through."""

from collections.abc import Generator
from typing import Literal, Protocol

from pydantic import BaseModel

# Trained: it has mindaid's adapter. Small: it needs examples. Large: it can be trusted with more of the reply.
Voice = Literal["trained", "small", "large"]
# In the name of weights that were exported with the adapter merged in.
TRAINED_NAME = "mindaid-voice"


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
