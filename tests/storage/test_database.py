import sqlite3
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from balcao.clock import FixedClock
from balcao.settings import Settings
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.storage.tables import Base
from balcao.wiring import App

CLOCK = FixedClock(datetime.fromisoformat("2027-03-10T15:00:00-03:00"))


def test_the_migrations_build_the_tables_that_the_code_expects(tmp_path):
    with Database(tmp_path / "balcao.db").engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_an_outbox_message_outlives_a_restart_and_is_taken_once(tmp_path):
    first = Database(tmp_path / "balcao.db")
    with first.writing() as session:
        Outbox(first, CLOCK).add(session, "A:paid", "ana", "pago")
    outbox = Outbox(Database(tmp_path / "balcao.db"), CLOCK)
    assert outbox.take("rui") == []
    assert [(message.text, message.created_at) for message in outbox.take("ana")] == [("pago", CLOCK.now())]
    assert outbox.take("ana") == []


def test_an_event_cannot_be_announced_twice_and_the_error_hides_the_text(tmp_path):
    database = Database(tmp_path / "balcao.db")

    def announce():
        with database.writing() as session:
            Outbox(database, CLOCK).add(session, "A:paid", "ana", "texto particular")

    announce()
    with pytest.raises(IntegrityError) as error:
        announce()
    assert "particular" not in str(error.value)


def test_a_database_of_the_first_format_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "balcao.db")) as connection:
        connection.executescript(Path(__file__).with_name("format-0001.sql").read_text())
    app = App(Settings(data=tmp_path), CLOCK)
    (reservation,) = app.suites.reservations.paid("ana")
    assert (reservation.amount_due, reservation.charge.status) == (Decimal("280.00"), "paid")
    assert ["reserva confirmada" in message.text for message in app.outbox.take("ana")] == [True]
    assert [(handoff.conversation, held) for handoff, held in app.handoffs.waiting()] == [("rui", ["oi?"])]
