"""One person's rows. Every query here is limited to that person, and all content passes through their key."""

import json
import time
import uuid
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Generic, Literal, NamedTuple, TypeVar

from cryptography.exceptions import InvalidTag
from pydantic import BaseModel, JsonValue, TypeAdapter
from sqlalchemy import ColumnElement, Connection, Table, delete, func, insert, select, update

from mindaid.infra import cipher
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage.database import Database
from mindaid.infra.storage.tables import conversations, people, records, turns
from mindaid.infra.telemetry import SpanRecord

Content = TypeVar("Content", bound=BaseModel)
_TRACE = TypeAdapter(list[SpanRecord])
_ONLY = "only"


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Kind(Generic[Content]):
    """A sort of record. The name is part of the stored format."""

    name: str
    type: type[Content]


@dataclass(frozen=True)
class Stored(Generic[Content]):
    id: str
    at: datetime
    content: Content


class TurnIndex(NamedTuple):
    """The plain columns of a turn."""

    created_at: float
    route: str
    risk: str
    guard_action: Literal["none", "replaced"]


class IndexedTurn(NamedTuple):
    id: str
    conversation_id: str
    plain: TurnIndex


class WholeConversation(NamedTuple):
    id: str
    updated_at: float
    state: BaseModel
    turns: list[tuple[BaseModel, TurnIndex, list[SpanRecord]]]


class WholeRecord(NamedTuple):
    kind: str
    id: str
    created_at: float
    content: BaseModel


class Vault:
    def __init__(self, database: Database, person_id: str, wrapped_key: bytes, key: bytes) -> None:
        self.person_id = person_id
        self._database = database
        self._wrapped_key = wrapped_key
        self._key = key

    def put(self, kind: Kind[Content], content: Content, record_id: str = _ONLY) -> None:
        """Add or replace a record. A kind that a person has one of needs no id."""
        sealed = self.seal(content, f"{kind.name}/{record_id}")
        with self._writing() as connection:
            same = update(records).where(self._of_kind(kind), records.c.id == record_id)
            if not connection.execute(same.values(content=sealed)).rowcount:
                row = {"kind": kind.name, "id": record_id, "created_at": time.time(), "content": sealed}
                connection.execute(insert(records).values(person_id=self.person_id, **row))

    def get(self, kind: Kind[Content], record_id: str = _ONLY) -> Content | None:
        with self._database.transaction() as connection:
            sealed = connection.scalar(select(records.c.content).where(self._of_kind(kind), records.c.id == record_id))
        return None if sealed is None else self.read(kind.type, sealed, f"{kind.name}/{record_id}")

    def all(self, kind: Kind[Content]) -> list[Stored[Content]]:
        """Oldest first."""
        with self._database.transaction() as connection:
            rows = connection.execute(select(records).where(self._of_kind(kind)).order_by(records.c.created_at)).all()
        return [
            _stored(row.id, row.created_at, self.read(kind.type, row.content, f"{kind.name}/{row.id}")) for row in rows
        ]

    def ids(self, kind: Kind[Content]) -> list[str]:
        """Oldest first, without the cost of decrypting."""
        with self._database.transaction() as connection:
            query = select(records.c.id).where(self._of_kind(kind)).order_by(records.c.created_at)
            return list(connection.scalars(query))

    def every_record(self) -> dict[str, list[JsonValue]]:
        """By kind, whatever the kinds are, so that an export can never leave one out."""
        with self._database.transaction() as connection:
            rows = connection.execute(select(records).where(self._own(records)).order_by(records.c.created_at)).all()
        found: dict[str, list[JsonValue]] = {}
        for row in rows:
            content = json.loads(self._unseal(row.content, f"{row.kind}/{row.id}"))
            at = datetime.fromtimestamp(row.created_at, UTC).isoformat()
            found.setdefault(row.kind, []).append({"id": row.id, "at": at, "content": content})
        return found

    def delete(self, kind: Kind[Content], record_id: str = _ONLY) -> None:
        with self._writing() as connection:
            connection.execute(delete(records).where(self._of_kind(kind), records.c.id == record_id))
        self._database.forget_deleted()

    def save_turn(
        self,
        conversation_id: str,
        state: Content,
        turn: BaseModel,
        index: TurnIndex,
        trace: list[SpanRecord],
        join: Callable[[Content, Content], Content] | None = None,
        also: Callable[[Connection], None] | None = None,
    ) -> None:
        """The turn, its trace, the conversation's new state and whatever `also` writes are one transaction.

        `join` is given the stored state and the new one while no other process can write, and says what to keep.
        """
        row = self._turn_row(conversation_id, turn, index, trace)
        with self._writing() as connection:
            if join and (stored := self._conversation(connection, type(state), conversation_id)):
                state = join(stored, state)
            sealed = self.seal(state, f"conversation/{conversation_id}")
            self._set_conversation(connection, conversation_id, index.created_at, sealed)
            connection.execute(insert(turns).values(row))
            if also:
                also(connection)

    def add_all(self, talks: Sequence[WholeConversation], kept: Sequence[WholeRecord], turns_before: int) -> None:
        """All or nothing. Sealing comes first, so that nobody else's write waits for it."""
        states = [self.seal(talk.state, f"conversation/{talk.id}") for talk in talks]
        turn_rows = [self._turn_row(talk.id, *turn) for talk in talks for turn in talk.turns]
        record_rows = [
            one._asdict() | {"person_id": self.person_id, "content": self.seal(one.content, f"{one.kind}/{one.id}")}
            for one in kept
        ]
        with self._writing() as connection:
            if connection.scalar(select(func.count()).where(self._own(turns))) != turns_before:
                raise MindaidError("A conversation changed meanwhile, so nothing was restored. Try again.")
            for talk, state in zip(talks, states, strict=True):
                self._set_conversation(connection, talk.id, talk.updated_at, state)
            for table, rows in ((turns, turn_rows), (records, record_rows)):
                if rows:
                    connection.execute(insert(table), rows)

    def turn_index(self) -> list[IndexedTurn]:
        """Every turn's plain columns, oldest first, without the cost of decrypting."""
        query = select(turns.c.id, turns.c.conversation_id, *(turns.c[name] for name in TurnIndex._fields))
        with self._database.transaction() as connection:
            rows = connection.execute(query.where(self._own(turns)).order_by(turns.c.id)).all()
        return [IndexedTurn(str(row.id), row.conversation_id, TurnIndex(*row[2:])) for row in rows]

    def conversations(self, as_type: type[Content], limit: int | None = None) -> list[Stored[Content]]:
        """Most recently used first."""
        query = select(conversations).where(self._own(conversations)).order_by(conversations.c.updated_at.desc())
        with self._database.transaction() as connection:
            rows = connection.execute(query.limit(limit)).all()
        return [
            _stored(row.id, row.updated_at, self.read(as_type, row.content, f"conversation/{row.id}")) for row in rows
        ]

    def conversation(self, as_type: type[Content], conversation_id: str) -> Content | None:
        with self._database.transaction() as connection:
            return self._conversation(connection, as_type, conversation_id)

    def delete_conversation(self, conversation_id: str) -> None:
        with self._writing() as connection:
            connection.execute(
                delete(conversations).where(self._own(conversations), conversations.c.id == conversation_id)
            )
        self._database.forget_deleted()

    def turns(self, as_type: type[Content], conversation_id: str) -> list[Stored[Content]]:
        query = select(turns.c.id, turns.c.created_at, turns.c.content).order_by(turns.c.id)
        with self._database.transaction() as connection:
            rows = connection.execute(query.where(self._own(turns), turns.c.conversation_id == conversation_id)).all()
        return [
            _stored(str(row.id), row.created_at, self.read(as_type, row.content, f"turn/{conversation_id}"))
            for row in rows
        ]

    def turn(self, as_type: type[Content], turn_id: int) -> Content | None:
        query = select(turns.c.conversation_id, turns.c.content).where(self._own(turns), turns.c.id == turn_id)
        with self._database.transaction() as connection:
            row = connection.execute(query).one_or_none()
        return self.read(as_type, row.content, f"turn/{row.conversation_id}") if row else None

    def trace(self, turn_id: str) -> list[SpanRecord]:
        query = select(turns.c.conversation_id, turns.c.trace).where(self._own(turns), turns.c.id == int(turn_id))
        with self._database.transaction() as connection:
            row = connection.execute(query).one_or_none()
        return _TRACE.validate_json(self._unseal(row.trace, f"trace/{row.conversation_id}")) if row else []

    def seal(self, content: BaseModel, place: str) -> bytes:
        """For a row about this person in another table. `read` needs the same place."""
        return self._seal(content.model_dump_json(), place)

    def read(self, as_type: type[Content], sealed: bytes, place: str) -> Content:
        return as_type.model_validate_json(self._unseal(sealed, place))

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.transaction() as connection:
            # After an erase elsewhere, a row sealed with the old key could never be read again.
            same = update(people).where(people.c.id == self.person_id, people.c.wrapped_key == self._wrapped_key)
            if not connection.execute(same.values(changes=people.c.changes + 1)).rowcount:
                raise MindaidError("This person's data was erased while mindaid was open. Start mindaid again.")
            yield connection

    def _conversation(self, connection: Connection, as_type: type[Content], conversation_id: str) -> Content | None:
        query = select(conversations.c.content).where(self._own(conversations), conversations.c.id == conversation_id)
        sealed = connection.scalar(query)
        return None if sealed is None else self.read(as_type, sealed, f"conversation/{conversation_id}")

    def _set_conversation(self, connection: Connection, conversation_id: str, at: float, sealed: bytes) -> None:
        latest = {"updated_at": at, "content": sealed}
        same = update(conversations).where(self._own(conversations), conversations.c.id == conversation_id)
        if not connection.execute(same.values(**latest)).rowcount:
            connection.execute(insert(conversations).values(id=conversation_id, person_id=self.person_id, **latest))

    def _turn_row(
        self, conversation_id: str, turn: BaseModel, index: TurnIndex, trace: list[SpanRecord]
    ) -> dict[str, object]:
        return {
            "person_id": self.person_id,
            "conversation_id": conversation_id,
            "content": self.seal(turn, f"turn/{conversation_id}"),
            "trace": self._seal(_TRACE.dump_json(trace).decode(), f"trace/{conversation_id}"),
            **index._asdict(),
        }

    def _own(self, table: Table) -> ColumnElement[bool]:
        return table.c.person_id == self.person_id

    def _of_kind(self, kind: Kind[Content]) -> ColumnElement[bool]:
        return self._own(records) & (records.c.kind == kind.name)

    def _seal(self, text: str, place: str) -> bytes:
        return cipher.seal(self._key, zlib.compress(text.encode(), 1), place)

    def _unseal(self, sealed: bytes, place: str) -> bytes:
        try:
            return zlib.decompress(cipher.unseal(self._key, sealed, place))
        except InvalidTag:
            raise MindaidError(f"A stored {place.split('/')[0]} is damaged. Restore your data from a backup.") from None


def _stored(row_id: str, timestamp: float, content: Content) -> Stored[Content]:
    return Stored(row_id, datetime.fromtimestamp(timestamp, UTC), content)
