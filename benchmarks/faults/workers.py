"""A `balcao run` under a supervisor, which starts it again whenever it ends."""

from __future__ import annotations

import asyncio
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from balcao.ports import ACTIONS, LOOPBACK, RASA, is_listening

_SECONDS_TO_START = 600


@dataclass
class Worker:
    project: Path
    data: Path
    port: int
    variables: Mapping[str, str]
    starts: int = 0

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    async def supervise(self) -> None:
        self.data.mkdir(parents=True, exist_ok=True)
        while True:
            self._process = self._start()
            self.starts += 1
            try:
                while self._process.poll() is None:  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
            finally:
                self.kill()
                self._process.wait()
            await asyncio.sleep(1)

    async def until_serving(self, after_start: int = 0) -> None:
        deadline = time.monotonic() + _SECONDS_TO_START
        ports = self.port, self.port + ACTIONS
        while self.starts <= after_start or not all(is_listening(LOOPBACK, port) for port in ports):
            if time.monotonic() > deadline or self.starts > after_start + 3:
                raise RuntimeError(f"A worker does not start:\n{(self.data / 'output.log').read_text()[-3000:]}")
            await asyncio.sleep(0.2)

    def kill(self) -> None:
        """All its processes at once, as when its machine is lost."""
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self._process.pid)
            for process in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def kill_gateway(self) -> None:
        self._kill_child_on(self.port)

    def kill_rasa(self) -> None:
        self._kill_child_on(self.port + RASA)

    def kill_actions(self) -> None:
        self._kill_child_on(self.port + ACTIONS)

    def stop(self) -> None:
        self._process.terminate()

    def _kill_child_on(self, port: int) -> None:
        for child in psutil.Process(self._process.pid).children(recursive=True):
            if any(each.laddr.port == port and each.status == psutil.CONN_LISTEN for each in child.connections()):
                child.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "balcao.cli", "run", "--port", str(self.port), "--data", str(self.data)]
        with (self.data / "output.log").open("ab") as log:
            return subprocess.Popen(
                command, cwd=self.project, env=self.variables, stdout=log, stderr=log, start_new_session=True
            )
