from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from queue import Queue

import pytest

from balcao.business import BusinessFile, HandoffSettings, read_business
from balcao.errors import ConfigurationError
from tests.support.demo import eventually

DEMO = Path("business.yml").read_text(encoding="utf-8")


@pytest.fixture
def edited(tmp_path):
    def write(old="", new="", encoding="utf-8"):
        assert old in DEMO
        file = tmp_path / "business.yml"
        file.write_bytes(DEMO.replace(old, new).encode(encoding))
        return file

    return write


@pytest.mark.parametrize(
    ("written", "price"),
    [("60", "60"), ("60.5", "60.50"), ('"R$ 1.234,56"', "1234.56"), ("1.200", "1200"), ('" 60,00 "', "60")],
)
def test_prices_as_people_write_them(edited, written, price):
    assert read_business(edited('"60,00"', written)).suites[0].prices["2 horas"] == Decimal(price)


@pytest.mark.parametrize("written", ["14:00", "14h", "14h00", "14:00:00"])
def test_times_as_people_write_them(edited, written):
    assert read_business(edited('"14:00"', written)).suites[4].nightly.check_in == time(14)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(edited, encoding):
    assert read_business(edited("\n", "\r\n", encoding)) == read_business(Path("business.yml"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"85,00"', "barato", ["suites[2].prices.2 horas", '"barato" não é um preço', '"60,00"']),
        ('"85,00"', "0", ["suites[2].prices.2 horas", "maior que zero"]),
        ('"85,00"', "85,50", ["suites[2].prices", "entre aspas"]),
        ("units: 20", "units: muitas", ["suites[1].units", "quantas unidades"]),
        ("    units: 20\n", "", ["suites[1].units", "está faltando"]),
        ("units: 20", "unit: 20", ["suites[1].unit:", "Escreva units"]),
        ("units: 20", "units: 20\n    units: 2", ["linha", '"units" aparece duas vezes']),
        ("name: Alexa", "name: stilo", ["suites[2]", "já é de outra suíte"]),
        ('pernoite: "130,00"', 'diária: "130,00"', ["suites[1].prices.diária", "period_hours"]),
        ('"14:00"', '"25:00"', ["suites[5].nightly.check_in", "não é um horário"]),
        ("America/Sao_Paulo", "Brasilia", ["business.timezone", "America/Manaus"]),
        ("low_confidence: ask_team", "low_confidence: pergunta", ["low_confidence", "handoff ou offer"]),
        ("deposit_percent: 100", "deposit_percent: 150", ["booking.deposit_percent", "a 100"]),
        ("seg-dom", "feriado", ["handoff.hours", '"feriado" não é um dia da semana']),
        ("    anger:", "    raiva:", ["handoff.routes", "anger"]),
        ("  assistant", "\tassistant", ["linha 7", "não tab"]),
    ],
)
def test_a_mistake_names_the_key_and_what_to_write(edited, old, new, said):
    with pytest.raises(ConfigurationError) as error:
        read_business(edited(old, new))
    for part in said:
        assert part in str(error.value)


def test_accents_and_spaces_as_a_mac_or_a_web_page_gives_them(edited):
    assert read_business(edited("Maré Alta", "Mare\u0301\xa0Alta")).business.name == "Maré Alta"


def test_another_encoding_is_named(edited):
    with pytest.raises(ConfigurationError, match="UTF-8"):
        read_business(edited(encoding="cp1252"))


def test_a_broken_edit_keeps_the_last_good_version(edited, caplog):
    current = BusinessFile(edited())
    edited("units: 20", "units: 7")
    assert current().suites[0].units == 7
    edited("units: 20", "units: muitas")
    assert current().suites[0].units == 7
    assert "suites[1].units" in caplog.text


def test_an_edit_that_the_database_is_slow_to_check_holds_nobody_up(edited, monkeypatch):
    monkeypatch.setattr("balcao.business.reading._SECONDS_WAITED_FOR_AN_EDIT", 0.01)
    answers = Queue()
    current = BusinessFile(edited(), lambda _: answers.get(timeout=30))
    edited("units: 20", "units: 7")
    assert current().suites[0].units == 20
    answers.put([])
    eventually(lambda: current().suites[0].units == 7)


def test_an_objection_may_be_worded_by_the_version_in_force(edited):
    current = BusinessFile(edited(), lambda _: [f"eram {current().suites[0].units}"])
    edited("units: 20", "units: 7")
    assert current().suites[0].units == 20
    assert "eram 20" in eventually(lambda: current.problem)


@pytest.mark.parametrize(
    ("now", "opening"),
    [
        ("2027-03-10T10:00", None),
        ("2027-03-10T12:30", "2027-03-10T14:00"),
        ("2027-03-10T18:00", "2027-03-11T09:00"),
        ("2027-03-12T19:00", "2027-03-13T22:00"),
        ("2027-03-14T01:00", None),
        ("2027-03-14T02:00", "2027-03-15T09:00"),
    ],
)
def test_opening_hours(now, opening):
    settings = HandoffSettings(hours={"segunda a sexta": "9h às 12h, 14:00-18:00", "sáb": "22:00-02:00"})
    expected = opening and datetime.fromisoformat(f"{opening}-03:00")
    assert settings.next_opening(datetime.fromisoformat(f"{now}-03:00")) == expected


def test_a_topics_route_comes_before_its_reasons():
    settings = HandoffSettings(routes={"requested": {"team": "a", "priority": "low"}, "freight": {"team": "b"}})
    assert settings.route("requested", "freight") == ("b", "low")
    assert settings.route("urgent") == ("atendimento", "urgent")
