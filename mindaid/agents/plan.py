"""What a reply should do, as data. The writer turns it into words."""

from typing import Literal

from pydantic import BaseModel

from mindaid.knowledge import Passage
from mindaid.tools.safety.risk import Risk

Route = Literal["support", "crisis", "behavior", "knowledge", "scale", "simulate", "treatment", "sdmh", "checkin"]
MoveKind = Literal[
    "disclose",
    "reflect",
    "acknowledge",
    "decline",
    "inform",
    "advise",
    "refer",
    "figure",
    "quote",
    "guide",
    "offer",
    "ask",
]
Tone = Literal["warm", "even", "glad"]


class Move(BaseModel, frozen=True):
    kind: MoveKind
    # Written words, which make the move when no model does. Empty where the move can be left out.
    text: str
    by_model: bool = False


class Plan(BaseModel):
    route: Route = "support"
    moves: list[Move]
    tone: Tone = "warm"
    passages: list[Passage] = []
    # Answers that the page offers as buttons.
    choices: list[str] = []
    # Set when the conversation, and not only this message, decides the level.
    risk: Risk | None = None


def add_before_the_question(moves: list[Move], *added: Move) -> None:
    """A closing question stays the last thing read."""
    place = len(moves) - bool(moves and moves[-1].kind in ("ask", "offer", "guide"))
    moves[place:place] = added
