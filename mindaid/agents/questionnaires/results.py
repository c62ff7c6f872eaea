"""The questionnaires that a person has answered. A simulated score has no way in: its origin does not fit the type."""

from datetime import datetime

from mindaid.agents.person import Person
from mindaid.infra.storage import Kind, Stored, new_id
from mindaid.tools.scales import Scale, Score, ScoreRequest, score


class ScaleResult(Score, frozen=True):
    taken_at: datetime
    # False while the person has not been told the score, because the questions about risk came first.
    explained: bool = True


RESULT = Kind("scale_result", ScaleResult)


def answered(person: Person) -> list[Stored[ScaleResult]]:
    """Oldest first. `at` is when it was taken."""
    taken = [Stored(stored.id, stored.content.taken_at, stored.content) for stored in person.vault.all(RESULT)]
    return sorted(taken, key=lambda stored: stored.at)


def scored(person: Person, scale_id: str) -> list[ScaleResult]:
    """One scale's results that have a total, oldest first."""
    results = (stored.content for stored in answered(person))
    return [result for result in results if result.scale == scale_id and result.total is not None]


def record(
    person: Person, scale: Scale, items: list[int | None], at: datetime, admitted: bool = False
) -> Stored[ScaleResult]:
    """`admitted` is a yes to the item about risk that did not say how often."""
    result = ScaleResult(**score(ScoreRequest(scale=scale, items=items)).model_dump(), taken_at=at)
    if admitted or result.risk_item == "endorsed":
        result = result.model_copy(update={"risk_item": "endorsed", "explained": False})
    stored = Stored(new_id(), at, result)
    person.vault.put(RESULT, result, stored.id)
    return stored


def waiting(person: Person) -> Stored[ScaleResult] | None:
    """The latest result, if the person has not been told it."""
    own = [stored for stored in answered(person) if stored.content.origin == "self-reported"]
    return next((stored for stored in own[-1:] if not stored.content.explained), None)


def mark_explained(person: Person) -> None:
    if stored := waiting(person):
        person.vault.put(RESULT, stored.content.model_copy(update={"explained": True}), stored.id)
