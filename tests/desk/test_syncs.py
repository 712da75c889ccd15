"""Failed syncs, and the button that tries them again."""

import uuid
from datetime import timedelta

import pytest

from balcao.skills.handoff.summary import Case
from balcao.skills.registration import syncing
from balcao.skills.registration.skill import Registrations
from tests.registration.conftest import IRENE, PHONE

pytestmark = pytest.mark.usefixtures("database_url")


@pytest.fixture
def register(app, world, monkeypatch):
    monkeypatch.setattr(syncing, "MOST_ATTEMPTS", 1)

    async def send(customer=IRENE, phone=PHONE):
        app.clock.advance(timedelta(minutes=1))
        prepared = app.skill(Registrations).records.prepare(
            uuid.uuid4().hex, phone, customer, phone, Case("registered")
        )
        return await app.skill(Registrations).send(prepared, lambda: False)

    return send


async def work(app):
    for _ in range(3):
        await app.skill(Registrations).run_once()


async def test_a_retry_may_fail_again_and_then_writes_what_was_missing_once(owner, world, app, register):
    await world.sandbox.fault("down", "hubspot")
    await register()
    for _ in range(2):
        app.handoffs.hand_back(PHONE)
        page = await owner.open("/cadastros")
        assert all(part in page for part in ("Irene Paz Moura", "falhou", "Cliente no eGestor gravado", "não enviado"))
        assert "nova tentativa às" in await owner.post("/cadastros/repetir")
        await work(app)
    await world.sandbox.heal()
    await owner.post("/cadastros/repetir")
    await work(app)
    assert "Todos os cadastros foram gravados" in await owner.open("/cadastros")
    assert "foi concluído" in world.told(PHONE)[-1]
    writes = [call["path"] for call in await world.sandbox.requests("POST") if call["status"] < 300]
    made = [path for path in writes if "/properties/" not in path]
    assert [sum(path.endswith(kind) for path in made) for kind in ("/contatos", "/contacts", "/deals")] == [1, 1, 1]


async def test_one_that_the_customer_made_again_is_not_written_over_the_newer(owner, world, register):
    await world.sandbox.fault("down", "egestor")
    older = await register()
    await world.sandbox.heal()
    await register()
    assert "Todos os cadastros foram gravados" in await owner.open("/cadastros")
    assert "outro mais novo" in await owner.post("/cadastros/repetir", id=older.id)


@pytest.mark.parametrize(("action", "name"), [("mesmo", "Irene Souza Lima"), ("dispensar", None)])
async def test_a_conflict_is_settled_or_dismissed(owner, world, app, register, action, name):
    await register()
    await register(IRENE.copy(update={"name": "Irene Souza Lima"}), "5541966660000")
    assert "conflito" in await owner.open("/cadastros")
    await owner.post(f"/cadastros/{action}")
    await work(app)
    assert "Todos os cadastros foram gravados" in await owner.open("/cadastros")
    assert [call["body"]["nome"] for call in await world.sandbox.requests("PUT")] == [name] * bool(name)


async def test_one_who_stopped_halfway_is_listed_until_someone_has_called(owner, app):
    leads = app.skill(Registrations).leads
    leads.keep("ana", IRENE.copy(update={"document": "", "description": "“quero um orçamento”"}))
    leads.keep("rui", IRENE.copy(update={"name": "Rui", "email": "", "phone": ""}))
    page = await owner.open("/cadastros")
    assert [part in page for part in (IRENE.email, "Pedido: “quero um orçamento”", "Rui")] == [True, True, False]
    assert "Ninguém parou no meio" in await owner.post("/cadastros/atendido")


async def test_a_conversation_shows_its_registration(owner, register):
    await register()
    page = await owner.open("/conversa", c=PHONE)
    assert all(part in page for part in ("Cadastro de Irene Paz Moura", "Gravado", IRENE.email))
