"""Several workers, each with its own connections, do the same thing at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.skill import Registrations
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reservations import QuoteLapsed
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
from balcao.storage.messaging import InboxMessage, StaffNotice, Thread
from benchmarks.phones import ChatwootPhone, Servers, WhatsAppPhone

WORKERS, ROUNDS = 4, 5


@pytest.fixture
def race(database_url, open_app):
    apps, start = [open_app() for _ in range(WORKERS)], threading.Barrier(WORKERS)

    def run(work, *arguments):
        def at_once(app, *own):
            start.wait()
            return work(app, *own)

        with ThreadPoolExecutor(WORKERS) as pool:
            return list(pool.map(at_once, apps, *arguments))

    return run


def stored(app, table):
    with app.database.reading() as session:
        return session.scalars(select(table)).all()


def test_the_last_unit_is_sold_once(app, race):
    def accept(worker, quote, stay):
        try:
            return bool(worker.skill(Suites).reservations.hold(quote.conversation, quote.id, stay, quote.amount_due))
        except QuoteLapsed:
            return False

    for days in range(ROUNDS):
        draft = Draft(suite="Presidencial", day=date(2027, 3, 12) + timedelta(days), time="20:00", period="4 horas")
        stay = stay_of(draft, app.business())
        quotes = [app.skill(Suites).reservations.quote(f"c{number}", stay) for number in range(WORKERS)]
        assert sum(race(accept, quotes, [stay] * WORKERS)) == 1


def test_a_conversation_is_handed_off_once(app, race):
    def hand_off(worker, conversation):
        with worker.database.writing() as session:
            worker.handoffs.open(session, conversation, Case("requested"))

    for conversation in map(str, range(ROUNDS)):
        race(hand_off, [conversation] * WORKERS)
    assert [len(app.handoffs.waiting()), len(stored(app, StaffNotice))] == [ROUNDS, ROUNDS]


def test_an_outbox_message_is_taken_once(app, race):
    for key in map(str, range(ROUNDS)):
        with app.database.writing() as session:
            app.outbox.add(session, key, "ana", "pago")
        assert [message.key for taken in race(lambda worker: worker.outbox.take("ana")) for message in taken] == [key]


@pytest.mark.parametrize(
    ("phone", "receiver", "account"), [(WhatsAppPhone, WhatsAppReceiver, "2002"), (ChatwootPhone, ChatwootReceiver, 1)]
)
def test_a_new_customers_webhook_is_stored_once(app, race, phone, receiver, account):
    for _ in range(ROUNDS):
        webhook = phone(Servers("", "", app.clock, None)).message("oi")
        race(lambda worker, body: receiver(worker, account).receive(body), [webhook] * WORKERS)
    assert [len(stored(app, table)) for table in (InboxMessage, Thread)] == [ROUNDS, ROUNDS]


def test_a_document_is_leased_to_one_worker(race):
    def lease(worker, document):
        return worker.skill(Registrations).records.take_lease(document) is not None

    assert [sum(race(lease, [str(document)] * WORKERS)) for document in range(ROUNDS)] == [1] * ROUNDS
