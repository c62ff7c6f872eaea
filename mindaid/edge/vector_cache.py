"""Keeps the vectors of the product's own wording on disk, so that no turn spends time encoding it."""

import hashlib
import os
from pathlib import Path

import numpy as np

from mindaid.edge.encoder import Vectors, shared_encoder


def cached_vectors(texts: list[str], folder: Path) -> Vectors:
    """Never pass what a person wrote: the cache is not encrypted."""
    encoder = shared_encoder()
    file = folder / f"{hashlib.sha256(repr([encoder.digest, texts]).encode()).hexdigest()[:24]}.npy"
    try:
        vectors: Vectors = np.load(file)
    except (OSError, ValueError, EOFError):
        vectors = encoder.encode(texts)
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_name(f"{os.getpid()}.part.npy")
        np.save(unfinished, vectors)
        unfinished.replace(file)
    return vectors
