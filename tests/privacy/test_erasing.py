import json
import sqlite3
from datetime import date, timedelta

import pytest
from sqlalchemy import Column, ForeignKey, Integer, MetaData, String, Table, select

from balcao.cli.main import main
from balcao.errors import BalcaoError
from balcao.skills.handoff.summary import Case
from balcao.skills.privacy import rows
from balcao.skills.registration.skill import Registrations
from balcao.skills.suites.skill import Suites
from balcao.storage.bookings import BankReply, Reservation
from balcao.storage.privacy import NOBODY
from balcao.storage.threads import start_thread
from balcao.storage.trackers import Trackers
from tests.registration.conftest import IRENE
from tests.support.files import traces

pytestmark = pytest.mark.usefixtures("database_url")
ANA, RUI = "5531988880000", "5531977770000"


def later(app, **how_long):
    app.clock.advance(timedelta(**how_long))
    app.privacy.run_once()


def found(app, query):
    return [match.conversation for match in app.privacy.find(query)]


def stored(app, table):
    with app.database.reading() as session:
        return session.scalars(select(table)).all()


def test_a_table_that_no_conversation_owns_is_known_to_hold_no_customer():
    unowned = {table.name for table in rows.tables() if table not in rows.owned_tables()}
    digests_or_no_customer = {
        "order_misses",
        "egestor_entries",
        "tombstones",
        "egestor_scan",
        "blocks",
        "attendances_mark",
        "claims",
        "call_counts",
        "in_service",
        "restores",
        "export_addresses",
        "feed_copies",
        *("desk_accounts", "desk_sessions", "desk_attempts", "desk_submissions", "desk_acts", "saved_replies"),
    }
    assert unowned - digests_or_no_customer == {"registration_leases"}  # gone within a minute


async def test_tables_added_later_are_exported_and_erased(app, writes, monkeypatch, request):
    added = MetaData()
    notes = Table("notes", added, Column("id", Integer, primary_key=True), Column("conversation", String))
    lines = Table("lines", added, Column("note", ForeignKey("notes.id")), Column("text", String))
    added.create_all(app.database.engine)
    monkeypatch.setattr(rows, "tables", lambda before=rows.tables: [*before(), notes, lines])
    rows.owned_tables.cache_clear()
    request.addfinalizer(rows.owned_tables.cache_clear)
    with app.database.writing() as session:
        session.execute(notes.insert(), [{"id": 1, "conversation": ANA}, {"id": 2, "conversation": RUI}])
        session.execute(lines.insert(), [{"note": 1, "text": "jabuticaba"}, {"note": 2, "text": "pitanga"}])
    assert app.privacy.export(ANA)["records"]["lines"] == [{"note": 1, "text": "jabuticaba"}]
    assert app.privacy.erase(ANA) == []
    assert traces(app.settings.data, "jabuticaba", ANA) == []
    assert app.privacy.export(RUI)["records"]["lines"] == [{"note": 2, "text": "pitanga"}]


async def test_a_past_payment_stays_without_its_customer(app, writes, books):
    writes(ANA, "jabuticaba")
    paid = await books(ANA)
    await books(ANA, pays=False)
    with app.database.writing() as session:
        app.handoffs.open(session, ANA, Case("requested", said=["jabuticaba"]))
    app.waiting_handoffs.holds(ANA, "jabuticaba")
    app.clock.advance(timedelta(days=5))
    await app.skill(Suites).poller.run_once()
    assert ["obrigação fiscal" in line for line in app.privacy.erase(ANA)] == [True]
    [kept] = stored(app, Reservation)
    assert (kept.id, kept.conversation, kept.charge.amount_paid) == (paid.id, NOBODY, paid.amount_due)
    assert {reply.body for reply in stored(app, BankReply)} == {""}
    assert traces(app.settings.data, "jabuticaba", ANA) == []
    assert ["LGPD" in notice.note["summary"] for notice in app.handoffs.notices()] == [True]


async def test_an_open_pix_still_confirms_and_the_phone_goes_after_the_stay(app, sandbox, writes, books):
    writes(ANA, "jabuticaba")
    held = await books(ANA, pays=False)
    assert held.id in app.privacy.erase(ANA)[0]
    assert traces(app.settings.data, "jabuticaba") == []
    await sandbox.pay(held.charge.txid)
    later(app, minutes=1)
    await app.skill(Suites).poller.run_once()
    assert ["confirmada" in message.text for message in app.outbox.take(ANA)] == [True]
    later(app, days=1)
    assert [each.id for each in app.skill(Suites).reservations.paid(ANA)] == [held.id]
    later(app, days=2)
    assert traces(app.settings.data, ANA) == []
    assert {reply.body for reply in stored(app, BankReply)} == {""}


async def test_a_conversation_begun_after_the_erasure_is_left_alone(app, writes, books):
    await books(ANA)
    app.outbox.take(ANA)
    app.privacy.erase(ANA)
    writes(ANA, "voltei")
    later(app, days=3)
    await app.memory.run_once()
    kept = app.privacy.export(ANA)
    assert ([message["text"] for message in kept["messages"]], list(kept["records"])) == (["voltei"], ["visits"])


async def test_an_erasure_that_failed_is_finished_by_the_worker(app, writes, monkeypatch):
    def locked(*_):
        raise sqlite3.OperationalError("database is locked")

    writes(ANA, "jabuticaba")
    with monkeypatch.context() as patch:
        patch.setattr(Trackers, "erase", locked)
        with pytest.raises(BalcaoError, match="ocupado"):
            app.privacy.erase(ANA)
    later(app, minutes=1)
    assert traces(app.settings.data, "jabuticaba", ANA) == []


async def test_it_refuses_during_a_turn_and_what_it_does_not_know(app, writes):
    writes(ANA, "oi")
    waiting = app.threads.join_queue("rest", ANA, app.clock.now())
    with pytest.raises(BalcaoError, match="nada foi apagado"):
        app.privacy.erase(ANA)
    app.threads.leave_queue(ANA, waiting)
    for name in (RUI, NOBODY):
        with pytest.raises(BalcaoError, match="nada guardado"):
            app.privacy.erase(name)


async def test_a_tracker_store_of_the_owners_is_named_as_not_erased(app, writes):
    writes(ANA, "oi")
    (app.settings.data / "endpoints.yml").write_text("tracker_store: {type: redis}")
    assert "outro banco de conversas" in app.privacy.erase(ANA)[0]


async def test_finding(app, writes):
    writes("553188880000", "meu e-mail é Ana@caixa.com.br.")
    writes(RUI, "o meu é mariana@caixa.com.br")
    with app.database.writing() as session:
        start_thread(session, "chatwoot", "1/42", "42").phone = ANA
    assert found(app, "(31) 98888-0000") == ["553188880000", "chatwoot/1/42"]
    assert found(app, " ana@caixa.com.br ") == ["553188880000"]
    assert found(app, "chatwoot/1/42") == ["chatwoot/1/42"]
    assert [found(app, query) for query in ("", "%", "%@%", "' OR 1=1 --", "\ud800", "9" * 999)] == [[]] * 6


async def test_the_command_line(app, writes, capsys, monkeypatch):
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    writes(ANA, "é casal@caixa.com.br")
    writes(RUI, "é casal@caixa.com.br")
    data = ("--data", str(app.settings.data))
    assert main(["privacy", "erase", "casal@caixa.com.br", *data]) == 1
    assert RUI in capsys.readouterr().err
    assert main(["privacy", "export", "31 98888-0000", *data]) == 0
    assert json.loads(capsys.readouterr().out)[0]["messages"][0]["text"] == "é casal@caixa.com.br"
    assert [main(["privacy", "erase", ANA, *data]) for _ in range(2)] == [0, 1]
    assert found(app, "casal@caixa.com.br") == [RUI]


async def test_nothing_is_purged_until_the_owner_sets_a_period(app, writes, configure):
    configure(privacy={})
    writes(ANA, "de antes da atualização", is_noted=False)
    later(app, days=1)
    later(app, days=4000)
    assert found(app, ANA) == [ANA]
    configure(privacy={"retention_days": 30})
    later(app, seconds=1)
    assert traces(app.settings.data, ANA, "de antes da atualização") == []


async def test_retention_counts_from_the_last_thing_that_happened(app, writes, books, configure):
    configure(privacy={"retention_days": 30})
    for conversation in (ANA, RUI, "lia"):
        writes(conversation, "oi")
    await books(RUI, day=date(2027, 4, 20))
    later(app, days=29)
    writes("lia", "oi de novo")
    later(app, days=2)
    assert [found(app, each) for each in (ANA, RUI, "lia")] == [[], [RUI], ["lia"]]
    later(app, days=45)
    assert [found(app, each) for each in (RUI, "lia")] == [[], []]
    assert [each.conversation for each in stored(app, Reservation)] == [NOBODY]


def register(app, conversation, **customer):
    customer = IRENE.copy(update=customer)
    registration = app.skill(Registrations).records.prepare(
        conversation, conversation, customer, None, Case("registered")
    )
    registration.syncs["hubspot"].record = "501"
    app.skill(Registrations).records.begin(registration)


async def test_another_persons_conversation_is_named_and_never_exported_whole(app, writes, capsys, monkeypatch):
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    data = ("--data", str(app.settings.data))
    writes(ANA, "oi")
    writes(RUI, "jabuticaba, e o e-mail do chefe é chefe@caixa.com.br")
    register(app, RUI, phone=ANA, name="Ana Paz")
    assert app.privacy.find(ANA) == [(ANA, "conversation"), (RUI, "record")]
    assert main(["privacy", "export", ANA, *data]) == 0
    out, err = capsys.readouterr()
    assert ["Ana Paz" in out, "jabuticaba" in out, RUI in err] == [True, False, True]
    assert [main(["privacy", action, "chefe@caixa.com.br", *data]) for action in ("export", "erase")] == [1, 1]
    out, err = capsys.readouterr()
    assert (out, "só foi digitado" in err, found(app, RUI)) == ("", True, [RUI])


async def test_erasing_the_outside_copies_is_a_task_until_it_is_done(app, writes, capsys, monkeypatch):
    monkeypatch.setenv("BALCAO_ENV_FILE", "")
    register(app, ANA)
    app.privacy.erase(ANA)
    later(app, days=400)
    (task,) = app.handoffs.tasks()
    handoffs = ["handoffs", "--data", str(app.settings.data)]
    assert main(handoffs) == 0
    assert f"pendência {task.id}" in capsys.readouterr().out
    assert "HubSpot (contato 501)" in task.note["summary"]
    assert [main([*handoffs, "--done", str(task.id)]) for _ in range(2)] == [0, 1]
    assert app.handoffs.tasks() == []
