"""A list at the bank: it needs `inicio` and `fim`, and its pages count from 0."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from datetime import datetime

from aiohttp import web
from pydantic import BaseModel, Field, validator
from pydantic.datetime_parse import parse_datetime

from balcao.sandbox.inter.bank import Json
from balcao.sandbox.inter.problems import validated


class Query(BaseModel):
    inicio: datetime
    fim: datetime
    page: int = Field(0, ge=0, alias="paginacao.paginaAtual")
    size: int = Field(100, ge=1, le=1000, alias="paginacao.itensPorPagina")

    @validator("inicio", "fim")
    def _is_rfc_3339(cls, moment: datetime) -> datetime:
        if moment.tzinfo is None:
            raise ValueError("needs a time zone")
        return moment


def page_of(name: str, dated: Sequence[tuple[str, Json]], request: web.Request) -> web.Response:
    query = validated("cob", Query, json.dumps(dict(request.query)))
    items = [item for moment, item in dated if query.inicio <= parse_datetime(moment) <= query.fim]
    paging = {
        "paginaAtual": query.page,
        "itensPorPagina": query.size,
        "quantidadeDePaginas": max(1, math.ceil(len(items) / query.size)),
        "quantidadeTotalDeItens": len(items),
    }
    parameters = {"inicio": request.query["inicio"], "fim": request.query["fim"], "paginacao": paging}
    return web.json_response({"parametros": parameters, name: items[query.page * query.size :][: query.size]})
