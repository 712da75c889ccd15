"""What every call must get past: the User-Agent, the token and the leaky bucket."""

from __future__ import annotations

from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from balcao.clock import Clock
from balcao.sandbox.traffic import FAULT_MODES

VERSION = "2025-03"
STORE_ID = "7001"
TOKEN = "demo-nuvemshop-token"
BUCKET = 40
DRAINED_A_SECOND = 2


def environment(url: str) -> dict[str, str]:
    return {
        "NUVEMSHOP_BASE_URL": f"{url}/{VERSION}",
        "NUVEMSHOP_STORE_ID": STORE_ID,
        "NUVEMSHOP_TOKEN": TOKEN,
        "NUVEMSHOP_CONTACT": "loja@balcao.example",
    }


def error(status: int, description: str | None = None) -> web.Response:
    body = {"code": status, "message": HTTPStatus(status).phrase, "description": description}
    return web.json_response(body, status=status)


def throttled() -> web.Response:
    return _with_limits(error(429), BUCKET)


def _with_limits(response: web.Response, level: float) -> web.Response:
    response.headers["x-rate-limit-limit"] = str(BUCKET)
    response.headers["x-rate-limit-remaining"] = str(int(BUCKET - level))
    response.headers["x-rate-limit-reset"] = str(round(1000 * level / DRAINED_A_SECOND))
    return response


class Access:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._level, self._measured_at = clock, 0.0, clock.now()

    def guard(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if "(" not in request.headers.get("User-Agent", ""):
                return error(400, "The User-Agent must name the app and a contact")
            if request.headers.get("Authentication") != f"bearer {TOKEN}" or request.match_info["store"] != STORE_ID:
                return error(401, "Invalid access token")
            if "no_draft_scope" in request.get(FAULT_MODES, ()) and "/draft_orders" in request.path:
                return error(403, "Missing required scope")
            if not self._admits():
                return throttled()
            response = await handler(request)
            assert isinstance(response, web.Response)
            return _with_limits(response, self._level)

        return guarded

    def _admits(self) -> bool:
        now = self._clock.now()
        drained = DRAINED_A_SECOND * abs((now - self._measured_at).total_seconds())
        self._level, self._measured_at = max(0.0, self._level - drained), now
        fits = self._level + 1 <= BUCKET
        self._level += fits
        return fits
