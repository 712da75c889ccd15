"""Start Balcão, or stock Rasa with the same project, against a sandbox of its own."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import httpx
import psutil
import yaml

from balcao.cli.processes import QUIET_RASA
from balcao.cli.training import MODELS
from balcao.clock import SharedClock
from balcao.ports import is_listening
from balcao.sandbox.app import environment

BASELINE_CONFIG = Path(__file__).with_name("baseline.yml")
_FIRST_DAY = datetime.fromisoformat("2027-03-10T15:00:00-03:00")
_HOST = "127.0.0.1"


def trained(config: Path) -> tuple[Path, float]:
    """A model and the seconds that its training took. Both are kept until the config or the data change."""
    sources = (config, Path("domain.yml"), *sorted(Path("data").rglob("*.yml")))
    folder = MODELS / "benchmark" / hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    if not (folder / "seconds").exists():
        print(f"Training with {config.name}", file=sys.stderr)
        started = time.monotonic()
        flags = ("--skip-validation", "--config", str(config), "--out", str(folder), "--fixed-model-name", "model")
        variables = os.environ | QUIET_RASA | {"RASA_MAX_CACHE_SIZE": "0"}
        subprocess.run([sys.executable, "-m", "rasa", "train", *flags], env=variables, capture_output=True, check=True)
        (folder / "seconds").write_text(f"{time.monotonic() - started:.0f}")
    return folder / "model.tar.gz", float((folder / "seconds").read_text())


@dataclass
class Bot:
    data: Path
    port: int
    variables: dict[str, str] = field(default_factory=dict)
    processes: list[subprocess.Popen[bytes]] = field(default_factory=list)
    seconds_to_start: float = 0.0

    @property
    def webhook(self) -> str:
        return f"http://{_HOST}:{self.port}/webhooks/rest/webhook"

    @property
    def sandbox(self) -> str:
        return f"http://{_HOST}:{self.port + 1}"

    @property
    def clock(self) -> SharedClock:
        return SharedClock(self.data / "clock")

    def megabytes(self) -> list[float]:
        """Resident, in each of the bot's processes. The sandbox is not one of them."""
        parents = [psutil.Process(process.pid) for process in self.processes]
        family = (each for parent in parents for each in (parent, *parent.children(recursive=True)))
        return [each.memory_info().rss / 1e6 for each in family]

    @contextmanager
    def process(self, *arguments: object) -> Iterator[subprocess.Popen[bytes]]:
        variables = os.environ | QUIET_RASA | environment(self.sandbox) | self.variables
        variables |= {"BALCAO_ENV_FILE": "", "BALCAO_DATA": str(self.data), "BALCAO_CLOCK_FILE": str(self.clock.file)}
        variables |= {"BALCAO_REST_OPEN": "true", "BALCAO_DESK_PASSWORD": "only-for-the-benchmark"}
        command = [sys.executable, "-m", *map(str, arguments)]
        with (
            (self.data / "output.txt").open("ab") as output,
            subprocess.Popen(command, env=variables, stdout=output, stderr=output) as process,
        ):
            try:
                yield process
            finally:
                process.terminate()

    @contextmanager
    def running(self, baseline: Path | None = None) -> Iterator[None]:
        """Start-up lasts until the first message has been answered."""
        commands = self._stock(baseline) if baseline else [("balcao.cli", "run", "--port", self.port)]
        with ExitStack() as stack:
            started = time.monotonic()
            self.processes = [stack.enter_context(self.process(*command)) for command in commands]
            while not self._answers():
                if any(process.poll() is not None for process in self.processes):
                    raise SystemExit((self.data / "output.txt").read_text())
                time.sleep(0.1)
            self.seconds_to_start = time.monotonic() - started
            yield

    def wait_for(self, process: subprocess.Popen[bytes], port: int) -> None:
        while not is_listening(_HOST, port):
            if process.poll() is not None:
                raise SystemExit((self.data / "output.txt").read_text())
            time.sleep(0.1)

    def _answers(self) -> bool:
        with suppress(httpx.TransportError):
            hello = {"sender": "first", "message": "oi"}
            return is_listening(_HOST, self.port) and bool(
                httpx.post(self.webhook, json=hello, timeout=60, trust_env=False).json()
            )
        return False

    def _stock(self, model: Path) -> list[tuple[object, ...]]:
        endpoints, credentials = self.data / "stock-endpoints.yml", self.data / "stock-credentials.yml"
        store = {"type": "SQL", "dialect": "sqlite", "db": str(self.data / "stock-trackers.db")}
        actions = {"url": f"http://{_HOST}:{self.port + 2}/webhook"}
        endpoints.write_text(yaml.safe_dump({"action_endpoint": actions, "tracker_store": store}))
        credentials.write_text("rest:\n")
        files = ("--model", model, "--endpoints", endpoints, "--credentials", credentials)
        return [
            ("rasa_sdk", "--actions", "actions", "--port", self.port + 2),
            ("rasa", "run", "--interface", _HOST, "--port", self.port, *files),
        ]


@contextmanager
def beside_a_sandbox(port: int, **variables: str) -> Iterator[Bot]:
    with tempfile.TemporaryDirectory() as data:
        bot = Bot(Path(data), port, {"DATABASE_URL": "", "REDIS_URL": "", **variables})
        bot.clock.set(_FIRST_DAY)
        with bot.process("balcao.cli", "sandbox", "--port", port + 1) as sandbox:
            bot.wait_for(sandbox, port + 1)
            yield bot
