"""Each person's login, what only an owner may do, and the record of who did what."""

import pytest
from pydantic import SecretStr

from balcao.desk import server
from balcao.desk.visit import Desk
from balcao.storage.accounts import RecordedAct
from tests.support.files import traces

INSIDE, OUTSIDE = "Com a equipe", "Senha do painel"
PHONE = "5541988881001"


async def test_the_owner_gives_access_and_a_new_password_or_a_removal_ends_it(owner, browser, app, database_url):
    ana = await browser()
    await owner.open("/equipe")
    fields = {"name": "Ana Prado", "login": "Ana", "role": "attendant"}
    assert "10 a 200" in await owner.post("/equipe", **fields, password="segredo")
    assert ('value="Ana Prado"' in owner.response.text, "segredo" in owner.response.text) == (True, False)
    await owner.post("/equipe", **fields, password="pão de queijo")
    assert INSIDE in await ana.sign_in("pão de queijo", " ANA ")
    await ana.open("/conta")
    assert "Senha trocada" in await ana.post("/conta", password="pão de queijo", new_password="café com leite")
    await owner.post("/equipe/alterar", role="owner", password="")
    assert "Deu acesso a Ana Prado" in await ana.open("/registro")
    await owner.post("/equipe/alterar", role="owner", password="outra senha longa")
    assert OUTSIDE in await ana.open("/")
    await owner.post("/equipe/remover")
    assert "não confere" in await ana.sign_in("outra senha longa", "ana")
    assert traces(app.settings.data, "queijo", "com leite", owner.password, owner.http.cookies["balcao_desk"]) == []


async def test_an_attendant_is_refused_what_is_the_owners_and_is_not_offered_it(attendant):
    owners = [route for route in server.ROUTES if route.is_the_owners]
    expected = {"/precos", "/artigo", "/devolucoes/aprovar", "/clientes/exportar", "/clientes/apagar", "/equipe"}
    assert expected <= {route.path for route in owners if route.method == "POST"}
    for route in owners:
        response = await attendant.http.request(route.method, route.path, data={"csrf": attendant.csrf})
        assert (response.status_code, "proprietário" in response.text) == (403, True)
    page = await attendant.open("/precos")
    assert not any(word in page for word in ("Salvar", "Nova tarifa", "Registro", "Privacidade"))


async def test_a_session_is_good_at_another_desk_until_the_password_changes(owner, app):
    cookie = owner.http.cookies["balcao_desk"]
    assert Desk(app, SecretStr(owner.password), "").sessions.get(cookie).person.is_owner
    assert Desk(app, SecretStr("uma senha nova"), "").sessions.get(cookie) is None


async def test_one_persons_wrong_passwords_lock_out_nobody_else(browser):
    careless, colleague = await browser(), await browser()
    for _ in range(7):
        page = await careless.sign_in("errada")
    assert "tentativas demais" in page
    assert INSIDE in await colleague.sign_in()


async def test_new_cookies_and_forged_addresses_buy_a_guesser_little(browser):
    pages = []
    for number in range(11):
        guesser = await browser(**{"X-Forwarded-For": f"198.51.100.{number}, 203.0.113.7"})
        pages.append(await guesser.sign_in("errada"))
    assert ["tentativas demais" in page for page in pages] == [False] * 10 + [True]
    assert INSIDE in await (await browser(**{"X-Forwarded-For": "203.0.113.8"})).sign_in()


@pytest.mark.usefixtures("database_url")
async def test_who_did_what_is_recorded_and_outlives_the_customer(owner, attendant, world, app):
    booked = await world.book(PHONE)
    await attendant.post("/reservas/cancelar", id=booked.id, refund="50")
    await owner.open("/devolucoes")
    await owner.post("/devolucoes/recusar")
    await owner.open("/precos")
    await owner.post("/precos", **{"0": "61"})
    await owner.agree()
    await owner.post("/clientes/exportar", c=PHONE)
    assert "(41) 98888-1001" in await owner.open("/registro", tipo="export")
    await owner.post("/clientes/apagar", c=PHONE, confirmed="on")
    acts = [(act.who, act.kind) for act in app.database.find(RecordedAct)]
    kinds = ("refund", "price", "export", "erasure")
    assert sorted(acts) == sorted([("Bia Lima", "cancellation"), *(("Proprietário", kind) for kind in kinds)])
    page = await owner.open("/registro")
    assert all(part in page for part in ("Bia Lima 10/03/2027 15:00", booked.id, "de R$ 60,00 para R$ 61,00"))
    assert "98888" not in page
