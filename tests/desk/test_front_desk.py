"""A shift at Reservas: who comes and goes, and the bookings that the staff enter and move."""

import re
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import select

from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
from balcao.storage.bookings import Reservation
from balcao.storage.messaging import OutboxMessage
from balcao.storage.threads import start_thread

pytestmark = pytest.mark.usefixtures("database_url")
FRIDAY = "2027-03-12"
STAY = {"suite": "Presidencial", "day": FRIDAY, "time": "20:00", "period": "4 horas", "rooms": "1"}


async def enter(person, **fields):
    await person.open("/reservas/nova")
    return await person.post("/reservas/nova", **STAY | {"name": "Lia Prado"} | fields)


async def move(person, reservation, **fields):
    await person.open("/reservas/nova", id=reservation.id)
    return await person.post("/reservas/remarcar", **STAY | fields)


def confirmed(app):
    with app.database.reading() as session:
        return session.scalars(select(Reservation).filter_by(status="confirmed")).all()


def codes_in(person, section):
    listed = re.search(rf'id="{section}">.*?</ul>', person.response.text, re.DOTALL)
    return re.findall(r"reserva\?id=(\w+)", listed[0]) if listed else []


async def test_a_booking_by_phone_is_priced_first_and_then_takes_the_unit(owner, world, app):
    assert "Total: R$ 280,00 Já pago: R$ 100,00 A receber: R$ 180,00" in await enter(
        owner, phone="41 98888-1001", paid="100"
    )
    assert confirmed(app) == []
    assert "(41) 98888-1001" in await owner.agree()
    (booked,) = confirmed(app)
    assert world.quote("ana")[1] is None
    assert "Lia Prado A receber R$ 180,00 Presidencial, 4 horas" in await owner.open("/reservas", dia=FRIDAY)
    assert [match.conversation for match in app.privacy.find("41988881001")] == [booked.conversation]
    await owner.open("/reserva", id=booked.id)
    assert "Paga" in await owner.post("/reservas/receber")
    assert "O saldo mudou" in await owner.post("/reservas/receber", id=booked.id, balance="180,00")
    await owner.open("/reserva", id=booked.id)
    cancelled = await owner.post("/reservas/cancelar")
    assert ("a caminho" in cancelled, "Acerte com o cliente os R$ 280,00" in cancelled) == (False, True)
    assert (world.quote("ana")[1] is not None, app.database.find(OutboxMessage)) == (True, [])


async def test_a_unit_sold_after_the_price_was_shown_is_not_sold_again(owner, world, app):
    await enter(owner)
    await world.book("ana")
    assert "Não há unidade livre" in await owner.agree()
    assert [each.conversation for each in confirmed(app)] == ["ana"]


async def test_a_mistake_is_named_and_books_nothing(owner, app):
    for fields, problem in [
        ({"name": " "}, "nome do hóspede"),
        ({"phone": "123"}, "telefone com o DDD"),
        ({"time": "25:00"}, "hora da entrada"),
        ({"day": "2027-03-01"}, "já teria acabado"),
        ({"period": "1 ano"}, "não é vendida assim"),
        ({"rooms": "9"}, "Só existem 1"),
        ({"ages": "40"}, "idade de cada criança"),
        ({"paid": "300"}, "de zero a R$ 280,00"),
    ]:
        assert problem in await enter(owner, **fields)
    assert confirmed(app) == []


async def test_a_move_keeps_the_money_and_owes_back_what_is_over(owner, world, app):
    paid = await world.book("ana")
    world.told("ana")
    assert "A devolver: R$" in await move(owner, paid, suite="Stilo")
    assert "O aviso ao cliente está a caminho" in await owner.agree()
    (moved,) = confirmed(app)
    assert (moved.suite, moved.on_account, moved.refunded) == ("Stilo", moved.total, paid.total - moved.total)
    assert (moved.id in world.told("ana")[0], world.quote("rui")[1] is not None) == (True, True)
    await move(owner, paid, suite="Alexa")
    assert "já foi remarcada" in await owner.agree()


async def test_a_move_keeps_the_count_of_an_extra(owner, app):
    draft = Draft(suite="Stilo", day=FRIDAY, time="20:00", period="4 horas", extras=["Espumante gelado"] * 2)
    booked = app.skill(Suites).front_desk.enter(stay_of(draft, app.business()), None, Decimal(0))
    await move(owner, booked, suite="Stilo", time="21:00", extra_0="Espumante gelado")
    await owner.agree()
    assert [each.total for each in confirmed(app)] == [Decimal(80 + 2 * 89)]


async def test_a_move_may_use_its_own_unit_and_keeps_it_if_there_is_no_other(owner, world, app):
    await enter(owner, suite="Stilo", paid="50")
    await owner.agree()
    (booked,), _ = confirmed(app), await world.book("ana")
    assert "Não há unidade livre" in await move(owner, booked)
    await move(owner, booked, suite="Stilo", time="21:00")
    await owner.agree()
    (moved,) = (each for each in confirmed(app) if each.guest_name == "Lia Prado")
    assert (moved.replaces, moved.total - moved.balance) == (booked.id, 50)


async def test_a_stay_goes_from_the_arrivals_through_the_house_to_the_departures(owner, world, app):
    stay, gone = await world.book("ana"), await world.book("rui", "Stilo")
    app.skill(Suites).calendar.void(gone.id)
    sections = ("arrivals", "staying", "departures", "cancelled")
    await owner.open("/reservas", dia=FRIDAY)
    assert [codes_in(owner, each) for each in sections] == [[stay.id], [], [], [gone.id]]
    app.clock.advance(stay.starts_at - app.clock.now() + timedelta(hours=1))
    await owner.sign_in()
    await owner.open("/reservas")
    assert [codes_in(owner, each) for each in sections] == [[stay.id], [stay.id], [stay.id], [gone.id]]


async def test_the_proposed_block_takes_that_night_off_sale(owner, world):
    await owner.open("/reservas", dia=FRIDAY)
    proposed = dict(re.findall(r'name="(starts_at|ends_at)" value="([^"]+)"', owner.response.text))
    await owner.post("/reservas/bloquear", suite="Presidencial", units="1", **proposed)
    assert [world.quote("ana", time=at)[1] for at in ("20:00", "26:00")] == [None, None]
    await owner.open("/reservas/ocupacao", dia=FRIDAY)
    free = re.findall(r'aria-label="Presidencial, [^:]+: (\d)', owner.response.text)
    assert free == ["0", "0", "1", "1", "1", "1", "1"]


async def test_news_that_whatsapp_would_refuse_is_not_said_to_be_on_its_way(owner, world, app):
    with app.database.writing() as session:
        start_thread(session, "whatsapp", "1", "1").heard_at = app.clock.now() - timedelta(days=2)
    paid = await world.book("whatsapp/1")
    await owner.open("/reserva", id=paid.id)
    page = await owner.post("/reservas/cancelar")
    assert ("a caminho" in page, "não escreve há mais de 24 horas" in page) == (False, True)


async def test_a_booking_by_phone_is_found_though_it_has_no_conversation(owner, app):
    await enter(owner, name="Lúcia Prado", phone="41 98888-1001")
    await owner.agree()
    (booked,) = confirmed(app)
    searches = ("prado luci", "(41) 98888", "8888-1001", f"#{booked.id.lower()}", "prado rui", "7777", "%")
    found = [f"Reserva {booked.id}" in await owner.open("/", q=search) for search in searches]
    assert found == [True] * 4 + [False] * 3
