import stat
import threading
from contextlib import closing

import pytest
from sqlalchemy import select

from mindaid.agents import history
from mindaid.agents.clinic.consent import SHARES
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store, backup, tables
from tests.infra.test_storage import INDEX, NOTE, Note


def rows(store):
    with store.database.transaction() as connection:
        return {table.name: set(connection.execute(select(table)).all()) for table in tables.metadata.sorted_tables}


def fill(assistant):
    clinic = assistant.clinic
    doctor, cover = (clinic.accounts.add(name, "clinician", None) for name in ("Dr Osei", "Dr Lund"))
    clinic.accounts.set_hours(doctor, "Weekdays", cover.id)
    clinic.accounts.set_hours(cover, "Weekends", doctor.id)
    account = clinic.accounts.add("Ana", "person", None)
    ana = assistant.person(account.id)
    clinic.consent.give(ana.vault, doctor.id, SHARES)
    for message in ("My zebra is ill", "I want to kill myself"):
        assistant.reply(ana, "one", message)
    return account.id, clinic.credentials.new_token(account)


def test_a_backup_restores_every_row_and_file_and_nobody_stays_signed_in(new_assistant, database_url, tmp_path):
    first, file = new_assistant(database_url=database_url), tmp_path / "clinic.zip"
    _, token = fill(first)
    (first.settings.home / "scales").mkdir()
    (first.settings.home / "scales" / "own.txt").write_text("a clinic's own")
    made = backup.back_up(first.settings, file)
    assert (made.turns, made.files) == (2, 1) and stat.S_IMODE(file.stat().st_mode) == 0o600
    assert b"zebra" not in file.read_bytes() and not list(tmp_path.glob(".mindaid-*"))

    assert backup.restore(Settings(home=tmp_path / "new"), file) == made
    with closing(Store(Settings(home=tmp_path / "new"))) as second:
        restored = rows(second)
    assert restored == rows(first.store) | {"credentials": set()} and restored["alerts"]
    assert (tmp_path / "new" / "scales" / "own.txt").read_text() == "a clinic's own"

    before = rows(first.store)
    with pytest.raises(MindaidError, match="already holds data"):
        backup.restore(first.settings, file)
    with pytest.raises(MindaidError, match="already exists"):
        backup.back_up(first.settings, file)
    assert rows(first.store) == before and first.clinic.credentials.holder(token, "token")


def test_a_backup_of_a_busy_install_is_of_one_moment(database_url, tmp_path):
    settings, stop = Settings(database_url=database_url), threading.Event()

    def write():
        with closing(Store(settings)) as store:
            while not stop.is_set():
                store.person().save_turn(str(len(store.person().turn_index())), Note(text=""), Note(text=""), INDEX, [])

    with closing(Store(settings)) as store:
        store.person().save_turn("first", Note(text=""), Note(text=""), INDEX, [])
    writer = threading.Thread(target=write)
    writer.start()
    try:
        backup.back_up(settings, tmp_path / "busy.zip")
    finally:
        stop.set()
        writer.join()
    backup.restore(Settings(home=tmp_path / "new"), tmp_path / "busy.zip")
    with closing(Store(Settings(home=tmp_path / "new"))) as store:
        found = rows(store)
    assert len(found["turns"]) == len(found["conversations"]) == found["people"].pop().changes


@pytest.mark.parametrize("damage", [lambda whole: whole[:-100], lambda whole: whole.replace(b"SQLite", b"SQLitE")])
def test_a_damaged_backup_restores_nothing(settings, tmp_path, damage):
    with closing(Store(settings)) as store:
        store.person().put(NOTE, Note(text="kept"))
    backup.back_up(settings, file := tmp_path / "one.zip")
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(MindaidError, match=r"one\.zip is damaged"):
        backup.restore(Settings(home=tmp_path / "new"), file)
    assert not list((tmp_path / "new").iterdir())


def test_the_move_to_postgresql_keeps_every_row_and_the_talk_goes_on(new_assistant, postgres, tmp_path):
    first, url = new_assistant(), postgres.url(tmp_path)
    ana, token = fill(first)
    Store(Settings(database_url=url)).close()  # As after `mindaid doctor`.
    backup.move(Settings(database_url=url))
    with closing(Store(Settings(database_url=url))) as store:
        assert rows(store) == rows(first.store)
    second = new_assistant(database_url=url)
    assert second.clinic.credentials.holder(token, "token").id == ana
    assert second.reply(second.person(ana), "one", "yes").route == "crisis"
    assert len(history.transcript(second.person(ana), "one")) == 3
