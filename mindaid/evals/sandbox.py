"""An assistant on made-up people in a throwaway folder, so that no evaluation touches a real person's data."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import SecretStr

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import IMPORT, Import, Person, Profile
from mindaid.infra import cipher, keys
from mindaid.infra.settings import Settings
from mindaid.infra.storage import new_id
from mindaid.tools.behavior import Day, Imported

# A Thursday evening. Scripts and checks name dates, so they need a fixed today.
START = datetime(2026, 11, 19, 19, 0, tzinfo=UTC)


def apart(settings: Settings, folder: Path) -> Settings:
    """Its own store, under a key that is never written down, and no address to send anything of its own to."""
    own = {"home": folder, "master_key": SecretStr(keys.to_code(cipher.new_key()))}
    unset = dict.fromkeys(("database_url", "country", "timezone", "webhook_url", "otlp_url", "services", "chroma_url"))
    return settings.model_copy(update=own | unset)


@contextmanager
def sandbox(settings: Settings) -> Iterator[Assistant]:
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        assistant = Assistant(apart(settings, Path(folder)), clock=lambda: START)
        try:
            yield assistant
        finally:
            assistant.store.close()


def made_up_person(assistant: Assistant, country: str | None = "US", days: list[Day] | None = None) -> Person:
    person = assistant.person(new_id())
    person.save_profile(Profile(adult=True, country=country, timezone="UTC"))
    if days:
        imported = Imported(format="synthetic", days=days, records_read=len(days), skipped=[], digest="")
        person.vault.put(IMPORT, Import(name="made-up data", imported=imported), new_id())
    return person
