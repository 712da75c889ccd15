from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.brazil.money import amounts_in, format_reais, parse_reais, percent_of


def test_format():
    assert format_reais(Decimal("1234567.5")) == "R$ 1.234.567,50"


@settings(derandomize=True, database=None)
@given(st.decimals("0", "9999999", places=2))
def test_what_is_written_is_read_back(amount):
    assert parse_reais(format_reais(abs(amount))) == amount


@pytest.mark.parametrize("text", ["", "-5", "1,234.56", "1,234", "12.3456", "0.500", "NaN", "1e3"])
def test_what_is_not_reais_is_refused(text):
    with pytest.raises(ValueError, match="not an amount"):
        parse_reais(text)


def test_half_a_centavo_rounds_up():
    assert percent_of(Decimal("99.95"), 50) == Decimal("49.98")


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Taxa de R$ 40 por noite, ou R$\xa01.200,50 por mês. São R$40,00.", ["R$ 40,00", "R$ 1.200,50"]),
        ("Até 10 kg, das 8h às 18h", []),
    ],
)
def test_amounts_in_a_text(text, amounts):
    assert amounts_in(text) == amounts


@settings(derandomize=True, max_examples=200)
@given(st.text("R$ 0123.,"))
def test_no_text_makes_the_search_for_amounts_fail(text):
    assert all(parse_reais(each) >= 0 for each in amounts_in(f"R$ {text}"))
