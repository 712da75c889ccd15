"""Reservations, charges, the bank's audit trail, handoffs and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "reservations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("suite", sa.String, nullable=False),
        sa.Column("period", sa.String),
        sa.Column("starts_at", sa.DateTime, nullable=False),
        sa.Column("ends_at", sa.DateTime, nullable=False),
        sa.Column("total", sa.BigInteger, nullable=False),
        sa.Column("amount_due", sa.BigInteger, nullable=False),
        sa.Column("quoted_at", sa.DateTime, nullable=False),
        sa.Column("held_until", sa.DateTime),
        sa.Column("confirmed_at", sa.DateTime),
    )
    op.create_index("ix_reservations_suite_ends_at", "reservations", ["suite", "ends_at"])
    op.create_table(
        "charges",
        sa.Column("txid", sa.String, primary_key=True),
        sa.Column("reservation_id", sa.String, sa.ForeignKey("reservations.id"), nullable=False, unique=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("check_at", sa.DateTime, index=True),
        sa.Column("hinted_at", sa.DateTime, index=True),
        sa.Column("amount_paid", sa.BigInteger),
        sa.Column("paid_at", sa.DateTime),
    )
    op.create_table(
        "bank_replies",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("reservation_id", sa.String, sa.ForeignKey("reservations.id"), index=True),
        sa.Column("txid", sa.String, nullable=False),
        sa.Column("method", sa.String, nullable=False),
        sa.Column("path", sa.String, nullable=False),
        sa.Column("status", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "handoffs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("team", sa.String, nullable=False),
        sa.Column("priority", sa.String, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("opened_at", sa.DateTime, nullable=False),
        sa.Column("returned_at", sa.DateTime),
    )
    still_open = sa.text("returned_at IS NULL")
    op.create_index(
        "ix_handoffs_one_open",
        "handoffs",
        ["conversation"],
        unique=True,
        sqlite_where=still_open,
        postgresql_where=still_open,
    )
    op.create_table(
        "held_messages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("handoff_id", sa.Integer, sa.ForeignKey("handoffs.id"), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("custom", sa.JSON),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("delivered_at", sa.DateTime),
    )
