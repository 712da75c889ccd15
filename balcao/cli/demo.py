"""The demo: the same bot, pointed at the sandbox."""

from __future__ import annotations

import argparse
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from balcao.cli.chat import Chat
from balcao.cli.clock import start_clock
from balcao.cli.desk import DeskProcess
from balcao.cli.preflight import write_endpoints
from balcao.cli.processes import Processes
from balcao.cli.progress import console
from balcao.cli.serving import start_bot
from balcao.cli.training import current_model
from balcao.errors import ConfigurationError
from balcao.ports import ACTIONS, LOOPBACK, RASA, SANDBOX, require_free
from balcao.sandbox.app import environment, products_in, serve
from balcao.settings import Settings
from balcao.storage.service import refuse_if_in_service
from balcao.wiring import App

DEMO_DATA = Path("var/demo")


def demo(options: argparse.Namespace) -> None:
    data, port = options.data or DEMO_DATA, options.port
    bot, sandbox_url = f"http://{LOOPBACK}:{port}", f"http://{LOOPBACK}:{port + SANDBOX}"
    # The owner's .env is not read, so no real key or service can take part.
    os.environ.update(environment(sandbox_url), BALCAO_ENV_FILE="", BALCAO_DATA=str(data), BALCAO_REST_OPEN="true")
    app = App(Settings.load())
    refuse_if_in_service(app.database)
    zone, products = app.business().zone, products_in(options.products)
    if products:
        _tell_of(products, options.products)
    desk = DeskProcess.for_the_demo(port, sandbox_url)
    require_free(LOOPBACK, range(port, port + RASA + 1))
    model = current_model()
    start_clock(data, options.now, zone)
    _require_no_objection(App(Settings.load()))
    write_endpoints(data, port + ACTIONS)
    with suppress(KeyboardInterrupt), Processes(data / "logs") as processes:
        processes.start(
            "sandbox",
            *("balcao.cli", "sandbox", "--port", port + SANDBOX, "--data", data / "sandbox"),
            *("--callback", f"{bot}/webhooks/inter/webhook"),
            *(("--products", options.products.resolve()) if products else ()),
        )
        start_bot(processes, model, data, LOOPBACK, port, desk)
        processes.wait_for(LOOPBACK, port + SANDBOX)
        if options.no_chat:
            console.print(f"Demonstração em {bot}, serviços simulados em {sandbox_url}. Ctrl-C encerra.")
            processes.watch()
        else:
            Chat(App(Settings.load()), bot, sandbox_url, processes.check).run()


def _tell_of(products: list[dict[str, Any]], file: Path) -> None:
    shown = [product["name"]["pt"] for product in products if product["published"]]
    if not shown:
        raise ConfigurationError(f"{file}: nenhum produto tem SIM em Exibir na loja.")
    console.print(f"Produtos de {file.name} à venda: {len(shown)}. Experimente: quero {shown[0]}", markup=False)


def _require_no_objection(app: App) -> None:
    try:
        app.business.require_no_objection(app.business())
    except ConfigurationError as error:
        advice = f"Essas reservas são da demonstração. Para começar sem elas, apague a pasta {app.settings.data}."
        raise ConfigurationError(f"{error}\n{advice}") from None


def sandbox(options: argparse.Namespace) -> None:
    require_free(LOOPBACK, [options.port])
    console.print(f"Serviços simulados em http://{LOOPBACK}:{options.port}. Ctrl-C encerra.")
    serve(options.port, Settings.load().clock(), options.data, options.callback, options.products)
