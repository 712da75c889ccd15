"""Integers as wide as SQLite's, no index on a customer's text, and the mark of a database in service."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_NUMBERED = ("bank_replies", "handoffs", "held_messages", "outbox", "inbox", "staff_notices", "order_misses")
_OTHERS = {"held_messages": "handoff_id", "visits": "last_event", "egestor_entries": "code", "egestor_scan": "highest"}


def upgrade() -> None:
    op.create_table("in_service", sa.Column("since", sa.DateTime, primary_key=True))
    op.drop_index("ix_turn_steps_unanswered", "turn_steps")
    waits = sa.text("unanswered IS NOT NULL")
    op.create_index("ix_turn_steps_unanswered", "turn_steps", ["ran_at"], sqlite_where=waits, postgresql_where=waits)
    if op.get_bind().dialect.name == "postgresql":
        for table in _NUMBERED:
            op.alter_column(table, "id", type_=sa.BigInteger)
            op.execute(f"ALTER SEQUENCE {table}_id_seq AS bigint")
        for table, column in _OTHERS.items():
            op.alter_column(table, column, type_=sa.BigInteger)
