from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from argon2 import PasswordHasher

from mindaid.infra.accounts import passwords
from mindaid.infra.accounts.credentials import Credentials
from mindaid.infra.accounts.directory import Accounts
from mindaid.infra.accounts.invitations import Invitations
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import load_settings
from mindaid.infra.storage import Store

PASSWORD = "café lantern orchard"


@pytest.fixture
def accounts(settings, monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(1, 8, 1))
    with closing(Store(settings)) as store:
        accounts = Accounts(store, lambda: accounts.now)
        accounts.now = datetime(2026, 11, 19, tzinfo=UTC)
        yield accounts


def test_a_name_and_password_work_however_they_are_typed_and_neither_is_stored(accounts, settings):
    made = accounts.add("Zoë Quist", "person", PASSWORD)
    assert accounts.check_password(" ZOE\u0308  quist\u200b", "cafe\u0301 lantern orchard", "") == made
    with pytest.raises(MindaidError, match="taken"):
        accounts.add("zoë quist", "admin", PASSWORD)
    token, code = Credentials(accounts).new_token(made), Invitations(accounts).invite("person")
    stored = b"".join(file.read_bytes() for file in settings.home.iterdir())
    assert b"$argon2id$" in stored
    assert not [secret for secret in ("Quist", "quist", "lantern", token, code) if secret.encode() in stored]


def test_guessing_is_stopped_for_a_while_whether_or_not_the_name_exists(accounts):
    accounts.add("Ana", "person", PASSWORD)
    for name in ("Ana", "Nobody"):
        for guess in range(5):
            with pytest.raises(MindaidError, match="do not match"):
                accounts.check_password(name, "wrong", f"address {guess}")
        with pytest.raises(passwords.TooManyAttempts, match="15 min"):
            accounts.check_password(name, PASSWORD, "another")
    accounts.now += timedelta(minutes=15)
    assert all(accounts.check_password("Ana", PASSWORD, "") for _ in range(7))


def test_guesses_made_at_once_or_across_names_are_counted_too(accounts):
    def guess(name):
        with pytest.raises(MindaidError) as refused:
            accounts.check_password(name, "wrong", "one address")
        return refused.type is MindaidError

    with ThreadPoolExecutor(8) as pool:
        tried = sum(pool.map(guess, ["Ana"] * 16))
    assert tried <= 5 and tried + sum(guess(f"name {number}") for number in range(60)) == 50


@pytest.mark.parametrize(("role", "idle", "whole"), [("clinician", 1, 12), ("person", 7 * 24, 30 * 24)])
def test_a_session_ends_when_idle_and_in_any_case(accounts, role, idle, whole):
    credentials, account, start = Credentials(accounts), accounts.add("Ana", role, None), accounts.now
    left, used = credentials.start_session(account), credentials.start_session(account)
    while accounts.now < start + timedelta(hours=whole):
        assert credentials.holder(used, "session") == account
        if accounts.now > start + timedelta(hours=idle):
            assert credentials.holder(left, "session") is None
        accounts.now += timedelta(hours=idle * 0.9)
    assert credentials.holder(used, "session") is None


@pytest.mark.parametrize("ending", ["password", "disabled", "erased", "expiry"])
def test_what_ends_sessions_and_tokens(accounts, ending):
    credentials, account = Credentials(accounts), accounts.add("Ana", "person", PASSWORD)
    session, token = credentials.start_session(account), credentials.new_token(account)
    assert credentials.holder(token, "token") and not credentials.holder(token, "session")
    if ending == "password":
        Invitations(accounts).accept(Invitations(accounts).reset(account), "", "another good password")
    elif ending == "disabled":
        accounts.set_disabled(account.id, True)
        accounts.set_disabled(account.id, False)
    elif ending == "erased":
        accounts.store.erase(account.id)
    else:
        accounts.now += timedelta(days=90)
    assert (credentials.holder(session, "session"), credentials.holder(token, "token")) == (None, None)


def test_an_invitation_works_once_for_a_week_and_survives_a_weak_password(accounts):
    invitations = Invitations(accounts)
    assert not accounts.in_use()
    code, late = invitations.invite("clinician"), invitations.invite("person")
    assert accounts.in_use()
    for weak in ("short", "aaaabbbbaaaabbbb", "Dr Amara Osei"):
        with pytest.raises(MindaidError, match="password"):
            invitations.accept(code, "Dr Amara Osei", weak)
    clinician = invitations.accept(code, "Dr Amara Osei", PASSWORD)
    with pytest.raises(MindaidError, match="used or has expired"):
        invitations.accept(code, "Second", PASSWORD)
    with pytest.raises(MindaidError, match="Only an admin"):
        invitations.invite("clinician", clinician)
    accounts.now += timedelta(days=7)
    with pytest.raises(MindaidError, match="used or has expired"):
        invitations.accept(late, "Late", PASSWORD)


@pytest.mark.parametrize(
    ("name", "value", "says"),
    [
        ("TOOLS_OFF", "sdmh,screen", 'TOOLS_OFF: "screen" cannot be turned off'),
        ("PUBLIC_URL", "mindaid.example", "PUBLIC_URL: That is not a web address"),
        ("PUBLIC_URL", "https://mindaid.example/app", "no path"),
        ("WEBHOOK_URL", "https://pager.example/hook", "WEBHOOK_SECRET: The webhook is signed"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value, says):
    monkeypatch.setenv(f"MINDAID_{name}", value)
    with pytest.raises(MindaidError, match=says):
        load_settings()
