"""The faults in force. Each holds until it is cleared.

A fault's `path` is a substring. `down` (503), `throttle` (429, or WhatsApp's code 130429) and `hang` stop the call.
With `lost_reply` it is performed and logged, and then the connection drops. `cut_code` starts a Pix code at /spi/, and
`garbled_code` changes one character of it.
"""

from __future__ import annotations

import asyncio
from typing import Literal

from aiohttp import web
from pydantic import BaseModel, Field

from balcao.sandbox.control import read_order, refusal

INTER_ONLY_MODES = {"cut_code", "garbled_code", "no_pix_list", "slow_refund", "failed_refund", "no_refund_scope"}


class Fault(BaseModel, extra="forbid"):
    service: str
    mode: Literal[
        "down", "hang", "throttle", "lost_reply", "cut_code", "garbled_code", "no_pix_list",
        "slow_refund", "failed_refund", "no_refund_scope", "no_draft_scope",
    ]  # fmt: skip
    method: str | None = Field(default=None, regex=r"(?i)(GET|HEAD|POST|PUT|PATCH|DELETE)\Z")
    path: str | None = None

    def applies_to(self, service: str, method: str, path: str) -> bool:
        return service == self.service and (self.method or method).upper() == method and (self.path or "") in path


class Faults:
    def __init__(self, services: list[str]) -> None:
        self.services = services
        self._in_force: list[Fault] = []
        self._cleared = {service: asyncio.Event() for service in services}

    def modes_for(self, service: str, method: str, path: str) -> set[str]:
        return {fault.mode for fault in self._in_force if fault.applies_to(service, method, path)}

    async def until_cleared(self, service: str) -> None:
        await self._cleared[service].wait()

    async def add(self, request: web.Request) -> web.Response:
        fault = await read_order(request, Fault)
        self._require_known(fault.service)
        if fault.mode in INTER_ONLY_MODES and fault.service != "inter":
            raise refusal(web.HTTPBadRequest, f"mode: {fault.mode} applies only to inter")
        if fault.mode == "no_draft_scope" and fault.service != "nuvemshop":
            raise refusal(web.HTTPBadRequest, f"mode: {fault.mode} applies only to nuvemshop")
        self._in_force.append(fault)
        return web.json_response([fault.dict() for fault in self._in_force])

    async def clear(self, request: web.Request) -> web.Response:
        services = request.query.getall("service", self.services)
        for service in services:
            self._require_known(service)
        self._release(services)
        return web.json_response([fault.dict() for fault in self._in_force])

    async def on_shutdown(self, _app: web.Application) -> None:
        self._release(self.services)

    def _require_known(self, service: str) -> None:
        if service not in self.services:
            raise refusal(web.HTTPBadRequest, f"service: must be one of {', '.join(self.services)}")

    def _release(self, services: list[str]) -> None:
        self._in_force = [fault for fault in self._in_force if fault.service not in services]
        for service in services:
            self._cleared[service].set()
            self._cleared[service].clear()
