"""Argon2id hashes, and a limit on guesses that holds across processes."""

import math
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, func, insert, select

from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Store, new_id
from mindaid.infra.storage.tables import attempts

SHORTEST, LONGEST = 12, 256
WINDOW = timedelta(minutes=15)
_FEWEST_DIFFERENT_CHARACTERS = 5
_hasher = PasswordHasher()


class TooManyAttempts(MindaidError):
    pass


def hash_new(password: str, name: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise MindaidError(f"A password has {SHORTEST} to {LONGEST} characters. A few unrelated words work well.")
    if len(set(password)) < _FEWEST_DIFFERENT_CHARACTERS or password.casefold().strip() == name.casefold():
        raise MindaidError("That password is too easy to guess. A few unrelated words work well.")
    return _hasher.hash(_as_typed_anywhere(password))


def matches(stored: str | None, password: str) -> bool:
    """With no hash it takes as long, so that the wait does not tell who has an account."""
    if not stored:
        _hasher.hash(_as_typed_anywhere(password))
        return False
    try:
        return _hasher.verify(stored, _as_typed_anywhere(password))
    except VerificationError:
        return False


def _as_typed_anywhere(password: str) -> bytes:
    # Keyboards differ in how they compose an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@contextmanager
def guessing(store: Store, limits: Mapping[str, int], now: datetime) -> Iterator[None]:
    """Counts a wrong guess against each digest if the block raises. Guesses made at once all count beforehand."""
    rows = {new_id(): digest for digest in limits}
    with store.database.transaction() as connection:
        connection.execute(delete(attempts).where(attempts.c.created_at <= (now - WINDOW).timestamp()))
        for row_id, digest in rows.items():
            connection.execute(insert(attempts).values(id=row_id, digest=digest, created_at=now.timestamp()))
    tally = select(attempts.c.digest, func.count(), func.min(attempts.c.created_at)).group_by(attempts.c.digest)
    with store.database.transaction() as connection:
        counted = connection.execute(tally.where(attempts.c.digest.in_(limits))).all()
    blocked_since = [first for digest, count, first in counted if count > limits[digest]]
    if not blocked_since:
        yield
    with store.database.transaction() as connection:
        connection.execute(delete(attempts).where(attempts.c.id.in_(rows)))
    if blocked_since:
        minutes = math.ceil((max(blocked_since) - (now - WINDOW).timestamp()) / 60)
        raise TooManyAttempts(f"There have been too many wrong passwords. Try again in {minutes} min.")
