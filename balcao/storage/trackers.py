"""Rasa's conversations, read, written and erased without Rasa.

`events` is the whole history, in the layout of Rasa's own SQL store. `windows` has the little that the next turn needs.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
import yaml

from balcao.errors import BalcaoError
from balcao.storage import prepared
from balcao.storage.columns import Wide
from balcao.storage.database import Database
from balcao.storage.engines import Engines, open_engines

Event = dict[str, Any]
STORE = "balcao.channels.tracker_store.WindowedTrackerStore"
IS_A_WINDOW = "is_a_window"  # in the metadata of an event, if earlier ones were left out
RESETS = ("restart", "session_started")

_METADATA = sa.MetaData()
_EVENTS = sa.Table(
    "events",
    _METADATA,
    sa.Column("id", Wide, primary_key=True),
    sa.Column("sender_id", sa.String, nullable=False),
    sa.Column("type_name", sa.String, nullable=False),
    sa.Column("timestamp", sa.Float),
    sa.Column("intent_name", sa.String),
    sa.Column("action_name", sa.String),
    sa.Column("data", sa.Text),
    sa.Index("ix_events_sender_id", "sender_id", "id"),
)
_WINDOWS = sa.Table(
    "windows",
    _METADATA,
    sa.Column("sender_id", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
)
_APPEND = _EVENTS.insert()
_WINDOW = _WINDOWS.select().filter_by(sender_id=sa.bindparam("sender"))
_HISTORY = sa.select(_EVENTS.c.data).filter_by(sender_id=sa.bindparam("sender")).order_by(_EVENTS.c.id)
_MOVE_WINDOW = sa.text(
    """INSERT INTO windows (sender_id, version, events) VALUES (:sender, :version + 1, :events)
    ON CONFLICT (sender_id) DO UPDATE SET version = excluded.version, events = excluded.events
    WHERE windows.version = :version"""
)


class Overtaken(BalcaoError):
    """Another worker saved a turn of the conversation first."""


class Window(NamedTuple):
    events: list[Event]
    version: int = 0


@dataclass(frozen=True)
class Trackers:
    """They are in `database` if it is shared, and otherwise in a file of their own."""

    data: Path
    database: Database | None = None
    metadata = _METADATA

    @property
    def file(self) -> Path:
        return self.data / "trackers.db"

    @cached_property
    def engines(self) -> Engines:
        engines = self.database.engines if self.database and self.database.is_shared else open_engines(self.file)
        with engines.alone.begin() as connection:
            if connection.dialect.name == "postgresql":  # not the write lock, which the caller may hold
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('trackers'))")
            self.metadata.create_all(connection)
        return engines

    @property
    def are_elsewhere(self) -> bool:
        """Whether the bot was last started with a tracker store of the owner's own."""
        endpoints = self.data / "endpoints.yml"
        store = yaml.safe_load(endpoints.read_bytes()).get("tracker_store") if endpoints.is_file() else None
        return store is not None and store.get("type") != STORE and Path(str(store.get("db"))).name != self.file.name

    def window(self, conversation: str) -> Window:
        """For a conversation that Rasa's own store wrote, it is the whole last session."""
        if rows := prepared.run(self.engines.autocommit, _WINDOW, {"sender": conversation}):
            return Window(json.loads(rows[0]["events"]), rows[0]["version"])
        rows = prepared.run(self.engines.autocommit, _HISTORY, {"sender": conversation})
        events = [json.loads(row["data"]) for row in rows]
        starts = [at for at, event in enumerate(events) if event["event"] == "session_started"]
        return Window(events[max(starts, default=0) :])

    def whole(self, conversation: str) -> Window:
        version = self.window(conversation).version
        return Window(self.events(conversation, ()), version)

    def append(self, conversation: str, events: Sequence[Event], window: Window) -> None:
        """All or nothing. The window's version is that of the one that the turn began from."""
        rows = [_row(conversation, event) for event in events]
        moved = {"sender": conversation, "version": window.version, "events": json.dumps(window.events)}
        with self.engines.alone.begin() as connection:
            if not connection.execute(_MOVE_WINDOW, moved).rowcount:
                raise Overtaken("another worker answered first")
            connection.execute(_APPEND, rows)

    def events(self, conversation: str, kinds: tuple[str, ...], after: int = 0, last: int | None = None) -> list[Event]:
        """Oldest first, each with its `id`. No kinds means all."""
        query = _newest_first(conversation, _EVENTS.c.id, _EVENTS.c.data).where(_EVENTS.c.id > after).limit(last)
        rows = self._read(query.where(_EVENTS.c.type_name.in_(kinds)) if kinds else query)
        return [{**json.loads(data), "id": number} for number, data in reversed(rows)]

    def since_reset(self, conversation: str, kinds: tuple[str, ...], last: int | None = None) -> list[Event]:
        return after_the_last_reset(self.events(conversation, (*kinds, *RESETS), last=last))

    def last_event(self, conversation: str) -> int:
        """0 if there is none."""
        rows = self._read(_newest_first(conversation, _EVENTS.c.id).limit(1))
        return int(rows[0].id) if rows else 0

    def last_timestamp(self, conversation: str) -> float | None:
        """By the system's clock, which is the one that Rasa uses."""
        rows = self._read(_newest_first(conversation, _EVENTS.c.timestamp).limit(1))
        return float(rows[0].timestamp) if rows else None

    def conversations(self) -> set[str]:
        return {name for (name,) in self._read(sa.select(_EVENTS.c.sender_id).distinct())}

    def messages_with(self, lower_case: str) -> list[tuple[str, str]]:
        """The conversation and the text of each customer's message that has this in it."""
        holds_it = sa.func.lower(_EVENTS.c.data).contains(json.dumps(lower_case)[1:-1], autoescape=True)
        rows = self._read(sa.select(_EVENTS.c.sender_id, _EVENTS.c.data).where(_EVENTS.c.type_name == "user", holds_it))
        texts = ((conversation, json.loads(data).get("text") or "") for conversation, data in rows)
        return [(conversation, text) for conversation, text in texts if lower_case in text.lower()]

    def erase(self, conversation: str) -> None:
        with self.engines.alone.begin() as connection:
            for table in (_WINDOWS, _EVENTS):
                connection.execute(table.delete().filter_by(sender_id=conversation))

    def _read(self, query: Any) -> list[Any]:
        with self.engines.autocommit.connect() as connection:
            return list(connection.execute(query))


def after_the_last_reset(events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: event["event"] not in RESETS, reversed(events)))[::-1]


def _newest_first(conversation: str, *columns: Any) -> Any:
    return sa.select(*columns).where(_EVENTS.c.sender_id == conversation).order_by(_EVENTS.c.id.desc())


def _row(conversation: str, event: Event) -> dict[str, Any]:
    return {
        "sender_id": conversation,
        "type_name": event["event"],
        "timestamp": event["timestamp"],
        "intent_name": event.get("parse_data", {}).get("intent", {}).get("name"),
        "action_name": event.get("name"),
        "data": json.dumps(event),
    }
