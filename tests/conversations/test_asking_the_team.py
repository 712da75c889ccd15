"""A question for the team and a handoff that waits, through the real dialogue."""

import pytest

from balcao.storage.team_questions import open_questions
from tests.support.channels import QUICK, OnChatwoot, OnWhatsApp

QUESTION = "vocês buscam no aeroporto?"
ASK_FOR_A_PERSON = "quero falar com um atendente"


def the_staff_answer(demo, conversation):
    app = demo.app()
    with app.database.writing() as session:
        app.team_questions.answer(session, open_questions(session, conversation), "Buscamos, sim!", "answered")


@pytest.fixture
def answered_at_the_summary(demo, at_summary):
    at_summary.is_handed_off(QUESTION, "low_confidence", "buscam no aeroporto", "Alexa")
    the_staff_answer(demo, at_summary.phone)
    at_summary.is_told().has(QUESTION, "Buscamos, sim!")
    return at_summary


def test_the_summary_still_stands_after_the_staffs_answer(answered_at_the_summary):
    assert answered_at_the_summary.say("pode confirmar").code


def test_an_ok_to_the_staffs_answer_makes_no_pix(answered_at_the_summary):
    assert answered_at_the_summary.say("ok").code is None
    assert answered_at_the_summary.say("sim").code


def test_handoff_still_hands_the_conversation_over(demo, customer):
    demo.configure(low_confidence="handoff")
    customer.is_handed_off(QUESTION, "low_confidence")
    assert customer.send("tem wifi?").messages == []


def test_on_rest_the_offer_comes_through_the_outbox(demo, customer):
    customer.is_handed_off(ASK_FOR_A_PERSON, "requested")
    demo.wait(minutes=15)
    customer.is_told().has("continuar comigo")
    assert customer.send("não").messages == []
    customer.say("continuar").has("Como posso ajudar")
    customer.say("tem wifi?").has("Wi-Fi")
    assert "a assistente voltou a atender" in demo.command("handoffs")
    customer.is_handed_off(ASK_FOR_A_PERSON, "requested")
    assert customer.send("tem wifi?").messages == []
    demo.wait(days=1)
    customer.say("tem wifi?").has("Wi-Fi")


@pytest.mark.parametrize("channel", [OnWhatsApp, OnChatwoot])
def test_the_offers_button_gives_the_bot(demo, channel):
    demo.configure(channels=QUICK)
    phone = channel(demo, demo.app())
    phone.say(ASK_FOR_A_PERSON)
    if channel is OnChatwoot:
        phone.conversation["status"] = "open"
    demo.wait(minutes=15)
    offer = phone.hears().last
    phone.settled()
    phone.is_ignored(phone.tap(offer, "Esperar a equipe"))
    phone.say(phone.tap(offer, "Continuar")).has("Como posso ajudar")
    assert phone.book().code
