"""Puts a bundle together. Nothing of the person's goes in: not their data, their keys or the documents they added."""

import json
import platform
import shutil
import sys
from pathlib import Path

from mindaid.edge import encoder, hub
from mindaid.edge.bundle import wheels
from mindaid.edge.model import model_kind
from mindaid.edge.prepare import Progress, names_a_file, new_folder, prepare
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings


def make_bundle(
    settings: Settings, checkout: Path, cpu_name: str | None, target: Path, progress: Progress, reader: Path
) -> str:
    """`reader` is the crisis screen's file in the cache. Returns the class of processor that the bundle is for."""
    cpu_name, cpu = _cpu_class(cpu_name)
    if not all((checkout / name).is_file() for name in ("pyproject.toml", "constraints.txt", "mindaid/__init__.py")):
        raise MindaidError(f"{checkout} is not mindaid's checkout. Run this there, or pass --checkout.")
    if model_kind(settings) == "remote":
        raise MindaidError(f"{settings.model} needs a network. Set MINDAID_MODEL to an on-device model, or none.")
    with new_folder(target) as folder:
        model = _add_model(settings, folder, progress)
        _add_encoder(folder)
        _add_library(settings, folder)
        _copy(reader, folder / "cache" / reader.relative_to(settings.cache))
        progress(f"Compiling llama.cpp for {cpu_name}, once only")
        engine = wheels.engine_wheel(cpu, checkout / "constraints.txt", settings.cache, settings.threads)
        progress("Collecting the wheels")
        wheels.collect_wheels(checkout.resolve(), engine, folder / "wheels")
        needs = {
            "cpu": cpu_name,
            "machine": cpu.machine,
            "flags": cpu.flags,
            "python": sys.version_info[:2],
            "glibc": [int(part) for part in platform.libc_ver()[1].split(".")[:2]],
        }
        (folder / "bundle.json").write_text(json.dumps({"model": model, "needs": needs}) + "\n", encoding="utf-8")
        shutil.copyfile(Path(__file__).with_name("launcher.py"), folder / "start.py")
    return cpu_name


def _cpu_class(name: str | None) -> tuple[str, wheels.CpuClass]:
    here = {known: cpu for known, cpu in wheels.CPU_CLASSES.items() if cpu.machine == platform.machine()}
    if platform.libc_ver()[0] != "glibc" or not here:
        raise MindaidError("Bundles are made on Linux with glibc, on x86-64 or 64-bit ARM, for the same system.")
    name = name or next(iter(here))
    if name not in here:
        raise MindaidError(f'This computer cannot build for "{name}". Choose --cpu from {", ".join(here)}.')
    return name, here[name]


def _add_model(settings: Settings, folder: Path, progress: Progress) -> str:
    """Returns the bundle's MINDAID_MODEL."""
    if model_kind(settings) == "none":
        return "none"
    source = prepare(settings, progress)
    inside = Path("cache", "models", source.name).with_suffix(".gguf")
    _copy(source, folder / inside)
    return str(inside) if names_a_file(settings.model) else settings.model


def _add_encoder(folder: Path) -> None:
    snapshot = Path(f"models--{encoder.REPOSITORY.replace('/', '--')}", "snapshots", hub.REVISIONS[encoder.REPOSITORY])
    for name in (encoder.NETWORK, "tokenizer.json"):
        _copy(hub.fetch(encoder.REPOSITORY, name), folder / "hub" / snapshot / name)


def _add_library(settings: Settings, folder: Path) -> None:
    """The articles are in the app's wheel. Their index and the wording's vectors only save the first start time."""
    indexes = (path for path in (settings.cache / "library" / "articles").glob("*") if path.is_dir())
    if latest := max(indexes, key=lambda path: path.stat().st_mtime, default=None):
        shutil.copytree(latest, folder / "cache" / latest.relative_to(settings.cache))
    for vectors in (settings.cache / "wording").rglob("*.npy"):
        _copy(vectors, folder / "cache" / vectors.relative_to(settings.cache))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
