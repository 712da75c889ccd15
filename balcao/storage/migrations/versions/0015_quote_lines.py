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
    op.drop_index("ix_reservations_suite_id_ends_at", "reservations")
    op.create_index("ix_reservations_suite_id_span", "reservations", ["suite_id", "ends_at", "starts_at"])
