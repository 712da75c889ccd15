"""`--now`: start the clock of this process and its children at a given moment."""

from __future__ import annotations

import os
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from balcao.clock import SharedClock, SystemClock


def start_clock(folder: Path, now: datetime | None, zone: ZoneInfo) -> None:
    moment = now or SystemClock().now()
    clock = SharedClock(folder.resolve() / "clock")
    clock.set(moment if moment.tzinfo else moment.replace(tzinfo=zone))
    os.environ["BALCAO_CLOCK_FILE"] = str(clock.file)
