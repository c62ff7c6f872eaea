"""How a person's own PHQ-9 has moved since a treatment began, and whether that calls for their prescriber."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from mindaid.infra.origin import Origin
from mindaid.infra.tool import Tool
from mindaid.tools.scales import change, shipped

Verdict = Literal["no_scores", "one_score", "worse", "little_change", "improved", "response", "remission"]
Advice = Literal["contact_today", "ask_for_review"]
REVIEW_FROM_DAY = 28
REMISSION_BELOW = 5
# A score from these days, counted from the start, stands for how things were at the start.
STARTING_DAYS = range(-28, 8)
# The PHQ-9 asks about two weeks, so after that a score no longer describes the present.
_CURRENT_DAYS = 14
# A rise from a low point longer ago than this is no longer news.
_RELAPSE_DAYS = 84


class DatedScore(BaseModel, frozen=True):
    on: date
    total: int
    # They said yes to its question on thoughts of death or self-harm.
    risk_item: bool = False
    origin: Origin = "self-reported"


class ProgressRequest(BaseModel, frozen=True):
    started: date
    today: date
    # PHQ-9 totals, oldest first.
    scores: list[DatedScore]


class Progress(BaseModel, frozen=True):
    days: int
    verdict: Verdict
    # From the one that stands for the start to the latest.
    scores: list[DatedScore]
    # No score was taken near the start, so the first is a later one, and an early gain would not show.
    late_start: bool = False
    # From the first to the latest. Below zero is better.
    points: int | None = None
    reliable: bool = False
    response: bool = False
    remission: bool = False
    # A score in between, from which the latest has risen reliably.
    rose_from: DatedScore | None = None
    due: bool = True
    advice: Advice | None = None


def nearest(scores: list[DatedScore], started: date, days: range, day: int) -> DatedScore | None:
    """The score nearest to `day`, among those taken within `days`. Both count from the start."""
    within = [score for score in scores if (score.on - started).days in days]
    return min(within, key=lambda score: abs((score.on - started).days - day), default=None)


def _read(request: ProgressRequest) -> Progress:
    started, days = request.started, (request.today - request.started).days
    taken = [score for score in request.scores if score.on <= request.today]
    # The latest score is what the start is compared with, so it stands for the start only if no other can.
    earlier = taken[:-1] if taken and taken[-1].on > started else taken
    first = nearest(earlier, started, STARTING_DAYS, 0) or nearest(taken, started, STARTING_DAYS, 0)
    later = taken[taken.index(first) + 1 :] if first else taken
    scores = [*filter(None, [first]), *(one for one in later if one.on >= started)]
    if not scores:
        return Progress(days=days, verdict="no_scores", scores=[])
    before, latest = scores[0], scores[-1]
    due = (request.today - latest.on).days >= _CURRENT_DAYS
    at_risk = any(score.risk_item and (request.today - score.on).days < _CURRENT_DAYS for score in taken[-1:])
    found = Progress(days=days, verdict="one_score", scores=scores, late_start=first is None, due=due)
    if len(scores) > 1:
        found = found.model_copy(update=_compared(scores))
    ill = latest.total >= REMISSION_BELOW if len(scores) > 1 else latest.total >= (shipped()["phq9"].cutoff or 0)
    # With a starting score and nothing since, there is no telling whether there has been a gain.
    no_gain = ill and found.verdict in ("little_change", "one_score") and (latest is not before or first is None)
    advice = "ask_for_review" if no_gain and days >= REVIEW_FROM_DAY else None
    return found.model_copy(update={"advice": "contact_today" if at_risk or found.verdict == "worse" else advice})


def _compared(scores: list[DatedScore]) -> dict[str, object]:
    phq9, before, latest = shipped()["phq9"], scores[0], scores[-1]
    lately = [score for score in scores[:-2] if (latest.on - score.on).days <= _RELAPSE_DAYS]
    lowest = min([before, scores[-2], *lately], key=lambda score: score.total)
    overall = change(phq9, before.total, latest.total)
    # Someone who began under the line had nothing to recover from.
    was_ill = before.total >= REMISSION_BELOW
    response, remission = was_ill and 2 * latest.total <= before.total, was_ill and latest.total < REMISSION_BELOW
    verdicts: dict[Verdict, object] = {
        "worse": latest.total > lowest.total and change(phq9, lowest.total, latest.total).reliable,
        "remission": remission,
        "response": response,
        "improved": overall.reliable,
    }
    return {
        "verdict": next((name for name, holds in verdicts.items() if holds), "little_change"),
        "points": overall.points,
        "reliable": bool(overall.reliable),
        "response": response,
        "remission": remission,
        "rose_from": lowest if verdicts["worse"] and lowest is not before else None,
    }


read_progress = Tool("treatment.progress", _read)
