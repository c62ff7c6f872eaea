"""Turns the model setting into a GGUF file on this machine, fetching and converting it once."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from mindaid.edge import hub
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

Progress = Callable[[str], None]


def names_a_file(model: str) -> bool:
    return model.lower().endswith(".gguf") or model.startswith(("/", "~", ".")) or Path(model).is_file()


def model_path(settings: Settings) -> Path:
    """Where the GGUF is, or will be once prepared."""
    if names_a_file(settings.model):
        return Path(settings.model).expanduser().resolve()
    revision = hub.REVISIONS.get(settings.model, "main")[:8]
    return settings.cache / "models" / f"{settings.model.replace('/', '--')}-{revision}.gguf"


def prepare(settings: Settings, progress: Progress) -> Path:
    path = model_path(settings)
    if path.is_file():
        return path
    if names_a_file(settings.model):
        raise MindaidError(f"There is no model file at {path}. Check MINDAID_MODEL.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.is_file():
            with whole(path) as unfinished:
                _build(settings.model, unfinished, progress)
    return path


@contextmanager
def whole(target: Path) -> Iterator[Path]:
    """Where to build a file or a folder. It gets its real name only when whole, so an interrupted run starts over."""
    unfinished = target.with_name(f".{target.name}.part")
    _remove(unfinished)
    try:
        yield unfinished
        unfinished.replace(target)
    finally:
        _remove(unfinished)


@contextmanager
def new_folder(target: Path) -> Iterator[Path]:
    if target.exists():
        raise MindaidError(f"{target} already exists. Move it, or name another folder.")
    with whole(target) as unfinished:
        unfinished.mkdir(parents=True)
        yield unfinished


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    path.unlink(missing_ok=True)


def _build(repository: str, target: Path, progress: Progress) -> None:
    from mindaid.edge import convert

    progress(f"Downloading {repository}, once only")
    files = hub.list_files(repository)
    if ready_made := [name for name in files if name.endswith(".gguf") and "-of-" not in name]:
        four_bit_first = min(ready_made, key=lambda name: ("q4_k_m" not in name.lower(), "q4" not in name.lower()))
        target.symlink_to(hub.fetch(repository, four_bit_first))
        return
    config = hub.fetch(repository, "config.json")
    convert.check_convertible(config, repository)
    if not any(name.startswith("model") and name.endswith(".safetensors") for name in files):
        raise MindaidError(f"{repository} has no safetensors or GGUF weights. Set MINDAID_MODEL to one that has.")
    hub.fetch_weights(repository)
    convert.convert(config.parent, target, lambda done: progress(f"Converting the model to 4 bits: {done:.0%}"))
