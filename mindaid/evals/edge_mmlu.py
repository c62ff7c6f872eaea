"""Reads multiple-choice questions in MMLU's two published forms."""

from pathlib import Path

from pydantic import BaseModel, Field, model_validator

from mindaid.evals.simulation.forgetting import Question
from mindaid.infra.errors import MindaidError
from mindaid.infra.files import read_text
from mindaid.infra.json_lines import read_lines
from mindaid.infra.tables.reading import delimited_rows

_LETTERS = ("A", "B", "C", "D")


class _Line(BaseModel, str_strip_whitespace=True):
    question: str = Field(min_length=1)
    choices: list[str]
    answer: int

    @model_validator(mode="after")
    def _is_a_question(self) -> "_Line":
        self.as_question()
        return self

    def as_question(self) -> Question:
        return Question(text=self.question, choices=self.choices, answer=self.answer)


def read_mmlu(source: Path) -> list[Question]:
    """A file or a folder: the original CSV files, or JSON Lines with Hugging Face's field names."""
    files = [path for path in (source, *sorted(source.rglob("*"))) if path.suffix.lower() in (".csv", ".jsonl")]
    questions = [question for path in files if path.is_file() for question in _read(path)]
    if not questions:
        raise MindaidError(f"There are no questions at {source}. Name MMLU's .csv or .jsonl files, or their folder.")
    return questions


def _read(path: Path) -> list[Question]:
    if path.suffix.lower() == ".jsonl":
        return [line.as_question() for line in read_lines(path, _Line)]
    # Not `read_table`, which needs a header: MMLU's files have none.
    rows = [(number, [cell.strip() for cell in row]) for number, row in delimited_rows(path.name, read_text(path))]
    rows = [(number, row) for number, row in rows if any(row)]
    if rows and [cell.lower() for cell in rows[0][1][5:6]] == ["answer"]:
        rows = rows[1:]
    return [_question(path, *row) for row in rows]


def _question(path: Path, number: int, row: list[str]) -> Question:
    if len(row) < 6 or any(row[6:]) or not row[0] or row[5].upper() not in _LETTERS:
        raise MindaidError(
            f"{path.name}, row {number} is not in MMLU's form. It needs a question, four choices and the right letter."
        )
    return Question(text=row[0], choices=row[1:5], answer=_LETTERS.index(row[5].upper()))
