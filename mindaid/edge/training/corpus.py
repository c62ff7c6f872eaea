"""Cleans text for continued pretraining, and mixes general text in so that the model forgets less."""

import html
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from mindaid.infra.errors import MindaidError
from mindaid.infra.files import read_text
from mindaid.infra.json_lines import read_texts
from mindaid.infra.text import words

_SUFFIXES = (".txt", ".md", ".jsonl")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
# Links, email addresses and telephone numbers, which a model would otherwise learn to recite.
_CONTACT = re.compile(
    r"https?://\S+|www\.\S+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+|(?<!\d)\+?\(?\d(?:[ ().-]{0,2}\d){8,}"
)
_FEWEST_WORDS = 8
_SHARE_OF_LETTERS = 0.7
# Short enough that no passage is cut off by the training context.
_MOST_WORDS = 300


def read_documents(source: Path) -> Iterator[str]:
    """A file, or every text file in a folder. Each line of JSON Lines is a document, in its `text`."""
    files = [path for path in (source, *sorted(source.rglob("*"))) if path.suffix.lower() in _SUFFIXES]
    if not source.exists() or not files:
        raise MindaidError(f"There is no text at {source}. Name a .txt, .md or .jsonl file, or a folder of them.")
    for path in files:
        if path.suffix.lower() == ".jsonl":
            yield from (line.text for line in read_texts(path))
        elif path.is_file():
            yield read_text(path)


def clean(documents: Iterable[str]) -> list[str]:
    """Passages of prose, each once. Menus, tables and page numbers are too short or hold too few letters."""
    passages: dict[tuple[str, ...], str] = {}
    for document in documents:
        plain = _CONTACT.sub(" ", unicodedata.normalize("NFKC", html.unescape(_TAG.sub(" ", document))))
        for paragraph in map(str.split, re.split(r"\n\s*\n", plain)):
            for start in range(0, len(paragraph), _MOST_WORDS):
                text = " ".join(paragraph[start : start + _MOST_WORDS])
                said = tuple(words(text))
                if len(said) >= _FEWEST_WORDS and sum(map(str.isalpha, text)) >= _SHARE_OF_LETTERS * len(text):
                    passages.setdefault(said, text)
    return list(passages.values())


def mix(domain: list[str], general: list[str], general_share: float) -> list[str]:
    """All of the domain's text, with `general_share` times as many words of general text, shuffled."""
    if not domain:
        raise MindaidError("No prose is left of the domain text after cleaning. Check --domain.")
    chance, mixed = random.Random(0), list(domain)
    lacking = general_share * sum(len(text.split()) for text in domain)
    for text in chance.sample(general, len(general)):
        if lacking <= 0:
            break
        mixed.append(text)
        lacking -= len(text.split())
    if lacking > 0:
        raise MindaidError(f"The general text is {lacking:,.0f} words short. Add more, or lower general_share.")
    chance.shuffle(mixed)
    return mixed
