"""A value is read with what was said before and beside it."""

from datetime import timedelta

import pytest

from balcao.brazil.dates import WEEKDAYS


def test_the_night_from_one_day_to_the_next_arrives_on_the_second_at_dawn(customer):
    customer.say("alexa de sexta pra sábado, chego 1 da manhã, 4 horas").is_summary("sábado", "01:00")


def test_the_same_time_leaves_the_hours_to_the_period(customer):
    customer.say("alexa sábado 22h", "melhor a stilo, mesmo horário, 4h").is_summary("Stilo", "22:00", "4 horas")


def test_a_total_is_not_added_to_the_party(customer):
    customer.say("quero a escuna com almoço sábado, 4 pessoas", "vai mais um, somos 5").has("5 pessoas")


def test_a_pick_from_the_price_list_keeps_the_day_and_the_time(customer):
    customer.say("quais os preços?", "a de 60, sexta às 3 da tarde").has("Stilo", "sexta", "15:00")


def test_comparing_two_suites_chooses_neither(customer):
    customer.send("quero um pernoite sábado, qual a diferença da alexa pra stilo?").has("Hidromassagem")


def test_breakfast_is_no_time_of_day(at_summary):
    assert at_summary.say("pode, tem café de manhã?").code


def test_a_tour_stays_the_subject_when_the_team_is_asked_about_it(customer):
    assert customer.send("a trilha da pedra bonita tem banheiro?").handoff
    assert "suíte" not in customer.send("tem vaga domingo?").text


def test_a_pick_from_the_price_list_keeps_the_values_of_every_clause(customer):
    customer.say("quais os preços?", "a 3, pernoite sábado, chego 20h").is_summary(
        "Hidro", "sábado", "20:00", "pernoite"
    )


@pytest.mark.parametrize("months_ahead", [2, 3, 4])
def test_a_number_before_a_weekday_is_a_day_of_the_month_in_hand(demo, customer, months_ahead):
    first = (demo.today + timedelta(days=31 * months_ahead)).replace(day=23)
    other = first.replace(day=27)
    said = f"errei o dia, é 27 {WEEKDAYS[other.weekday()]}"
    customer.say(f"alexa {first:%d/%m} às 19h, 4 horas", said).is_summary(f"{other:%d/%m}")


def test_a_quote_is_kept_while_the_customer_thinks(customer):
    customer.say("quanto fica 4h na alexa?", "vou ver com ela e te falo")
    customer.say("voltei, ela topou. amanhã 19h").is_summary("Alexa", "19:00", "4 horas")


def test_a_quote_is_not_kept_past_another_subject(customer):
    customer.say("quanto fica 4h na alexa?", "tem camiseta?", "quero reservar pra amanhã 19h").has("Stilo")


def test_thousands_are_an_amount(customer):
    customer.say("tem suíte até 1 mil?").has("R$ 1.000,00")


@pytest.mark.parametrize("answer", ["trocar", "sim, cancela esse pix e troca", "troca pra mim por favor"])
def test_the_offer_to_replace_a_pix_is_taken_in_its_own_words(customer, answer):
    customer.book("hidro sexta 14h 2 horas")
    customer.say("melhor 4 horas", answer).has("não pague").is_summary("4 horas", "R$ 150,00")


@pytest.mark.parametrize("answer", ["não quero trocar", "como funciona a troca"])
def test_other_words_of_changing_leave_the_pix(demo, customer, answer):
    txid = customer.book("hidro sexta 14h 2 horas")
    customer.say("melhor 4 horas")
    customer.send(answer).lacks("não pague")
    assert demo.calls("PATCH", txid) == []


def test_choosing_pix_is_not_another_way_to_pay(at_summary):
    at_summary.say("vou pagar no pix mesmo").lacks("atendente")


def test_values_for_the_only_tour_on_offer_choose_it(customer):
    said = "isso, 2 adultos e 2 crianças, uma de 4 e outra de 9. criança paga?"
    customer.say("vcs fazem passeio de barco?", said).has("Escuna", "R$ 95,00").lacks("Museu", "à parte")


@pytest.mark.parametrize(
    ("text", "left"),
    [("somos 3 agora", 3), ("ah, vai ser 3 só, um desistiu", 3), ("1 pessoa desistiu", 3), ("2 pessoas desistiram", 2)],
)
def test_a_smaller_party_keeps_the_tour_and_its_day(customer, text, left):
    customer.say("escuna sem almoço sábado 8h, 4 adultos", text).has(f"{left} pessoas", "e-mail").lacks("hoje", "dia")


def test_the_price_of_a_tour_that_is_only_described(customer):
    customer.say("qto custa o passeio de barco?").has("Escuna", "R$ 130,00")


def test_half_price_is_not_a_question_of_how_to_pay(customer):
    customer.say("museu terça 10h 2 adultos")
    customer.send("idoso paga meia?").lacks("à parte")


def test_a_word_beside_the_missing_document_is_no_name(customer):
    customer.say("museu terça 10h 2 adultos", "bia.costa@gmail.com", "Beatriz Costa, 52998224725, 05/06/1992, feminino")
    customer.say("Sonia Costa 20/11/1958 feminino", "achei 111.444.777-35").has("Sonia Costa, 111.444.777-35")


def test_something_cheap_after_a_product_is_of_the_store(customer):
    customer.say("qto ta a mochila?", "tem alguma coisa baratinha?").has("R$").lacks("Stilo")


@pytest.mark.parametrize("text", ["ver mais", "Gostaria de ver mais produtos"])
def test_more_of_the_whole_store(customer, text):
    first = customer.say("o que vcs vendem na loja?").has("ver mais").text.splitlines()[1]
    customer.say(text).has("R$").lacks(first)


def test_a_numbered_place_beside_a_size(customer):
    customer.say("o que vcs vendem na loja?", "vou querer a número 2, tamanho M").has("1x Camiseta Proteção UV (M)")


def test_a_no_to_the_team_that_speaks_of_the_parcel(customer):
    customer.say("pedido 1043 mariana@caixademo.com.br", "e chega quando?").has("chame alguém")
    customer.say("nao precisa, vejo no site dos correios. obg").lacks("1043", "chame alguém")


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        ("quero a stilo", "nao quero reservar nada"),
        ("quero me cadastrar", "não quero cadastro, qual o preço da stilo?"),
    ],
)
def test_a_job_that_is_refused_by_name_is_dropped(customer, request_, refusal):
    customer.say(request_, refusal).has("cancelei")


def test_sleeping_there_is_an_overnight_stay(customer):
    customer.say("alexa sexta", "20h, vamos dormir lá").is_summary("pernoite")


def test_doubting_the_amount_is_no_haggling(at_summary):
    at_summary.say("mas não era 120?").is_summary().lacks("condição especial")
