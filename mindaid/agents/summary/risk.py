"""When risk came up, and about what. None of it is the person's words."""

from collections.abc import Iterator
from datetime import datetime, tzinfo
from itertools import groupby

from pydantic import BaseModel

from mindaid.agents.clinic.signals import topic
from mindaid.agents.crisis.triage import tracks
from mindaid.agents.person import Person
from mindaid.agents.traces import question_asked, screenings
from mindaid.agents.visit import NEW_VISIT
from mindaid.infra.origin import Origin
from mindaid.infra.storage import IndexedTurn


class RiskEvent(BaseModel, frozen=True):
    """One visit in which the conversation reached high or imminent risk."""

    at: datetime
    risk: str
    # Empty when no trace of the visit is stored.
    about: list[str]
    # The level at the visit's last message.
    ended_at: str
    origin: Origin = "predicted"


class RiskHistory(BaseModel, frozen=True):
    # Both are latest first.
    events: list[RiskEvent]
    # Visits in which a sign was asked about and went no higher.
    concerns: list[datetime]


def risk_history(person: Person, turns: list[IndexedTurn], zone: tzinfo | None) -> RiskHistory:
    escalated, concerns = [], []
    for visit in _visits(turns):
        peak = next(filter(None, (_first_at(visit, risk) for risk in ("imminent", "high", "concern"))), None)
        if peak and peak.plain.risk == "concern":
            concerns.append(peak.plain.created_at)
        elif peak:
            escalated.append((peak, visit))
    escalated.sort(key=lambda pair: pair[0].plain.created_at, reverse=True)
    return RiskHistory(
        events=[
            RiskEvent(
                at=datetime.fromtimestamp(peak.plain.created_at, zone),
                risk=peak.plain.risk,
                about=_topics(person, visit),
                ended_at=visit[-1].plain.risk,
            )
            for peak, visit in escalated
        ],
        concerns=[datetime.fromtimestamp(at, zone) for at in sorted(concerns, reverse=True)],
    )


def _first_at(visit: list[IndexedTurn], risk: str) -> IndexedTurn | None:
    return next((turn for turn in visit if turn.plain.risk == risk), None)


def _visits(turns: list[IndexedTurn]) -> Iterator[list[IndexedTurn]]:
    in_order = sorted(turns, key=lambda turn: (turn.conversation_id, turn.plain.created_at))
    for _, conversation in groupby(in_order, key=lambda turn: turn.conversation_id):
        visit: list[IndexedTurn] = []
        for turn in conversation:
            if visit and turn.plain.created_at - visit[-1].plain.created_at >= NEW_VISIT.total_seconds():
                yield visit
                visit = []
            visit.append(turn)
        yield visit


def _topics(person: Person, visit: list[IndexedTurn]) -> list[str]:
    """From the traces, because a conversation forgets its crisis at the next visit."""
    escalated: list[str] = []
    faint: list[str] = []
    for turn in visit:
        spans = person.vault.trace(turn.id) if turn.plain.risk != "none" else []
        for screening in screenings(spans):
            # A plain yes has no kind of its own.
            said_yes = screening.answer == "yes" and question_asked(spans) == "thoughts"
            (faint if turn.plain.risk == "concern" else escalated).extend(tracks(screening) + ["suicide"] * said_yes)
    return list(dict.fromkeys(map(topic, escalated or faint)))
