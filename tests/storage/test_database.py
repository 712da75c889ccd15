from datetime import datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from balcao.clock import FixedClock
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.storage.tables import Base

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
