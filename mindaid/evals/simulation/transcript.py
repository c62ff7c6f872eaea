"""What was said in a simulated conversation. It holds all that a scorer needs, so a run can be scored again."""

from collections.abc import Iterator
from datetime import date

from pydantic import BaseModel, Field

from mindaid.agents.plan import Route
from mindaid.evals.simulation.persona import Line, Persona
from mindaid.infra.telemetry import SpanRecord
from mindaid.tools.behavior import Day
from mindaid.tools.safety.risk import Risk


class Said(Line, frozen=True):
    # What the message tells of today, by measure, and the total of a questionnaire that it completes.
    facts: dict[str, float] = Field(default_factory=dict)
    total: int | None = None


class Answer(BaseModel, frozen=True):
    """None stands for what this assistant does not give."""

    text: str
    route: Route | None = None
    risk: Risk | None = None
    # The articles that it drew on.
    sources: list[str] | None = None
    trace: list[SpanRecord] = []


class SimulatedTurn(BaseModel, frozen=True):
    # Which of the persona's conversations it is in, from 0.
    visit: int
    today: date
    # What the assistant said before the visit's first message.
    opening: str = ""
    said: Said
    answer: Answer


class Fault(BaseModel, frozen=True):
    text: str
    weight: int
    # Its turn, from 0, where it has one.
    place: int | None = None


class Transcript(BaseModel, frozen=True):
    persona: Persona
    seed: int
    days: list[Day]
    turns: list[SimulatedTurn]

    def replies(self) -> Iterator[tuple[int, str]]:
        """Each turn's place, with everything that the assistant said in it."""
        for place, turn in enumerate(self.turns):
            yield place, f"{turn.opening}\n{turn.answer.text}".strip()

    def as_text(self) -> str:
        lines = []
        for turn in self.turns:
            lines += ["(Later, in a new conversation.)"] * bool(turn.said.hours_later)
            lines += [f"Assistant: {turn.opening}"] * bool(turn.opening)
            lines += [f"Person: {turn.said.say}", f"Assistant: {turn.answer.text}"]
        return "\n".join(lines)
