"""What the bank remembers, kept in a JSON file when there is a data directory."""

from __future__ import annotations

import json
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from balcao.clock import Clock

CLIENT_ID = "demo-client"
CLIENT_SECRET = "demo-inter-secret"
PIX_KEY = "pix@balcao.example"
CNPJ = "00000000000000"

Json = dict[str, Any]


class Bank:
    def __init__(self, clock: Clock, data: Path | None) -> None:
        self.clock = clock
        self._file = data / "sandbox-inter.json" if data else None
        saved = json.loads(self._file.read_bytes()) if self._file and self._file.exists() else {}
        self.charges: dict[str, Json] = saved.get("charges", {})
        self.tokens: dict[str, Json] = saved.get("tokens", {})
        self.webhook: Json | None = saved.get("webhook")

    def save(self) -> None:
        if self._file is None:
            return
        self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
        draft = self._file.with_suffix(".new")
        draft.write_text(json.dumps({"charges": self.charges, "tokens": self.tokens, "webhook": self.webhook}))
        draft.replace(self._file)

    def timestamp(self) -> str:
        now = self.clock.now().astimezone(timezone.utc)
        return now.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def has_passed(self, start: str, seconds: int) -> bool:
        started = datetime.fromisoformat(start.replace("Z", "+00:00"))
        return self.clock.now() >= started + timedelta(seconds=seconds)
