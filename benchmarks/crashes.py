"""Bookings through both connectors while the bot is killed: `uv run python -m benchmarks.crashes`.

Webhooks come twice and out of order, and are sent again until they get a 200, as a provider would.
"""

from __future__ import annotations

import argparse
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

import httpx
from sqlalchemy import select

from balcao.cli.processes import is_listening
from balcao.cli.training import current_model
from balcao.clock import SystemClock
from balcao.sandbox.app import environment
from balcao.storage.database import Database
from balcao.storage.messaging import InboxMessage
from balcao.storage.tables import Handoff, OutboxMessage, Reservation
from benchmarks.phones import Bubble, ChatwootPhone, Json, Phone, Servers, WhatsAppPhone

BALCAO = (sys.executable, "-m", "balcao.cli")
_SECONDS_OF_PATIENCE = 900


@dataclass
class Customer:
    phone: Phone
    dice: random.Random
    sent: list[Json] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)

    def book_and_pay(self) -> None:
        now = self.phone.servers.clock.now()
        texts = ("oi", "quero a stilo", f"daqui a {2 + self.phone.serial % 300} dias às 21h")
        burst = [self.phone.message(text, now + timedelta(seconds=n - 2)) for n, text in enumerate(texts)]
        for webhook in self.dice.sample(burst, len(burst)):
            self._post(webhook)
        self._post(self.phone.tap(self._sees(lambda bubble: "pernoite" in bubble.buttons), "pernoite"))
        answered: set[str] = set()
        while "Confirmar" in (bubble := self._sees(lambda each: _is_a_step(each) and each.id not in answered)).buttons:
            answered.add(bubble.id)
            self._post(self.phone.message("sim"))
        self._pay(bubble.text)
        self._sees(lambda bubble: "reserva confirmada" in bubble.text)

    def _pay(self, code: str) -> None:
        servers = self.phone.servers
        txid = next(txid for txid, its_code in charges(servers).items() if its_code == code)
        servers.http.post(f"{servers.sandbox}/_sandbox/pix/{txid}/pay", json={}).raise_for_status()

    def _post(self, webhook: Json) -> None:
        self.sent.append(webhook)
        for each in (webhook, *self.dice.choices(self.sent, k=self.dice.randrange(3))):
            while not self._is_acknowledged(each):
                time.sleep(self.dice.uniform(1, 3))

    def _is_acknowledged(self, webhook: Json) -> bool:
        with suppress(httpx.TransportError):
            self.milliseconds.append(self.phone.post(webhook).raise_for_status().elapsed.total_seconds() * 1000)
            return True
        return False

    def _sees(self, is_awaited: Callable[[Bubble], bool]) -> Bubble:
        deadline = time.monotonic() + _SECONDS_OF_PATIENCE
        while not (found := list(filter(is_awaited, bubbles := self.phone.bubbles()))):
            if time.monotonic() > deadline:
                raise TimeoutError(f"left waiting after {bubbles}")
            time.sleep(self.dice.uniform(0.5, 1.5))
        return found[-1]


def _is_a_step(bubble: Bubble) -> bool:
    return "Confirmar" in bubble.buttons or bubble.text.startswith("000201")


def charges(servers: Servers) -> dict[str, str]:
    """The code of each charge that the bank created."""
    log = servers.http.get(f"{servers.sandbox}/_sandbox/requests", params={"service": "inter"}).json()
    created = (call["response"] for call in log if call["method"] == "PUT" and call["status"] == 201)
    return {charge["txid"]: charge["pixCopiaECola"] for charge in created}


def play(
    conversations: int, at_once: int, most_kills: int, port: int, data: Path, seed: int = 0, longest_life: float = 20
) -> dict[str, float]:
    """`conversations` go through each connector."""
    dice, kills = random.Random(seed), 0
    urls = f"http://127.0.0.1:{port}", f"http://127.0.0.1:{port + 1}"
    servers = Servers(*urls, SystemClock(), httpx.Client(timeout=30, trust_env=False))
    variables = os.environ | environment(servers.sandbox) | {"BALCAO_ENV_FILE": ""}

    def start(command: str, on: int, *flags: str) -> subprocess.Popen[bytes]:
        arguments = [*BALCAO, command, "--port", str(on), *flags]
        process = subprocess.Popen(arguments, env=variables, start_new_session=True, stderr=subprocess.DEVNULL)
        while not is_listening("127.0.0.1", on):
            if process.poll() is not None:
                raise SystemExit(f"balcao {command} did not start")
            time.sleep(0.1)
        return process

    phones = [kind(servers) for _ in range(conversations) for kind in (WhatsAppPhone, ChatwootPhone)]
    customers = [Customer(phone, random.Random(dice.random())) for phone in phones]
    running = [start("sandbox", port + 1, "--callback", f"{servers.bot}/webhooks/inter/webhook")]
    try:
        running.append(start("run", port, "--data", str(data)))
        with ThreadPoolExecutor(at_once) as pool:
            bookings = [pool.submit(customer.book_and_pay) for customer in customers]
            while kills < most_kills and wait(bookings, timeout=dice.uniform(3, longest_life)).not_done:
                _kill(running.pop())
                kills += 1
                running.append(start("run", port, "--data", str(data)))
        for booking in bookings:
            booking.result()
        return {"kills": kills, **_tally(customers, Database(data / "balcao.db"))}
    finally:
        for process in running:
            _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _tally(customers: list[Customer], database: Database) -> dict[str, float]:
    def rows(table: type) -> list[Json]:
        with database.reading() as session:
            return [vars(row) for row in session.scalars(select(table)).unique()]

    deadline = time.monotonic() + 60
    while time.monotonic() < deadline and not (
        all(row["done_at"] for row in rows(InboxMessage)) and all(row["delivered_at"] for row in rows(OutboxMessage))
    ):
        time.sleep(0.5)
    replied = {row["key"].partition("/")[0] for row in rows(OutboxMessage) if row["outcome"] == "sent"}
    confirmed = Counter(row["conversation"] for row in rows(Reservation) if row["status"] == "confirmed")
    percentiles = statistics.quantiles((each for customer in customers for each in customer.milliseconds), n=100)
    return {
        "messages sent": sum(len(customer.sent) for customer in customers),
        "messages answered": sum(row["turn"] in replied for row in rows(InboxMessage)),
        "customers with one confirmed booking": list(confirmed.values()).count(1),
        "charges at the bank": len(charges(customers[0].phone.servers)),
        "handoffs": len(rows(Handoff)),
        "replies": len(rows(OutboxMessage)),
        "replies repeated": sum(len(each.phone.bubbles()) for each in customers) - len(rows(OutboxMessage)),
        "webhook ms, median": round(percentiles[49]),
        "webhook ms, p99": round(percentiles[98]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=200, help="through each connector")
    parser.add_argument("--at-once", type=int, default=80)
    parser.add_argument("--kills", type=int, default=12, help="at most")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    current_model()
    with tempfile.TemporaryDirectory() as data:
        figures = play(options.conversations, options.at_once, options.kills, 5115, Path(data), options.seed)
    print(*(f"{name}: {figure}" for name, figure in figures.items()), sep="\n")


if __name__ == "__main__":
    main()
