"""Every part of a message gets its due, in any order, with or without punctuation."""

import pytest

from balcao.storage.desk import LoggedTurn
from tests.support.demo import eventually


@pytest.mark.parametrize(
    "text",
    ["umas 22h, tem estacionamento?", "tem estacionamento? chego umas 22h", "22h tem estacionamento", "tem wifi 22h"],
)
def test_a_value_and_a_question_are_one_reply_with_one_question(customer, text):
    reply = customer.say("vê a alexa pra sexta, pernoite", text).has("gratuito").is_summary("22:00")
    assert (len(reply.texts), reply.text.count("?"), reply.text[-1]) == (1, 1, "?")


@pytest.mark.parametrize(
    "text", ["fechado, tem wifi?", "aí tem wifi né? pode mandar o pix", "confirmo tem wifi nos quartos"]
)
def test_a_yes_beside_a_question_accepts(at_summary, text):
    assert at_summary.say(text).has("gratuito").code


@pytest.mark.parametrize(
    "text",
    [
        "pode gerar sim. tem wifi aí né? chego 22h",
        "fechado se tiver garagem",
        "se tiver garagem pode reservar",
        "sim, desde que aceite cachorro",
        "sim, dá pra chegar 23h?",
        "quero sim mas amanhã pago",
        "pode ser, só que no cartão",
        "sim. pera, deixa eu ver com ela",
        "ok mas tá caro",
        "isso, com decoração",
    ],
)
def test_a_yes_with_a_change_a_condition_or_a_doubt_charges_nothing(demo, at_summary, text):
    assert at_summary.send(text).code is None
    assert demo.charged() == []


@pytest.mark.parametrize(
    "text",
    ["se eu cancelar tem multa?", "dá pra cancelar depois?", "não quero cancelar", "caso eu desista, devolvem?"],
)
def test_talk_of_cancelling_withdraws_nothing(demo, customer, text):
    customer.book("stilo sábado 20h pernoite")
    customer.send(text)
    assert demo.calls("PATCH") == []


def test_a_question_beside_a_cancellation_is_answered(at_summary):
    at_summary.say("pode cancelar. ah, a loja abre que horas?").has("9h", "cancelei")


def test_a_second_job_is_offered_when_the_first_is_done(at_summary):
    assert at_summary.say("confirmo, e também quero fazer meu cadastro").has("cadastro?").code
    at_summary.say("sim").has("CPF")


def test_hours_beside_a_part_of_the_day_are_a_stay(customer):
    customer.say("alexa 4 horas amanhã à tarde").has("4 horas").lacks("16:00")
    customer.say("às 3").is_summary("15:00", "4 horas")


def test_an_hour_before_a_name_is_not_part_of_it(customer):
    customer.say("segunda 14h stilo 2hs").is_summary("14:00", "2 horas")


def test_a_tour_that_was_asked_about_stays_the_subject(demo, customer):
    eventually((demo.data / "experiences.json").exists)
    customer.say("quanto custa o museu do amanhã?").has("R$ 70,00", "reserva").lacks("Stilo")
    customer.say("e dura quanto?").has("cerca de")
    customer.say("sexta às 14h").has("Museu", "adultos")


def test_a_question_about_an_option_does_not_choose_it(demo, customer):
    eventually((demo.data / "experiences.json").exists)
    customer.say("queria a pedra bonita", "tem foto da Ana?").has("Bióloga", "qual guia")
    customer.say("pode ser ela", "quanto é com transporte?").has("R$ 220,00", "Qual opção")


@pytest.mark.parametrize(
    ("opening", "answer"), [("quero a 174 sexta 10h 1 adulto", "CPF"), ("me cadastra aí", "ana.reis2@gmail.com")]
)
def test_a_dictated_address_is_read_whole(customer, opening, answer):
    customer.say(opening, "ana ponto reis 2 arroba gmail ponto com").has(answer)


def test_another_provider_keeps_the_rest_of_the_address(customer):
    customer.say("me cadastra aí", "Noemi Lacerda, noemi.l@gmail.com, 529.982.247-25, praça da sé 1, 01001000")
    customer.say("certo, mas meu email é outlook").has("noemi.l@outlook.com", "Posso enviar")


def test_the_acts_are_logged_for_the_desk(demo, customer):
    customer.say("vê a alexa pra sexta, pernoite", "tem wifi? chego 22h")
    acts = demo.app().database.find(LoggedTurn, conversation=customer.phone, text="tem wifi? chego 22h")[0].acts
    assert [(act["act"], act["words"], act.get("value")) for act in acts] == [
        ("Ask", "tem wifi?", None),
        ("Set", "chego 22h", "22:00"),
    ]


def test_another_job_beside_a_cancellation_is_offered(at_summary):
    at_summary.say("cancela a suíte. quero rastrear meu pedido").has("cancelei", "consulta do pedido?")
    at_summary.say("sim").has("e-mail")
