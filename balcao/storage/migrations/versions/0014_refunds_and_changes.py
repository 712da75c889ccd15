"""Refunds, a reservation that takes another's place, reminders, and word of a late arrival."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("reservations", sa.Column("replaces", sa.String))
    op.add_column("reservations", sa.Column("credit", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("reservations", sa.Column("refund_due", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("reservations", sa.Column("reminded_at", sa.DateTime))
    op.add_column("reservations", sa.Column("said_late_at", sa.DateTime))
    op.create_index("ix_reservations_replaces", "reservations", ["replaces"])
    op.create_index("ix_reservations_starts_at", "reservations", ["starts_at"])
    op.create_table(
        "refunds",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("reservation_id", sa.String, sa.ForeignKey("reservations.id"), nullable=False, index=True),
        sa.Column("txid", sa.String, nullable=False, index=True),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False, index=True),
        sa.Column("bank_id", sa.String, nullable=False),
        sa.Column("end_to_end_id", sa.String),
        sa.Column("problem", sa.Text),
        sa.Column("owed_at", sa.DateTime, nullable=False),
        sa.Column("approved_at", sa.DateTime),
        sa.Column("check_at", sa.DateTime, index=True),
        sa.Column("warned_at", sa.DateTime),
        sa.Column("closed_at", sa.DateTime),
    )
