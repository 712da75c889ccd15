"""`--now`: start the clock of this process and its children at a given moment."""

from __future__ import annotations

import os
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from balcao.clock import SharedClock, SystemClock

_QUICK_RESTART = timedelta(minutes=30)


def start_clock(folder: Path, now: datetime | None, zone: ZoneInfo) -> None:
    """A quick restart with the same `--now` does not set the clock back, which would leave messages in the future."""
    moment = now or SystemClock().now()
    moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    clock = SharedClock(folder.resolve() / "clock")
    if not (now and clock.file.exists() and moment < clock.now() < moment + _QUICK_RESTART):
        clock.set(moment)
    os.environ["BALCAO_CLOCK_FILE"] = str(clock.file)
