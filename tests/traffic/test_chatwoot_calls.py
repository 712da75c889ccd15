"""What the bot sends to Chatwoot: formatting, the routing of a handoff, and resolving."""

from dataclasses import replace
from datetime import timedelta

import pytest

from balcao.messaging.chatwoot.resolving import Resolver
from balcao.sandbox.inter.codes import code_for, location_for
from balcao.services.chatwoot.client import ChatwootClient
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.storage.desk import LoggedTurn

CODE = code_for(location_for("b" * 32), "105.00")


@pytest.fixture
def after(app, chatwoot):
    """Gives the conversation's status once so much more time has passed."""

    async def status(**how_long):
        app.clock.advance(timedelta(**how_long))
        await Resolver(app, ChatwootClient(ChatwootSettings.load())).run_once()
        return (await chatwoot.state())["status"]

    return status


async def fault(line, path):
    faults, http = f"{line.phone.servers.sandbox}/_sandbox/faults", line.phone.servers.http
    order = {"service": "chatwoot", "mode": "down", "path": path}
    (await (http.post(faults, json=order) if path else http.delete(faults))).raise_for_status()


@pytest.mark.parametrize("inbox", ["Channel::Whatsapp", "Channel::Api"])
@pytest.mark.parametrize("style", ["block", "plain"])
async def test_the_code_and_the_bold_arrive_as_they_were_written(app, chatwoot, inbox, style):
    async def dialogue(*_):
        return [{"text": "Responda *sim* ou *não*."}, {"text": CODE, "pix": {"code": CODE, "reference": None}}]

    app.settings.business.write_text(
        app.settings.business.read_text().replace("code_style: block", f"code_style: {style}")
    )
    chatwoot.turns, chatwoot.phone.conversation["channel"] = replace(chatwoot.turns, dialogue=dialogue), inbox
    await chatwoot.plan(channel=inbox)
    await chatwoot.say("oi")
    assert [each["shown"] for each in (await chatwoot.state())["messages"]] == ["Responda *sim* ou *não*.", CODE]


@pytest.mark.parametrize("route", ["assignments", "toggle_priority", "labels"])
async def test_a_handoff_is_opened_at_once_and_its_routing_is_insisted_on(chatwoot, route):
    await fault(chatwoot, route)
    chatwoot.receive(chatwoot.phone.message("!anger"))
    for _ in range(12):
        chatwoot.app.clock.advance(timedelta(seconds=await chatwoot._step()))
    assert (await chatwoot.state())["status"] == "open"
    await fault(chatwoot, None)
    await chatwoot.hears()
    state = await chatwoot.state()
    assert (state["team_id"], state["priority"], state["labels"]) == (2, "high", ["balcao", "irritado"])
    assert state["assignee_id"] is not None


async def test_a_silent_conversation_is_resolved_and_carries_over(chatwoot, after):
    await chatwoot.say("oi")
    assert [await after(minutes=55), await after(minutes=10)] == ["pending", "resolved"]
    chatwoot.phone.conversation["id"] += 500_000
    assert await chatwoot.say("voltei") == ["re: voltei"]


async def test_a_goodbye_is_resolved_sooner(app, chatwoot, after):
    await chatwoot.say("tchau")
    turn = {"turn": "1", "conversation": chatwoot.conversation, "text": "tchau", "replies": [], "intent": "goodbye"}
    app.journal.write(LoggedTurn, heard_at=app.clock.now(), answered_at=app.clock.now(), **turn)
    assert [await after(minutes=1), await after(minutes=2)] == ["pending", "resolved"]


async def test_the_event_of_its_own_resolving_silences_no_reply(chatwoot, after):
    await chatwoot.say("oi")
    await after(hours=2)
    chatwoot.receive(chatwoot.phone.message("voltei"))
    await chatwoot.turns.take(chatwoot.conversation)
    chatwoot.app.clock.advance(timedelta(seconds=4))
    await chatwoot.turns.take(chatwoot.conversation)
    assert await chatwoot.event("conversation_resolved", status="resolved") == ["re: voltei"]


async def test_one_that_a_person_has_opened_unannounced_is_left_alone(chatwoot, after):
    await chatwoot.say("oi")
    await chatwoot.plan(status="open")
    assert await after(hours=2) == "open"


async def test_an_owner_can_switch_it_off(app, chatwoot, after):
    app.settings.business.write_text(
        app.settings.business.read_text().replace("\nchannels:\n", "\nchannels:\n  resolve_minutes: 0\n")
    )
    await chatwoot.say("oi")
    assert await after(days=9) == "pending"
