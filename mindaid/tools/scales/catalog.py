"""Finds scales by name: the shipped ones, and a person's or a study's own."""

import re
from functools import cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from mindaid.infra.datafiles import read_yaml
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import load_settings
from mindaid.tools.scales.scale import Scale

_DEFINITIONS = Path(__file__).parent / "definitions"


def squeezed(name: str) -> str:
    """PHQ-9, phq_9 and "PHQ 9" are one name."""
    return re.sub(r"[\W_]+", "", name.lower())


@cache
def shipped() -> dict[str, Scale]:
    scales = [Scale.model_validate(read_yaml(file)) for file in sorted(_DEFINITIONS.glob("*.yaml"))]
    return {scale.id: scale for scale in scales}


def own_folder() -> Path:
    return load_settings().home / "scales"


def catalog(folder: Path | None = None) -> dict[str, Scale]:
    """The shipped scales, with the files in `folder` added or laid over them."""
    own = [read_scale(file) for file in sorted(folder.glob("*.yaml"))] if folder else []
    return shipped() | {scale.id: scale for scale in own}


def find_scale(name: str, folder: Path | None = None) -> Scale:
    """By id, name or alias, or from the path of a scale file."""
    if name.endswith((".yaml", ".yml")):
        return read_scale(Path(name))
    scales, wanted = catalog(folder), squeezed(name)
    exact = [scale for scale in scales.values() if wanted in (squeezed(scale.id), squeezed(scale.name))]
    for scale in [*exact, *(scale for scale in scales.values() if wanted in map(squeezed, scale.aliases))]:
        return scale
    raise MindaidError(f'There is no scale "{name}". Use one of {", ".join(scales)}, or the path of a .yaml file.')


def read_scale(path: Path) -> Scale:
    """A file with a shipped scale's id needs only the fields that it adds, such as the wording."""
    try:
        fields = read_yaml(path)
    except yaml.YAMLError as error:
        raise MindaidError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(fields, dict):
        raise MindaidError(f"{path.name} must hold a scale's fields. docs/questionnaires.md has an example.")
    base = shipped().get(str(fields.get("id")))
    try:
        return Scale.model_validate((base.model_dump() if base else {}) | fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"])
        reason = first["msg"].removeprefix("Value error, ")
        raise MindaidError(f"{path.name}: {place}{reason}. docs/questionnaires.md lists the fields.") from None
