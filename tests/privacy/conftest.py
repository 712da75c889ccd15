"""An App over the sandbox, with conversations in its trackers and a business.yml that a test can change."""

import time
from datetime import date

import pytest
import yaml

from balcao.clock import FixedClock
from balcao.settings import Settings
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
from balcao.storage.trackers import Window
from balcao.wiring import App
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.sandbox import running_sandbox


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture
async def sandbox(clock):
    async with running_sandbox(clock) as running:
        yield running


@pytest.fixture
def configure(tmp_path):
    def write(**changes):
        business = yaml.load((ROOT / "business.yml").read_bytes(), yaml.BaseLoader) | changes
        (tmp_path / "business.new").write_text(yaml.safe_dump(business))
        (tmp_path / "business.new").replace(tmp_path / "business.yml")

    write()
    return write


@pytest.fixture
async def app(tmp_path, data, clock, sandbox, configure):
    app = App(Settings(data=data, business=tmp_path / "business.yml"), clock, sandbox.inter_settings())
    yield app
    await app.skill(Suites).bank().aclose()


@pytest.fixture
def writes(app):
    def write(conversation, *texts, is_noted=True):
        if is_noted:
            app.memory.visits.note(conversation, app.memory.visits.get(conversation))
        events = [{"event": "user", "text": text} if text != "/restart" else {"event": "restart"} for text in texts]
        events = [event | {"timestamp": time.time()} for event in events]
        app.trackers.append(conversation, events, Window(events, app.trackers.window(conversation).version))

    return write


@pytest.fixture
def books(app, sandbox):
    async def book(conversation, suite="Alexa", pays=True, day=date(2027, 3, 12)):
        stay = stay_of(Draft(suite=suite, day=day, time="20:00", period="4 horas"), app.business())
        quote = app.skill(Suites).reservations.quote(conversation, stay)
        held = app.skill(Suites).reservations.hold(conversation, quote.id, stay, quote.amount_due)
        held = await app.skill(Suites).payments.open(held, is_retry=False)
        if pays:
            await sandbox.pay(held.charge.txid)
        return await app.skill(Suites).payments.check(held)

    return book
