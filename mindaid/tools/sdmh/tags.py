"""What the tagger is asked, and what it answers."""

from typing import Literal

from pydantic import BaseModel

SUICIDE = "suicide_outcome"
# The paper leaves shorter essays out of training. In the chat, shorter messages are not tagged.
SHORTEST_ESSAY = 50


class Tag(BaseModel, frozen=True):
    label: str
    # The calibrated chance that the label applies to the text.
    score: float
    # The sentence that supports it best, exactly as it was written.
    evidence: str


class TagRequest(BaseModel, frozen=True):
    text: str


class Tagging(BaseModel, frozen=True):
    # Likeliest first.
    tags: list[Tag]
    origin: Literal["predicted"] = "predicted"
