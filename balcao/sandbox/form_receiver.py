"""Whatever an owner's forms are sent to, written as docs/operations.md tells them to write it."""

from __future__ import annotations

import hashlib
import hmac
import json

from aiohttp import web

SECRET = "demo-forms-secret"


def stand_in() -> list[web.RouteDef]:
    seen: dict[str, bytes] = {}

    async def receive(request: web.Request) -> web.Response:
        body, key = await request.read(), request.headers.get("Idempotency-Key")
        signature = "sha256=" + hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest()
        if not hmac.compare_digest(request.headers.get("X-Balcao-Signature", "").encode(), signature.encode()):
            return web.json_response({"error": "the signature is not of this body"}, status=401)
        if key is None or key != json.loads(body).get("id"):
            return web.json_response({"error": "Idempotency-Key must be the id"}, status=400)
        is_new = key not in seen
        if seen.setdefault(key, body) != body:
            return web.json_response({"error": "this key came with another body"}, status=422)
        message = f"Recebido pelo sistema simulado, com o número {list(seen).index(key) + 1}."
        return web.json_response({"message": message}, status=201 if is_new else 200)

    return [web.post("/webhook", receive)]


def environment(base_url: str) -> dict[str, str]:
    return {"FORMS_SANDBOX_URL": f"{base_url}/forms", "FORMS_WEBHOOK_SECRET": SECRET}
