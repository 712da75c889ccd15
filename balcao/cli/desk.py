"""Start the desk beside the bot."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from balcao.cli.processes import Processes
from balcao.cli.progress import console
from balcao.desk.settings import DEMO_PASSWORD, DeskSettings
from balcao.ports import DESK, LOOPBACK, reachable


@dataclass(frozen=True)
class DeskProcess:
    host: str
    port: int
    bot_url: str
    sandbox_url: str | None = None

    @classmethod
    def for_the_demo(cls, port: int, sandbox_url: str) -> DeskProcess:
        os.environ.update(BALCAO_DESK_PASSWORD=DEMO_PASSWORD, BALCAO_DESK_HOST=LOOPBACK)
        return cls(LOOPBACK, port + DESK, f"http://{LOOPBACK}:{port}", sandbox_url)

    @classmethod
    def if_wanted(cls, bot_host: str, port: int) -> DeskProcess | None:
        if (settings := DeskSettings.of_the_owner()) is None:
            console.print("O painel está desligado. Para abri-lo, escreva BALCAO_DESK_PASSWORD no .env.")
            return None
        return cls(settings.host, port + DESK, f"http://{reachable(bot_host)}:{port}")

    def share_a_token(self) -> None:
        """The bot and the desk inherit it, and it lets the desk's chat in."""
        os.environ["BALCAO_DESK_TOKEN"] = secrets.token_urlsafe(32)

    @contextmanager
    def starting(self, processes: Processes) -> Iterator[None]:
        sandbox = ("--sandbox", self.sandbox_url) if self.sandbox_url else ()
        processes.start("desk", "balcao.desk", "--port", self.port, "--bot", self.bot_url, *sandbox)
        yield
        processes.wait_for(self.host, self.port)
        password = f", com a senha {DEMO_PASSWORD}" if self.sandbox_url else ""
        console.print(f"Painel em http://{reachable(self.host)}:{self.port}{password}")
