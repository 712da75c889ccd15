"""Failed attempts to look up an order."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "order_misses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("asker", sa.String, nullable=False, index=True),
        sa.Column("email", sa.String, nullable=False, index=True),
        sa.Column("missed_at", sa.DateTime, nullable=False),
    )
