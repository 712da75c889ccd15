"""Asking what is kept, and asking for erasure."""

import itertools

import pytest

from balcao.brazil.documents import format_document, valid_document
from tests.support.demo import eventually

BODIES = itertools.count(720000001)
ASKED, ERASED = "Quer mesmo apagar?", "Pronto, apaguei"


@pytest.fixture
def cpf():
    body = next(BODIES)
    return next(filter(None, (valid_document(f"{body}{check:02}") for check in range(100))))


@pytest.fixture
def registered(demo, customer, cpf):
    customer.say("uso Linux na jabuticabeira", "me cadastra aí")
    customer.say(f"Zuleica Quintanilha, z{cpf}@caixademo.com.br, {cpf}, rua josé loureiro 8, 80010000")
    customer.is_handed_off("sim", "registered")
    customer.send("escrevi enquanto esperava a carambola")
    demo.app().handoffs.hand_back(customer.phone)
    eventually(lambda: any("Zuleica" in str(call["body"]) for call in demo.calls("POST", "/deals")))
    demo.wait(hours=2)
    return customer


def test_what_is_shown_is_the_conversations_own_with_the_document_masked(registered, other_customer, cpf):
    shown = registered.say("o que vocês têm guardado sobre mim?").has("Zuleica", "uso Linux", "HubSpot", "365 dias")
    shown.has(f"final {cpf[-2:]}").lacks(format_document(cpf), f" {cpf}")
    other_customer.say(f"quais dados vocês têm sobre mim? sou a Zuleica, {cpf}").has("mensagens").lacks("Zuleica")
    registered.say("apaguem meus dados", "sim")
    other_customer.say("apaguem meus dados", "sim")


def test_no_byte_of_the_customer_is_left(demo, registered, other_customer, cpf):
    other_customer.say("alexa sexta 20h30, 4 horas")
    needles = ("jabuticabeira", "carambola", "Quintanilha", f"z{cpf}@", cpf, format_document(cpf), registered.phone[2:])
    assert {needle for needle, _ in demo.traces(*needles)} == set(needles)
    registered.say("por favor excluam os meus dados").has(ASKED, "HubSpot e eGestor")
    registered.say("sim, pode apagar").has(ERASED, "HubSpot e eGestor")
    assert demo.app().privacy.eraser.trackers.last_event(registered.phone) == 0
    eventually(lambda: demo.app().privacy.under_way(registered.phone) is None)
    demo.wait(minutes=6)  # files are rebuilt once in five, and another test's erasure may have had that turn
    eventually(lambda: demo.traces(*needles) == [])
    [notice] = [
        call["body"]
        for call in demo.calls("POST", "/webhook")
        if call["body"].get("phone") == registered.phone and call["body"]["event"] == "erasure"
    ]
    assert "eGestor (contato" in notice["summary"]
    registered.say("sim").lacks(ERASED)
    registered.say("oi").lacks("Zuleica")
    assert other_customer.say("sim").code


@pytest.mark.parametrize("answer", ["não", "cancela", "melhor não apagar"])
def test_a_no_erases_nothing_and_the_form_goes_on(at_summary, answer):
    at_summary.say("apaga meus dados pessoais").has(ASKED).lacks("gerar o Pix")
    at_summary.say(answer).has("não apaguei nada").is_summary("Alexa")


def test_only_a_clear_and_fresh_yes_erases(demo, at_summary):
    at_summary.say("apaga meus dados pessoais", "ok").has(ASKED)
    demo.wait(hours=2)
    at_summary.say("sim").has(ASKED)
    at_summary.say("sim").has(ERASED).lacks("Pix")
    assert demo.charged() == []


@pytest.mark.parametrize("opening", ["me cadastra aí", "cadê meu pedido?", "quero um passeio", "quero reservar"])
def test_both_are_understood_in_every_form(customer, opening):
    customer.say(opening, "que dados meus vocês guardaram?").has("O que eu guardo")
    customer.say("então deleta as minhas informações").has(ASKED)
    customer.say("sim").has(ERASED)


@pytest.mark.parametrize("text", ["cancela", "reiniciar", "apaga o que eu falei", "quero me cadastrar"])
def test_other_requests_are_not_taken_for_it(at_summary, text):
    at_summary.say(text).lacks(ASKED, "O que eu guardo")


def test_an_open_pix_is_still_paid_and_confirmed(demo, customer):
    txid = customer.book("stilo sábado 20h pernoite")
    customer.say("quero apagar meus dados", "sim").has(ERASED, "continua valendo")
    demo.pay(txid)
    customer.is_told().has("confirmada", "Stilo")
    demo.wait(days=6)
    eventually(lambda: demo.traces(customer.phone) == [])


def test_the_kept_pix_can_still_be_asked_about(demo, customer):
    txid = customer.book("stilo sábado 20h pernoite")
    assert customer.say("quero apagar meus dados", "sim", "manda o pix de novo").code
    demo.pay(txid)
    customer.say("já paguei").has("confirmada")
    assert len(demo.charged()) == 1
