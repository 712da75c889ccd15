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


async def test_a_customer_whose_conversation_is_held_keeps_their_order_and_stops_nobody_in_another_lane(monkeypatch):
    door, is_free, stored = Reception(lanes=8), threading.Event(), []
    monkeypatch.setattr(reception, "SECONDS_TO_STORE", 0.01)
    for work in (lambda: is_free.wait(PATIENCE) and stored.append("oi"), lambda: stored.append("tem vaga?")):
        with pytest.raises(NotStoredYet):
            await door.store(work, 100, customer="ana")
    monkeypatch.setattr(reception, "SECONDS_TO_STORE", PATIENCE)
    await door.store(lambda: stored.append("bom dia"), 100, customer="rui")
    is_free.set()
    await door.store(lambda: stored.append("pra hoje"), 100, customer="ana")
    assert stored == ["bom dia", "oi", "tem vaga?", "pra hoje"]


async def test_a_webhook_whose_statement_always_fails_holds_up_no_other():
    engine, door = create_engine("sqlite://"), Reception()

    def fail():
        with engine.connect() as connection:
            connection.exec_driver_sql("SELECT * FROM nowhere")

    failure, answer = await asyncio.gather(door.store(fail, 1), door.store(lambda: "oi", 1), return_exceptions=True)
    assert (type(failure), answer) == (OperationalError, "oi")


@pytest.mark.parametrize("body", [None, [], {"entry": 3}, {"entry": [{"changes": [{"value": []}]}]}, {"sender": 1}])
def test_what_cannot_be_read_is_nobodys_and_no_receipt(body):
    assert webhook.glance(body) == events.glance(body) == ("", False)


def test_only_news_of_the_bots_own_messages_may_overtake_other_webhooks():
    servers, read = Servers("", "", SystemClock(), None), [{"id": "wamid.1", "status": "read"}]
    on_whatsapp, on_chatwoot = WhatsAppPhone(servers), ChatwootPhone(servers)
    assert webhook.glance(on_whatsapp.holding(statuses=read)).is_a_receipt
    assert not webhook.glance(on_whatsapp.holding(statuses=read, messages=[])).is_a_receipt
    assert not webhook.glance(on_whatsapp.message("oi")).is_a_receipt
    echo = on_chatwoot.message("Olá") | {"message_type": "outgoing", "sender": {"type": "agent_bot"}}
    assert events.glance(echo).is_a_receipt
    assert not events.glance(echo | {"sender": {"type": "user"}}).is_a_receipt
    assert not events.glance(echo | {"event": "message_updated"}).is_a_receipt


def test_all_that_whatsapp_says_of_one_customer_waits_in_one_line():
    ana = WhatsAppPhone(Servers("", "", SystemClock(), None))
    echo = ana.holding(message_echoes=[{"id": "wamid.2", "from": "551130000000", "to": f"+{ana.number}"}])
    receipt = ana.holding(statuses=[{"id": "wamid.1", "status": "read", "recipient_id": ana.number}])
    bodies = (hello := ana.message("oi"), ana.edit(hello, "olá"), ana.deletion(hello), echo, receipt)
    assert {webhook.glance(body).customer for body in bodies} == {ana.number}
    assert webhook.glance(ana.holding(messages=[{"id": "wamid.3", "from_user_id": "BR.7001"}])).customer == "BR.7001"


def test_all_of_a_chatwoot_contacts_conversations_wait_in_one_line():
    ana = ChatwootPhone(Servers("", "", SystemClock(), None))
    resolved, hello = {"event": "conversation_resolved", **ana.conversation}, ana.message("oi")
    in_the_next = hello | {"conversation": hello["conversation"] | {"id": 999}}
    assert {events.glance(body).customer for body in (resolved, hello, in_the_next)} == {str(ana.serial)}
