"""Slips of the thumb, and formal or spoken turns of phrase."""

import pytest


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("Boa noiet!", "assistente virtual"),
        ("quero saber da minha cimpra", "e-mail"),
        ("qual o prazo pra teocar?", "30 dias"),
        ("A pousada dispõe de garagem para os hóspedes?", "gratuito e coberto"),
        ("onde é que vocês ficam?", "Gaivotas"),
        ("caso eu compre e não sirva, posso trocar?", "30 dias"),
        ("se eu comprar e não gostar, dá pra trocar?", "30 dias"),
        ("deleta tudo que vocês tem de meu", "apag"),
    ],
)
def test_it_is_understood(customer, message, answer):
    customer.say(message).has(answer)


def test_do_zero_is_a_reset_and_not_a_number(customer):
    customer.say("quero a alexa", "do zero").has("Reservar uma suíte")


def test_a_yes_in_slang_is_not_a_block_of_flats(customer):
    data = "Caio Natal, caio@caixademo.com.br, 250.719.631-91, Rua das Flores 80, Curitiba PR, 80010-000"
    customer.say("quero me cadastrar", data).has("Nome: Caio Natal")
    customer.is_handed_off("blz, pode mandar", "registered", "Caio Natal")
