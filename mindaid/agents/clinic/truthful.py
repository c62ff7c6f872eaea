"""What mindaid says about who can read a chat, or be told of it, changes with an account and with what is shared."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import select

from mindaid.agents.clinic.consent import SHARES
from mindaid.agents.conversation import Conversation
from mindaid.agents.crisis.script import responses
from mindaid.agents.phrasebook import Phrasebook, lines, wording
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Store
from mindaid.infra.storage.tables import accounts, links


def circumstances(store: Store, person_id: str) -> frozenset[str]:
    """Each thing that they share, with "linked" if there is any and "account" if they have one."""
    query = select(accounts.c.id, links).outerjoin(links, links.c.person_id == accounts.c.id)
    with suppress(MindaidError), store.database.transaction() as connection:
        rows = connection.execute(query.where(accounts.c.id == person_id)).all()
        shares = {share for row in rows for share in SHARES if getattr(row, share)}
        return frozenset({*shares, *["linked"] * bool(shares), *["account"] * bool(rows)})
    return frozenset()


def usual_wording(name: str) -> Sequence[str]:
    return lines().get(name) or responses()[name].say


class TruthfulPhrasebook(Phrasebook):
    """Says the lines of sharing.yaml in place of those that would be untrue for this person."""

    def __init__(self, state: Conversation, seed: str, phrases: Mapping[str, str], holding: frozenset[str]) -> None:
        super().__init__(state, seed, phrases)
        self._instead: dict[tuple[str, ...], list[str]] = {
            tuple(usual_wording(name)): variants
            for circumstance, replaced in wording("sharing").items()
            if circumstance in holding
            for name, variants in replaced.items()
        }

    def any_unsaid(self, variants: Sequence[str], **values: str) -> str:
        return super().any_unsaid(self._instead.get(tuple(variants), variants), **values)

    def any(self, variants: Sequence[str], **values: str) -> str:
        return super().any(self._instead.get(tuple(variants), variants), **values)
