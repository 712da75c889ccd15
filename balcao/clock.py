"""The one clock. Nothing else asks the operating system what time it is."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """The present moment, zone-aware."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(timezone.utc)


@dataclass
class FixedClock:
    """Stands still until it is moved."""

    moment: datetime

    def now(self) -> datetime:
        return self.moment

    def advance(self, by: timedelta) -> None:
        self.moment += by


@dataclass(frozen=True)
class SharedClock:
    """Runs at an offset kept in a file, so that all the processes of a demo agree on the time."""

    file: Path

    def now(self) -> datetime:
        with self.file.open("rb", buffering=0) as offset:
            return SystemClock().now() + timedelta(seconds=float(offset.read()))

    def set(self, moment: datetime) -> None:
        draft = self.file.with_suffix(".new")
        draft.write_text(str((moment - SystemClock().now()).total_seconds()))
        draft.replace(self.file)

    def advance(self, by: timedelta) -> None:
        self.set(self.now() + by)


def age_of(stated: datetime, clock: Clock) -> timedelta:
    """How old a time that another server stated is. It keeps real time even when a demo's clock is moved."""
    return min(clock.now() - stated, SystemClock().now() - stated, key=abs)
