"""eGestor's contacts. It has no upsert and no filter by document: `skills/registration` makes up for both."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, Field, SecretStr, validator

from balcao.brazil.documents import unmasked
from balcao.clock import Clock
from balcao.errors import Postponed, ServiceError
from balcao.services.digests import keyed_digest
from balcao.services.pacing import Pace
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.sharing import Account, Shared, SharedToken, Token
from balcao.services.sharing.tokens import RENEW_EARLY, Grant
from balcao.services.transport import Reply, connect, send

SERVICE = "egestor"
CALLS, WINDOW = 60, timedelta(minutes=1)
_A_FEW_SECONDS = timedelta(seconds=5)  # what its 429 advises. Only a whole window is sure to be enough.
_READ_ONLY = ("codigo", "dtCad", "cidade", "cidadeEntrega")

Parsed = TypeVar("Parsed", bound=BaseModel)


class EGestorSettings(ServiceSettings):
    personal_token: SecretStr = Field(
        description="o personal_token gerado no eGestor, em Configurações > API",
        note="Em branco, só o HubSpot é usado.",
    )
    base_url: str = Field("https://api.egestor.com.br/api", description=f"o endereço da API, {SECURE_ADDRESS}")
    timeout_seconds: float = Field(4, gt=0, le=8, description="quantos segundos esperar, acima de 0 e até 8")

    class Config:
        env_prefix = "EGESTOR_"


class Contact(BaseModel, extra="allow"):
    codigo: int
    nome: str = ""
    cpfcnpj: str = ""
    emails: list[str] = []
    fones: list[str] = []

    _text = validator("nome", pre=True, allow_reuse=True)(lambda name: name or "")
    _lists = validator("emails", "fones", pre=True, allow_reuse=True)(lambda items: items or [])
    _document = validator("cpfcnpj", pre=True, allow_reuse=True)(lambda written: unmasked(str(written or "")))

    def writable(self) -> dict[str, Any]:
        return self.dict(exclude=set(_READ_ONLY))


class Page(BaseModel):
    data: list[Contact]
    last_page: int


class EGestorClient:
    def __init__(self, settings: EGestorSettings, clock: Clock, shared: Shared | None = None) -> None:
        self._http = connect(settings.base_url, settings.timeout_seconds, service="egestor")
        self._settings, self._clock = settings, clock
        account = Account(shared, SERVICE, settings.base_url, settings.personal_token.get_secret_value())
        self.pace = Pace(SERVICE, CALLS, WINDOW, clock, account=account)
        self._tokens = SharedToken(account, settings.personal_token, clock)
        self.digest = partial(keyed_digest, settings.personal_token)
        self._renewal = asyncio.Lock()
        self._token: Token | None = None

    async def page(self, number: int, **filters: str) -> Page:
        """Oldest first. The document comes only when it is asked for."""
        query = {"fields": "codigo,cpfcnpj,emails", "orderBy": "codigo,asc", "page": str(number), **filters}
        reply = await self._call("GET", "/v1/contatos", query=query)
        return Page(data=[], last_page=1) if reply.status == 404 else _parse(Page, reply)

    async def contact(self, code: int) -> Contact | None:
        reply = await self._call("GET", f"/v1/contatos/{code}")
        return None if reply.status in (404, 410) else _parse(Contact, reply)

    async def create(self, fields: Mapping[str, Any]) -> int:
        return _parse(Contact, await self._call("POST", "/v1/contatos", fields)).codigo

    async def replace(self, code: int, whole_record: Mapping[str, Any]) -> int:
        """A field that is left out may be wiped."""
        return _parse(Contact, await self._call("PUT", f"/v1/contatos/{code}", whole_record)).codigo

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _call(self, method: str, path: str, body: object = None, query: dict[str, str] | None = None) -> Reply:
        token = await self._access_token()
        reply = await self._send(method, path, body, query, token)
        if reply.status == 401:
            reply = await self._send(method, path, body, query, await self._access_token(rejected=token))
        return reply

    async def _access_token(self, rejected: str | None = None) -> str:
        async with self._renewal:
            if self._token is None or self._token[0] == rejected or self._clock.now() + RENEW_EARLY >= self._token[1]:
                self._token = await self._tokens.next(self._request_token)
            return self._token[0]

    async def _request_token(self) -> Token:
        request = {"grant_type": "personal", "personal_token": self._settings.personal_token.get_secret_value()}
        reply = await self._send("POST", "/oauth/access_token", request)
        return _parse(Grant, Reply(401, "") if reply.status == 400 else reply).token(self._clock.now())

    async def _send(
        self, method: str, path: str, body: object, query: dict[str, str] | None = None, token: str | None = None
    ) -> Reply:
        await self.pace.wait_for_turn()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = await send(self._http, self._http.build_request(method, path, json=body, params=query, headers=headers))
        hidden = re.match(r'\s*\{\s*"errCode"\s*:\s*"?([45][0-9]{2})', reply.body) if reply.succeeded else None
        return Reply(int(hidden[1]), reply.body) if hidden else reply


def _parse(model: type[Parsed], reply: Reply) -> Parsed:
    try:
        return model.parse_obj(json.loads(reply.body if reply.succeeded else ""))
    except ValueError:
        raise _failure(reply) from None


def _failure(reply: Reply) -> ServiceError:
    """Refused credentials are tried again, since the owner can mend them."""
    failure = reply.failure(SERVICE)
    if reply.status == 429:
        return Postponed(SERVICE, failure.problem, WINDOW, soonest=_A_FEW_SECONDS)
    return Postponed(SERVICE, failure.problem, WINDOW) if reply.status in (401, 403) else failure
