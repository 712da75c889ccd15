"""Serve the bot: the gateway, Rasa and the action server."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from balcao import ports
from balcao.cli.desk import DeskProcess
from balcao.cli.processes import Processes
from balcao.cli.progress import console
from balcao.monitoring.metrics import shared_counts
from balcao.ports import LOOPBACK
from balcao.settings import Settings

_NICENESS_OF_TURNS = 10  # so that, on full cores, a webhook is acknowledged before a reply is worked out


def run(options: argparse.Namespace) -> None:
    """The checks load 100 MB that watching the children does not need, so the command starts afresh after them."""
    if options.data:
        os.environ["BALCAO_DATA"] = str(options.data)
    host, port = options.host, options.port
    if options.checked_model is None:
        from balcao.cli.preflight import prepare_to_serve

        flags = f"--host={host}", f"--port={port}", f"--checked-model={prepare_to_serve(host, port)}"
        os.execv(sys.executable, [sys.executable, "-m", "balcao.cli", "run", *flags])
    data, desk = Settings.load().data, DeskProcess.if_wanted(host, port)
    with suppress(KeyboardInterrupt), Processes(data / "logs") as processes:
        start_bot(processes, options.checked_model, data, host, port, desk)
        console.print(f"Atendendo em http://{host}:{port}. Ctrl-C encerra.")
        processes.watch()


def start_bot(processes: Processes, model: Path, data: Path, host: str, port: int, desk: DeskProcess | None) -> None:
    """Rasa takes longest, so the desk starts only when the action server has left a core free.

    Rasa stops before the gateway, so webhooks are still stored while it finishes its turns.
    """
    actions_port, rasa_port, counts = port + ports.ACTIONS, port + ports.RASA, shared_counts(data)
    if desk:
        desk.share_a_token()
    with console.status("Iniciando"):
        processes.start(
            "actions",
            *("balcao.channels.action_server", "--port", actions_port),
            environment={"SANIC_HOST": LOOPBACK, **counts},
            niceness=_NICENESS_OF_TURNS,
        )
        processes.start(
            "gateway", "balcao.gateway", "--host", host, "--port", port, "--rasa-port", rasa_port, environment=counts
        )
        processes.start(
            "rasa",
            *("balcao.channels", "--model", model, "--port", rasa_port, "--endpoints", data / "endpoints.yml"),
            environment=counts,
            niceness=_NICENESS_OF_TURNS,
        )
        processes.wait_for(LOOPBACK, actions_port)
        with desk.starting(processes) if desk else nullcontext():
            processes.wait_for(host, port)
