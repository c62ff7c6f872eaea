"""What is worth an alert, and when a repeat is news. A signal never holds the person's words."""

from datetime import datetime, timedelta
from typing import Literal, get_args

from pydantic import BaseModel

from mindaid.agents.questionnaires import progress, results
from mindaid.agents.turn import Turn
from mindaid.infra.origin import Origin
from mindaid.tools.behavior.report import Report
from mindaid.tools.safety.risk import RISKS, at_least

Cause = Literal["crisis", "item9", "week"]
Tier = Literal["urgent", "soon", "routine"]
TIERS: tuple[Tier, ...] = get_args(Tier)
# A signal this soon after the last is about the same thing.
_EPISODE: dict[Cause, timedelta] = {"crisis": timedelta(hours=1), "item9": timedelta(1), "week": timedelta(7)}
_ABOUT_SOMEONE_ELSE = "friend"
_TOPICS = {
    _ABOUT_SOMEONE_ELSE: "worry for someone else",
    "self_harm": "self-harm",
    "medical": "a medical emergency",
}
_WEEK_REASONS = {
    "crisis": "a crisis that week",
    "questionnaire": "a questionnaire",
    "self_report": "check-ins",
    "behaviour": "sleep and activity",
}


class Signal(BaseModel, frozen=True):
    cause: Cause
    tier: Tier
    text: str
    origin: Origin
    # Higher is worse, among signals of one cause.
    level: int = 0
    topics: frozenset[str] = frozenset()
    # Said just now, and not only carried over from earlier in the conversation.
    fresh: bool = True

    def is_worse_than(self, earlier: "Signal") -> bool:
        return self.level > earlier.level or not self.topics <= earlier.topics

    def continues(self, last_at: datetime, now: datetime) -> bool:
        return now - last_at < _EPISODE[self.cause]

    def joined_to(self, earlier: "Signal") -> "Signal":
        """The worst of the two."""
        tier = min(self.tier, earlier.tier, key=TIERS.index)
        worst = self if self.level >= earlier.level else earlier
        return worst.model_copy(update={"tier": tier, "topics": self.topics | earlier.topics})


def topic(track: str) -> str:
    return _TOPICS.get(track, track.replace("_", " "))


def of_crisis(turn: Turn) -> Signal | None:
    """A mere concern costs the person one gentle question, and is too often nothing to page a clinician for."""
    risk = turn.plan.risk or "none"
    if not at_least(risk, "high"):
        return None
    tracks = [track for track, level in turn.state.crisis.levels.items() if at_least(level, "high")]
    return Signal(
        cause="crisis",
        tier="soon" if tracks == [_ABOUT_SOMEONE_ELSE] and risk == "high" else "urgent",
        text=f"{risk.capitalize()} risk in a conversation",
        origin="predicted",
        level=RISKS.index(risk),
        topics=frozenset(map(topic, tracks or turn.screening.kinds)),
        fresh=at_least(turn.screening.risk, "high"),
    )


def of_questionnaire(turn: Turn) -> Signal | None:
    for stored in results.answered(turn.person):
        result, scale = stored.content, progress.scales().get(stored.content.scale)
        if result.taken_at == turn.now and result.risk_item == "endorsed" and scale and scale.risk_item:
            answer = result.items[scale.risk_item - 1]
            said = "yes, without saying how often" if answer is None else scale.options[answer - scale.lowest].lower()
            text = f"{scale.name} item {scale.risk_item}, thoughts of death or self-harm: {said}"
            return Signal(cause="item9", tier="soon", text=text, origin="self-reported", level=answer or 1)
    return None


def of_week(report: Report) -> Signal | None:
    if not report.outcome.needs_support:
        return None
    last = report.last_day
    text = f"The week to {last.day} {last:%b} needs support, going by {_WEEK_REASONS[report.outcome.reason]}"
    return Signal(cause="week", tier="routine", text=text, origin=report.outcome.origin, fresh=False)
