"""Cuts a text into sentences, and packs those into the windows that the network reads."""

import math
import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from mindaid.infra.text import sentences

# In tokens. A sentence is judged in the light of the others in its window.
WINDOW = 128
# Some people never use a full stop, and their evidence should still be short enough to read.
_LONGEST_SENTENCE = 44
_WORD = re.compile(r"\S{1,40}")
_LETTER = re.compile(r"[^\W\d_]")
_PLAIN = str.maketrans("’‘ʼ`“”", "''''\"\"", "\u200b\ufeff\xad")
# An editor that wraps lines breaks them in the middle of a sentence.
_WRAP = re.compile(r"(?<=[^\r\n]{54}[a-zI,])[ \r]{0,2}\n(?=[a-z]|I\b)")

Tokens = list[int]


def spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends."""
    found: list[tuple[int, int]] = []
    unwrapped, end = _WRAP.sub(lambda wrap: " " * len(wrap[0]), text), 0
    for sentence in sentences(unwrapped):
        start = unwrapped.index(sentence, end)
        end = start + len(sentence)
        if _LETTER.search(sentence):
            words = [word.span() for word in _WORD.finditer(unwrapped, start, end)]
            size = math.ceil(len(words) / math.ceil(len(words) / _LONGEST_SENTENCE))
            found += [(words[first][0], words[first : first + size][-1][1]) for first in range(0, len(words), size)]
    return found


def windows(parts: Sequence[Tokens]) -> list[Sequence[Tokens]]:
    """Runs of whole sentences, of about equal length, so that the last sentence is not left without context."""
    total = sum(map(len, parts))
    aim = total / max(1, math.ceil(total / WINDOW))
    runs: list[list[Tokens]] = []
    size = 0
    for part in parts:
        if not runs or size >= aim or size + len(part) > WINDOW:
            runs.append([])
            size = 0
        runs[-1].append(part)
        size += len(part)
    return list(runs)


class Packer:
    """Makes the network's inputs, with whatever opening and closing tokens the encoder was trained on."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer = tokenizer
        framed = tokenizer.encode("a")
        inner = [place for place, special in enumerate(framed.special_tokens_mask) if not special]
        self._opening, self._closing = framed.ids[: inner[0]], framed.ids[inner[-1] + 1 :]

    def tokens(self, sentence: str) -> Tokens:
        plain = " ".join(unicodedata.normalize("NFKC", sentence).translate(_PLAIN).split())
        # JSON can carry half of an emoji. The space matters to RoBERTa, whose words include it.
        encoded = self.tokenizer.encode(f" {plain.encode(errors='replace').decode()}", add_special_tokens=False)
        return list(encoded.ids[:WINDOW])

    def size(self, window: Sequence[Tokens]) -> int:
        return len(self._opening) + sum(map(len, window)) + len(self._closing)

    def pack(self, batch: Sequence[Sequence[Tokens]]) -> dict[str, NDArray[np.int64]]:
        """Padded inputs. `members[window, sentence]` marks that sentence's tokens."""
        ids, mask = np.zeros((2, len(batch), max(map(self.size, batch))), dtype=np.int64)
        members = np.zeros((len(batch), max(map(len, batch)), ids.shape[1]), dtype=np.int64)
        for row, window in enumerate(batch):
            framed = list(self._opening)
            for place, part in enumerate(window):
                members[row, place, len(framed) : len(framed) + len(part)] = 1
                framed += part
            framed += self._closing
            ids[row, : len(framed)], mask[row, : len(framed)] = framed, 1
        return {"ids": ids, "mask": mask, "members": members}
