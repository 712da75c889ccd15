"""`balcao test`: the owner's conversations, played against a demo with throw-away data."""

from __future__ import annotations

import argparse
import os
import random
import socket
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import httpx

from balcao.brazil.phones import canonical
from balcao.brazil.text import fold
from balcao.business import read_business
from balcao.cli.processes import Processes
from balcao.cli.progress import console
from balcao.cli.training import current_model
from balcao.conversation_tests.playing import Outcome, Player
from balcao.conversation_tests.reading import Script, read_scripts
from balcao.conversation_tests.stage import Stage
from balcao.errors import BalcaoError, ConfigurationError
from balcao.knowledge.reading import Folder
from balcao.ports import LOOPBACK, SANDBOX, require_free
from balcao.settings import Settings

CONVERSATIONS = Path("conversations")
WEDNESDAY = "2027-03-10T15:00"
_FIRST_PHONE = 5511974310000
_PORTS = 10
_NOT_SIMULATED = ("LLM_", "TRANSCRIPTION_", "DATABASE_URL", "REDIS_URL")


def test(options: argparse.Namespace) -> None:
    scripts = _chosen(options.files or [CONVERSATIONS], options.only)
    if options.check:
        for script in scripts:
            steps = (step.json(exclude_defaults=True, ensure_ascii=False) for step in script.conversation.steps)
            print(" · ".join(filter(None, (script.conversation.name, script.conversation.sender))), *steps, sep="\n  ")
        return
    _keep_real_keys_out()
    owners_text = _owners_text(Settings.load())
    with _running_demo(options.port, options.now) as stage:
        failed = play_all(stage, scripts, owners_text, options.verbose)
    print(f"\nPassaram: {len(scripts) - failed}. Falharam: {failed}.")
    if failed:
        raise SystemExit(1)


def play_all(stage: Stage, scripts: Sequence[Script], owners_text: str, verbose: bool = False) -> int:
    """Gives how many failed."""
    failed = 0
    named = {canonical(script.conversation.sender or "") for script in scripts}
    named |= {canonical(step.sender or "") for script in scripts for step in script.conversation.steps}
    phones = (phone for phone in map(str, count(_FIRST_PHONE)) if phone not in named)
    for script in scripts:
        outcome = Player(stage, next(phones), owners_text).play(script)
        failed += bool(outcome.differences)
        print(*_report(script, outcome, verbose), sep="\n", flush=True)
    return failed


def _report(script: Script, outcome: Outcome, verbose: bool) -> Iterator[str]:
    yield f"{'✗' if outcome.differences else '✓'} {script.conversation.name}"
    for difference in outcome.differences:
        yield f"  {script.file}, linha {outcome.line}: {difference}."
    for speaker, words in outcome.transcript if outcome.differences or verbose else []:
        yield f"    {speaker}: {textwrap.indent(words, ' ' * 6).lstrip()}"


def _chosen(places: Sequence[Path], only: str) -> list[Script]:
    scripts = read_scripts(places)
    if not scripts:
        raise ConfigurationError(f"Não há conversas em {', '.join(map(str, places))}. Escreva-as em arquivos .yml.")
    if chosen := [script for script in scripts if fold(only) in fold(script.conversation.name)]:
        return chosen
    raise ConfigurationError(f'Nenhuma conversa tem "{only}" no nome.')


def _keep_real_keys_out() -> None:
    os.environ["BALCAO_ENV_FILE"] = ""
    for name in [name for name in os.environ if name.upper().startswith(_NOT_SIMULATED)]:
        del os.environ[name]


def _owners_text(settings: Settings) -> str:
    business, folder = read_business(settings.business), Folder(settings.knowledge)
    folder.read_changes()
    articles = (section.text for article in folder.articles for section in article.sections)
    return "\n".join([business.json(ensure_ascii=False), *articles])


@contextmanager
def _running_demo(port: int | None, now: datetime | None) -> Iterator[Stage]:
    current_model()
    port = port or _free_ports()
    require_free(LOOPBACK, range(port, port + _PORTS))
    with (
        tempfile.TemporaryDirectory(prefix="balcao-test-") as data,
        Processes(Path("var/test")) as processes,
        httpx.Client(timeout=60, trust_env=False) as http,
    ):
        moment = now.isoformat() if now else WEDNESDAY
        with console.status("Iniciando a assistente"):
            processes.start("demo", "balcao.cli", "demo", "--no-chat", "--port", port, "--data", data, "--now", moment)
            for each in (port, port + SANDBOX):
                processes.wait_for(LOOPBACK, each)
        try:
            yield Stage(http, f"http://{LOOPBACK}:{port}", f"http://{LOOPBACK}:{port + SANDBOX}", Path(data))
        except httpx.HTTPError:
            processes.check()
            raise BalcaoError("Os serviços simulados pararam de responder. Rode o teste de novo.") from None


def _free_ports() -> int:
    """Below the range that the system gives to clients."""
    for first in random.sample(range(15000, 20000, _PORTS), 50):
        with suppress(OSError), ExitStack() as sockets:
            for port in range(first, first + _PORTS):
                sockets.enter_context(socket.socket()).bind((LOOPBACK, port))
            return first
    raise ConfigurationError("Não achei dez portas livres seguidas. Escolha a primeira com --port.")
