"""The desk's accounts and record of acts, customers' names, attachments, and who has a conversation."""

import sqlalchemy as sa
from alembic import op

from balcao.brazil.text import fold

revision = "0017"
down_revision = "0016"

WIDE = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _accounts()
    _names()
    op.create_table(
        "attachments",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("message", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("source", sa.Text),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("mime_type", sa.String),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary),
    )
    op.create_table(
        "saved_replies",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.add_column("outbox", sa.Column("author", sa.String))
    op.add_column("handoffs", sa.Column("attendant", sa.String))
    op.add_column("handoffs", sa.Column("alarmed_at", sa.DateTime))
    op.execute("UPDATE handoffs SET alarmed_at = COALESCE(called_at, opened_at) WHERE 'urgent' IN (reason, called_for)")
    op.create_index("ix_handoffs_conversation", "handoffs", ["conversation"])
    op.create_index("ix_outbox_kind_conversation", "outbox", ["kind", "conversation", "created_at"])
    op.drop_index("ix_turn_log_conversation", "turn_log")
    op.create_index("ix_turn_log_conversation_heard_at", "turn_log", ["conversation", "heard_at"])


def _accounts() -> None:
    op.create_table(
        "desk_accounts",
        sa.Column("login", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("password", sa.String, nullable=False),
    )
    op.create_table(
        "desk_sessions",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("login", sa.String, nullable=False),
        sa.Column("proof", sa.String, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("try_out", sa.String),
        sa.Column("flash", sa.LargeBinary),
    )
    op.create_table(
        "desk_attempts",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("login", sa.String, nullable=False),
        sa.Column("browser", sa.String, nullable=False),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "desk_submissions",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("made_at", sa.DateTime, nullable=False, index=True),
        sa.Column("outcome", sa.LargeBinary),
    )
    op.create_table(
        "desk_acts",
        sa.Column("id", WIDE, primary_key=True),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("done_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "desk_act_customers",
        sa.Column("act_id", WIDE, sa.ForeignKey("desk_acts.id"), primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
    )


def _names() -> None:
    """Those that the records already have. Of several, the latest stands."""
    names = op.create_table(
        "customer_names",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
    )
    registered = sa.text("SELECT conversation, customer FROM registrations ORDER BY accepted_at")
    booked = sa.text("SELECT conversation, guest_name FROM reservations ORDER BY quoted_at")
    run = op.get_bind().execute
    known = {(who, "told"): given.get("name") for who, given in run(registered.columns(customer=sa.JSON))}
    known |= {(who, "booking"): name for who, name in run(booked) if name}
    rows = [
        {"conversation": who, "source": source, "name": name, "folded": fold(name)}
        for (who, source), name in known.items()
        if name and who != "erased/"
    ]
    op.bulk_insert(names, rows)
