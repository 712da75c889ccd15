"""An App over the sandbox, with a trackers file in Rasa's layout and a business.yml that a test can change."""

import json
import sqlite3
import time
from contextlib import closing
from datetime import date

import pytest
import yaml

from balcao.clock import FixedClock
from balcao.settings import Settings
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.stay import stay_of
from balcao.wiring import App
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.sandbox import running_sandbox

EVENTS = "CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY, sender_id, type_name, timestamp, data)"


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
async def app(tmp_path, clock, sandbox, configure):
    app = App(Settings(data=tmp_path, business=tmp_path / "business.yml"), clock, sandbox.inter_settings())
    yield app
    await app.suites.bank().aclose()


@pytest.fixture
def writes(app):
    def write(conversation, *texts, is_noted=True):
        if is_noted:
            app.memory.visits.note(conversation, app.memory.visits.get(conversation))
        with closing(sqlite3.connect(app.settings.data / "trackers.db", isolation_level=None)) as trackers:
            trackers.execute("PRAGMA journal_mode = WAL")
            trackers.execute(EVENTS)
            for text in texts:
                event = {"event": "user", "text": text} if text != "/restart" else {"event": "restart"}
                row = (conversation, event["event"], time.time(), json.dumps(event | {"timestamp": time.time()}))
                trackers.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", row)

    return write


@pytest.fixture
def books(app, sandbox):
    async def book(conversation, suite="Alexa", pays=True, day=date(2027, 3, 12)):
        stay = stay_of(Draft(suite=suite, day=day, time="20:00", period="4 horas"), app.business())
        quote = app.suites.reservations.quote(conversation, stay)
        held = app.suites.reservations.hold(conversation, quote.id, stay, quote.amount_due)
        held = await app.suites.payments.open(held, is_retry=False)
        if pays:
            await sandbox.pay(held.charge.txid)
        return await app.suites.payments.check(held)

    return book
