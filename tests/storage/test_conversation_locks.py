"""On PostgreSQL, who waits for whom."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import select, text

from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.skills.privacy import wiping
from balcao.storage.messaging import InboxMessage, OutboxMessage, Thread
from benchmarks.phones import ChatwootPhone, Servers, WhatsAppPhone
from tests.support.demo import eventually

CHANNELS = pytest.mark.parametrize(
    ("phone", "receiver", "account"), [(WhatsAppPhone, WhatsAppReceiver, "2002"), (ChatwootPhone, ChatwootReceiver, 1)]
)
WAITING = text("SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()")


@pytest.fixture
def app(postgres_url, open_app, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    return open_app()


@contextmanager
def holding(app, conversation):
    with app.threads.writing(conversation) as session:
        session.execute(select(1))
        yield


@contextmanager
def keeping_out(app, transaction, work):
    """Gives the session, once `work` waits for it in a thread."""

    def someone_waits():
        with app.database.reading() as session:
            return session.scalar(WAITING)

    with ThreadPoolExecutor(1) as pool:
        with transaction as session:
            session.execute(select(1))
            waiting = pool.submit(work)
            eventually(lambda: waiting.done() or someone_waits())
            assert not waiting.done()
            yield session
        waiting.result()


@CHANNELS
def test_a_webhook_waits_for_its_own_conversation_and_for_a_writer_but_for_no_other(app, phone, receiver, account):
    receive, servers = receiver(app, account).receive, Servers("", "", app.clock, None)
    ana, bia = phone(servers), phone(servers)
    (of_ana,), (of_bia,) = receive(ana.message("oi")), receive(bia.message("oi"))
    with keeping_out(app, app.threads.writing(of_ana), lambda: receive(ana.message("tem vaga?"))):
        pass
    with keeping_out(app, app.database.writing(), lambda: receive(bia.message("tem vaga?"))):
        pass
    with holding(app, of_ana):
        assert receive(bia.message("pra hoje")) == {of_bia}
        with holding(app, of_bia):
            pass


def test_a_receipt_that_comes_while_its_message_is_being_settled_is_not_lost(app):
    receive, ana = WhatsAppReceiver(app, "2002").receive, WhatsAppPhone(Servers("", "", app.clock, None))
    (conversation,) = receive(ana.message("oi"))
    with app.database.writing() as session:
        about = {"conversation": conversation, "created_at": app.clock.now(), "attempts": 1, "outcome": "in_doubt"}
        session.add(message := OutboxMessage(key="turn/0", text="Olá", **about))
    receipt = ana.holding(statuses=[{"id": "wamid.1", "status": "read", "biz_opaque_callback_data": message.tag}])
    with keeping_out(app, app.threads.writing(conversation), lambda: receive(receipt)) as session:
        stored = session.get(OutboxMessage, message.id)
        stored.provider_id, stored.outcome = "wamid.1", "sent"
    assert app.database.first(OutboxMessage, key="turn/0").outcome == "read"


@CHANNELS
def test_a_sale_stops_its_own_customers_webhook_and_other_sales_but_nobody_elses_messages(
    app, phone, receiver, account
):
    receive, servers = receiver(app, account).receive, Servers("", "", app.clock, None)
    ana, bia, caio = phone(servers), phone(servers), phone(servers)
    (of_ana,), (of_bia,) = receive(ana.message("oi")), receive(bia.message("oi"))
    with keeping_out(app, app.database.recording(of_ana), lambda: receive(ana.message("tem vaga?"))):
        assert receive(bia.message("pra hoje")) == {of_bia}
        assert len(receive(caio.message("oi"))) == 1
        with holding(app, of_bia):
            pass
    with keeping_out(app, app.database.recording(of_ana), lambda: app.outbox.take(of_bia)):
        pass
    with keeping_out(app, app.threads.writing(of_ana), lambda: app.outbox.take(of_ana)):
        pass
    with keeping_out(app, app.database.recording(), lambda: app.memory.visits.note(of_bia, None)):
        pass
    assert app.memory.visits.get(of_bia)


@CHANNELS
def test_a_writer_that_waits_for_a_sale_stops_no_webhook_meanwhile(app, phone, receiver, account):
    def write():
        with app.database.writing() as session:
            session.execute(select(1))

    with keeping_out(app, app.database.recording(), write):
        assert len(receiver(app, account).receive(phone(Servers("", "", app.clock, None)).message("oi"))) == 1


def test_looking_for_what_a_crash_left_on_rest_waits_for_nobody(app):
    app.threads.join_queue("rest", "ana", app.clock.now())
    with app.database.writing() as session:
        session.execute(select(1))
        app.threads.forget_queue("rest", app.clock.now())
    assert app.threads.has_a_message_waiting("ana")


@CHANNELS
def test_a_first_message_that_reaches_many_workers_at_once_starts_one_conversation(app, phone, receiver, account):
    receive, servers = receiver(app, account).receive, Servers("", "", app.clock, None)
    webhooks = [phone(servers).message("oi") for _ in range(10)]
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(receive, [webhook for webhook in webhooks for _ in range(4)]))
    assert sum(map(len, outcomes)) == len(app.database.find(Thread)) == len(app.database.find(InboxMessage)) == 10


@CHANNELS
def test_a_repeated_webhook_that_waits_for_an_erasure_does_not_undo_it(app, phone, receiver, account):
    receive, ana = receiver(app, account).receive, phone(Servers("", "", app.clock, None))
    (conversation,) = receive(webhook := ana.message("meu cpf é 529.982.247-25"))
    with keeping_out(app, app.database.recording(conversation), lambda: receive(webhook)) as session:
        wiping.wipe(session, [], conversation, [], is_in_a_turn=False)
    assert app.database.find(InboxMessage) == app.database.find(Thread) == []


def test_a_conversation_that_is_being_erased_is_not_started_again_meanwhile(app):
    receive, ana = WhatsAppReceiver(app, "2002").receive, WhatsAppPhone(Servers("", "", app.clock, None))
    (conversation,) = receive(ana.message("oi"))
    with app.database.writing() as session:
        wiping.wipe(session, [], conversation, [], is_in_a_turn=False)
    with keeping_out(app, app.database.recording(conversation), lambda: receive(ana.message("voltei"))) as session:
        wiping.wipe(session, [], conversation, [], is_in_a_turn=False)
    assert [each.text for each in app.database.find(InboxMessage)] == ["voltei"]


def test_the_guard_notices_a_message_that_is_written_without_its_lock(app, writes_without_their_lock):
    for held in ("ana", "bia"):
        with app.database.recording(held) as session:
            app.outbox.add(session, f"news/{held}", "ana", "Pago")
    assert writes_without_their_lock == ["OutboxMessage"]
    writes_without_their_lock.clear()
