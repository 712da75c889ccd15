"""Questions for the staff, how long a handoff has waited, and who opened a Chatwoot conversation."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("turn_log", sa.Column("acts", sa.JSON))
    op.create_table(
        "team_questions",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("turn", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("team", sa.String, nullable=False),
        sa.Column("priority", sa.String, nullable=False),
        sa.Column("is_listed", sa.Boolean, nullable=False),
        sa.Column("asked_at", sa.DateTime, nullable=False, index=True),
        sa.Column("closed_at", sa.DateTime, index=True),
        sa.Column("ending", sa.String),
    )
    op.add_column("handoffs", sa.Column("called_for", sa.String))
    for name in ("called_at", "waiting_since", "reminded_at", "resumed_at"):
        op.add_column("handoffs", sa.Column(name, sa.DateTime))
    op.add_column("threads", sa.Column("is_opened_by_bot", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("threads", sa.Column("moved_by_bot_at", sa.DateTime))
    op.add_column("threads", sa.Column("assignee", sa.String))
    op.add_column("threads", sa.Column("auto_assigns_until", sa.DateTime))
    _presume_a_person()


def _presume_a_person() -> None:
    """Chatwoot's touches were never recorded, nor the desk's before 0010.

    No open handoff gets a `waiting_since`, so the upgrade itself reminds nobody.
    """
    op.execute(
        "UPDATE handoffs SET attended_at = opened_at WHERE returned_at IS NULL AND attended_at IS NULL AND ("
        "summary LIKE 'Uma pessoa assumiu%' "
        "OR conversation IN (SELECT conversation FROM threads WHERE is_staffed) "
        "OR EXISTS (SELECT 1 FROM outbox WHERE outbox.conversation = handoffs.conversation "
        "AND outbox.kind = 'staff' AND outbox.created_at >= handoffs.opened_at))"
    )
