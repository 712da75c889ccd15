"""Where a worker's processes listen, counted from `--port`, which is the gateway's."""

from __future__ import annotations

import socket
from collections.abc import Iterable

from balcao.errors import ConfigurationError

LOOPBACK = "127.0.0.1"
SANDBOX, ACTIONS, DESK, RASA = 1, 2, 3, 4


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((reachable(host), port)) == 0


def require_free(host: str, wanted: Iterable[int]) -> None:
    for port in wanted:
        if is_listening(host, port):
            raise ConfigurationError(f"A porta {port} já está em uso. Escolha outras com --port.")


def reachable(host: str) -> str:
    return LOOPBACK if host == "0.0.0.0" else host
