from contextlib import ExitStack

import httpx
import pytest

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Profile
from mindaid.infra import tool
from mindaid.infra.settings import Settings
from tests.postgres import programs, started
from tests.ui.web.driving import serving


@pytest.fixture(autouse=True)
def _no_service_outlives_its_test(monkeypatch):
    monkeypatch.setattr(tool, "carriers", {})


@pytest.fixture
def new_assistant(assistant):
    """Makes an assistant with these settings, on the test's own data folder and the shared models."""
    with ExitStack() as stack:

        def make(**settings):
            made = Assistant(Settings(**settings), assistant.clock)
            stack.callback(made.store.close)
            made.kit = assistant.kit
            made.person().save_profile(Profile(adult=True, country="US", timezone="UTC"))
            return made

        yield make


@pytest.fixture
def serve(monkeypatch):
    """Serves an assistant, and gives a client with the launch token if there is one."""
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")
    with ExitStack() as stack:

        def start(assistant):
            server = stack.enter_context(serving(assistant))
            headers = {"Authorization": f"Bearer {server.token}"} if server.token else {}
            return stack.enter_context(httpx.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False))

        yield start


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip("Install PostgreSQL and the postgres extra, as .ci/run does.")
    with started() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    return None if request.param == "sqlite" else request.getfixturevalue("postgres").url(tmp_path)
