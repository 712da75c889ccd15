"""What a demo of format 0010 had stored, with open forms, an open Pix and an open handoff."""

import json
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import func, select

from balcao.cli.main import main
from balcao.skills.suites.skill import Suites
from balcao.storage.backup import archive
from balcao.storage.bookings import Reservation
from balcao.storage.schema import all_tables
from tests.support.channels import QUICK, OnWhatsApp
from tests.support.demo import WEDNESDAY, Customer, Demo, free_ports
from tests.support.sandbox import running_sandbox

DUMP = Path(__file__).with_name("format-0010")
IN_A_FORM, WITH_A_PIX, WITH_A_PERSON, PAID, IN_REVIEW, AT_THE_SUMMARY = (f"552195000000{n}" for n in range(1, 7))


def lay_out(data, *changes):
    (data / "sandbox").mkdir(parents=True)
    shutil.copy(DUMP / "sandbox-inter.json", data / "sandbox")
    for name, more in (("balcao", changes), ("trackers", ())):
        with closing(sqlite3.connect(data / f"{name}.db")) as connection:
            connection.executescript(";".join([(DUMP / f"{name}.sql").read_text(), *more]))


def as_a_backup(data, file):
    """As that release would have written it."""
    with closing(sqlite3.connect(data / "balcao.db")) as old:
        tables = {name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}

        def section(table):
            rows = old.execute(f"SELECT * FROM {table.name}")
            columns = [table.c[name] for name, *_ in rows.description]
            read = {"JSON": json.loads, "BOOLEAN": bool}
            values = [
                [v if v is None else read.get(str(c.type), lambda v: v)(v) for c, v in zip(columns, row, strict=True)]
                for row in rows
            ]
            return archive.Section(table.name, [column.name for column in columns], values)

        header = archive.Header(migration="0010", made_at=WEDNESDAY)
        archive.write(file, header, [section(table) for table in all_tables() if table.name in tables])


def test_every_row_is_kept_on_both_databases(tmp_path, open_app, database_url):
    lay_out(tmp_path / "old")
    if database_url:
        as_a_backup(tmp_path / "old", tmp_path / "copy")
        assert main(["restore", str(tmp_path / "copy"), "--data", str(tmp_path / "old")]) == 0
    app = open_app("old")
    dumped = Counter(re.findall(r'^INSERT INTO "(?!alembic|egestor)(\w+)"', (DUMP / "balcao.sql").read_text(), re.M))
    with app.database.reading() as session:
        counts = {table.name: session.scalar(select(func.count()).select_from(table)) for table in all_tables()}
    assert +Counter(counts | {"restores": 0}) == dumped
    assert [each.suite_id for each in app.skill(Suites).reservations.paid(PAID)] == ["presidencial"]


@pytest.mark.parametrize(
    "as_left",
    [
        ["UPDATE reservations SET status = 'expired' WHERE status = 'held'"],
        [
            "UPDATE charges SET status = 'paid', amount_paid = 0, check_at = NULL WHERE status = 'open'",
            "INSERT INTO outbox (key, conversation, text, created_at, delivered_at) "
            "SELECT id || ':paid', conversation, 'R$ 0,00', quoted_at, quoted_at "
            "FROM reservations WHERE status = 'held'",
            "UPDATE reservations SET status = 'review' WHERE status = 'held'",
        ],
    ],
    ids=["freed with no answer", "read as R$ 0,00"],
)
async def test_a_payment_that_it_misread_is_confirmed(tmp_path, open_app, as_left, monkeypatch):
    lay_out(tmp_path / "old", *as_left)
    app = open_app("old")
    async with running_sandbox(app.clock, tmp_path / "old/sandbox") as sandbox:
        monkeypatch.setattr("balcao.services.inter.InterSettings.load", sandbox.inter_settings)
        (held,) = app.database.find(Reservation, conversation=WITH_A_PIX, status="held")
        await sandbox.pay(app.skill(Suites).reservations.get(WITH_A_PIX, held.id).charge.txid)
        app.clock.advance(timedelta(hours=1))
        await app.skill(Suites).poller.run_once()
        await app.skill(Suites).bank().aclose()
    assert ["R$ 450,00 recebido" in message.text for message in app.outbox.take(WITH_A_PIX)] == [True]


@pytest.mark.system
def test_its_open_conversations_go_on(model, tmp_path):
    def customer(phone):
        known = Customer(demo)
        known.phone = phone
        return known

    demo = Demo(tmp_path, free_ports())
    lay_out(demo.data)
    with demo.running():
        demo.wait(minutes=2)
        customer(IN_A_FORM).say("21h, 4 horas").is_summary("Alexa", "12/03", "R$ 105,00")
        assert customer(AT_THE_SUMMARY).say("sim").has("R$ 120,00").code
        assert customer(WITH_A_PIX).say("manda o pix de novo").has("R$ 450,00").code
        (held,) = demo.app().database.find(Reservation, conversation=WITH_A_PIX)
        demo.pay(demo.app().skill(Suites).reservations.get(WITH_A_PIX, held.id).charge.txid)
        customer(WITH_A_PIX).is_told().has("confirmada")
        assert customer(WITH_A_PERSON).send("e aí?").messages == []
        assert "alguém aí?" in demo.command("handoffs")
        for taken in ("presidencial sábado 22h 2 horas", "chalé de 21 a 22 de março"):
            Customer(demo).say(taken).has("não está disponível")
        demo.configure(channels=QUICK)
        phone = OnWhatsApp(demo, demo.app())
        phone.number = "5531980000001"
        phone.say("sexta 20h pernoite").is_summary("Stilo")
        (in_review,) = demo.app().skill(Suites).calendar.in_review()
        demo.app().skill(Suites).calendar.confirm(in_review.id)
        customer(IN_REVIEW).say("já paguei").has("R$ 70,00 recebido", "R$ 10,00 a mais")
