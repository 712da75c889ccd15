"""How attendances are counted, and the spreadsheets."""

import csv
import io
from datetime import date, timedelta
from decimal import Decimal

import pytest

from balcao.desk.period import Period
from balcao.desk.report import Report, attendances
from balcao.desk.spreadsheets import as_csv
from balcao.skills.handoff.summary import Case
from balcao.skills.suites.skill import Suites
from balcao.storage.audience import Advert, Rating

pytestmark = pytest.mark.usefixtures("database_url")
ANSWER = {"sources": ["wi-fi"], "confidence": 0.9, "how": "passage"}


def report(app, first=10, last=12, with_try_outs=False):
    period = Period(date(2027, 3, first), date(2027, 3, last), app.business().zone)
    app.attendances.catch_up()
    with app.database.reading() as session:
        return Report.of(session, period, attendances(period, app.clock.now(), app.business().away, with_try_outs))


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
    assert (report(app, with_try_outs=True).total, figures.share_of_the_bot) == (8, 2 / 7)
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
    assert list(figures.money.received_by_day.values()) == [Decimal(280), 0, 0]
    assert report(app, first=11, last=11).total == 0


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


async def test_a_persons_part_is_counted(owner, world, app):
    await world.book("ana")
    assert report(app).handoffs == []
    world.hand_off("ana", "anger")
    app.waiting_handoffs.holds("ana", "alguém?")
    app.clock.advance(timedelta(minutes=7))
    report(app)
    await owner.open("/conversa", c="ana")
    await owner.post("/conversa/responder", text="Oi, Ana!")
    app.handoffs.hand_back("ana")
    world.hand_off("ana")
    with app.database.writing() as session:
        app.handoffs.open(session, "nunca escreveu", Case("needs_person"))
    figures = report(app)
    assert (figures.total, figures.messages, figures.share_of_the_bot) == (2, 4, 0)
    assert dict(figures.handoffs) == {"anger": 1, "requested": 1, "needs_person": 1}
    assert figures.wait_for_a_person == timedelta(minutes=7, seconds=1)
    rows = rows_of((await owner.http.get("/relatorio/atendimentos.csv")).content)[1:]
    assert [row[6] for row in rows] == ["Cliente irritado, Pediu uma pessoa", "Depende de uma pessoa"]


async def test_a_pix_paid_after_the_last_message_completes_the_attendance(world, app):
    held = await world.book("ana", pays=False)
    app.clock.advance(timedelta(minutes=5))
    assert report(app).outcomes["open"] == 1
    await world.sandbox.pay(held.charge.txid)
    await app.skill(Suites).payments.check(held)
    assert report(app).outcomes["completed"] == 1


async def test_an_erasure_leaves_the_totals_and_not_the_customer(owner, world, app):
    suites, paid = app.skill(Suites), await world.book("5541988881001")
    world.hand_off(paid.conversation, "anger")
    suites.calendar.void(paid.id, Decimal(100))
    suites.refunds.made_by_hand(suites.refunds.listed()[0].id)
    app.handoffs.hand_back(paid.conversation)
    with app.database.writing() as session:
        own, texts = {"conversation": paid.conversation}, dict.fromkeys(("body", "url", "source_id"), "")
        session.add(Advert(message="whatsapp/1", title="Promoção", came_at=app.clock.now(), **own, **texts))
        session.add(Rating(survey="1", stars=4, comment="", rated_at=app.clock.now(), **own))
    before = await owner.open("/relatorio")
    assert "Cancelada pela equipe 1 Devolvido, em 1 devolução R$ 100,00" in before
    assert all(part in before for part in ("menos o devolvido R$ 180,00", "Promoção 1", "média 4,0"))
    app.privacy.erase(paid.conversation)
    after = await owner.open("/relatorio")
    assert after.partition("Resolvidos")[2] == before.partition("Resolvidos")[2]
    (row,) = rows_of((await owner.http.get("/relatorio/atendimentos.csv")).content)[1:]
    assert (row[1], row[3], row[-1]) == ("cliente apagado", "2", "")
