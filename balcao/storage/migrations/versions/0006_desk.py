"""The log of turns and of their steps, and blocked units."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "turn_log",
        sa.Column("turn", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("replies", sa.JSON, nullable=False),
        sa.Column("intent", sa.String),
        sa.Column("confidence", sa.Float),
        sa.Column("heard_at", sa.DateTime, nullable=False, index=True),
        sa.Column("answered_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "turn_steps",
        sa.Column("turn", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("intent", sa.String),
        sa.Column("confidence", sa.Float),
        sa.Column("form", sa.String),
        sa.Column("asked", sa.String),
        sa.Column("changes", sa.JSON, nullable=False),
        sa.Column("amounts", sa.JSON, nullable=False),
        sa.Column("calls", sa.JSON, nullable=False),
        sa.Column("answer", sa.JSON),
        sa.Column("unanswered", sa.Text, index=True),
        sa.Column("ran_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "blocks",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("suite", sa.String, nullable=False),
        sa.Column("units", sa.Integer, nullable=False),
        sa.Column("starts_at", sa.DateTime, nullable=False),
        sa.Column("ends_at", sa.DateTime, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
    )
    op.create_index("ix_blocks_suite_ends_at", "blocks", ["suite", "ends_at"])
