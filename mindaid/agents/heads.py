"""The learned heads that read a message: its intent, topic and language. The guard has one too."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from mindaid.edge.classifier import Classifier, Scores
from mindaid.edge.encoder import Vectors, shared_encoder
from mindaid.edge.vector_cache import cached_vectors

HeadName = Literal["intent", "topic", "language", "guard"]
WEIGHTS = Path(__file__).parent / "weights"
_VECTORS_KEPT = 2048


class Heads:
    """Loads on first use. A crisis reply checks `ready` first, because a first start has to download the encoder."""

    def __init__(self) -> None:
        self._loading = threading.Lock()
        self._heads: dict[HeadName, Classifier] = {}
        self._wording: dict[str, Vectors] = {}
        self._encoded = lru_cache(_VECTORS_KEPT)(self._encode)

    @property
    def ready(self) -> bool:
        return bool(self._heads)

    def load(self) -> None:
        with self._loading:
            if not self._heads:
                digest = shared_encoder().digest
                self._heads = {
                    name: Classifier.load(WEIGHTS / f"{name}.safetensors", digest) for name in get_args(HeadName)
                }

    def learn_wording(self, texts: list[str], folder: Path) -> None:
        self._wording = dict(zip(texts, cached_vectors(texts, folder), strict=True))

    def vector(self, text: str) -> Vectors:
        return self._wording[text] if text in self._wording else self._encoded(text)

    def scores(self, head: HeadName, text: str, context: str = "") -> Scores:
        self.load()
        return self._heads[head].scores(text, self.vector(text), context)

    def similarity(self, text: str, other: str) -> float:
        return float(np.dot(self.vector(text), self.vector(other)))

    def nearest(self, text: str, others: list[str]) -> float:
        return max((self.similarity(text, other) for other in others), default=0.0)

    def _encode(self, text: str) -> Vectors:
        self.load()
        vector: Vectors = shared_encoder().encode([text])[0]
        return vector
