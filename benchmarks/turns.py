"""Time whole bookings against `balcao demo`, over HTTP: `uv run python -m benchmarks.turns`."""

from __future__ import annotations

import statistics
import subprocess
import sys
import tempfile
import time

import httpx
import psutil

from balcao.cli.processes import is_listening
from balcao.cli.training import current_model

PORT = 5105
CUSTOMERS = 40
MESSAGES = (
    "boa tarde",
    "queria reservar uma suíte",
    "a hidro",
    "daqui a {days} dias",
    "tem estacionamento?",
    "9 da noite",
    "pernoite",
    "sim",
    "já paguei",
    "obrigado",
)


def main() -> None:
    current_model()
    with tempfile.TemporaryDirectory() as data:
        started = time.monotonic()
        command = [sys.executable, "-m", "balcao.cli", "demo", "--no-chat", "--port", str(PORT), "--data", data]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as demo:
            try:
                while not is_listening("127.0.0.1", PORT):
                    if demo.poll() is not None:
                        raise SystemExit("the demo did not start")
                    time.sleep(0.1)
                print(f"start-up: {time.monotonic() - started:.0f} s")
                percentiles = statistics.quantiles(_turn_times(), n=100)
                print(f"turn: median {percentiles[49]:.0f} ms, p99 {percentiles[98]:.0f} ms")
                processes = [psutil.Process(demo.pid), *psutil.Process(demo.pid).children(recursive=True)]
                print(f"memory: {sum(each.memory_info().rss for each in processes) / 1e6:.0f} MB resident in all")
            finally:
                demo.terminate()


def _turn_times() -> list[float]:
    milliseconds = []
    with httpx.Client(base_url=f"http://127.0.0.1:{PORT}", timeout=60, trust_env=False) as http:
        for customer in range(CUSTOMERS):
            replies = ""
            for message in MESSAGES:
                body = {"sender": f"benchmark-{customer}", "message": message.format(days=customer + 2)}
                started = time.perf_counter()
                replies += http.post("/webhooks/rest/webhook", json=body).text
                milliseconds.append((time.perf_counter() - started) * 1000)
            if "000201" not in replies or "handoff" in replies:
                raise SystemExit(f"a booking went wrong: {replies}")
    return milliseconds


if __name__ == "__main__":
    main()
