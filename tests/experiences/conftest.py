"""iFriend's stand-in on its own, with its world open to the tests."""

from datetime import date

import pytest
from aiohttp import web

from balcao.clock import FixedClock
from balcao.sandbox import ifriend
from balcao.sandbox.faults import Faults
from balcao.sandbox.traffic import Traffic
from balcao.services.ifriend import IFriendSettings
from balcao.services.transport import connect
from balcao.settings import Settings
from balcao.skills.experiences.draft import Draft, Traveller
from balcao.skills.experiences.pricing import order_of
from balcao.skills.experiences.skill import Experiences
from balcao.wiring import App
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import Sandbox, serving

LIA = Traveller(name="Lia Prado", document="94580730224", birthday=date(1990, 4, 2), gender="f")
TEO = Traveller(name="Téo Prado", document="03642621252", birthday=date(2019, 8, 20), gender="m")


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture
def world():
    return ifriend.World()


@pytest.fixture
async def sandbox(world):
    faults = Faults(["ifriend"])
    traffic = Traffic(faults)
    server = web.Application(middlewares=[traffic.middleware])
    server.add_routes(web.route(each.method, f"/ifriend{each.path}", each.handler) for each in ifriend.stand_in(world))
    server.router.add_get("/_sandbox/requests", traffic.list_requests)
    server.router.add_post("/_sandbox/faults", faults.add)
    server.on_shutdown.append(faults.on_shutdown)
    async with serving(server) as url, connect(url, 10) as http:
        yield Sandbox(url, http)


@pytest.fixture
def settings(sandbox):
    return IFriendSettings(base_url=f"{sandbox.url}/ifriend", token=ifriend.TOKEN, booking_timeout_seconds=1)


@pytest.fixture
async def app(data, clock, settings):
    app = App(Settings(data=data), clock, settings)
    yield app
    await app.skill(Experiences).client().aclose()


@pytest.fixture
def skill(app):
    return app.skill(Experiences)


@pytest.fixture
def order(app):
    async def make(experience=900, guide=25, variation=13, child=None, day=date(2027, 3, 20), alone=False, **values):
        travellers = [LIA] if alone else [LIA, TEO.copy(update={"birthday": child or TEO.birthday})]
        contact = {"email": "lia.prado@caixademo.com.br", "phone": "+5541988881001", **values}
        draft = Draft(
            experience=experience,
            guide=guide,
            variation=variation,
            day=day,
            time="08:00",
            travellers=travellers,
            **contact,
        )
        return order_of(draft, await app.skill(Experiences).tour(experience), app.business())

    return make
