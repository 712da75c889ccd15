"""Bookings that the staff enter, the report's own rows, and the staff's marks on questions and conflicts."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    _reservations()
    _attendances()
    op.add_column("turn_log", sa.Column("marked_wrong_at", sa.DateTime))
    op.add_column(
        "registration_syncs", sa.Column("is_vouched_for", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for table in ("turn_steps", "team_questions"):
        op.add_column(table, sa.Column("set_apart_at", sa.DateTime))


def _reservations() -> None:
    op.add_column("reservations", sa.Column("paid_by_hand", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("reservations", sa.Column("guest_phone", sa.String))
    op.add_column("reservations", sa.Column("review_reason", sa.String))
    op.add_column("reservations", sa.Column("cancelled_at", sa.DateTime))
    op.create_index("ix_reservations_cancelled_at", "reservations", ["cancelled_at"])
    op.execute(
        """UPDATE reservations SET review_reason = (
            SELECT CASE
                WHEN reservations.suite_id = '' THEN 'unknown_stay'
                WHEN reservations.is_restored THEN 'restored'
                WHEN charges.amount_paid != reservations.amount_due THEN 'wrong_amount'
                WHEN charges.paid_at > charges.expires_at THEN 'freed_hold'
                ELSE 'no_unit' END
            FROM charges WHERE charges.reservation_id = reservations.id
        ) WHERE status = 'review'"""
    )
    op.execute(
        """UPDATE reservations SET cancelled_at = COALESCE(
            (SELECT created_at FROM outbox WHERE outbox.key = reservations.id || ':' || 'voided'),
            confirmed_at,
            quoted_at
        ) WHERE status IN ('voided', 'called_off')"""
    )


def _attendances() -> None:
    op.add_column("turn_log", sa.Column("counted_at", sa.DateTime))
    uncounted = sa.text("counted_at IS NULL")
    op.create_index(
        "ix_turn_log_uncounted", "turn_log", ["conversation"], sqlite_where=uncounted, postgresql_where=uncounted
    )
    lists = ("started", "completed", "handoffs", "questions", "first_replies", "answers")
    op.create_table(
        "attendances",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.Column("day", sa.String, nullable=False, index=True),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("last_at", sa.DateTime, nullable=False),
        sa.Column("messages", sa.Integer, nullable=False),
        sa.Column("is_completed", sa.Boolean, nullable=False),
        sa.Column("payable_until", sa.DateTime),
        sa.Column("stop_form", sa.String, nullable=False),
        sa.Column("stop_step", sa.String, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in lists),
    )
    op.create_table("attendances_mark", sa.Column("counted_at", sa.DateTime, primary_key=True))
