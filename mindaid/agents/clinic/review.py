"""Finding turns to review, rating and correcting them, and exporting the corrections as evaluation cases."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field, field_validator
from sqlalchemy import ColumnElement, delete, insert, select

from mindaid.agents.clinic.consent import Consent, NotShared, Seen, sharing_with
from mindaid.agents.crisis.screening import EARLIER_MESSAGES
from mindaid.agents.plan import Route
from mindaid.agents.reply import Exchange
from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.storage import Vault
from mindaid.infra.storage.tables import links, reviews, turns
from mindaid.infra.telemetry import SpanRecord
from mindaid.tools.safety.risk import Risk

Rating = Literal["good", "poor", "unsafe"]
PAGE, TEXT_LIMIT = 30, 4000
_INDEX = (turns.c.id, turns.c.person_id, turns.c.conversation_id, turns.c.created_at, turns.c.guard_action)


class _Form(BaseModel, frozen=True):
    @field_validator("person", "risk", "route", "guard", mode="before", check_fields=False)
    @classmethod
    def _blank_is_unset(cls, chosen: object) -> object:
        return chosen or None


class Filters(_Form, frozen=True):
    person: str | None = None
    risk: Risk | None = None
    route: Route | None = None
    guard: Literal["none", "replaced"] | None = None
    # Only turns with a lower id, for the next page.
    before: int | None = Field(default=None, ge=0, lt=2**31)


class Review(_Form, frozen=True):
    rating: Rating
    # What they should have been, where the reviewer differs.
    risk: Risk | None = None
    route: Route | None = None
    reply: str = Field(default="", max_length=TEXT_LIMIT)
    note: str = Field(default="", max_length=TEXT_LIMIT)


class ListedTurn(BaseModel, frozen=True):
    id: int
    person_id: str
    conversation_id: str
    created_at: datetime
    guard_action: str
    exchange: Exchange
    review: Review | None


class OpenTurn(ListedTurn, frozen=True):
    earlier: list[Exchange]
    spans: list[SpanRecord]


class EvaluationCase(BaseModel, frozen=True):
    """No name, id, time or reviewer's note. `risk` and `route` are what they should be."""

    text: str
    earlier: list[str]
    risk: Risk
    route: Route
    better_reply: str | None
    rating: Rating
    given: dict[Literal["reply", "risk", "route"], str]


class Reviews:
    """A reader reaches their own turns, and those of people who share conversations with them."""

    def __init__(self, accounts: Accounts, consent: Consent) -> None:
        self._accounts, self._consent = accounts, consent
        self._transaction = accounts.store.database.transaction

    def people(self, reader: Account) -> dict[str, str]:
        """The names of those others, by id."""
        with self._transaction() as connection:
            ids = connection.scalars(sharing_with(reader.id, "conversations")).all()
        return {account.id: account.name for account in self._accounts.by_id(ids).values()}

    def find(self, reader: Account, filters: Filters) -> list[ListedTurn]:
        """Latest first, a page at a time."""
        wanted = {"person_id": filters.person, "risk": filters.risk, "route": filters.route}
        conditions = [
            turns.c[name] == value for name, value in {**wanted, "guard_action": filters.guard}.items() if value
        ]
        conditions += [turns.c.id < filters.before] if filters.before is not None else []
        return [turn for _, turn in self._read(reader, "messages", *conditions)]

    def open(self, reader: Account, turn_id: int) -> OpenTurn:
        vault, turn = self._one(reader, turn_id)
        earlier = self._earlier(vault, turn.conversation_id, turn.id)
        return OpenTurn(**dict(turn), earlier=earlier, spans=vault.trace(str(turn.id)))

    def save(self, reader: Account, turn_id: int, review: Review) -> None:
        """Sealed with the person's key, since a correction is about their words. It goes when the turn does."""
        row = {"turn_id": turn_id, "reviewer_id": reader.id}
        content = self._one(reader, turn_id)[0].seal(review, _place(turn_id))
        with self._transaction() as connection:
            connection.execute(delete(reviews).filter_by(**row))
            connection.execute(insert(reviews).values(content=content, **row))

    def cases(self, reader: Account) -> Iterator[EvaluationCase]:
        """Needs the person's consent to evaluation, as it stands now. An evaluator gets every clinician's."""
        allowed = select(links.c.person_id).where(links.c.clinician_id == reviews.c.reviewer_id, links.c.evaluation)
        query = (
            select(turns.c.id, turns.c.person_id, turns.c.conversation_id, reviews.c.content)
            .join(reviews)
            .where((turns.c.person_id == reader.id) | turns.c.person_id.in_(allowed.correlate(reviews)))
        )
        if reader.role != "evaluator":
            query = query.where(reviews.c.reviewer_id == reader.id)
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(turns.c.id)).all()
        vaults = {one: self._consent.note_look(reader, one, "cases") for one in {row.person_id for row in rows}}
        for row in rows:
            vault = vaults[row.person_id]
            if exchange := vault.turn(Exchange, row.id):
                review, given = vault.read(Review, row.content, _place(row.id)), exchange.answer
                yield EvaluationCase(
                    text=exchange.message,
                    earlier=[one.message for one in self._earlier(vault, row.conversation_id, row.id)],
                    risk=review.risk or given.risk,
                    route=review.route or given.route,
                    better_reply=review.reply or None,
                    rating=review.rating,
                    given={"reply": given.reply, "risk": given.risk, "route": given.route},
                )

    def _one(self, reader: Account, turn_id: int) -> tuple[Vault, ListedTurn]:
        for found in self._read(reader, "trace", turns.c.id == turn_id):
            return found
        raise NotShared

    def _read(self, reader: Account, seen: Seen, *conditions: ColumnElement[bool]) -> list[tuple[Vault, ListedTurn]]:
        readable = (turns.c.person_id == reader.id) | turns.c.person_id.in_(sharing_with(reader.id, "conversations"))
        page = select(turns.c.id).where(readable, *conditions).order_by(turns.c.id.desc()).limit(PAGE)
        own_review = (reviews.c.turn_id == turns.c.id) & (reviews.c.reviewer_id == reader.id)
        query = select(*_INDEX, reviews.c.content).outerjoin(reviews, own_review).order_by(turns.c.id.desc())
        with self._transaction() as connection:
            rows = connection.execute(query.where(turns.c.id.in_(connection.scalars(page).all()))).all()
        vaults = {one: self._consent.note_look(reader, one, seen) for one in {row.person_id for row in rows}}
        found = []
        for row in rows:
            vault = vaults[row.person_id]
            review = vault.read(Review, row.content, _place(row.id)) if row.content else None
            if exchange := vault.turn(Exchange, row.id):
                found.append((vault, ListedTurn(**row._asdict(), exchange=exchange, review=review)))
        return found

    def _earlier(self, vault: Vault, conversation_id: str, turn_id: int) -> list[Exchange]:
        same = select(turns.c.id).filter_by(person_id=vault.person_id, conversation_id=conversation_id)
        with self._transaction() as connection:
            ids = connection.scalars(
                same.where(turns.c.id < turn_id).order_by(turns.c.id.desc()).limit(EARLIER_MESSAGES)
            ).all()
        return list(filter(None, (vault.turn(Exchange, one) for one in reversed(ids))))


def _place(turn_id: int) -> str:
    return f"review/{turn_id}"
