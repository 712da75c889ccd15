"""The suggested article that a customer picked in place of the team's answer."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("team_questions", sa.Column("picked", sa.String))
