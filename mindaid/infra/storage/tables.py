"""The tables. Binary columns are encrypted; the others are plain, so that rows can be sorted and filtered."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

FORMAT = "0002"

metadata = MetaData()


def _person(primary_key: bool = False) -> Column[str]:
    return _owned("person_id", "people.id", primary_key)


def _owned(name: str, owner: str, primary_key: bool = False, nullable: bool = False) -> Column[str]:
    """The row goes when its owner does."""
    return Column(name, String(32), ForeignKey(owner, ondelete="CASCADE"), primary_key=primary_key, nullable=nullable)


store = Table(
    "store",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_check", LargeBinary, nullable=False),
    Column("recovery_shown_at", Float),
)

people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created_at", Float, nullable=False),
    Column("wrapped_key", LargeBinary, nullable=False),
    # Counts writes, so that anything worked out from their rows can tell when it is stale.
    Column("changes", Integer, nullable=False, server_default="0"),
)

conversations = Table(
    "conversations",
    metadata,
    _person(primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("updated_at", Float, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Index("conversations_by_person", "person_id", "updated_at"),
)

turns = Table(
    "turns",
    metadata,
    Column("id", Integer, primary_key=True),
    _person(),
    Column("conversation_id", String(32), nullable=False),
    Column("created_at", Float, nullable=False),
    Column("route", String(16), nullable=False),
    Column("risk", String(16), nullable=False),
    Column("guard_action", String(16), nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("trace", LargeBinary, nullable=False),
    ForeignKeyConstraint(
        ["person_id", "conversation_id"], ["conversations.person_id", "conversations.id"], ondelete="CASCADE"
    ),
    Index("turns_by_conversation", "person_id", "conversation_id", "id"),
    Index("turns_by_person", "person_id", "created_at"),
    Index("turns_by_risk", "risk", "created_at"),
)

records = Table(
    "records",
    metadata,
    _person(primary_key=True),
    Column("kind", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("created_at", Float, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# An account has the id of its row in `people`, whatever its role, so erasing that row erases the account.
accounts = Table(
    "accounts",
    metadata,
    _owned("id", "people.id", primary_key=True),
    Column("name_digest", String(64), nullable=False, unique=True),
    Column("role", String(16), nullable=False),
    Column("password_hash", String(200), nullable=False),
    Column("disabled", Boolean, nullable=False),
    Column("covering_id", String(32), ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("content", LargeBinary, nullable=False),
)

# Sessions and API tokens.
credentials = Table(
    "credentials",
    metadata,
    Column("digest", String(64), primary_key=True),
    _owned("account_id", "accounts.id"),
    Column("kind", String(16), nullable=False),
    Column("created_at", Float, nullable=False),
    Column("used_at", Float, nullable=False),
    Column("expires_at", Float, nullable=False),
    Index("credentials_by_account", "account_id"),
)

invitations = Table(
    "invitations",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("role", String(16), nullable=False),
    _owned("invited_by", "accounts.id", nullable=True),
    # Set when the invitation is to choose a new password.
    _owned("account_id", "accounts.id", nullable=True),
    Column("expires_at", Float, nullable=False),
)

# Recent wrong passwords, by name and by address.
attempts = Table(
    "attempts",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("digest", String(64), nullable=False),
    Column("created_at", Float, nullable=False),
    Index("attempts_by_digest", "digest"),
)

links = Table(
    "links",
    metadata,
    _owned("person_id", "accounts.id", primary_key=True),
    _owned("clinician_id", "accounts.id", primary_key=True),
    Column("created_at", Float, nullable=False),
    Column("listed_at", Float),
    *(Column(name, Boolean, nullable=False) for name in ("alerts", "summaries", "conversations", "evaluation")),
    Column("content", LargeBinary, nullable=False),
    Index("links_by_clinician", "clinician_id"),
)

standings = Table(
    "standings",
    metadata,
    _person(primary_key=True),
    Column("changes", Integer, nullable=False),
    Column("checked_at", Float, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", String(32), primary_key=True),
    _person(),
    _owned("clinician_id", "accounts.id"),
    Column("covering_id", String(32), ForeignKey("accounts.id", ondelete="SET NULL")),
    *(Column(name, String(16), nullable=False) for name in ("cause", "tier", "state")),
    Column("raised_at", Float, nullable=False),
    Column("last_at", Float, nullable=False),
    Column("escalated_at", Float),
    Column("content", LargeBinary, nullable=False),
    Index("alerts_by_person", "person_id", "clinician_id"),
    Index("alerts_by_state", "state"),
)

# Webhook calls that have not been delivered yet.
outbox = Table(
    "outbox",
    metadata,
    Column("id", String(32), primary_key=True),
    _owned("alert_id", "alerts.id"),
    Column("body", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Float, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("turn_id", Integer, ForeignKey("turns.id", ondelete="CASCADE"), primary_key=True),
    _owned("reviewer_id", "people.id", primary_key=True),
    Column("content", LargeBinary, nullable=False),
)
