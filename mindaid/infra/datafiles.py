"""Reads the data files that hold wording, examples and helplines."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mindaid.infra.files import read_text


class Example(NamedTuple):
    header: tuple[str, ...]
    text: str


def parse_yaml(text: str) -> Any:
    return yaml.load(text, Loader=yaml.CSafeLoader)


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path))


def read_examples(paths: Iterable[Path]) -> Iterator[Example]:
    """Lines of text, each labelled by the `== field | field` header above it."""
    for path in sorted(paths):
        header: tuple[str, ...] = ()
        for line in map(str.strip, read_text(path).splitlines()):
            if line.startswith("== "):
                header = tuple(field.strip() for field in line[3:].split("|"))
            elif line and not line.startswith("#"):
                yield Example(header, line)
