from datetime import timedelta

import pytest

from balcao.sandbox.app import environment
from balcao.services.chatwoot.contacts import contact_alias
from balcao.storage.threads import remember, start_thread

pytestmark = pytest.mark.usefixtures("database_url")


async def later(app, **how_long):
    app.clock.advance(timedelta(**how_long))
    await app.memory.run_once()


def facts(app, conversation="ana"):
    return app.memory.recall(conversation).with_sources()


async def test_facts_come_after_the_idle_time_with_their_source_and_date(app, writes, books):
    writes("ana", "uso Linux")
    writes("rui", "oi")
    await books("ana")
    await later(app, minutes=59)
    assert facts(app) == []
    await later(app, minutes=2)
    assert facts(app) == [
        "suíte de costume: Alexa (reserva paga, 10/03/2027)",
        "“uso Linux” (dito na conversa, 10/03/2027)",
    ]
    assert facts(app, "rui") == []


async def test_the_usual_suite_is_the_one_most_paid_for(app, writes, books):
    writes("ana", "oi")
    for suite, pays in [("Stilo", True), ("Stilo", True), ("Alexa", True), ("Alexa", False), ("Alexa", False)]:
        await books("ana", suite, pays)
    await later(app, hours=2)
    assert app.memory.recall("ana").value("suite") == "Stilo"


async def test_a_statement_is_replaced_withdrawn_or_lost_to_a_restart(app, writes):
    writes("ana", "uso Linux", "sou vegana", "uso iPhone")
    await later(app, days=1)
    writes("ana", "trabalho com vendas", "/restart", "agora uso Windows", "não sou mais vegana")
    await later(app, days=1)
    assert facts(app) == ["“uso iPhone” (dito na conversa, 10/03/2027)", "“uso Windows” (dito na conversa, 11/03/2027)"]


async def test_switched_off_it_neither_learns_nor_recalls(app, writes, configure):
    writes("ana", "uso Linux")
    await later(app, days=1)
    configure(memory={"enabled": False})
    writes("rui", "uso Linux")
    await later(app, days=1)
    assert (facts(app), app.memory.stored("rui").facts) == ([], [])


async def test_what_was_being_learned_during_an_erasure_is_dropped(app, writes):
    writes("ana", "uso Linux")
    visit = app.memory.visits.get("ana")
    app.privacy.erase("ana")
    writes("ana", "uso Linux", is_noted=False)
    app.memory.visits.learn(visit)
    assert facts(app) == []


@pytest.fixture
def on_chatwoot(app, writes, sandbox, monkeypatch):
    for name, value in environment(sandbox.url).items():
        monkeypatch.setenv(name, value)
    with app.database.writing() as session:
        remember(session, start_thread(session, "chatwoot", "1/42", "42"), [contact_alias(1, 55)])
    writes("chatwoot/1/42", "uso Linux")


async def test_chatwoot_is_told_once_it_is_back(app, sandbox, on_chatwoot):
    await sandbox.fault("down", "chatwoot")
    await later(app, hours=2)
    await sandbox.heal()
    for _ in range(2):
        await later(app, minutes=6)
    contact = (await sandbox.http.get("/_sandbox/chatwoot/contacts/55")).json()["payload"]
    assert contact["custom_attributes"]["balcao_notas"] == "uso Linux"
    assert len(await sandbox.requests("PUT", "/contacts/55")) == 2


@pytest.mark.parametrize(("token", "statuses"), [("", []), ("demo-bot-token", [401])])
async def test_without_a_users_token_chatwoot_is_left_alone(app, sandbox, on_chatwoot, monkeypatch, token, statuses):
    monkeypatch.setenv("CHATWOOT_USER_TOKEN", token)
    for _ in range(2):
        await later(app, hours=2)
    assert [call["status"] for call in await sandbox.requests("PUT", "/contacts/")] == statuses
