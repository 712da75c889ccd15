"""Privacy put together: what the chat, the desk and the command line call, and the worker that finishes it."""

from __future__ import annotations

import asyncio
import json
import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.exc import DBAPIError

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.language.personal import Identity
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.privacy import finding, rows
from balcao.skills.privacy.erasing import Eraser
from balcao.skills.privacy.identity import identity_of
from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.privacy.retention import Retention
from balcao.skills.privacy.telling import Teller
from balcao.storage.backup.archive import as_text
from balcao.storage.database import Database
from balcao.storage.privacy import NOBODY, Erasure
from balcao.storage.threads import Threads
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

_TICK_SECONDS = 1.0
_DUE = select(Erasure.conversation).where(Erasure.check_at <= bindparam("now"))
_BETWEEN_STOCKTAKES = timedelta(days=1)
_BETWEEN_REBUILDS = timedelta(minutes=5)  # or asking for erasure again and again would hold everyone up


class Privacy:
    def __init__(
        self,
        database: Database,
        trackers: Trackers,
        business: Callable[[], Business],
        clock: Clock,
        say: Wording,
        handoffs: HandoffQueue,
        skills: Sequence[PersonalData],
    ) -> None:
        self._database, self._trackers, self._skills = database, trackers, skills
        self._business, self._clock, self._say = business, clock, say
        self.tell = Teller(business, say, trackers, skills)
        self.eraser = Eraser(database, trackers, handoffs, self.tell, clock, say, skills)
        self._retention = Retention(self.eraser)
        self._stock_at: datetime | None = None
        self._rebuild_at: datetime | None = None
        self._wants_a_rebuild = False

    def find(self, query: str) -> list[finding.Match]:
        """The conversations for a phone, an e-mail or a conversation's name."""
        with self._database.reading() as session:
            return finding.find(session, self._trackers, self._skills, query)

    def identity(self, conversation: str) -> Identity:
        with self._database.reading() as session:
            return identity_of(session, self._trackers, self._skills, conversation)

    def export_records(self, conversation: str, query: str) -> dict[str, Any]:
        """Of what may be someone else's conversation, only the records that have this phone or e-mail."""
        with self._database.reading() as session:
            found = [
                given for where, given in finding.records_with(session, self._skills, query) if where == conversation
            ]
        return {"conversation": conversation, "matched_by": "record", "matching_records": found}

    def export(self, conversation: str) -> dict[str, Any]:
        """Everything that is kept, unmasked and ready for JSON."""
        with self._database.reading() as session:
            records = rows.rows_of(session, conversation)
        events = self._trackers.events(conversation, ("user", "bot", "slot"))
        if conversation == NOBODY or not (records or events):
            raise BalcaoError(self._say("privacy_unknown"))
        kept = {
            "conversation": conversation,
            "phone": Threads(self._database).phone_of(conversation),
            "exported_at": self._clock.now(),
            "messages": [_message(event) for event in events if event.get("text")],
            "values": {each["name"]: each["value"] for each in events if each["event"] == "slot" and each["value"]},
            "records": records,
        }
        ready: dict[str, Any] = json.loads(json.dumps(kept, default=_written))
        return ready

    def erase(self, conversation: str) -> list[str]:
        """For the owner. Gives what had to be kept, and why."""
        try:
            with self._database.reading() as session:
                is_known = rows.rows_of(session, conversation) or self._trackers.last_event(conversation)
            if conversation == NOBODY or not is_known:
                raise BalcaoError(self._say("privacy_unknown"))
            kept, _ = self.eraser.ask(conversation, turn=None)
            self.eraser.wipe(conversation)
            self.eraser.finish(conversation)
            self.eraser.scrub(rebuilding=True)
        except (DBAPIError, sqlite3.Error):
            raise BalcaoError(self._say("privacy_failed")) from None
        return kept

    def under_way(self, conversation: str) -> Erasure | None:
        return self._database.first(Erasure, conversation=conversation)

    async def run_forever(self) -> None:
        await repeat("privacy", lambda: asyncio.to_thread(self.run_once), _TICK_SECONDS)

    def finish_erasures(self) -> None:
        now = self._clock.now()
        for conversation in (row["conversation"] for row in self._database.rows(_DUE, now=now)):
            self.eraser.wipe(conversation)
            self._wants_a_rebuild |= self.eraser.finish(conversation)
        if self._wants_a_rebuild and (self._rebuild_at is None or now >= self._rebuild_at):
            self._wants_a_rebuild, self._rebuild_at = False, now + _BETWEEN_REBUILDS
            self.eraser.scrub(rebuilding=True)

    def run_once(self) -> None:
        self.finish_erasures()
        now = self._clock.now()
        if self._stock_at is None or now >= self._stock_at:
            self._retention.take_stock()
            self._stock_at = now + _BETWEEN_STOCKTAKES
        if days := self._business().privacy.retention_days:
            self._retention.purge(days)


def _message(event: dict[str, Any]) -> dict[str, Any]:
    at = datetime.fromtimestamp(event["timestamp"], timezone.utc)
    return {"from": "customer" if event["event"] == "user" else "assistant", "text": event["text"], "at": at}


def _written(value: object) -> str:
    return as_text(value) if isinstance(value, datetime | bytes) else str(value)
