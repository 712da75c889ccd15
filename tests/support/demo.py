"""A running `balcao demo`, and customers who talk to it over HTTP."""

import atexit
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import httpx
import yaml

from balcao.brazil.text import fold
from balcao.clock import SharedClock
from balcao.settings import Settings
from balcao.wiring import App
from tests.support.files import traces

ROOT = Path(__file__).resolve().parents[2]
BALCAO = [sys.executable, "-m", "balcao.cli"]
WEDNESDAY = datetime.fromisoformat("2027-03-10T15:00:00-03:00")
PHONES = (str(number) for number in itertools.count(5521960000000))


def free_ports():
    """The first of 19 in a row, below the range that the system gives to clients.

    The port after them stays bound until this process ends, so no other test run, of any checkout, takes the block.
    """
    for first in range(20000, 23000, 20):
        with suppress(OSError), ExitStack() as claim, ExitStack() as probes:
            claim.enter_context(socket.socket()).bind(("127.0.0.1", first + 19))
            for port in range(first, first + 19):
                probes.enter_context(socket.socket()).bind(("127.0.0.1", port))
            atexit.register(claim.pop_all().close)
            return first
    raise RuntimeError("no free ports")


def eventually(look, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


@dataclass
class Reply:
    messages: list

    @property
    def texts(self):
        return [message["text"] for message in self.messages if "text" in message]

    @property
    def text(self):
        return "\n".join(self.texts)

    @property
    def handoff(self):
        notes = [message["custom"]["handoff"] for message in self.messages if "custom" in message]
        assert len(notes) <= 1
        return notes[0] if notes else None

    @property
    def code(self):
        found = [match[1] for text in self.texts if (match := re.fullmatch(r"```\n(000201.+)\n```", text))]
        return found[0] if found else None

    def has(self, *parts):
        for part in parts:
            assert any(fold(option) in fold(self.text) for option in part.split("|")), f"{part!r} not in {self.text!r}"
        return self

    def lacks(self, *parts):
        for part in parts:
            assert fold(part) not in fold(self.text), f"{part!r} in {self.text!r}"
        return self

    def is_summary(self, *parts):
        assert self.code is None
        return self.has("Posso reservar e gerar o Pix?", *parts)


class Customer:
    def __init__(self, demo):
        self.demo, self.phone = demo, next(PHONES)

    def send(self, text):
        response = self.demo.http.post(self.demo.webhook, json={"sender": self.phone, "message": text})
        return Reply(response.raise_for_status().json())

    def say(self, *texts):
        """Each message must be answered by the bot itself. Gives the last reply."""
        for text in texts:
            reply = self.send(text)
            assert reply.texts, f"silence after {text!r}"
            assert reply.handoff is None, f"handoff after {text!r}: {reply.handoff}"
        return reply

    def is_handed_off(self, text, reason, *facts):
        reply = self.send(text)
        assert reply.texts
        assert reply.handoff, reply.text
        assert reply.handoff["reason"] == reason, reply.handoff
        for fact in facts:
            assert fact in reply.handoff["summary"]
        return reply

    def book(self, request):
        """Ask, accept and receive a Pix. Gives its txid."""
        self.say(request).is_summary()
        assert self.say("sim").code
        return self.demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1]

    def outbox(self):
        return Reply(self.demo.http.post(f"{self.demo.bot}/webhooks/rest/outbox/{self.phone}").json())

    def is_told(self):
        return Reply(eventually(lambda: self.outbox().messages))


def _shipped_business():
    return yaml.load((ROOT / "business.yml").read_bytes(), yaml.CBaseLoader)


class Demo:
    def __init__(self, folder, port, servers=None):
        self.servers = servers or {}
        self.port, self.data, self.business_file = port, folder / "data", folder / "business.yml"
        self.bot, self.sandbox = f"http://127.0.0.1:{port}", f"http://127.0.0.1:{port + 1}"
        self.webhook = f"{self.bot}/webhooks/rest/webhook"
        self.http = httpx.Client(timeout=60, trust_env=False)
        self.clock = SharedClock(self.data / "clock")
        self.today, self._first_call = WEDNESDAY, 0
        shutil.copytree(ROOT / "photos", folder / "photos", dirs_exist_ok=True)
        self.configure(rates=_shipped_business()["rates"])

    def configure(self, **changes):
        """Replace top-level keys of the demo's business.yml, as an owner would while it runs.

        Its rates are left out, since tests replace the suites and move through the calendar.
        """
        text = yaml.dump(
            _shipped_business() | {"rates": []} | changes, Dumper=yaml.CSafeDumper, sort_keys=False
        ).encode()
        if not (self.business_file.exists() and self.business_file.read_bytes() == text):
            draft = self.business_file.with_suffix(".new")
            draft.write_bytes(text)
            draft.replace(self.business_file)

    def suites(self):
        return _shipped_business()["suites"]

    def next_wednesday(self):
        """A clean slate. The clock only moves forward, which leaves earlier bookings behind."""
        self.heal()
        self.configure()
        while self.today <= self.clock.now():
            self.today += timedelta(weeks=1)
        self.clock.set(self.today)
        self._first_call += len(self._calls_of_this_test())

    def day(self, days_from_today):
        return f"{self.today + timedelta(days=days_from_today):%d/%m}"

    def wait(self, **how_long):
        self.clock.advance(timedelta(**how_long))

    def app(self):
        paths = {"business": self.business_file, "domain": ROOT / "domain.yml", "data": self.data}
        return App(Settings(**paths, **{name.lower(): url for name, url in self.servers.items()}), self.clock)

    def command(self, *arguments):
        """Runs one of the owner's commands on its data, and gives all that it printed."""
        output = {"text": True, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*BALCAO, *arguments, "--data", self.data]
        return subprocess.run(command, cwd=ROOT, env=os.environ | self.servers, **output).stdout

    def traces(self, *needles):
        return traces(self.data, *needles, url=self.servers.get("DATABASE_URL"))

    def calls(self, method, path="/cob/"):
        return [call for call in self._calls_of_this_test() if call["method"] == method and path in call["path"]]

    def _calls_of_this_test(self):
        return self.http.get(f"{self.sandbox}/_sandbox/requests", params={"skip": self._first_call}).json()

    def charged(self):
        return [call["body"]["valor"]["original"] for call in self.calls("PUT")]

    def fault(self, mode, service="inter", **where):
        fault = {"service": service, "mode": mode, **where}
        self.http.post(f"{self.sandbox}/_sandbox/faults", json=fault).raise_for_status()

    def heal(self):
        self.http.delete(f"{self.sandbox}/_sandbox/faults").raise_for_status()

    def pay(self, txid, **options):
        self.http.post(f"{self.sandbox}/_sandbox/pix/{txid}/pay", json=options).raise_for_status()

    def is_up(self):
        assert self.process.poll() is None, self.output.read_text()
        try:
            return self.http.get(self.bot).is_success
        except httpx.TransportError:
            return False

    def start(self, *flags, project=ROOT, variables=None, **popen):
        self.output = self.data.with_name("output.txt")
        arguments = [
            "demo",
            "--port",
            str(self.port),
            "--data",
            str(self.data),
            "--now",
            WEDNESDAY.isoformat(),
        ]
        environment = {**os.environ, "BALCAO_BUSINESS": str(self.business_file), **self.servers, **(variables or {})}
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                [*BALCAO, *arguments, *flags],
                cwd=project,
                env=environment,
                stdout=output,
                stderr=output,
                **popen,
            )

    @contextmanager
    def running(self, project=ROOT, variables=None):
        self.start("--no-chat", project=project, variables=variables)
        try:
            eventually(self.is_up, seconds=600)
            yield self
        finally:
            self.process.terminate()
            self.process.wait(30)
