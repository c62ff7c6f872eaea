"""Keeps the vectors of the product's own wording on disk, so that no turn spends time encoding it."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import numpy as np

from mindaid.edge.encoder import Vectors, shared_encoder

# Without these, a first start would encode for most of a minute before it could give any advice.
SHIPPED = Path(__file__).parent / "vectors"


def cached_vectors(texts: list[str], folder: Path) -> Vectors:
    """Never pass what a person wrote: the cache is not encrypted. A file is named by its texts, so none goes stale."""
    encoder = shared_encoder()
    name = f"{hashlib.sha256(repr([encoder.digest, texts]).encode()).hexdigest()[:24]}.npy"
    for place in (SHIPPED, folder):
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(place / name), np.float32)
    halved = encoder.encode(texts).astype(np.float16)
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{os.getpid()}.part.npy"
    np.save(unfinished, halved)
    unfinished.replace(folder / name)
    return halved.astype(np.float32)
