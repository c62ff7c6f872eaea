"""Accounts for a shared install, for whoever runs its server."""

import sys
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.accounts.roles import Role
from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.opening import offer_recovery_code
from mindaid.ui.cli.output import JsonFlag, show

if TYPE_CHECKING:
    from mindaid.infra.accounts.directory import Accounts

Name = Annotated[str, typer.Argument(help="The name that the account signs in with.")]
RoleOption = Annotated[Role, typer.Option()]
app = typer.Typer(help="Accounts for a shared install. Once there is one, the app asks everyone to sign in.")


def _accounts() -> "Accounts":
    from mindaid.infra.accounts.directory import Accounts
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage import Store

    store = Store(load_settings())
    offer_recovery_code(store)
    return Accounts(store, lambda: datetime.now(UTC))


def _show_link(code: str, purpose: str, as_json: bool) -> None:
    from mindaid.infra.accounts.invitations import LASTS
    from mindaid.infra.settings import load_settings

    address = load_settings().public_url
    link = f"{address or ''}/join?code={code}"
    where = "" if address else " Put the address that `mindaid serve` prints in front of it."
    text = f"This link {purpose}, once, within {LASTS.days} days.{where}\n\n    {link}\n"
    show({"code": code, "link": link}, text, as_json)


@app.command()
def invite(role: RoleOption = "person", as_json: JsonFlag = False) -> None:
    """Print a link with which someone opens an account."""
    from mindaid.infra.accounts.invitations import Invitations

    _show_link(Invitations(_accounts()).invite(role), f"opens an account for one {role}", as_json)


@app.command()
def add(
    name: Name,
    role: RoleOption = "person",
    local_data: Annotated[bool, typer.Option("--local-data", help="Give it the data kept with no account.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Open an account. The password is asked for, or read from the first line of stdin."""
    from mindaid.infra.storage.store import LOCAL_PERSON

    if local_data and role != "person":
        raise MindaidError("Only a person's account can take the local data. Leave out --role.")
    accounts = _accounts()
    if sys.stdin.isatty():
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    account = accounts.add(name, role, password, LOCAL_PERSON if local_data else None)
    show(account, f"{account.name} can now sign in. Role: {role}.", as_json)


@app.command("list")
def list_accounts(as_json: JsonFlag = False) -> None:
    """List the accounts."""
    accounts = _accounts().all()
    lines = [f"{one.id:32}  {one.role:9}  {one.name}{' (disabled)' * one.disabled}" for one in accounts]
    show(
        accounts, "\n".join(lines) or "There are no accounts. `mindaid users invite --role admin` starts one.", as_json
    )


@app.command()
def reset(name: Name, as_json: JsonFlag = False) -> None:
    """Print a link with which someone chooses a new password."""
    from mindaid.infra.accounts.invitations import Invitations

    accounts = _accounts()
    _show_link(Invitations(accounts).reset(accounts.named(name)), "sets a new password", as_json)


@app.command()
def token(
    name: Name,
    days: Annotated[int | None, typer.Option(min=1, max=3650, help="90 by default.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new API token for an account. It is shown only once."""
    from mindaid.infra.accounts.credentials import TOKEN_DAYS, Credentials

    accounts = _accounts()
    secret = Credentials(accounts).new_token(accounts.named(name), days or TOKEN_DAYS)
    show({"token": secret}, secret, as_json)


def _switch(name: str, disabled: bool, as_json: bool) -> None:
    accounts = _accounts()
    accounts.set_disabled(accounts.named(name).id, disabled)
    show(accounts.named(name), f"{name} is {'disabled' if disabled else 'enabled'}.", as_json)


@app.command()
def disable(name: Name, as_json: JsonFlag = False) -> None:
    """Sign an account out and keep it out. Its data stays."""
    _switch(name, True, as_json)


@app.command()
def enable(name: Name, as_json: JsonFlag = False) -> None:
    """Let a disabled account sign in again."""
    _switch(name, False, as_json)


@app.command()
def remove(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    discard_alerts: Annotated[bool, typer.Option("--discard-alerts", help="Even with alerts unresolved.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Erase an account and everything that it holds. This cannot be undone."""
    from mindaid.agents.clinic import Clinic
    from mindaid.infra.settings import load_settings

    accounts = _accounts()
    account = accounts.named(name)
    unresolved = Clinic(accounts.store, load_settings(), accounts.clock).alerts.unresolved(account.id)
    # They would vanish with the account, from the cover's caseload too.
    if (own := sum(alert.clinician_id == account.id for alert in unresolved)) and not discard_alerts:
        raise MindaidError(
            f"Nothing was erased, because {account.name} has unresolved alerts ({own}). "
            "Have them resolved, or add --discard-alerts."
        )
    if not (yes or (sys.stdin.isatty() and typer.confirm(f"Erase {account.name} and all their data?", err=True))):
        raise MindaidError("Nothing was erased. To erase without being asked, add --yes.")
    accounts.store.erase(account.id)
    show({"erased": account.id}, f"{account.name} is erased.", as_json)


@app.command()
def referrals(as_json: JsonFlag = False) -> None:
    """Count crisis referrals by month, with no identifiers."""
    from mindaid.agents.clinic.referrals import by_month

    months = by_month(_accounts().store)
    lines = [f"{one.month}  {one.referrals} ({one.imminent} at imminent risk)" for one in months]
    show(months, "\n".join(lines) or "There have been no crisis referrals.", as_json)
