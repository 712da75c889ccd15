import asyncio
import threading

import pytest
from sqlalchemy import create_engine
from sqlalchemy.exc import OperationalError

from balcao.clock import SystemClock
from balcao.messaging import reception
from balcao.messaging.reception import NotStoredYet, Reception
from balcao.services.chatwoot import events
from balcao.services.whatsapp import webhook
from benchmarks.phones import ChatwootPhone, Servers, WhatsAppPhone

PATIENCE = 30


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(reception, "_SECONDS_BETWEEN_TRIES", 0.001)


async def test_refused_webhooks_are_stored_in_order_once_the_database_is_back(tmp_path, monkeypatch):
    engine, door, stored = create_engine(f"sqlite:///{tmp_path}/away/balcao.db"), Reception(), []
    is_drained = threading.Event()

    def store(text):
        with engine.connect():
            stored.append(text)

    monkeypatch.setattr(reception, "SECONDS_TO_STORE", 0.05)
    for work in (lambda: store("oi"), lambda: store("tem vaga?"), is_drained.set):
        with pytest.raises(NotStoredYet):
            await door.store(work, 100)
    with pytest.raises(NotStoredYet):
        await door.store(lambda: store("too much to keep"), reception.MOST_BYTES)
    (tmp_path / "away").mkdir()
    await asyncio.to_thread(is_drained.wait, PATIENCE)
    monkeypatch.setattr(reception, "SECONDS_TO_STORE", PATIENCE)
    await door.store(lambda: store("sim"), reception.MOST_BYTES)
    assert stored == ["oi", "tem vaga?", "sim"]


async def test_retries_do_not_lengthen_the_queue_and_are_answered_once_the_first_is_stored(monkeypatch):
    door, is_back, stored = Reception(), threading.Event(), []

    def store():
        is_back.wait(PATIENCE)
        stored.append("oi")
        return "ana"

    monkeypatch.setattr(reception, "SECONDS_TO_STORE", 0.01)
    for _ in range(50):
        with pytest.raises(NotStoredYet):
            await door.store(store, 100, key="oi")
    is_back.set()
    monkeypatch.setattr(reception, "SECONDS_TO_STORE", PATIENCE)
    assert (await door.store(store, 100, key="oi"), stored) == ("ana", ["oi"])


async def test_a_webhook_whose_statement_always_fails_holds_up_no_other():
    engine, door = create_engine("sqlite://"), Reception()

    def fail():
        with engine.connect() as connection:
            connection.exec_driver_sql("SELECT * FROM nowhere")

    failure, answer = await asyncio.gather(door.store(fail, 1), door.store(lambda: "oi", 1), return_exceptions=True)
    assert (type(failure), answer) == (OperationalError, "oi")


@pytest.mark.parametrize("body", [None, [], {"entry": 3}, {"entry": [{"changes": [{"value": []}]}]}, {"sender": 1}])
def test_what_cannot_be_read_is_no_receipt(body):
    assert not webhook.is_a_receipt(body)
    assert not events.is_a_receipt(body)


def test_only_news_of_the_bots_own_messages_may_overtake_other_webhooks():
    servers, read = Servers("", "", SystemClock(), None), [{"id": "wamid.1", "status": "read"}]
    on_whatsapp, on_chatwoot = WhatsAppPhone(servers), ChatwootPhone(servers)
    assert webhook.is_a_receipt(on_whatsapp.holding(statuses=read))
    assert not webhook.is_a_receipt(on_whatsapp.holding(statuses=read, messages=[]))
    assert not webhook.is_a_receipt(on_whatsapp.message("oi"))
    echo = on_chatwoot.message("Olá") | {"message_type": "outgoing", "sender": {"type": "agent_bot"}}
    assert events.is_a_receipt(echo)
    assert not events.is_a_receipt(echo | {"sender": {"type": "user"}})
    assert not events.is_a_receipt(echo | {"event": "message_updated"})
