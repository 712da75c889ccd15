"""What the bot holds is told from there, and no article is."""

import pytest

from tests.support.demo import Customer


def test_their_own_booking_before_and_after_the_pix(demo, customer):
    demo.configure(booking={"deposit_percent": "50"})
    txid = customer.book("alexa sexta 21h pernoite")
    customer.say("esse pix expira quando").has("R$ 82,50", "15:30")
    customer.say("quanto deu tudo mesmo?").has("R$ 165,00", "R$ 82,50").lacks("R$ 85,00", "já pagou")
    demo.pay(txid)
    code = customer.is_told().text.partition("Código da reserva: ")[2][:8]
    customer.say("ainda devo alguma coisa?").has("já pagou R$ 82,50", "na chegada")
    customer.say("me lembra o localizador").has(code)
    customer.say("posso ficar até que hora?").has(demo.day(3), "09:00")
    customer.say("quanto é a hidro?").has("R$ 260,00")


def test_another_customers_booking_is_never_told(demo, customer):
    demo.pay(customer.book("alexa sexta 21h pernoite"))
    customer.is_told()
    Customer(demo).is_handed_off("qual o número da minha reserva?", "low_confidence").lacks("Alexa")


def test_a_period_in_a_question_is_tried_on_the_draft_and_not_chosen(customer):
    customer.say("stilo sábado às 20h")
    customer.say("o pernoite termina que horas?").has("08:00", "período").lacks("gerar o Pix")


@pytest.mark.parametrize(
    ("question", "has", "lacks"),
    [
        ("qual suíte sai mais barato?", ["Stilo", "R$ 60,00"], ["Alexa"]),
        ("qual é o pernoite mais caro?", ["Presidencial", "R$ 450,00"], ["Stilo", "R$ 200,00"]),
        ("o que consigo com até 90 reais?", ["R$ 60,00", "R$ 80,00", "R$ 85,00"], ["R$ 105,00", "Hidro"]),
        ("tem alguma suíte por até 30 reais?", ["não tenho", "Stilo"], ["Alexa"]),
        ("pernoite são quantas horas", ["12 horas"], ["Chalé", "Qual suíte"]),
        ("no chalé a saída é que horas?", ["12:00"], ["período"]),
        ("o pix vale por quanto tempo?", ["30 minutos"], []),
    ],
)
def test_the_price_list_answers(customer, question, has, lacks):
    customer.say(question).has(*has).lacks(*lacks)


def test_the_price_of_something_else_is_not_the_price_list(customer):
    customer.is_handed_off("quanto cobram pela taxa de rolha na alexa?", "low_confidence").lacks("R$ 85,00")


def test_the_tour_on_screen_answers_and_what_ifriend_lacks_goes_to_the_team(customer):
    customer.say("quais passeios vocês têm?", "qual deles é o mais barato?").has("Museu")
    customer.say("demora quanto tempo?").has("2h")
    customer.say("começa que horas?").has("08:00", "14:00").lacks("recepção")
    customer.is_handed_off("onde a gente se encontra?", "low_confidence").lacks("Gaivotas")


def test_a_second_question_is_about_the_tour_that_the_first_named(customer):
    customer.say("a escuna demora mto? sai q hrs").has("5h", "08:00", "14:00").lacks("recepção")


def test_tours_within_a_budget(customer):
    customer.say("vocês têm passeio de até 140 reais?").has("Museu", "Escuna").lacks("asa-delta")


def test_a_chosen_departure_gives_the_end(customer):
    customer.say("quero a escuna sexta 10h 2 adultos com almoço", "a gente volta que horas?").has("15:00")


def test_the_order_just_told_answers(customer):
    customer.say("cadê meu pedido 1042?", "ana@caixademo.com.br")
    customer.say("quanto foi que eu paguei?").has("R$ 249,90").lacks("Stilo")
