"""HubSpot's CRM API, in its dated version. Records are read by a unique property, never searched for."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field, SecretStr

from balcao.clock import Clock
from balcao.errors import Postponed, ServiceError, ServiceUnavailable
from balcao.services.pacing import Pace
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.sharing import Account, Shared
from balcao.services.transport import Reply, connect, send

SERVICE = "hubspot"
CALLS, WINDOW = 100, timedelta(seconds=10)
_DEAL_TO_CONTACT = {"associationCategory": "HUBSPOT_DEFINED", "associationTypeId": 3}

Parsed = TypeVar("Parsed", bound=BaseModel)


class HubSpotSettings(ServiceSettings):
    token: SecretStr = Field(
        description="a Service Key criada no HubSpot, em Settings > Integrations > Service Keys",
        note="Precisa de read e write em crm.objects e crm.schemas, para contacts e deals. "
        "Em branco, só o eGestor é usado.",
    )
    base_url: str = Field("https://api.hubapi.com", description=f"o endereço da API, {SECURE_ADDRESS}")
    api_version: str = Field("2026-09", regex=r"20[0-9]{2}-[0-9]{2}\Z", description="uma versão datada, como 2026-09")
    timeout_seconds: float = Field(4, gt=0, le=8, description="quantos segundos esperar, acima de 0 e até 8")

    class Config:
        env_prefix = "HUBSPOT_"


class Record(BaseModel):
    id: str = Field(regex=r"\w+\Z")
    properties: dict[str, str | None] = {}


class Stage(BaseModel):
    id: str
    label: str
    order: int = Field(0, alias="displayOrder")


class Pipeline(Stage):
    stages: list[Stage]


class _Pipelines(BaseModel):
    results: list[Pipeline]


class _Property(BaseModel):
    name: str
    is_unique: bool = Field(False, alias="hasUniqueValue")


class HubSpotClient:
    def __init__(self, settings: HubSpotSettings, clock: Clock, shared: Shared | None = None) -> None:
        self._http = connect(settings.base_url, settings.timeout_seconds, service="hubspot")
        self._http.headers["Authorization"] = f"Bearer {settings.token.get_secret_value()}"
        self._version = settings.api_version
        account = Account(shared, SERVICE, settings.base_url, settings.token.get_secret_value())
        self._pace = Pace(SERVICE, CALLS, WINDOW, clock, account=account)
        self._ensured: set[tuple[str, str]] = set()

    async def find(self, kind: str, key: str, by: str | None, properties: Iterable[str] = ()) -> Record | None:
        """By a unique property, or by record id."""
        query = {"properties": ",".join(properties), "idProperty": by}
        reply = await self._call("GET", "objects", f"{kind}/{quote(key, safe='')}", query=query)
        return None if reply.status == 404 else _parse(Record, reply)

    async def create(self, kind: str, properties: Mapping[str, str], contact: str | None = None) -> Record:
        """`contact` links a new deal in the same call."""
        links = [{"to": {"id": contact}, "types": [_DEAL_TO_CONTACT]}] if contact else []
        reply = await self._call("POST", "objects", kind, {"properties": _filled(properties), "associations": links})
        return self._written(reply)

    async def update(self, kind: str, record: str, properties: Mapping[str, str]) -> Record:
        path = f"{kind}/{quote(record, safe='')}"
        return self._written(await self._call("PATCH", "objects", path, {"properties": _filled(properties)}))

    async def pipelines(self) -> list[Pipeline]:
        return _parse(_Pipelines, await self._call("GET", "pipelines", "deals")).results

    async def ensure_property(self, kind: str, definition: Mapping[str, Any]) -> bool:
        """False if the key or the portal's plan does not allow it."""
        name = definition["name"]
        if (kind, name) not in self._ensured:
            reply = await self._call("GET", "properties", f"{kind}/{name}")
            if reply.status == 404:
                created = await self._call("POST", "properties", kind, definition)
                reply = (
                    await self._call("GET", "properties", f"{kind}/{name}") if created.status in (400, 409) else created
                )
            if reply.status in (402, 403, 404):
                return False
            if _parse(_Property, reply).is_unique != definition.get("hasUniqueValue", False):
                return False
            self._ensured.add((kind, name))
        return True

    async def aclose(self) -> None:
        await self._http.aclose()

    def _written(self, reply: Reply) -> Record:
        if reply.status == 400 and self._ensured and "PROPERTY_DOESNT_EXIST" in reply.body:
            self._ensured.clear()
            raise Postponed(SERVICE, "uma propriedade foi apagada no portal", timedelta(0))
        if reply.status == 409:
            raise ServiceUnavailable(SERVICE, "o contato acaba de ser criado por outro pedido (HTTP 409)")
        return _parse(Record, reply)

    async def _call(
        self, method: str, api: str, path: str, body: object = None, query: Mapping[str, str | None] | None = None
    ) -> Reply:
        await self._pace.wait_for_turn()
        params = {name: value for name, value in (query or {}).items() if value}
        request = self._http.build_request(method, f"/crm/{api}/{self._version}/{path}", json=body, params=params)
        return await send(self._http, request)


def _filled(properties: Mapping[str, str]) -> dict[str, str]:
    """An empty value would erase what the portal has."""
    return {name: value for name, value in properties.items() if value}


def _parse(model: type[Parsed], reply: Reply) -> Parsed:
    try:
        content = json.loads(reply.body if reply.succeeded else "")
        return model.parse_obj(None if content.get("errors") else content)
    except (ValueError, AttributeError):
        raise _failure(reply) from None


def _failure(reply: Reply) -> ServiceError:
    """Refused credentials are tried again, since the owner can mend them."""
    failure, asked = reply.failure(SERVICE), reply.headers.get("Retry-After", "")
    usual = {401: 60, 403: 60, 423: 2, 429: 3600 if '"DAILY"' in reply.body else 10, 477: 3600}
    if reply.status is None or reply.status not in usual:
        return failure
    seconds = min(int(asked), 86400) if asked.isdecimal() and len(asked) < 9 else usual[reply.status]
    return Postponed(SERVICE, failure.problem, timedelta(seconds=seconds))
