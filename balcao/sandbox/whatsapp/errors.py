"""Meta's error replies. Only a bad token is not a 400, so a client has to read the code."""

from __future__ import annotations

import json

from aiohttp import web

INVALID_PARAMETER = 100
BAD_TOKEN = 190
NO_PERMISSION = 200
NO_SUCH_OBJECT = 33  # a subcode
THROUGHPUT = 130429
MISSING_PARAMETER = 131008
INVALID_VALUE = 131009
WINDOW_CLOSED = 131047
BAD_MEDIA = 131053
PAIR_RATE = 131056
PARAMETER_COUNT = 132000
UNKNOWN_TEMPLATE = 132001
TEMPLATE_TOO_LONG = 132005


def graph_error(code: int, details: str, subcode: int | None = None) -> web.HTTPClientError:
    error = {
        "message": f"(#{code}) {details}",
        "type": "OAuthException",
        "code": code,
        **({"error_subcode": subcode} if subcode else {}),
        "error_data": {"messaging_product": "whatsapp", "details": details},
        "fbtrace_id": "sandbox",
    }
    kind = web.HTTPUnauthorized if code == BAD_TOKEN else web.HTTPBadRequest
    return kind(text=json.dumps({"error": error}), content_type="application/json")


def throttled() -> web.Response:
    refusal = graph_error(THROUGHPUT, "Rate limit hit")
    return web.Response(status=refusal.status, body=refusal.body, headers=refusal.headers)
