"""Examples as the network learns from them: sentences, with a target for the whole and for each where it is known."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mindaid.tools.sdmh.annotated import Example
from mindaid.tools.sdmh.windows import Packer, Tokens, spans

Targets = NDArray[np.float32]
# A writer with no full stops has several marked lines in one sentence, and a long line can be cut in two.
_LEAST_OVERLAP = 0.3


class Item(NamedTuple):
    """A target runs from 0 to 1, and is NaN where it is not known."""

    sentences: list[Tokens]
    by_sentence: Targets
    whole: Targets

    @property
    def size(self) -> int:
        return sum(map(len, self.sentences))


def to_item(example: Example, labels: Sequence[str], packer: Packer) -> Item:
    places = spans(example.text)
    targets = {**dict.fromkeys(example.labels, 1.0), **example.votes, **dict.fromkeys(example.unknown, math.nan)}
    whole = np.array([targets.get(label, 0.0) for label in labels], "f")
    by_sentence = np.full((len(places), len(labels)), math.nan, "f")
    if example.exhaustive or example.evidence:
        by_sentence[:, whole == 0] = 0
    for column, label in enumerate(labels):
        shown = [_shows(example, label, start, end) for start, end in places]
        if any(shown):
            by_sentence[:, column] = np.where(shown, 1, 0 if example.exhaustive else math.nan)
    return Item([packer.tokens(example.text[start:end]) for start, end in places], by_sentence, whole)


def _shows(example: Example, label: str, start: int, end: int) -> bool:
    return any(
        min(end, first + len(quote)) - max(start, first) >= _LEAST_OVERLAP * min(len(quote), end - start)
        for quote in example.evidence.get(label, ())
        if quote and (first := example.text.find(quote)) >= 0
    )


def joined(items: Sequence[Item]) -> Item:
    """One text made of several, which teaches the network that a label belongs to its own sentence."""
    wholes = np.stack([item.whole for item in items])
    return Item(
        [sentence for item in items for sentence in item.sentences],
        np.concatenate([item.whole[None] if len(item.sentences) == 1 else item.by_sentence for item in items]),
        any_of(wholes, axis=0),
    )


def any_of(targets: Targets, axis: int) -> Targets:
    """1 if any is 1, or else unknown if any is unknown. Shares of a vote add up."""
    return np.where((targets == 1).any(axis=axis), 1, targets.sum(axis=axis).clip(max=1)).astype(np.float32)


def shuffled_together(items: Sequence[Item], random: Random) -> list[Item]:
    """A third stay alone, as a short message is. The others are joined in runs of two to six."""
    rest = random.sample(items, len(items))
    drawn = [rest.pop() for _ in range(len(items) // 3)]
    while rest:
        drawn.append(joined([rest.pop() for _ in range(min(len(rest), random.randint(2, 6)))]))
    return drawn
