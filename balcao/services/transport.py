"""What every client needs: a connection, a call that always ends, and a failure that staff can read."""

from __future__ import annotations

import asyncio
import ipaddress
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

import anyio
import httpx
from pydantic import BaseModel, ValidationError

from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable, TurnedAway
from balcao.monitoring.calls import TimedClient
from balcao.services.calls import hooks_for
from balcao.services.retry import Retries

Model = TypeVar("Model", bound=BaseModel)
TIMED_OUT = "Timeout"
TLS_FAILED = "SSLError"
_NO_QUEUE = httpx.Limits(max_connections=None, max_keepalive_connections=20)  # each client limits its own rate

_SILENCES = {
    TIMED_OUT: "não respondeu a tempo",
    TLS_FAILED: "a conexão segura falhou; confira os certificados",
}
_STATUSES = {
    400: "recusou os dados enviados",
    401: "recusou as credenciais",
    403: "a integração não tem permissão para isso",
    404: "não encontrou o endereço pedido",
    429: "recebeu chamadas demais neste minuto",
}


@dataclass(frozen=True)
class Reply:
    """With no status, no reply came, and `body` is the failure's name."""

    status: int | None
    body: str = field(repr=False)
    headers: httpx.Headers = field(default_factory=httpx.Headers, repr=False, compare=False)

    @property
    def succeeded(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def outcome_unknown(self) -> bool:
        """For a reply that could not be used: whether the request may still have taken effect."""
        return self.status is None or self.succeeded or self.status == 408 or self.status >= 500

    def read_as(self, model: type[Model]) -> Model | None:
        """None unless the call succeeded with a body of this shape."""
        try:
            return model.parse_raw(self.body) if self.succeeded else None
        except (ValidationError, RecursionError):
            return None

    def failure(self, service: str) -> ServiceError:
        """The error for a reply that could not be used. It never quotes the body."""
        if self.status is None:
            return ServiceUnavailable(service, _SILENCES.get(self.body, "a conexão falhou"))
        if self.succeeded:
            return ServiceUnavailable(service, "enviou uma resposta ilegível")
        if self.outcome_unknown or self.status == 429:
            problem = _STATUSES.get(self.status, "está fora do ar")
            kind = TurnedAway if self.status in (429, 503) else ServiceUnavailable
            return kind(service, f"{problem} (HTTP {self.status})")
        return ServiceRefused(service, f"{_STATUSES.get(self.status, 'recusou o pedido')} (HTTP {self.status})")


def is_loopback(url: str) -> bool:
    try:
        host = httpx.URL(url).host
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except (ValueError, httpx.InvalidURL):
        return False


@cache
def public_tls() -> ssl.SSLContext:
    """Made once, because reading the authorities' certificates is slow."""
    return httpx.create_ssl_context()


def connect(
    base_url: str, timeout_seconds: float, tls: ssl.SSLContext | None = None, *, service: str = "other"
) -> httpx.AsyncClient:
    """`service` is its name in the metrics."""
    use_environment_proxy = not is_loopback(base_url)
    tls = tls or public_tls()
    http = TimedClient(
        service,
        base_url=base_url,
        timeout=timeout_seconds,
        verify=tls,
        trust_env=use_environment_proxy,
        limits=_NO_QUEUE,
    )
    http.event_hooks = hooks_for(base_url)
    return http


async def send(http: httpx.AsyncClient, request: httpx.Request) -> Reply:
    """httpx times each read, so a reply that trickles in needs this limit on the whole call.

    httpx cleans up only after anyio's cancellation. Cancelled by asyncio, a call keeps its connection for good.
    """
    limit = anyio.move_on_after(http.timeout.read)
    try:
        return await asyncio.shield(_send(http, request, limit))
    finally:
        limit.cancel()


async def persistently(read: Callable[[], Awaitable[Reply]]) -> Reply:
    """For a call that changes nothing. After a fault that may pass, or a full bucket, it is tried again."""
    retries = Retries()
    while True:
        reply = await read()
        may_pass = not reply.succeeded and (reply.outcome_unknown or reply.status == 429)
        if not (may_pass and await retries.allows_another()):
            return reply


async def _send(http: httpx.AsyncClient, request: httpx.Request, limit: anyio.CancelScope) -> Reply:
    try:
        with limit, suppress(httpx.TimeoutException):
            response = await http.send(request)
            return Reply(response.status_code, response.text, response.headers)
    except (httpx.HTTPError, OSError) as error:
        return Reply(None, TLS_FAILED if "SSL" in str(error) else type(error).__name__)
    return Reply(None, TIMED_OUT)
