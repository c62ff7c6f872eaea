"""One turn's trace as HTML. It needs no script and no other style sheet, so it also works in a saved file."""

from collections.abc import Iterable, Sequence

from pydantic_core import from_json, to_json

from mindaid.agents.plan import Plan
from mindaid.agents.reply import citation
from mindaid.agents.traces import ModelCall, Step, ToolCall, TurnTrace, Verdict, read_trace
from mindaid.infra.telemetry import SpanRecord
from mindaid.ui.web.markup import STATIC, escaped

STYLE = f"<style>{(STATIC / 'trace.css').read_text(encoding='utf-8')}</style>"


def trace_html(spans: Sequence[SpanRecord], with_style: bool = True) -> str:
    """A page that shows many traces can leave their style out, and hold `STYLE` once."""
    trace = read_trace(spans)
    parts = {
        "Screen": _screen(trace),
        "Route": _route(trace),
        "Tools": "".join(map(_tool, trace.tools)) or _faint("No tool was called."),
        "Passages": _passages(trace.plan),
        "Plan": _plan(trace.plan),
        "Model": "".join(map(_model, trace.models)) or _faint("Not used. The reply is written text."),
        "Guard": _rows(map(_verdict, trace.verdicts)) or _faint("There was no sentence for it to check."),
        "Timing": _waterfall(trace),
    }
    listed = "".join(f"<dt>{title}</dt><dd>{part}</dd>" for title, part in parts.items())
    body = f"<dl>{listed}</dl>" if spans else _faint("No trace is stored for this turn.")
    return f'{STYLE * with_style}<div class="trace">{body}</div>'


def _faint(text: str) -> str:
    return f'<span class="faint">{escaped(text)}</span>'


def _chip(text: str, warm: bool = False) -> str:
    return f'<span class="chip{" warm" * warm}">{escaped(text)}</span>'


def _rows(rows: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<div class="step"><div>{label}</div><div class="words">{text}</div></div>' for label, text in rows)


def _duration(ms: float) -> str:
    return f"{ms / 1000:.2f} s" if ms >= 1000 else f"{ms:.0f} ms" if ms >= 10 else f"{ms:.1f} ms"


def _screen(trace: TurnTrace) -> str:
    found = trace.screening
    if found is None:
        return _faint("No result was recorded.")
    named = {"kinds": ", ".join(found.kinds), "cues": ", ".join(found.cues), "answer": found.answer}
    facts = [f"score {found.score:.3f}", *(f"{name}: {value}" for name, value in named.items() if value)]
    shown = f"{_chip(f'risk: {found.risk}', found.risk != 'none')} {escaped('; '.join(facts))} {_faint('predicted')}"
    if trace.plan and (level := trace.plan.risk or "none") != found.risk:
        shown += f"<br>{_faint(f'In the light of the conversation, the reply was given at risk: {level}.')}"
    return shown


def _route(trace: TurnTrace) -> str:
    route = _chip(trace.plan.route, trace.plan.route == "crisis") if trace.plan else ""
    if trace.reading is None:
        return f"{route} {_faint('The router did not run.')}"
    return route + _rows(
        (escaped(want.intent), f"{_faint(f'confidence {want.confidence:.2f}')} {escaped(want.text)}")
        for want in trace.reading.wants
    )


def _tool(call: ToolCall) -> str:
    sides = _rows([("input", _json(call.input)), ("output", _json(call.output))])
    inside = sides if call.output else _faint("It failed, and gave nothing.")
    return f"<details><summary>{escaped(call.name)} {_faint(_duration(call.ms))}</summary>{inside}</details>"


def _json(text: str) -> str:
    try:
        text = to_json(from_json(text), indent=2).decode()
    except ValueError:
        text = text or "Not recorded."
    return f'<pre tabindex="0">{escaped(text)}</pre>'


def _passages(plan: Plan | None) -> str:
    return "".join(
        f"<details><summary>[{number}] {escaped(citation(passage))}</summary>"
        f'<div class="words">{_faint(passage.id)}\n{escaped(passage.text)}</div></details>'
        for number, passage in enumerate(plan.passages if plan else [], 1)
    ) or _faint("None was quoted.")


def _plan(plan: Plan | None) -> str:
    if plan is None:
        return _faint("No plan was recorded.")
    may_write = f" {_faint('(the model may write this)')}"
    rows = [
        (move.kind, escaped(move.text) + may_write * move.by_model) for move in plan.moves if move.text or move.by_model
    ]
    choices = [("choices", escaped(" / ".join(plan.choices)))] if plan.choices else []
    return _rows([*rows, *choices, ("tone", plan.tone)])


def _model(call: ModelCall) -> str:
    facts = [call.revision and f"revision {call.revision[:12]}", call.voice and f"{call.voice} voice"]
    named = f'<div class="words">{escaped(call.name)} {_faint(", ".join(filter(None, facts)))}</div>'
    if call.prompt is None:
        return named
    sampling = f"up to {call.prompt.max_tokens} tokens, temperature {call.prompt.temperature:g}"
    messages = _rows((message.role, escaped(message.content)) for message in call.prompt.messages)
    return f"{named}<details><summary>Prompt {_faint(sampling)}</summary>{messages}</details>"


def _verdict(verdict: Verdict) -> tuple[str, str]:
    if not verdict.why_removed:
        return _chip("passed"), escaped(verdict.sentence)
    return _chip("removed", True), f"<del>{escaped(verdict.sentence)}</del>\nWhy: {escaped(verdict.why_removed)}"


def _waterfall(trace: TurnTrace) -> str:
    total = trace.total_ms or 1.0
    version = _faint(f"mindaid {trace.version}") if trace.version else ""
    return "".join(_bar(step, total) for step in trace.steps) + version


def _bar(step: Step, total_ms: float) -> str:
    place = f"margin-left:{min(step.start_ms / total_ms, 0.995):.1%};width:{step.ms / total_ms:.1%}"
    failure = f'<div class="failure words">Failed: {escaped(step.error)}</div>' if step.error else ""
    return (
        f'<div class="timed"><span style="padding-left:{step.depth * 0.7:.1f}em">{escaped(step.name)}</span>'
        f'<span class="lane"><span style="{place}"></span></span><span>{_duration(step.ms)}</span></div>{failure}'
    )
