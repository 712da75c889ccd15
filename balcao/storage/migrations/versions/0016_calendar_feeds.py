"""Imported iCalendar feeds, the blocks that they make, and the secret addresses of the exported ones."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("blocks", sa.Column("imported_unit", sa.Integer))
    op.create_table(
        "feed_copies",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("tried_at", sa.DateTime, nullable=False),
        sa.Column("read_at", sa.DateTime),
        sa.Column("problem", sa.Text),
        sa.Column("empty_since", sa.DateTime),
    )
    op.create_table(
        "export_addresses",
        sa.Column("secret", sa.String, primary_key=True),
        sa.Column("suite_id", sa.String, nullable=False),
        sa.Column("unit", sa.Integer, nullable=False),
    )
