"""The models that a clinic has trained. They come from patients' data, so they lie in the data folder."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from pydantic import ValidationError
from safetensors import SafetensorError

from mindaid.infra.errors import MindaidError
from mindaid.tools.treatment.scores import ScaleId, ScoreModel, trial_model
from mindaid.tools.treatment.sensing import SensingModel

_DAMAGED = "{} is damaged. Train it again, or run `mindaid treatment reset`."


@dataclass(frozen=True)
class Installed:
    home: Path

    def scores(self, scale: ScaleId) -> ScoreModel | None:
        """For the HAM-D this is always the trial's. No public trial has the PHQ-9."""
        if scale == "hamd17":
            return trial_model()
        path = self._path(scale, False, "json")
        try:
            return ScoreModel.model_validate_json(path.read_bytes()) if path.exists() else None
        except ValidationError:
            raise MindaidError(_DAMAGED.format(path)) from None

    def sensing(self, scale: ScaleId, simulated: bool) -> SensingModel | None:
        path = self._path(scale, simulated, "safetensors")
        try:
            model = SensingModel.load(path) if path.exists() else None
        except (SafetensorError, ValidationError, KeyError):
            raise MindaidError(_DAMAGED.format(path)) from None
        # What the file says of itself decides, so that renaming it changes nothing.
        population = model and model.card.scores.population
        return model if population and (population.scale, population.simulated) == (scale, simulated) else None

    def keep_scores(self, model: ScoreModel) -> Path:
        path = self._path(model.population.scale, model.population.simulated, "json")
        return _write(path, model.model_dump_json().encode())

    def keep_sensing(self, model: SensingModel) -> Path:
        population = model.card.scores.population
        return _write(self._path(population.scale, population.simulated, "safetensors"), model.to_bytes())

    def remove_all(self) -> list[Path]:
        paths = [path for scale in get_args(ScaleId) for path in (self.home / "treatment").glob(f"{scale}.*")]
        for path in paths:
            path.unlink()
        return paths

    def _path(self, scale: ScaleId, simulated: bool, ending: str) -> Path:
        return self.home / "treatment" / f"{scale}{'.simulated' * simulated}.{ending}"


def _write(path: Path, content: bytes) -> Path:
    """Whole or not at all, since a running server may be reading the last one."""
    for folder in (path.parent.parent, path.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    return Path(draft.name).replace(path)
