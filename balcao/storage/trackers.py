"""The SQLite file in which Rasa keeps conversations, read and erased without Rasa."""

from __future__ import annotations

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

Event = dict[str, Any]


@dataclass(frozen=True)
class Trackers:
    data: Path

    @property
    def file(self) -> Path:
        return self.data / "trackers.db"

    @property
    def are_elsewhere(self) -> bool:
        """Whether the bot was last started with a tracker store of the owner's own."""
        endpoints = self.data / "endpoints.yml"
        store = yaml.safe_load(endpoints.read_bytes()).get("tracker_store") if endpoints.is_file() else None
        return store is not None and Path(str(store.get("db"))).name != self.file.name

    def events(self, conversation: str, kinds: tuple[str, ...], after: int = 0) -> list[Event]:
        """Oldest first, each with its `id`."""
        query = "SELECT id, data FROM events WHERE sender_id = ? AND id > ?"
        of_these_kinds = "type_name IN (SELECT value FROM json_each(?))"
        rows = self._run(f"{query} AND {of_these_kinds} ORDER BY id", conversation, after, json.dumps(kinds))
        return [{**json.loads(data), "id": number} for number, data in rows]

    def last_event(self, conversation: str) -> int:
        """0 if there is none."""
        rows = self._run("SELECT id FROM events WHERE sender_id = ? ORDER BY id DESC LIMIT 1", conversation)
        return int(rows[0][0]) if rows else 0

    def last_timestamp(self, conversation: str) -> float | None:
        """By the system's clock, which is the one that Rasa uses."""
        rows = self._run("SELECT timestamp FROM events WHERE sender_id = ? ORDER BY id DESC LIMIT 1", conversation)
        return float(rows[0][0]) if rows else None

    def conversations(self) -> set[str]:
        return {name for (name,) in self._run("SELECT DISTINCT sender_id FROM events")}

    def messages_with(self, lower_case: str) -> list[tuple[str, str]]:
        """The conversation and the text of each customer's message that has this in it."""
        query = "SELECT sender_id, json_extract(data, '$.text') AS text FROM events WHERE type_name = 'user'"
        return self._run(f"{query} AND instr(lower(text), ?)", lower_case)

    def erase(self, conversation: str) -> None:
        self._run("DELETE FROM events WHERE sender_id = ?", conversation)

    def _run(self, statement: str, *values: object) -> list[Any]:
        if not self.file.is_file():
            return []
        with closing(sqlite3.connect(self.file, timeout=5, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = ON")
            has_started = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'events'").fetchall()
            return connection.execute(statement, values).fetchall() if has_started else []
