"""A family plans some nights, and its dates, party and rooms come in any order."""

from datetime import timedelta

import pytest

from balcao.brazil.when.spelling import MONTHS

NIGHTLY = {"check_in": "14:00", "check_out": "11:00"}


@pytest.fixture(autouse=True)
def pousada(demo):
    larger = {"included": 2, "max": 4, "extra_adult": "80,00"}
    first = demo.today + timedelta(days=100)
    package = {"name": "Pacote do Festival", "aliases": ["festival"], "package": True}
    demo.configure(
        suites=[
            {
                "name": "Horta",
                "units": 6,
                "nightly": {"price": "200,00", **NIGHTLY},
                "guests": {"included": 2, "max": 2},
            },
            {"name": "Mirante", "units": 3, "nightly": {"price": "300,00", **NIGHTLY}, "guests": larger},
        ],
        rates=[
            package | {"dates": f"{first:%d/%m}-{demo.day(103)}", "prices": {"Horta": "900,00", "Mirante": "1.500,00"}}
        ],
        extras=[
            {"name": "Taxa de pet", "aliases": ["pet"], "price": "30,00", "per": "night"},
            {"name": "Jantar especial", "aliases": ["jantar"], "price": "50,00"},
        ],
    )


def test_weekdays_are_those_around_a_distant_stay(demo, customer):
    customer.say(f"quero um quarto pra 2 adultos dia {demo.day(38)}")
    customer.say("o horta, chego na sexta e saio no domingo").is_summary(demo.day(37), demo.day(39))


def test_a_weekday_stays_this_weeks_for_a_stay_that_is_near(demo, customer):
    customer.say(f"horta dia {demo.day(6)}, 1 noite, 2 adultos", "melhor entrar na quinta").is_summary(demo.day(1))


def test_a_month_said_apart_from_its_day(demo, customer):
    meant = (demo.today + timedelta(days=62)).replace(day=9)
    customer.say("horta sexta, 2 noites, 2 adultos")
    customer.say(f"não, é em {MONTHS[meant.month - 1]}, no dia 9").is_summary(f"{meant:%d/%m}")


def test_a_packages_total_is_for_the_party_and_its_dates_are_kept(demo, customer):
    customer.say("quero o mirante pra 3 adultos")
    reply = customer.say("quanto fica no festival?").is_summary("R$ 1.740,00", demo.day(100), demo.day(103))
    assert "R$ 1.500,00" not in reply.text.partition("Entrada")[0]


def test_a_packages_first_day_beside_its_name_is_the_package(demo, customer):
    customer.say("quero o horta pra 2 adultos sexta")
    customer.say(f"não, dia {demo.day(100)}, no festival").is_summary("R$ 900,00", demo.day(103))


def test_a_count_of_rooms_is_no_place_in_the_list(customer):
    customer.say("mirante de sexta a domingo pra 5 adultos").has("3 × Horta", "2 × Mirante")
    customer.say("não dá 1 mirante e 1 horta?").has("uma reserva por vez").lacks("Posso reservar")


def test_a_count_before_a_name_replaces_the_one_turned_down(customer):
    customer.say("mirante de sexta a domingo pra 5 adultos", "1").is_summary("3 × Horta")
    customer.say("3 quartos não, bota os 2 mirante").is_summary("2 × Mirante")


@pytest.mark.parametrize("pet", ["a nossa cadela", "minha gatinha", "meu cachorrinho"])
def test_a_pet_is_charged_by_any_of_its_names(customer, pet):
    customer.say(f"horta de sexta a domingo, 2 adultos e {pet}").is_summary("Taxa de pet", "R$ 460,00")


def test_a_form_of_address_is_no_pet(customer):
    customer.say("oi gata, quero o horta de sexta a domingo pra 2 adultos").is_summary("R$ 400,00")


@pytest.mark.parametrize(
    "message",
    ["quero reservar um day use sábado pra 2", "dayuse amanhã, 3 adultos", "reserva pra domingo, mas sem dormir"],
)
def test_a_day_without_a_night_is_a_question_where_rooms_go_by_the_night(customer, message):
    reply = customer.send(message).lacks("a diária", "Mirante")
    assert message in reply.handoff["summary"]


def test_a_stay_is_still_booked_beside_plans_for_its_days(customer):
    customer.say("horta de sexta a domingo, 2 adultos, a gente vai passar o dia na praia").is_summary("Horta")


@pytest.mark.parametrize(
    "messages",
    [
        ["horta de sexta a domingo, 2 adultos", "quero o jantar no sábado"],
        ["horta de sexta a domingo, 2 adultos", "inclui o jantar pra sábado às 20h"],
        ["horta de sexta a domingo, 2 adultos, com jantar no sábado à noite"],
    ],
)
def test_the_day_of_an_extra_moves_no_stay_and_is_said_not_to_be_kept(demo, customer, messages):
    customer.say(*messages).is_summary(demo.day(2), demo.day(4), "Valor: R$ 450,00").has("não ficam na reserva")


def test_dates_that_follow_an_extra_are_the_stays_if_it_has_no_others(demo, customer):
    customer.say("quero o horta pra 2 adultos com jantar de sexta a domingo").is_summary(demo.day(2), demo.day(4))
    customer.say("muda tudo, com jantar, pra sábado").is_summary(f"Entrada: sábado ({demo.day(3)})")


def test_the_hour_of_an_extra_is_no_new_arrival(demo, customer):
    suites = [{"name": "Lua", "units": 1, "prices": {"4 horas": "100,00"}}]
    demo.configure(suites=suites, extras=[{"name": "Jantar", "price": "50,00"}])
    customer.say("quero a lua amanhã às 19h, 4 horas", "quero o jantar às 21h").is_summary("às 19:00", "R$ 150,00")
