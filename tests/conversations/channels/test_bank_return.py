"""The bank is away as a Pix is made, and comes back before a person does."""

import pytest

from balcao.storage.bookings import Charge
from balcao.storage.handoffs import Handoff
from tests.support.demo import eventually

REQUEST = "alexa sexta 20h30, 4 horas"


@pytest.fixture(autouse=True)
def few_retries(monkeypatch):
    monkeypatch.setattr("balcao.services.retry.AGAIN_AT", ())


def bank_fails(demo, phone, **where):
    demo.fault("down", **where)
    assert phone.say("sim").has("Te aviso quando ele voltar").code is None


def bank_returns(demo, phone):
    """Gives what the customer is told once the bank has answered about every charge that it failed to make."""
    demo.heal()
    phone.skip(20)
    eventually(lambda: not phone.app.database.find(Charge, status="removing"))
    return phone.settled()


def open_cards(phone):
    return phone._rows(Handoff, returned_at=None)


@pytest.fixture
def waiting(demo, phone):
    phone.say(REQUEST).is_summary()
    bank_fails(demo, phone)
    assert len(open_cards(phone)) == 1
    return phone


def test_the_booking_is_offered_again_and_needs_a_yes_to_a_new_summary(demo, waiting):
    offer = bank_returns(demo, waiting).has("O banco voltou", "Alexa", "20:30")
    assert open_cards(waiting) == []
    waiting.say(waiting.tap(offer.last, "Sim")).is_summary("Alexa", "20:30", "4 horas")
    assert not [call for call in demo.calls("PUT") if call["status"] == 201]
    assert waiting.say("sim").code


def test_chatwoot_gets_a_note_and_the_conversation_is_the_bots_again(demo, chatwoot):
    chatwoot.say(REQUEST)
    bank_fails(demo, chatwoot)
    assert chatwoot.in_chatwoot()["status"] == "open"
    bank_returns(demo, chatwoot)
    assert (chatwoot.in_chatwoot()["status"], "O banco voltou" in chatwoot.notes()[-1]) == ("pending", True)


@pytest.mark.parametrize(
    ("answers", "shown"),
    [(["quero"], "20:30"), (["oi", "sim"], "20:30"), (["manda o pix"], "20:30"), (["pode ser às 23h"], "23:00")],
)
def test_other_ways_to_go_on(demo, whatsapp, answers, shown):
    whatsapp.say(REQUEST)
    bank_fails(demo, whatsapp)
    bank_returns(demo, whatsapp)
    whatsapp.say(*answers).is_summary("Alexa", shown)


def test_after_a_no_an_ok_opens_nothing(demo, whatsapp):
    whatsapp.say(REQUEST)
    bank_fails(demo, whatsapp)
    bank_returns(demo, whatsapp)
    whatsapp.say("não", "ok").lacks("Alexa")


def test_a_message_that_wants_an_answer_keeps_the_card(demo, waiting):
    if waiting.channel == "chatwoot":
        waiting.conversation["status"] = "open"  # as its events would now say
    waiting.is_ignored("quero falar com o gerente")
    bank_returns(demo, waiting).has("O banco voltou")
    assert len(open_cards(waiting)) == 1
    waiting.say("sim").is_summary()


def test_nothing_is_said_once_a_person_has_come(demo, chatwoot):
    chatwoot.say(REQUEST)
    bank_fails(demo, chatwoot)
    chatwoot.is_ignored(chatwoot.outgoing("Deixa comigo"))
    assert (bank_returns(demo, chatwoot).bubbles, len(open_cards(chatwoot))) == ([], 1)
    chatwoot.send(chatwoot.moved_to("pending"))
    chatwoot.say("ok").lacks("Alexa")


def test_an_emergency_is_not_interrupted(demo, whatsapp):
    whatsapp.say(REQUEST)
    bank_fails(demo, whatsapp)
    whatsapp.say("socorro, está pegando fogo no quarto").has("193")
    assert (bank_returns(demo, whatsapp).bubbles, open_cards(whatsapp)[0].resumed_at) == ([], None)


def test_a_bank_that_answers_and_still_makes_no_pix_is_left_to_a_person(demo, whatsapp):
    whatsapp.say(REQUEST)
    bank_fails(demo, whatsapp, method="PUT")
    bank_returns(demo, whatsapp).has("O banco voltou")
    demo.fault("down", method="PUT")
    whatsapp.say("sim", "sim").has("equipe").lacks("Te aviso")
    assert (bank_returns(demo, whatsapp).bubbles, len(open_cards(whatsapp))) == ([], 1)


def test_a_customer_who_went_on_with_the_bot_is_told_without_a_question(demo, whatsapp):
    whatsapp.say(REQUEST)
    bank_fails(demo, whatsapp)
    whatsapp.skip(16 * 60)
    whatsapp.hears().has("continuar comigo")
    whatsapp.say("continuar", "tem wifi?")
    bank_returns(demo, whatsapp).has("O banco voltou").lacks("?")
    whatsapp.say("quero um novo pix").is_summary("Alexa", "20:30")


def test_a_move_is_offered_as_a_move(demo, whatsapp):
    demo.configure(booking={"changes": {"until_hours": 24}})
    whatsapp.book()
    whatsapp.pay()
    whatsapp.hears().has("confirmada")
    whatsapp.say("quero trocar pra pernoite").has("Falta um Pix")
    bank_fails(demo, whatsapp)
    bank_returns(demo, whatsapp).has("mudar a reserva", "pernoite")
    whatsapp.say("sim").has("Falta um Pix")
