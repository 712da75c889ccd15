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


def test_a_mistyped_label_is_no_part_of_the_address(customer):
    data = "Caio Natal, caio@caixademo.com.br, 250.719.631-91\nmoro na Rua das Flores, númreo 80\nCuritiba PR 80010-000"
    customer.say("como faço p me cadsatrar", data).has("Rua das Flores", "80", "Posso enviar").lacks("númreo")


def test_two_travellers_in_a_correction_do_not_overwrite_each_other(customer):
    bia, rui = "Bia Souza, 250.719.631-91, 02/04/1990, feminino", "Rui Souza, 827.058.325-13, 05/06/1988, masculino"
    customer.say("quero reservar a experiência 174 amanhã às 10h, 1 adulto", "bia@caixademo.com.br", bia)
    customer.say(f"saiu errado, olha:\n{bia}\n{rui}").has("Bia Souza", "Rui Souza")


def test_an_address_is_not_a_request_for_a_person_unless_one_is_named(customer):
    customer.say("quero reservar a experiência 174 amanhã às 10h, 1 adulto")
    customer.say("anota aí camila.correia1451@caixademo.com.br").has("CPF")
    customer.is_handed_off("quero falar com alguém, meu e-mail é camila@caixademo.com.br", "requested")


def test_a_check_out_that_is_too_early_is_told_the_check_in(demo, customer):
    customer.say(f"quero o chalé dia {demo.day(9)}", f"saio dia {demo.day(8)}").has("entrada", demo.day(9))


def test_a_booking_and_a_question_that_both_end_in_a_question_mark(customer):
    customer.say("tem hidro sexta? tem onde estacionar?").has("gratuito e coberto", "Hidromassagem e sexta")


@pytest.mark.parametrize("request_for_it", ["manda o qr", "qr"])
def test_qr_is_the_pix_code_and_not_short_for_quero(customer, request_for_it):
    customer.book("stilo amanhã 21h pernoite")
    assert customer.say(request_for_it).code
