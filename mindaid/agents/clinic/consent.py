"""Links from a person to a clinician, and the person's record of who looked at what."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Literal, get_args

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, delete, insert, select, update

from mindaid.agents.person import Person
from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Kind, Vault
from mindaid.infra.storage.tables import alerts, links, outbox

Share = Literal["alerts", "summaries", "conversations", "evaluation"]
SHARES: tuple[Share, ...] = get_args(Share)
Seen = Literal["alerts", "summary", "messages", "trace", "cases", "hamd"]
CONTACT_LIMIT = 200
_ONE_LOOK_S = 600


class NotShared(MindaidError):
    def __init__(self) -> None:
        # The same whether or not the thing exists.
        super().__init__("There is nothing here that is shared with you. Sharing may have been stopped.")


class _Given(BaseModel, frozen=True):
    contact: str = ""


class Link(_Given, frozen=True):
    person_id: str
    clinician_id: str
    shares: frozenset[Share]
    since: datetime
    # When the clinician last opened their caseload, which has a line for this person.
    listed_at: datetime | None


class Look(BaseModel, frozen=True):
    # The name is copied, so that the record outlives the account.
    name: str
    role: str
    seen: Seen
    at: datetime


LOOK = Kind("look", Look)


def sharing_with(clinician_id: str, share: Share) -> Select[str]:
    """The ids of those who share this now, to use inside a query."""
    return select(links.c.person_id).where(links.c.clinician_id == clinician_id, links.c[share])


class Consent:
    def __init__(self, accounts: Accounts, settings: Settings) -> None:
        self._accounts, self._settings = accounts, settings
        self._store, self._transaction = accounts.store, accounts.store.database.transaction

    def give(self, person: Vault, clinician_id: str, shares: Collection[Share], contact: str = "") -> None:
        """Replaces whatever they shared with this clinician before."""
        if clinician_id not in {clinician.id for clinician in self._accounts.clinicians()}:
            raise MindaidError("That clinician is not here. Choose one from the list.")
        if not shares:
            raise MindaidError("Nothing was chosen. Tick what you want to share, or choose Stop sharing.")
        if "evaluation" in shares and "conversations" not in shares:
            raise MindaidError("A clinician can only correct replies that they can read. Share conversations too.")
        if len(contact) > CONTACT_LIMIT:
            raise MindaidError(f"How to reach you holds up to {CONTACT_LIMIT} characters. Shorten it.")
        content = person.seal(_Given(contact=contact.strip()), f"link/{clinician_id}")
        chosen: dict[str, object] = {"content": content, **{share: share in shares for share in SHARES}}
        with self._transaction() as connection:
            same = update(links).where(between(person.person_id, clinician_id))
            if not connection.execute(same.values(chosen)).rowcount:
                row = {"person_id": person.person_id, "clinician_id": clinician_id}
                connection.execute(insert(links).values(created_at=self._accounts.clock().timestamp(), **row, **chosen))
        if "alerts" not in shares:
            self._withdraw_alerts(person.person_id, clinician_id)

    def revoke(self, person_id: str, clinician_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(links).where(between(person_id, clinician_id)))
        self._withdraw_alerts(person_id, clinician_id)
        self._store.database.forget_deleted()

    def of_person(self, person_id: str) -> list[Link]:
        return self._where(links.c.person_id == person_id)

    def of_clinician(self, clinician_id: str) -> list[Link]:
        """For the caseload, whose opening each person can see."""
        own = links.c.clinician_id == clinician_id
        with self._transaction() as connection:
            connection.execute(update(links).where(own).values(listed_at=self._accounts.clock().timestamp()))
        return self._where(own)

    def link(self, person_id: str, clinician_id: str) -> Link | None:
        return next(iter(self._where(between(person_id, clinician_id))), None)

    def open(self, clinician: Account, person_id: str, share: Share, seen: Seen) -> Person:
        """The one way from a clinician to a person's data. If the look cannot be recorded, it does not happen."""
        link = self.link(person_id, clinician.id)
        if link is None or share not in link.shares:
            raise NotShared
        return Person(self.note_look(clinician, person_id, seen), self._settings)

    def note_look(self, reader: Account, person_id: str, seen: Seen) -> Vault:
        """The same look again within a few minutes counts once."""
        vault, now = self._store.existing([person_id]).get(person_id), self._accounts.clock()
        if vault is None:
            raise NotShared
        look_id = self._store.digest(f"{person_id}/{reader.id}/{seen}/{now.timestamp() // _ONE_LOOK_S}")[:32]
        if reader.id != person_id and vault.get(LOOK, look_id) is None:
            vault.put(LOOK, Look(name=reader.name, role=reader.role, seen=seen, at=now), look_id)
        return vault

    def _withdraw_alerts(self, person_id: str, clinician_id: str) -> None:
        """So that none is escalated or announced later, or comes back with a new link."""
        theirs = (alerts.c.person_id == person_id) & (alerts.c.clinician_id == clinician_id)
        with self._transaction() as connection:
            connection.execute(update(alerts).where(theirs, alerts.c.state != "resolved").values(state="withdrawn"))
            connection.execute(delete(outbox).where(outbox.c.alert_id.in_(select(alerts.c.id).where(theirs))))

    def _where(self, condition: ColumnElement[bool]) -> list[Link]:
        with self._transaction() as connection:
            rows = connection.execute(select(links).where(condition).order_by(links.c.created_at)).all()
        vaults = self._store.existing(row.person_id for row in rows)
        return [
            Link(
                person_id=row.person_id,
                clinician_id=row.clinician_id,
                shares=frozenset(share for share in SHARES if getattr(row, share)),
                contact=vaults[row.person_id].read(_Given, row.content, f"link/{row.clinician_id}").contact,
                since=datetime.fromtimestamp(row.created_at, UTC),
                listed_at=datetime.fromtimestamp(row.listed_at, UTC) if row.listed_at else None,
            )
            for row in rows
            if row.person_id in vaults
        ]


def between(person_id: str, clinician_id: str) -> ColumnElement[bool]:
    return (links.c.person_id == person_id) & (links.c.clinician_id == clinician_id)


def looks(person: Vault) -> list[Look]:
    """Latest first."""
    return [stored.content for stored in reversed(person.all(LOOK))]
