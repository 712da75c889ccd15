"""On PostgreSQL, who waits for whom."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import select, text

from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.storage.tables import OutboxMessage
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
    with app.threads.writing(of_ana):
        assert receive(bia.message("pra hoje")) == {of_bia}
        with app.threads.writing(of_bia):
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
