"""Two switchboards on one PostgreSQL, with a scripted dialogue in Rasa's place."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import select

from balcao.clock import SystemClock
from balcao.messaging import switchboard
from balcao.messaging.switchboard import Switchboard
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.messaging.whatsapp.sending import WhatsAppProvider
from balcao.sandbox.app import environment
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from balcao.storage.messaging import OutboxMessage
from balcao.wiring import App
from benchmarks.phones import Servers, WhatsAppPhone
from tests.support.channels import QUICK
from tests.support.demo import Demo
from tests.support.sandbox import running_sandbox


class Worker:
    def __init__(self, settings, heard, may_answer):
        self.app, self.heard, self.may_answer = App(settings), heard, may_answer
        provider = WhatsAppProvider(self.app, WhatsAppClient(WhatsAppSettings.load()))
        self.switchboard = Switchboard(self.app, provider, self.play)
        self.task = asyncio.create_task(self.switchboard.run_forever())

    async def play(self, conversation, said):
        self.heard.append((self, said))
        if said.text == "veneno":
            raise ValueError
        await self.may_answer.wait()
        return [{"text": f"re: {said.text}"}]

    def receive(self, webhook):
        for conversation in WhatsAppReceiver(self.app, "2002").receive(webhook):
            self.switchboard.wake(conversation)

    def sent(self):
        with self.app.database.reading() as session:
            return session.scalars(
                select(OutboxMessage.text).filter_by(outcome="sent").order_by(OutboxMessage.id)
            ).all()


async def until(look):
    async def looking():
        while not look():  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    await asyncio.wait_for(looking(), 30)


@pytest.fixture
async def workers(tmp_path, postgres, monkeypatch):
    business = Demo(tmp_path, 0)
    business.configure(channels=QUICK)
    settings = Settings(data=tmp_path, business=business.business_file, database_url=postgres.new_database())
    async with running_sandbox(SystemClock()) as sandbox:
        for name, value in environment(sandbox.url).items():
            monkeypatch.setenv(name, value)
        heard, may_answer = [], asyncio.Event()
        workers = [Worker(settings, heard, may_answer) for _ in range(2)]
        yield workers
        for worker in workers:
            worker.task.cancel()
        await asyncio.gather(*(worker.task for worker in workers), return_exceptions=True)


@pytest.fixture
def phone():
    return WhatsAppPhone(Servers("", "", SystemClock(), None))


async def test_a_conversation_has_one_turn_at_a_time_whichever_worker_is_called(workers, phone):
    first, second = workers
    hello = phone.message("oi")
    for worker in workers:
        worker.receive(hello)
    await until(lambda: first.heard)
    second.receive(phone.message("tem vaga?"))
    await asyncio.sleep(1)
    assert len(first.heard) == 1
    first.may_answer.set()
    await until(lambda: len(first.sent()) == 2)
    assert first.sent() == ["re: oi", "re: tem vaga?"]
    assert [said.is_replay for _, said in first.heard] == [False, False]


async def test_a_worker_that_stops_ends_its_turn_and_leaves_the_next_to_the_other(workers, phone):
    workers[0].receive(phone.message("oi"))
    await until(lambda: workers[0].heard)
    ((stopping, _),) = heard = workers[0].heard
    finishing = asyncio.create_task(stopping.switchboard.finish())
    stopping.receive(phone.message("tem vaga?"))
    stopping.may_answer.set()
    await finishing
    assert stopping.sent()[:1] == ["re: oi"]
    await until(lambda: len(stopping.sent()) == 2)
    assert [worker is stopping for worker, _ in heard] == [True, False]


async def test_a_turn_that_is_cut_short_is_played_again_by_the_other_worker(workers, phone):
    workers[0].receive(phone.message("oi"))
    await until(lambda: workers[0].heard)
    ((dying, said),) = heard = workers[0].heard
    dying.task.cancel()
    await until(lambda: len(heard) == 2)
    dying.may_answer.set()
    await until(dying.sent)
    survivor, again = heard[1]
    assert (survivor is dying, again.turn, again.is_replay, dying.sent()) == (False, said.turn, True, ["re: oi"])


async def test_a_turn_that_always_fails_goes_to_a_person(workers, phone, monkeypatch):
    monkeypatch.setattr(switchboard, "_SECONDS_AFTER_A_FAILURE", 0)
    workers[0].receive(phone.message("veneno"))
    await until(workers[0].sent)
    ((handoff, _),) = workers[0].app.handoffs.waiting()
    assert (handoff.reason, "veneno" in handoff.summary) == ("api_failure", True)
    assert ["problema técnico" in text for text in workers[0].sent()] == [True]


async def test_only_a_rest_marker_that_no_request_can_still_be_behind_is_forgotten(workers):
    threads, now = workers[0].app.threads, SystemClock().now()
    threads.join_queue("rest", "ana", now)
    threads.join_queue("rest", "rui", now - timedelta(minutes=2))
    threads.forget_queue("rest", now - timedelta(minutes=1))
    assert [threads.has_a_message_waiting(name) for name in ("ana", "rui")] == [True, False]
