"""A handoff that nobody touches. The clock starts on a Wednesday at 15:00, and the staff work from 07:00 to 23:00."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from balcao.business.handoff import HandoffSettings
from balcao.desk.staff import Staff
from balcao.skills.handoff.replies import yes_in
from balcao.skills.handoff.summary import Case
from balcao.storage.messaging import OutboxMessage, StaffNotice
from balcao.try_outs import DRY_RUN
from balcao.wiring import App


def hand_off(app, conversation="ana", reason="requested"):
    with app.database.writing() as session:
        app.handoffs.open(session, conversation, Case(reason))


async def a_person_writes(line):
    if line.provider.name == "chatwoot":
        await line.agent_writes()
    else:
        Staff(line.app, line.conversation).answer("Oi", "nonce")
        await line.hears()


async def offered(line):
    await line.say("!requested")
    (offer,) = await line.wait(minutes=15)
    assert "quer continuar comigo?" in offer


async def test_the_staff_are_reminded_and_the_customer_is_told_once(line):
    await line.say("!requested")
    assert (await line.wait(minutes=14), line.notices("reminder")) == ([], [])
    assert len(await line.wait(minutes=1)) == 1
    assert await line.wait(hours=3) == []
    (reminder,) = line.notices("reminder")
    assert ("pediu uma pessoa" in reminder["summary"], reminder["priority"]) == (True, "high")


@pytest.mark.parametrize("yes", ["Continuar", "sim", "ok"])
async def test_a_yes_gives_the_bot_and_the_card_stays(line, yes):
    await offered(line)
    assert ["Como posso ajudar" in text for text in await line.say(yes)] == [True]
    assert await line.say("tem vaga") == ["re: tem vaga"]
    assert (line.card.resumed_at is not None, len(line.notices("resumed"))) == (True, 1)


async def test_anything_else_keeps_waiting_and_the_offer_stands(line):
    await offered(line)
    for text in ("Esperar a equipe", "não", "ok", "vou continuar esperando", "quero a suíte"):
        assert await line.say(text) == []
    assert len(line.app.handoffs.waiting()[0][1]) == 5
    assert len(await line.say("continuar")) == 1


async def test_a_yes_from_before_the_offer_takes_nothing(line):
    await line.say("!requested")
    assert await line.say("sim") == []
    late = line.phone.message("sim", at=line.app.clock.now() + timedelta(minutes=10))
    await line.wait(minutes=15)
    assert await line.say(late) == []


async def test_what_follows_the_yes_in_a_burst_is_answered(line):
    await offered(line)
    line.receive(line.phone.message("sim"))
    assert (await line.say("tem vaga"))[1:] == ["re: tem vaga"]


async def test_after_a_day_a_message_gets_the_bot(line):
    await offered(line)
    await line.wait(hours=23)
    assert await line.say("oi") == []
    await line.wait(hours=1)
    assert (await line.say("oi"), line.card is not None) == (["re: oi"], True)


async def test_a_touched_handoff_never_gets_the_bot(line):
    await line.say("!requested")
    await a_person_writes(line)
    assert (await line.wait(hours=1), await line.wait(days=10), await line.say("continuar")) == ([], [], [])
    assert line.notices("reminder") == []


async def test_a_person_silences_the_bot_again(line):
    await offered(line)
    await line.say("sim")
    await a_person_writes(line)
    assert (await line.say("oi"), await line.wait(days=2), await line.say("sim")) == ([], [], [])


async def test_a_new_handoff_silences_it_again_and_waits_anew(line):
    await offered(line)
    await line.say("sim")
    assert await line.say("!requested") == ["re: !requested"]
    assert (await line.say("sim"), len(line.notices("handoff"))) == ([], 2)
    assert len(await line.wait(minutes=15)) == 1


async def test_an_offer_that_has_not_left_gives_way_to_a_person(line):
    await line.say("!requested")
    line.app.clock.advance(timedelta(minutes=15))
    line.app.waiting_handoffs.remind()
    await a_person_writes(line)
    assert [each.went_out for each in line.app.database.find(OutboxMessage, kind="waiting")] == [False]


async def test_only_the_staffs_hours_count(line):
    await line.wait(hours=7, minutes=50)
    await line.say("!requested")
    assert (await line.wait(hours=8, minutes=13), line.notices("reminder")) == ([], [])
    assert len(await line.wait(minutes=3)) == 1


async def test_an_emergency_is_brought_up_soon_at_any_hour_and_is_not_offered_the_bot(line):
    await line.wait(hours=10)
    await line.say("!urgent")
    (told,) = await line.wait(minutes=5)
    assert ("193" in told, "continuar" in told, len(line.notices("reminder"))) == (True, False, 1)
    assert await line.say("sim") == []


async def test_after_a_registration_nobody_waits_until_they_ask_something(line):
    await line.say("!registered")
    await line.say("muito obrigada!")
    assert (await line.wait(hours=1), len(line.notices("reminder"))) == ([], 1)
    await line.say("e quando vocês me ligam")
    assert ["continuar comigo" in text for text in await line.wait(minutes=15)] == [True]


async def test_outside_the_window_only_the_staff_hear_of_it(line):
    business = line.app.settings.business
    business.write_text(business.read_text().replace("\nchannels:\n", "\nchannels:\n  template: {name: aviso}\n"))
    await line.say("oi")
    await line.wait(hours=24)
    hand_off(line.app, line.conversation)
    assert await line.wait(minutes=15) == []
    assert [len(line.notices(kind)) for kind in ("handoff", "reminder", "undelivered")] == [1, 1, 0]


async def test_in_chatwoot_the_reminder_is_a_note_and_the_conversation_stays_open(chatwoot):
    await chatwoot.say("!requested")
    await chatwoot.event("conversation_opened")
    await chatwoot.wait(minutes=15)
    await chatwoot.say("Continuar")
    state, notes = await chatwoot.state(), await chatwoot.notes()
    assert (state["status"], state["priority"]) == ("open", "high")
    assert ("Lembrete" in notes[1], "aceitou seguir" in notes[2]) == (True, True)
    await chatwoot.event(status="pending")
    assert chatwoot.card is None


async def test_in_chatwoot_an_assignment_is_a_touch(chatwoot):
    await chatwoot.say("!requested")
    await chatwoot.event(assignee_id=9)
    assert (await chatwoot.wait(minutes=20), await chatwoot.wait(days=1), await chatwoot.say("oi")) == ([], [], [])


def test_workers_that_race_remind_once(database_url, app):
    hand_off(app)
    app.clock.advance(timedelta(minutes=15))
    workers = [App(app.settings, app.clock) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda worker: worker.waiting_handoffs.remind(), workers))
    assert (len(app.database.find(StaffNotice, kind="reminder")), len(app.outbox.take("ana"))) == (1, 1)


def test_on_rest_an_offer_counts_once_collected_and_not_after_a_hand_back(app):
    for name in ("ana", "rui", f"{DRY_RUN}1"):
        hand_off(app, name)
    app.clock.advance(timedelta(minutes=15))
    app.waiting_handoffs.remind()
    app.handoffs.hand_back("rui")
    app.waiting_handoffs.holds("ana", "sim")
    assert app.waiting_handoffs.holds("ana", "oi")
    assert [len(app.outbox.take(name)) for name in ("ana", "rui", f"{DRY_RUN}1")] == [1, 0, 0]
    app.waiting_handoffs.holds("ana", "sim")
    assert not app.waiting_handoffs.holds("ana", "oi")


@pytest.mark.parametrize(
    ("hours", "since", "due"),
    [
        ({}, "12T23:50", "13T00:20"),
        ({"seg-sex": "09:00-18:00"}, "12T17:50", "15T09:20"),
        ({"seg-sex": "09:00-12:00, 13:00-18:00"}, "10T11:45", "10T13:15"),
        ({"seg-sex": "09:00-12:00", "qua": "11:00-12:10"}, "10T11:50", "11T09:10"),
        ({"ter": "22:00-02:00"}, "10T01:00", "10T01:30"),
        ({"qua": "09:00-09:20"}, "10T09:15", "24T09:05"),
    ],
)
def test_half_an_hour_of_the_staffs_time(hours, since, due):
    since, due = (datetime.fromisoformat(f"2027-03-{each}-03:00") for each in (since, due))
    assert HandoffSettings(hours=hours).after_working(since, timedelta(minutes=30)) == due


def test_what_counts_as_a_yes():
    assert {yes_in(text) for text in ("Sim!", "pode ser", "quero continuar", "continuar com você")} == {"firm"}
    assert {yes_in(text) for text in ("não", "sim?", "não quero continuar", "Esperar a equipe", "")} == {None}
