"""A customer corrects only a part of an e-mail address, in any form."""

import pytest

from tests.support.demo import eventually

SUMMARIES = {
    "registration": ["me cadastra aí", "Noemi Lacerda, {}, 529.982.247-25, rua josé loureiro 8, 80010000"],
    "cart": ["me vê 2 camisetas G e uma mochila", "é só isso, Bia Rocha, {}"],
    "tour": ["vê a escuna com almoço sexta 10h pra 1 adulto, {}", "Lia Prado, 945.807.302-24, 02/04/1990, feminino"],
}


@pytest.mark.parametrize("form", SUMMARIES)
def test_the_summary_is_shown_again_after_each_correction(demo, customer, form):
    eventually((demo.data / "experiences.json").exists)
    customer.say("tem camiseta?")
    customer.say(*(message.format("lia@firma.com") for message in SUMMARIES[form])).has("lia@firma.com", "Posso")
    customer.say("faltou o .br").has("lia@firma.com.br", "Posso")
    customer.say("opa, é @hotmail.com").has("lia@hotmail.com", "Posso").lacks("firma")


def test_an_address_that_was_just_refused_can_be_completed(customer):
    customer.say("me cadastra aí", "Noemi Lacerda, 529.982.247-25, rua josé loureiro 8, 80010000", "noemi@firma")
    customer.say("faltou o .com").has("noemi@firma.com", "Posso enviar o cadastro?")


def test_an_order_is_found_by_the_corrected_address(customer):
    customer.say("cadê meu pedido?", "mariana@caixademo.com", "esqueci o br no final")
    customer.say("1043").has("BB987654326BR")
