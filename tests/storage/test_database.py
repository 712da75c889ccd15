import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from balcao.cli.main import main
from balcao.desk.questions import unanswered
from balcao.errors import ConfigurationError
from balcao.skills.experiences.skill import Experiences
from balcao.skills.suites.skill import Suites
from balcao.storage.database import Database
from balcao.storage.schema import all_tables
from balcao.storage.service import enter_service, refuse_if_in_service
from balcao.storage.tables import Base
from tests.support.demo import ROOT, WEDNESDAY

UNKEYED_DIGESTS = ("egestor_entries", "egestor_scan", "order_misses")


def announce(app, text):
    with app.database.writing() as session:
        app.outbox.add(session, f"{text}:paid", "ana", text)


def test_the_migrations_build_the_tables_that_the_code_expects(app):
    ours = {table.name for table in all_tables()}
    options = {"include_name": lambda name, kind, _: kind != "table" or name in ours, "compare_type": True}
    with app.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=options), Base.metadata) == []


def test_workers_that_start_together_migrate_an_empty_database_once(postgres, tmp_path):
    url = postgres.new_database()
    script = f"""
from pathlib import Path
from balcao.storage.database import Database
from balcao.storage.trackers import Trackers
print(flush=True), input()
data = Path({str(tmp_path)!r})
assert Trackers(data, Database(data / "balcao.db", {url!r})).conversations() == set()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    workers = [subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) for _ in range(3)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        worker.stdin.write(b"\n")
    assert [worker.wait(60) for worker in workers] == [0, 0, 0]


def test_an_outbox_message_outlives_a_restart_and_is_taken_once(app, open_app):
    announce(app, "pago")
    outbox = open_app().outbox
    assert outbox.take("rui") == []
    assert [(message.text, message.created_at) for message in outbox.take("ana")] == [("pago", WEDNESDAY)]
    assert outbox.take("ana") == []


def test_an_event_cannot_be_announced_twice_and_the_error_hides_the_text(app):
    announce(app, "texto particular")
    with pytest.raises(IntegrityError) as error:
        announce(app, "texto particular")
    assert "particular" not in f"{error.value} {error.value.orig}"


def test_a_database_of_a_later_release_is_refused(app, database_url):
    with app.database.engines.writer.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(ConfigurationError, match="mais novo"):
        Database(app.database.file, database_url)


def test_a_postgresql_that_has_served_customers_is_not_for_the_demo(postgres_url, open_app, monkeypatch, capsys):
    app = open_app(database_url=postgres_url)
    refuse_if_in_service(app.database)
    for _ in range(2):
        enter_service(app.database, WEDNESDAY)
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert main(["demo", "--data", str(app.settings.data)]) == 1
    assert "já atendeu" in capsys.readouterr().err


def test_the_owners_commands_need_no_folder_on_postgresql(postgres_url, open_app, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    app = open_app()
    with app.database.writing() as session:
        app.handoffs.taken(session, "rui")
    assert main(["handoffs", "--data", str(tmp_path / "elsewhere")]) == 0
    assert capsys.readouterr().out.startswith("rui · ")


def test_a_database_of_the_first_format_opens_whole(released):
    app = released("0001")
    (reservation,) = app.skill(Suites).reservations.paid("ana")
    assert (reservation.amount_due, reservation.charge.status) == (Decimal("280.00"), "paid")
    assert ["reserva confirmada" in message.text for message in app.outbox.take("ana")] == [True]
    assert [(handoff.conversation, held) for handoff, held in app.handoffs.waiting()] == [("rui", ["oi?"])]


def test_a_database_of_the_seventh_format_opens_whole(released):
    app, dump = released("0007"), Path(__file__).with_name("format-0007.sql").read_text()
    dumped = Counter(re.findall(r'^INSERT INTO "(?!alembic)(\w+)"', dump, re.MULTILINE))
    with app.database.reading() as session:
        counts = {table.name: session.scalar(select(func.count()).select_from(table)) for table in all_tables()}
    assert len(dumped) == dump.count("CREATE TABLE") - 1
    assert counts.pop("customer_names") == dumped["registrations"]
    assert +Counter(counts) == {name: rows for name, rows in dumped.items() if name not in UNKEYED_DIGESTS}
    assert [each.charge.amount_paid for each in app.skill(Suites).reservations.paid("ana")] == [Decimal("280.00")]
    assert app.memory.recall("ana").value("suite") == "Presidencial"
    assert [each.status for each in app.skill(Experiences).bookings.sent("lia")] == ["created"]
    assert app.privacy.find("irene+a/b@caixademo.com.br") == [("5541977770001", "record")]
    assert [group.shortest_first for group in unanswered(app, ())] == [["aceita cachorro?"]]


def test_the_databases_are_private_in_a_folder_that_is_not(open_app, tmp_path):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in (tmp_path / "data").iterdir()}

    (tmp_path / "data").mkdir(mode=0o755)
    running = open_app()
    running.trackers.conversations()
    assert modes() == {f"{name}.db{end}": 0o600 for name in ("balcao", "trackers") for end in ("", "-wal", "-shm")}
    for file in (tmp_path / "data").iterdir():
        file.chmod(0o644)
    open_app().trackers.conversations()
    assert set(modes().values()) == {0o600}
