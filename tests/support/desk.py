"""A desk on a thread of its own, with no bot behind it, and the customers that WhatsApp would bring to it."""

import asyncio
import itertools
import threading
from contextlib import AsyncExitStack
from datetime import timedelta

from pydantic import SecretStr

from balcao.desk.server import application
from balcao.desk.visit import Desk
from balcao.messaging.attachments import Fetcher
from balcao.messaging.intake import Intake
from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.services.downloads import File
from balcao.skills.handoff.summary import Case
from balcao.storage.desk import LoggedTurn
from balcao.storage.messaging import InboxMessage
from tests.support.sandbox import serving

_SERIALS = itertools.count()


class RunningDesk:
    def __init__(self, app, password, compiled_templates=None):
        self.app, self._password, self._compiled, self._port = app, password, compiled_templates, 0
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def start(self):
        """Anew each time, on the same port."""
        self.desk, self._stack = Desk(self.app, SecretStr(self._password), "http://127.0.0.1:1"), AsyncExitStack()
        self.desk.templates.bytecode_cache = self._compiled
        self.url = self.run(self._stack.enter_async_context(serving(application(self.desk), port=self._port)))
        self._port = int(self.url.rpartition(":")[2])

    def stop(self):
        self.run(self._stack.aclose())

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)


class Writer:
    """A customer on WhatsApp, and the provider that holds their files."""

    name = "whatsapp"

    def __init__(self, app, profile="Ana Prado", phone="5541988881001"):
        self.app, self.profile, self.phone, self.conversation, self.files = app, profile, phone, f"whatsapp/{phone}", {}

    def sends(self, kind, content):
        self.app.clock.advance(timedelta(seconds=1))
        value = {
            "metadata": {"phone_number_id": "1"},
            "contacts": [{"wa_id": self.phone, "profile": {"name": self.profile}}],
            "messages": [{"id": f"wamid.{next(_SERIALS)}", "from": self.phone, "type": kind, kind: content}],
        }
        WhatsAppReceiver(self.app, "1").receive({"entry": [{"changes": [{"value": value}]}]})
        self._read()
        return value["messages"][0]["id"]

    def writes(self, text):
        return self.sends("text", {"body": text})

    def attaches(self, kind, content, **more):
        self.files[media := str(next(_SERIALS))] = content
        return self.sends(kind, {"id": media, **more})

    def asks_for_a_person(self, text="quero um atendente", reason="requested"):
        """As the bot would."""
        self.writes(text)
        with self.app.database.writing() as session:
            self.app.handoffs.open(session, self.conversation, Case(reason, said=[text]))
        return self

    def _read(self):
        """As the switchboard would: what waits is held for the staff, or else gets a reply of the bot's."""
        app, now = self.app, self.app.clock.now()
        for waiting in app.database.find(InboxMessage, conversation=self.conversation, done_at=None):
            with app.database.writing() as session:
                message = session.get(InboxMessage, waiting.id)
                message.done_at, shown = now, Intake(app).shown(message)
                if not app.handoffs.hold_in(session, self.conversation, shown):
                    message.turn = f"turn{next(_SERIALS)}"
                    turn = {"turn": message.turn, "text": shown, "replies": [{"text": "Certo, um momento!"}]}
                    session.add(LoggedTurn(conversation=self.conversation, heard_at=now, answered_at=now, **turn))

    def gets(self):
        """What the provider would deliver."""
        with self.app.database.writing() as session:
            messages = self.app.outbox.take_in(session, self.conversation)
            for message in messages:
                message.outcome = "delivered"
        return [message.text for message in messages]

    async def download(self, media):
        if isinstance(self.files[media], Exception):
            raise self.files[media]
        return File(self.files[media], "text/html")

    def fetching(self):
        return Fetcher(self.app.database, self.app.clock, self).run_once()
