"""A HubSpot portal with no custom properties, one pipeline and the free plan's rate limit."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from typing import Any

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.keeping import Kept, Quota

TOKEN = "demo-hubspot-token"
_VERSION = "2026-09"
_BUILT_IN = {
    "contacts": "email firstname lastname phone mobilephone company address city state zip country lifecyclestage",
    "deals": "dealname pipeline dealstage amount description closedate",
}
_STAGES = [
    {"id": "7001002", "label": "Proposta", "displayOrder": 1, "metadata": {"isClosed": "false"}},
    {"id": "7001001", "label": "Novo contato", "displayOrder": 0, "metadata": {"isClosed": "false"}},
    {"id": "7001003", "label": "Ganho", "displayOrder": 2, "metadata": {"isClosed": "true"}},
]
_A_LEAD = {"email": "olga.teles@caixademo.com.br", "firstname": "Olga", "lastname": "Teles", "lifecyclestage": "lead"}
_INITIAL = {"contacts": {"501": _A_LEAD}, "deals": {}, "links": {}, "properties": {"contacts": {}, "deals": {}}}

Json = dict[str, Any]


def environment(base_url: str) -> dict[str, str]:
    return {"HUBSPOT_BASE_URL": f"{base_url.rstrip('/')}/hubspot", "HUBSPOT_TOKEN": TOKEN}


def throttled() -> web.Response:
    body = {"status": "error", "errorType": "RATE_LIMIT", "policyName": "TEN_SECONDLY_ROLLING"}
    return web.json_response(body | {"message": "You have reached your ten_secondly_rolling limit."}, status=429)


def _error(kind: type[web.HTTPClientError], category: str, message: str) -> web.HTTPClientError:
    body = {"status": "error", "category": category, "message": message}
    return kind(text=json.dumps(body), content_type="application/json")


def _invalid(message: str) -> web.HTTPClientError:
    return _error(web.HTTPBadRequest, "VALIDATION_ERROR", message)


class Portal:
    def __init__(self, clock: Clock, data: Path | None) -> None:
        self._kept, self._quota = Kept(data, "hubspot", _INITIAL), Quota(100, timedelta(seconds=10), clock)
        self._state = self._kept.state

    def stand_in(self) -> list[web.RouteDef]:
        objects, properties = (f"/crm/{api}/{_VERSION}/{{kind:contacts|deals}}" for api in ("objects", "properties"))
        return [
            web.post(objects, self._route(self._create, 201)),
            web.get(objects + "/{key}", self._route(self._read)),
            web.patch(objects + "/{key}", self._route(self._update)),
            web.post(properties, self._route(self._define, 201)),
            web.get(properties + "/{key}", self._route(self._definition)),
            web.get(f"/crm/pipelines/{_VERSION}/{{kind:deals}}", self._route(self._pipelines)),
        ]

    def _route(
        self, answer: Callable[[str, web.Request, Json], Json], status: int = 200
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                raise _error(web.HTTPUnauthorized, "INVALID_AUTHENTICATION", "Authentication credentials not found.")
            if (left := self._quota.spend()) is None:
                return throttled()
            try:
                content = answer(request.match_info["kind"], request, json.loads(await request.read() or "{}"))
            except (ValueError, KeyError, TypeError, AttributeError):
                raise _invalid("Invalid input JSON") from None
            if request.method != "GET":
                self._kept.save()
            limits = {"X-HubSpot-RateLimit-Max": "100", "X-HubSpot-RateLimit-Remaining": str(left)}
            return web.json_response(content, status=status, headers=limits)

        return handle

    def _create(self, kind: str, _request: web.Request, body: Json) -> Json:
        record = str(501 + len(self._state["contacts"]) + len(self._state["deals"]))
        properties = self._checked(kind, record, body["properties"])
        if kind == "deals" and properties.get("dealstage") not in [stage["id"] for stage in _STAGES]:
            raise _invalid("The deal stage is not a valid pipeline stage ID.")
        links = [(each["to"]["id"], each["types"][0]["associationTypeId"]) for each in body.get("associations", [])]
        if any(contact not in self._state["contacts"] or link != 3 for contact, link in links):
            raise _invalid("One or more associations are invalid")
        self._state[kind][record], self._state["links"][record] = properties, [contact for contact, _ in links]
        return {"id": record, "properties": properties, "archived": False}

    def _read(self, kind: str, request: web.Request, _body: Json) -> Json:
        record = self._find(kind, request)
        names = set(request.query.get("properties", "email,firstname,lastname,dealname").split(",")) & self._names(kind)
        return {
            "id": record,
            "properties": {name: self._state[kind][record].get(name) or None for name in sorted(names)},
        }

    def _update(self, kind: str, request: web.Request, body: Json) -> Json:
        record = self._find(kind, request)
        self._state[kind][record] |= self._checked(kind, record, body["properties"])
        return {"id": record, "properties": self._state[kind][record], "archived": False}

    def _define(self, kind: str, _request: web.Request, body: Json) -> Json:
        if not {"name", "label", "type", "fieldType", "groupName"} <= body.keys():
            raise _invalid("Some required fields were not set")
        if body["name"] in self._names(kind):
            raise _error(web.HTTPConflict, "OBJECT_ALREADY_EXISTS", "A property with that name already exists.")
        self._state["properties"][kind][body["name"]] = body
        return body

    def _definition(self, kind: str, request: web.Request, _body: Json) -> Json:
        definition: Json | None = self._state["properties"][kind].get(request.match_info["key"])
        if definition is None:
            raise _error(web.HTTPNotFound, "OBJECT_NOT_FOUND", "Unable to find property")
        return definition

    def _pipelines(self, _kind: str, _request: web.Request, _body: Json) -> Json:
        return {"results": [{"id": "default", "label": "Vendas", "displayOrder": 0, "stages": _STAGES}]}

    def _names(self, kind: str) -> set[str]:
        return {*_BUILT_IN[kind].split(), *self._state["properties"][kind]}

    def _find(self, kind: str, request: web.Request) -> str:
        key, by = request.match_info["key"], request.query.get("idProperty")
        for record, properties in self._state[kind].items():
            if key == (properties.get(by) if by else record):
                return str(record)
        raise _error(web.HTTPNotFound, "OBJECT_NOT_FOUND", "resource not found")

    def _checked(self, kind: str, record: str, properties: Json) -> Json:
        if unknown := properties.keys() - self._names(kind):
            raise _invalid(f"Property values were not valid: PROPERTY_DOESNT_EXIST {sorted(unknown)}")
        unique = [name for name, each in self._state["properties"][kind].items() if each.get("hasUniqueValue")]
        for other, has in self._state[kind].items():
            taken = [name for name in ("email", *unique) if properties.get(name) and has.get(name) == properties[name]]
            if other != record and "email" in taken:
                raise _error(web.HTTPConflict, "CONFLICT", f"Contact already exists. Existing ID: {other}")
            if other != record and taken:
                raise _invalid(f"Cannot set {taken[0]} on {record}. {other} already has that value.")
        return properties
