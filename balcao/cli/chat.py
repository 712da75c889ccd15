"""The demo's terminal chat. It talks to Rasa over REST and reads unprompted messages from the outbox."""

from __future__ import annotations

import queue
import secrets
import sys
import threading
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

import httpx
from rich.console import Console
from rich.panel import Panel
from sqlalchemy import select

from balcao.cli.drawing import drawing
from balcao.cli.welcome import welcome
from balcao.clock import SharedClock
from balcao.storage.bookings import Reservation
from balcao.wiring import App

_SECONDS_FOR_THE_BANK = 5


class Chat:
    def __init__(self, app: App, bot_url: str, sandbox_url: str, check_servers: Callable[[], None]) -> None:
        self._app, self._bot_url, self._sandbox_url = app, bot_url, sandbox_url
        self._check_servers = check_servers
        self._customer = f"terminal-{secrets.token_hex(4)}"
        self._http = httpx.Client(timeout=60, trust_env=False)
        self._screen = Console(highlight=False, markup=False, emoji=False)

    def run(self) -> None:
        self._note(welcome(self._app.business(), self._app.settings.knowledge))
        lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=_read_keyboard, args=[lines], daemon=True).start()
        while (line := self._next_line(lines)) != "/sair":
            match line.split():
                case []:
                    pass
                case ["/pagar"] if self._app.business().skills.suites:
                    self._pay()
                case ["/esperar", minutes] if minutes.isdecimal() and len(minutes) <= 6:
                    self._wait(int(minutes))
                case ["/devolver"]:
                    was_open = self._app.handoffs.hand_back(self._customer)
                    self._note("A conversa voltou para a assistente." if was_open else "Ela já está com a assistente.")
                case _:
                    self._say(line)

    def _next_line(self, lines: queue.Queue[str]) -> str:
        self._screen.print("\nVocê: ", style="bold", end="")
        while True:
            try:
                line = lines.get(timeout=0.3).strip()
            except queue.Empty:
                self._check_servers()
                if self._show_outbox():
                    self._screen.print("\nVocê: ", style="bold", end="")
                continue
            if not sys.stdin.isatty():
                self._screen.print(line)
            return line

    def _say(self, text: str) -> None:
        body = {"sender": self._customer, "message": text}
        response = self._http.post(f"{self._bot_url}/webhooks/rest/webhook", json=body)
        if response.is_error:
            self._note(f"A mensagem foi recusada: {response.text}")
        elif not response.json():
            self._note("A conversa está com a equipe, e a assistente fica em silêncio. /devolver a traz de volta.")
        else:
            for reply in response.json():
                self._show(reply)

    def _pay(self) -> None:
        newest = select(Reservation).filter_by(conversation=self._customer, status="held")
        with self._app.database.reading() as session:
            reservation = session.scalar(newest)
        if reservation is None:
            self._note("Não há Pix em aberto.")
            return
        paid = self._http.post(f"{self._sandbox_url}/_sandbox/pix/{reservation.charge.txid}/pay", json={})
        self._note("Pix pago no banco simulado." if paid.is_success else "O banco simulado recusou o pagamento.")
        deadline = time.monotonic() + _SECONDS_FOR_THE_BANK
        while paid.is_success and not self._show_outbox() and time.monotonic() < deadline:
            time.sleep(0.1)

    def _wait(self, minutes: int) -> None:
        clock = self._app.clock
        assert isinstance(clock, SharedClock), "the demo always runs on a shared clock"
        clock.advance(timedelta(minutes=minutes))
        self._note(f"Agora são {clock.now().astimezone(self._app.business().zone):%H:%M de %d/%m}.")

    def _show_outbox(self) -> bool:
        parts = [part for message in self._app.outbox.take(self._customer) for part in message.parts()]
        for part in parts:
            self._show(part)
        return bool(parts)

    def _show(self, reply: Mapping[str, Any]) -> None:
        if text := reply.get("text"):
            self._screen.print(f"\n{self._app.business().business.assistant}:", style="bold green")
            self._screen.print(text, soft_wrap="000201" in text)  # a Pix code must stay on one line to be copied
        if image := reply.get("image"):
            self._screen.print(drawing(image, self._screen.width) if self._screen.color_system else "[foto]")
        if handoff := reply.get("custom", {}).get("handoff"):
            title = f"Para a equipe: {handoff['team']}, prioridade {handoff['priority']}"
            self._screen.print(Panel(handoff["summary"], title=title, style="yellow"))

    def _note(self, text: str) -> None:
        self._screen.print(text, style="dim")


def _read_keyboard(lines: queue.Queue[str]) -> None:
    """Unbuffered, because a daemon thread that holds a buffer's lock aborts Python's exit."""
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
        for line in keyboard:
            lines.put(line.decode(errors="replace"))
    lines.put("/sair")
