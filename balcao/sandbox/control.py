"""What the control routes share: a body checked against a model, and errors that give the cause."""

from __future__ import annotations

import json
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


def refusal(kind: type[web.HTTPClientError], cause: str) -> web.HTTPClientError:
    return kind(text=json.dumps({"error": cause}), content_type="application/json")


async def read_order(
    request: web.Request, model: type[Model], kind: type[web.HTTPClientError] = web.HTTPBadRequest
) -> Model:
    try:
        return model.parse_raw(await request.read() or b"{}")
    except ValidationError as invalid:
        raise refusal(kind, causes(invalid)) from None


def causes(invalid: ValidationError) -> str:
    return "; ".join(f"{error['loc'][0]}: {error['msg']}".replace("__root__", "body") for error in invalid.errors())
