"""Exporting and erasing a customer."""

import pytest

from balcao.skills.handoff.summary import Case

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
