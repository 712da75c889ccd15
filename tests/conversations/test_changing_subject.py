"""Parking a form for another skill, and resuming it."""

import pytest

SIGN_UP = "quero me cadastrar, meu email é ana@caixademo.com.br"
THE_REST = "Ana Reis, 529.982.247-25, praça da sé 3, 01001-000"


@pytest.fixture
def asked_to_change(customer):
    customer.say("alexa sexta 20h pernoite").is_summary()
    customer.say(SIGN_UP).has("no meio da reserva da suíte", "o cadastro?").lacks("Posso reservar")
    return customer


def test_no_keeps_the_form_as_it_was(asked_to_change):
    asked_to_change.say("não").is_summary("Alexa", "20:00", "R$ 165,00")


def test_yes_parks_the_form_and_the_staff_hear_of_both(demo, asked_to_change):
    asked_to_change.say("sim").has("ana@caixademo.com.br", "CPF")
    asked_to_change.say(THE_REST).has("Posso enviar o cadastro?")
    asked_to_change.is_handed_off("sim", "registered", "Ana Reis", "Alexa")
    demo.app().handoffs.hand_back(asked_to_change.phone)
    asked_to_change.say("quero reservar uma suíte").is_summary("Alexa", "20:00", "R$ 165,00")
    assert demo.charged() == []


def test_cancelling_the_second_form_offers_to_resume(asked_to_change):
    asked_to_change.say("sim", "cancela").has("retomar a reserva da suíte")
    asked_to_change.say("quero").is_summary("Alexa")


def test_no_to_resuming_drops_the_parked_form(asked_to_change):
    asked_to_change.say("sim", "cancela", "não").lacks("retomar")
    asked_to_change.say("sábado 21h").has("1. Stilo").lacks("pernoite")


def test_failures_stay_with_the_parked_form(customer):
    customer.say("quero a alexa", "dia 40", "dia 41", SIGN_UP, "sim", "cancela", "sim").has("dia")
    customer.is_handed_off("dia 42", "invalid_data", "Alexa")


def test_a_registration_is_resumed_after_a_booking(customer):
    customer.say(SIGN_UP, "alexa sexta 20h pernoite").has("no meio do cadastro")
    customer.say("sim").is_summary("Alexa")
    assert customer.say("sim").has("retomar o cadastro").code
    customer.say("sim", THE_REST).has("ana@caixademo.com.br", "Posso enviar o cadastro?")


def test_the_menu_lists_every_enabled_skill(customer):
    customer.say("oi").has("1. Reservar uma suíte", "Fazer meu cadastro")
