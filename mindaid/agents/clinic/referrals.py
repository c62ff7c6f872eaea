"""How often people were referred to crisis help. It reads plain columns only, and gives no identifier."""

from collections import Counter
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import select

from mindaid.infra.storage import Store
from mindaid.infra.storage.tables import turns


class Referrals(BaseModel, frozen=True):
    month: str
    # Conversations in which risk reached high or imminent, each of which names a crisis line or emergency number.
    referrals: int
    imminent: int


def by_month(store: Store) -> list[Referrals]:
    """Oldest first, in UTC. A conversation counts once a month, and no longer counts once it is deleted."""
    query = select(turns.c.person_id, turns.c.conversation_id, turns.c.created_at, turns.c.risk)
    with store.database.transaction() as connection:
        rows = connection.execute(query.where(turns.c.risk.in_(("high", "imminent")))).all()
    was_imminent: dict[tuple[str, str, str], bool] = {}
    for person_id, conversation_id, at, risk in rows:
        key = f"{datetime.fromtimestamp(at, UTC):%Y-%m}", person_id, conversation_id
        was_imminent[key] = was_imminent.get(key, False) or risk == "imminent"
    every = Counter(month for month, *_ in was_imminent)
    imminent = Counter(month for (month, *_), was in was_imminent.items() if was)
    return [Referrals(month=month, referrals=every[month], imminent=imminent[month]) for month in sorted(every)]
