"""How long each page of a very busy desk takes, how large it is, and whether one holds up another.

python -m benchmarks.desk [--data FOLDER]

It fills a database, starts the desk's own process on it, and exits with 1 if a page fails or passes a limit.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

import httpx
import psutil

from balcao.brazil.people import GIVEN_NAMES, SURNAMES
from balcao.brazil.text import fold
from balcao.desk.questions import mark_as_wrong
from balcao.desk.server import ROUTES
from balcao.settings import Settings
from balcao.skills.forms.draft import Answer
from balcao.skills.handoff.summary import Case
from balcao.skills.registration.customer import Customer
from balcao.storage.privacy import BY_THE_STAFF
from balcao.storage.schema import all_tables
from balcao.wiring import App

CONVERSATIONS, OPEN_HANDOFFS, OPEN_QUESTIONS, BOOKINGS = 10_000, 2_000, 500, 1_000
OF_EACH_SKILL = 1_000  # requests, checkout links, unfinished registrations, and bookings made at the desk
TURNS, TURNS_OF_THE_LONGEST, DAYS = 6, 1_000, 30
MOST_MILLISECONDS, MOST_KILOBYTES = 300, 200
_PASSWORD, _TRIES = "only for the benchmark", 7
_LONGEST = "whatsapp/5541980000000"
_MARKED_WRONG = "0-0"
_WITH_A_QUERY = {
    "/": [
        *("", "?q=silva", "?q=80001", "?q=B0000123", "?ver=todas&pagina=300", "?ver=equipe&pagina=60"),
        *(f"?ver={view}" for view in ("esperando", "minhas", "perguntas", "pendencias", "avisos", "todas")),
    ],
    "/conversa": [f"?c={_LONGEST}", f"?c={_LONGEST}&pagina=10"],
    "/perguntas/artigos": [f"?de={_MARKED_WRONG}"],
    "/corrigir": [f"?de={_MARKED_WRONG}"],
    "/reserva": ["?id=B0000123"],
    "/solicitacoes": ["", "?pagina=30"],
    "/artigo": ["?nome=wi-fi.md"],
    "/clientes": ["", "?busca=41980000123"],
    "/clientes/apagar": [f"?c={_LONGEST}"],
}
_NOT_PAGES = ("/foto", "/anexo", ".csv")
_SUBJECTS = ("sauna", "academia", "lavanderia", "berço", "secador", "bicicleta", "cofre", "massagem", "balsa", "táxi")


class Filler:
    """A month of WhatsApp conversations, in the rows that the bot would have left."""

    def __init__(self, app: App) -> None:
        self._app, self._now, self._random = app, app.clock.now(), random.Random(19)
        self._rows: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self._names = sorted(GIVEN_NAMES), sorted(SURNAMES)

    def fill(self) -> None:
        for number in range(CONVERSATIONS):
            self._conversation(number)
        with self._app.database.writing() as session:
            for table in all_tables():
                if rows := self._rows[table.name]:
                    session.execute(table.insert(), rows)
        mark_as_wrong(self._app, _MARKED_WRONG)
        self._app.attendances.catch_up()  # as its job does every minute

    def _conversation(self, number: int) -> None:
        phone, at = str(5541980000000 + number), self._now - timedelta(days=DAYS * self._random.random(), hours=1)
        own = {"conversation": f"whatsapp/{phone}"}
        name = " ".join(map(self._random.choice, self._names)).title()
        self._add("threads", **own, channel="whatsapp", address=phone, phone=phone, heard_at=at)
        self._add("visits", **own, heard_at=at)
        self._add("customer_names", **own, source="profile", name=name, folded=fold(name))
        for left in reversed(range(TURNS if number else TURNS_OF_THE_LONGEST)):
            self._turn(own, f"{number}-{left}", at - timedelta(minutes=left + 1))
        if number < OPEN_HANDOFFS:
            self._handoff(own, number, at)
        elif number < OPEN_HANDOFFS + OPEN_QUESTIONS:
            text = "vocês têm " + " e ".join(self._random.sample(_SUBJECTS, 2)) + "?"
            told = {"summary": Case("low_confidence").asking([text], self._app.say), "team": "recepção"}
            self._add("team_questions", **own, **told, turn=f"{number}-0", text=text, priority="medium", asked_at=at)
        if number % (CONVERSATIONS // BOOKINGS) == 0:
            self._booking(own, number, name, at)
        if number % (CONVERSATIONS // OF_EACH_SKILL) == 1:
            self._of_the_other_skills(own, number, name, at)

    def _turn(self, own: dict[str, str], turn: str, at: datetime) -> None:
        text, reply = "tem suíte com hidro para sexta à noite?", "Temos sim! Para qual horário você gostaria? " * 4
        read = {"intent": "inform", "confidence": 0.9, "turn": turn}
        times = {"sent_at": at, "received_at": at, "done_at": at}
        self._add("inbox", **own, **times, key=f"whatsapp/{turn}", kind="text", text=text, position=0, turn=turn)
        self._add("turn_log", **own, **read, text=text, replies=[{"text": reply}], heard_at=at, answered_at=at)
        step = {"action": "validate_suite_form", "form": "suite_form", "asked": "day", "amounts": [], "calls": []}
        self._add("turn_steps", **own, **read, **step, position=0, changes={"suite": "Stilo"}, ran_at=at)
        self._sent(own, f"{turn}/0", "reply", reply, at, None)

    def _handoff(self, own: dict[str, str], number: int, at: datetime) -> None:
        is_taken, reason = number % 4 == 0, "urgent" if number % 400 == 1 else "requested"
        summary = Case("requested", said=["quero falar com uma pessoa"] * 5).summary(self._app.say)
        card = {"reason": reason, "called_for": reason, "summary": summary, "team": "recepção", "priority": "medium"}
        times = {"opened_at": at, "called_at": at, "alarmed_at": at if reason == "urgent" else None}
        taken = {"attended_at": at if is_taken else None, "attendant": "Proprietário" if is_taken else None}
        self._add("handoffs", **own, **card, **times, **taken, id=number + 1)
        for minutes in (1, 2, 3):
            self._add("held_messages", handoff_id=number + 1, text="alguém aí?", received_at=at + timedelta(0, minutes))
        if is_taken:
            self._sent(own, f"staff/{number}", "staff", "Oi! Já vejo isso.", at + timedelta(minutes=5), "Proprietário")
            act = {"who": "Proprietário", "kind": "refund", "summary": "Aprovou a devolução de R$ 80,00."}
            self._add("desk_acts", **act, done_at=at)

    def _booking(self, own: dict[str, str], number: int, name: str, at: datetime) -> None:
        suite, starts_at = self._random.choice(self._app.business().suites), at + timedelta(days=7)
        code, price = f"B{number // 10:07}", Decimal(160)
        stay = {"suite_id": suite.id, "suite": suite.name, "period": "4 horas", "guest_name": name}
        times = {"starts_at": starts_at, "ends_at": starts_at + timedelta(hours=4), "quoted_at": at, "confirmed_at": at}
        self._add("reservations", **own, **stay, **times, id=code, status="confirmed", total=price, amount_due=price)
        self._add(
            "charges", txid=code, reservation_id=code, status="paid", expires_at=at, amount_paid=price, paid_at=at
        )

    def _of_the_other_skills(self, own: dict[str, str], number: int, name: str, at: datetime) -> None:
        """The links are all today's, as Compras shows one day."""
        code, email = f"{number:08x}", f"cliente{number}@example.com"
        answers = [Answer(key=f"k{n}", kind="text", label="Nome", value=name, shown=name).dict() for n in range(6)]
        form = {"form": "declaracao", "title": "Declaração de hospedagem", "fields": answers, "said": []}
        self._add("form_requests", **own, **form, id=code, delivery="delivered", accepted_at=at)
        lines = [{"quantity": 2, "name": "Camiseta Proteção UV (M)"}] * 3
        terms = {"name": name, "email": email, "phone": None, "lines": lines}
        link = {"status": "created", "terms": terms, "total": Decimal(180), "number": number}
        self._add("checkouts", **own, **link, id=code, sent_at=self._now)
        untold = dict.fromkeys(("document", "phone", "city", "state", "cep", "description"), "")
        lead = Customer.parse_obj({"name": name, "email": email, "address": {"written": ""}, **untold})
        self._add("registration_leads", **own, customer=lead.dict(), heard_at=at)
        self._booking({"conversation": f"{BY_THE_STAFF}{code}"}, CONVERSATIONS + number, name, at)

    def _sent(self, own: dict[str, str], key: str, kind: str, text: str, at: datetime, author: str | None) -> None:
        times = {"created_at": at, "delivered_at": at}
        self._add("outbox", **own, **times, key=key, kind=kind, text=text, outcome="read", author=author)

    def _add(self, table: str, /, **row: Any) -> None:
        self._rows[table].append(row)


class Measure(NamedTuple):
    address: str
    milliseconds: float
    cpu_milliseconds: float
    kilobytes: float


@contextmanager
def signed_in(data: Path) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {"BALCAO_DATA": str(data), "BALCAO_DESK_PASSWORD": _PASSWORD, "BALCAO_ENV_FILE": ""}
    command = [sys.executable, "-m", "balcao.desk", "--port", str(port), "--bot", ""]
    desk = subprocess.Popen(command, env=os.environ | variables)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as http:
            while desk.poll() is None and not http.cookies:
                time.sleep(0.2)
                with suppress(httpx.ConnectError):
                    http.get("/entrar")
            (token,) = re.findall(r'name="csrf" value="(\w+)"', http.get("/entrar").text)
            http.post("/entrar", data={"csrf": token, "password": _PASSWORD})
            yield http, psutil.Process(desk.pid)
    finally:
        desk.terminate()
        desk.wait()


def timed(http: httpx.Client, address: str) -> tuple[float, float]:
    started = time.perf_counter()
    page = http.get(address).raise_for_status()
    return (time.perf_counter() - started) * 1000, len(page.content) / 1000


def measure(http: httpx.Client, desk: psutil.Process, address: str) -> Measure:
    """The median, after a first request that compiles the page's templates."""
    timed(http, address)
    before = sum(desk.cpu_times()[:2])
    times, sizes = zip(*(timed(http, address) for _ in range(_TRIES)), strict=True)
    return Measure(address, statistics.median(times), (sum(desk.cpu_times()[:2]) - before) * 1000 / _TRIES, max(sizes))


def while_loading(http: httpx.Client, heavy: str, address: str) -> float:
    """The median, while someone else asks for the heavy one again and again."""
    is_over = Event()

    def load() -> None:
        while not is_over.is_set():
            timed(http, heavy)

    with ThreadPoolExecutor(1) as other:
        other.submit(load)
        times = [timed(http, address)[0] for _ in range(2 * _TRIES)]
        is_over.set()
    return statistics.median(times)


def run(data: Path) -> bool:
    if not (data / "balcao.db").exists():
        Filler(App(Settings(data=data))).fill()
    paths = [route.path for route in ROUTES if route.method == "GET" and not route.path.endswith(_NOT_PAGES)]
    with signed_in(data) as (http, desk):
        addresses = [path + query for path in paths for query in _WITH_A_QUERY.get(path, [""])]
        pages = [measure(http, desk, address) for address in addresses if http.get(address).is_success]
        print(f"{'Page':50} {'ms':>6} {'CPU ms':>7} {'kB':>6}")
        for page in pages:
            print(f"{page.address:50} {page.milliseconds:6.0f} {page.cpu_milliseconds:7.0f} {page.kilobytes:6.0f}")
        for address in (failed := set(addresses) - {page.address for page in pages}):
            print(f"{address:50} was not measured: it answered {http.get(address).status_code}")
        times = [page.milliseconds for page in pages]
        for heavy in (max(pages, key=lambda page: page.milliseconds).address, "/relatorio/atendimentos.csv"):
            for address in ("/", f"/conversa?c={_LONGEST}"):
                times.append(while_loading(http, heavy, address))
                print(f"{address} while {heavy} loads: {times[-1]:.0f} ms")
        print(f"The desk's process takes {desk.memory_info().rss / 2**20:.0f} MB.")
    return not failed and max(times) < MOST_MILLISECONDS and max(page.kilobytes for page in pages) < MOST_KILOBYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder to fill once, and use again")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not run(parser.parse_args().data or Path(folder)))


if __name__ == "__main__":
    main()
