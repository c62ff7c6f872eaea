"""Turns a folder of Hugging Face weights into the 4-bit GGUF that mindaid runs."""

import subprocess
import sys
from pathlib import Path

from mindaid.edge import convert
from mindaid.edge.prepare import whole
from mindaid.infra.errors import MindaidError


def check_quantisable(config: Path, converter: Path | None) -> None:
    """Called before training, so that hours of it do not end in this error."""
    if converter is None and not convert.is_convertible(config):
        raise MindaidError("mindaid converts only SmolLM2. Pass llama.cpp's convert_hf_to_gguf.py as --converter.")
    if converter and not converter.is_file():
        raise MindaidError(f"There is no file at {converter}. Check --converter.")


def quantise(weights: Path, target: Path, converter: Path | None) -> None:
    with whole(target) as unfinished:
        if converter is None:
            convert.convert(weights, unfinished, lambda _: None)
            return
        from mindaid.edge.llama import quantise_file

        full = target.with_suffix(".f16")
        command = [sys.executable, str(converter), str(weights), "--outtype", "f16", "--outfile", str(full)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise MindaidError(f"{converter.name} failed ({cause}). Install its requirements, then run this again.")
        quantise_file(full, unfinished)
        full.unlink()
