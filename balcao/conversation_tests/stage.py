"""A running demo, as `balcao test` sees it: the bot's REST channel, the sandbox's controls and the clock."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import httpx

from balcao.clock import SharedClock
from balcao.conversation_tests.script import Fault

Json = dict[str, Any]


class Stage:
    def __init__(self, http: httpx.Client, bot_url: str, sandbox_url: str, data: Path) -> None:
        self.clock = SharedClock(data / "clock")
        self._http, self._bot, self._controls = http, bot_url, f"{sandbox_url}/_sandbox"

    def say(self, sender: str, text: str) -> list[Json]:
        return list(self._call("POST", f"{self._bot}/webhooks/rest/webhook", {"sender": sender, "message": text}))

    def outbox(self, sender: str) -> list[Json]:
        return list(self._call("POST", f"{self._bot}/webhooks/rest/outbox/{sender}", {}))

    def requests(self) -> list[Json]:
        return list(self._call("GET", f"{self._controls}/requests"))

    def break_down(self, fault: Fault) -> None:
        self._call("POST", f"{self._controls}/faults", fault.dict(exclude_none=True))

    def heal(self) -> None:
        self._call("DELETE", f"{self._controls}/faults")

    def pay(self, txid: str) -> bool:
        return self._http.post(f"{self._controls}/pix/{txid}/pay", json={}).is_success

    def _call(self, method: str, url: str, body: Json | None = None) -> Any:
        return self._http.request(method, url, json=body).raise_for_status().json()
