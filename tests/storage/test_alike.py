"""Values and queries that the two databases would treat differently, left to themselves."""

import random
from contextlib import ExitStack
from datetime import timedelta

import pytest
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError

from balcao.desk.questions import unanswered
from balcao.desk.staff import Staff
from balcao.errors import BalcaoError
from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.services.inter import Exchange
from balcao.skills.registration.tables import EGestorEntry
from balcao.skills.store.report import REPORTS
from balcao.skills.suites.audit import BankAudit
from balcao.storage import prepared
from balcao.storage.bookings import BankReply
from balcao.storage.desk import Step
from balcao.storage.memory import Visit
from balcao.storage.messaging import OutboxMessage
from benchmarks.phones import ChatwootPhone, Servers
from tests.support.demo import WEDNESDAY

ODD, STORED = "a\0b\ud83d \\u0000 😀 100%", "a\ufffdb\ufffd \\u0000 😀 100%"
LONG = "".join(map(chr, random.Random(0).choices(range(0x20000, 0x2A000), k=2000)))


def log_step(app, **values):
    usual = {"turn": "t", "position": 0, "conversation": "ana", "action": "a", "amounts": [], "calls": []}
    app.journal.write(Step, **usual, **{"changes": {}, **values}, ran_at=WEDNESDAY)


def test_a_nul_or_half_an_emoji_is_stored_as_a_mark_and_can_be_searched_for(app):
    BankAudit(app.database, app.clock)(Exchange("t", "GET", "/", 502, ODD))
    with app.database.reading() as session:
        assert session.scalars(select(BankReply.body).filter_by(body=ODD)).all() == [STORED]
    assert app.privacy.find(f"{ODD}@caixa.com.br") == []


def test_they_do_not_break_a_query_that_looks_inside_json(app):
    log_step(app, changes={ODD: ODD, "order_told.at": "1"})
    with app.database.reading() as session:
        assert session.execute(REPORTS[0].completed()).all() == [("ana", WEDNESDAY)]
        assert session.scalar(select(Step.changes))[STORED] == STORED


def test_a_prepared_statement_converts_values_as_a_session_does(app):
    with app.database.writing() as session:
        session.add(Visit(conversation=ODD, heard_at=WEDNESDAY, is_learned=True, last_event=7))
    app.clock.advance(timedelta(hours=1))
    app.memory.visits.note(ODD, None)
    with app.database.reading() as session:
        for visit in (session.scalars(select(Visit)).one(), app.database.first(Visit, conversation=ODD, share_at=None)):
            assert (visit.conversation, visit.heard_at, visit.last_event) == (STORED, app.clock.now(), 7)
            assert visit.is_learned is False


def test_a_prepared_statement_fails_as_any_other_and_quotes_no_value(app):
    with pytest.raises(DBAPIError) as failure:
        prepared.run(
            app.database.engines.brief, text("INSERT INTO visits (conversation) VALUES (:who)"), {"who": "Bia"}
        )
    assert "Bia" not in str(failure.value)
    assert app.database.find(Visit) == []


def test_long_texts_are_never_too_long_for_an_index(app):
    log_step(app, unanswered=LONG)
    assert [group.shortest_first for group in unanswered(app, ())] == [[LONG]]
    phone = ChatwootPhone(Servers("", "", app.clock, None))
    phone.conversation["contact_inbox"] = {"source_id": LONG}
    receive = ChatwootReceiver(app, 1).receive
    (conversation,) = receive(phone.message("oi"))
    assert receive({"event": "conversation_updated", **phone.conversation}, delivery=LONG) == {conversation}
    with pytest.raises(BalcaoError, match="nada guardado"):
        Staff(app, LONG).take_over()


def test_numbers_go_past_32_bits(app):
    large = 2**40
    with app.database.writing() as session:
        session.add(EGestorEntry(code=large, document="d"))
        session.add(Visit(conversation="ana", heard_at=WEDNESDAY, last_event=large))
        session.add(OutboxMessage(id=large, key="k", conversation="ana", text="oi", created_at=WEDNESDAY))
    assert [app.memory.visits.get("ana").last_event, app.outbox.take("ana")[0].id] == [large, large]


def take_over(app, conversation):
    with app.database.writing() as session:
        app.handoffs.taken(session, conversation)


def test_an_email_written_to_the_staff_is_found_in_any_case(app):
    take_over(app, "rui")
    app.waiting_handoffs.holds("rui", "é Rui_Paz@Caixa.com.br")
    assert [app.privacy.find(each) for each in ("rui_paz@caixa.com.br", "rui_pa_@caixa.com.br")] == [
        [("rui", "typed")],
        [],
    ]


def test_a_reader_sees_one_moment(app):
    with app.database.reading() as session:
        assert not app.handoffs.is_open(session, "rui")
        take_over(app, "rui")
        assert not app.handoffs.is_open(session, "rui")


def test_a_writer_finds_a_connection_however_many_are_in_use(app):
    with ExitStack() as readers:
        for _ in range(20):
            app.handoffs.is_open(readers.enter_context(app.database.reading()), "rui")
        take_over(app, "rui")
    assert app.waiting_handoffs.holds("rui", "oi")
