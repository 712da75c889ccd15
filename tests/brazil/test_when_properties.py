"""What holds for any text, and the parts of the interface that a reading does not show."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from time import process_time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.brazil import when
from balcao.brazil.when.holidays import easter

ZONE = ZoneInfo("America/Sao_Paulo")
NOW = datetime(2027, 3, 10, 14, 0, tzinfo=ZONE)
VOCABULARY = (
    "0,1,2,5,9,12,15,21,24,29,30,31,45,99,2027,9999,1º,2a,/,-,:,.,h,horas,min,dia,de,do,da,a,às,das,até,e,ou,"
    "pra,pras,por,entre,meia,meio dia,meia noite,noite,manhã,hoje,amanhã,depois,agora,daqui,sexta,segunda,"
    "sab,ter,próxima,última,que vem,semana,mês,ano,fds,abril,fev,dez,natal,carnaval,feriado,dia seguinte,"
    "uma,vinte,mil,noites,dias,saio,muda,pernoite,31/04,29/02,15/03,dia 31,22h30,\n"
)
PIECES = st.tuples(st.sampled_from(VOCABULARY.split(",")), st.sampled_from([" ", " ", " ", "", ", "]))
MESSAGES = st.lists(PIECES.map("".join), max_size=10).map("".join)
MOMENTS = st.integers(0, 4 * 366 * 24).map(lambda hours: NOW + timedelta(hours=hours))


@settings(derandomize=True, database=None, max_examples=400, deadline=None)
@given(st.text() | MESSAGES, MOMENTS)
def test_any_text_gives_well_formed_mentions_in_order(text: str, now: datetime) -> None:
    mentions = when.read_when(text, now)
    assert [mention.start for mention in mentions] == sorted(mention.start for mention in mentions)
    for mention in mentions:
        assert type(mention).__name__ in when.__all__
        assert 0 <= mention.start < mention.end <= len(text)
        if isinstance(mention, when.Day):
            assert bool(mention.options) != bool(mention.problem)


@pytest.mark.parametrize("piece", ["1", "a", "1 ", "1, ", "sexta e ", "dia 1 a ", "2h ", "à noite 9h ", "agora "])
def test_time_grows_in_step_with_the_text(piece: str) -> None:
    def cost(characters: int) -> float:
        started = process_time()
        when.read_when(piece * (characters // len(piece)), NOW)
        return process_time() - started

    assert min(cost(4000), cost(4000)) < 24 * cost(500) + 0.02


def test_offsets_point_into_the_text_as_typed() -> None:
    text = "Olá 😀 dps de AMANHÃ às vinte e duas horas, por 2hs"
    assert [text[m.start : m.end] for m in when.read_when(text, NOW)] == [
        "dps de AMANHÃ",
        "vinte e duas horas",
        "2hs",
    ]


def test_the_ends_of_a_range_have_their_own_offsets() -> None:
    text = "quero de vinte a 23 de abril"
    [stay] = when.read_when(text, NOW)
    assert isinstance(stay, when.DayRange)
    assert [text[end.start : end.end] for end in (stay.first, stay.last)] == ["vinte", "23 de abril"]


def test_accents_may_come_as_separate_characters() -> None:
    assert when.read_when("amanha\u0303", NOW) == [when.Day(0, 7, (date(2027, 3, 11),))]


@pytest.mark.parametrize(
    ("text", "check_out"),
    [
        ("dia 2", (date(2027, 5, 2),)),
        ("dia 28", (date(2027, 5, 28),)),
        ("domingo", (date(2027, 5, 2),)),
        ("quarta", (date(2027, 5, 5),)),
        ("15/03", (date(2027, 3, 15),)),
        ("dia 45", ()),
    ],
)
def test_a_check_out_follows_the_check_in(text: str, check_out: tuple[date, ...]) -> None:
    [day] = when.read_when(text, NOW)
    assert isinstance(day, when.Day)
    assert when.days_after(day, date(2027, 4, 28)) == check_out


def test_a_day_of_the_month_skips_months_that_lack_it() -> None:
    assert when.day_of_month(31, date(2027, 4, 1)) == date(2027, 5, 31)
    assert when.day_of_month(10, NOW.date()) == NOW.date()
    assert when.day_of_month(32, NOW.date()) is None


def test_a_wait_is_counted_in_elapsed_time_across_a_change_of_clocks() -> None:
    [moment] = when.read_when("daqui a 2 horas", datetime(2018, 11, 3, 23, 0, tzinfo=ZONE))
    assert isinstance(moment, when.Moment)
    assert moment.at.hour == 2


def test_easter() -> None:
    assert [f"{easter(year):%d/%m}" for year in (2024, 2025, 2026, 2038)] == [
        "31/03",
        "20/04",
        "05/04",
        "25/04",
    ]
