"""How long a quote takes against many stored bookings, all of them still to come and of one suite.

python -m benchmarks.quotes
"""

from __future__ import annotations

import random
import statistics
import tempfile
import time
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

from sqlalchemy import insert

from balcao.clock import FixedClock, SystemClock
from balcao.settings import Settings
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import stay_of
from balcao.storage.bookings import Reservation
from balcao.wiring import App

BOOKINGS, QUOTES, DAYS = 50_000, 300, 365
_MOTEL = Path(__file__).parents[1] / "tests/acceptance/motel/business.yml"


def _fill(app: App, chance: random.Random) -> None:
    now = app.clock.now()
    sold = {"status": "confirmed", "suite_id": "luxo", "suite": "Luxo", "quoted_at": now}
    sold |= dict.fromkeys(("total", "amount_due"), Decimal(90))
    starts = (now + timedelta(days=chance.uniform(0, DAYS)) for _ in range(BOOKINGS))
    rows = [
        sold | {"id": str(number), "conversation": str(number), "starts_at": at, "ends_at": at + timedelta(hours=3)}
        for number, at in enumerate(starts)
    ]
    with app.database.writing() as session:
        session.execute(insert(Reservation.__table__), rows)


def _quote(app: App, chance: random.Random) -> float:
    day = app.clock.now().date() + timedelta(days=chance.randrange(1, DAYS))
    draft = Draft(suite="Luxo", day=day, time="22:00", period="pernoite", adults=3, extras=["Decoração romântica"])
    started = time.perf_counter()
    stay = stay_of(draft, app.business())
    assert stay is not None
    assert app.skill(Suites).reservations.quote("customer", stay), "a unit is free"
    return (time.perf_counter() - started) * 1000


def main() -> None:
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        business = Path(folder, "business.yml")
        lines = (line for line in _MOTEL.read_text().splitlines(keepends=True) if "photos:" not in line)
        business.write_text("".join(lines).replace("units: 10", "units: 100"))
        app = App(Settings(data=Path(folder), business=business), FixedClock(SystemClock().now()))
        _fill(app, chance)
        milliseconds = [_quote(app, chance) for _ in range(QUOTES)]
    slow = statistics.quantiles(milliseconds, n=20)[-1]
    print(f"Pricing, checking and storing a quote among {BOOKINGS} bookings:")
    print(f"median {statistics.median(milliseconds):.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
