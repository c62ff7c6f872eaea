"""The choices that a training run is made from."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, Field

from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.annotated import Example
from mindaid.tools.sdmh.essays import as_name
from mindaid.tools.sdmh.tagger import Head

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
_ENCODERS = {
    "bert": "google-bert/bert-base-uncased",
    "albert": "albert/albert-base-v2",
    "roberta": "FacebookAI/roberta-base",
}
GATE_WEIGHT = 0.8
LARGEST_LAMBDA = 0.5


class Recipe(BaseModel, frozen=True):
    encoder: str = DEFAULT_ENCODER
    head: Head = "mtcnn"
    epochs: int = Field(default=4, ge=1)
    # The weight of each head's loss. A label that is not here has the largest.
    lambdas: dict[str, float] = {}
    # None chooses it by the encoder's width.
    learning_rate: float | None = None
    seed: int = 0


class Source(NamedTuple):
    examples: Sequence[Example]
    # How much of it each epoch draws.
    share: float = 1.0
    # Its texts are short and stand alone, so they can be joined into longer ones.
    joinable: bool = False


def make_recipe(lambdas: Sequence[str], **chosen: str | float | None) -> Recipe:
    """From a command's options. Each lambda reads `label=0.2`, and an option that is None keeps its default."""
    weights = {}
    for given in lambdas:
        if not (parsed := re.fullmatch(r"(.+)=\s*(\d*\.?\d+)\s*", given)) or float(parsed[2]) > LARGEST_LAMBDA:
            raise MindaidError(f'--lambda "{given}" should be a label and a weight up to {LARGEST_LAMBDA}: pain=0.2.')
        weights[as_name(parsed[1])] = float(parsed[2])
    chosen["encoder"] = _ENCODERS.get(str(chosen.get("encoder")).lower(), chosen.get("encoder"))
    return Recipe.model_validate({"lambdas": weights, **{name: one for name, one in chosen.items() if one is not None}})
