"""Labelled essays, and the plain-text format that marks their evidence sentence by sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from mindaid.infra.datafiles import read_examples

_MARKED = re.compile(r"([a-z_]+(?:, *[a-z_]+)*) \| (.+)")


@dataclass(frozen=True)
class Example:
    id: str
    text: str
    labels: frozenset[str]
    # For each label, the parts of the text that show it, where that is known.
    evidence: dict[str, list[str]] = field(default_factory=dict)
    # Whether the evidence is all that there is, so that the other sentences do not show the label.
    exhaustive: bool = False
    # Labels that the source cannot tell. They carry no loss.
    unknown: frozenset[str] = frozenset()
    # Where several people voted, each label's share. It is a better target than the label that won.
    votes: dict[str, float] = field(default_factory=dict)


def read_annotated(paths: Iterable[Path], standalone: bool = False) -> Iterator[Example]:
    """`== name` starts an essay, a sentence a line. Evidence starts with `label, label | `."""
    for (name, *_), lines in groupby(read_examples(paths), key=lambda line: line.header):
        texts = [line.text for line in lines]
        for group in [[text] for text in texts] if standalone else [texts]:
            yield _example(name, group)


def _example(name: str, lines: list[str]) -> Example:
    evidence: dict[str, list[str]] = {}
    said = []
    for line in lines:
        marked = _MARKED.fullmatch(line)
        said.append(marked[2] if marked else line)
        for label in re.findall(r"\w+", marked[1]) if marked else ():
            evidence.setdefault(label, []).append(said[-1])
    return Example(name, " ".join(said), frozenset(evidence), evidence, exhaustive=True)
