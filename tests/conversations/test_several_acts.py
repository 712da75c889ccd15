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


def test_the_suite_that_is_asked_about_is_the_one_wanted_beside_it(customer):
    customer.send("a alexa tem wifi? quero pra sexta às 21h, pernoite").has("gratuito").is_summary("Alexa")


def test_a_day_beside_a_question_about_a_tour_starts_no_suite(customer):
    reply = customer.send("quanto tempo dura a trilha da pedra bonita? queria ir sábado").has("guia")
    assert "suíte" not in reply.text


def test_a_name_that_opens_a_question_chooses_nothing(at_summary):
    reply = at_summary.send("e a presidencial tem wifi?").has("gratuito")
    assert "Presidencial" not in reply.text


def test_a_question_that_only_repeats_another_calls_nobody(customer):
    assert customer.send("tem estacionamento? vocês têm?").has("gratuito").handoff is None


def test_wanting_no_change_after_all_brings_the_summary_back(at_summary):
    at_summary.send("não").has("mudar")
    at_summary.send("nada, tá certo assim").is_summary()
    assert at_summary.send("sim").code


def test_a_no_before_a_question_asks_for_no_change(at_summary):
    at_summary.send("não, eu quero saber se tem wifi").has("gratuito").is_summary()


def test_a_yes_that_is_put_off_is_said_not_to_count(demo, at_summary):
    at_summary.send("sim. pera, deixa eu ver com ela").has("Ainda não confirmei")
    assert demo.charged() == []


@pytest.mark.parametrize(
    ("text", "time"),
    [("uma hora mais tarde", "21:00"), ("dá pra ser meia hora mais cedo", "19:30"), ("empurra 2 horas", "22:00")],
)
def test_a_shift_moves_the_arrival_and_keeps_the_period(customer, text, time):
    customer.say("alexa sexta 20h pernoite", text).is_summary(time, "pernoite")


def test_both_is_not_two_in_the_afternoon(customer):
    customer.say("stilo ou alexa, sábado 23h pernoite", "as duas são boas, faz a stilo").is_summary("23:00")


def test_the_shortest_period_is_a_period(customer):
    customer.send("alexa sexta às 20h, o menor período").is_summary("2 horas")


def test_asking_of_cards_in_a_booking_says_that_it_is_paid_by_pix(customer):
    customer.send("quero a alexa amanhã, aceita cartão?").has("Por aqui o pagamento é por Pix")


def test_facts_after_a_question_for_the_team_follow_it(customer):
    assert customer.send("vocês fazem decoração com pétalas?").handoff
    assert "dia 26" in customer.send("nosso casamento foi dia 26").handoff["summary"]


def test_one_gender_for_the_whole_party_keeps_the_time(customer):
    customer.say(
        "quero Santa Teresa a pé sábado às 10h, 2 adultas",
        "lia@caixademo.com.br",
        "Lia Prado 529.982.247-25 01/02/1968, Rute Prado 157.368.193-84 03/04/1970",
    )
    customer.send("feminino, as duas").has("10:00", "Rute Prado", "?")
    assert customer.send("sim").has("reserva").text.count("?") == 0


def test_travellers_whose_data_is_not_at_hand_are_offered_a_person(customer):
    customer.say("quero Santa Teresa a pé sábado às 10h, 2 adultos", "lia@caixademo.com.br")
    customer.send("não estou com os documentos aqui agora").has("equipe")
    assert customer.send("sim").handoff["reason"] == "needs_person"


def test_a_greeting_does_not_hide_what_was_not_understood(customer):
    customer.is_handed_off("oi, vcs emprestam tabuleiro de xadrez?", "low_confidence", "xadrez")


def test_an_address_beside_a_request_is_that_requests(customer):
    customer.say("onde anda o pedido 1043?", "mariana@caixademo.com.br")
    reply = customer.say("quero a escuna com almoço sexta 10h pra 1 adulto, lia@caixademo.com.br").has("CPF")
    assert "pedido" not in reply.text


def test_asking_to_check_a_payment_calls_nobody(customer):
    customer.book("stilo sábado 20h pernoite")
    assert customer.send("acabei de fazer o pix. poderia conferir?").handoff is None


@pytest.mark.parametrize("option", ["Ponto de encontro", "prefiro com transporte"])
def test_the_name_of_an_option_answers_its_question(customer, option):
    customer.say("quero a trilha da pedra bonita", "ana", option).has("dia")
