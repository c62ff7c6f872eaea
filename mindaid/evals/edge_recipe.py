"""Everything that decides what `mindaid edge train` makes."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field, PositiveInt, ValidationError

from mindaid.edge.training.stage import Stage
from mindaid.evals.edge_format import REFINED, Format
from mindaid.infra.datafiles import read_yaml
from mindaid.infra.errors import MindaidError

PRESETS: dict[str, dict[str, Any]] = {
    "small": {
        "base": "HuggingFaceTB/SmolLM2-360M-Instruct",
        "pretraining": {"epochs": 1, "learning_rate": 2e-4, "lora_rank": 16},
        "fine_tuning": {"epochs": 2, "learning_rate": 3e-4, "lora_rank": 16},
    },
    # MindGuard's rates and epochs. The rest of its settings are every stage's defaults.
    "7b": {
        "people": 2000,
        "pretraining": {"epochs": 1, "learning_rate": 5e-5, "batch": 32, "save_every": 200},
        "fine_tuning": {"epochs": 2, "learning_rate": 5e-6, "batch": 32, "save_every": 200},
    },
}


class Recipe(BaseModel, frozen=True, extra="forbid"):
    base: str
    teacher: str
    # None is the library's own articles.
    domain: Path | None = None
    general: Path
    general_share: float = Field(default=2, ge=0)
    # None is this many made-up people.
    cases: Path | None = None
    people: int = Field(default=100, ge=2)
    format: Format = REFINED
    answer_tokens: PositiveInt = 400
    mmlu: Path | None = None
    pretraining: Stage
    fine_tuning: Stage


def build_recipe(preset: str, file: Path | None, **options: str | Path | None) -> Recipe:
    """The preset, then the file's changes to it, then the options that were given."""
    if preset not in PRESETS:
        raise MindaidError(f'There is no preset "{preset}". Choose from {", ".join(PRESETS)}.')
    try:
        changes = dict(read_yaml(file) or {}) if file else {}
    except (yaml.YAMLError, ValueError, TypeError):
        raise MindaidError(f"{file} is not YAML with a name on each line. See docs/training.md.") from None
    fields = dict(PRESETS[preset])
    for name, value in (changes | {name: value for name, value in options.items() if value}).items():
        within = isinstance(value, dict) and isinstance(fields.get(name), dict)
        fields[name] = fields[name] | value if within else value
    try:
        return Recipe.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            raise MindaidError(f"Training needs --{name}. See `mindaid edge train --help`.") from None
        raise MindaidError(f"The recipe's {name}: {first['msg']}. See docs/training.md.") from None
