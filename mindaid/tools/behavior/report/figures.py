"""Every number in the report, with its origin and its chart."""

from datetime import timedelta
from statistics import fmean, median

from mindaid.infra.origin import Origin
from mindaid.tools.behavior.measures import MEASURES
from mindaid.tools.behavior.report.evidence import baseline, daily, ending
from mindaid.tools.behavior.report.hidden import STRAIN
from mindaid.tools.behavior.report.outcome import Assessment
from mindaid.tools.behavior.report.patterns import DAYS_READ, Pattern
from mindaid.tools.behavior.report.request import ReportRequest, Score
from mindaid.tools.behavior.report.result import Chart, Coverage, Point, ReportFigure
from mindaid.tools.behavior.report.wording import (
    RATINGS,
    amount,
    brief,
    chance_text,
    counted,
    day_and_month,
    line,
    number,
)

_WEEKS_DRAWN = 8


def usual(request: ReportRequest, measure: str) -> float | None:
    earlier = baseline(daily(request, measure), request.last_day).values()
    if not earlier:
        return None
    # The middle of a few whole numbers is too coarse to hold a week's average against.
    return fmean(earlier) if measure in (*RATINGS, "meals", "calls", "exercise_minutes") else median(earlier)


def of_week(request: ReportRequest, measure: str) -> ReportFigure | None:
    values = ending(daily(request, measure), request.last_day)
    if not values:
        return None
    average, normal = fmean(values.values()), usual(request, measure)
    dates = [request.last_day - timedelta(ago) for ago in reversed(range(7))]
    points = [
        Point(label=f"{day:%a}", value=values.get(day), text=brief(measure, values[day]) if day in values else "")
        for day in dates
    ]
    everything = [*values.values(), *([] if normal is None else [normal])]
    bottom, top = (0.0, max(1.0, *everything))
    if measure in RATINGS:
        bottom, top = 1, 5
    elif measure == "resting_hr":
        bottom, top = min(everything) - 4, max(everything) + 4
    elif measure == "bedtime":
        bottom, top = min(everything) - 30, max(everything) + 30
    chart = Chart(
        kind="dots" if measure in (*RATINGS, "resting_hr", "bedtime") else "bars",
        points=points,
        bottom=bottom,
        top=top,
        line=normal,
        line_label="" if normal is None else f"your usual, {amount(measure, normal)}",
    )
    return ReportFigure(
        id=measure,
        label=line(f"label_{measure}"),
        value=round(average, 2),
        text=amount(measure, average),
        origins=_origins(request, measure, 7),
        note=f"Average of {counted(len(values), 'night' if MEASURES[measure].nightly else 'day')}",
        chart=chart,
    )


def of_score(score: Score, history: list[Score]) -> ReportFigure:
    points = [Point(label=day_and_month(one.date), value=one.total, text=number(one.total)) for one in history[-6:]]
    top = max(10, *(one.total for one in history[-6:]))
    return ReportFigure(
        id=f"score_{score.scale}",
        label=score.title or score.scale,
        value=score.total,
        text=f"{number(score.total)} ({score.band.lower()})" if score.band else number(score.total),
        origins=[score.origin],
        note=f"{'Answered' if score.origin == 'self-reported' else 'Rated'} on {day_and_month(score.date)}",
        chart=Chart(kind="bars", points=points, bottom=0, top=top) if len(points) > 1 else None,
    )


def of_pattern(request: ReportRequest, pattern: Pattern) -> ReportFigure:
    split, below, above = amount(pattern.measure, pattern.split), fmean(pattern.below), fmean(pattern.above)
    points = [
        Point(label=f"Under {split}", value=below, text=number(below)),
        Point(label=f"{split} or more", value=above, text=number(above)),
    ]
    return ReportFigure(
        id=f"{pattern.rating}_by_{pattern.measure}",
        label=f"{line(f'label_{pattern.rating}')} by {line(f'label_{pattern.measure}').lower()}",
        value=round(above - below, 2),
        text=f"{number(below)} and {number(above)} out of 5",
        origins=sorted({"self-reported", *_origins(request, pattern.measure, DAYS_READ)}),
        note=f"{len(pattern.below)} and {len(pattern.above)} days out of the last {DAYS_READ}",
        chart=Chart(kind="bars", points=points, bottom=0, top=5),
    )


def of_strain(assessment: Assessment, chance: float) -> ReportFigure:
    points = []
    for week, estimate in list(zip(assessment.weeks, assessment.estimates, strict=True))[-_WEEKS_DRAWN:]:
        label = day_and_month(week.last_day)
        if week.check_ins or week.scores or week is assessment.weeks[-1]:
            mean, low, high = (round(value, 2) for value in (estimate.mean, estimate.low, estimate.high))
            points.append(Point(label=label, value=mean, low=low, high=high))
        else:
            points.append(Point(label=label, value=None))
    return ReportFigure(
        id="strain",
        label="Chance of a hard week",
        value=chance,
        text=chance_text(chance),
        origins=["predicted"],
        note="Each dot is a week, and higher is harder. Its bar shows where the truth probably lies (80%).",
        chart=Chart(
            kind="dots", points=points, bottom=STRAIN[0], top=STRAIN[-1], line=1, line_label="above this, a hard week"
        ),
    )


def of_coverage(request: ReportRequest, coverage: Coverage) -> ReportFigure:
    origins: list[Origin] = []
    if coverage.device_days:
        origins.append("simulated" if "simulated" in _origins(request, "steps", 7) else "measured")
    if coverage.check_in_days or coverage.questionnaires or not origins:
        origins.append("self-reported")
    notes = [
        f"Device data on {coverage.device_days} of 7 days" if coverage.device_days else "",
        f"{counted(coverage.questionnaires, 'recent questionnaire')}" if coverage.questionnaires else "",
        f"Your usual comes from {coverage.baseline_days} earlier days" if coverage.baseline_days else "",
    ]
    return ReportFigure(
        id="coverage",
        label="Check-ins",
        value=coverage.check_in_days,
        text=f"{coverage.check_in_days} of 7 days",
        origins=origins,
        note=". ".join(filter(None, notes)),
    )


def of_crisis(days: int) -> ReportFigure:
    label = "Talks about safety"
    return ReportFigure(id="crisis", label=label, value=days, text=counted(days, "day"), origins=["self-reported"])


def _origins(request: ReportRequest, measure: str, length: int) -> list[Origin]:
    read = ending(daily(request, measure), request.last_day, length)
    return sorted({day.origin(measure) for day in request.days if day.date in read})
