"""Who has an account. Names are encrypted with the account's own key, and found by a keyed digest."""

import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import ColumnElement, delete, insert, select, true, update

from mindaid.infra.accounts import passwords
from mindaid.infra.accounts.roles import Role
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Store, new_id
from mindaid.infra.storage.tables import accounts, attempts, credentials, invitations

NAME_LIMIT, HOURS_LIMIT = 60, 200
GUESSES_BY_NAME, GUESSES_BY_ADDRESS = 5, 50
_PLACE = "account"


class _Details(BaseModel, frozen=True):
    name: str
    # When a clinician reads alerts, in their own words.
    hours: str = ""


class Account(_Details, frozen=True):
    id: str
    role: Role
    disabled: bool = False
    covering_id: str | None = None


class Accounts:
    def __init__(self, store: Store, clock: Callable[[], datetime]) -> None:
        self.store, self.clock = store, clock
        self._transaction = store.database.transaction

    def in_use(self) -> bool:
        """Whether this is a shared install. An invitation counts, or the first admin could not accept theirs."""
        waiting = select(invitations.c.digest).where(invitations.c.expires_at > self.clock().timestamp())
        with self._transaction() as connection:
            return any(connection.scalar(query.limit(1)) for query in (select(accounts.c.id), waiting))

    def add(self, name: str, role: Role, password: str | None, person_id: str | None = None) -> Account:
        """With no password, nobody can sign in until it is reset. `person_id` gives the account data that is here."""
        name = _tidy(name)
        if not 0 < len(name) <= NAME_LIMIT:
            raise MindaidError(f"A name has 1 to {NAME_LIMIT} characters.")
        if self._where(accounts.c.name_digest == self._digest(name)):
            raise MindaidError("That name is taken. Choose another.")
        if person_id and self.get(person_id):
            raise MindaidError("That data belongs to an account already.")
        hashed = "" if password is None else passwords.hash_new(password, name)
        row = {"name_digest": self._digest(name), "role": role, "password_hash": hashed}
        vault = self.store.person(person_id or new_id())
        content = vault.seal(_Details(name=name), _PLACE)
        with self._transaction() as connection:
            connection.execute(insert(accounts).values(id=vault.person_id, disabled=False, content=content, **row))
        return Account(id=vault.person_id, name=name, role=role)

    def get(self, account_id: str | None) -> Account | None:
        return next(iter(self._where(accounts.c.id == account_id)), None)

    def by_id(self, account_ids: Iterable[str]) -> dict[str, Account]:
        return {account.id: account for account in self._where(accounts.c.id.in_(set(account_ids)))}

    def named(self, name: str) -> Account:
        for account in self._where(accounts.c.name_digest == self._digest(name)):
            return account
        raise MindaidError(f'There is no account named "{name}". `mindaid users list` shows them.')

    def all(self) -> list[Account]:
        return self._where(true())

    def clinicians(self) -> list[Account]:
        """Those who can sign in."""
        return self._where((accounts.c.role == "clinician") & ~accounts.c.disabled)

    def check_password(self, name: str, password: str, address: str) -> Account:
        limits = {self._digest(name): GUESSES_BY_NAME, self.store.digest(f"address/{address}"): GUESSES_BY_ADDRESS}
        query = select(accounts.c.id, accounts.c.password_hash).where(accounts.c.name_digest == self._digest(name))
        with passwords.guessing(self.store, limits, self.clock()):
            with self._transaction() as connection:
                account_id, stored = connection.execute(query).one_or_none() or (None, None)
            if not (passwords.matches(stored, password) and (account := self.get(account_id))):
                raise MindaidError("That name and password do not match. Check both.")
        if account.disabled:
            raise MindaidError("This account is disabled. Ask whoever runs this mindaid.")
        return account

    def set_password(self, account: Account, password: str) -> None:
        """Ends every session and token, since the old password may have been used to make them."""
        hashed = passwords.hash_new(password, account.name)
        with self._transaction() as connection:
            connection.execute(update(accounts).where(accounts.c.id == account.id).values(password_hash=hashed))
            connection.execute(delete(credentials).where(credentials.c.account_id == account.id))
            connection.execute(delete(invitations).where(invitations.c.account_id == account.id))
            connection.execute(delete(attempts).where(attempts.c.digest == self._digest(account.name)))

    def set_disabled(self, account_id: str, disabled: bool) -> None:
        with self._transaction() as connection:
            connection.execute(update(accounts).where(accounts.c.id == account_id).values(disabled=disabled))
            if disabled:
                connection.execute(delete(credentials).where(credentials.c.account_id == account_id))
                connection.execute(delete(invitations).where(invitations.c.invited_by == account_id))

    def set_hours(self, clinician: Account, hours: str, covering_id: str | None) -> None:
        if len(hours := _tidy(hours)) > HOURS_LIMIT:
            raise MindaidError(f"Hours hold up to {HOURS_LIMIT} characters. Shorten them.")
        if covering_id and covering_id not in {other.id for other in self.clinicians()} - {clinician.id}:
            raise MindaidError("Only another clinician can cover for you. Choose one from the list.")
        content = self.store.person(clinician.id).seal(_Details(name=clinician.name, hours=hours), _PLACE)
        with self._transaction() as connection:
            own = update(accounts).where(accounts.c.id == clinician.id)
            connection.execute(own.values(content=content, covering_id=covering_id or None))

    def _digest(self, name: str) -> str:
        return self.store.digest(f"name/{_tidy(name).casefold()}")

    def _where(self, condition: ColumnElement[bool]) -> list[Account]:
        """By name."""
        with self._transaction() as connection:
            rows = connection.execute(select(accounts).where(condition)).all()
        vaults = self.store.existing(row.id for row in rows)
        found = [
            Account(
                **dict(vaults[row.id].read(_Details, row.content, _PLACE)),
                id=row.id,
                role=row.role,
                disabled=row.disabled,
                covering_id=row.covering_id,
            )
            for row in rows
            if row.id in vaults
        ]
        return sorted(found, key=lambda account: account.name.casefold())


def _tidy(text: str) -> str:
    """Without invisible characters, which would let two names look the same."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return " ".join("".join(filter(str.isprintable, spaced)).split())
