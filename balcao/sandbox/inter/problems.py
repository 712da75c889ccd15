"""Errors in the RFC 7807 shape of the Pix standard."""

from __future__ import annotations

import json
import uuid
from collections.abc import Mapping
from typing import Any, TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


def problem(
    kind: type[web.HTTPClientError], name: str, title: str, violations: Mapping[str, str] | None = None
) -> web.HTTPClientError:
    body: dict[str, Any] = {
        "type": f"https://pix.bcb.gov.br/api/v2/error/{name}",
        "title": title,
        "status": kind.status_code,
        "detail": title,
        "correlationId": str(uuid.uuid4()),
    }
    if violations:
        body["violacoes"] = [{"propriedade": where, "razao": why} for where, why in violations.items()]
    return kind(text=json.dumps(body), content_type="application/problem+json")


def invalid(subject: str, violations: Mapping[str, str]) -> web.HTTPClientError:
    located = {f"{subject}.{where}".removesuffix(".__root__"): why for where, why in violations.items()}
    return problem(web.HTTPBadRequest, f"{subject.title()}OperacaoInvalida", "Pedido recusado.", located)


def not_found(subject: str) -> web.HTTPClientError:
    return problem(web.HTTPNotFound, f"{subject.title()}NaoEncontrado", "Não há registro com esse identificador.")


def validated(subject: str, model: type[Model], body: str | bytes) -> Model:
    try:
        return model.parse_raw(body)
    except ValidationError as error:
        violations = {".".join(map(str, each["loc"])): each["msg"] for each in error.errors()}
        raise invalid(subject, violations) from None
