"""How attendances are counted, and the spreadsheets."""

import csv
import io
from datetime import date, timedelta
from decimal import Decimal

import pytest

from balcao.desk.period import Period
from balcao.desk.report import Report, as_csv

pytestmark = pytest.mark.usefixtures("database_url")
ANSWER = {"sources": ["wi-fi"], "confidence": 0.9, "how": "passage"}


def report(app, first=10, last=12, with_try_outs=False):
    period = Period(date(2027, 3, first), date(2027, 3, last), app.business().zone)
    return Report.of(app.database, period, app.clock.now(), app.business().away, with_try_outs)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))


async def test_each_way_of_ending_is_told_apart_and_silence_is_no_resolution(owner, world, app):
    await world.book("pagou")
    await world.book("não pagou", "Stilo", pays=False)
    world.turn("parou", "hidro", form="suite_form", asked="day")
    world.turn("parou", "amanhã", form="suite_form", asked="time")
    for customer in ("sumiu", "agradeceu"):
        world.turn(customer, "tem wifi?", answer=ANSWER)
    world.turn("agradeceu", "valeu", intent="thanks")
    world.turn("só oi", "oi")
    world.turn("só oi", "tchau", intent="goodbye")
    world.hand_off("brava", "anger")
    world.turn("balcao-teste-1", "oi")
    assert report(app).outcomes == {"completed": 2, "handed_off": 1, "abandoned": 0, "open": 4}
    app.clock.advance(timedelta(minutes=61))
    figures = report(app)
    assert figures.outcomes == {"completed": 2, "handed_off": 1, "abandoned": 4, "open": 0}
    assert (figures.handoffs, figures.forms) == ([("anger", 1)], [("suite_form", 1, 3), ("question", 1, 2)])
    stops = {("suite_form", "pix"), ("suite_form", "time"), ("question", "answered"), ("question", "nothing")}
    assert dict(figures.drop_offs) == dict.fromkeys(stops, 1)
    assert len(report(app, with_try_outs=True).attendances) == 8
    page = await owner.open("/relatorio")
    assert all(part in page for part in ("7 atendimentos", "Cliente irritado 1", "Suítes: no horário 1", "R$ 280,00"))


async def test_days_are_the_businesss_and_a_return_is_another_attendance(world, app):
    app.clock.advance(timedelta(hours=8, minutes=30))
    await world.book("ana")
    app.clock.advance(timedelta(hours=1))
    world.turn("ana", "valeu")
    app.clock.advance(timedelta(hours=25))
    world.turn("ana", "oi")
    figures = report(app)
    assert [sum(day.values()) for day in figures.outcomes_by_day.values()] == [1, 0, 1]
    assert list(figures.received_by_day.values()) == [Decimal(280), 0, 0]
    assert report(app, first=11, last=11).attendances == []


async def test_the_spreadsheets_hold_the_rows_as_excel_reads_them(owner, world):
    world.turn("5541988881001", '=HYPERLINK("x");ação')
    paid = await world.book("ana")
    _, first, second = rows_of((await owner.http.get("/relatorio/atendimentos.csv")).content)
    assert (first[1], first[-1], second[4:6]) == ("(41) 98888-1001", '\'=HYPERLINK("x");ação', ["Concluídos", "Suítes"])
    content = (await owner.http.get("/relatorio/pix.csv")).content
    assert content.startswith(b"\xef\xbb\xbf")
    assert rows_of(content)[1][:4] == ["10/03/2027 15:00", "280,00", f"#{paid.id}", "Confirmada"]


def test_no_cell_is_a_formula():
    cells = ["+1", "-1", "@a", "\t=1", "\r\n=1", "＝1", 'oi,"=1', "oi, tudo bem"]
    assert rows_of(as_csv([cells])) == [["'+1", "'-1", "'@a", "'=1", "'=1", "'＝1", "oi,'\"=1", "oi, tudo bem"]]
