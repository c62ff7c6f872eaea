"""Collects the wheels of a bundle, with llama.cpp compiled for a class of processor and not for this one."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from mindaid.infra.errors import MindaidError

_ENGINE = "llama-cpp-python"
_LEAN = Path(__file__).with_name("lean.cmake")
# OpenMP's library comes with a compiler, so the other machine may not have it.
_PORTABLE = "-DGGML_NATIVE=OFF -DGGML_OPENMP=OFF -DLLAVA_BUILD=OFF"
_X86_OPTIONS = ("SSE42", "AVX", "AVX2", "BMI2", "FMA", "F16C")


class CpuClass(NamedTuple):
    machine: str
    cmake: str
    # As /proc/cpuinfo names them.
    flags: tuple[str, ...]


def _x86(*options: str) -> str:
    return " ".join(f"-DGGML_{name}={'ON' if name in options else 'OFF'}" for name in _X86_OPTIONS)


CPU_CLASSES = {
    "x86-64-v3": CpuClass("x86_64", _x86(*_X86_OPTIONS), ("sse4_2", "avx", "avx2", "bmi2", "fma", "f16c")),
    "x86-64-v2": CpuClass("x86_64", _x86("SSE42"), ("sse4_2",)),
    "armv8-a": CpuClass("aarch64", "-DGGML_CPU_ARM_ARCH=armv8-a", ("asimd",)),
}


def engine_wheel(cpu: CpuClass, constraints: Path, cache: Path, threads: int) -> Path:
    """Compiled once for each version and class. pip's own cache could hand back a build for this processor."""
    pin = next((line for line in constraints.read_text("utf-8").splitlines() if line.startswith(_ENGINE)), _ENGINE)
    options = f"{_PORTABLE} {cpu.cmake}"
    folder = cache / "wheels" / hashlib.sha256(f"{pin} {options} {platform.libc_ver()}".encode()).hexdigest()[:16]
    if not any(folder.glob("*.whl")):
        build = {
            "CMAKE_ARGS": options,
            "SKBUILD_CMAKE_DEFINE": f"CMAKE_PROJECT_INCLUDE={_LEAN}",
            "CMAKE_BUILD_PARALLEL_LEVEL": str(threads),
        }
        _pip("wheel", "--no-deps", "--no-cache-dir", "--no-binary", _ENGINE, "-w", folder, pin, environment=build)
    return next(folder.glob("*.whl"))


def collect_wheels(checkout: Path, engine: Path, folder: Path) -> None:
    """The app and everything that it needs, at the pinned versions."""
    folder.mkdir(parents=True, exist_ok=True)
    portable = shutil.copy(engine, folder)
    _pip("wheel", "--constraint", checkout / "constraints.txt", "-w", folder, portable, checkout, "pip")


def _pip(*arguments: str | Path, environment: dict[str, str] | None = None) -> None:
    command = [sys.executable, "-m", "pip", *map(str, arguments)]
    done = subprocess.run(command, env={**os.environ, **(environment or {})}, capture_output=True, text=True)
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
        raise MindaidError(f"pip failed ({cause}). Making a bundle needs pip, the network and a C++ compiler.")
