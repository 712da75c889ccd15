"""Visits, remembered facts, erasures and tombstones. The eGestor index keeps digests in place of documents."""

from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "visits",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("heard_at", sa.DateTime, nullable=False, index=True),
        sa.Column("is_learned", sa.Boolean, nullable=False),
        sa.Column("last_event", sa.Integer, nullable=False),
        sa.Column("share_at", sa.DateTime, index=True),
    )
    op.create_index("ix_visits_is_learned_heard_at", "visits", ["is_learned", "heard_at"])
    op.create_table(
        "memory_facts",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("known_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "erasures",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("asked_at", sa.DateTime, nullable=False),
        sa.Column("turn", sa.String),
        sa.Column("farewell", sa.Text, nullable=False),
        sa.Column("is_wiped", sa.Boolean, nullable=False),
        sa.Column("reservations", sa.JSON, nullable=False),
        sa.Column("check_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table("tombstones", sa.Column("digest", sa.String, primary_key=True))
    if op.get_bind().dialect.name == "sqlite":  # no PostgreSQL database is older than this format
        op.get_bind().connection.create_function("digest", 1, lambda text: sha256(text.encode()).hexdigest())
        op.execute("UPDATE egestor_entries SET document = digest(document)")
