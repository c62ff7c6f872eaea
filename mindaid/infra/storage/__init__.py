"""Encrypted storage, in which every row belongs to a person."""

from mindaid.infra.storage.database import StorageError
from mindaid.infra.storage.store import Store, restore_master_key
from mindaid.infra.storage.vault import (
    IndexedTurn,
    Kind,
    Stored,
    TurnIndex,
    Vault,
    WholeConversation,
    WholeRecord,
    new_id,
)

__all__ = [
    "IndexedTurn",
    "Kind",
    "StorageError",
    "Store",
    "Stored",
    "TurnIndex",
    "Vault",
    "WholeConversation",
    "WholeRecord",
    "new_id",
    "restore_master_key",
]
