"""Where a worker's processes listen, counted from `--port`, which is the gateway's."""

from __future__ import annotations

import socket

LOOPBACK = "127.0.0.1"
SANDBOX, ACTIONS, DESK, RASA = 1, 2, 3, 4


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((reachable(host), port)) == 0


def reachable(host: str) -> str:
    return LOOPBACK if host == "0.0.0.0" else host
