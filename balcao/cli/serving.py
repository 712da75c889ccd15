"""Serve the bot: the gateway, Rasa and the action server."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path

import yaml

from balcao import ports
from balcao.cli.desk import DeskProcess
from balcao.cli.processes import Processes
from balcao.cli.progress import console
from balcao.cli.training import current_model
from balcao.errors import ConfigurationError
from balcao.monitoring.metrics import shared_counts
from balcao.ports import LOOPBACK, is_listening
from balcao.services.chatwoot.contacts import ContactSettings
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.staff_webhook import StaffSettings
from balcao.services.transcription import TranscriptionSettings
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from balcao.storage.private_files import make_private
from balcao.storage.service import enter_service
from balcao.storage.trackers import STORE
from balcao.wiring import App


def run(options: argparse.Namespace) -> None:
    if options.data:
        os.environ["BALCAO_DATA"] = str(options.data)
    app = App(Settings.load())
    app.business.require_no_objection(app.business())
    for name, skill in app.skills.items():
        if name in app.business().enabled_skills:
            skill.check_keys()
    for optional in (TranscriptionSettings, StaffSettings, ContactSettings):
        optional.load_if_set()
    if not any([ChatwootSettings.load_if_set(), WhatsAppSettings.load_if_set()]):
        console.print("O Chatwoot e o WhatsApp estão desligados. Para ligar um, preencha as chaves dele no .env.")
    if not (app.settings.rest_token and app.settings.rest_token.get_secret_value()):
        console.print("O canal REST está fechado. Para abri-lo, escreva BALCAO_REST_TOKEN no .env.")
    require_free(options.host, [options.port])
    require_free(LOOPBACK, (options.port + ports.ACTIONS, options.port + ports.RASA))
    if desk := DeskProcess.if_wanted(options.host, options.port):
        require_free(desk.host, [desk.port])
    model = current_model()
    enter_service(app.database, app.clock.now())
    with suppress(KeyboardInterrupt), Processes(app.settings.data / "logs") as processes:
        with desk.starting(processes) if desk else nullcontext():
            start_bot(processes, model, app.settings.data, options.host, options.port)
        console.print(f"Atendendo em http://{options.host}:{options.port}. Ctrl-C encerra.")
        processes.watch()


def require_free(host: str, wanted: Iterable[int]) -> None:
    for port in wanted:
        if is_listening(host, port):
            raise ConfigurationError(f"A porta {port} já está em uso. Escolha outras com --port.")


def start_bot(processes: Processes, model: Path, data: Path, host: str, port: int) -> None:
    """All start at once: Rasa would wait for an action server that was late. Rasa stops first, so webhooks are stored
    while it finishes its turns."""
    actions_port, rasa_port, counts = port + ports.ACTIONS, port + ports.RASA, shared_counts(data)
    with console.status("Iniciando"):
        processes.start(
            "actions",
            *("balcao.channels.action_server", "--port", actions_port),
            environment={"SANIC_HOST": LOOPBACK, **counts},
        )
        processes.start(
            "gateway", "balcao.gateway", "--host", host, "--port", port, "--rasa-port", rasa_port, environment=counts
        )
        processes.start(
            "rasa",
            *("balcao.channels", "--model", model, "--port", rasa_port),
            *("--endpoints", write_endpoints(data, actions_port)),
            environment=counts,
        )
        processes.wait_for(LOOPBACK, actions_port)
        processes.wait_for(host, port)


def write_endpoints(data: Path, actions_port: int) -> Path:
    endpoints = yaml.safe_load(Path("endpoints.yml").read_bytes())
    endpoints["action_endpoint"]["url"] = f"http://{LOOPBACK}:{actions_port}/webhook"
    endpoints.setdefault("tracker_store", {"type": STORE})
    file = data / "endpoints.yml"
    make_private(file)  # a tracker store of the owner's own has its password here
    file.write_text(yaml.safe_dump(endpoints))
    return file
