"""Reads one turn's stored spans into what happened, step by step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from mindaid.agents.plan import Plan
from mindaid.agents.router import Reading
from mindaid.edge.engine import Prompt
from mindaid.infra.telemetry import SpanRecord
from mindaid.tools.safety.risk import Question, Screening

Parsed = TypeVar("Parsed", bound=BaseModel)
_TOOL = "tool."


class _Asked(BaseModel, frozen=True):
    question: Question | None = None


class ToolCall(BaseModel, frozen=True):
    name: str
    # Both are JSON, and empty if the tool failed.
    input: str
    output: str
    ms: float


class ModelCall(BaseModel, frozen=True):
    name: str
    revision: str
    voice: str
    prompt: Prompt | None


class Verdict(BaseModel, frozen=True):
    sentence: str
    # Empty for a sentence that passed.
    why_removed: str


class Step(BaseModel, frozen=True):
    name: str
    depth: int
    # From the start of the turn.
    start_ms: float
    ms: float
    error: str


class TurnTrace(BaseModel, frozen=True):
    """A part is missing when its step did not run, or was stored in a form that this version cannot read."""

    version: str
    screening: Screening | None
    reading: Reading | None
    tools: list[ToolCall]
    plan: Plan | None
    models: list[ModelCall]
    verdicts: list[Verdict]
    # Each before the steps inside it.
    steps: list[Step]

    @property
    def total_ms(self) -> float:
        return max((step.start_ms + step.ms for step in self.steps), default=0.0)

    @property
    def removed(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.why_removed]


def read_trace(spans: Sequence[SpanRecord]) -> TurnTrace:
    spans = sorted(spans, key=lambda span: span.start_ns)
    return TurnTrace(
        version=next((_text(span, "version") for span in spans if span.parent_id is None), ""),
        screening=next(screenings(spans), None),
        reading=next(_outputs(spans, "router", "output", Reading), None),
        tools=[
            ToolCall(
                name=span.name.removeprefix(_TOOL),
                input=_text(span, "input"),
                output=_text(span, "output"),
                ms=span.seconds * 1000,
            )
            for span in spans
            if span.name.startswith(_TOOL)
        ],
        plan=next(_outputs(spans, "words", "plan", Plan), None),
        models=[
            ModelCall(
                name=_text(span, "model"),
                revision=_text(span, "revision"),
                voice=_text(span, "voice"),
                prompt=next(_outputs([span], "model", "prompt", Prompt), None),
            )
            for span in spans
            if span.name == "model"
        ],
        verdicts=[
            Verdict(sentence=_text(span, "sentence"), why_removed=_text(span, "why"))
            for span in spans
            if span.name == "guard"
        ],
        steps=list(_steps(spans)),
    )


def screenings(spans: Sequence[SpanRecord]) -> Iterator[Screening]:
    """A message that may point back to an earlier one is screened a second time."""
    return _outputs(spans, f"{_TOOL}screen", "output", Screening)


def question_asked(spans: Sequence[SpanRecord]) -> Question | None:
    """The question that the message was answering."""
    return next(_outputs(spans, f"{_TOOL}screen", "input", _Asked), _Asked()).question


def _outputs(spans: Sequence[SpanRecord], name: str, attribute: str, as_type: type[Parsed]) -> Iterator[Parsed]:
    for span in spans:
        if span.name == name:
            try:
                yield as_type.model_validate_json(_text(span, attribute))
            except ValidationError:
                continue


def _text(span: SpanRecord, attribute: str) -> str:
    return str(span.attributes.get(attribute, ""))


def _steps(spans: Sequence[SpanRecord]) -> Iterator[Step]:
    ids = {span.span_id for span in spans}
    inside: dict[str | None, list[SpanRecord]] = defaultdict(list)
    for span in reversed(spans):
        inside[span.parent_id if span.parent_id in ids else None].append(span)
    waiting = [(span, 0) for span in inside.pop(None, [])]
    while waiting:
        span, depth = waiting.pop()
        start_ms = (span.start_ns - spans[0].start_ns) / 1e6
        yield Step(name=span.name, depth=depth, start_ms=start_ms, ms=span.seconds * 1000, error=_text(span, "error"))
        waiting += [(child, depth + 1) for child in inside.pop(span.span_id, [])]
