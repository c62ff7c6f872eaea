"""Copies a whole install: to a file, back from one, or from SQLite to PostgreSQL. Content stays encrypted."""

import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import BaseModel
from sqlalchemy import Connection, Table, delete, insert, null, select, text, update

from mindaid.infra.errors import MindaidError
from mindaid.infra.files import new_file
from mindaid.infra.settings import Settings
from mindaid.infra.storage import tables
from mindaid.infra.storage.database import FILE, Database

# What an operator adds to the data folder: documents, questionnaires and trained models.
_FOLDERS = ("library", "scales", "treatment")
_BATCH = 500


class Copied(BaseModel, frozen=True):
    people: int
    turns: int
    records: int
    files: int = 0

    def __str__(self) -> str:
        return ", ".join(f"{name}: {count:,}" for name, count in self)


def back_up(settings: Settings, target: Path) -> Copied:
    """One moment's rows, while the app goes on running. The file appears only once it is whole."""
    new_file(target)
    files = sorted(file for name in _FOLDERS for file in (settings.home / name).rglob("*") if file.is_file())
    with _existing(settings) as source, _scratch(settings, target.parent) as scratch:
        with closing(Database(scratch)) as snapshot:
            copied = _copy(source, snapshot)
        draft = scratch.home / "draft"
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            with zipfile.ZipFile(output, "w", strict_timestamps=False) as archive:
                archive.write(scratch.home / FILE, FILE)
                for file in files:
                    archive.write(file, file.relative_to(settings.home).as_posix())
            output.flush()
            os.fsync(output.fileno())
        draft.rename(target)
    return copied.model_copy(update={"files": len(files)})


def restore(settings: Settings, backup: Path) -> Copied:
    """Into an install that holds nobody's data."""
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _scratch(settings, settings.home) as scratch:
        try:
            with zipfile.ZipFile(backup) as archive:
                archive.getinfo(FILE)
                archive.extractall(scratch.home)
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, NotImplementedError, RuntimeError):
            raise MindaidError(f"{backup.name} is damaged, or is not from `mindaid backup create`.") from None
        with _existing(scratch) as source, closing(Database(settings)) as target:
            with source.transaction() as connection:
                # Any of these may have been revoked or used since.
                for table in (tables.credentials, tables.invitations):
                    connection.execute(delete(table))
            copied = _copy(source, target)
        folders = [scratch.home / name for name in _FOLDERS if (scratch.home / name).is_dir()]
        for folder in folders:
            shutil.copytree(folder, settings.home / folder.name, dirs_exist_ok=True)
        files = sum(file.is_file() for folder in folders for file in folder.rglob("*"))
    return copied.model_copy(update={"files": files})


def move(settings: Settings) -> Copied:
    """From the data folder's SQLite file, which is left where it is, to MINDAID_DATABASE_URL."""
    if not settings.database_url:
        raise MindaidError("There is nowhere to move to. Set MINDAID_DATABASE_URL to an empty PostgreSQL database.")
    with _existing(settings.model_copy(update={"database_url": None})) as source, closing(Database(settings)) as target:
        return _copy(source, target)


def holds_data(connection: Connection) -> bool:
    """Any command makes a key and a first person, and neither is worth keeping on its own."""
    kept = (tables.accounts, tables.conversations, tables.records)
    return any(connection.execute(select(1).select_from(table).limit(1)).first() for table in kept)


@contextmanager
def _existing(settings: Settings) -> Iterator[Database]:
    nothing = MindaidError("There is no mindaid data to copy. Check MINDAID_HOME and MINDAID_DATABASE_URL.")
    if not (settings.database_url or (settings.home / FILE).is_file()):
        raise nothing
    with closing(Database(settings)) as database:
        database.migrate()
        with database.transaction() as connection:
            if connection.scalar(select(tables.store.c.id)) is None:
                raise nothing
        yield database


@contextmanager
def _scratch(settings: Settings, inside: Path) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix=".mindaid-", dir=inside) as folder:
        yield settings.model_copy(update={"home": Path(folder), "database_url": None})


def _copy(source: Database, target: Database) -> Copied:
    """All or nothing."""
    target.migrate()
    with source.snapshot() as reading, target.setting_up() as writing:
        if holds_data(writing):
            raise MindaidError(
                "That database already holds data, so nothing was changed. "
                "Point MINDAID_HOME or MINDAID_DATABASE_URL at an empty one."
            )
        for table in reversed(tables.metadata.sorted_tables):
            writing.execute(delete(table))
        counts = {table.name: _copy_rows(table, reading, writing) for table in tables.metadata.sorted_tables}
        accounts = tables.accounts.c
        for account, cover in reading.execute(select(accounts.id, accounts.covering_id)).all():
            if cover:
                writing.execute(update(tables.accounts).where(accounts.id == account).values(covering_id=cover))
        if writing.dialect.name == "postgresql":
            writing.execute(text("SELECT setval(pg_get_serial_sequence('turns', 'id'), max(id)) FROM turns"))
    return Copied(people=counts["people"], turns=counts["turns"], records=counts["records"])


def _copy_rows(table: Table, reading: Connection, writing: Connection) -> int:
    # An account can name as its cover one that has not been copied yet.
    later = tables.accounts.c.covering_id
    columns = [null().label(column.name) if column is later else column for column in table.columns]
    count = 0
    for rows in reading.execute(select(*columns).execution_options(yield_per=_BATCH)).partitions():
        writing.execute(insert(table), [row._asdict() for row in rows])
        count += len(rows)
    return count
