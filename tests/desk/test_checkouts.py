"""Checkout links at the desk."""

from decimal import Decimal

from balcao.desk.paging import USUAL_SIZE
from balcao.skills.store.skill import Store
from balcao.skills.store.tables import Checkout
from tests.desk.test_report import report
from tests.store.test_checkouts import TERMS


async def test_a_link_is_listed_beside_its_customer_and_counts_in_the_report(owner, world, app):
    world.turn("bia", "quero 2 tênis", form="cart_form", asked="summary")
    world.turn("rui", "quero a mochila", form="cart_form", asked="cart_contact")
    _, draft = await app.skill(Store).checkouts.send("bia", TERMS.copy(update={"name": "Bia <b>Sá"}))
    await app.skill(Store).client().aclose()
    page = await owner.open("/compras")
    assert all(fact in page for fact in ("Bia <b>Sá", "2x Tênis Trilha Preto (42)", "R$ 499,80", "link enviado"))
    assert draft.checkout_url not in owner.response.text
    assert f"rascunho {draft.id}" in await owner.open("/conversa", c="bia")
    assert report(app).forms == [("cart_form", 1, 2)]


async def test_a_busy_day_has_pages_and_one_total(owner, app):
    terms = {"name": "Bia", "email": "bia@example.com", "lines": []}
    link = {"conversation": "bia", "status": "created", "total": Decimal(10), "sent_at": app.clock.now()}
    with app.database.writing() as session:
        session.add_all(Checkout(id=str(n), terms=terms, **link) for n in range(USUAL_SIZE + 1))
    page = await owner.open("/compras", pagina="2")
    assert (page.count("link enviado"), f"somando R$ {10 * (USUAL_SIZE + 1)},00" in page) == (1, True)


async def test_a_buyer_with_no_phone_does_not_stop_the_search_for_anothers_data(owner, world, app):
    world.turn("5541988881001", "oi")
    await app.skill(Store).checkouts.send("bia", TERMS.copy(update={"phone": None}))
    await app.skill(Store).client().aclose()
    assert "Exportar" in await owner.open("/clientes", busca="41 98888-1001")
