"""One data folder: its master key and the people in it."""

import hmac
import time
from collections.abc import Iterable

from cryptography.exceptions import InvalidTag
from filelock import FileLock
from sqlalchemy import delete, insert, select, update

from mindaid.infra import cipher, keys
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import tables
from mindaid.infra.storage.database import FILE, Database
from mindaid.infra.storage.vault import Vault, new_id

# Whoever uses mindaid on their own computer, with no account.
LOCAL_PERSON = "local"


class Store:
    def __init__(self, settings: Settings) -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite does not wait for its own locks while it switches a new file to write-ahead logging.
        with FileLock(settings.home / "setup.lock", mode=0o600):
            self.database = Database(settings)
            self.database.migrate()
            self._master_key = self._unlock(settings)

    def person(self, person_id: str = LOCAL_PERSON) -> Vault:
        """That person's data, starting an empty record with a new key if there is none."""
        if known := self.existing([person_id]):
            return known[person_id]
        people = tables.people
        with self.database.setting_up() as connection:
            wrapped = connection.scalar(select(people.c.wrapped_key).where(people.c.id == person_id))
            if wrapped is None:
                wrapped = cipher.seal(self._master_key, cipher.new_key(), person_id)
                connection.execute(insert(people).values(id=person_id, created_at=time.time(), wrapped_key=wrapped))
        return self._vault(person_id, wrapped)

    def existing(self, person_ids: Iterable[str]) -> dict[str, Vault]:
        """By id, in one query. Anyone who has been erased is left out."""
        query = select(tables.people).where(tables.people.c.id.in_(set(person_ids)))
        with self.database.transaction() as connection:
            return {row.id: self._vault(row.id, row.wrapped_key) for row in connection.execute(query).all()}

    def digest(self, text: str) -> str:
        """Finds a row by a name or a secret without storing it. Guesses cannot be checked without the master key."""
        key = hmac.digest(self._master_key, b"digests", "sha256")
        return hmac.digest(key, text.encode(errors="replace"), "sha256").hex()

    def erase(self, person_id: str = LOCAL_PERSON) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(tables.people).where(tables.people.c.id == person_id))
        self.database.forget_deleted()

    def take_recovery_code(self) -> str | None:
        """The recovery code the first time this is called, and None ever after."""
        unseen = update(tables.store).where(tables.store.c.recovery_shown_at.is_(None))
        with self.database.transaction() as connection:
            first = connection.execute(unseen.values(recovery_shown_at=time.time())).rowcount
        return keys.to_code(self._master_key) if first else None

    def close(self) -> None:
        self.database.close()

    def _vault(self, person_id: str, wrapped: bytes) -> Vault:
        return Vault(self.database, person_id, wrapped, cipher.unseal(self._master_key, wrapped, person_id))

    def _unlock(self, settings: Settings) -> bytes:
        with self.database.setting_up() as connection:
            row = connection.execute(select(tables.store)).one_or_none()
            if row is None:
                store_id = new_id()
                if settings.master_key:
                    key = keys.from_code(settings.master_key.get_secret_value())
                else:
                    key = cipher.new_key()
                    keys.keep_master_key(settings, store_id, key)
                connection.execute(insert(tables.store).values(id=store_id, key_check=cipher.seal(key, b"", store_id)))
                return key
        found = keys.find_master_key(settings, row.id)
        if found is None or not _opens(found, row.key_check, row.id):
            raise MindaidError(
                f"The master key for the data in {settings.home} is {'wrong' if found else 'missing'}. "
                "Nothing was changed. Unlock your keyring, or run `mindaid recover` with your recovery code."
            )
        return found


def restore_master_key(settings: Settings, code: str) -> None:
    key = keys.from_code(code)
    if not settings.database_url and not (settings.home / FILE).is_file():
        raise MindaidError(f"There is no mindaid data in {settings.home}. Set MINDAID_HOME to your data folder.")
    database = Database(settings)
    with database.transaction() as connection:
        row = connection.execute(select(tables.store)).one()
    database.close()
    if not _opens(key, row.key_check, row.id):
        raise MindaidError(f"That recovery code does not open the data in {settings.home}. Check it for a typo.")
    keys.keep_master_key(settings, row.id, key)


def _opens(key: bytes, check: bytes, store_id: str) -> bool:
    try:
        cipher.unseal(key, check, store_id)
    except InvalidTag:
        return False
    return True
