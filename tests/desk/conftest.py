"""The desk over HTTP, with its own files and no Rasa."""

import html
import re
import shutil
import uuid
from contextlib import AsyncExitStack
from datetime import date, timedelta

import httpx
import pytest
from jinja2 import FileSystemBytecodeCache
from pydantic import SecretStr

from balcao.clock import FixedClock
from balcao.desk.server import application
from balcao.desk.visit import Desk
from balcao.sandbox.app import environment
from balcao.services.transport import public_tls
from balcao.settings import Settings
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.skill import Registrations
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
from balcao.storage.desk import LoggedTurn, Step
from balcao.wiring import App
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.sandbox import running_sandbox, serving

PASSWORD = "uma senha comprida"


def hidden_in(form):
    fields = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', form)
    return {html.unescape(name): html.unescape(value) for name, value in fields}


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


class Person:
    """Someone at the desk, who posts what its forms would."""

    password = PASSWORD

    def __init__(self, http):
        self.http = http

    async def open(self, path, **query):
        return await self._seen(self.http.get(path, params=query or None))

    async def post(self, path, files=None, **fields):
        """With the hidden fields of the last page's first form that posts there."""
        form = re.search(rf'action="{path}".*?</form>', self.response.text, re.DOTALL)
        data = {"csrf": self.csrf, **hidden_in(form[0] if form else ""), **fields}
        return await self._seen(self.http.post(path, data=data, files=files))

    async def agree(self, **fields):
        """To the question that the last page asks, if it does."""
        if form := re.search(r'action="([^"]+)" class="buttons agreeing".*?</form>', self.response.text, re.DOTALL):
            return await self._seen(self.http.post(form[1], data=hidden_in(form[0]) | fields))
        return text_of(self.response)

    async def sign_in(self, password=PASSWORD, login=""):
        await self.open("/entrar")
        return await self.post("/entrar", login=login, password=password)

    async def _seen(self, request):
        self.response = await request
        if token := re.search(r'name="csrf" value="(\w+)"', self.response.text):
            self.csrf = token[1]
        return text_of(self.response)


class World:
    """What customers did."""

    def __init__(self, app, sandbox):
        self.app, self.sandbox = app, sandbox

    def turn(self, conversation, text, reply="Certo.", **step):
        app, turn = self.app, uuid.uuid4().hex
        app.clock.advance(timedelta(seconds=1))
        now, about = app.clock.now(), {"turn": turn, "conversation": conversation}
        intent = {"intent": step.pop("intent", "inform"), "confidence": 0.93}
        replies = [{"text": reply}]
        app.journal.write(LoggedTurn, **about, **intent, text=text, replies=replies, heard_at=now, answered_at=now)
        usual = {"action": "action_greet", "changes": {}, "amounts": [], "calls": []}
        app.journal.write(Step, **about, **intent, **usual | step, position=0, ran_at=now)

    def hand_off(self, conversation, reason="requested"):
        self.turn(conversation, "quero um atendente")
        with self.app.database.writing() as session:
            self.app.handoffs.open(session, conversation, Case(reason, said=["quero um atendente"]))
        self.app.clock.advance(timedelta(seconds=1))

    def quote(self, customer, suite="Presidencial", time="20:00"):
        stay = stay_of(Draft(suite=suite, day=date(2027, 3, 12), time=time, period="4 horas"), self.app.business())
        return stay, self.app.skill(Suites).reservations.quote(customer, stay)

    async def book(self, customer, suite="Presidencial", pays=True, **payment):
        self.turn(customer, "quero reservar", form="suite_form", asked="summary")
        suites, (stay, quote) = self.app.skill(Suites), self.quote(customer, suite)
        held = suites.reservations.hold(customer, quote.id, stay, quote.amount_due)
        held = await suites.payments.open(held, is_retry=False)
        if pays:
            await self.sandbox.pay(held.charge.txid, **payment)
        return await suites.payments.check(held)

    def told(self, conversation):
        return [message.text for message in self.app.outbox.take(conversation)]


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture
def app(tmp_path, data, clock):
    business = shutil.copy(ROOT / "business.yml", tmp_path)
    knowledge = shutil.copytree(ROOT / "knowledge", tmp_path / "knowledge")
    return App(Settings(data=data, business=business, knowledge=knowledge), clock)


@pytest.fixture
async def world(app, monkeypatch):
    async with running_sandbox(app.clock) as sandbox:
        for name, value in environment(sandbox.url).items():
            monkeypatch.setenv(name, value)
        yield World(app, sandbox)
        for client in (app.skill(Suites).bank, app.skill(Registrations).hubspot, app.skill(Registrations).egestor):
            await client().aclose()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def desk(app, unused_tcp_port, compiled_templates, monkeypatch):
    monkeypatch.setattr("balcao.desk.accounts._SCRYPT", {"n": 16, "r": 1, "p": 1})
    desk = Desk(app, SecretStr(PASSWORD), f"http://127.0.0.1:{unused_tcp_port}")
    desk.templates.bytecode_cache = compiled_templates
    return desk


@pytest.fixture
async def stranger(desk):
    options = {"follow_redirects": True, "trust_env": False, "verify": public_tls()}
    async with serving(application(desk)) as url, httpx.AsyncClient(base_url=url, **options) as http:
        yield Person(http)


@pytest.fixture
async def owner(stranger):
    await stranger.sign_in()
    return stranger


@pytest.fixture
async def browser(stranger):
    """Gives another browser at the same desk."""
    async with AsyncExitStack() as stack:

        async def another(**headers):
            options = {"follow_redirects": True, "trust_env": False, "verify": public_tls(), "headers": headers}
            return Person(
                await stack.enter_async_context(httpx.AsyncClient(base_url=stranger.http.base_url, **options))
            )

        yield another


@pytest.fixture
async def attendant(desk, browser):
    desk.accounts.add("bia", "Bia Lima", "attendant", "a senha da Bia")
    await (person := await browser()).sign_in("a senha da Bia", "bia")
    return person
