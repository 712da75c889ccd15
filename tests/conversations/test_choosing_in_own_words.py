"""Answers that name no option: an end of the list, a compliment, or a yes to what the bot has just proposed."""

import pytest

from tests.support.demo import eventually

NO_DEPARTURE = "quero a escuna com almoço sexta pra 1 adulto"
NO_PERIOD, NO_TIME = "quero a alexa sexta às 20h", "quero a alexa sexta, 4 horas"
NO_SUITE = "quero reservar sexta às 20h, 4 horas"


@pytest.fixture(autouse=True)
def titles_are_known(demo):
    eventually((demo.data / "experiences.json").exists)


@pytest.mark.parametrize(
    ("answer", "time"),
    [
        ("o mais cedo", "08:00"),
        ("o mais cedo possível", "08:00"),
        ("o quanto antes", "08:00"),
        ("tanto faz", "08:00"),
        ("qualquer horário", "08:00"),
        ("o mais tarde possível", "14:00"),
        ("prefiro a saída mais tarde", "14:00"),
        ("às 10 fica excelente pra gente, obrigada", "10:00"),
    ],
)
def test_a_departure_is_chosen_and_the_day_stays(customer, answer, time):
    customer.say(NO_DEPARTURE, answer).has(time, "e-mail").lacks("quarta")


def test_the_latest_is_of_the_departures_that_were_listed(customer):
    customer.say(NO_DEPARTURE, "de manhã", "o mais tarde").has("10:00", "e-mail")


@pytest.mark.parametrize("answer", ["te falo mais tarde", "qualquer um menos o mais cedo", "o mais cedo não dá"])
def test_no_departure_is_chosen_by_one_who_puts_it_off_or_turns_one_down(customer, answer):
    customer.say(NO_DEPARTURE)
    customer.send(answer).lacks("e-mail")


@pytest.mark.parametrize(
    ("answer", "period"),
    [
        ("o mais curto", "2 horas"),
        ("o mínimo", "2 horas"),
        ("o mais barato", "2 horas"),
        ("tanto faz", "2 horas"),
        ("o maior", "pernoite"),
        ("o mais longo", "pernoite"),
    ],
)
def test_a_period_is_chosen_and_the_suite_stays(customer, answer, period):
    customer.say(NO_PERIOD, answer).is_summary("Alexa", period)


@pytest.mark.parametrize("answer", ["o mais cedo possível", "assim que der", "tanto faz", "bem tarde"])
def test_an_hour_left_open_is_asked_for_again_on_the_same_day(customer, answer):
    customer.say(NO_TIME, answer).has("preciso de um horário")
    customer.say("19h").is_summary("sexta", "19:00")


def test_the_soonest_today_is_now(customer):
    customer.say("quero a alexa hoje, 4 horas", "o quanto antes").is_summary("quarta", "15:00")


def test_the_later_of_two_readings_of_an_hour(customer):
    customer.say(NO_TIME, "umas 9", "o mais tarde").is_summary("21:00")


@pytest.mark.parametrize(
    ("answer", "suite"), [("adorei a alexa", "Alexa"), ("amei a hidro, obrigada", "Hidromassagem")]
)
def test_a_compliment_to_a_suite_answers_which(customer, answer, suite):
    customer.say(NO_SUITE, answer).is_summary(suite)


def test_a_compliment_to_an_option_answers_which(customer):
    customer.say("quero a escuna sexta 10h pra 2 adultos", "com almoço vai ser incrível").has("Com almoço", "e-mail")


def test_thanks_for_today_give_no_day(customer):
    customer.say("quero a alexa às 20h, 4 horas", "muito obrigado pela ajuda de hoje").lacks("quarta")


@pytest.mark.parametrize("yes", ["pode ser", "sim", "fechado", "essa mesmo", "1"])
def test_a_yes_to_a_cheaper_suite_never_buys_the_dearer(at_summary, yes):
    at_summary.say("não tem nada mais barato?").has("Stilo", "R$ 80,00", "trocar").lacks("Posso reservar")
    reply = at_summary.say(yes)
    reply.is_summary("Stilo", "R$ 80,00")
    assert not reply.code


@pytest.mark.parametrize("no", ["não", "não, deixa como tá", "fico com a alexa mesmo", "pode reservar a alexa"])
def test_the_suite_is_kept_by_one_who_turns_the_cheaper_down(at_summary, no):
    at_summary.say("qual a mais barata?", no).is_summary("Alexa", "R$ 105,00")
    assert at_summary.say("sim").code


def test_a_yes_to_several_suites_within_a_budget_buys_none(customer):
    customer.say("quero a presidencial sexta às 20h, 4 horas", "tem alguma até 110 reais?").has("Stilo", "Alexa")
    assert not customer.say("pode ser").code


@pytest.mark.parametrize("question", ["qual vc indica?", "o que vc recomenda pra gente?"])
def test_one_who_asks_for_advice_is_told_how_the_suites_differ(customer, question):
    customer.say(NO_SUITE, question).has("*Stilo*", "*Presidencial*")


@pytest.mark.parametrize("question", ["o que tem pra fazer no rio?", "o que dá pra fazer em paraty?"])
def test_what_there_is_to_do_are_the_tours(customer, question):
    customer.say(question).has("Museu" if "rio" in question else "Escuna")
