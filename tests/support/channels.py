"""Customers who reach a running demo through Chatwoot or WhatsApp."""

import time

from sqlalchemy import select

from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread
from benchmarks.phones import ChatwootPhone, Servers, WhatsAppPhone
from tests.support.demo import Reply, eventually

QUICK = {"quiet_seconds": 0.15, "pacing": False, "chatwoot_teams": {"recepção": 1, "Gerencia": 2}}


class Heard(Reply):
    def __init__(self, bubbles):
        super().__init__([{"text": bubble.text} for bubble in bubbles])
        self.bubbles = bubbles

    @property
    def last(self):
        return self.bubbles[-1]

    @property
    def code(self):
        return next((text for text in self.texts if text.startswith("000201")), None)


class Chatting:
    def __init__(self, demo, app):
        super().__init__(Servers(demo.bot, demo.sandbox, demo.clock, demo.http))
        self.demo, self.app, self._read = demo, app, 0

    def send(self, *webhooks):
        for webhook in webhooks:
            self.post(self.message(webhook) if isinstance(webhook, str) else webhook).raise_for_status()
        return self

    def say(self, *webhooks):
        """Each is answered before the next is sent. Gives what the last one brought."""
        for webhook in webhooks:
            heard = self.send(webhook).settled()
            assert heard.bubbles, f"silence after {webhook!r}"
        return heard

    def is_ignored(self, *webhooks):
        assert self.send(*webhooks).settled().bubbles == []

    def settled(self):
        """What is new once the bot has nothing more to do."""
        eventually(lambda: not self._has_work())
        return self.news()

    def hears(self, count=1):
        eventually(lambda: len(self.bubbles()) >= self._read + count)
        return self.news()

    def news(self):
        bubbles = self.bubbles()
        new, self._read = bubbles[self._read :], len(bubbles)
        return Heard(new)

    def has_a_reply_waiting(self):
        return self._rows(OutboxMessage, delivered_at=None)

    def skip(self, seconds):
        """Move the clock, and nudge the bot so that it need not finish its sleep."""
        self.demo.wait(seconds=seconds)
        self.send(self.nothing())
        time.sleep(0.1)

    def book(self):
        """Gives the Pix's bubbles."""
        self.say("alexa sexta 20h30, 4 horas").is_summary()
        return self.say("sim")

    def pay(self):
        self.demo.pay(self.demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1])

    def plan(self, **state):
        self.demo.http.put(self.control, json=state).raise_for_status()

    def _has_work(self):
        with self.app.database.reading() as session:
            waiting = [(InboxMessage, InboxMessage.done_at), (OutboxMessage, OutboxMessage.delivered_at)]
            queries = [self._mine(table).where(column.is_(None)) for table, column in waiting]
            queries.append(self._mine(StaffNotice).where(StaffNotice.due_at.is_not(None)))
            return any(session.scalar(query) for query in queries)

    def _rows(self, table, **where):
        with self.app.database.reading() as session:
            return session.scalars(self._mine(table).filter_by(**where).order_by("id")).all()

    def _mine(self, table):
        threads = select(Thread.conversation).filter_by(channel=self.channel, address=self.address)
        return select(table).where(table.conversation.in_(threads))


class OnWhatsApp(Chatting, WhatsAppPhone):
    @property
    def address(self):
        return self.number or self.user_id

    def nothing(self):
        return self.of_type("reaction", {"message_id": "wamid.X", "emoji": "👍"})

    def file(self, kind, content=b"", missing=0, caption=""):
        media = f"{self.serial}{time.monotonic_ns()}"
        url = f"{self.demo.sandbox}/_sandbox/whatsapp/media/{media}?missing={missing}"
        self.demo.http.put(url, content=content, headers={"Content-Type": "audio/ogg"}).raise_for_status()
        return self.of_type(kind, {"id": media, "caption": caption})

    def status(self, message_id, status, code=None, **more):
        errors = {"errors": [{"code": code, "title": "..."}]} if code else {}
        return self.holding(statuses=[{"id": message_id, "status": status, **errors, **more}])

    def was_shown_typing(self):
        ids = {message.provider_id for message in self._rows(InboxMessage)}
        bodies = (call["body"] for call in self.demo.calls("POST", "/2002/messages"))
        return any("typing_indicator" in body and body["message_id"] in ids for body in bodies)

    def sends(self):
        calls = self.demo.calls("POST", "/messages")
        return [call for call in calls if call["body"].get("to") == f"+{self.number}"]

    def staff_were_told(self):
        notices = (call["body"] for call in self.demo.calls("POST", "/webhook") if call["status"] == 200)
        return [notice for notice in notices if notice["phone"] == self.number]


class OnChatwoot(Chatting, ChatwootPhone):
    @property
    def address(self):
        return str(self.conversation["id"])

    def nothing(self):
        return {"event": "conversation_updated", **self.conversation, "changed_attributes": None}

    def file(self, kind, content=b"", missing=0, caption="", **more):
        url = f"{self.demo.sandbox}/_sandbox/chatwoot/files/{time.monotonic_ns()}?missing={missing}"
        stored = self.demo.http.put(url, content=content, headers={"Content-Type": "audio/ogg"}).json()
        attachment = {"file_type": {"document": "file"}.get(kind, kind), "transcribed_text": "", **stored, **more}
        return self.message(caption) | {"attachments": [attachment]}

    def outgoing(self, text, sender="user", **more):
        return self.message(text) | {"message_type": "outgoing", "sender": {"id": 9, "type": sender}, **more}

    def moved_to(self, status, event="conversation_status_changed"):
        change = {"status": {"previous_value": self.conversation["status"], "current_value": status}}
        self.conversation["status"] = status
        self.plan(status=status)
        return {"event": event, **self.conversation, "changed_attributes": [change]}

    def was_shown_typing(self):
        return "toggle_typing_status" in self.calls()

    def notes(self):
        return [message["shown"] for message in self.in_chatwoot()["messages"] if message["private"]]

    def calls(self):
        calls = self.demo.calls("POST", f"/conversations/{self.address}/")
        return [call["path"].rsplit("/", 1)[1] for call in calls]
