import uuid
from datetime import timedelta

import pytest

from balcao.clock import FixedClock
from balcao.sandbox.app import environment
from balcao.settings import Settings
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.skill import Registrations
from balcao.wiring import App
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import running_sandbox

PHONE = "5541977770001"
IRENE = Customer(
    name="Irene Paz Moura",
    email="irene+a/b@caixademo.com.br",
    document="01234567890",
    phone=PHONE,
    address={"street": "Praça da Sé", "number": "7", "complement": "ap 2", "district": "Sé"},
    city="São Paulo",
    state="SP",
    cep="01001000",
    ibge="3550308",
    description="Cadastro de cliente.",
)


class Office:
    """The skill against the sandbox, and a look at what each system holds."""

    def __init__(self, app, sandbox):
        self.app, self.sandbox, self.skill, self.irene = app, sandbox, app.skill(Registrations), IRENE

    def prepare(self, sender=PHONE, **changes):
        customer = IRENE.copy(update={"phone": sender, **changes})
        return self.skill.records.prepare(uuid.uuid4().hex, sender, customer, sender, Case("registered"))

    async def register(self, sender=PHONE, **changes):
        return await self.skill.send(self.prepare(sender, **changes), lambda: False)

    async def work(self, seconds=0):
        self.app.clock.advance(timedelta(seconds=seconds))
        for _ in range(3):
            await self.skill.run_once()

    def statuses(self, registration):
        return {system: sync.status for system, sync in self.skill.records.get(registration.id).syncs.items()}

    async def writes(self, path=""):
        calls = await self.sandbox.requests(path=path)
        return [
            call for call in calls if call["method"] != "GET" and ("/objects" in call["path"] or "/v1" in call["path"])
        ]

    async def made(self, path):
        return [call for call in await self.writes(path) if call["method"] == "POST" and call["status"] < 300]

    def told(self, sender=PHONE):
        return [message.text for message in self.app.outbox.take(sender)]


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture
async def sandbox(clock, monkeypatch):
    async with running_sandbox(clock) as running:
        for name, value in environment(running.url).items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
async def office(data, clock, sandbox):
    office = Office(App(Settings(data=data), clock), sandbox)
    yield office
    for client in (office.skill.hubspot, office.skill.egestor, office.skill.cep):
        await client().aclose()
