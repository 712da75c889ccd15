"""Inter's payment callback. It is unsigned, so it only tells the poller which charges to ask about."""

from __future__ import annotations

import json

from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.gateway.webhook import not_stored
from balcao.messaging.reception import Reception
from balcao.services.inter import callback_txids
from balcao.skills.suites.poller import hint
from balcao.wiring import App

LARGEST_BODY = 256 * 1024


def inter_routes(app: App) -> Blueprint:
    routes, reception = Blueprint("inter"), Reception()

    async def callback(request: Request) -> HTTPResponse:
        if len(request.body) > LARGEST_BODY:
            return response.json({"error": f"the body is over {LARGEST_BODY} bytes"}, status=413)
        try:
            txids = callback_txids(json.loads(request.body))
        except (ValueError, RecursionError):
            return response.json({"error": "the body is not a Pix callback"}, status=400)
        try:
            await reception.store(lambda: hint(app.database, txids, app.clock.now()), len(request.body))
        except Exception as error:
            return not_stored(error)
        return response.json({})

    # The Pix standard appends /pix to the registered URL; Inter's own sample does not.
    routes.add_route(callback, "/webhook", methods=["POST"], name="plain")
    routes.add_route(callback, "/webhook/pix", methods=["POST"], name="suffixed")
    return routes
