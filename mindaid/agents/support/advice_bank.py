"""The written pieces of advice in wording/advice, and how well each one fits what a person has said."""

import math
import re
import threading
from collections.abc import Mapping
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
from mindaid.knowledge.lexical import Rarity, terms

_CANDIDATES = 60
# However well a piece suits the story, it has to bear on what was just said.
_TO_THE_POINT = 0.36
# The log-odds that a piece fits: a logistic regression on model-labelled fits. docs/conversation.md has the method.
_BIAS = -5.24
_NEAREST_LINE = 2.1
_LATEST = 1.3
_STORY = 3.6
_TOPIC = 1.5
_SHARED_WORDS = 1.0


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

    story: str
    latest_vector: Vectors
    story_vector: Vectors
    topics: Mapping[str, float]


class Fit(NamedTuple):
    chance: float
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


class _Index:
    def __init__(self, folder: Path) -> None:
        # Cached by topic, so that an edit to one file costs only that file.
        topics = groupby(pieces(), key=lambda piece: piece.topic)
        texts = [[line for piece in group for line in piece.when] for _, group in topics]
        self.lines = np.concatenate([cached_vectors(lines, folder) for lines in texts])
        self.starts = np.cumsum([0, *(len(piece.when) for piece in pieces()[:-1])])
        centres = np.add.reduceat(self.lines, self.starts)
        self.centres = centres / np.linalg.norm(centres, axis=1, keepdims=True)
        self.rarity = Rarity([terms(" ".join(piece.when)) for piece in pieces()])

    def shared_words(self, piece: Piece, said: set[str]) -> float:
        """The largest share of one line's words that they have used too. Rare words count for more."""
        shares = [self.rarity.shares(terms(line)) for line in piece.when]
        return max(sum(line[term] for term in said & set(line)) for line in shares)


class AdviceBank:
    def __init__(self, cache_folder: Path) -> None:
        self._folder = cache_folder
        self._opening = threading.Lock()
        self._index: _Index | None = None

    def open(self) -> _Index:
        with self._opening:
            self._index = self._index or _Index(self._folder)
            return self._index

    def nearness_of_broad(self, topic: str, told: Told) -> float:
        """How near the story comes to the way that people put this topic in general."""
        index = self.open()
        nearest_line = np.maximum.reduceat(index.lines @ told.story_vector, index.starts)
        of_topic = [piece.broad and piece.topic == topic for piece in pieces()]
        return float(nearest_line[of_topic].max(initial=0))

    def fits(self, told: Told) -> list[Fit]:
        """The nearest particular pieces whose conditions hold, best first."""
        index, said = self.open(), set(terms(told.story))
        nearest_line = np.maximum.reduceat(index.lines @ told.latest_vector, index.starts)
        odds = np.where(nearest_line >= _TO_THE_POINT, _BIAS + _NEAREST_LINE * nearest_line, -np.inf)
        odds += index.centres @ (_LATEST * told.latest_vector + _STORY * told.story_vector)
        odds += _TOPIC * np.array([told.topics.get(piece.topic, 0.0) for piece in pieces()], np.float32)
        nearest = [(float(odds[place]), pieces()[place]) for place in np.argsort(-odds)[:_CANDIDATES]]
        fits = [
            Fit(1 / (1 + math.exp(-so_far - _SHARED_WORDS * index.shared_words(piece, said))), piece)
            for so_far, piece in nearest
            if not piece.broad and piece.suits(told.story)
        ]
        return sorted(fits, key=lambda fit: -fit.chance)
