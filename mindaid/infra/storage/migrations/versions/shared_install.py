"""Accounts, links to clinicians, alerts and reviews. Existing rows are left as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID, _WORD, _DIGEST = sa.String(32), sa.String(16), sa.String(64)


def _required(name: str, kind: sa.types.TypeEngine) -> sa.Column:  # type: ignore[type-arg]
    return sa.Column(name, kind, nullable=False)


def _owned(name: str, owner: str, primary_key: bool = False, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, _ID, sa.ForeignKey(owner, ondelete="CASCADE"), primary_key=primary_key, nullable=nullable)


def _optional_account(name: str) -> sa.Column[str]:
    return sa.Column(name, _ID, sa.ForeignKey("accounts.id", ondelete="SET NULL"))


def upgrade() -> None:
    op.add_column("people", sa.Column("changes", sa.Integer, nullable=False, server_default="0"))
    op.create_index("turns_by_risk", "turns", ["risk", "created_at"])
    _accounts()
    _clinic()


def _accounts() -> None:
    op.create_table(
        "accounts",
        _owned("id", "people.id", primary_key=True),
        sa.Column("name_digest", _DIGEST, nullable=False, unique=True),
        _required("role", _WORD),
        _required("password_hash", sa.String(200)),
        _required("disabled", sa.Boolean()),
        _optional_account("covering_id"),
        _required("content", sa.LargeBinary()),
    )
    op.create_table(
        "credentials",
        sa.Column("digest", _DIGEST, primary_key=True),
        _owned("account_id", "accounts.id"),
        _required("kind", _WORD),
        *(_required(name, sa.Float()) for name in ("created_at", "used_at", "expires_at")),
        sa.Index("credentials_by_account", "account_id"),
    )
    op.create_table(
        "invitations",
        sa.Column("digest", _DIGEST, primary_key=True),
        _required("role", _WORD),
        _owned("invited_by", "accounts.id", nullable=True),
        _owned("account_id", "accounts.id", nullable=True),
        _required("expires_at", sa.Float()),
    )
    op.create_table(
        "attempts",
        sa.Column("id", _ID, primary_key=True),
        _required("digest", _DIGEST),
        _required("created_at", sa.Float()),
        sa.Index("attempts_by_digest", "digest"),
    )


def _clinic() -> None:
    op.create_table(
        "links",
        _owned("person_id", "accounts.id", primary_key=True),
        _owned("clinician_id", "accounts.id", primary_key=True),
        _required("created_at", sa.Float()),
        sa.Column("listed_at", sa.Float),
        *(_required(name, sa.Boolean()) for name in ("alerts", "summaries", "conversations", "evaluation")),
        _required("content", sa.LargeBinary()),
        sa.Index("links_by_clinician", "clinician_id"),
    )
    op.create_table(
        "standings",
        _owned("person_id", "people.id", primary_key=True),
        _required("changes", sa.Integer()),
        _required("checked_at", sa.Float()),
        _required("content", sa.LargeBinary()),
    )
    op.create_table(
        "alerts",
        sa.Column("id", _ID, primary_key=True),
        _owned("person_id", "people.id"),
        _owned("clinician_id", "accounts.id"),
        _optional_account("covering_id"),
        *(_required(name, _WORD) for name in ("cause", "tier", "state")),
        *(_required(name, sa.Float()) for name in ("raised_at", "last_at")),
        sa.Column("escalated_at", sa.Float),
        _required("content", sa.LargeBinary()),
        sa.Index("alerts_by_person", "person_id", "clinician_id"),
        sa.Index("alerts_by_state", "state"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", _ID, primary_key=True),
        _owned("alert_id", "alerts.id"),
        _required("body", sa.Text()),
        _required("attempts", sa.Integer()),
        _required("due_at", sa.Float()),
    )
    op.create_table(
        "reviews",
        sa.Column("turn_id", sa.Integer, sa.ForeignKey("turns.id", ondelete="CASCADE"), primary_key=True),
        _owned("reviewer_id", "people.id", primary_key=True),
        _required("content", sa.LargeBinary()),
    )
