"""What a crash at each point leaves, with a scripted dialogue in Rasa's place."""

import asyncio
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import select

from balcao.clock import FixedClock
from balcao.desk.staff import Staff
from balcao.messaging.courier import Courier
from balcao.messaging.turns import Turns
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.messaging.whatsapp.sending import WhatsAppProvider
from balcao.sandbox.app import environment
from balcao.services.pacing import Bucket
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from balcao.skills.handoff.summary import Case
from balcao.storage.bookings import Charge, Reservation
from balcao.storage.messaging import OutboxMessage
from balcao.wiring import App
from benchmarks.phones import Servers, WhatsAppPhone
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import running_sandbox

pytestmark = pytest.mark.usefixtures("database_url")


class Bot:
    def __init__(self, data, clock):
        self.app, self.heard = App(Settings(data=data), clock), []
        provider = WhatsAppProvider(self.app, WhatsAppClient(WhatsAppSettings.load()))
        self.turns, self.courier = Turns(self.app, provider, self.play, None), Courier(self.app, provider)
        self.receive = WhatsAppReceiver(self.app, "2002").receive
        self.is_playing, self.may_answer = asyncio.Event(), asyncio.Event()

    async def play(self, conversation, said):
        self.heard.append(said)
        self.is_playing.set()
        await self.may_answer.wait()
        return [{"text": "resposta"}]


@pytest.fixture
async def start(tmp_path, monkeypatch):
    clock = FixedClock(WEDNESDAY)
    async with running_sandbox(clock) as sandbox:
        for name, value in environment(sandbox.url).items():
            monkeypatch.setenv(name, value)
        yield lambda: (Bot(tmp_path, clock), WhatsAppPhone(Servers("", "", clock, None)))


def quiet(bot):
    bot.app.clock.advance(timedelta(seconds=10))


async def test_an_interrupted_turn_is_played_again_as_it_was(start):
    first, phone = start()
    webhook = phone.message("sim")
    (conversation,) = first.receive(webhook)
    assert first.app.threads.has_a_message_waiting(conversation)
    quiet(first)
    turn = asyncio.create_task(first.turns.take(conversation))
    await first.is_playing.wait()
    assert not first.app.threads.has_a_message_waiting(conversation)
    turn.cancel()

    second, _ = start()
    assert second.receive(webhook) == set()
    second.receive(phone.message("pera"))
    second.may_answer.set()
    await second.turns.finish_interrupted(conversation)
    assert [(said.text, said.turn, said.is_replay) for said in second.heard] == [("sim", first.heard[0].turn, True)]
    assert second.courier.next(conversation)[0].text == "resposta"
    assert second.app.threads.has_a_message_waiting(conversation)


@pytest.mark.parametrize("has_written", [False, True])
async def test_a_turn_under_way_says_nothing_once_a_person_is_at_the_desk(start, has_written):
    bot, phone = start()
    (conversation,) = bot.receive(phone.message("quero um atendente"))
    quiet(bot)
    turn, staff = asyncio.create_task(bot.turns.take(conversation)), Staff(bot.app, conversation)
    await bot.is_playing.wait()
    if has_written:
        with bot.app.database.writing() as session:
            bot.app.handoffs.open(session, conversation, Case("requested"))
        staff.answer("Oi, é a Bia", "nonce")
    else:
        staff.take_over()
    bot.may_answer.set()
    await turn
    while head := bot.courier.next(conversation):
        await bot.courier.deliver(head[0])
    with bot.app.database.reading() as session:
        outcomes = dict(session.execute(select(OutboxMessage.text, OutboxMessage.outcome)).all())
    assert outcomes == {"resposta": "withheld"} | ({"Oi, é a Bia": "sent"} if has_written else {})


async def test_a_reply_that_waits_for_the_rate_limit_gives_way_to_a_person(start, monkeypatch):
    bot, phone = start()
    (conversation,) = bot.receive(phone.message("oi"))
    quiet(bot)
    bot.may_answer.set()
    await bot.turns.take(conversation)

    async def a_person_comes_meanwhile(_bucket):
        Staff(bot.app, conversation).take_over()

    monkeypatch.setattr(Bucket, "wait_for_turn", a_person_comes_meanwhile)
    await bot.courier.deliver(bot.courier.next(conversation)[0])
    with bot.app.database.reading() as session:
        assert session.execute(select(OutboxMessage.outcome, OutboxMessage.provider_id)).all() == [("withheld", None)]


async def test_a_pix_that_ends_while_it_waits_for_the_rate_limit_is_not_sent(start, monkeypatch):
    bot, phone = start()
    (conversation,) = bot.receive(phone.message("oi"))
    with bot.app.database.writing() as session:
        now, stay = bot.app.clock.now(), {"suite": "Stilo", "suite_id": "stilo", "status": "held"}
        stay |= dict.fromkeys(("total", "amount_due"), Decimal(60))
        stay |= dict.fromkeys(("starts_at", "ends_at", "quoted_at"), now)
        charge = Charge(txid="a" * 32, status="open", expires_at=now + timedelta(minutes=1))
        session.add(Reservation(id="R", conversation=conversation, charge=charge, **stay))
        invitation = {"kind": "reply", "text": "pague", "reservation_id": "R", "created_at": now}
        session.add(OutboxMessage(key="k", conversation=conversation, **invitation))

    async def it_ends_meanwhile(_bucket):
        bot.app.clock.advance(timedelta(minutes=2))

    monkeypatch.setattr(Bucket, "wait_for_turn", it_ends_meanwhile)
    await bot.courier.deliver(bot.courier.next(conversation)[0])
    with bot.app.database.reading() as session:
        assert session.execute(select(OutboxMessage.outcome, OutboxMessage.attempts)).all() == [("replaced", 1)]


async def test_with_no_transcription_a_voice_note_asks_for_text(start):
    bot, phone = start()
    (conversation,) = bot.receive(phone.of_type("audio", {"id": "1"}))
    bot.may_answer.set()
    quiet(bot)
    await bot.turns.take(conversation)
    assert bot.heard[0].metadata["attachments"] == ["audio"]
    assert "por escrito" in bot.courier.next(conversation)[0].text
