"""Mistakes in the keys of a price list."""

from datetime import date

import pytest

from balcao.business import read_business
from balcao.errors import ConfigurationError
from tests.support.demo import ROOT


@pytest.fixture
def edited(tmp_path):
    def read(business, old, new):
        text = (ROOT / f"tests/acceptance/{business}/business.yml").read_text()
        assert old in text
        (tmp_path / "business.yml").write_text(text.replace(old, new, 1))
        return read_business(tmp_path / "business.yml")

    return read


@pytest.mark.parametrize(
    ("business", "old", "new", "said"),
    [
        ("motel", "branch: Rodovia", "branch: Praia", ["suites[3].branch", '"Praia"', "Centro ou Rodovia"]),
        ("motel", "    branch: Rodovia\n", "", ["suites[3].branch", "está faltando"]),
        ("motel", "max: 3", "max: 1", ["suites[1].guests", "max é menor"]),
        ("motel", "pernoite: {arrive", "noite: {arrive", ["periods.noite", "3 horas ou pernoite"]),
        ("motel", "20:00-04:00", "20:00", ["periods.pernoite.arrive", '"20:00-04:00"']),
        ("motel", "12/06", "31/06", ["rates[1].dates", "não existe"]),
        ("motel", "[sex, sáb,", "[sex, sábadu,", ["rates[2].days", '"sábadu"']),
        ("motel", "    dates: 12/06\n", "", ["rates[1]", "não diz quando vale"]),
        ("motel", "{Luxo: {3 horas", "{Lux: {3 horas", ["rates[1].prices.Lux", "Escreva Luxo ou"]),
        ("motel", "{Luxo: {3 horas", "{Luxo: {2 horas", ["rates[1].prices.Luxo.2 horas", "3 horas ou pernoite"]),
        ("motel", 'Centro: {pernoite: "349,00"}', 'Centro: "349,00"', ["rates[2].prices.Master Centro", "período"]),
        ("motel", '"120,00"}', '"120,00", per: dia}', ["extras[1].per", "night"]),
        ("pousada", "03/05/2027-09/05/2027", "09/05/2027-03/05/2027", ["rates[1].dates", "termina antes"]),
        ("pousada", "03/05/2027-09/05/2027", "31/12/2027", ["rates[2].dates", "se sobrepõe", '"Reforma"']),
        ("pousada", "days: [sex, sáb]", "dates: 10/07-20/07", ["rates[4]", "nunca vale", '"Férias de julho"']),
        ("pousada", "29/12/2027-02/01/2028", "29/12/2027", ["rates[2]", "entrada e saída"]),
        ("pousada", "min_nights: 3", "closed: true", ["rates[3]", "fecha as datas"]),
        ("pousada", "min_nights: 3", "min_nights: 45", ["rates[3].min_nights", "max_nights"]),
        ("pousada", "child_until: 11", "child_until: 3", ["booking.children", "free_until"]),
    ],
)
def test_a_mistake_names_the_key_and_what_to_write(edited, business, old, new, said):
    with pytest.raises(ConfigurationError) as error:
        edited(business, old, new)
    assert [part for part in said if part not in str(error.value)] == [], error.value


def test_a_season_may_cross_the_new_year_and_end_on_a_leap_day(edited):
    season = edited("pousada", "01/07-31/07", "15/12 a 29/02").rates[2]
    assert season.next_dates(date(2027, 1, 9)) == (date(2026, 12, 15), date(2027, 2, 28))


def test_days_may_be_a_range_and_holidays_local(edited):
    assert edited("pousada", "[sex, sáb]", "sexta-feira a domingo").rates[3].days == ["sexta", "sabado", "domingo"]
    assert edited("motel", "extras:", "holidays: [15/08]\nextras:").is_holiday(date(2031, 8, 15))
