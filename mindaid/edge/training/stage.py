"""The settings of one stage of training."""

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt


class Stage(BaseModel, frozen=True, extra="forbid"):
    epochs: PositiveFloat
    learning_rate: PositiveFloat
    # None trains every weight.
    lora_rank: PositiveInt | None = None
    batch: PositiveInt = 8
    warm_up: float = Field(default=0.05, ge=0, lt=1)
    weight_decay: float = Field(default=0.01, ge=0)
    clip: PositiveFloat = 1.0
    max_tokens: PositiveInt = 1024
    max_steps: PositiveInt | None = None
    save_every: PositiveInt = 20
