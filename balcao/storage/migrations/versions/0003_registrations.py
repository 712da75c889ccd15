"""Registrations, their status in each system, and the index of eGestor's contacts."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "registrations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("document", sa.String, nullable=False, index=True),
        sa.Column("customer", sa.JSON, nullable=False),
        sa.Column("verified_phone", sa.String),
        sa.Column("case", sa.JSON, nullable=False),
        sa.Column("accepted_at", sa.DateTime, nullable=False),
        sa.Column("is_settled", sa.Boolean, nullable=False, index=True),
        sa.Column("outcome", sa.JSON),
    )
    op.create_table(
        "registration_syncs",
        sa.Column("registration_id", sa.String, sa.ForeignKey("registrations.id"), primary_key=True),
        sa.Column("system", sa.String, primary_key=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("payload", sa.JSON, nullable=False),
        sa.Column("record", sa.String),
        sa.Column("creates", sa.Boolean, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("retry_at", sa.DateTime, index=True),
    )
    op.create_table(
        "registration_leases",
        sa.Column("document", sa.String, primary_key=True),
        sa.Column("until", sa.DateTime, nullable=False),
    )
    op.create_table(
        "egestor_entries",
        sa.Column("code", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("document", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "egestor_scan",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("highest", sa.Integer, nullable=False),
        sa.Column("sweep_page", sa.Integer, nullable=False),
        sa.Column("swept_at", sa.DateTime),
    )
