"""Alerts: raised, merged, passed to a covering clinician, acknowledged and resolved."""

from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, insert, select, update

from mindaid.agents.clinic.consent import Consent, NotShared
from mindaid.agents.clinic.signals import TIERS, Signal
from mindaid.agents.clinic.webhook import Webhook
from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Vault, new_id
from mindaid.infra.storage.tables import accounts as account_rows
from mindaid.infra.storage.tables import alerts, links

State = Literal["open", "acknowledged", "resolved", "withdrawn"]
NOTE_LIMIT = 2000
_UNRESOLVED = alerts.c.state.in_(("open", "acknowledged"))
_STILL_SHARED = (
    select(links.c.person_id)
    .where(links.c.person_id == alerts.c.person_id, links.c.clinician_id == alerts.c.clinician_id, links.c.alerts)
    .exists()
)


class Step(BaseModel, frozen=True):
    state: State
    by: str
    at: datetime
    note: str = ""


class _Content(BaseModel, frozen=True):
    signal: Signal
    times: int = 1
    # Goes up whenever it gets worse or comes back.
    revision: int = 0
    steps: list[Step] = []


class Alert(_Content, frozen=True):
    id: str
    person_id: str
    clinician_id: str
    covering_id: str | None
    state: State
    raised_at: datetime
    last_at: datetime
    # Urgent, and nobody acknowledged it in time.
    overdue: bool

    @property
    def urgency(self) -> tuple[bool, int, bool, datetime]:
        """Sorts the most urgent first, and among equals whoever has waited longest."""
        return self.state == "resolved", TIERS.index(self.signal.tier), self.state != "open", self.raised_at


class Alerts:
    def __init__(self, accounts: Accounts, consent: Consent, webhook: Webhook, settings: Settings) -> None:
        self._consent, self._webhook = consent, webhook
        self._store, self._clock = accounts.store, accounts.clock
        self._transaction = accounts.store.database.transaction
        self.escalate_after = timedelta(minutes=settings.escalate_after_minutes)

    def send(self, person: Vault, signal: Signal, now: datetime) -> None:
        with self._transaction() as connection:
            self.send_within(connection, person, signal, now)

    def send_within(self, connection: Connection, person: Vault, signal: Signal, now: datetime) -> None:
        """To each clinician with whom the person shares alerts."""
        # Writing to a link locks it, so two signals at once make one alert, and none follows a revocation.
        held = update(links).where(links.c.person_id == person.person_id, links.c.alerts).values(alerts=True)
        for clinician_id in connection.scalars(held.returning(links.c.clinician_id)).all():
            self._raise(connection, person, clinician_id, signal, now)

    def escalate(self) -> None:
        now = self._clock()
        own, cover = account_rows.alias(), account_rows.alias()
        due = (
            select(alerts.c.id, alerts.c.clinician_id, alerts.c.escalated_at, cover.c.id.label("cover"))
            .join(own, own.c.id == alerts.c.clinician_id)
            .outerjoin(cover, (cover.c.id == own.c.covering_id) & ~cover.c.disabled)
            .where(alerts.c.state == "open", alerts.c.tier == "urgent")
            .where(alerts.c.raised_at <= (now - self.escalate_after).timestamp())
        )
        with self._transaction() as connection:
            # It follows the cover, who may be named, changed or disabled only afterwards.
            untold = alerts.c.escalated_at.is_(None) | alerts.c.covering_id.is_distinct_from(cover.c.id)
            for row in connection.execute(due.where(untold)).all():
                # Another replica may have got there first.
                same = (alerts.c.id == row.id) & alerts.c.escalated_at.is_not_distinct_from(row.escalated_at)
                passing = update(alerts).where(same, alerts.c.state == "open")
                if connection.execute(passing.values(escalated_at=now.timestamp(), covering_id=row.cover)).rowcount:
                    self._webhook.queue(connection, "alert.overdue", row.id, "urgent", row.cover or row.clinician_id)

    def unresolved(self, clinician_id: str) -> list[Alert]:
        """Their own, and those that they are covering."""
        return self._where(_visible_to(clinician_id) & _UNRESOLVED)

    def about(self, person_id: str, clinician: Account) -> list[Alert]:
        found = self._where(_visible_to(clinician.id) & (alerts.c.person_id == person_id))
        if found:
            self._consent.note_look(clinician, person_id, "alerts")
        return found

    def sent_by(self, person_id: str) -> list[Alert]:
        """Latest first."""
        return sorted(self._where(alerts.c.person_id == person_id), key=lambda alert: alert.raised_at, reverse=True)

    def answer(
        self,
        clinician: Account,
        alert_id: str,
        state: Literal["acknowledged", "resolved"],
        note: str,
        revision: int | None = None,
    ) -> Alert:
        note = note.encode(errors="replace").decode().strip()
        if state == "resolved" and not note:
            raise MindaidError("An alert is resolved with a note. Write what was done.")
        if len(note) > NOTE_LIMIT:
            raise MindaidError(f"A note holds up to {NOTE_LIMIT:,} characters. Shorten it.")
        theirs = _visible_to(clinician.id) & (alerts.c.id == alert_id)
        if not (found := self._where(theirs)):
            raise NotShared
        person = self._consent.note_look(clinician, found[0].person_id, "alerts")
        with self._transaction() as connection:
            changing = update(alerts).where(theirs, _UNRESOLVED).values(state=state)
            sealed = connection.scalar(changing.returning(alerts.c.content))
            if sealed is None:
                raise MindaidError("This alert has been resolved already. Reload the page.")
            content = person.read(_Content, sealed, _place(alert_id))
            if revision not in (None, content.revision):
                raise MindaidError("This alert got worse after you opened it. Reload the page and read it again.")
            steps = [*content.steps, Step(state=state, by=clinician.name, at=self._clock(), note=note)]
            sealed = person.seal(content.model_copy(update={"steps": steps}), _place(alert_id))
            connection.execute(update(alerts).where(alerts.c.id == alert_id).values(content=sealed))
        return found[0].model_copy(update={"state": state, "steps": steps, "overdue": False})

    def _raise(self, connection: Connection, person: Vault, clinician_id: str, signal: Signal, now: datetime) -> None:
        whose = {"person_id": person.person_id, "clinician_id": clinician_id, "cause": signal.cause}
        earlier = select(alerts).filter_by(**whose).where(alerts.c.state != "withdrawn").with_for_update()
        last = connection.execute(earlier.order_by(_UNRESOLVED.desc(), alerts.c.raised_at.desc()).limit(1)).first()
        if last and self._merge(connection, person, last, signal, now):
            return
        alert_id = new_id()
        content = person.seal(_Content(signal=signal), _place(alert_id))
        row = {"id": alert_id, "tier": signal.tier, "content": content, **whose, **_opened(now)}
        connection.execute(insert(alerts).values(row))
        self._webhook.queue(connection, "alert.raised", alert_id, signal.tier, clinician_id)

    def _merge(self, connection: Connection, person: Vault, last: Row[Any], signal: Signal, now: datetime) -> bool:
        """Whether the last alert can stand for this signal too."""
        before = person.read(_Content, last.content, _place(last.id))
        worse = signal.is_worse_than(before.signal)
        continues = signal.continues(datetime.fromtimestamp(last.last_at, UTC), now)
        if signal.cause == "week" and continues:
            return True  # The same week is looked at many times.
        if last.state == "resolved" and (worse or signal.fresh or not continues):
            return False
        # Having seen last night's crisis is not having seen tonight's, and the same holds for item 9.
        is_news = worse or (signal.cause != "week" and not continues)
        joined = signal.joined_to(before.signal)
        merged = _Content(signal=joined, times=before.times + 1, revision=before.revision + is_news, steps=before.steps)
        row = {"tier": joined.tier, "content": person.seal(merged, _place(last.id)), "last_at": now.timestamp()}
        # One that is waiting already keeps its time, or getting worse would put off telling the cover.
        reopens = is_news and (last.state, last.tier) != ("open", joined.tier)
        connection.execute(update(alerts).where(alerts.c.id == last.id).values(row | _opened(now) if reopens else row))
        for told in filter(None, (last.clinician_id, last.covering_id) if is_news else ()):
            self._webhook.queue(connection, "alert.raised", last.id, joined.tier, told)
        return True

    def _where(self, condition: ColumnElement[bool]) -> list[Alert]:
        with self._transaction() as connection:
            rows = connection.execute(select(alerts).where(condition)).all()
        vaults = self._store.existing(row.person_id for row in rows)
        found = [
            Alert.model_validate(
                {
                    **row._asdict(),
                    **dict(vaults[row.person_id].read(_Content, row.content, _place(row.id))),
                    "overdue": row.state == "open" and row.escalated_at is not None,
                }
            )
            for row in rows
            if row.person_id in vaults
        ]
        return sorted(found, key=lambda alert: alert.urgency)


def _visible_to(clinician_id: str) -> ColumnElement[bool]:
    own = (alerts.c.clinician_id == clinician_id) & (alerts.c.state != "withdrawn")
    return _STILL_SHARED & (own | ((alerts.c.covering_id == clinician_id) & _UNRESOLVED))


def _opened(now: datetime) -> dict[str, object]:
    return {"state": "open", "raised_at": now.timestamp(), "last_at": now.timestamp(), "escalated_at": None}


def _place(alert_id: str) -> str:
    return f"alert/{alert_id}"
