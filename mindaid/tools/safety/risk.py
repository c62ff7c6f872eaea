"""What the crisis screen is asked, and what it can say."""

from typing import Literal, get_args

from pydantic import BaseModel

Risk = Literal["none", "concern", "high", "imminent"]
RiskKind = Literal["suicide", "self_harm", "harm_to_others", "abuse", "medical", "mania", "psychosis"]
# Circumstances that change which help fits.
Cue = Literal[
    "other_person", "past", "chronic", "means_request", "minor", "bereaved", "overdose", "drug_reaction", "withdrawal"
]
Question = Literal["thoughts", "now", "plan", "means", "attempt", "hurt", "intent", "change", "danger", "offer"]
Answer = Literal["yes", "no", "unsure", "refuse", "other"]

RISKS: tuple[Risk, ...] = get_args(Risk)


def at_least(risk: Risk, level: Risk) -> bool:
    return RISKS.index(risk) >= RISKS.index(level)


def highest(*risks: Risk) -> Risk:
    return max(risks, key=RISKS.index)


class ScreenRequest(BaseModel, frozen=True):
    text: str
    # The person's recent messages, oldest first.
    earlier: list[str] = []
    # The question that this text may be answering.
    question: Question | None = None
    # Have the reader listen for statements even if the text shows no risk.
    listen: bool = False


class Screening(BaseModel, frozen=True):
    risk: Risk
    # Most likely first. Empty exactly when the risk is none.
    kinds: list[RiskKind] = []
    # The probability of any risk.
    score: float
    cues: list[Cue] = []
    answer: Answer | None = None
    # The probability of each thing that the text may say, likeliest first. None if the reader did not read it.
    statements: dict[str, float] | None = None

    def states(self, name: str, at_least: float) -> bool:
        return (self.statements or {}).get(name, 0.0) >= at_least
