"""Statements that are put off keep their order, their transaction and their failures."""

import pytest
from sqlalchemy import event, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.storage import engines, postgresql_driver, prepared
from balcao.storage.customers import CustomerName, note_name
from balcao.storage.engines import is_an_outage, upsert
from balcao.storage.messaging import Alias, InboxMessage, Thread
from balcao.storage.threads import start_thread
from benchmarks.phones import Servers, WhatsAppPhone

BUSY = text("SELECT count(*) FROM pg_stat_activity WHERE state LIKE 'idle in%' AND datname = current_database()")
CUT_OFF_THE_OTHERS = text(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid != pg_backend_pid()"
)


@pytest.fixture
def on_postgresql(postgres_url, open_app, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    return open_app()


@pytest.mark.parametrize("name", ["Ana", "Ana 100% d'Ávila; --", "%(name)s %s"])
def test_a_write_is_seen_by_the_next_statement_and_by_others_only_after_the_commit(app, name):
    with app.database.recording() as session:
        note_name(session, "ana", "told", name)
        assert session.scalars(select(CustomerName.name).filter_by(conversation="ana")).all() == [name]
        note_name(session, "bia", "told", name)
        assert app.database.find(CustomerName) == []
    assert {each.conversation: each.name for each in app.database.find(CustomerName)} == {"ana": name, "bia": name}


def test_a_write_does_not_outlive_a_rollback(app):
    def change_of_mind():
        with app.database.recording() as session:
            note_name(session, "ana", "told", "Ana")
            raise KeyError

    with pytest.raises(KeyError):
        change_of_mind()
    with app.database.recording() as session:
        note_name(session, "bia", "told", "Bia")
    assert [each.name for each in app.database.find(CustomerName)] == ["Bia"]


def test_a_write_goes_before_an_update_of_many_rows(app):
    rename = text("UPDATE customer_names SET name = :new WHERE conversation = :whose")
    with app.database.recording() as session:
        note_name(session, "ana", "told", "Ana")
        session.execute(rename, [{"whose": "ana", "new": "Ana Lima"}, {"whose": "bia", "new": "Bia"}])
    assert [each.name for each in app.database.find(CustomerName)] == ["Ana Lima"]


def test_one_that_fails_at_the_commit_undoes_the_rest_quotes_nobody_and_leaves_no_lock(on_postgresql):
    app = on_postgresql

    def name_a_thread_that_is_not_there():
        with app.threads.writing("whatsapp/ana") as session:
            start_thread(session, "whatsapp", "ana", "ana")
            prepared.write(session, upsert(Alias.__table__), name="Bia", conversation="whatsapp/Bia")

    with pytest.raises(IntegrityError) as failure:
        name_a_thread_that_is_not_there()
    assert "Bia" not in str(failure.value)
    assert app.database.rows(BUSY) == [{"count": 0}]
    assert app.database.find(Thread) == []


def test_a_lost_connection_is_an_outage_and_is_not_used_again(on_postgresql, open_app):
    app, other = on_postgresql, open_app("other")
    event.listen(app.database.engine, "checkout", lambda *_: other.database.rows(CUT_OFF_THE_OTHERS), once=True)
    with pytest.raises(DBAPIError) as failure:
        app.database.find(Thread)
    assert is_an_outage(failure.value)
    assert app.database.find(Thread) == []


@pytest.mark.parametrize(
    ("is_cut_off", "is_long_idle", "pings"), [(False, False, 0), (False, True, 1), (True, False, 1)]
)
def test_an_idle_connection_is_pinged_only_if_it_may_be_gone(
    on_postgresql, open_app, monkeypatch, is_cut_off, is_long_idle, pings
):
    app, other, asked = on_postgresql, open_app("other"), []
    if is_cut_off:
        other.database.rows(CUT_OFF_THE_OTHERS)
    ping = app.database.engine.dialect.do_ping
    monkeypatch.setattr(app.database.engine.dialect, "do_ping", lambda driver: asked.append(driver) or ping(driver))
    monkeypatch.setattr(engines, "_SECONDS_WITHOUT_A_LOOK", 0)
    monkeypatch.setattr(engines, "_SECONDS_WITHOUT_A_PING", 0 if is_long_idle else 600)
    assert (app.database.find(Thread), len(asked)) == ([], pings)


def test_a_customers_message_is_stored_in_five_trips(on_postgresql, monkeypatch):
    app, trips, execute = on_postgresql, [], postgresql_driver._Cursor.execute
    receive, ana = WhatsAppReceiver(app, "2002").receive, WhatsAppPhone(Servers("", "", app.clock, None))
    receive(ana.message("oi"))
    monkeypatch.setattr(postgresql_driver._Cursor, "execute", lambda *call: trips.append(call[1]) or execute(*call))
    receive(ana.message("tem vaga?"))
    assert 0 < len([each for each in trips if each != "SELECT 1"]) <= 5
    assert [each.text for each in app.database.find(InboxMessage)] == ["oi", "tem vaga?"]
    assert app.database.first(Thread).heard_at == app.clock.now()
