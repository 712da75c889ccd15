"""When a person began to attend to a handoff."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("handoffs", sa.Column("attended_at", sa.DateTime))
