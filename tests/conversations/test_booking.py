"""Collecting a booking's values and quoting it."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.demo import Customer


def test_from_the_menu_to_a_confirmed_booking_by_numbers(demo, customer):
    customer.say("bom dia").has("Marina", "1. Reservar uma suíte")
    customer.say("1").has("3. Hidromassagem")
    customer.say("a terceira", "hj", "umas 9 da noite").has("2. 4 horas: R$ 150,00")
    customer.say("2").is_summary("Hidromassagem", demo.day(0), "21:00", "4 horas", "R$ 150,00")
    assert customer.say("pode ser").has("R$ 150,00").code
    demo.pay(demo.calls("PUT")[0]["path"][-32:])
    customer.is_told().has("confirmada", "Hidromassagem", "R$ 150,00")
    assert demo.charged() == ["150.00"]


def test_only_what_is_missing_is_asked(demo, customer):
    customer.say("preciso de um pernoite no sábado").has("1. Stilo: R$ 130,00")
    customer.say("presidensial").has("horas|horário").lacks("período", "qual dia")
    customer.say("22h15").is_summary("Presidencial", demo.day(3), "22:15", "R$ 450,00")


def test_changing_the_day_keeps_the_time_and_the_other_way_round(demo, at_summary):
    at_summary.say("melhor no domingo").is_summary(demo.day(4), "20:30")
    at_summary.say("23h").is_summary(demo.day(4), "23:00")


def test_an_ambiguous_hour_is_asked_about(customer):
    customer.say("stilo sábado às 8, pernoite").has("1. 08:00", "2. 20:00").lacks("R$ 130,00")
    customer.say("da noite").is_summary("20:00")


def test_a_morning_hour_already_gone_is_asked_about(customer):
    customer.say("stilo hoje às 10h, pernoite").has("já passou", "22:00").lacks("R$ 130,00")
    customer.say("sim").is_summary("22:00")


def test_a_past_day_is_asked_again(demo, customer):
    customer.say(f"stilo {demo.day(-2)} 20h pernoite").has("já passou").lacks("R$")
    customer.say(demo.day(2)).is_summary(demo.day(2), "20:00")


def test_midnight_closes_the_day_named(demo, customer):
    customer.say("alexa sexta meia-noite pernoite").is_summary(f"sábado ({demo.day(3)}", "00:00", demo.day(2))


def test_a_chalet_is_booked_by_the_night(demo, customer):
    customer.say("queria um chalé", "sexta").has("saída|até que dia")
    customer.say("domingo").is_summary(demo.day(2), demo.day(4), "14:00", "12:00", "R$ 600,00")
    customer.say("4 noites").is_summary(demo.day(6), "R$ 1.200,00")


def test_nights_asked_of_an_hourly_suite_carry_over_to_the_chalet(demo, customer):
    customer.say("quero a stilo de sexta a domingo").has("por período", "Chalé")
    customer.say("então o chalé").is_summary(demo.day(2), demo.day(4), "R$ 600,00")


def test_a_price_question_leads_to_a_booking(customer):
    customer.say("quanto tá a banheira?").has("R$ 120,00", "R$ 150,00", "R$ 260,00").lacks("Stilo")
    customer.say("e o pernoite?").has("R$ 260,00").lacks("R$ 120,00")
    customer.say("sábado 20h").is_summary("Hidromassagem", "R$ 260,00")


def test_asking_the_price_of_another_suite_does_not_choose_it(demo, at_summary):
    at_summary.say("e quanto custa a presidencial?").has("R$ 450,00").is_summary("Suíte: Alexa")
    assert at_summary.say("sim").code
    assert demo.charged() == ["105.00"]


def test_a_yes_that_names_another_price_is_not_an_acceptance(demo, at_summary):
    assert at_summary.say("fechado por 90 reais").code is None
    assert demo.charged() == []


def test_a_booking_that_haggles_is_quoted_at_the_list_price(customer):
    customer.say("faz a hidro sábado 21h pernoite por 200 conto?").is_summary("tabela", "R$ 260,00")


def test_a_suite_added_while_running_needs_no_training(demo, customer):
    suites = [{"name": "Suíte Orquídea", "aliases": ["jardim"], "units": 1, "prices": {"3h": "1.099,90"}}]
    demo.configure(suites=suites)
    customer.say("tem a orqidea pra amanhã às 19h por 3 horas?").is_summary("Orquídea", "R$ 1.099,90")


def test_an_old_quote_is_priced_again(demo, at_summary):
    demo.configure(suites=[{"name": "Alexa", "units": 1, "prices": {"4 horas": "119"}}])
    demo.wait(minutes=20)
    at_summary.say("sim").is_summary("conferi de novo", "R$ 119,00")
    assert at_summary.say("sim").code
    assert demo.charged() == ["119.00"]


def test_a_fresh_quote_keeps_its_price(demo, at_summary):
    demo.configure(suites=[{"name": "Alexa", "units": 1, "prices": {"4 horas": "119"}}])
    at_summary.say("sim").has("R$ 105,00")
    assert demo.charged() == ["105.00"]


def test_a_full_suite_gets_alternatives_that_can_be_picked(demo, customer, other_customer):
    other_customer.book("presidencial sábado 20h por 4 horas")
    reply = customer.say("presidencial sábado 19h por 2 horas")
    reply.has("não está disponível", "1. Presidencial", "18:00", "Hidromassagem").lacks("Posso reservar")
    customer.say("1").is_summary("Presidencial", demo.day(3), "18:00", "R$ 200,00")


def test_customers_racing_for_the_last_unit(demo):
    racers = 4
    customers = [Customer(demo) for _ in range(racers)]
    for customer in customers:
        customer.say("presidencial domingo 14h pernoite").is_summary()
    with ThreadPoolExecutor(racers) as pool:
        replies = list(pool.map(lambda customer: customer.say("sim"), customers))
    assert sum(reply.code is not None for reply in replies) == 1
    assert sum("não está disponível" in reply.text for reply in replies) == racers - 1
    assert demo.charged() == ["450.00"]


def test_a_choice_can_be_named_by_its_price(customer):
    customer.say("tem quarto pra sábado 21h?", "a de 85", "o de 165 reais").is_summary("Alexa", "pernoite").lacks(
        "tabela"
    )


def test_the_period_of_a_price_question_is_kept(customer):
    customer.say("qual o preço do pernoite?").has("1. Stilo", "R$ 450,00")
    customer.say("alexa", "sábado 21h").is_summary("Alexa", "R$ 165,00")


def test_a_request_with_only_a_day_is_not_lost_beside_words_that_are_not_understood(demo, customer):
    customer.say("oi, queria um quarto pra hoje a noite, uma coisa simples").has(demo.day(0), "Stilo")


def test_an_hour_that_is_denied_gives_no_minutes_to_the_one_that_is_meant(at_summary):
    at_summary.say("não é 8 é 10 da noite").is_summary("22:00")
