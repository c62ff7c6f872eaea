"""Picks written lines, never one that has just been said."""

import random
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from mindaid.agents.conversation import SENTENCES_REMEMBERED, Conversation
from mindaid.agents.plan import Move, MoveKind
from mindaid.infra.datafiles import read_yaml
from mindaid.infra.text import sentences, words

WORDING = Path(__file__).parent / "wording"


@cache
def wording(name: str) -> Any:
    return read_yaml(WORDING / f"{name}.yaml")


class InOrder(list[str]):
    """Variants that build on each other, such as a refusal and then the same refusal more firmly."""


@cache
def lines() -> dict[str, list[str]]:
    return {
        name: InOrder(variants["in_order"]) if isinstance(variants, dict) else variants
        for file in WORDING.glob("*lines.yaml")
        for name, variants in wording(file.stem).items()
    }


def fingerprints(text: str) -> list[int]:
    return [zlib.crc32(" ".join(words(sentence)).encode()) for sentence in sentences(text)]


class Phrasebook:
    def __init__(self, state: Conversation, seed: str, phrases: Mapping[str, str]) -> None:
        self._state = state
        self._random = random.Random(f"{seed}/{state.turns}")
        self.numbers = phrases

    def was_said(self, text: str) -> bool:
        return any(mark in self._state.said for mark in fingerprints(text))

    def note_said(self, text: str) -> None:
        self._state.said = [*self._state.said, *fingerprints(text)][-SENTENCES_REMEMBERED:]

    def first_unsaid(self, texts: Sequence[str]) -> str:
        """The first that is new to this person, else the first that is new to this conversation, else nothing."""
        unsaid = [text for text in texts if not self.was_said(text)]
        earlier = set(self._state.said_earlier)
        return min(unsaid, key=lambda text: not earlier.isdisjoint(fingerprints(text)), default="")

    def any_unsaid(self, variants: Sequence[str], **values: str) -> str:
        filled = self._filled(variants, values)
        if isinstance(variants, InOrder):
            return next((text for text in filled if not self.was_said(text)), "")
        self._random.shuffle(filled)
        return self.first_unsaid(filled)

    def any(self, variants: Sequence[str], **values: str) -> str:
        """For what has to be said even if every variant has been: then the one said longest ago."""
        if unsaid := self.any_unsaid(variants, **values):
            return unsaid
        last_said = {mark: place for place, mark in enumerate(self._state.said)}
        return min(self._filled(variants, values), key=lambda text: last_said.get(fingerprints(text)[0], -1))

    def say(self, kind: MoveKind, name: str, /, **values: str) -> Move:
        return Move(kind=kind, text=self.any(lines()[name], **values))

    def maybe(self, kind: MoveKind, name: str, /, **values: str) -> Move:
        """A move that is left out rather than repeated."""
        return Move(kind=kind, text=self.any_unsaid(lines()[name], **values))

    def _filled(self, variants: Sequence[str], values: Mapping[str, str]) -> list[str]:
        return [variant.format_map({**self.numbers, **values}) for variant in variants]
