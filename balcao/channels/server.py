"""Rasa's server behind the gateway: the channels of credentials.yml, no API, and our tuning."""

from __future__ import annotations

import argparse
from pathlib import Path

import rasa.core.run
from rasa.core.agent import load_agent
from rasa.core.utils import AvailableEndpoints
from sanic import Sanic

from balcao.channels.action_endpoint import ActionEndpoint
from balcao.channels.connector import switchboards_of
from balcao.channels.operations import add_operations
from balcao.channels.processor import Processor
from balcao.errors import BalcaoError
from balcao.gateway.server import BACKLOG, LARGEST_BODY
from balcao.gateway.waking import listen_for_wakes
from balcao.gc_tuning import spare_what_is_loaded
from balcao.messaging.switchboard import SECONDS_TO_FINISH
from balcao.monitoring.logs import log_as_json
from balcao.ports import LOOPBACK
from balcao.scheduling import RASAS_CORE, keep_threads_together
from balcao.wiring import running_app


def create_server(model: Path, endpoints_file: Path) -> Sanic:
    endpoints = AvailableEndpoints.read_endpoints(str(endpoints_file))
    endpoints.action = actions = ActionEndpoint(endpoints.action)
    channels = rasa.core.run.create_http_input_channels(None, "credentials.yml")
    server = rasa.core.run.configure_app(channels, enable_api=False, endpoints=endpoints)
    server.config.GRACEFUL_SHUTDOWN_TIMEOUT = SECONDS_TO_FINISH
    server.config.REQUEST_MAX_SIZE = LARGEST_BODY
    add_operations(server, running_app(), actions.url, lambda: actions.is_stopping)

    async def load(*_: object) -> None:
        server.ctx.agent = agent = await load_agent(str(model), endpoints=endpoints)
        if not agent.is_ready():
            raise BalcaoError(f"O modelo {model} não pôde ser carregado. Apague-o para que seja treinado de novo.")
        # Rasa's wrapper would answer from an empty conversation when the database is away.
        agent.tracker_store = agent.processor.tracker_store = agent.tracker_store._tracker_store
        agent.processor = Processor(agent.processor)
        await agent.parse_message("oi")  # what is loaded on first use is loaded now
        spare_what_is_loaded()

    async def begin_to_stop(*_: object) -> None:
        actions.is_stopping = True

    async def close(*_: object) -> None:
        await actions.close()

    server.register_listener(load, "before_server_start")
    server.register_listener(begin_to_stop, "before_server_stop")
    server.register_listener(close, "after_server_stop")
    server.register_listener(rasa.core.run.close_resources, "after_server_stop")
    return server


def hear_the_gateway(server: Sanic, port: int) -> None:
    def wake(conversation: str) -> None:
        if switchboard := switchboards_of(server).get(conversation.partition("/")[0]):
            switchboard.wake(conversation)

    @server.listener("before_server_start")
    async def listen(*_: object) -> None:
        server.ctx.wakes = await listen_for_wakes(port, wake)

    @server.listener("after_server_stop")
    async def close(*_: object) -> None:
        server.ctx.wakes.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in (("--model", Path), ("--endpoints", Path), ("--port", int)):
        parser.add_argument(name, type=kind, required=True)
    options = parser.parse_args()
    log_as_json("rasa")
    server = create_server(options.model, options.endpoints)
    server.register_listener(lambda *_: keep_threads_together(RASAS_CORE), "before_server_start")  # once it has loaded
    hear_the_gateway(server, options.port)
    server.run(LOOPBACK, options.port, backlog=BACKLOG, access_log=False, motd=False)
