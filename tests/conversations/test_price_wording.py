"""How a long price list, and a period that was not the one asked for, are put."""

import pytest

NAMES = ("Alexa", "Stilo", "Safira")


@pytest.fixture(autouse=True)
def price_list(demo):
    usual = {"3 horas": "120,00", "6 horas": "170,00", "pernoite": "240,00"}
    dearer = {"3 horas": "160,00", "6 horas": "220,00", "pernoite": "320,00"}
    demo.configure(
        suites=[{"name": name, "units": 3, "prices": dict(usual), "extra_hour": "30,00"} for name in NAMES],
        rates=[{"name": "Feriado", "days": ["feriado", "véspera de feriado"], "prices": dict.fromkeys(NAMES, dearer)}],
    )


def test_a_long_list_only_names_its_rates(customer):
    told = customer.say("quais os valores das suítes?").text
    assert "R$ 120,00" in told
    assert "R$ 160,00" not in told
    assert "Feriado (também véspera de feriado)" in told


def test_a_longer_period_is_said_to_cost_less(customer):
    assert "6 horas sai mais em conta" in customer.say("alexa sexta às 19h por 5 horas").text
