"""From an acceptance to the deal, with faults, repeats and crashes."""

import asyncio
import logging

import pytest

from balcao.errors import BalcaoError

pytestmark = pytest.mark.usefixtures("database_url")
SYNCED = {"hubspot": "synced", "egestor": "synced", "deal": "synced"}


def reason(registration):
    return registration.outcome["note"]["handoff"]["reason"]


async def test_contact_then_customer_then_a_linked_deal_in_the_background(office):
    sent = await office.register()
    assert [call["service"] for call in await office.writes()] == ["hubspot", "egestor"]
    assert (reason(sent), office.statuses(sent)["deal"]) == ("registered", "waiting")
    await office.work()
    [contact], [deal] = await office.made("/contacts"), await office.made("/deals")
    assert deal["body"]["associations"][0]["to"] == {"id": contact["response"]["id"]}
    assert deal["body"]["properties"]["dealstage"] == "7001001"
    assert office.statuses(sent) == SYNCED
    assert office.told() == []


async def test_the_guard_comes_after_the_reads_and_leaves_no_trace(office):
    prepared = office.prepare()
    assert await office.skill.send(prepared, lambda: True) is None
    assert await office.sandbox.requests("GET", "/contatos")
    await office.work(3600)
    assert await office.writes() == []
    assert office.skill.records.get(prepared.id) is None


async def test_a_replay_reports_the_stored_outcome_whatever_the_guard_says(office):
    prepared = office.prepare()
    first = await office.skill.send(prepared, lambda: False)
    assert (await office.skill.send(prepared, lambda: True)).outcome == first.outcome
    assert len(await office.writes()) == 2


async def test_a_crash_between_the_writes_is_finished_and_told_by_the_worker(office):
    prepared = office.prepare()
    await office.sandbox.fault("hang", "egestor", method="POST", path="/contatos")
    turn = asyncio.create_task(office.skill.send(prepared, lambda: False))
    while not await office.sandbox.requests("POST", "/contatos"):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    turn.cancel()
    await asyncio.gather(turn, return_exceptions=True)
    await office.sandbox.heal()
    await office.work(seconds=15)
    assert office.statuses(prepared) == SYNCED
    assert len(await office.made("/contacts")) == len(await office.made("/contatos")) == 1
    [message] = office.app.outbox.take(prepared.conversation)
    assert "concluído" in message.text
    assert message.custom["handoff"]["reason"] == "registered"


async def test_a_dead_holders_lease_runs_out(office):
    prepared = office.prepare()
    office.skill.records.begin(prepared)
    async with office.skill.records.lease(prepared.document):
        await office.work(5)
        assert await office.writes() == []
        await office.work(40)
        assert office.statuses(prepared) == SYNCED


async def test_two_acceptances_of_one_document_at_once_make_one_of_each(office):
    await asyncio.gather(office.register(), office.register())
    await asyncio.gather(office.work(), office.work())
    assert [len(await office.made(path)) for path in ("/contacts", "/contatos", "/deals")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("service", "path"), [("hubspot", "/contacts"), ("egestor", "/contatos"), ("hubspot", "/deals")]
)
async def test_a_lost_reply_makes_no_duplicate(office, service, path):
    await office.work()
    await office.sandbox.fault("lost_reply", service, method="POST", path=path)
    sent = await office.register()
    await office.work()
    await office.work(60)
    assert (reason(sent), office.statuses(sent)) == ("registered", SYNCED)
    assert len(await office.writes(path)) == 1


@pytest.mark.parametrize("mode", ["down", "throttle"])
@pytest.mark.parametrize(("service", "other"), [("hubspot", "egestor"), ("egestor", "hubspot")])
async def test_each_system_has_its_own_status_and_is_retried(office, mode, service, other, caplog):
    caplog.set_level(logging.INFO, "balcao")
    await office.sandbox.fault(mode, service)
    sent = await office.register()
    assert (reason(sent), office.statuses(sent)[service], office.statuses(sent)[other]) == (
        "api_failure",
        "retrying",
        "synced",
    )
    assert "Não consegui" in sent.outcome["text"]
    await office.sandbox.heal()
    await office.work(61)
    assert office.statuses(sent) == SYNCED
    assert ["concluído" in text for text in office.told()] == [True]
    assert "irene" not in caplog.text.lower()


@pytest.mark.patient
@pytest.mark.parametrize(
    ("mode", "service", "where"),
    [
        ("down", "hubspot", {}),
        ("down", "egestor", {}),
        ("down", "hubspot", {"method": "POST", "path": "/contacts"}),
        ("down", "egestor", {"method": "POST", "path": "/contatos"}),
    ],
)
async def test_a_short_outage_is_ridden_out_in_the_turn(office, mode, service, where):
    await office.work()
    sent = await office.sandbox.heals_during(office.register(), mode, service, **where)
    assert reason(sent) == "registered"
    assert len(await office.made("/contacts")) == len(await office.made("/contatos")) == 1


async def test_a_customer_that_egestor_may_still_be_creating_is_not_sent_again(office, monkeypatch):
    monkeypatch.setenv("EGESTOR_TIMEOUT_SECONDS", "1")
    await office.sandbox.fault("hang", "egestor", method="POST", path="/contatos")
    assert reason(await office.register()) == "api_failure"
    assert len(await office.writes("/contatos")) == 1


async def test_the_worker_makes_one_try_at_a_time(office):
    await office.work()
    await office.sandbox.fault("down", "hubspot")
    await office.register()
    before = len(await office.sandbox.requests(path="/objects"))
    await office.work(5)
    assert len(await office.sandbox.requests(path="/objects")) == before + 1


async def test_a_registration_that_was_erased_meanwhile_is_not_sent(office):
    prepared = office.prepare()
    with pytest.raises(BalcaoError, match="apagado"):
        await office.skill.syncer.write(prepared, await office.skill.syncer.look(prepared))
    assert await office.writes() == []


async def test_a_429_from_egestor_is_left_alone_for_a_minute(office):
    await office.sandbox.fault("throttle", "egestor")
    sent = await office.register()
    await office.sandbox.heal()
    await office.work(59)
    assert office.statuses(sent)["egestor"] == "retrying"


async def test_late_good_news_does_not_silence_a_conversation_that_was_handed_back(office):
    await office.sandbox.fault("down", "egestor")
    sent = await office.register()
    office.app.handoffs.hand_back(sent.conversation)
    await office.sandbox.heal()
    await office.work(60)
    assert (office.statuses(sent), office.app.handoffs.waiting()) == (SYNCED, [])


async def test_a_retry_never_writes_old_data_over_newer(office):
    await office.sandbox.fault("down", "egestor")
    old = await office.register()
    await office.sandbox.heal()
    await office.register(name="Irene Paz Lins")
    await office.work(3600)
    assert [call["body"]["nome"] for call in await office.writes("/contatos")] == ["Irene Paz Lins"]
    assert office.statuses(old)["egestor"] == "superseded"
    assert len(await office.made("/deals")) == 1


async def test_a_deal_that_is_given_up_on_goes_back_to_the_staff(office, monkeypatch):
    monkeypatch.setattr("balcao.skills.registration.syncing.MOST_ATTEMPTS", 2)
    sent = await office.register()
    office.app.handoffs.hand_back(sent.conversation)
    await office.sandbox.fault("down", "hubspot", method="POST", path="objects/2026-09/deals")
    await office.work()
    await office.work(60)
    [(handoff, _)] = office.app.handoffs.waiting()
    assert (handoff.reason, office.statuses(sent)["deal"]) == ("api_failure", "failed")
    assert "negócio no HubSpot: não gravado" in handoff.summary


async def test_missing_keys_are_a_failure_that_names_the_variable(office, monkeypatch):
    with monkeypatch.context() as without:
        without.delenv("HUBSPOT_TOKEN")
        without.delenv("EGESTOR_PERSONAL_TOKEN")
        sent = await office.register()
    assert "HUBSPOT_TOKEN" in sent.outcome["note"]["handoff"]["summary"]
    await office.work(60)
    assert office.statuses(sent) == SYNCED


async def test_the_worker_is_idle_while_the_skill_is_off(office, monkeypatch):
    business = office.app.business()
    off = business.copy(update={"skills": business.skills.copy(update={"registration": False})})
    monkeypatch.setattr(office.skill, "_business", lambda: off)
    await office.work()
    assert await office.sandbox.requests() == []
