"""One OAuth token for every call. The bank allows five token requests a minute."""

from __future__ import annotations

import asyncio
from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import httpx
from pydantic import BaseModel, Field

from balcao.clock import Clock
from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable
from balcao.services.inter.settings import InterSettings
from balcao.services.transport import Reply, send

SERVICE = "inter"
SCOPES = "cob.write cob.read pix.read webhook.write webhook.read"
RENEW_EARLY = timedelta(seconds=60)
REQUESTS_A_MINUTE = 5


def bank_failure(reply: Reply) -> ServiceError:
    if reply.status == 400 and not reply.body.strip():
        return ServiceRefused(SERVICE, "não recebeu o certificado da integração (HTTP 400)")
    if reply.status == 406:
        return ServiceRefused(SERVICE, "bloqueou o endereço IP deste servidor (HTTP 406)")
    return reply.failure(SERVICE)


class _Grant(BaseModel):
    access_token: str = Field(regex=r"[!-~]+\Z")
    expires_in: int = Field(gt=0, lt=10**9)


@dataclass(frozen=True)
class _Token:
    value: str = field(repr=False)
    expires_at: datetime


class Tokens:
    def __init__(self, http: httpx.AsyncClient, settings: InterSettings, clock: Clock) -> None:
        self._http, self._settings, self._clock = http, settings, clock
        self._lock = asyncio.Lock()
        self._token: _Token | None = None
        self._last_failure: ServiceError | None = None
        self._requested_at: deque[datetime] = deque(maxlen=REQUESTS_A_MINUTE)

    async def current(self) -> str:
        """Callers that waited behind a failed request share its failure instead of repeating it."""
        failure_before_waiting = self._last_failure
        async with self._lock:
            failed_meanwhile = self._last_failure not in (None, failure_before_waiting)
            if not self._lasting(RENEW_EARLY) and not failed_meanwhile and self._may_request():
                await self._renew()
            if token := self._lasting(timedelta(0)):
                return token.value
        if self._last_failure:
            raise type(self._last_failure)(SERVICE, self._last_failure.problem)
        raise ServiceUnavailable(SERVICE, "o limite de autenticações por minuto foi atingido")

    def discard(self, rejected: str) -> None:
        if self._token and self._token.value == rejected:
            self._token = None

    def _lasting(self, at_least: timedelta) -> _Token | None:
        return self._token if self._token and self._clock.now() + at_least < self._token.expires_at else None

    def _may_request(self) -> bool:
        now = self._clock.now()
        return sum(abs(now - then) < timedelta(minutes=1) for then in self._requested_at) < REQUESTS_A_MINUTE

    async def _renew(self) -> None:
        form = {
            "client_id": self._settings.client_id,
            "client_secret": self._settings.client_secret.get_secret_value(),
            "grant_type": "client_credentials",
            "scope": SCOPES,
        }
        started = self._clock.now()
        try:
            reply = await send(self._http, self._http.build_request("POST", "/oauth/v2/token", data=form))
        finally:
            self._requested_at.append(self._clock.now())
        if grant := _read_grant(reply):
            self._token = _Token(grant.access_token, started + timedelta(seconds=grant.expires_in))
        self._last_failure = None if grant else bank_failure(reply)


def _read_grant(reply: Reply) -> _Grant | None:
    try:
        return _Grant.parse_raw(reply.body) if reply.succeeded else None
    except ValueError:
        return None
