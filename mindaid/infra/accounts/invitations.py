"""One-use codes that open an account, or set a new password for one."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.accounts.roles import ROLES, Role
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage.tables import invitations

LASTS = timedelta(days=7)
MAY_INVITE: dict[Role, tuple[Role, ...]] = {"admin": ROLES, "clinician": ("person",)}
_GONE = "This invitation has been used or has expired. Ask for a new one."


class Invitation(NamedTuple):
    role: Role
    # Whose password it sets, if it does not open a new account.
    account: Account | None


class Invitations:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._digest, self._transaction = accounts.store.digest, accounts.store.database.transaction

    def invite(self, role: Role, by: Account | None = None) -> str:
        """With no `by`, it comes from whoever runs the server."""
        if by and role not in MAY_INVITE.get(by.role, ()):
            raise MindaidError(f"Only an admin can invite a new {role}.")
        return self._issue(role=role, invited_by=by.id if by else None)

    def reset(self, account: Account) -> str:
        """Whoever holds this code can become the account, so no page offers it, not even an admin's."""
        return self._issue(role=account.role, account_id=account.id)

    def find(self, code: str) -> Invitation:
        live = invitations.c.expires_at > self._accounts.clock().timestamp()
        with self._transaction() as connection:
            query = select(invitations).where(invitations.c.digest == self._digest(code), live)
            row = connection.execute(query).one_or_none()
        if row is None:
            raise MindaidError(_GONE)
        return Invitation(row.role, self._accounts.get(row.account_id))

    def accept(self, code: str, name: str, password: str) -> Account:
        role, account = self.find(code)
        # Taken before it is used, so that two people cannot both use it. A refused name or password puts it back.
        with self._transaction() as connection:
            taking = delete(invitations).where(invitations.c.digest == self._digest(code)).returning(invitations)
            taken = connection.execute(taking).mappings().one_or_none()
        if taken is None:
            raise MindaidError(_GONE)
        try:
            if account:
                self._accounts.set_password(account, password)
            return account or self._accounts.add(name, role, password)
        except MindaidError:
            with self._transaction() as connection:
                connection.execute(insert(invitations).values(dict(taken)))
            raise

    def _issue(self, **row: str | None) -> str:
        code, now = secrets.token_urlsafe(24), self._accounts.clock()
        with self._transaction() as connection:
            connection.execute(delete(invitations).where(invitations.c.expires_at <= now.timestamp()))
            connection.execute(
                insert(invitations).values(digest=self._digest(code), expires_at=(now + LASTS).timestamp(), **row)
            )
        return code
