"""How the gateway tells Rasa's process that a conversation has work: a datagram on loopback, with its name.

One that is lost costs half a second, as the switchboards also look for work by themselves.
"""

from __future__ import annotations

import asyncio
import socket
from contextlib import suppress

from balcao.gateway.webhook import Wake
from balcao.ports import LOOPBACK


class Waker:
    def __init__(self, port: int) -> None:
        self._socket, self._address = socket.socket(type=socket.SOCK_DGRAM), (LOOPBACK, port)
        self._socket.setblocking(False)

    def __call__(self, conversation: str) -> None:
        with suppress(OSError):
            self._socket.sendto(conversation.encode(errors="replace"), self._address)

    def close(self) -> None:
        self._socket.close()


async def listen_for_wakes(port: int, wake: Wake) -> asyncio.BaseTransport:
    class Listener(asyncio.DatagramProtocol):
        def datagram_received(self, data: bytes, _sender: object) -> None:
            wake(data.decode(errors="replace"))

    transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(Listener, local_addr=(LOOPBACK, port))
    return transport
