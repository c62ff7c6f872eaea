"""MindGuard's check for forgetting: multiple-choice questions, such as MMLU's, with and without mindaid's adapter."""

from pathlib import Path

from pydantic import BaseModel, Field, model_validator

from mindaid.agents.drafting import adapter_for
from mindaid.edge.engine import Engine, EngineError, Message, Prompt
from mindaid.edge.prepare import Progress
from mindaid.evals.simulation.engines import open_engine
from mindaid.infra.errors import MindaidError
from mindaid.infra.json_lines import read_lines
from mindaid.infra.settings import Settings

_LETTERS = "ABCDEFGHIJ"


class Question(BaseModel, frozen=True):
    text: str
    choices: list[str] = Field(min_length=2, max_length=len(_LETTERS))
    # The place of the right choice, from 0.
    answer: int

    @model_validator(mode="after")
    def _has_that_choice(self) -> "Question":
        if not 0 <= self.answer < len(self.choices):
            raise ValueError("the answer is not among the choices")
        return self


class Forgetting(BaseModel, frozen=True):
    questions: int
    base: float
    # None for a model that mindaid has no adapter for.
    adapted: float | None


def forgetting(file: Path, settings: Settings, progress: Progress) -> Forgetting:
    questions = read_lines(file, Question)
    if settings.model.lower() == "none":
        raise MindaidError("This needs a language model. Unset MINDAID_MODEL, or set it to one.")
    base = accuracy(open_engine(settings.model, settings, progress), questions, progress)
    adapter = adapter_for(settings)
    adapted = adapter and accuracy(open_engine(settings.model, settings, progress, adapter), questions, progress)
    return Forgetting(questions=len(questions), base=base, adapted=adapted)


def accuracy(engine: Engine, questions: list[Question], progress: Progress) -> float:
    right = 0
    for number, question in enumerate(questions, 1):
        letters = _LETTERS[: len(question.choices)]
        choices = "\n".join(f"{letter}. {choice}" for letter, choice in zip(letters, question.choices, strict=True))
        asked = Message(role="user", content=f"{question.text}\n{choices}\nAnswer with one letter.")
        try:
            said = "".join(engine.stream(Prompt(messages=[asked], pattern=[letters], max_tokens=4)))
        except EngineError as error:
            raise MindaidError(f"Question {number}: {error}. Check the model and the question.") from None
        right += said.strip(" \n*(")[:1] == letters[question.answer]
        progress(f"Questions: {number / len(questions):.0%}")
    return round(right / len(questions), 4)
