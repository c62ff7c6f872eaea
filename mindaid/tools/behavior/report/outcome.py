"""Decides the week's outcome from the hidden state, and from the person's own words where they overrule it."""

from dataclasses import dataclass
from statistics import fmean

from mindaid.tools.behavior.measures import MEASURES
from mindaid.tools.behavior.report import evidence
from mindaid.tools.behavior.report.evidence import SCORE_LASTS_DAYS, Change, Week
from mindaid.tools.behavior.report.hidden import Estimate, HiddenState, Movement
from mindaid.tools.behavior.report.parameters import Parameters
from mindaid.tools.behavior.report.request import ReportRequest, Score
from mindaid.tools.behavior.report.result import Coverage, Outcome, Reason, Trend
from mindaid.tools.behavior.report.wording import RATINGS

_SOUNDS_FINE = 0.6
_LIKELY = 0.6
_ENOUGH_TO_TAKE_AS_SAID = 3


@dataclass(frozen=True)
class Assessment:
    outcome: Outcome
    weeks: list[Week]
    estimates: list[Estimate]
    # The latest of each questionnaire, while it still describes the present, and those of them past their cut-off.
    scores: list[Score]
    raised: list[Score]
    # Changes that stand out, the way that they go in a hard spell and the other way.
    worrying: list[Change]
    welcome: list[Change]
    sounds_fine: bool


def assess(request: ReportRequest, parameters: Parameters, model: HiddenState | None = None) -> Assessment:
    model = model or HiddenState(parameters)
    weeks = evidence.weeks(request, parameters)
    week, estimates = weeks[-1], model.track(weeks)
    scores = _current_scores(request)
    strains = {one: parameters.scales[one.scale].strain(one.total) for one in scores if one.scale in parameters.scales}
    raised = [score for score in scores if score.risk_item or strains.get(score, 0) >= 1]

    standing_out = [change for change in week.changes if change.stands_out(parameters.signals[change.measure])]
    worrying = [change for change in standing_out if _is_worrying(change, parameters)]
    welcome = [change for change in standing_out if change not in worrying]
    said = [*([fmean(week.check_ins)] if week.check_ins else []), *strains.values()]
    sounds_fine = bool(said) and max(said) < _SOUNDS_FINE

    now, told = estimates[-1], week.has_self_report or bool(strains)
    bar = parameters.support_from_with_change if worrying else parameters.support_from
    reason: Reason = "no_sign" if told else "too_little_data"
    if any(0 <= (request.last_day - day).days < 7 for day in request.crisis_days):
        reason = "crisis"
    elif raised:
        reason = "questionnaire"
    elif len(week.check_ins) >= _ENOUGH_TO_TAKE_AS_SAID and fmean(week.check_ins) >= 1:
        reason = "self_report"
    elif now.chance >= bar and (told or worrying):
        reason = "behaviour" if worrying and (sounds_fine or not told) else "self_report"

    movement = model.movement(weeks)
    trend = _trend(movement, weeks)
    estimated = told or reason == "behaviour"
    outcome = Outcome(
        needs_support=None if reason == "too_little_data" else reason != "no_sign",
        reason=reason,
        trend=trend,
        compared_with=movement.since if movement and trend != "too_little_data" else None,
        chance=round(now.chance, 4) if estimated else None,
        interval=(round(now.low, 2), round(now.high, 2)) if estimated else None,
        mismatch=sounds_fine and (len(worrying) >= 2 or reason == "behaviour"),
        coverage=_coverage(request, week, len(scores)),
    )
    return Assessment(outcome, weeks, estimates, scores, raised, worrying, welcome, sounds_fine)


def describe(request: ReportRequest, parameters: Parameters) -> Assessment:
    """What was recorded, with nothing concluded from it."""
    weeks, scores = evidence.weeks(request, parameters), _current_scores(request)
    outcome = Outcome(
        needs_support=None,
        reason="switched_off",
        trend="too_little_data",
        compared_with=None,
        chance=None,
        interval=None,
        mismatch=False,
        coverage=_coverage(request, weeks[-1], len(scores)),
    )
    return Assessment(outcome, weeks, [], scores, [score for score in scores if score.risk_item], [], [], False)


def _current_scores(request: ReportRequest) -> list[Score]:
    in_order = sorted(request.scores, key=lambda score: score.date)
    current = [score for score in in_order if 0 <= (request.last_day - score.date).days < SCORE_LASTS_DAYS]
    return list({score.scale: score for score in current}.values())


def _is_worrying(change: Change, parameters: Parameters) -> bool:
    if change.measure == "sleep_minutes" and change.size > 0:
        # More sleep is good news for someone who had too little.
        return change.usual + change.size >= 8.5 * 60
    return change.size * parameters.signals[change.measure].shift > 0


def _trend(movement: Movement | None, weeks: list[Week]) -> Trend:
    if movement is None:
        return "too_little_data"
    then, now = next(week for week in weeks if week.last_day == movement.since), weeks[-1]
    both_told = then.has_self_report and now.has_self_report
    # Behaviour alone can show a fall. It cannot show that someone feels better, or no different.
    if movement.worse >= _LIKELY and (both_told or now.changes):
        return "worse"
    if not both_told:
        return "too_little_data"
    return "better" if movement.better >= _LIKELY else "same"


def _coverage(request: ReportRequest, week: Week, questionnaires: int) -> Coverage:
    days = [day for day in request.days if 0 <= (request.last_day - day.date).days < 7]
    return Coverage(
        check_in_days=sum(any(map(day.value, RATINGS)) for day in days),
        device_days=sum(
            any(day.value(name) and day.origin(name) != "self-reported" for name in MEASURES) for day in days
        ),
        questionnaires=questionnaires,
        baseline_days=max((change.baseline_days for change in week.changes), default=0),
    )
