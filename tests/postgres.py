"""A real PostgreSQL for tests. With `pytest -p tests.postgres`, every data folder's database is on it."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest
from pydantic import SecretStr

from mindaid.infra.storage import database

# These look inside the SQLite file, or speak its own SQL.
SQLITE_ONLY = (
    "test_a_name_and_password_work_however",
    "test_a_failure_at_the_last_write",
    "test_a_missing_key_changes_nothing",
    "test_erasing_leaves_no_key",
    "test_the_migrations_build_the_tables",
    "test_a_newer_format_is_refused",
    "test_a_file_that_is_not_a_database",
    "test_no_file_holds_her_words_and_erasing_leaves_nothing_of_her",
)


def programs():
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].resolve().parent if found and find_spec("psycopg") else None


class Postgres:
    """It listens only on a socket in its own folder."""

    def __init__(self, folder):
        self._folder = folder
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-D", "data", "--username=mindaid", "--auth=trust", "--no-sync", "--encoding=UTF8")

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c fsync=off -c max_connections=300"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def url(self, key):
        """An empty schema for each new key."""
        import psycopg

        name = f"s{hashlib.sha256(str(key).encode()).hexdigest()[:16]}"
        url = f"postgresql://mindaid@/postgres?host={self._folder}"
        with psycopg.connect(url) as connection:
            connection.execute("SELECT pg_advisory_xact_lock(0)")
            connection.execute(f"CREATE SCHEMA IF NOT EXISTS {name}")
        return f"{url}&options=-csearch_path%3D{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def started():
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.crash()


def pytest_collection_modifyitems(items):
    if not programs():
        raise pytest.UsageError('Install PostgreSQL, and run: pip install ".[postgres]"')
    items[:] = [item for item in items if not item.name.startswith(SQLITE_ONLY)]


@pytest.fixture(scope="session", autouse=True)
def _everything_on_postgres():
    usual = database._url

    with started() as server, pytest.MonkeyPatch.context() as patch:

        def on_postgres(settings):
            return usual(settings.model_copy(update={"database_url": SecretStr(server.url(settings.home))}))

        patch.setattr(database, "_url", on_postgres)
        yield
