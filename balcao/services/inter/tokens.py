"""One OAuth token for every call but refunds. The bank allows five token requests a minute."""

from __future__ import annotations

import asyncio
from datetime import timedelta

import httpx

from balcao.clock import Clock
from balcao.errors import Postponed, ServiceError, ServiceRefused
from balcao.services.inter.settings import InterSettings
from balcao.services.sharing import Account, Shared, SharedToken, Tally, Token
from balcao.services.sharing.tokens import RENEW_EARLY, Grant
from balcao.services.transport import Reply, send

SERVICE = "inter"
SCOPES = "cob.write cob.read pix.read webhook.write webhook.read"
REFUND_SCOPE = "pix.write"
REQUESTS_A_MINUTE = 5
_REQUESTS_LEFT_FOR_CHARGES = 2
_MINUTE = timedelta(minutes=1)


def bank_failure(reply: Reply) -> ServiceError:
    if reply.status == 400 and not reply.body.strip():
        return ServiceRefused(SERVICE, "não recebeu o certificado da integração (HTTP 400)")
    if reply.status == 406:
        return ServiceRefused(SERVICE, "bloqueou o endereço IP deste servidor (HTTP 406)")
    return reply.failure(SERVICE)


class Tokens:
    def __init__(
        self, http: httpx.AsyncClient, settings: InterSettings, clock: Clock, shared: Shared | None = None
    ) -> None:
        self._http, self._settings, self._clock = http, settings, clock
        self._lock = asyncio.Lock()
        self._token: Token | None = None
        self._last_failure: ServiceError | None = None
        self.account = Account(shared, SERVICE, settings.base_url, settings.client_id)
        self._shared = SharedToken(self.account, settings.client_secret, clock)
        self._requests = Tally(self.account, "token-requests", _MINUTE, clock)
        self._scopes, self._most_requests = SCOPES, REQUESTS_A_MINUTE

    def for_refunds(self) -> Tokens:
        """A request that names a scope the integration lacks is refused whole, so charges never ask for this one."""
        settings, tokens = self._settings, Tokens(self._http, self._settings, self._clock)
        account = Account(self.account.shared, SERVICE, settings.base_url, settings.client_id, REFUND_SCOPE)
        tokens._shared = SharedToken(account, settings.client_secret, self._clock)
        tokens._requests, tokens._scopes = self._requests, REFUND_SCOPE
        tokens._most_requests = REQUESTS_A_MINUTE - _REQUESTS_LEFT_FOR_CHARGES
        return tokens

    async def current(self) -> str:
        """Callers that waited behind a failed request share its failure instead of repeating it."""
        failure_before_waiting = self._last_failure
        async with self._lock:
            failed_meanwhile = self._last_failure not in (None, failure_before_waiting)
            if not self._lasting(RENEW_EARLY) and not failed_meanwhile:
                self._token = await self._shared.next(self._request) or self._token
            if token := self._lasting(timedelta(0)):
                return token.value
        if isinstance(self._last_failure, ServiceRefused):
            raise ServiceRefused(SERVICE, self._last_failure.problem)
        problem = (
            self._last_failure.problem if self._last_failure else "o limite de autenticações por minuto foi atingido"
        )
        raise Postponed(SERVICE, problem, _MINUTE)  # or one customer's tries would use up everybody's requests

    def discard(self, rejected: str) -> None:
        if self._token and self._token.value == rejected:
            self._token = None

    def _lasting(self, at_least: timedelta) -> Token | None:
        return self._token if self._token and self._clock.now() + at_least < self._token.expires_at else None

    async def _request(self) -> Token | None:
        turn = await self._requests.take(of=self._most_requests)
        if turn is None:
            return None
        form = {
            "client_id": self._settings.client_id,
            "client_secret": self._settings.client_secret.get_secret_value(),
            "grant_type": "client_credentials",
            "scope": self._scopes,
        }
        started = self._clock.now()
        try:
            reply = await send(self._http, self._http.build_request("POST", "/oauth/v2/token", data=form))
        finally:
            await self._requests.change(lambda made, now: made.update({turn: now}))  # the bank has counted it by now
        grant = reply.read_as(Grant)
        self._last_failure = None if grant else bank_failure(reply)
        return grant.token(started) if grant else None
