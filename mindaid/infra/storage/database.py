"""Opens the database and brings it to the current format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.infra.settings import Settings
from mindaid.infra.storage.tables import FORMAT

FILE = "mindaid.db"
# Any number that nothing else in the database locks.
_SETUP_LOCK = int.from_bytes(b"mindaid")
# A restart leaves dead connections in the pool, and a lost machine answers nothing at all.
_POSTGRES = {
    "pool_pre_ping": True,
    "pool_size": 10,
    "pool_timeout": 5,
    "connect_args": {"connect_timeout": 3, "tcp_user_timeout": 5000},
}


class StorageError(MindaidError):
    """The database is full, damaged or out of reach."""


class Database:
    def __init__(self, settings: Settings) -> None:
        try:
            url = _url(settings)
            options = _POSTGRES if url.get_backend_name() == "postgresql" else {}
            self._engine = create_engine(url, hide_parameters=True, **options)
        except ValueError:  # Its message could quote the password.
            raise MindaidError("MINDAID_DATABASE_URL is not like postgresql://user:password@host:port/name.") from None
        except (ArgumentError, ImportError) as error:
            raise MindaidError(f"MINDAID_DATABASE_URL cannot be used: {error}.") from None
        self._is_sqlite = self._engine.dialect.name == "sqlite"
        if self._is_sqlite:
            event.listen(self._engine, "connect", _configure_sqlite)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            cause = str(error.orig).splitlines()[0]
            check = "disk space and MINDAID_HOME" if self._is_sqlite else "its server and MINDAID_DATABASE_URL"
            raise StorageError(f"The database failed: {cause}. Check {check}.") from None
        except NoFreeConnection:
            raise StorageError("The database is too busy to answer. Try again in a moment.") from None

    @contextmanager
    def setting_up(self) -> Iterator[Connection]:
        """A transaction that only one process is in at a time, on whichever machine."""
        with self.transaction() as connection:
            # SQLite's driver would also commit each CREATE on its own.
            lock = "BEGIN IMMEDIATE" if self._is_sqlite else f"SELECT pg_advisory_xact_lock({_SETUP_LOCK})"
            connection.exec_driver_sql(lock)
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every read sees the same moment, and no writer waits."""
        with self.transaction() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self._is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    def migrate(self) -> None:
        with self.setting_up() as connection:
            versioned = inspect(connection).has_table("alembic_version")
            found = connection.scalar(text("SELECT version_num FROM alembic_version")) if versioned else None
            if found == FORMAT:
                return
            if found and found > FORMAT:
                raise MindaidError(f"This data is in format {found}, from a newer mindaid. Upgrade mindaid to open it.")
            from alembic import command
            from alembic.config import Config

            config = Config(attributes={"connection": connection})
            scripts = str(Path(__file__).parent / "migrations")
            config.set_main_option("script_location", scripts.replace("%", "%%"))
            command.upgrade(config, FORMAT)

    def forget_deleted(self) -> None:
        """Deleted rows would otherwise live on in SQLite's write-ahead log."""
        if self._is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        (settings.home / FILE).touch(mode=0o600)
        return URL.create("sqlite", database=str(settings.home / FILE))
    url = make_url(settings.database_url.get_secret_value())
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        return url
    require_extra("postgres", "psycopg")
    return url.set(drivername="postgresql+psycopg")


def _configure_sqlite(connection: SqliteConnection, _: object) -> None:
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
