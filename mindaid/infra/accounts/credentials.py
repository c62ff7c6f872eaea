"""Sessions and API tokens. Only their digests are stored, in the database, so any replica can check one."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy import delete, insert, select, update

from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage.tables import credentials

CredentialKind = Literal["session", "token"]
TOKEN_DAYS, MOST_TOKENS = 90, 20
_NOTE_USE_EVERY_S = 60


class Lifetime(NamedTuple):
    idle: timedelta
    whole: timedelta


class Token(NamedTuple):
    id: str
    created_at: datetime
    used_at: datetime
    expires_at: datetime


def session_lifetime(account: Account) -> Lifetime:
    # A person should seldom meet a password on a bad night. A clinic's screen is often left unattended.
    if account.role == "person":
        return Lifetime(idle=timedelta(days=7), whole=timedelta(days=30))
    return Lifetime(idle=timedelta(hours=1), whole=timedelta(hours=12))


class Credentials:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._digest, self._transaction = accounts.store.digest, accounts.store.database.transaction

    def start_session(self, account: Account) -> str:
        return self._issue(account, "session", session_lifetime(account).whole)

    def new_token(self, account: Account, days: int = TOKEN_DAYS) -> str:
        if len(self.tokens(account)) >= MOST_TOKENS:
            raise MindaidError(f"An account has up to {MOST_TOKENS} tokens. Revoke one on its Account page first.")
        return self._issue(account, "token", timedelta(days=days))

    def holder(self, secret: str, kind: CredentialKind) -> Account | None:
        now, same = self._accounts.clock().timestamp(), credentials.c.digest == self._digest(secret)
        query = select(credentials).where(same, credentials.c.kind == kind, credentials.c.expires_at > now)
        with self._transaction() as connection:
            row = connection.execute(query).one_or_none()
        if row is None or (account := self._accounts.get(row.account_id)) is None or account.disabled:
            return None
        if kind == "session" and now - row.used_at > session_lifetime(account).idle.total_seconds():
            return None
        if now - row.used_at > _NOTE_USE_EVERY_S:
            # A full disk must not sign anyone out.
            with suppress(MindaidError), self._transaction() as connection:
                connection.execute(update(credentials).where(same).values(used_at=now))
        return account

    def end_session(self, secret: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(credentials).where(credentials.c.digest == self._digest(secret)))

    def tokens(self, account: Account) -> list[Token]:
        live = (credentials.c.kind == "token") & (credentials.c.expires_at > self._accounts.clock().timestamp())
        query = select(credentials).where(credentials.c.account_id == account.id, live)
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(credentials.c.created_at)).all()
        return [
            Token(
                row.digest, *(datetime.fromtimestamp(at, UTC) for at in (row.created_at, row.used_at, row.expires_at))
            )
            for row in rows
        ]

    def revoke(self, account: Account, token_id: str) -> None:
        own = delete(credentials).where(credentials.c.account_id == account.id)
        with self._transaction() as connection:
            connection.execute(own.where(credentials.c.digest == token_id))

    def _issue(self, account: Account, kind: CredentialKind, lasting: timedelta) -> str:
        secret, now = f"mindaid_{secrets.token_urlsafe(32)}", self._accounts.clock().timestamp()
        times = {"created_at": now, "used_at": now, "expires_at": now + lasting.total_seconds()}
        with self._transaction() as connection:
            connection.execute(delete(credentials).where(credentials.c.expires_at <= now))
            connection.execute(
                insert(credentials).values(digest=self._digest(secret), account_id=account.id, kind=kind, **times)
            )
        return secret
