import sqlite3
from contextlib import closing
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mindaid.agents import history
from mindaid.agents.person import Person
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store, tables

OLD = Path(__file__).parent / "data" / "format_0001.sql"
OLD_KEY = "TEST" * 12 + "TESA"


def test_data_from_the_first_release_opens_whole_in_the_current_format(settings):
    settings.home.mkdir()
    with closing(sqlite3.connect(settings.home / "mindaid.db")) as database:
        database.executescript(OLD.read_text(encoding="utf-8"))
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]

    with closing(Store(Settings(master_key=OLD_KEY))) as store:
        person = Person(store.person(), settings)
        [turn] = history.transcript(person, "first")
        assert (turn.content.message, turn.content.answer.route) == ("I want to kill myself", "crisis")
        assert "screen" in {span.name for span in person.vault.trace(turn.id)}
        assert person.profile.country == "GB" and history.conversations(person)[0].turns == 1
        person.save_profile(person.profile)
        with store.database.transaction() as connection:
            assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
