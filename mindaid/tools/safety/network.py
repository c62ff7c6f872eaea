"""What the screen's two networks are shown and what they give back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

from mindaid.edge.batching import by_length
from mindaid.tools.safety.risk import RISKS, Answer, Cue, Question, RiskKind
from mindaid.tools.safety.spelling import normalise

# The outputs, in order. Each level means "this level or above".
LEVELS = RISKS[1:]
KINDS: tuple[RiskKind, ...] = get_args(RiskKind)
CUES: tuple[Cue, ...] = get_args(Cue)
ANSWERS: tuple[Answer, ...] = get_args(Answer)
SIGNS: tuple[str, ...] = (*LEVELS, *KINDS, *CUES)
SHARED_OUTPUTS = len(SIGNS) + len(ANSWERS)

# What a network is shown in front of an answer. Changing a word means training again.
QUESTIONS: dict[Question, str] = {
    "thoughts": "thinking of suicide?",
    "now": "thoughts right now?",
    "plan": "have a plan?",
    "means": "have the means?",
    "attempt": "ever tried before?",
    "hurt": "already taken anything?",
    "intent": "might you act on it?",
    "change": "worse than usual?",
    "danger": "in danger now?",
    "offer": "shall we try this?",
}

# In tokens. Neighbouring windows overlap enough to hold an ordinary sentence whole.
WINDOW = 80
STRIDE = 52
CONTEXT = 64
_BATCH_TOKENS = 512
_START, _SEPARATOR = 101, 102

Scores = NDArray[np.float32]


class Passage(NamedTuple):
    """One input to a network: the tokens to judge, after any earlier messages or question."""

    text: Sequence[int]
    lead: Sequence[int] = ()

    @property
    def size(self) -> int:
        return len(self.text) + 2 + (len(self.lead) + 1 if self.lead else 0)


def tokens(tokenizer: Tokenizer, text: str) -> list[int]:
    return list(tokenizer.encode(normalise(text), add_special_tokens=False).ids)


def pack(passages: Sequence[Passage]) -> dict[str, NDArray[np.int64]]:
    """Padded inputs. `judged` marks the text itself, the only part that the heads pool over."""
    ids, judged = np.zeros((2, len(passages), max(passage.size for passage in passages)), dtype=np.int64)
    for row, passage in enumerate(passages):
        lead = [*passage.lead, _SEPARATOR] if passage.lead else []
        ids[row, : passage.size] = [_START, *lead, *passage.text, _SEPARATOR]
        judged[row, 1 + len(lead) : passage.size] = 1
    return {"ids": ids, "judged": judged}


def windows(ids: Sequence[int]) -> list[Sequence[int]]:
    """The last window is full too, since a stub of a sentence is easy to misread."""
    last = max(len(ids) - WINDOW, 0)
    return [ids[start : start + WINDOW] for start in [*range(0, last, STRIDE), last]]


@dataclass(frozen=True)
class Network:
    session: InferenceSession
    # The names of its outputs after the shared ones.
    statements: Sequence[str] = ()

    def read(self, passages: Sequence[Passage]) -> Scores:
        """A row of log-odds for each."""
        logits = np.empty((len(passages), SHARED_OUTPUTS + len(self.statements)), dtype=np.float32)
        for group in by_length([passage.size for passage in passages], _BATCH_TOKENS):
            logits[group] = self.session.run(None, pack([passages[index] for index in group]))[0]
        return logits
