"""Reads multiple-choice questions in MMLU's two published forms."""

import csv
import io
from pathlib import Path

from pydantic import BaseModel, ValidationError

from mindaid.evals.simulation.forgetting import Question
from mindaid.infra.errors import MindaidError
from mindaid.infra.json_lines import read_lines


class _Line(BaseModel):
    question: str
    choices: list[str]
    answer: int


def read_mmlu(source: Path) -> list[Question]:
    """A file or a folder: the original CSV files, or JSON Lines with Hugging Face's field names."""
    files = [path for path in (source, *sorted(source.rglob("*"))) if path.suffix.lower() in (".csv", ".jsonl")]
    questions = [question for path in files if path.is_file() for question in _read(path)]
    if not questions:
        raise MindaidError(f"There are no questions at {source}. Name MMLU's .csv or .jsonl files, or their folder.")
    return questions


def _read(path: Path) -> list[Question]:
    try:
        if path.suffix.lower() == ".jsonl":
            lines = read_lines(path, _Line)
            return [Question(text=line.question, choices=line.choices, answer=line.answer) for line in lines]
        # Not the table reader, which needs a header: MMLU's files have none.
        rows = [row for row in csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))) if any(row)]
        if rows and rows[0][-1].strip().lower() == "answer":
            rows = rows[1:]
        return [
            Question(text=text, choices=[a, b, c, d], answer=list("ABCD").index(right.strip().upper()))
            for text, a, b, c, d, right in rows
        ]
    except (ValueError, ValidationError, csv.Error):
        raise MindaidError(
            f"{path.name} is not in MMLU's form. It needs UTF-8 rows of a question, four choices and the right "
            "letter, separated by commas."
        ) from None
