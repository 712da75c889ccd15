"""Registrations that were begun and not accepted."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "registration_leads",
        sa.Column("conversation", sa.String, primary_key=True),
        sa.Column("customer", sa.JSON, nullable=False),
        sa.Column("heard_at", sa.DateTime, nullable=False, index=True),
        sa.Column("handled_at", sa.DateTime),
    )
