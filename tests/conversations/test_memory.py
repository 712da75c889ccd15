"""A customer who comes back."""

import itertools

import pytest

from balcao.brazil.documents import valid_document
from tests.support.demo import eventually

BODIES = itertools.count(710000001)


@pytest.fixture
def regular(demo, customer):
    demo.pay(customer.book("alexa hoje 20h, 4 horas"))
    customer.is_told()
    demo.wait(days=2)
    return customer


def test_the_usual_suite_is_offered_and_needs_a_yes(regular):
    regular.say("oi").has("Alexa de novo")
    regular.say("sim", "amanhã 21h, 2 horas").is_summary("Alexa")


def test_a_yes_may_bring_the_rest(regular):
    regular.say("oi", "sim, amanhã 21h, 2 horas").is_summary("Alexa")


def test_the_usual_suite_fills_nothing_by_itself(regular):
    regular.say("oi", "amanhã 21h, 2 horas").has("Stilo", "Presidencial").lacks("gerar o Pix")


def test_after_a_restart_the_menu_is_as_for_anyone(regular):
    regular.say("reiniciar").lacks("Alexa")
    regular.say("oi").has("Reservar uma suíte").lacks("Alexa")


def test_the_name_the_city_and_what_was_stated_come_back(demo, customer, other_customer):
    body = next(BODIES)
    cpf = next(filter(None, (valid_document(f"{body}{check:02}") for check in range(100))))
    customer.say("eu uso Linux", "prefiro ser atendido à tarde")
    customer.say("me cadastra aí", f"Noemi Lacerda, n{cpf}@caixademo.com.br, {cpf}, rua josé loureiro 8, 80010000")
    customer.is_handed_off("sim", "registered")
    app = demo.app()
    app.handoffs.hand_back(customer.phone)
    demo.wait(hours=3)
    eventually(lambda: app.memory.recall(customer.phone).facts)
    other_customer.say("oi").lacks("Noemi")
    customer.say("oi").has("Noemi").lacks("Lacerda")
    customer.say("cadê meu pedido?").has("e-mail").lacks(cpf)
    customer.say("cancela", "urgente, o sistema caiu").has("Noemi", "Curitiba", "uso Linux")
    customer.is_handed_off("sim", "urgent", "Noemi Lacerda (cadastro, ", "“prefiro ser atendido à tarde” (dito")


def test_a_name_that_was_not_confirmed_is_not_remembered(demo, customer):
    customer.say("me cadastra aí", "meu nome é Noemi Lacerda", "cancela")
    demo.wait(hours=3)
    customer.say("oi").lacks("Noemi")


def test_the_guide_is_recalled_and_still_asked_for(demo, customer):
    eventually((demo.data / "experiences.json").exists)
    customer.say("trilha da pedra bonita com o Pedro, com transporte, sexta 8h, 1 adulto, lia.prado@caixademo.com.br")
    customer.say("Lia Prado, 945.807.302-24, 02/04/1990, feminino", "sim").has("criada")
    demo.wait(days=5)
    customer.say("queria a trilha da pedra bonita").has("você escolheu Pedro", "qual guia")
