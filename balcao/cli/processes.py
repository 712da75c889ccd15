"""Start child processes, watch them, and leave none behind."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from balcao.errors import BalcaoError
from balcao.monitoring.logs import FILE_VARIABLE, goes_to_stdout, readable
from balcao.ports import is_listening
from balcao.scheduling import make_nicer

QUIET_RASA = {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "PYTHONWARNINGS": "ignore",
}
_LEAN = {
    "MALLOC_ARENA_MAX": "1",  # glibc would give each thread a heap of its own, and keep what each one frees
    "SETUPTOOLS_USE_DISTUTILS": "stdlib",  # or Sanic's one call to distutils would import all of setuptools
}
_SECONDS_TO_START = 300
_SECONDS_TO_STOP = 30


@dataclass(frozen=True)
class Child:
    name: str
    process: subprocess.Popen[bytes]
    log: Path

    def failure(self) -> BalcaoError:
        last_lines = "\n".join(readable(self.log.read_text(errors="replace"))[-15:])
        return BalcaoError(f"{last_lines}\n\nO processo {self.name} parou. O registro completo está em {self.log}.")


class Processes:
    """Inside it, SIGTERM acts as Ctrl-C does. Children stop last to first, as each may need the earlier ones."""

    def __init__(self, logs: Path) -> None:
        self._logs = logs
        self._children: list[Child] = []

    def __enter__(self) -> Processes:
        self._logs.mkdir(parents=True, exist_ok=True)
        self._on_sigterm = signal.signal(signal.SIGTERM, signal.default_int_handler)
        return self

    def __exit__(self, *_: object) -> None:
        on_sigint = signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for child in reversed(self._children):
            child.process.terminate()
            try:
                child.process.wait(timeout=max(1, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                child.process.kill()
                child.process.wait()
            child.process.communicate()  # only now, as closing its input gives it 5 seconds
        signal.signal(signal.SIGINT, on_sigint)
        signal.signal(signal.SIGTERM, self._on_sigterm)

    def start(
        self, name: str, *arguments: object, environment: Mapping[str, str] | None = None, niceness: int = 0
    ) -> Child:
        """`arguments` are a module and its own arguments."""
        log = self._logs / f"{name}.log"
        with log.open("ab") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "balcao.cli.child", *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=None if goes_to_stdout() else output,
                stderr=output,
                env={**_LEAN, **os.environ, **QUIET_RASA, FILE_VARIABLE: str(log), **(environment or {})},
                start_new_session=bool(niceness),
            )
        if niceness:
            make_nicer(process.pid, niceness)
        self._children.append(Child(name, process, log))
        return self._children[-1]

    def check(self) -> None:
        for child in self._children:
            if child.process.poll() is not None:
                raise child.failure()

    def wait_for(self, host: str, port: int) -> None:
        deadline = time.monotonic() + _SECONDS_TO_START
        while not is_listening(host, port):
            self.check()
            if time.monotonic() > deadline:
                raise BalcaoError(f"Nada respondeu na porta {port}. Veja os registros em {self._logs}.")
            time.sleep(0.1)

    def watch(self) -> None:
        """Until a signal comes. If one child dies all stop, so that a supervisor can start them again."""
        while True:
            time.sleep(0.5)
            self.check()
