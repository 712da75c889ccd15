"""What a stand-in keeps: its records, which outlive a restart, and its count of recent calls."""

from __future__ import annotations

import json
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from balcao.clock import Clock


class Kept:
    def __init__(self, data: Path | None, service: str, initial: dict[str, Any]) -> None:
        self._file = data / f"sandbox-{service}.json" if data else None
        is_saved = self._file is not None and self._file.exists()
        self.state: dict[str, Any] = json.loads(
            self._file.read_bytes() if self._file and is_saved else json.dumps(initial)
        )

    def save(self) -> None:
        if self._file:
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps(self.state))
            draft.replace(self._file)


class Quota:
    def __init__(self, calls: int, window: timedelta, clock: Clock) -> None:
        self.calls, self._window, self._clock = calls, window, clock
        self._recent: list[datetime] = []

    def spend(self) -> int | None:
        """The calls that are left after this one, or None if this one is over the limit."""
        now = self._clock.now()
        self._recent = [moment for moment in self._recent if abs(now - moment) < self._window]
        if len(self._recent) >= self.calls:
            return None
        self._recent.append(now)
        return self.calls - len(self._recent)
