"""Threads, the inbox, notices for the staff, and acknowledged delivery from the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "threads",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("phone", sa.String),
        sa.Column("heard_at", sa.DateTime),
        sa.Column("least_lag", sa.Float),
        sa.Column("is_staffed", sa.Boolean, nullable=False),
        sa.Column("status", sa.String),
        sa.Column("status_at", sa.DateTime),
        sa.Column("inbox_type", sa.String),
        sa.Column("can_reply", sa.Boolean, nullable=False),
        sa.Column("labels", sa.JSON, nullable=False),
    )
    op.create_table(
        "thread_aliases",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, sa.ForeignKey("threads.conversation"), nullable=False, index=True),
    )
    op.create_table(
        "inbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("conversation", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("media", sa.Text),
        sa.Column("reply_to", sa.String),
        sa.Column("tap", sa.String),
        sa.Column("sent_at", sa.DateTime, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
        sa.Column("turn", sa.String),
        sa.Column("done_at", sa.DateTime, index=True),
    )
    op.create_index("ix_inbox_conversation_received_at", "inbox", ["conversation", "received_at"])
    op.create_table(
        "staff_notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("note", sa.JSON, nullable=False),
        sa.Column("steps_done", sa.JSON, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("due_at", sa.DateTime, index=True),
    )
    op.add_column("outbox", sa.Column("kind", sa.String, nullable=False, server_default="announcement"))
    op.add_column("outbox", sa.Column("form", sa.String, nullable=False, server_default="rich"))
    op.add_column("outbox", sa.Column("attempts", sa.Integer, nullable=False, server_default="0"))
    op.add_column("outbox", sa.Column("menu", sa.JSON))
    op.add_column("outbox", sa.Column("pix", sa.JSON))
    op.add_column("outbox", sa.Column("due_at", sa.DateTime))
    op.add_column("outbox", sa.Column("tried_at", sa.DateTime))
    op.add_column("outbox", sa.Column("outcome", sa.String))
    op.add_column("outbox", sa.Column("provider_id", sa.String))
    op.create_index("ix_outbox_provider_id", "outbox", ["provider_id"])
    op.create_index("ix_outbox_delivered_at", "outbox", ["delivered_at"])
