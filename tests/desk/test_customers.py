"""Exporting and erasing a customer."""

import pytest

from balcao.skills.handoff.summary import Case
from balcao.skills.suites.skill import Suites

pytestmark = pytest.mark.usefixtures("database_url")
PHONE = "5541988881001"


def with_the_staff(app):
    with app.database.writing() as session:
        app.handoffs.open(session, PHONE, Case("requested", said=["sou a Zuleica"]))


async def test_a_customer_is_found_and_exported(owner, app):
    with_the_staff(app)
    assert "Nenhuma conversa" in await owner.open("/clientes", busca="rui@caixa.com.br")
    assert "(41) 98888-1001" in await owner.open("/clientes", busca="41 98888-1001")
    await owner.post("/clientes/exportar")
    assert "Zuleica" in str(owner.response.json())
    assert owner.response.headers["Content-Disposition"].startswith("attachment")


async def test_erasing_needs_a_confirmation(owner, app):
    with_the_staff(app)
    await owner.open("/clientes/apagar", c=PHONE)
    assert "Marque a confirmação" in await owner.post("/clientes/apagar")
    assert app.handoffs.waiting()
    assert "foram apagados" in await owner.post("/clientes/apagar", confirmed="on")
    assert app.handoffs.waiting() == []
    assert app.privacy.find(PHONE) == []


async def test_an_email_that_was_only_typed_is_flagged_and_offers_no_export(owner, app):
    with_the_staff(app)
    app.waiting_handoffs.holds(PHONE, "o do meu chefe é rui@caixa.com.br")
    page = await owner.open("/clientes", busca="rui@caixa.com.br")
    assert ["pode ser outra pessoa" in page, "Exportar" in page, "Apagar" in page] == [True, False, False]


async def test_a_payment_in_review_and_a_refund_outlive_their_customers_erasure(owner, world, app):
    in_review, cancelled = await world.book(PHONE, valor="1.00"), await world.book(PHONE, "Stilo")
    app.skill(Suites).calendar.void(cancelled.id)
    app.privacy.erase(PHONE)
    queue = await owner.open("/")
    assert f"em análise, da reserva {in_review.id}" in queue
    refunds = await owner.open("/devolucoes")
    assert (cancelled.id in refunds, "R$ 80,00" in refunds) == (True, True)
