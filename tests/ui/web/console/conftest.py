"""A second server, with accounts. It also answers to a public URL, as it would behind a TLS proxy."""

import httpx
import pytest

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Profile
from mindaid.infra import cipher, keys
from mindaid.infra.settings import Settings
from mindaid.infra.storage import tables
from tests.ui.web.driving import serving


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    unset = dict.fromkeys(("country", "database_url", "webhook_url", "otlp_url"))
    settings = Settings(
        home=folder / "home",
        master_key=keys.to_code(cipher.new_key()),
        model="none",
        timezone="UTC",
        public_url="https://mindaid.example",
        **unset,
    )
    assistant = Assistant(settings)
    assistant.prepare()
    assistant.clinic.invitations.invite("admin")
    # Starting a server points Gradio at its folder, which the other server's tests must not inherit.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADIO_TEMP_DIR", "")
        with serving(assistant) as server:
            patch.undo()
            yield server


@pytest.fixture
def server(shared_server, monkeypatch):
    """With no accounts yet."""
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(shared_server.site.uploads))
    assistant = shared_server.site.assistant
    monkeypatch.setattr(assistant, "clock", assistant.clock)
    for account in assistant.clinic.accounts.all():
        shared_server.site.erase(assistant.person(account.id))
    with assistant.store.database.transaction() as connection:
        connection.execute(tables.attempts.delete())
    return shared_server


@pytest.fixture
def clinic(server):
    return server.site.assistant.clinic


@pytest.fixture
def visit(server, clinic):
    """Makes a client: a stranger's, or that of a new account, which it has as `account` and `person`."""
    clients = []

    def new_client(name=None, role="person", password=None):
        client = httpx.Client(base_url=server.url, timeout=30, trust_env=False)
        clients.append(client)
        if name:
            client.account = clinic.accounts.add(name, role, password)
            client.person = server.site.assistant.person(client.account.id)
            client.person.save_profile(Profile(adult=True, country="US"))
            client.cookies["mindaid-session"] = clinic.credentials.start_session(client.account)
        return client

    yield new_client
    for client in clients:
        client.close()
