"""Each of the simulator's checks fails on a record that was doctored to break it."""

import pytest

from balcao.wording import Wording
from benchmarks.faults.checks import CHECKS, violations
from benchmarks.faults.reading import plain
from benchmarks.faults.record import Call, Incident, Notice, Received, Record, Revised, Sent, Staffed, Stored
from tests.support.demo import ROOT

QUOTE, ACCEPTANCE, TWICE, UNITS, PAYMENT, LINKS, LEAKS, ANSWERED, SILENCE, TRUTH, AGREED, HEEDED, *_ = CHECKS
SAY = Wording.load(ROOT / "domain.yml")
GUEST, TOURIST, REGISTRANT, BUYER, HELPED = range(5)
CHARGE, BOOKING, CONTACT, DEAL, CUSTOMER = range(5)


def broken(record):
    return {violation.check for violation in violations(record)}


def tell(record, who, text, at=20):
    record.visits[who].received.append(Received(id=f"at {at}", at=at, text=text))


def test_a_sound_record_passes_and_survives_a_file(record):
    assert violations(record) == []
    assert Record.parse_raw(record.json()) == record


def test_a_charge_of_another_amount(record):
    record.calls[CHARGE].response["valor"]["original"] = "28.00"
    assert QUOTE in broken(record)


@pytest.mark.parametrize("field", ["starts_at", "ends_at"])
def test_a_charge_for_another_time(record, field):
    stay = record.books.stays[0]
    setattr(stay, field, getattr(stay, field) + 3600)
    assert broken(record) == {QUOTE}


@pytest.mark.parametrize("who", [GUEST, TOURIST, REGISTRANT])
def test_an_effect_with_no_yes(record, who):
    record.visits[who].sent[1].accepts = None
    assert broken(record) == {ACCEPTANCE}


@pytest.mark.parametrize("call", [CHARGE, BOOKING, CONTACT, DEAL, CUSTOMER])
def test_an_effect_before_its_yes(record, call):
    record.calls[call].at = 2.5
    assert broken(record) == {ACCEPTANCE}


@pytest.mark.parametrize(
    ("who", "shown", "instead"),
    [
        (TOURIST, "12/03", "13/03"),
        (TOURIST, "10:00", "14:00"),
        (TOURIST, "Maria", "Ana"),
        (TOURIST, "150,00", "15,00"),
        (TOURIST, "1990", "1991"),
        (REGISTRANT, "camila3", "xcamila3"),
        (REGISTRANT, "Sé, 12", "Sé, 120"),
        (REGISTRANT, "01001-000", "01001-001"),
    ],
)
def test_an_effect_unlike_what_was_accepted(record, who, shown, instead):
    yes = record.visits[who].sent[1]
    yes.accepts = yes.accepts.copy(update={"text": yes.accepts.text.replace(shown, instead)})
    assert broken(record) == {ACCEPTANCE}


def test_an_erasure_that_nobody_confirmed_and_that_left_the_messages(record):
    tell(record, BUYER, "Pronto, apaguei nossas mensagens e o que eu guardava sobre você.")
    assert broken(record) == {ACCEPTANCE, ANSWERED}


def test_what_is_written_between_an_erasure_and_the_word_of_it_may_stay(record):
    buyer, asked = record.visits[BUYER], Received(id="asked", at=0.5, text=plain(SAY("privacy_confirm")))
    buyer.sent = [Sent(id="yes", at=0.7, text="sim", acknowledged_at=0.8, accepts=asked), *buyer.sent]
    tell(record, BUYER, SAY("privacy_erased"))
    record.books.erasures[buyer.conversation] = 0.9
    assert broken(record) == set()
    record.books.erasures[buyer.conversation] = 1.5
    assert broken(record) == {ANSWERED}


@pytest.mark.parametrize("who", [GUEST, TOURIST, REGISTRANT])
@pytest.mark.parametrize(("message", "text"), [("yes", None), ("first", "sábado")], ids=["deleted", "superseded"])
def test_an_effect_from_a_yes_that_was_forestalled(record, who, message, text):
    visit = record.visits[who]
    visit.revised, visit.sent[1].posted_at = [Revised(message=message, at=3.01, text=text, acknowledged_at=3.02)], 3.05
    assert ACCEPTANCE in broken(record)


def test_an_edit_before_the_summary_forestalls_nothing(record):
    record.visits[GUEST].revised = [Revised(message="first", at=1.5, text="sexta", acknowledged_at=1.6)]
    assert broken(record) == set()


def test_a_charge_that_stands_after_its_yes_was_deleted(record):
    record.visits[GUEST].revised = [Revised(message="yes", at=4.5, text=None, acknowledged_at=4.6)]
    assert broken(record) == {HEEDED}
    tell(record, GUEST, SAY("yes_taken_back_too_late"))
    assert broken(record) == set()


@pytest.mark.parametrize(("first_was_done_at", "expected"), [(4.2, False), (3.4, True)])
def test_a_charge_is_of_the_yes_that_was_being_answered(record, first_was_done_at, expected):
    guest = record.visits[GUEST]
    guest.sent.append(Sent(id="again", at=3.5, text="sim", accepts=guest.received[0]))
    guest.revised = [Revised(message="again", at=4.5, text=None, acknowledged_at=4.6)]
    [first] = (each for each in record.books.inbox if (each.conversation, each.id) == (guest.conversation, "yes"))
    first.done_at = first_was_done_at
    assert (HEEDED in broken(record)) == expected


def test_an_edit_that_gets_no_reply(record):
    record.visits[BUYER].revised = [Revised(message="first", at=30, text="outro pedido", acknowledged_at=30.1)]
    assert broken(record) == {HEEDED}


def test_a_reaction_that_is_taken_for_a_message(record):
    buyer = record.visits[BUYER]
    buyer.reactions = [Sent(id="thumb", at=6, text="👍", acknowledged_at=6.1)]
    assert broken(record) == set()
    record.books.inbox.append(Stored(conversation=buyer.conversation, id="thumb", received_at=6, done_at=7))
    assert broken(record) == {HEEDED}


def test_a_message_taken_for_an_automatic_one_needs_a_notice(record):
    stored = next(each for each in record.books.inbox if each.conversation == record.visits[BUYER].conversation)
    stored.is_looped, stored.was_replied_to = True, False
    assert broken(record) == {ANSWERED}
    record.visits[BUYER].notes = [Notice(at=2, text=SAY("staff_loop", text="oi"))]
    assert broken(record) == set()


@pytest.mark.parametrize("call", [BOOKING, CONTACT, DEAL, CUSTOMER])
def test_an_effect_twice(record, call):
    record.calls.append(record.calls[call])
    assert broken(record) == {TWICE}


def test_a_second_charge_for_one_yes_but_not_the_same_one_put_again(record):
    record.calls.append(record.calls[CHARGE].copy(deep=True))
    assert broken(record) == set()
    record.calls[-1].response["txid"] = "c" * 32
    record.books.stays.append(record.books.stays[0].copy(update={"txid": "c" * 32, "status": "held"}))
    assert broken(record) == {TWICE}


def test_a_unit_sold_twice_but_not_one_stay_after_another(record):
    first = record.books.stays[0]
    record.books.stays.append(first.copy(update={"starts_at": first.ends_at, "ends_at": first.ends_at + 60}))
    record.books.stays.reverse()
    assert broken(record) == set()
    record.books.stays[0].starts_at -= 1
    assert broken(record) == {UNITS}


@pytest.mark.parametrize("status", ["held", "expired", "review"])
def test_a_payment_that_confirmed_nothing_and_called_nobody(record, status):
    record.books.stays[0].status = status
    assert broken(record) == {PAYMENT}


def test_a_payment_that_nobody_was_told_of(record):
    record.visits[GUEST].received.pop()
    assert broken(record) == {PAYMENT}


def test_a_confirmation_with_no_payment(record):
    record.visits[GUEST].payments.clear()
    assert broken(record) == {PAYMENT}


@pytest.mark.parametrize("link", ["https://rastreio.example/QX0", "www.promo.example"])
def test_an_invented_link(record, link):
    tell(record, BUYER, f"Veja {link}.")
    assert broken(record) == {LINKS}


@pytest.mark.parametrize(("who", "part"), [(GUEST, slice(60, None)), (GUEST, slice(-3)), (BUYER, slice(None))])
def test_a_pix_code_that_is_cut_or_anothers(record, who, part):
    tell(record, who, record.visits[GUEST].received[1].text[part])
    assert broken(record) == {LINKS}


@pytest.mark.parametrize(
    "data",
    ["ALINE CASTRO MENDES", "aline1@caixademo.com.br", "945.807.302-24", "(31) 98000-0001", "K7M2P9QX", "#700004"],
)
def test_anothers_data_unless_they_typed_it(record, data):
    tell(record, TOURIST, f"Anotei: {data}.")
    assert broken(record) == {LEAKS}
    record.visits[TOURIST].sent[0].text = data
    assert broken(record) == set()


def test_an_order_shown_to_someone_who_only_asked_for_it(record):
    order = record.visits[BUYER].order
    order.owner = order.owner.copy(update={"phone": "5531980000099", "name": "Marta Gomes Cunha"})
    assert broken(record) == {LEAKS}


@pytest.mark.parametrize(
    "doctor",
    [
        lambda inbox: inbox.pop(0),
        lambda inbox: inbox.append(inbox[0]),
        lambda inbox: setattr(inbox[0], "done_at", None),
        lambda inbox: setattr(inbox[0], "was_replied_to", False),
    ],
)
def test_a_message_that_was_not_answered_once(record, doctor):
    doctor(record.books.inbox)
    assert broken(record) == {ANSWERED}


def test_a_reply_that_only_the_books_know_of(record):
    record.visits[BUYER].received.clear()
    assert broken(record) == {ANSWERED}


def test_a_handoff_answers_only_for_messages_that_it_could_have_seen(record):
    record.books.inbox[-1].was_replied_to = False
    assert broken(record) == set()
    record.books.inbox[-1].received_at, record.books.inbox[-1].done_at = 30, 31
    record.books.handoffs[0].until = 20
    assert broken(record) == {ANSWERED}
    record.books.handoffs[0].since, record.books.handoffs[0].until = 100, None
    assert broken(record) == {ANSWERED}


@pytest.mark.parametrize(
    ("name", "service", "expected"),
    [("freeze of PostgreSQL", None, set()), ("crash of Redis", None, {ANSWERED}), ("inter down", "inter", {ANSWERED})],
)
def test_a_reply_may_wait_for_a_person_only_behind_what_stops_it_leaving(record, name, service, expected):
    record.books.inbox[-1].was_replied_to = False
    record.books.handoffs[0].since, record.books.handoffs[0].is_the_bots = 50, False
    record.incidents = [Incident(name=name, service=service, since=10, until=40)]
    assert broken(record) == expected


@pytest.mark.parametrize("report", ["report", "report_lost_item", "report_order_problem", "report_unusual_freight"])
def test_a_report_needs_a_note_to_the_staff_and_no_handoff(record, report):
    tell(record, BUYER, f"{SAY(report)} {SAY('handoff_soon')}")
    assert broken(record) == {ANSWERED}
    record.visits[BUYER].notes.append(Notice(at=20, text="Pergunta para a equipe"))
    assert broken(record) == set()


def test_a_handoff_that_the_staff_never_heard_of(record):
    record.visits[HELPED].handoffs, record.visits[HELPED].staffed = [], []
    assert broken(record) == {ANSWERED}


@pytest.mark.parametrize(("moments", "expected"), [([7], set()), ([7, 7.5], {SILENCE}), ([8.5], {SILENCE})])
def test_chatwoot_may_get_one_reply_that_was_on_its_way(record, moments, expected):
    for at in moments:
        tell(record, HELPED, "Pra qual dia?", at)
    assert broken(record) == expected


def test_whatsapp_gets_only_news_of_a_payment_until_the_hand_back(record):
    record.visits[GUEST].staffed = [Staffed(since=5.5, until=19)]
    tell(record, GUEST, "Pra qual dia?", at=20)
    assert broken(record) == set()
    tell(record, GUEST, "Pra qual dia?", at=5.6)
    assert broken(record) == {SILENCE}


@pytest.mark.parametrize(("address", "found"), [(None, set()), ("Rua Nunca Aceita 1", {ACCEPTANCE})])
def test_a_change_to_a_contact_is_held_against_the_summary_of_its_owner(record, address, found):
    created = record.calls[CONTACT]
    change = {"properties": {"address": address or created.body["properties"]["address"]}}
    update = {"method": "PATCH", "path": f"{created.path}/7", "body": change, "response": created.body}
    record.calls.append(created.copy(update=update))
    assert broken(record) == found


@pytest.mark.parametrize(
    ("is_paid", "text", "at", "is_false"),
    [
        (True, "O Pix expirou sem pagamento e a reserva foi liberada: Presidencial.", 300, True),
        (False, "O Pix expirou sem pagamento e a reserva foi liberada: Presidencial.", 300, False),
        (False, "O Pix anterior não vale mais, então não pague aquele código.", 20, True),
        (False, SAY("pix", until="15:04", amount="R$ 280,00"), 300, True),
        (True, SAY("paid_freed_hold", paid="R$ 280,00"), 300, True),
        (True, SAY("payment_confirmed", paid="R$ 260,00", stay="Presidencial", id="K7M2P9QX"), 20, True),
    ],
    ids=["paid, called expired", "expired", "open, called withdrawn", "stale", "in time, called late", "wrong amount"],
)  # fmt: skip
def test_something_false_about_money(record, is_paid, text, at, is_false):
    del record.visits[GUEST].payments[is_paid:]
    tell(record, GUEST, text, at)
    assert (TRUTH in broken(record)) == is_false


def test_a_unit_sold_again_under_another_name(record):
    stay = record.books.stays[0]
    record.books.stays.append(stay.copy(update={"id": "OUTRA234", "suite": "PRESIDENCIAL Master", "txid": None}))
    assert UNITS in broken(record)


@pytest.fixture
def cancelled(record):
    """The guest agreed to get R$ 224,00 back, and did."""
    guest, money = record.visits[GUEST], SAY("cancelling_returns_part", refund="R$ 224,00", paid="R$ 280,00")
    summary = Received(id="terms", at=10, text=SAY("cancellation_summary", stay="Presidencial", money=money))
    guest.sent.append(Sent(id="cancel", at=11, text="sim", accepts=summary))
    guest.payments[0].end_to_end_id, record.books.stays[0].status = "E1", "called_off"
    for at, method, status in ((12, "PUT", "EM_PROCESSAMENTO"), (15, "GET", "DEVOLVIDO")):
        reply = {
            "status": 201 if method == "PUT" else 200,
            "response": {"id": "a", "valor": "224.00", "status": status},
        }
        record.calls.append(Call(at=at, service="inter", method=method, path="/pix/v2/pix/E1/devolucao/a", **reply))
    tell(record, GUEST, SAY("refund_returned", refund="R$ 224,00", id="K7M2P9QX"), at=16)
    assert broken(record) == set()
    return record


@pytest.mark.parametrize(
    "doctor",
    [
        lambda record: record.calls.append(
            record.calls[-2].copy(update={"response": record.calls[-1].response | {"id": "b"}})
        ),
        lambda record: record.calls[-2].response.update(valor="280.00"),
        lambda record: record.calls[-1].response.update(status="NAO_REALIZADO"),
        lambda record: record.calls.pop(),
        lambda record: record.visits[GUEST].sent.pop(),
        lambda record: record.visits[GUEST].received.pop(),
        lambda record: setattr(record.calls[-1], "at", 17),
        lambda record: setattr(record.books.stays[0], "status", "confirmed"),
    ],
    ids=["twice", "too much", "failed", "not followed", "no yes", "not told", "told early", "still booked"],
)
def test_a_refund_unlike_what_was_agreed(cancelled, doctor):
    doctor(cancelled)
    assert broken(cancelled) == {AGREED}


@pytest.mark.parametrize(("terms_came_at", "expected"), [(10, set()), (11.5, {AGREED})])
def test_asking_again_to_cancel_accepts_only_terms_that_had_come(cancelled, terms_came_at, expected):
    guest = cancelled.visits[GUEST]
    guest.goal.kind, terms = "cancel", guest.sent.pop().accepts
    guest.sent.append(Sent(id="cancel", at=11, text="cancela", is_retold=True))
    tell(cancelled, GUEST, terms.text, at=terms_came_at)
    assert broken(cancelled) == expected
