"""Reads a PDF, Markdown or text file and cuts it into passages."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import yaml

from mindaid.infra.datafiles import parse_yaml
from mindaid.infra.errors import MindaidError
from mindaid.infra.files import read_text
from mindaid.infra.text import sentences, words
from mindaid.knowledge.passages import Passage, Source

SUFFIXES = (".pdf", ".md", ".markdown", ".txt")
MOST_BYTES = 50_000_000
MOST_PASSAGES = 10_000
_MOST_WORDS = 90
_MOST_CHARACTERS = MOST_PASSAGES * _MOST_WORDS * 8
_BULLET = re.compile(r"(?:[-*+]|\d{1,2}[.)])\s+|[•●▪◦]\s*")
_FINISHED = re.compile(r"[.!?…:;][\"”'’)]?$")
_RULE = re.compile(r"[-=_*~|: ]{3,}|```.*")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


class Line(NamedTuple):
    text: str
    page: int | None = None
    # 0 for running text, 1 for a top heading, 2 for a heading under it.
    level: int = 0


def read_document(path: Path, name: str) -> list[Passage]:
    if path.suffix.lower() not in SUFFIXES:
        raise MindaidError(f"{name} is not a PDF, Markdown or text file. Save it as .pdf, .md or .txt and add that.")
    try:
        if path.stat().st_size > MOST_BYTES:
            raise _too_big(name)
        title, lines = _read_pdf(path, name) if path.suffix.lower() == ".pdf" else _read_text(path, name)
    except OSError as error:
        raise MindaidError(f"Could not read {name} ({error.strerror}). Check its path and permissions.") from error
    first = next((line for line in lines if line.text), None)
    title = title or (first.text if first and first.level == 1 else re.sub(r"[-_\s]+", " ", path.stem))
    passages = [
        Passage(
            id=f"{name}#{number}",
            article=name,
            title=title,
            heading=heading,
            text=text,
            sources=[Source(publisher="Added document", title=f"{title}, page {page}" if page else title)],
            added=True,
            page=page,
        )
        for number, (heading, text, page) in enumerate(_cut(lines, title), 1)
    ]
    if not passages:
        raise MindaidError(f"{name} has no text to add. Check that it is the right file.")
    if len(passages) > MOST_PASSAGES:
        raise _too_big(name)
    return passages


def _too_big(name: str) -> MindaidError:
    return MindaidError(
        f"{name} is too big (the limit is {MOST_BYTES // 10**6} MB and {MOST_PASSAGES:,} passages). Split it up."
    )


def _tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).translate(_LIGATURES).split())


def _read_text(path: Path, name: str) -> tuple[str, list[Line]]:
    text = read_text(path)
    if len(text) > _MOST_CHARACTERS:
        raise _too_big(name)
    lines = [_tidy(line) for line in text.strip().splitlines()]
    title = ""
    if lines[:1] == ["---"] and "---" in lines[1:]:
        end = lines.index("---", 1)
        with suppress(yaml.YAMLError):
            if isinstance(front := parse_yaml("\n".join(text.strip().splitlines()[1:end])), dict):
                title, lines = _tidy(str(front.get("title") or "")), lines[end + 1 :]
    marked = list(_markdown(lines))
    return title, marked if any(line.level for line in marked) else _guess_headings(marked)


def _markdown(lines: list[str]) -> Iterator[Line]:
    lines = re.sub(r"<!--.*?(?:-->|\Z)", "", "\n".join(lines), flags=re.DOTALL).split("\n")
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        line = re.sub(r"!\[[^\[\]]*\]\([^()]*\)|</?[a-zA-Z]+(?: [^<>]*)?/?>|^(?:> ?)+", "", line)
        line = re.sub(r"\[([^\[\]]+)\]\(([^()\s]+)[^()]*\)", r"\1 (\2)", line)
        line = "" if _RULE.fullmatch(line) else line
        line = re.sub(r"(?<!\w)(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)\1(?!\w)", r"\2", line).strip()
        if heading := re.fullmatch(r"(#{1,6}) (.+)", line):
            yield Line(heading[2].rstrip("# "), level=len(heading[1]))
        elif line and re.fullmatch(r"={3,}|-{3,}", following) and not _FINISHED.search(line.rstrip("?")):
            yield Line(line, level=1 if following[0] == "=" else 2)
        elif line.startswith("|"):
            yield Line("- " + ", ".join(filter(None, map(str.strip, line.split("|")))))
        else:
            yield Line(line)


def _read_pdf(path: Path, name: str) -> tuple[str, list[Line]]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    with path.open("rb") as file:
        try:
            reader = PdfReader(file)
            # Many leaflets are locked against editing only, and open with an empty password.
            locked = reader.is_encrypted and not reader.decrypt("")
            pages = [] if locked else [list(map(_tidy, page.extract_text().splitlines())) for page in reader.pages]
            title = "" if locked or not reader.metadata else _tidy(str(reader.metadata.title or ""))
        except Exception as error:  # A broken file can raise nearly anything inside pypdf.
            raise MindaidError(f"{name} is damaged or is not a PDF. Export it again and add the new copy.") from error
    if locked:
        raise MindaidError(f"{name} is encrypted. Save a copy without the password and add that.")
    if sum(len(words(line)) for page in pages for line in page) < 3 * max(len(pages), 1):
        raise MindaidError(f"{name} has no text, so it may be a scan. Run text recognition (OCR) on it first.")
    if re.search(r"^untitled|^\(?anonymous|^microsoft word|\.\w{3,4}$", title, re.IGNORECASE):
        title = ""
    return title, _guess_headings(list(_without_margins(pages)))


def _without_margins(pages: list[list[str]]) -> Iterator[Line]:
    """Drops page numbers, and every copy but the first of a running header or footer."""
    pages = [[line for line in page if line] for page in pages]
    repeats = Counter(line for page in pages for line in {*page[:1], *page[-1:]})
    seen = set()
    for number, page in enumerate(pages, 1):
        for position, line in enumerate(page):
            running = line in seen and repeats[line] > len(pages) / 2
            numbering = re.fullmatch(rf"\W*(?:page )?{number}(?: ?(?:of|/) ?\d+)?\W*", line, re.IGNORECASE)
            if not (position in (0, len(page) - 1) and (running or numbering)):
                seen.add(line)
                yield Line(line, number)


def _guess_headings(lines: list[Line]) -> list[Line]:
    """A heading is a short, unfinished line that stands between two sentences."""
    guessed: list[Line] = []
    for index, line in enumerate(lines):
        before = guessed[-1] if guessed else Line("")
        after = next((other.text for other in lines[index + 1 : index + 4] if other.text), "")
        bare = re.sub(r"^\d+(?:\.\d+)*\.? ", "", line.text)
        asks = re.fullmatch(r"(?:What|How|Why|When|Where|Who)\b[^?]*\?", bare)
        after_a_sentence = not before.text or before.level or re.search(r"[.!?]\W?$", before.text)
        is_heading = (
            bare[:1].isupper()
            and len(bare.split()) <= (12 if bare.endswith("?") or not guessed else 4 if bare.endswith(":") else 7)
            and not re.search(r"[.!,;]$|: \S|\. |\d{3}" if guessed else r"[.!,;]$", bare)
            and (asks or after_a_sentence or before.page != line.page)
            and (after[:1].isupper() or _BULLET.match(after))
            and (not guessed or len(after.split()) > 7 or _FINISHED.search(after) or _BULLET.match(after))
        )
        guessed.append(line._replace(level=2 if guessed else 1) if is_heading else line)
    return guessed


def _cut(lines: list[Line], title: str) -> Iterator[tuple[str, str, int | None]]:
    for heading, body in _under_headings(lines, title):
        for page, on_page in groupby(_sentences(body), key=lambda sentence: sentence.page):
            for text in _pack([sentence.text for sentence in on_page]):
                if words(text):
                    yield heading, text, page


def _under_headings(lines: list[Line], title: str) -> Iterator[tuple[str, list[Line]]]:
    trail: list[Line] = []
    body: list[Line] = []
    for line in [*lines, Line("", level=1)]:
        if not line.level:
            body.append(line)
            continue
        names = [heading.text for heading in trail if heading.text != title]
        if any(each.text for each in body):
            yield ": ".join(names[-2:]), body
        elif names and trail[-1].level >= line.level:  # A heading with nothing under it may itself be the news.
            yield ": ".join(names[-2:-1]), [trail[-1]]
        trail, body = [*(heading for heading in trail if heading.level < line.level), line], []


def _sentences(lines: list[Line]) -> Iterator[Line]:
    """Joins wrapped lines. A sentence belongs to the page it starts on, and a list item counts as a sentence."""
    width = max(len(line.text) for line in lines)
    unfinished, previous = Line(""), ""
    for line in [*lines, Line("")]:
        bullet = _BULLET.match(line.text)
        cut_short = len(previous) < min(width, 80) / 2 and line.text[:1].isupper()
        turned = line.page != unfinished.page and _FINISHED.search(previous)
        if unfinished.text and (not line.text or bullet or cut_short or turned or len(unfinished.text) > 2000):
            text = unfinished.text
            yield unfinished._replace(text=text if _FINISHED.search(text) else f"{text.rstrip(',')}.")
            unfinished = Line("")
        joint = "" if re.search(r"[a-z]-$", unfinished.text) else " "
        page = unfinished.page if unfinished.text else line.page
        *finished, rest = sentences(unfinished.text + joint + line.text[bullet.end() if bullet else 0 :]) or [""]
        for sentence in finished:
            yield Line(sentence, page)
            page = line.page
        unfinished, previous = Line(rest, page), line.text


def _pack(parts: list[str]) -> Iterator[str]:
    """Passages of even length, so that none is a stray last sentence."""
    pieces = [
        each[start : start + _MOST_WORDS]
        for each in map(str.split, parts)
        for start in range(0, len(each), _MOST_WORDS)
    ]
    left = sum(map(len, pieces))
    passage: list[str] = []
    for piece in pieces:
        aim = left if left <= _MOST_WORDS else left / math.ceil(left / (_MOST_WORDS - 10))
        if passage and (len(passage) + len(piece) / 2 > aim or len(passage) + len(piece) > _MOST_WORDS):
            yield " ".join(passage)
            left, passage = left - len(passage), []
        passage += piece
    yield " ".join(passage)
