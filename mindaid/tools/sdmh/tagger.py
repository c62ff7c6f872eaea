"""Runs a trained tagger on ONNX Runtime. See docs/tagger.md."""

import math
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer

from mindaid.edge.batching import by_length
from mindaid.edge.onnx import open_session
from mindaid.infra.errors import MindaidError
from mindaid.infra.tool import Tool
from mindaid.tools.sdmh.tags import Tag, Tagging, TagRequest
from mindaid.tools.sdmh.windows import Packer, spans, windows

WEIGHTS = Path(__file__).parent / "weights"
NETWORK, TOKENIZER, CARD = "tagger.onnx", "tokenizer.json", "tagger.json"
THRESHOLD = 0.5
# Every window is one more chance of a false tag, so the log-odds fall by this times the log of their number.
_LENGTH_PENALTY = 0.5
# Below the log-odds of a plain statement, so that no length of text can drown one.
_LARGEST_PENALTY = 1.5
_BATCH_TOKENS = 512
_NOTHING_SAID = -20.0

Head = Literal["mtcnn", "flat"]
Scores = NDArray[np.float64]


class Card(BaseModel, frozen=True):
    """What a tagger's folder says of it."""

    labels: list[str]
    encoder: str
    head: Head
    # Every training text had exactly one label, so each text gets its likeliest.
    exclusive: bool = False
    # A label's calibrated log-odds are slope * the network's + its offset.
    slope: float = 1.0
    offsets: dict[str, float] = {}


class Reading(NamedTuple):
    """For each label: the network's log-odds, and the sentence that gave them."""

    logits: Scores
    evidence: list[str]


class Tagger:
    """Holds no state between calls, so threads can share one."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        try:
            self.card = Card.model_validate_json((folder / CARD).read_bytes())
            self._packer = Packer(Tokenizer.from_file(str(folder / TOKENIZER)))
            self._session = open_session(folder / NETWORK, threads)
        except Exception as error:  # Both libraries raise direct subclasses of Exception.
            fix = "Install mindaid again" if folder == WEIGHTS else "Name a folder that `mindaid sdmh train` wrote"
            raise MindaidError(f"The tagger in {folder} is missing or damaged. {fix}.") from error

    def tag(self, texts: Sequence[str]) -> list[Tagging]:
        return [self.judge(reading) for reading in self.read(texts)]

    def read(self, texts: Sequence[str]) -> list[Reading]:
        said = [[text[start:end] for start, end in spans(text)] for text in texts]
        split = [windows([self._packer.tokens(sentence) for sentence in sentences]) for sentences in said]
        every = [window for its_windows in split for window in its_windows]
        results: dict[int, Scores] = {}
        for group in by_length([self._packer.size(window) for window in every], _BATCH_TOKENS):
            logits = self._session.run(None, self._packer.pack([every[index] for index in group]))[0]
            results |= {index: rows[: len(every[index])] for index, rows in zip(group, logits, strict=True)}
        in_order = (results[index] for index in range(len(every)))
        return [
            self._strongest(sentences, [next(in_order) for _ in its_windows])
            for sentences, its_windows in zip(said, split, strict=True)
        ]

    def scores(self, reading: Reading) -> Scores:
        offsets = np.array([self.card.offsets.get(label, 0.0) for label in self.card.labels])
        return np.asarray(1 / (1 + np.exp(-(self.card.slope * reading.logits + offsets))))

    def judge(self, reading: Reading) -> Tagging:
        scores = self.scores(reading)
        order: list[int] = np.argsort(-scores).tolist()
        chosen = order[:1] if self.card.exclusive else [index for index in order if scores[index] >= THRESHOLD]
        return Tagging(
            tags=[
                Tag(label=self.card.labels[index], score=round(float(scores[index]), 4), evidence=evidence)
                for index in chosen
                if (evidence := reading.evidence[index])
            ]
        )

    def _strongest(self, sentences: list[str], by_window: list[Scores]) -> Reading:
        if not sentences:
            return Reading(np.full(len(self.card.labels), _NOTHING_SAID), [""] * len(self.card.labels))
        logits = np.concatenate(by_window).astype(np.float64)
        penalty = min(_LENGTH_PENALTY * math.log(len(by_window)), _LARGEST_PENALTY)
        return Reading(logits.max(axis=0) - penalty, [sentences[index] for index in logits.argmax(axis=0)])


_loading = threading.Lock()
_open = cache(Tagger)


def open_tagger(folder: Path | None = None) -> Tagger:
    """The shipped tagger unless a folder is named. Each is loaded once."""
    with _loading:
        return _open(folder or WEIGHTS)


def tagging_tool(folder: Path | None = None) -> Tool[TagRequest, Tagging]:
    # A clinician can open a trace, and a tag is not shared until the person accepts it.
    return Tool("sdmh", lambda request: open_tagger(folder).tag([request.text])[0], {"text"}, traces_output=False)
