"""Edited and deleted messages, adverts, survey answers, and when a customer's data was erased."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("source", sa.String))
    op.add_column("inbox", sa.Column("details", sa.JSON))
    op.add_column("inbox", sa.Column("edited_at", sa.DateTime))
    op.add_column("inbox", sa.Column("deleted_at", sa.DateTime))
    op.add_column("inbox", sa.Column("revises", sa.String))
    op.add_column("tombstones", sa.Column("written_before", sa.DateTime))
    op.create_index("ix_inbox_source", "inbox", ["source"])
    op.create_index("ix_threads_status", "threads", ["status"])
    op.create_table(
        "adverts",
        sa.Column("message", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("source_id", sa.Text, nullable=False),
        sa.Column("came_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "ratings",
        sa.Column("survey", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("rated_at", sa.DateTime, nullable=False, index=True),
    )
