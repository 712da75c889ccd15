"""The business's own number and account: their health, the apps that get the webhooks, and the templates."""

from __future__ import annotations

from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel, StrictBool

from balcao.sandbox.control import read_order
from balcao.sandbox.whatsapp import errors
from balcao.sandbox.whatsapp.content import TEMPLATES
from balcao.sandbox.whatsapp.errors import graph_error

PHONE_NUMBER_ID, ACCOUNT_ID, APP_ID = "2002", "1001", "4004"


def approved_templates() -> list[dict[str, Any]]:
    about = {"status": "APPROVED", "category": "UTILITY"}
    return [
        {"name": name, "language": language, "components": [{"type": "BODY", "text": text.format("{{1}}")}], **about}
        for (name, language), text in TEMPLATES.items()
    ]


class State(BaseModel, extra="forbid"):
    health: Literal["AVAILABLE", "LIMITED", "BLOCKED"] = "AVAILABLE"
    subscribed_apps: list[str] = [APP_ID]
    webhook: str | None = "https://bot.example/webhooks/whatsapp/webhook"
    may_manage: StrictBool = True  # whether the token has whatsapp_business_management
    templates: list[dict[str, Any]] = approved_templates()


class Account:
    def __init__(self) -> None:
        self._state = State()

    async def number(self, request: web.Request) -> web.Response:
        fields = {
            "display_phone_number": "+55 11 4000-2002",
            "health_status": self._health(),
            "webhook_configuration": {"application": self._state.webhook} if self._state.webhook else {},
        }
        asked = request.query.get("fields", "display_phone_number").split(",")
        if unknown := set(asked) - fields.keys():
            raise graph_error(errors.INVALID_PARAMETER, f"Tried accessing nonexisting field ({min(unknown)})")
        return web.json_response({"id": PHONE_NUMBER_ID} | {name: fields[name] for name in asked})

    async def subscribed_apps(self, _request: web.Request) -> web.Response:
        self._check_the_permission()
        apps = [
            {"whatsapp_business_api_data": {"id": app, "name": f"App {app}"}} for app in self._state.subscribed_apps
        ]
        return web.json_response({"data": apps})

    async def subscribe(self, _request: web.Request) -> web.Response:
        self._check_the_permission()
        self._state.subscribed_apps = list(dict.fromkeys([*self._state.subscribed_apps, APP_ID]))
        return web.json_response({"success": True})

    async def templates(self, request: web.Request) -> web.Response:
        """The name is searched for, so a longer one matches too."""
        self._check_the_permission()
        name = request.query.get("name", "")
        return web.json_response({"data": [each for each in self._state.templates if name in each["name"]]})

    async def change(self, request: web.Request) -> web.Response:
        self._state = self._state.copy(update=(await read_order(request, State)).dict(exclude_unset=True))
        return web.json_response(self._state.dict())

    def _health(self) -> dict[str, Any]:
        health = self._state.health
        reasons: dict[str, dict[str, Any]] = {
            "AVAILABLE": {},
            "LIMITED": {"additional_info": ["Your display name has not been approved yet."]},
            "BLOCKED": {"errors": [{"error_code": 141000, "error_description": "The number is not linked."}]},
        }
        why = reasons[health]
        others = {"WABA": ACCOUNT_ID, "BUSINESS": "3003", "APP": APP_ID}
        entities = [{"entity_type": "PHONE_NUMBER", "id": PHONE_NUMBER_ID, "can_send_message": health, **why}]
        entities += [
            {"entity_type": kind, "id": each, "can_send_message": "AVAILABLE"} for kind, each in others.items()
        ]
        return {"can_send_message": health, "entities": entities}

    def _check_the_permission(self) -> None:
        if not self._state.may_manage:
            raise graph_error(errors.NO_PERMISSION, "Requires whatsapp_business_management permission")
