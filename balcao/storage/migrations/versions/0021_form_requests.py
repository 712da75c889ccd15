"""The requests of the owner's forms."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "form_requests",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("phone", sa.String),
        sa.Column("form", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("fields", sa.JSON, nullable=False),
        sa.Column("said", sa.JSON, nullable=False),
        sa.Column("team", sa.String),
        sa.Column("is_with_the_team", sa.Boolean, nullable=False),
        sa.Column("delivery", sa.String, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("problem", sa.Text),
        sa.Column("message", sa.Text),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Column("held_until", sa.DateTime),
        sa.Column("accepted_at", sa.DateTime, nullable=False, index=True),
    )
