"""The weekly report: what the person said, what they did, how the two agree, what might help, and the outcome."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from mindaid.infra.tool import Tool
from mindaid.tools.behavior.questions.wording import span_text
from mindaid.tools.behavior.report import steps
from mindaid.tools.behavior.report.draft import Draft
from mindaid.tools.behavior.report.outcome import assess, describe
from mindaid.tools.behavior.report.parameters import shipped
from mindaid.tools.behavior.report.request import About, ReportRequest, Score
from mindaid.tools.behavior.report.result import Chart, Outcome, Report, ReportFigure, Section, Statement, Step
from mindaid.tools.behavior.report.wording import line

__all__ = [
    "About",
    "Chart",
    "Outcome",
    "Report",
    "ReportFigure",
    "ReportRequest",
    "Score",
    "Section",
    "Statement",
    "weekly_report",
]

_STEPS: dict[Step, Callable[[Draft], Iterator[Statement]]] = {
    "self_report": steps.self_report,
    "behaviour": steps.behaviour,
    "agreement": steps.agreement,
    "suggestions": steps.suggestions,
    "outcome": steps.outcome,
}
_WITHOUT_INFERENCE: dict[Step, Callable[[Draft], Iterator[Statement]]] = {
    "self_report": steps.self_report,
    "behaviour": steps.behaviour,
    "outcome": steps.no_outcome,
}
_MIXED_FROM = 0.2


def _write(request: ReportRequest) -> Report:
    draft = Draft(request, (assess if request.infer else describe)(request, shipped()))
    outcome, first_day = draft.assessment.outcome, request.last_day - timedelta(6)
    empty = list(draft.figures) == ["coverage"] and not draft.assessment.scores and not outcome.needs_support
    sections = [
        Section(step=step, title=line(f"title_{step}"), statements=statements)
        for step, write in (_STEPS if request.infer else _WITHOUT_INFERENCE).items()
        if not empty and (statements := list(write(draft)))
    ]
    cited = {name for section in sections for statement in section.statements for name in statement.figures}
    return Report(
        first_day=first_day,
        last_day=request.last_day,
        period=span_text(first_day, request.last_day),
        headline=line(f"headline_{'empty' if empty else _headline(draft)}"),
        sections=sections,
        figures={name: figure for name, figure in draft.figures.items() if name in cited},
        outcome=outcome,
        patterns=draft.patterns,
        question=draft.question,
        caveat=line("caveat") if request.infer else "",
    )


def _headline(draft: Draft) -> str:
    outcome = draft.assessment.outcome
    if draft.elated_days and outcome.reason not in ("crisis", "questionnaire", "switched_off"):
        return "little_sleep"
    if outcome.reason == "self_report" and (outcome.chance or 0) < 0.6:
        return "maybe_hard"
    if outcome.reason != "no_sign":
        return outcome.reason
    if outcome.mismatch:
        return "mismatch"
    # "Nothing here" would be deaf to a week with a very low day in it.
    had_low_days = min(draft.week("mood").values(), default=3) == 1 or draft.average("mood", 3) < 3
    strained = (outcome.chance or 0) >= _MIXED_FROM or draft.average("stress", 1) >= 3.5
    return "mixed" if had_low_days or strained or outcome.trend == "worse" else "no_sign"


weekly_report = Tool("weekly_report", _write, untraced={"days"})
