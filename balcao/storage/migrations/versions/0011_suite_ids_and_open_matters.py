"""Suites known by id, charges that the bank has not answered about, the staff's tasks, and restores."""

import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("reservations", sa.Column("is_restored", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("charges", sa.Column("unanswered_at", sa.DateTime))
    op.add_column("inbox", sa.Column("written_at", sa.DateTime))
    op.create_table("restores", sa.Column("backup_made_at", sa.DateTime, primary_key=True))
    _give_suites_an_id()
    _ask_the_bank_again()
    _tie_messages_to_reservations()
    _keep_erasure_tasks()
    _drop_unkeyed_digests()


def _give_suites_an_id() -> None:
    """A suite's id is its name in lower case and unaccented, until the owner writes another."""
    connection = op.get_bind()
    for table in ("reservations", "blocks"):
        op.add_column(table, sa.Column("suite_id", sa.String, nullable=False, server_default=""))
        for name in connection.scalars(sa.text(f"SELECT DISTINCT suite FROM {table}")).all():
            folded = "".join(unicodedata.normalize("NFKD", letter.lower())[0] for letter in name)
            statement = sa.text(f"UPDATE {table} SET suite_id = :id WHERE suite = :name")
            connection.execute(statement, {"id": folded, "name": name})
        op.drop_index(f"ix_{table}_suite_ends_at", table)
        op.create_index(f"ix_{table}_suite_id_ends_at", table, ["suite_id", "ends_at"])


def _ask_the_bank_again() -> None:
    """About a payment that was stored as R$ 0,00, and a hold that was freed with no answer from the bank."""
    in_review = "SELECT id FROM reservations WHERE status = 'review'"
    unread = f"status = 'paid' AND amount_paid = 0 AND reservation_id IN ({in_review})"
    op.execute(
        "UPDATE outbox SET key = key || '-unread' "
        f"WHERE key IN (SELECT reservation_id || '\\:paid' FROM charges WHERE {unread})"
    )
    op.execute(
        f"UPDATE charges SET status = 'open', amount_paid = NULL, paid_at = NULL, check_at = expires_at WHERE {unread}"
    )
    op.execute(
        "UPDATE reservations SET status = 'held' WHERE status IN ('expired', 'cancelled', 'review') AND id IN "
        "(SELECT reservation_id FROM charges WHERE status IN ('open', 'removing') AND code IS NOT NULL)"
    )


def _tie_messages_to_reservations() -> None:
    """Only those that have not left: an announcement's key starts with the id, and a Pix goes with its whole turn."""
    op.add_column("outbox", sa.Column("reservation_id", sa.String))
    connection = op.get_bind()
    outbox = sa.Table("outbox", sa.MetaData(), autoload_with=connection)
    waiting = outbox.update().where(outbox.c.delivered_at.is_(None))
    for message in connection.execute(outbox.select().where(outbox.c.delivered_at.is_(None))).all():
        if message.kind == "pix":
            turn = outbox.c.key.startswith(message.key.partition("/")[0] + "/")
            connection.execute(waiting.where(turn).values(reservation_id=message.pix["reference"]))
        elif message.key.endswith((":paid", ":expired", ":settled")):
            connection.execute(waiting.filter_by(id=message.id).values(reservation_id=message.key.partition(":")[0]))


def _keep_erasure_tasks() -> None:
    op.add_column("staff_notices", sa.Column("is_to_do", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_staff_notices_is_to_do", "staff_notices", ["is_to_do"])
    notices = sa.table("staff_notices", sa.column("kind"), sa.column("note"), sa.column("is_to_do", sa.Boolean))
    names_copies = sa.cast(notices.c.note, sa.Text).contains("Falta a equipe apagar")
    op.execute(notices.update().where(notices.c.kind == "erasure", names_copies).values(is_to_do=True))


def _drop_unkeyed_digests() -> None:
    """They could be reversed by trying every CPF or phone. The index is read from eGestor again."""
    for table in ("egestor_entries", "egestor_scan", "order_misses"):
        op.execute(f"DELETE FROM {table}")
    op.add_column("egestor_scan", sa.Column("key_check", sa.String))
