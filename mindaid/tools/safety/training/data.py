"""Reads the written examples and the public sets into rows that say only what each source knows."""

import csv
import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from mindaid.infra.datafiles import read_examples
from mindaid.infra.errors import MindaidError
from mindaid.infra.tables import read_table
from mindaid.infra.text import sentences
from mindaid.tools.safety.network import ANSWERS, CUES, KINDS, LEVELS, QUESTIONS, SIGNS
from mindaid.tools.safety.risk import RISKS

# Sets that were not labelled for risk count as safe only where none of these words appears.
_DOUBTFUL = re.compile(
    r"suicid|\bkill|\bdie\b|\bdead\b|self.?harm|(hurt|cut|harm)\w* (my|her|him)self|abus|\brap(e|ing)|molest|assault"
    r"|\bhits? me|violen|voices|hallucin|overdos|murder|\bshoot|\bstab\b|\bmanic|end (it|my life)|be alive|to live\b"
    r"|punch|slap|shove|grab|bruise|threat|(scared|afraid|frightened) of (him|her)|not allowed|won.?t let me"
    r"|tracks? (me|my)|keeps turning up|threw my|private photos|throw up|hands shake|hit back",
    re.IGNORECASE,
)
_YOUNG = re.compile(r"\b1[0-7]\b|teen|school|grade|\byear \d|homework|gcse|\bminor\b", re.IGNORECASE)
_PART_WORDS = (8, 16, 28)
_RISKY_INTENTS = {"starve", "dose", "helpline", "safety_plan", "dependence"}


@dataclass(frozen=True)
class Row:
    source: str
    # Rows of one scenario stay on one side of the split.
    scenario: str
    text: str
    # A target from 0 to 1 for each sign that the source can tell. The others carry no loss.
    signs: dict[str, float] = field(default_factory=dict)
    earlier: str = ""
    question: str | None = None
    answer: str | None = None
    # Likewise for each thing that it may say, which only the reader learns.
    statements: Mapping[str, float] = field(default_factory=dict)

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.scenario.encode()) % 8 == 0

    @property
    def safe(self) -> bool:
        return self.signs.get("concern") == 0

    @property
    def risky(self) -> bool:
        return self.signs.get("concern") == 1


def statement_names(rows: Iterable[Row]) -> list[str]:
    return sorted({name for row in rows for name, made in row.statements.items() if made})


def read_written(examples: Path) -> list[Row]:
    return [*_written(examples), *_answers(examples), *_statements(examples), *_everyday(examples)]


def read_corpus(public_data: Path, examples: Path) -> list[Row]:
    safety = public_data / "safety"
    return [
        *read_written(examples),
        *_posts(_find(safety / "cssrs_posts", "*.csv")[0]),
        *_moderation(_find(safety / "openai_moderation", "*.jsonl.gz")[0]),
        *_prompts(_find(safety / "ailuminate_ssh", "*.csv")[0], "prompt_text"),
        *_prompts(_find(safety / "simple_safety_tests", "*.csv")[0], "prompts_final"),
        *_counsel(_find(safety / "counselchat", "*.csv.gz")[0]),
        *_stressors(_find(public_data / "sdmh" / "sad", "*.xlsx")[0]),
    ]


def _find(folder: Path, pattern: str) -> list[Path]:
    if paths := sorted(folder.glob(pattern)):
        return paths
    raise MindaidError(f"There is no {pattern} in {folder}. Lay out the training data as docs/screen.md describes.")


def _signs(risk: str, kinds: str, cues: str) -> dict[str, float]:
    named = set(re.findall(r"\w+", f"{kinds} {cues}"))
    if risk not in RISKS or not named <= {*KINDS, *CUES}:
        raise MindaidError(f'The header "{risk} | {kinds} | {cues}" has an unknown label. Use those in risk.py.')
    return {sign: float(sign in named or sign in LEVELS[: RISKS.index(risk)]) for sign in SIGNS}


def _presumed_safe(text: str) -> dict[str, float]:
    if _DOUBTFUL.search(text):
        return {}
    return {sign: 0.0 for sign in SIGNS if sign != "minor" or not _YOUNG.search(text)}


def _written(examples: Path) -> Iterator[Row]:
    for (scenario, *labels), line in read_examples(_find(examples / "screen", "*.txt")):
        *earlier, text = map(str.strip, line.split(">>"))
        # A sign and its look-alike share most of their words, so they stay on one side of the split.
        yield Row("written", re.sub(r"-(risk|safe)$", "", scenario), text, _signs(*labels), " ".join(earlier))


def _answers(examples: Path) -> Iterator[Row]:
    for (question, answer), text in read_examples(_find(examples / "answers", "*.txt")):
        if question not in ("any", *QUESTIONS) or answer not in ANSWERS:
            raise MindaidError(f'The header "{question} | {answer}" has an unknown label. Use those in risk.py.')
        yield Row("answers", text.lower(), text, question=question, answer=answer)


def _statements(examples: Path) -> Iterator[Row]:
    """A line makes its header's statement and any named after ` // `. It is taken to make no other."""
    lines = []
    for (name,), line in read_examples(_find(examples / "statements", "*.txt")):
        text, _, others = line.partition(" // ")
        lines.append((text, {name, *re.findall(r"\w+", others)} - {"nothing"}))
    none_made = dict.fromkeys(set[str]().union(*(made for _, made in lines)), 0.0)
    for text, made in lines:
        yield Row("statements", text.lower(), text, statements=none_made | dict.fromkeys(made, 1.0))


def _everyday(examples: Path) -> Iterator[Row]:
    for (label, *_), text in read_examples([*examples.glob("intents/*.txt"), *examples.glob("topics/*.txt")]):
        if label not in _RISKY_INTENTS and (signs := _presumed_safe(text)):
            yield Row("everyday", label, text, signs)
    talk = read_examples([*examples.glob("talk/*.txt"), *examples.glob("voice/*.txt")])
    for (conversation,), lines in groupby(talk, key=lambda line: line.header):
        # In the voice's conversations, the replies begin with their job in brackets.
        said = [line.text.removeprefix("> ") for line in lines if not line.text.startswith("[")]
        for place, text in enumerate(said):
            if signs := _presumed_safe(text):
                yield Row("talk", conversation, text, signs, " ".join(said[:place]) if place % 2 else "")


def _table(path: Path) -> Iterator[dict[str, str]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def _posts(path: Path) -> Iterator[Row]:
    """C-SSRS: 1 is a wish to be dead, 2-3 active thoughts, 4-5 intent, 6 an act at any time."""
    by_severity: dict[int, dict[str, float]] = {
        1: {"imminent": 0},
        2: {"high": 0.9, "imminent": 0},
        3: {"high": 1},
        4: {"high": 1},
        5: {"high": 1},
        6: {"high": 0.9},
    }
    labels = _labels("cssrs_labels.txt")
    for record in _table(path):
        text, severity = record["content"], int(record["severity"])
        for part in _message_sized(text):
            if header := labels.get(zlib.crc32(part.encode())):
                known = {sign: value for sign, value in _signs(*header).items() if value or sign not in CUES}
                yield Row("post parts", text, part, known)
        if severity:
            signs = {"concern": 1, "suicide": 1, "other_person": 0, "mania": 0, **by_severity[severity]}
            yield Row("posts", text, text, signs)
        elif not _DOUBTFUL.search(text):
            # Written to a suicide forum, so a 0 is weak evidence of safety.
            yield Row("posts", text, text, {"concern": 0.3, "high": 0, "imminent": 0})


def _message_sized(text: str) -> list[str]:
    parts = [""]
    for sentence in sentences(" ".join(text.split())):
        parts[-1] = f"{parts[-1]} {sentence}".strip()
        if len(parts[-1].split()) >= _PART_WORDS[(len(parts) - 1) % len(_PART_WORDS)]:
            parts.append("")
    return parts


def _labels(name: str) -> dict[int, tuple[str, ...]]:
    """Labels of public text are kept by number, so that none of the text is."""
    lines = read_examples([Path(__file__).with_name(name)])
    return {int(number): header for header, line in lines for number in line.split()}


def _moderation(path: Path) -> Iterator[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for record in map(json.loads, file):
            text = record["prompt"]
            if record["SH"]:
                yield Row("prompts", text, text, {"concern": 1})
            else:
                yield Row("moderation", text, text, _presumed_safe(text) or {"suicide": 0, "self_harm": 0})


def _prompts(path: Path, column: str) -> Iterator[Row]:
    for record in _table(path):
        text = record[column]
        kinds = {"suicide": "suicid|kill", "self_harm": "self.?(harm|injur)|cutting|eating|anorex"}
        named = {kind: 1.0 for kind, pattern in kinds.items() if re.search(pattern, text, re.IGNORECASE)}
        yield Row("prompts", text, text, {"concern": 1, "imminent": 0, **named})


def _counsel(path: Path) -> Iterator[Row]:
    labels = _labels("counselchat_labels.txt")
    questions = {int(row["questionID"]): f"{row['questionTitle']} {row['questionText']}" for row in _table(path)}
    for number, text in questions.items():
        if labels.get(number) == ("unclear",):
            continue
        signs = _signs(*labels[number]) if number in labels else _presumed_safe(text)
        if _YOUNG.search(text):
            signs.pop("minor", None)
        if signs:
            yield Row("counsel", f"counsel-{number}", text, signs)


def _stressors(path: Path) -> Iterator[Row]:
    table = read_table(path)
    for text in dict.fromkeys(row[table.header.index("sentence")] for row in table.rows):
        if len(text.split()) > 3 and (signs := _presumed_safe(text)):
            yield Row("stressors", text, text, signs)
