"""The day's reservations, blocks, and what staff do to a paid reservation."""

from datetime import timedelta

import pytest
from sqlalchemy import event

from balcao.skills.suites.skill import Suites
from balcao.storage.messaging import OutboxMessage

pytestmark = pytest.mark.usefixtures("database_url")
FRIDAY = "2027-03-12"


@pytest.fixture
async def block(owner):
    async def post(suite="Presidencial", start="18:00", end="21:00", **fields):
        await owner.open("/reservas", dia=FRIDAY)
        span = {"starts_at": f"{FRIDAY}T{start}", "ends_at": f"{FRIDAY}T{end}"}
        return await owner.post("/reservas/bloquear", suite=suite, **{"units": "1", **span, **fields})

    return post


async def test_a_stay_is_listed_on_its_day_and_its_pix_on_the_day_it_was_paid(owner, world):
    paid, held = await world.book("ana"), await world.book("rui", "Stilo", pays=False)
    today, friday = await owner.open("/reservas"), await owner.open("/reservas", dia=FRIDAY)
    assert ("Pix recebidos no dia R$ 280,00" in today, "Ninguém chega" in today) == (True, True)
    assert all(part in friday for part in (paid.id, "Paga", held.id, "Aguardando o Pix", "Nenhum Pix"))


async def test_a_block_counts_like_a_booking_until_it_is_undone(owner, world, block):
    assert "1 × Presidencial pintura" in await block(note="pintura")
    assert world.quote("ana")[1] is None
    assert world.quote("ana", time="21:00")[1]
    await owner.post("/reservas/desbloquear")
    assert world.quote("ana")[1]


async def test_blocks_and_bookings_share_the_units_and_a_repeated_form_blocks_once(world, block):
    await world.book("ana", "Alexa")
    assert "Unidades livres nesse período: 11" in await block("Alexa", units="12")
    for _ in range(2):
        await block("Alexa", units="5", nonce="a")
    await block("Alexa", units="5")
    assert world.quote("rui", "Alexa")[1]
    await block("Alexa")
    assert world.quote("rui", "Alexa")[1] is None


async def test_a_block_that_makes_no_sense_is_refused(block):
    assert "depois do início" in await block(end="17:00")
    assert "não está no business.yml" in await block("Outra")
    for units in ("0", "-1", "um", "9" * 5000):
        assert "quantas unidades" in await block(units=units)


@pytest.mark.parametrize(
    ("paid", "told"),
    [("200.00", ["R$ 200,00", "R$ 80,00"]), ("300.00", ["R$ 300,00", "R$ 20,00 a mais", "devolução de R$ 20,00"])],
)
async def test_confirming_a_reservation_in_review_tells_the_customer_what_was_really_paid(owner, world, paid, told):
    reservation = await world.book("ana", valor=paid)
    world.told("ana")
    assert "Motivo: entraram R$" in await owner.open("/reservas")
    await owner.open("/reserva", id=reservation.id)
    await owner.post("/reservas/confirmar")
    assert "não está mais em análise" in await owner.post("/reservas/confirmar", id=reservation.id, back="/reservas")
    (message,) = world.told("ana")
    assert ("reserva confirmada" in message, message.count("R$")) == (True, len(told))
    assert all(amount in message for amount in told)
    assert world.quote("rui")[1] is None


async def test_one_whose_unit_was_taken_cannot_be_confirmed(owner, world):
    reservation = await world.book("ana", valor="1.00")
    await world.book("rui")
    await owner.open("/reserva", id=reservation.id)
    assert "Não há unidade livre" in await owner.post("/reservas/confirmar")


async def test_cancelling_a_paid_one_frees_the_unit_and_keeps_the_payment(owner, world, app):
    reservation = await world.book("ana")
    await owner.open("/reserva", id=reservation.id)
    assert "Falta devolver R$ 280,00" in await owner.post("/reservas/cancelar")
    assert (await app.skill(Suites).payments.check(reservation)).status == "voided"
    (told,) = world.told("ana")
    assert ("cancelou sua reserva" in told, "R$ 280,00" in told, "confirmada" in told) == (True, True, False)
    assert app.skill(Suites).reservations.get("ana", reservation.id) is None
    assert world.quote("rui")[1]
    assert "Cancelada pela equipe R$ 280,00" in await owner.open("/reservas")


async def test_a_cancellation_that_is_cut_short_leaves_no_confirmation_of_a_cancelled_stay(world, app):
    def fail(*_):
        raise OSError("disk full")

    reservation = await world.book("ana")
    event.listen(OutboxMessage, "before_update", fail)
    try:
        with pytest.raises(OSError, match="disk full"):
            app.skill(Suites).calendar.void(reservation.id)
    finally:
        event.remove(OutboxMessage, "before_update", fail)
    assert app.skill(Suites).reservations.get("ana", reservation.id).status == "confirmed"
    assert world.told("ana")


async def test_one_that_waits_for_its_pix_is_left_to_the_bank(owner, world):
    held = await world.book("ana", pays=False)
    assert "Só uma reserva paga" in await owner.post("/reservas/cancelar", id=held.id)
    assert world.quote("rui")[1] is None


async def test_an_excess_is_owed_until_someone_gives_it_back(owner, world, app):
    reservation = await world.book("ana", valor="300.00")
    await owner.open("/reserva", id=reservation.id)
    assert "Falta devolver R$ 20,00" in await owner.post("/reservas/confirmar")
    assert "Pix de R$ 300,00 recebido" in app.skill(Suites).describe.confirmation(
        app.skill(Suites).reservations.paid("ana")[0]
    )
    app.clock.advance(timedelta(days=40))
    await owner.sign_in()
    assert f"Devolução pendente de R$ 20,00, da reserva {reservation.id}" in await owner.open("/")
    assert "R$ 20,00 Espera aprovação O cliente pagou a mais" in await owner.open("/devolucoes")
    assert "Indo ao banco" in await owner.post("/devolucoes/aprovar")
    assert "Devolução pendente" not in await owner.open("/")
    assert "já marcou" in await owner.post("/pendencias/feita", id="9" * 40)


@pytest.mark.parametrize(("action", "told"), [("feita", "já te devolveu R$ 100,50"), ("recusar", "não aprovou")])
async def test_the_staff_choose_how_much_goes_back_and_may_keep_the_bank_out(owner, world, app, action, told):
    reservation = await world.book("ana")
    await owner.open("/reserva", id=reservation.id)
    for wrong in ("280,01", "-1", "", "tudo"):
        assert "Nada foi cancelado" in await owner.post("/reservas/cancelar", refund=wrong)
    await owner.post("/reservas/cancelar", refund="100,50")
    assert "R$ 179,50 não são devolvidos" in world.told("ana")[0]
    await owner.open("/devolucoes")
    (refund,) = app.skill(Suites).refunds.listed()
    await owner.post(f"/devolucoes/{action}")
    assert "não espera mais" in await owner.post("/devolucoes/aprovar", id=refund.id, back="/devolucoes")
    await app.skill(Suites).refund_sender.run_once()
    assert (told in world.told("ana")[0], await world.sandbox.requests(path="devolucao")) == (True, [])


@pytest.mark.parametrize("action", ["confirmar", "cancelar"])
async def test_settling_closes_the_card_and_gives_the_bot_the_conversation(owner, world, app, action):
    reservation = await world.book("ana", valor="200.00")
    assert "devolver o valor" in await owner.open("/conversa", c="ana")
    await owner.open("/reserva", id=reservation.id)
    await owner.post(f"/reservas/{action}")
    queue = await owner.open("/")
    assert ("espera resposta" in queue, "Devolução pendente" in queue) == (False, action == "cancelar")
    assert not app.waiting_handoffs.holds("ana", "obrigada")


async def test_a_card_with_another_matter_stays_without_the_payment(owner, world, app):
    world.hand_off("ana")
    reservation = await world.book("ana", valor="200.00")
    await owner.open("/reserva", id=reservation.id)
    await owner.post("/reservas/confirmar")
    ((card, _),) = app.handoffs.waiting()
    assert [part in card.summary for part in ("pediu uma pessoa", "Resolvido", "devolver")] == [True, True, False]


async def test_a_stay_that_has_ended_cannot_be_confirmed(owner, world, app):
    reservation = await world.book("ana", valor="200.00")
    app.clock.advance(timedelta(days=3))
    await owner.sign_in()
    assert "Confirmar" not in await owner.open("/reserva", id=reservation.id)
    assert "já passou" in await owner.post("/reservas/confirmar", id=reservation.id, back="/reservas")
    assert app.skill(Suites).reservations.get("ana", reservation.id).status == "review"


async def test_a_silent_bank_and_a_refused_edit_are_shown(owner, world, app):
    held = await world.book("ana", pays=False)
    await world.sandbox.fault("down")
    await app.skill(Suites).payments.check_for_a_customer(held)
    assert "O banco não responde" in await owner.open("/reservas", dia=FRIDAY)
    assert "pode ter sido pago" in await owner.open("/")
    app.settings.business.write_text(app.settings.business.read_text().replace("Presidencial", "Imperial"))
    assert 'escreva nela id: "presidencial"' in await owner.open("/")
