import shutil
from datetime import date

import pytest
import yaml

from balcao.clock import FixedClock
from balcao.settings import Settings
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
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
async def app(tmp_path, data, clock, sandbox):
    business = shutil.copy(ROOT / "business.yml", tmp_path)
    app = App(Settings(data=data, business=business), clock, sandbox.inter_settings())
    yield app
    await app.skill(Suites).bank().aclose()


@pytest.fixture
def stay(app):
    def make(suite="Presidencial", time="20:00", period="4 horas", day=date(2027, 3, 12), **values):
        return stay_of(Draft(suite=suite, day=day, time=time, period=period, **values), app.business())

    return make


@pytest.fixture
def hold(app):
    def take(stay, customer="ana"):
        quote = app.skill(Suites).reservations.quote(customer, stay)
        return app.skill(Suites).reservations.hold(customer, quote.id, stay, quote.amount_due)

    return take


@pytest.fixture
def configure(app):
    def set_booking(**keys):
        content = yaml.load(app.settings.business.read_bytes(), yaml.BaseLoader)
        app.settings.business.write_text(yaml.safe_dump(content | {"booking": content["booking"] | keys}))

    return set_booking


@pytest.fixture
def buy(app, sandbox, hold):
    async def make(stay, **payment):
        held = await app.skill(Suites).payments.open(hold(stay), is_retry=False)
        await sandbox.pay(held.charge.txid, **payment)
        return await app.skill(Suites).payments.check(held)

    return make
