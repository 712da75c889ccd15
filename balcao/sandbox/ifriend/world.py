"""What the stand-in offers and remembers. Customers and bookings are kept in a file if there is a data directory."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]
_FIRST_LINK_ID = 7000


class World:
    def __init__(self, data: Path | None = None) -> None:
        facts = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CSafeLoader)
        self._file = data / "sandbox-ifriend.json" if data else None
        saved = json.loads(self._file.read_bytes()) if self._file and self._file.exists() else {}
        self.guides: dict[int, Json] = {guide["id"]: guide for guide in facts["guides"]}
        self.experiences: dict[int, Json] = {each["id"]: _on_the_wire(each) for each in facts["experiences"]}
        self.users: list[Json] = saved.get("users", facts["users"])
        self.bookings: list[Json] = saved.get("bookings", [])

    def save(self) -> None:
        if self._file:
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps({"users": self.users, "bookings": self.bookings}))
            draft.replace(self._file)


def _on_the_wire(facts: Json) -> Json:
    links = [{"id": _FIRST_LINK_ID + guide, "ifriend": {"id": guide}} for guide in facts.pop("guides")]
    usual = {"provider": "platform", "currency": "BRL", "times": ["08:00", "10:00", "14:00"], "variations": []}
    return {**usual, **facts, "experienceIfriends": links}
