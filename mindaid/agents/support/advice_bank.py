"""The written pieces of advice in wording/advice, and how well each one fits what a person has said."""

import re
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from mindaid.agents.phrasebook import WORDING, wording
from mindaid.edge.encoder import Vectors
from mindaid.edge.vector_cache import cached_vectors
from mindaid.infra.datafiles import read_yaml

_CANDIDATES = 80
_LATEST_SHARE = 0.6
_TOPIC_BONUS = 0.12
# A condition that is met is evidence of fit, and more so when the latest message meets it.
_MET_IN_STORY = 0.02
_MET_IN_LATEST = 0.03


class Piece(BaseModel, frozen=True, extra="forbid"):
    topic: str
    # How people put it.
    when: list[str]
    # Patterns for whatever the piece assumes. Similar wording alone too often finds the neighbouring problem.
    needs: list[str] = []
    unless: str | None = None
    # Good for nearly anyone with this topic.
    broad: bool = False
    say: str
    ask: str

    def suits(self, story: str) -> bool:
        ruled_out = self.unless is not None and pattern(self.unless).search(story)
        return not ruled_out and all(pattern(need).search(story) for need in self.needs)


class Told(NamedTuple):
    """What the person has said, as text and as vectors."""

    latest: str
    story: str
    latest_vector: Vectors
    story_vector: Vectors
    topics: Mapping[str, float]


class Fit(NamedTuple):
    score: float
    piece: Piece


@cache
def pattern(need: str) -> re.Pattern[str]:
    for name, alternatives in wording("advice_terms").items():
        need = need.replace(f"{{{name}}}", f"(?:{alternatives})")
    return re.compile(rf"\b(?:{need})", re.IGNORECASE)


@cache
def pieces() -> list[Piece]:
    files = sorted((WORDING / "advice").glob("*.yaml"))
    return [Piece(topic=file.stem, **piece) for file in files for piece in read_yaml(file)]


@dataclass(frozen=True)
class _Index:
    # A row for each `when` line, and the row at which each piece starts.
    vectors: Vectors
    starts: list[int]

    def nearness(self, vector: Vectors) -> Vectors:
        return np.maximum.reduceat(self.vectors @ vector, self.starts)


class AdviceBank:
    def __init__(self, cache_folder: Path) -> None:
        self._folder = cache_folder
        self._opening = threading.Lock()
        self._index: _Index | None = None

    def open(self) -> _Index:
        with self._opening:
            if self._index is None:
                # Cached by topic, so that an edit to one file costs only that file.
                topics = groupby(pieces(), key=lambda piece: piece.topic)
                texts = [[text for piece in group for text in piece.when] for _, group in topics]
                vectors = np.concatenate([cached_vectors(lines, self._folder) for lines in texts])
                ends = np.cumsum([len(piece.when) for piece in pieces()]).tolist()
                self._index = _Index(vectors, [0, *ends[:-1]])
            return self._index

    def fits(self, told: Told) -> list[Fit]:
        """The nearest pieces whose conditions hold, best first."""
        return sorted(self._suitable(told), key=lambda fit: -fit.score)

    def _suitable(self, told: Told) -> Iterator[Fit]:
        index = self.open()
        scores = _LATEST_SHARE * index.nearness(told.latest_vector)
        scores += (1 - _LATEST_SHARE) * index.nearness(told.story_vector)
        scores += _TOPIC_BONUS * np.array([told.topics.get(piece.topic, 0.0) for piece in pieces()], np.float32)
        for place in np.argsort(-scores)[:_CANDIDATES]:
            piece = pieces()[place]
            if piece.suits(told.story):
                just_met = sum(bool(pattern(need).search(told.latest)) for need in piece.needs)
                yield Fit(float(scores[place]) + _MET_IN_STORY * len(piece.needs) + _MET_IN_LATEST * just_met, piece)
