"""A reservation's lines, the request that they price, its number of rooms and its guest's name."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("reservations", sa.Column("rooms", sa.Integer, nullable=False, server_default="1"))
    op.add_column("reservations", sa.Column("lines", sa.JSON))
    op.add_column("reservations", sa.Column("request", sa.JSON))
    op.add_column("reservations", sa.Column("guest_name", sa.String))
