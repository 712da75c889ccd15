"""What the desk's log costs a turn, and how long its report takes over a busy month.

python -m benchmarks.desk
"""

from __future__ import annotations

import statistics
import tempfile
import time
import uuid
from datetime import timedelta
from pathlib import Path

from balcao.clock import FixedClock, SystemClock
from balcao.desk.period import Period
from balcao.desk.report import Report, attendances
from balcao.settings import Settings
from balcao.storage.desk import LoggedTurn, Step
from balcao.wiring import App

DAYS, TURNS_A_DAY, TURNS_A_CUSTOMER = 30, 1000, 10
_STEP = {"action": "validate_suite_form", "form": "suite_form", "asked": "day", "amounts": [], "calls": []}


def _log_a_turn(app: App, conversation: str) -> float:
    now, about = app.clock.now(), {"turn": uuid.uuid4().hex, "conversation": conversation}
    started = time.perf_counter()
    app.journal.write(Step, **about, **_STEP, position=0, changes={"suite": "Stilo"}, ran_at=now)
    app.journal.write(LoggedTurn, **about, text="stilo", replies=[{"text": "a" * 200}], heard_at=now, answered_at=now)
    return (time.perf_counter() - started) * 1000


def main() -> None:
    clock, milliseconds = FixedClock(SystemClock().now()), []
    with tempfile.TemporaryDirectory() as folder:
        app = App(Settings(data=Path(folder)), clock)
        zone = app.business().zone
        first = clock.now().astimezone(zone).date()
        for number in range(DAYS * TURNS_A_DAY):
            milliseconds.append(_log_a_turn(app, str(number // TURNS_A_CUSTOMER)))
            clock.advance(timedelta(days=1) / TURNS_A_DAY)
        started = time.perf_counter()
        period = Period(first, first + timedelta(days=DAYS), zone)
        app.attendances.catch_up()
        with app.database.reading() as session:
            report = Report.of(session, period, attendances(period, clock.now(), app.business().away, False))
        seconds = time.perf_counter() - started
    slow = statistics.quantiles(milliseconds, n=100)[-1]
    print(f"Logging a turn: median {statistics.median(milliseconds):.2f} ms, 99th percentile {slow:.2f} ms")
    print(f"A report of {report.total} attendances: {seconds:.1f} s")


if __name__ == "__main__":
    main()
