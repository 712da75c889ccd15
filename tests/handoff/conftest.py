"""Each connector's real way in and out, against the sandbox, with a dialogue that only echoes."""

import shutil
import uuid
from datetime import timedelta

import httpx
import pytest

from balcao.clock import FixedClock
from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.chatwoot.sending import ChatwootProvider
from balcao.messaging.courier import Courier
from balcao.messaging.turns import Turns
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.messaging.whatsapp.sending import WhatsAppProvider
from balcao.sandbox.app import environment
from balcao.services.chatwoot.client import ChatwootClient
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from balcao.skills.handoff.summary import Case
from balcao.storage.messaging import OutboxMessage, StaffNotice
from balcao.wiring import App
from benchmarks.phones import ChatwootPhone, Servers, WhatsAppPhone
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.sandbox import running_sandbox


class Line:
    """A text that starts with "!" is handed off for that reason, and one that ends in "?" is asked of the team."""

    def __init__(self, app, provider, receive, phone, conversation):
        self.app, self.provider, self.receive, self.phone = app, provider, receive, phone
        self.conversation, self._read = conversation, set()
        self.turns, self.courier = Turns(app, provider, self._play, None), Courier(app, provider)

    async def _play(self, conversation, said):
        if said.text.startswith("!"):
            with self.app.database.writing() as session:
                self.app.handoffs.open(session, conversation, Case(said.text[1:], said=[said.text]))
        elif said.text.endswith("?"):
            self.app.team_questions.ask(conversation, [said.text], Case("low_confidence"), said.turn)
        return [{"text": f"re: {said.text}"}]

    async def say(self, text):
        self.receive(self.phone.message(text) if isinstance(text, str) else text)
        return await self.hears()

    async def wait(self, **how_long):
        self.app.clock.advance(timedelta(**how_long))
        self.app.waiting_handoffs.remind()
        return await self.hears()

    async def hears(self):
        """What went out by the time that the bot has nothing left to do."""
        while (wait := await self._step()) is not None:
            self.app.clock.advance(timedelta(seconds=wait))
        self.app.clock.advance(timedelta(seconds=2))
        rows = sorted(self.app.database.find(OutboxMessage, conversation=self.conversation), key=lambda row: row.id)
        new = [row for row in rows if row.went_out and row.id not in self._read]
        self._read |= {row.id for row in new}
        return [row.text for row in new]

    async def _step(self):
        if head := self.courier.next(self.conversation):
            if head[1] <= 0:
                await self.courier.deliver(head[0])
            return max(head[1], 0)
        wait = await self.provider.tell_staff(self.conversation)
        return await self.turns.take(self.conversation) if wait is None else wait

    def notices(self, kind):
        return [each.note for each in self.app.database.find(StaffNotice, conversation=self.conversation, kind=kind)]

    @property
    def card(self):
        return next((card for card, _ in self.app.handoffs.waiting() if card.conversation == self.conversation), None)


class ChatwootLine(Line):
    """Its events name the status that the stand-in has, as Chatwoot's would."""

    async def hears(self):
        heard = await super().hears()
        self.phone.conversation["status"] = (await self.state())["status"]
        return heard

    async def state(self):
        return (await self.phone.servers.http.get(self.phone.control)).json()

    async def notes(self):
        return [message["shown"] for message in (await self.state())["messages"] if message["private"]]

    async def plan(self, **state):
        (await self.phone.servers.http.put(self.phone.control, json=state)).raise_for_status()

    async def event(self, name="conversation_updated", **changes):
        if "status" in changes:
            self.phone.conversation["status"] = changes["status"]
            await self.plan(status=changes["status"])
        changed = [{attribute: {"current_value": value}} for attribute, value in changes.items()]
        self.receive({"event": name, **self.phone.conversation, "changed_attributes": changed}, uuid.uuid4().hex)
        return await self.hears()

    async def agent_writes(self):
        return await self.say(self.phone.message("Oi") | {"message_type": "outgoing", "sender": {"type": "user"}})


@pytest.fixture
def app(tmp_path, data):
    business = shutil.copy(ROOT / "business.yml", tmp_path)
    return App(Settings(data=data, business=business), FixedClock(WEDNESDAY))


@pytest.fixture
async def servers(app, monkeypatch):
    async with running_sandbox(app.clock) as sandbox, httpx.AsyncClient(trust_env=False) as http:
        for name, value in environment(sandbox.url).items():
            monkeypatch.setenv(name, value)
        yield Servers("", sandbox.url, app.clock, http)


@pytest.fixture
def whatsapp(app, servers):
    provider, phone = WhatsAppProvider(app, WhatsAppClient(WhatsAppSettings.load())), WhatsAppPhone(servers)
    return Line(app, provider, WhatsAppReceiver(app, "2002").receive, phone, f"whatsapp/{phone.number}")


@pytest.fixture
def chatwoot(app, servers):
    provider, phone = ChatwootProvider(app, ChatwootClient(ChatwootSettings.load())), ChatwootPhone(servers)
    return ChatwootLine(app, provider, ChatwootReceiver(app, 1).receive, phone, f"chatwoot/1/{phone.serial}")


@pytest.fixture(params=["whatsapp", "chatwoot"])
def line(request, whatsapp, chatwoot):
    return {"whatsapp": whatsapp, "chatwoot": chatwoot}[request.param]
